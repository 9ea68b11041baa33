//! Where a ball is going, worked out by flying it through the rules themselves.

use crate::geometry::{ARENA_SIZE, UNIT, project_on_rail};
use crate::shield::{BEHIND_SHIELD_DEPTH, FACE_DEPTH};
use crate::{BallStatus, Event, Events, SiegeCorner, State, TICKS_PER_SECOND, Vector, Zone};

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
}

impl State {
    /// What defenders should be shown of a held or flying ball. There is none in classic, for a
    /// ball that is behind a rail, or for one that rests after a deflection. Unless it was thrown, a
    /// second bounce may still turn it elsewhere.
    pub fn warning(&self, ball: usize) -> Option<Warning> {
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
        let (path, ticks) = trial.follow(ball);
        let end = *path.last()?;
        let seat = end.quarter();
        Some(Warning {
            seat,
            position: project_on_rail(end.point_to_own(seat)),
            ticks: ticks?,
            path,
        })
    }

    /// The path of a ball to the first rail, and its ticks if it gets to one.
    pub(crate) fn follow(mut self, index: usize) -> (Vec<Vector>, Option<u32>) {
        // Shields as long as the arena is wide meet the ball wherever it comes.
        self.setup.tuning.shield_half_length = (ARENA_SIZE / UNIT) as u32;
        self.setup.tuning.ghost_percent = 100;
        self.setup.tuning.shrink_from_ticks = u32::MAX;
        for corner in &mut self.board.corners {
            corner.siege = SiegeCorner::default();
        }
        let current =
            (self.setup.options.arena.zone()).filter(|zone| matches!(zone, Zone::Current { .. }));
        let mut path = vec![self.board.balls[index].position];
        for ticks in 1..=LONGEST_PATH_TICKS {
            let mut events = Events::default();
            self.board.round_ticks += 1;
            self.fly_in_siege(index, &mut events);
            for event in events.iter() {
                match *event {
                    Event::Bounced { at, .. } => path.push(at),
                    Event::Deflected { at, .. }
                    | Event::Caught { at, .. }
                    | Event::Rebounded { at, .. } => {
                        path.push(at);
                        return (path, Some(ticks));
                    }
                    _ => {}
                }
            }
            let ball = &self.board.balls[index];
            if ball.status != BallStatus::Flying {
                break;
            }
            if ticks.is_multiple_of(BEND_TICKS)
                && current.is_some_and(|zone| zone.contains(ball.position))
            {
                path.push(ball.position);
            }
        }
        (path, None)
    }
}
