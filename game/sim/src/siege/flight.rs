//! What a ball meets in siege: the sides, sealed corners, and walls that it blasts.

use super::steering::Targets;
use super::tuning::MAX_BLOW;
use crate::board::nearest_brick;
use crate::flight::{Contact, is_in_the_open, reflected};
use crate::geometry::{BALL_RADIUS, KING, RAIL_DEPTH, UNIT, diagonal};
use crate::shield::{BEHIND_SHIELD_DEPTH, FACE_DEPTH};
use crate::sweep::WHOLE_MOVE;
use crate::tuning::TOP_STEP;
use crate::{Ball, BrickLoss, Event, Events, Rune, State, Vector};

/// The depth of a ball's centre as it touches a sealed rail.
const SEAL_DEPTH: i32 = RAIL_DEPTH + diagonal(BALL_RADIUS);
/// Clear of any ball that a shield's tip has just turned away.
const PULL_DEPTH: i32 = BEHIND_SHIELD_DEPTH - 2 * UNIT;
/// From this many bounces with no shield or brick between, a side sends a ball to a living king.
/// A throw is left alone, so that it keeps to its trajectory, unless a piece has scattered it.
const STEERED_BOUNCE: u8 = 2;
/// After this many, the ball is served again: it may be caught between obstacles.
pub(crate) const MAX_STRAY_BOUNCES: u8 = 10;
/// A slower ball is turned without the cost of setting its speed again: rounding cannot take it past the limit.
const UNPACED_STEP: i32 = TOP_STEP * 9 / 10;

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
        let is_near_solid = self.setup.options.arena.is_near_solid(position);
        if is_in_the_open(position)
            && is_in_the_open(next)
            && !(is_near_solid && self.piece_contact(position, velocity).is_some())
        {
            self.board.balls[index].position = next;
        } else {
            self.pull_toward_king(index);
            self.fly_among_obstacles(index, events);
        }
        if self.setup.options.arena.is_near_zone(position) {
            self.feel_zones(index, position, events);
        }
        if self.setup.options.has_runes() {
            self.take_rune(index, events);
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

    /// Bends a ball along a circle of `radius` units for one tick: clockwise if `side` is 1.
    #[inline]
    pub(super) fn turn(&mut self, index: usize, side: i64, radius: u16) {
        let keeps_speed = self.siege().extras.are_in_force();
        let velocity = &mut self.board.balls[index].velocity;
        let (step, radius) = (velocity.rough_length(), i32::from(radius) * UNIT);
        if keeps_speed && step < UNPACED_STEP {
            *velocity = velocity.turned(side * i64::from(step * Vector::RADIAN / radius));
        } else {
            let sideways = velocity.direction_from_own(1);
            *velocity = *velocity + sideways.scaled(side * i64::from(step), radius.into());
            self.pace(index);
        }
    }

    /// When a move, in `seat`'s own frame, touches its seal or its ward. A ball on its way out is let go.
    pub(crate) fn seal_contact(
        &self,
        seat: usize,
        from: Vector,
        motion: Vector,
    ) -> Option<(i64, Contact)> {
        let (gap, closing) = (from.depth() - SEAL_DEPTH, -motion.depth());
        let is_shut = self.is_sealed(seat) || self.board.corners[seat].siege.ward;
        let meets = is_shut && from.depth() > RAIL_DEPTH && closing > gap.max(0);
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
                } else if depth > FACE_DEPTH
                    && (ball.scattered || (ball.idle_bounces + 1 >= STEERED_BOUNCE && !ball.thrown))
                {
                    self.steer(index, Targets::LivingRival);
                    self.pace(index);
                }
                let ball = index as u8;
                events.push(Event::Bounced { ball, at });
                self.count_stray(index);
            }
            Contact::Piece(touch) => self.meet_piece(index, touch, events),
            Contact::Seal if self.board.corners[seat].alive => self.meet_ward(index, seat, events),
            Contact::Seal => self.rebound(index, seat, events),
            Contact::Brick(_, axis) => {
                let own = reflected(velocity.direction_to_own(seat), axis);
                ball.velocity = own.direction_from_own(seat);
                (ball.thrown, ball.scattered, ball.rune) = (false, false, None);
                // A spent ball is aimed at nobody, so the first side that it meets steers it.
                ball.idle_bounces = STEERED_BOUNCE - 1;
                let bricks = self.blow_of_ball(&incoming);
                self.set_heat(index, 0);
                self.blow(seat, &incoming, bricks, events);
            }
        }
    }

    fn rebound(&mut self, index: usize, seat: usize, events: &mut Events) {
        let ball = &mut self.board.balls[index];
        let (own, at) = (ball.velocity.direction_to_own(seat), ball.position);
        ball.velocity = Vector::new(-own.y, -own.x).direction_from_own(seat);
        self.steer(index, Targets::LivingRival);
        self.pace(index);
        let (ball, seat) = (index as u8, seat as u8);
        events.push(Event::Rebounded { ball, seat, at });
    }

    /// A ward is spent by any ball, and makes its own of one that does not blaze.
    fn meet_ward(&mut self, index: usize, seat: usize, events: &mut Events) {
        self.board.corners[seat].siege.ward = false;
        if !self.is_blazing(index) {
            self.board.balls[index].sent_by = Some(seat as u8);
            self.rebound(index, seat, events);
        }
        events.push(Event::WardBroke {
            ball: index as u8,
            seat: seat as u8,
            at: self.board.balls[index].position,
        });
    }

    /// Serves a ball again if it has met too much with no shield or brick between.
    pub(super) fn count_stray(&mut self, index: usize) {
        let ball = &mut self.board.balls[index];
        ball.idle_bounces += 1;
        if ball.idle_bounces >= MAX_STRAY_BOUNCES {
            self.recall(index);
        }
    }

    /// How many bricks a ball would break if it hit a wall now.
    pub fn blow_size(&self, ball: usize) -> u8 {
        self.blow_of_ball(&self.board.balls[ball])
    }

    fn blow_of_ball(&self, ball: &Ball) -> u8 {
        self.blow_of(ball.heat) << u8::from(ball.rune == Some(Rune::Ram))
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
        let (most, mut bricks) = (self.softened(seat, most), 0);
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
            let loot = u16::from(bricks) * u16::from(self.siege().extras.plunder_percent);
            self.mend(owner.into(), loot.div_ceil(100) as u8, events);
        }
        events.push(Event::Blasted {
            seat: seat as u8,
            by: ball.sent_by,
            at: ball.position,
            bricks,
        });
    }
}
