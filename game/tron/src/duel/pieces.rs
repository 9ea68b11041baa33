//! How the two pieces move.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{ParseError, Position, Square};

/// The enemy: any chess piece but a pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    /// One square in any direction.
    King,
    /// Any distance, straight or diagonally.
    #[default]
    Queen,
    /// Any distance, straight.
    Rook,
    /// Any distance, diagonally.
    Bishop,
    /// Two squares one way and one to the side.
    Knight,
}

impl Piece {
    /// All five.
    pub const ALL: [Self; 5] = [
        Self::King,
        Self::Queen,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
    ];

    /// Whether the piece goes from one square to the other in one move, with nothing between.
    pub fn reaches(self, from: Square, to: Square) -> bool {
        let (long, short) = sides(to.x() - from.x(), to.y() - from.y());
        long > 0
            && match self {
                Self::King => long == 1,
                Self::Queen => short == 0 || short == long,
                Self::Rook => short == 0,
                Self::Bishop => short == long,
                Self::Knight => (long, short) == (2, 1),
            }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::King => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
        })
    }
}

impl FromStr for Piece {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let problem = "is not an enemy: choose king, queen, rook, bishop or knight";
        Self::ALL
            .into_iter()
            .find(|piece| piece.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseError::new(text, problem))
    }
}

/// The long and the short side of a step: all that rotation and reflection leave of it.
fn sides(x: i32, y: i32) -> (u32, u32) {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    (x.max(y), x.min(y))
}

/// Tron's moves: at least one step, each holding under every rotation and reflection. Tron jumps,
/// so nothing blocks it. In text, each step is `FORWARD,RIGHT`, as in the default `1,0 2,0 2,1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Moves(u16);

impl Moves {
    fn bit(forward: i32, right: i32) -> Option<u16> {
        let (long, short) = sides(forward, right);
        (1..4).contains(&long).then(|| 1 << (long * 4 + short))
    }

    /// Whether Tron may take this step.
    pub fn contains(self, forward: i32, right: i32) -> bool {
        Self::bit(forward, right).is_some_and(|bit| self.0 & bit != 0)
    }

    /// These moves with a step and its mirror images added, or removed if they were there. `None`
    /// if the step does not fit the board, or if no move would be left.
    pub fn toggled(self, forward: i32, right: i32) -> Option<Self> {
        let bits = self.0 ^ Self::bit(forward, right)?;
        (bits != 0).then_some(Self(bits))
    }

    /// Whether Tron goes from one square to the other in one move.
    pub fn reaches(self, from: Square, to: Square) -> bool {
        self.contains(to.y() - from.y(), to.x() - from.x())
    }
}

impl Default for Moves {
    fn default() -> Self {
        let steps = [(1, 0), (2, 0), (2, 1)].into_iter();
        Self(
            steps
                .filter_map(|(forward, right)| Self::bit(forward, right))
                .sum(),
        )
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> = (0..16)
            .filter(|bit| self.0 >> bit & 1 != 0)
            .map(|bit| format!("{},{}", bit / 4, bit % 4))
            .collect();
        f.pad(&steps.join(" "))
    }
}

impl FromStr for Moves {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let example = "write each as FORWARD,RIGHT, as in \"1,0 2,0 2,1\"";
        let tidy = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let mut bits = 0;
        for step in tidy.replace(';', " ").split_whitespace() {
            let (forward, right) = step
                .trim_matches(',')
                .split_once(',')
                .and_then(|(forward, right)| Some((forward.parse().ok()?, right.parse().ok()?)))
                .ok_or_else(|| ParseError::new(step, &format!("is not a move: {example}")))?;
            let problem = "does not fit the board: a move goes 1 to 3 squares";
            bits |= Self::bit(forward, right).ok_or_else(|| ParseError::new(step, problem))?;
        }
        if bits == 0 {
            return Err(ParseError(format!(
                "Tron needs at least one move: {example}"
            )));
        }
        Ok(Self(bits))
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}

impl TryFrom<String> for Moves {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

/// Who meets whom. The default is Tron's usual moves against the queen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// The enemy.
    pub enemy: Piece,
    /// Tron's moves.
    pub moves: Moves,
}

impl Rules {
    /// Every square that Tron can move to, the enemy's included.
    pub fn tron_moves(self, position: Position) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&to| self.moves.reaches(position.tron, to))
    }

    /// Every square that the enemy can move to, Tron's included. It cannot slide past Tron.
    pub fn enemy_moves(self, Position { tron, enemy }: Position) -> impl Iterator<Item = Square> {
        let from_tron = move |square: Square| (square.x() - tron.x(), square.y() - tron.y());
        let past_tron = move |to| {
            let ((ax, ay), (bx, by)) = (from_tron(enemy), from_tron(to));
            ax * by == ay * bx && ax * bx + ay * by < 0
        };
        Square::all().filter(move |&to| self.enemy.reaches(enemy, to) && !past_tron(to))
    }

    /// Tron's moves to empty squares that the enemy cannot reach once Tron is there.
    pub(super) fn safe_moves(self, position: Position) -> impl Iterator<Item = Square> {
        self.tron_moves(position)
            .filter(move |&to| to != position.enemy && !self.enemy.reaches(position.enemy, to))
    }

    pub(super) fn tron_attacks(self, position: Position) -> bool {
        self.moves.reaches(position.tron, position.enemy)
    }

    pub(super) fn enemy_attacks(self, position: Position) -> bool {
        self.enemy.reaches(position.enemy, position.tron)
    }

    /// Whether any square can be reached by both pieces, in any number of moves.
    pub(super) fn can_meet(self, position: Position) -> bool {
        let tron = territory(position.tron, |from, to| self.moves.reaches(from, to));
        let enemy = territory(position.enemy, |from, to| self.enemy.reaches(from, to));
        tron.iter().any(|square| enemy.contains(square))
    }
}

fn territory(start: Square, reaches: impl Fn(Square, Square) -> bool) -> Vec<Square> {
    let mut found = vec![start];
    let mut visited = 0;
    while let Some(&from) = found.get(visited) {
        visited += 1;
        for to in Square::all() {
            if reaches(from, to) && !found.contains(&to) {
                found.push(to);
            }
        }
    }
    found
}
