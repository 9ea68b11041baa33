//! Squares, and the positions that two pieces can take on them.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::ParseError;
use crate::{Situation, Symmetry};

/// One of the 16 squares. It is `[x, y]` from 0 in JSON, and `a1` (`[0, 0]`) to `d4` in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[i32; 2]", try_from = "[i32; 2]")]
pub struct Square(u8);

impl Square {
    /// The square in column `x` and row `y`, if both are from 0 to 3.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        ((0..4).contains(&x) && (0..4).contains(&y)).then(|| Self((y * 4 + x) as u8))
    }

    /// All 16, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    /// The column, from 0.
    pub fn x(self) -> i32 {
        i32::from(self.0 % 4)
    }

    /// The row, from 0.
    pub fn y(self) -> i32 {
        i32::from(self.0 / 4)
    }

    /// Where this square goes when the board is turned or flipped.
    pub fn image(self, symmetry: Symmetry) -> Self {
        let [x, y] = symmetry.apply([2 * self.x() - 3, 2 * self.y() - 3]);
        Self(((y + 3) / 2 * 4 + (x + 3) / 2) as u8)
    }

    /// The learner's number for a move to this square.
    pub(super) fn option(self) -> u8 {
        self.0
    }
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> Self {
        [square.x(), square.y()]
    }
}

impl TryFrom<[i32; 2]> for Square {
    type Error = ParseError;

    fn try_from([x, y]: [i32; 2]) -> Result<Self, ParseError> {
        let off_board = || ParseError(format!("[{x}, {y}] is off the board: use 0 to 3"));
        Self::new(x, y).ok_or_else(off_board)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 4), self.y() + 1)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name: String = text.split_whitespace().collect();
        Self::all()
            .find(|square| square.to_string().eq_ignore_ascii_case(&name))
            .ok_or_else(|| ParseError::new(text, "is not a square: use a1 to d4"))
    }
}

/// Where the two pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Position {
    /// Tron's square.
    pub tron: Square,
    /// The enemy's square.
    pub enemy: Square,
}

static DISTINCT: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let first_of_its_images =
        |position: &Position| Symmetry::all().all(|symmetry| *position <= position.image(symmetry));
    Position::placements().filter(first_of_its_images).collect()
});

impl Position {
    /// All 240 ways to put the pieces on two squares.
    pub fn placements() -> impl Iterator<Item = Self> {
        Square::all()
            .flat_map(|tron| Square::all().map(move |enemy| Self { tron, enemy }))
            .filter(|position| position.tron != position.enemy)
    }

    /// The 33 that are left when rotations and reflections count as one.
    pub fn distinct() -> &'static [Self] {
        &DISTINCT
    }

    /// Which of [`Position::distinct`] this is, and the turn or flip that makes it look the same.
    /// After a capture, with both pieces on one square, it is none of them.
    pub fn reduced(self) -> Option<(usize, Symmetry)> {
        Symmetry::all().find_map(|symmetry| Some((self.image(symmetry).row()?, symmetry)))
    }
}

impl Situation for Position {
    fn image(self, symmetry: Symmetry) -> Self {
        Self {
            tron: self.tron.image(symmetry),
            enemy: self.enemy.image(symmetry),
        }
    }

    fn option_image(option: u8, symmetry: Symmetry) -> u8 {
        Square(option).image(symmetry).0
    }

    fn row(self) -> Option<usize> {
        DISTINCT.binary_search(&self).ok()
    }
}
