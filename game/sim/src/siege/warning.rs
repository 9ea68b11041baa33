//! Where a ball is going, worked out by flying it through the rules themselves.

use crate::geometry::{ARENA_SIZE, UNIT, project_on_rail};
use crate::shield::{BEHIND_SHIELD_DEPTH, FACE_DEPTH, release};
use crate::{BallStatus, Event, Events, SiegeCorner, State, TICKS_PER_SECOND, Vector};

/// A path is followed for no longer than this.
const LONGEST_PATH_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The time between two points of a bending path.
const BEND_TICKS: u32 = 4;

/// Where a ball is going, or would go if its holder let go now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The seat whose rail it reaches first.
    pub seat: usize,
    /// Where on that rail.
    pub position: u16,
    /// How long it flies to get there.
    pub ticks: u32,
    /// The arena points that it passes, with straight lines between them.
    pub path: Vec<Vector>,
    /// Each index in `path` from which a portal takes it to the next point.
    pub jumps: Vec<usize>,
}

/// A [`Warning`] without its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// The seat whose rail the ball reaches first.
    pub seat: usize,
    /// Where on that rail.
    pub position: u16,
    /// How long it flies to get there.
    pub ticks: u32,
}

/// A copy of a state, in which one ball is flown alone.
pub(crate) struct Trial {
    state: State,
    ball: usize,
}

pub(crate) struct Flight {
    pub path: Vec<Vector>,
    jumps: Vec<usize>,
    pub arrival: Option<Arrival>,
}

impl State {
    /// What defenders should be shown of a held or flying ball. There is none in classic, for a
    /// ball that is behind a rail, or for one that rests after a deflection. Unless it was thrown, a
    /// second bounce may still turn it elsewhere.
    pub fn warning(&self, ball: usize) -> Option<Warning> {
        let Flight {
            path,
            jumps,
            arrival,
        } = self.trial(ball)?.follow_path();
        let Arrival {
            seat,
            position,
            ticks,
        } = arrival?;
        Some(Warning {
            seat,
            position,
            ticks,
            path,
            jumps,
        })
    }

    /// Where the ball's [`State::warning`] ends. This allocates nothing.
    pub fn arrival(&self, ball: usize) -> Option<Arrival> {
        self.trial(ball)?.follow(|_, _| {})
    }

    fn trial(&self, ball: usize) -> Option<Trial> {
        let (mut trial, seen) = (*self, self.board.balls[ball]);
        let quarter = seen.position.quarter();
        let depth = seen.position.point_to_own(quarter).depth();
        let is_leaving = seen.velocity.direction_to_own(quarter).depth() > 0;
        match seen.status {
            _ if !self.setup.is_siege() => return None,
            BallStatus::Held { seat, .. } => {
                trial.board.round_ticks += 1;
                trial.throw(ball, seat.into(), &mut Events::default());
            }
            // A far player could not be shown its line so early.
            BallStatus::Flying if seen.rest > 0 && !seen.thrown => return None,
            BallStatus::Flying if depth >= FACE_DEPTH => {}
            BallStatus::Flying if is_leaving && depth >= BEHIND_SHIELD_DEPTH => {}
            _ => return None,
        }
        Some(Trial { state: trial, ball })
    }

    /// The ball that `seat` would throw now from a rail position.
    pub(crate) fn trial_throw(&self, seat: usize, position: u16) -> Trial {
        let held = self.board.held_by(seat).map(|(held, _)| held);
        let (ball, mut state) = (held.unwrap_or(0), *self);
        state.board.round_ticks += 1;
        state.board.balls[ball] = release(&self.setup, &self.board, seat, position);
        state.set_heat(ball, held.map_or(1, |held| self.board.balls[held].heat));
        state.begin_rest(ball);
        Trial { state, ball }
    }
}

impl Trial {
    pub fn follow_path(self) -> Flight {
        let (mut path, mut jumps) = (vec![self.state.board.balls[self.ball].position], Vec::new());
        let arrival = self.follow(|point, jumps_on| {
            if jumps_on {
                jumps.push(path.len());
            }
            path.push(point);
        });
        Flight {
            path,
            jumps,
            arrival,
        }
    }

    /// Flies the ball to the first rail. `pass` is told each corner of its path, and whether a
    /// portal takes it on from there.
    fn follow(mut self, mut pass: impl FnMut(Vector, bool)) -> Option<Arrival> {
        let state = &mut self.state;
        // Shields as long as the arena is wide meet the ball wherever it comes.
        state.setup.tuning.shield_half_length = (ARENA_SIZE / UNIT) as u32;
        state.setup.tuning.ghost_percent = 100;
        state.setup.tuning.shrink_from_ticks = u32::MAX;
        for corner in &mut state.board.corners {
            corner.siege = SiegeCorner::default();
        }
        for ticks in 1..=LONGEST_PATH_TICKS {
            let mut events = Events::default();
            state.board.round_ticks += 1;
            state.fly_in_siege(self.ball, &mut events);
            let ball = &state.board.balls[self.ball];
            for event in events.iter() {
                match *event {
                    Event::Bounced { at, .. } => pass(at, false),
                    Event::Warped { at, .. } => {
                        pass(at, true);
                        pass(ball.position, false);
                    }
                    Event::Deflected { at, .. }
                    | Event::Caught { at, .. }
                    | Event::Rebounded { at, .. } => {
                        pass(at, false);
                        let seat = at.quarter();
                        let position = project_on_rail(at.point_to_own(seat));
                        return Some(Arrival {
                            seat,
                            position,
                            ticks,
                        });
                    }
                    _ => {}
                }
            }
            if ball.status != BallStatus::Flying {
                break;
            }
            if ticks.is_multiple_of(BEND_TICKS) && state.is_in_current(ball.position) {
                pass(ball.position, false);
            }
        }
        None
    }
}
