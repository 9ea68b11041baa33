//! A ball's flight through one tick. Every collision is swept, so speed never lets a ball through.

use crate::geometry::{
    ARENA_SIZE, BALL_RADIUS, BRICK_SIZE, CENTRE, KING, KING_RADIUS, RAIL_DEPTH, brick_centre,
};
use crate::shield::FACE_DEPTH;
use crate::siege::Touch;
use crate::sweep::{Axis, WHOLE_MOVE, enter_box, leave_square, touches_circle};
use crate::{BallStatus, BrickLoss, Event, Events, SEATS, State, Statistics, Vector};

/// A ball's centre stays within this of the arena's centre, on both axes.
pub(crate) const ROOM: i32 = ARENA_SIZE / 2 - BALL_RADIUS;
/// A ball that meets more things than this in a tick waits for the next tick.
const MAX_CONTACTS: usize = 4;
/// After this many bounces off the sides alone, a ball makes for a king: it may be in a loop.
pub(crate) const MAX_IDLE_BOUNCES: u8 = 4;

#[derive(Clone, Copy)]
pub(crate) enum Contact {
    Side(Axis),
    /// With the axis in the wall's own frame.
    Brick(usize, Axis),
    Shield,
    Piece(Touch),
    Seal,
}

impl State {
    #[inline]
    pub(crate) fn fly(&mut self, index: usize, events: &mut Events) {
        let ball = &mut self.board.balls[index];
        let next = ball.position + ball.velocity;
        if is_in_the_open(ball.position) && is_in_the_open(next) {
            ball.position = next;
        } else {
            self.fly_among_obstacles(index, events);
        }
    }

    pub(crate) fn fly_among_obstacles(&mut self, index: usize, events: &mut Events) {
        let mut tick_left = WHOLE_MOVE;
        for _ in 0..MAX_CONTACTS {
            let ball = self.board.balls[index];
            let seat = ball.position.quarter();
            let motion = ball.velocity.scaled(tick_left, WHOLE_MOVE);
            let contact = self.first_contact(seat, ball.position, motion);
            let time = contact.map_or(WHOLE_MOVE, |(time, _)| time);
            let travelled = motion.scaled(time, WHOLE_MOVE);
            self.board.balls[index].position = ball.position + travelled;

            let from_king = ball.position - KING.point_from_own(seat);
            if self.board.corners[seat].alive
                && ball.position.point_to_own(seat).depth() < RAIL_DEPTH
                && touches_circle(from_king, travelled, KING_RADIUS + BALL_RADIUS)
            {
                if self.setup.is_siege() {
                    return self.slay(index, seat, ball.sent_by, events);
                }
                self.credit(ball.sent_by, seat, |statistics| {
                    &mut statistics.kings_felled
                });
                return self.fell_king(seat, ball.sent_by, events);
            }
            match contact {
                None => return,
                Some((_, contact)) if self.setup.is_siege() => {
                    self.meet_in_siege(index, seat, contact, events);
                    // One blow a tick bounds the tick's events.
                    if matches!(contact, Contact::Brick(..) | Contact::Shield) {
                        return;
                    }
                }
                Some((_, Contact::Piece(_) | Contact::Seal)) => unreachable!("classic has none"),
                Some((_, Contact::Side(axis))) => self.bounce_off_side(index, axis, events),
                Some((_, Contact::Brick(brick, axis))) => {
                    self.break_brick(index, seat, brick, axis, events)
                }
                Some((_, Contact::Shield)) => self.meet_shield(index, seat, events),
            }
            if self.board.balls[index].status != BallStatus::Flying {
                return;
            }
            tick_left -= tick_left * time / WHOLE_MOVE;
        }
    }

