//! What a shield does: slide, deflect, catch, carry and throw.

use crate::board::Board;
use crate::geometry::{BALL_RADIUS, KING, RAIL_DEPTH, SHIELD_HALF_THICKNESS, diagonal, rail_point};
use crate::round::is_due;
use crate::sweep::enter_box;
use crate::{Ball, BallStatus, BrickLoss, Event, Events, Setup, State, Vector};

/// How far from the rail, in depth, a ball's centre is as it touches a shield.
const TOUCH_DEPTH: i32 = diagonal(SHIELD_HALF_THICKNESS + BALL_RADIUS);
pub(crate) const FACE_DEPTH: i32 = RAIL_DEPTH + TOUCH_DEPTH;
/// No shield can touch a ball that is deeper in the corner than this.
pub(crate) const BEHIND_SHIELD_DEPTH: i32 = RAIL_DEPTH - TOUCH_DEPTH;
/// Slopes are measured from straight out, in thousandths. The tip's is 50 degrees.
pub(crate) const TIP_SLOPE: i32 = 1_200;
/// About one degree: too little to see, but enough that two still shields cannot rally for ever.
const SLOPE_JITTER: i32 = 20;

impl State {
    pub(crate) fn slide_shields(&mut self) {
        let speed = self.setup.tuning.shield_speed;
        for corner in &mut self.board.corners {
            corner.slide(speed);
        }
    }

    /// When a move, in `seat`'s own frame, touches its shield. A ball on its way out is let go,
    /// so that nobody knocks one back into their own wall.
    pub(crate) fn shield_contact(&self, seat: usize, from: Vector, motion: Vector) -> Option<i64> {
        if motion.depth() >= 0 || from.depth() <= BEHIND_SHIELD_DEPTH {
            return None;
        }
        let half_length = self.shield_half_length(seat);
        if half_length == 0 {
            return None;
        }
        let on_rail_axes = |vector: Vector| Vector::new(vector.along(), vector.depth());
        let offset = from - rail_point(self.board.corners[seat].shield);
        let half = Vector::new(diagonal(half_length + BALL_RADIUS), TOUCH_DEPTH);
        enter_box(on_rail_axes(offset), on_rail_axes(motion), half).map(|(time, _)| time)
    }

    pub(crate) fn meet_shield(&mut self, index: usize, seat: usize, events: &mut Events) {
        let has_free_hand = self.board.held_by(seat).is_none();
        let corner = &self.board.corners[seat];
        if corner.input.button && corner.alive && self.setup.options.catching && has_free_hand {
            self.catch(index, seat, 0, events);
        } else {
            self.deflect(index, seat, events);
        }
    }

    pub(crate) fn catch(&mut self, index: usize, seat: usize, heat: u8, events: &mut Events) {
        let statistics = &mut self.board.corners[seat].statistics;
        statistics.saves = statistics.saves.saturating_add(1);
        statistics.catches = statistics.catches.saturating_add(1);
        events.push(Event::Caught {
            ball: index as u8,
            seat: seat as u8,
            at: self.board.balls[index].position,
        });
        self.board.balls[index] = Ball {
            rune: self.board.balls[index].rune,
            ..self.ball_in_hand(seat, 0, heat)
        };
    }

    pub(crate) fn deflect(&mut self, index: usize, seat: usize, events: &mut Events) {
        let statistics = &mut self.board.corners[seat].statistics;
        statistics.saves = statistics.saves.saturating_add(1);
        let at = self.board.balls[index].position;
        events.push(Event::Deflected {
            ball: index as u8,
            seat: seat as u8,
            at,
        });
        self.board.balls[index] = Ball {
            sent_by: Some(seat as u8),
            rune: self.board.balls[index].rune,
            ..Ball::flying(at, self.deflection(seat, at))
        };
    }

    /// The middle of a shield sends a ball straight out, and each tip sends it toward that side.
    fn deflection(&mut self, seat: usize, at: Vector) -> Vector {
        let offset = at.point_to_own(seat) - rail_point(self.board.corners[seat].shield);
        let reach = diagonal(self.shield_half_length(seat) + BALL_RADIUS);
        let slope = offset.along() * TIP_SLOPE / reach + self.rng.within(SLOPE_JITTER);
        Vector::new(1_000 - slope, 1_000 + slope)
            .with_length(self.board.ball_step(&self.setup, false))
            .direction_from_own(seat)
    }

    pub(crate) fn carry(
        &mut self,
        index: usize,
        seat: usize,
        held_ticks: u32,
        events: &mut Events,
    ) {
        let tuning = &self.setup.tuning;
        if !self.board.corners[seat].input.button || held_ticks >= tuning.hold_limit_ticks {
            return self.throw(index, seat, events);
        }
        if is_due(held_ticks, tuning.burn_after_ticks, tuning.burn_every_ticks) {
            self.lose_any_brick(seat, BrickLoss::Burnt, events);
        }
        let Ball {
            status, position, ..
        } = self.ball_in_hand(seat, held_ticks, 0);
        let ball = &mut self.board.balls[index];
        (ball.status, ball.position) = (status, position);
        if self.setup.is_siege() {
            self.charge(index, seat, held_ticks, events);
        }
    }

    pub(crate) fn ball_in_hand(&self, seat: usize, ticks: u32, heat: u8) -> Ball {
        Ball {
            status: BallStatus::Held {
                seat: seat as u8,
                ticks,
            },
            position: hand(self.board.corners[seat].shield).point_from_own(seat),
            sent_by: Some(seat as u8),
            heat,
            ..Ball::ABSENT
        }
    }

    pub(crate) fn throw(&mut self, index: usize, seat: usize, events: &mut Events) {
        let ball = release(
            &self.setup,
            &self.board,
            seat,
            self.board.corners[seat].shield,
        );
        let Ball { heat, rune, .. } = self.board.balls[index];
        self.board.balls[index] = Ball { rune, ..ball };
        self.set_heat(index, heat);
        self.begin_rest(index);
        events.push(Event::Thrown {
            ball: index as u8,
            seat: seat as u8,
            at: ball.position,
        });
    }
}

/// The ball that `seat` would throw from a rail position: along the line from its king through its
/// shield, and so always away from its own castle.
pub(crate) fn release(setup: &Setup, board: &Board, seat: usize, position: u16) -> Ball {
    let velocity = (rail_point(position) - KING).with_length(board.ball_step(setup, true));
    Ball {
        sent_by: Some(seat as u8),
        thrown: true,
        ..Ball::flying(
            hand(position).point_from_own(seat),
            velocity.direction_from_own(seat),
        )
    }
}

/// Where a shield carries a ball, in its own frame.
fn hand(position: u16) -> Vector {
    rail_point(position) + Vector::new(TOUCH_DEPTH / 2, TOUCH_DEPTH / 2)
}
