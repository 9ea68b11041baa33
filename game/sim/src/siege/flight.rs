//! What a ball meets in siege: zones, obstacles, sealed corners, and walls that it blasts.

use super::steering::Targets;
use super::tuning::MAX_BLOW;
use crate::board::nearest_brick;
use crate::flight::{Contact, is_in_the_open, reflected};
use crate::geometry::{BALL_RADIUS, KING, RAIL_DEPTH, UNIT, diagonal};
use crate::shield::{BEHIND_SHIELD_DEPTH, FACE_DEPTH};
use crate::sweep::{Axis, WHOLE_MOVE, enter_box, enter_circle};
use crate::{Ball, BallStatus, BrickLoss, Event, Events, Obstacle, State, Vector, Zone};

/// The depth of a ball's centre as it touches a sealed rail.
const SEAL_DEPTH: i32 = RAIL_DEPTH + diagonal(BALL_RADIUS);
/// Clear of any ball that a shield's tip has just turned away.
const PULL_DEPTH: i32 = BEHIND_SHIELD_DEPTH - 2 * UNIT;
/// From this many bounces with no shield or brick between, a side sends a ball to a living king.
/// A throw is left alone, so that it keeps to its trajectory.
const STEERED_BOUNCE: u8 = 2;
/// After this many, the ball is served again: it may be caught between obstacles.
pub(crate) const MAX_STRAY_BOUNCES: u8 = 10;

impl State {
    #[inline(always)]
    pub(crate) fn fly_in_siege(&mut self, index: usize, events: &mut Events) {
        let Ball {
            position,
            velocity,
            rest,
            ..
        } = self.board.balls[index];
        if rest > 0 {
            self.board.balls[index].rest -= 1;
            return;
        }
        let next = position + velocity;
        if is_in_the_open(position)
            && is_in_the_open(next)
            && !(self.setup.options.arena.is_near_obstacle(position)
                && self.obstacle_contact(position, velocity).is_some())
        {
            self.board.balls[index].position = next;
        } else {
            self.pull_toward_king(index);
            self.fly_among_obstacles(index, events);
        }
        if let Some(zone) = self.setup.options.arena.zone() {
            self.feel_zone(index, zone, position, events);
        }
    }

    /// A hot ball that is past the shield swoops on the castle, so that every miss counts.
    #[inline(never)]
    fn pull_toward_king(&mut self, index: usize) {
        let ball = self.board.balls[index];
        let seat = ball.position.quarter();
        if ball.heat > 0
            && self.board.corners[seat].alive
            && ball.position.point_to_own(seat).depth() < PULL_DEPTH
        {
            let to_king = KING.point_from_own(seat) - ball.position;
            let side = ball.velocity.cross(to_king).signum();
            self.turn(index, side, self.siege().pull_radius);
        }
    }

    fn feel_zone(&mut self, index: usize, zone: Zone, came_from: Vector, events: &mut Events) {
        let ball = self.board.balls[index];
        if ball.status != BallStatus::Flying || !zone.contains(ball.position) {
            return;
        }
        match zone {
            Zone::Current { .. } => self.turn(index, 1, self.siege().current_radius),
            Zone::Fire { .. } if zone.contains(came_from) => {}
            Zone::Fire { .. } => {
                events.push(Event::Stoked { ball: index as u8 });
                self.heat_up(index, self.siege().fire_heat, events);
            }
        }
    }

    /// Bends a ball along a circle of `radius` units for one tick: clockwise if `side` is 1.
    fn turn(&mut self, index: usize, side: i64, radius: u16) {
        let velocity = &mut self.board.balls[index].velocity;
        let step = i64::from(velocity.rough_length());
        let sideways = velocity.direction_from_own(1);
        *velocity = *velocity + sideways.scaled(side * step, i64::from(radius) * i64::from(UNIT));
        self.pace(index);
    }

    pub(crate) fn obstacle_contact(&self, from: Vector, motion: Vector) -> Option<(i64, Contact)> {
        if !self.setup.options.arena.is_near_obstacle(from) {
            return None;
        }
        let contact = |obstacle| match obstacle {
            Obstacle::Stone { centre, radius } => {
                let time = enter_circle(from - centre, motion, radius + BALL_RADIUS)?;
                Some((time, from + motion.scaled(time, WHOLE_MOVE) - centre))
            }
            Obstacle::Wall { centre, half } => {
                let (offset, margin) = (from - centre, Vector::new(BALL_RADIUS, BALL_RADIUS));
                let (time, axis) = enter_box(offset, motion, half + margin)?;
                let normal = match axis {
                    Axis::X => Vector::new(offset.x, 0),
                    Axis::Y => Vector::new(0, offset.y),
                };
                (normal.dot(motion) < 0).then_some((time, normal))
            }
        };
        let mut obstacles = self.setup.options.arena.obstacles(self.board.round_ticks);
        // They stand too far apart for one move to reach two.
        let (time, normal) = obstacles.find_map(contact)?;
        Some((time, Contact::Obstacle(normal)))
    }

