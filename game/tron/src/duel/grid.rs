//! One position as Tron sees it.

use serde::Serialize;

use super::{Lessons, Position, Rules, Square};
use crate::{Situation, Symmetry};

/// A position with Tron to move, and all that Tron knows about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grid {
    /// Where the pieces stand.
    #[serde(flatten)]
    pub position: Position,
    /// Whether Tron can capture at once.
    pub capture: bool,
    /// Tron's moves: the red dots.
    pub tron_moves: Vec<Square>,
    /// The squares that the enemy attacks, those behind Tron included: the blue crosses.
    pub enemy_moves: Vec<Square>,
    /// Tron's moves to empty squares without a cross, whether struck or not.
    pub safe: Vec<Square>,
    /// The safe moves that Tron has struck out.
    pub struck: Vec<Square>,
}

impl Grid {
    /// The grid of any placement.
    pub fn new(rules: Rules, lessons: &Lessons, position: Position) -> Self {
        let struck = lessons.struck(position);
        let safe: Vec<_> = rules.safe_moves(position).collect();
        Self {
            position,
            capture: rules.tron_attacks(position),
            tron_moves: rules.tron_moves(position).collect(),
            enemy_moves: Square::all()
                .filter(|&to| rules.enemy.reaches(position.enemy, to))
                .collect(),
            struck: safe
                .iter()
                .copied()
                .filter(|to| struck.contains(to.option()))
                .collect(),
            safe,
        }
    }

    /// The grids of the 33 distinct positions.
    pub fn table(rules: Rules, lessons: &Lessons) -> Vec<Self> {
        let grid = |&position| Self::new(rules, lessons, position);
        Position::distinct().iter().map(grid).collect()
    }

    /// The safe moves that are not struck out.
    pub fn open(&self) -> Vec<Square> {
        let safe = self.safe.iter().copied();
        safe.filter(|to| !self.struck.contains(to)).collect()
    }

    /// Whether Tron has neither a capture nor an open move.
    pub fn cornered(&self) -> bool {
        !self.capture && self.safe.len() == self.struck.len()
    }

    /// How many moves are struck out, counting a move and its mirror image as one.
    pub fn strikes(&self) -> usize {
        let own = Symmetry::all().filter(|&s| self.position.image(s) == self.position);
        let first_of_its_twins = |to: &&Square| own.clone().all(|s| **to <= to.image(s));
        self.struck.iter().filter(first_of_its_twins).count()
    }
}
