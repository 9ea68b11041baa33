//! The course of a round: countdown, serves, rising pressure, and who wins.

use crate::geometry::CENTRE;
use crate::setup::Sides;
use crate::{
    BALLS, Ball, BallStatus, BrickLoss, Event, Events, Mode, Mulberry32, Phase, Pressure, SEATS,
    Seat, State, TICKS_PER_SECOND, Vector,
};

impl State {
    #[inline(always)]
    pub(crate) fn advance_round(&mut self, mode: Mode, events: &mut Events) {
        match self.board.phase {
            Phase::Countdown { ticks_left: 0 | 1 } => {
                self.board.phase = Phase::Playing;
                self.serve(0, events);
            }
            Phase::Countdown { ticks_left } => {
                if ticks_left.is_multiple_of(TICKS_PER_SECOND) {
                    events.push(Event::Countdown {
                        seconds_left: (ticks_left / TICKS_PER_SECOND) as u8,
                    });
                }
                self.board.phase = Phase::Countdown {
                    ticks_left: ticks_left - 1,
                };
            }
            Phase::Playing => self.play(mode, events),
            Phase::RoundOver {
                ticks_left: 0 | 1, ..
            } => self.board.start_round(&self.setup),
            Phase::RoundOver { winner, ticks_left } => {
                self.board.phase = Phase::RoundOver {
                    winner,
                    ticks_left: ticks_left - 1,
                };
            }
            Phase::MatchOver { .. } => {}
        }
    }

    #[inline(always)]
    fn play(&mut self, mode: Mode, events: &mut Events) {
        self.board.round_ticks += 1;
        for ball in 0..BALLS {
            match self.board.balls[ball].status {
                BallStatus::Flying if mode == Mode::Siege => self.fly_in_siege(ball, events),
                BallStatus::Flying => self.fly(ball, events),
                BallStatus::Held { seat, ticks } => {
                    self.carry(ball, seat.into(), ticks + 1, events)
                }
                BallStatus::Absent | BallStatus::Waiting => self.await_serve(ball, events),
            }
            // The first fall that decides a round ends it, so there is never a draw.
            if self.board.phase != Phase::Playing {
                return;
            }
        }
        if mode == Mode::Siege {
            self.keep_siege_time(events);
        }
        self.raise_pressure(events);
    }

    fn await_serve(&mut self, ball: usize, events: &mut Events) {
        if ball >= self.setup.options.balls.into() {
            return;
        }
        match &mut self.board.balls[ball].wait_ticks {
            0 => {}
            1 => return self.serve(ball, events),
            ticks => return *ticks -= 1,
        }
        match self
            .setup
            .tuning
            .second_ball_from_ticks
            .saturating_sub(self.board.round_ticks)
        {
            0 => self.serve(ball, events),
            1..=TICKS_PER_SECOND => self.board.balls[ball].status = BallStatus::Waiting,
            _ => {}
        }
    }

    fn serve(&mut self, ball: usize, events: &mut Events) {
        let velocity =
            random_direction(&mut self.rng).with_length(self.board.ball_step(&self.setup, false));
        self.board.balls[ball] = Ball::flying(CENTRE, velocity);
        if self.setup.is_siege() {
            self.serve_in_siege(ball);
        }
        events.push(Event::Served { ball: ball as u8 });
    }

    #[inline(always)]
    fn raise_pressure(&mut self, events: &mut Events) {
        let (now, tuning) = (self.board.round_ticks, &self.setup.tuning);
        for (from, pressure) in [
            (tuning.crumble_from_ticks, Pressure::Crumble),
            (tuning.haste_from_ticks, Pressure::Haste),
            (tuning.shrink_from_ticks, Pressure::Shrink),
            (tuning.collapse_from_ticks, Pressure::Collapse),
        ] {
            if now == from {
                events.push(Event::PressureRose(pressure));
            }
        }
        let collapses = is_due(now, tuning.collapse_from_ticks, TICKS_PER_SECOND);
        if is_due(now, tuning.crumble_from_ticks, tuning.crumble_every_ticks) {
            for seat in 0..SEATS {
                self.lose_any_brick(seat, BrickLoss::Crumbled, events);
            }
        }
        if collapses
            && let Some(seat) = self
                .rng
                .pick((0..SEATS).filter(|&seat| self.board.corners[seat].alive))
        {
            self.fell_king(seat, None, events);
        }
    }

    pub(crate) fn lose_any_brick(&mut self, seat: usize, cause: BrickLoss, events: &mut Events) {
        if let Some(brick) = self.rng.pick(self.board.corners[seat].standing_bricks()) {
            self.lose_brick(seat, brick, cause, events);
        }
    }

    pub(crate) fn lose_brick(
        &mut self,
        seat: usize,
        brick: usize,
        cause: BrickLoss,
        events: &mut Events,
    ) {
        self.board.corners[seat].bricks &= !(1 << brick);
        events.push(Event::BrickLost {
            seat: seat as u8,
            brick: brick as u8,
            cause,
        });
    }

    pub(crate) fn fell_king(&mut self, seat: usize, by: Option<u8>, events: &mut Events) {
        let corner = &mut self.board.corners[seat];
        corner.alive = false;
        corner.bricks = 0;
        events.push(Event::KingFell {
            seat: seat as u8,
            by,
        });
        if let Some((ball, _)) = self.board.held_by(seat) {
            self.throw(ball, seat, events);
        }
        if self.setup.is_siege() {
            self.settle_fall(seat, by, events);
        }
        if let Sides::One(winner) = self.setup.sides(|seat| self.board.corners[seat].alive) {
            self.end_round(winner, events);
        }
    }

    fn end_round(&mut self, winning_seat: usize, events: &mut Events) {
        for (seat, corner) in self.board.corners.iter_mut().enumerate() {
            if self.setup.allied(seat, winning_seat) && self.setup.seats[seat] != Seat::Empty {
                corner.wins += 1;
            }
        }
        for ball in &mut self.board.balls {
            ball.status = BallStatus::Absent;
        }
        let winner = winning_seat as u8;
        events.push(Event::RoundWon { winner });
        self.board.phase = if self.board.corners[winning_seat].wins >= self.setup.options.wins {
            events.push(Event::MatchWon { winner });
            Phase::MatchOver { winner }
        } else {
            Phase::RoundOver {
                winner,
                ticks_left: self.setup.tuning.round_over_ticks,
            }
        };
    }
}

/// Whether something that starts at `from` and repeats `every` so many ticks happens `now`.
pub(crate) fn is_due(now: u32, from: u32, every: u32) -> bool {
    now >= from && (now - from).is_multiple_of(every)
}

/// Any direction that is not close to level or upright, since those shuttle between two sides.
fn random_direction(rng: &mut Mulberry32) -> Vector {
    let direction = Vector::new(1_000 + rng.within(600), 1_000 + rng.within(600));
    direction.direction_from_own(rng.below(4) as usize)
}
