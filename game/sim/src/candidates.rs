//! The choices that the engine offers a seat, and where each throw would go.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::flight::{MAX_IDLE_BOUNCES, ROOM, reflected};
use crate::geometry::CENTRE;
use crate::shield::{FACE_DEPTH, release};
use crate::sweep::{WHOLE_MOVE, leave_square};
use crate::{Input, RAIL_END, Setup, State, Vector};

/// The 11 evenly spaced rail positions from which candidates are made.
pub const RAIL_STOPS: [u16; 11] = [
    0, 1_000, 2_000, 3_000, 4_000, 5_000, 6_000, 7_000, 8_000, 9_000, RAIL_END,
];

/// One legal choice for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Candidate {
    /// Slide to a rail position with the button up or down.
    Move(Input),
    /// Carry the held ball to this rail position and let it go there.
    Throw(u16),
}

impl Candidate {
    /// The input that carries out this choice in the next tick.
    pub fn input(self, state: &State, seat: usize) -> Input {
        self.input_in(&state.board, seat)
    }

    pub(crate) fn input_in(self, board: &Board, seat: usize) -> Input {
        match self {
            Self::Move(input) => input,
            Self::Throw(target) => Input {
                target,
                button: board.held_by(seat).is_some() && board.corners[seat].shield != target,
            },
        }
    }
}

const STOPS: usize = RAIL_STOPS.len();

static MOVES: [Candidate; 2 * STOPS] = {
    let mut moves = [Candidate::Throw(0); 2 * STOPS];
    let mut index = 0;
    while index < moves.len() {
        moves[index] = Candidate::Move(Input {
            target: RAIL_STOPS[index % STOPS],
            button: index >= STOPS,
        });
        index += 1;
    }
    moves
};

static THROWS: [Candidate; STOPS] = {
    let mut throws = [Candidate::Throw(0); STOPS];
    let mut index = 0;
    while index < STOPS {
        throws[index] = Candidate::Throw(RAIL_STOPS[index]);
        index += 1;
    }
    throws
};

pub(crate) fn candidates(setup: &Setup, board: &Board, seat: usize) -> &'static [Candidate] {
    if !board.is_active(setup, seat) {
        &[]
    } else if board.held_by(seat).is_some() {
        &THROWS
    } else {
        &MOVES
    }
}

impl State {
    /// What `seat` may do now: the 11 throws with a ball in hand, else the 11 rail stops with the
    /// button up and then the same with it down. Nothing for a seat that is out of play.
    pub fn candidates(&self, seat: usize) -> &'static [Candidate] {
        match self.winner() {
            Some(_) => &[],
            None => candidates(&self.setup, &self.board, seat),
        }
    }

    /// The arena points that a ball thrown now from a rail position would pass, with straight lines
    /// between them: its start, each bounce, and where it reaches the first rail, just as a shield
    /// there would touch it. At a portal it has the point where the ball enters, and then where it leaves.
    pub fn trajectory(&self, seat: usize, position: u16) -> Vec<Vector> {
        let position = position.min(RAIL_END);
        if self.setup.is_siege() {
            return self.trial_throw(seat, position).follow_path().path;
        }
        let ball = release(&self.setup, &self.board, seat, position);
        let (mut at, mut velocity) = (ball.position, ball.velocity);
        let mut points = vec![at];
        // After that many bounces a ball leaves its line, but no throw gets so far.
        while points.len() <= MAX_IDLE_BOUNCES.into() {
            let bounce = leave_square(at - CENTRE, velocity, ROOM);
            let motion = velocity.scaled(bounce.map_or(WHOLE_MOVE, |(time, _)| time), WHOLE_MOVE);
            let corner = at.quarter();
            let gap = at.point_to_own(corner).depth() - FACE_DEPTH;
            let closing = -motion.direction_to_own(corner).depth();
            if closing > 0 && closing >= gap {
                points.push(at + motion.scaled(gap.into(), closing.into()));
                break;
            }
            at = at + motion;
            if let Some((_, axis)) = bounce {
                velocity = reflected(velocity, axis);
                points.push(at);
            }
        }
        points
    }
}