    /// No move is long enough to reach the castle of another quarter than `seat`'s.
    fn first_contact(&self, seat: usize, from: Vector, motion: Vector) -> Option<(i64, Contact)> {
        let (own_from, own_motion) = (from.point_to_own(seat), motion.direction_to_own(seat));
        let shield = self
            .shield_contact(seat, own_from, own_motion)
            .map(|time| (time, Contact::Shield));
        let brick = self.brick_contact(seat, own_from, own_motion);
        let side = leave_square(from - CENTRE, motion, ROOM)
            .map(|(time, axis)| (time, Contact::Side(axis)));
        let earlier =
            |first: Option<(i64, Contact)>, second: Option<(i64, Contact)>| match (first, second) {
                (Some((first_time, _)), Some((second_time, _))) if second_time < first_time => {
                    second
                }
                _ => first.or(second),
            };
        let first = earlier(earlier(shield, brick), side);
        if !self.setup.is_siege() {
            return first;
        }
        let seal = self.seal_contact(seat, own_from, own_motion);
        let is_near_solid = self.setup.options.arena.is_near_solid(from);
        let piece = is_near_solid.then(|| self.piece_contact(from, motion));
        earlier(earlier(first, seal), piece.flatten())
    }

    fn brick_contact(&self, seat: usize, from: Vector, motion: Vector) -> Option<(i64, Contact)> {
        const HALF: i32 = BRICK_SIZE / 2 + BALL_RADIUS;
        const WALL_DEPTH: i32 = 9 * BRICK_SIZE + 2 * BALL_RADIUS;
        let corner = &self.board.corners[seat];
        if corner.bricks == 0 || from.depth().min((from + motion).depth()) >= WALL_DEPTH {
            return None;
        }
        corner
            .standing_bricks()
            .filter_map(|brick| {
                let offset = from - brick_centre(brick);
                let (time, axis) = enter_box(offset, motion, Vector::new(HALF, HALF))?;
                Some(((time, offset.length_squared()), Contact::Brick(brick, axis)))
            })
            .min_by_key(|&(soonest_then_nearest, _)| soonest_then_nearest)
            .map(|((time, _), contact)| (time, contact))
    }

    fn bounce_off_side(&mut self, index: usize, axis: Axis, events: &mut Events) {
        let step = self.board.ball_step(&self.setup, false);
        let ball = &mut self.board.balls[index];
        ball.velocity = reflected(ball.velocity, axis);
        ball.idle_bounces += 1;
        if ball.idle_bounces >= MAX_IDLE_BOUNCES {
            let living = (0..SEATS).filter(|&seat| self.board.corners[seat].alive);
            let to_kings = living.map(|seat| KING.point_from_own(seat) - ball.position);
            // The furthest king has the most time to see it coming.
            if let Some(heading) = to_kings.max_by_key(|heading| heading.length_squared()) {
                ball.velocity = heading.with_length(step);
            }
            ball.thrown = false;
            ball.idle_bounces = 0;
        }
        events.push(Event::Bounced {
            ball: index as u8,
            at: ball.position,
        });
    }

    fn break_brick(
        &mut self,
        index: usize,
        seat: usize,
        brick: usize,
        axis: Axis,
        events: &mut Events,
    ) {
        let step = self.board.ball_step(&self.setup, false);
        let ball = &mut self.board.balls[index];
        let own_velocity = reflected(ball.velocity.direction_to_own(seat), axis);
        ball.velocity = own_velocity.direction_from_own(seat).with_length(step);
        ball.thrown = false;
        ball.idle_bounces = 0;
        let sent_by = ball.sent_by;
        self.credit(sent_by, seat, |statistics| &mut statistics.bricks_broken);
        self.lose_brick(seat, brick, BrickLoss::Hit, events);
    }

    /// Counts damage to `victim` for the seat that sent the ball, unless they are on one side.
    pub(crate) fn credit(
        &mut self,
        sender: Option<u8>,
        victim: usize,
        counter: fn(&mut Statistics) -> &mut u32,
    ) {
        if let Some(sender) = sender.map(usize::from)
            && !self.setup.allied(sender, victim)
        {
            let count = counter(&mut self.board.corners[sender].statistics);
            *count = count.saturating_add(1);
        }
    }
}

/// Inside the sides and in front of all four shields. The region is convex, so a move with both
/// ends in it meets nothing.
#[inline]
pub(crate) fn is_in_the_open(point: Vector) -> bool {
    let (x, y) = ((point.x - CENTRE.x).abs(), (point.y - CENTRE.y).abs());
    x.max(y) <= ROOM && ARENA_SIZE - x - y > FACE_DEPTH
}

pub(crate) fn reflected(velocity: Vector, axis: Axis) -> Vector {
    match axis {
        Axis::X => Vector::new(-velocity.x, velocity.y),
        Axis::Y => Vector::new(velocity.x, -velocity.y),
    }
}