    /// When a move, in `seat`'s own frame, touches its seal. A ball on its way out is let go.
    pub(crate) fn seal_contact(
        &self,
        seat: usize,
        from: Vector,
        motion: Vector,
    ) -> Option<(i64, Contact)> {
        let (gap, closing) = (from.depth() - SEAL_DEPTH, -motion.depth());
        let meets = self.is_sealed(seat) && from.depth() > RAIL_DEPTH && closing > gap.max(0);
        meets.then(|| {
            let time = i64::from(gap.max(0)) * WHOLE_MOVE / i64::from(closing);
            (time, Contact::Seal)
        })
    }

    pub(crate) fn meet_in_siege(
        &mut self,
        index: usize,
        seat: usize,
        contact: Contact,
        events: &mut Events,
    ) {
        let incoming = self.board.balls[index];
        let (velocity, at) = (incoming.velocity, incoming.position);
        let ball = &mut self.board.balls[index];
        match contact {
            Contact::Shield => self.meet_shield_in_siege(index, seat, events),
            Contact::Side(axis) => {
                ball.velocity = reflected(velocity, axis);
                let depth = at.point_to_own(seat).depth();
                let is_attacking = ball.heat > 0 && velocity.direction_to_own(seat).depth() < 0;
                if is_attacking && depth < RAIL_DEPTH && self.board.corners[seat].alive {
                    // At a rail's end there is no room to swoop.
                    ball.velocity = KING.point_from_own(seat) - at;
                    self.pace(index);
                } else if ball.idle_bounces + 1 >= STEERED_BOUNCE
                    && depth > FACE_DEPTH
                    && !ball.thrown
                {
                    self.steer(index, Targets::LivingRival);
                    self.pace(index);
                }
                self.count_bounce(index, events);
            }
            Contact::Obstacle(normal) => {
                let push = normal.scaled(2 * velocity.dot(normal), normal.length_squared().max(1));
                ball.velocity = velocity - push;
                self.pace(index);
                self.count_bounce(index, events);
            }
            Contact::Seal => {
                let own = velocity.direction_to_own(seat);
                ball.velocity = Vector::new(-own.y, -own.x).direction_from_own(seat);
                self.steer(index, Targets::LivingRival);
                self.pace(index);
                let (ball, seat) = (index as u8, seat as u8);
                events.push(Event::Rebounded { ball, seat, at });
            }
            Contact::Brick(_, axis) => {
                let own = reflected(velocity.direction_to_own(seat), axis);
                ball.velocity = own.direction_from_own(seat);
                ball.thrown = false;
                // A spent ball is aimed at nobody, so the first side that it meets steers it.
                ball.idle_bounces = STEERED_BOUNCE - 1;
                let bricks = self.blow_size(index);
                self.set_heat(index, 0);
                self.blow(seat, &incoming, bricks, events);
            }
        }
    }

    fn count_bounce(&mut self, index: usize, events: &mut Events) {
        let ball = &mut self.board.balls[index];
        ball.idle_bounces += 1;
        events.push(Event::Bounced {
            ball: index as u8,
            at: ball.position,
        });
        if ball.idle_bounces >= MAX_STRAY_BOUNCES {
            self.recall(index);
        }
    }

    /// How many bricks a ball would break if it hit a wall now.
    pub fn blow_size(&self, ball: usize) -> u8 {
        self.blow_of(self.board.balls[ball].heat)
    }

    pub(super) fn blow_of(&self, heat: u8) -> u8 {
        let (tuning, heat) = (self.siege(), u32::from(heat));
        if heat == 0 {
            return 1;
        }
        let hundredths =
            heat * u32::from(tuning.blow_percent) + self.fury() * u32::from(tuning.fury_percent);
        (1 + hundredths / 100).min(MAX_BLOW.into()) as u8
    }

    /// Breaks up to `most` of `seat`'s bricks, those nearest to `ball`.
    pub(super) fn blow(&mut self, seat: usize, ball: &Ball, most: u8, events: &mut Events) {
        let own = ball.position.point_to_own(seat);
        let mut bricks = 0;
        while bricks < most
            && let Some(brick) = nearest_brick(self.board.corners[seat].bricks, own)
        {
            self.credit(ball.sent_by, seat, |statistics| {
                &mut statistics.bricks_broken
            });
            self.lose_brick(seat, brick, BrickLoss::Hit, events);
            bricks += 1;
        }
        if let Some(owner) = ball.sent_by
            && self.is_rival(ball.sent_by, seat)
        {
            let best = &mut self.board.corners[usize::from(owner)].feats.biggest_blow;
            *best = (*best).max(bricks.into());
        }
        events.push(Event::Blasted {
            seat: seat as u8,
            by: ball.sent_by,
            at: ball.position,
            bricks,
        });
    }
}
