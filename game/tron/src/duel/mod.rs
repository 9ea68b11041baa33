//! The duel: Tron and one chess piece move in turn on a 4x4 board, and whoever captures wins.

mod board;
mod game;
mod grid;
mod outlook;
mod pieces;
mod training;

pub use board::{Position, Square};
pub use game::{Duel, IllegalMove, Lesson, Outcome, Reason, Side, TronMove};
pub use grid::Grid;
pub use outlook::{Outlook, Prospect};
pub use pieces::{Moves, Piece, Rules};
pub use training::{Training, Trapper, train};

/// The moves that Tron has struck out under one set of [`Rules`]: a row for each position.
pub type Lessons = crate::Learner<33>;

/// Text that does not name a square, a piece or a set of moves. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    fn new(text: &str, problem: &str) -> Self {
        let start: String = text.trim().chars().take(24).collect();
        Self(format!("{start:?} {problem}"))
    }
}

fn pick<T: Copy>(items: &[T], generator: &mut fastrand::Rng) -> Option<T> {
    // A 32-bit draw gives the same games in a browser as on a 64-bit machine.
    (!items.is_empty()).then(|| items[generator.u32(..items.len() as u32) as usize])
}
