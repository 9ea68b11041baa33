//! One duel, move by move.

use serde::Serialize;

use super::{Grid, Lessons, Outlook, Position, Rules, Square, pick};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The learner.
    Tron,
    /// The chess piece.
    Enemy,
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Tron captured the enemy.
    TronWon,
    /// The enemy captured Tron, or Tron had no move at all.
    EnemyWon,
    /// The enemy used all its moves, or the pieces can never meet.
    Draw,
}

/// Why Tron chose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It captures.
    Capture,
    /// It is safe and not struck out.
    Open,
    /// Tron is cornered: every safe move is struck out, and it plays one of them anyway.
    AllStruck,
    /// Tron is cornered: no move is safe.
    NoSafeMove,
}

/// A move that Tron made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TronMove {
    /// The position before it.
    pub from: Position,
    /// Where Tron went.
    pub to: Square,
    /// Why.
    pub reason: Reason,
}

/// The move that Tron struck out after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The last position in which Tron had an open move.
    pub position: Position,
    /// The move that it chose there.
    pub struck: Square,
    /// The position after the enemy's reply, in which Tron was cornered.
    pub cornered: Position,
}

/// Why the enemy's move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Tron is to move, or the duel is over.
    #[error("it is not the enemy's turn")]
    OutOfTurn,
    /// The piece does not move that way.
    #[error("the {piece} cannot go from {from} to {to}")]
    #[non_exhaustive]
    Unreachable {
        /// The enemy.
        piece: super::Piece,
        /// Where it stands.
        from: Square,
        /// Where it was sent.
        to: Square,
    },
}

/// A duel in progress. The caller moves the enemy, and asks Tron for each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    rules: Rules,
    lessons: Lessons,
    position: Position,
    turn: Side,
    moves_left: u32,
    outcome: Option<Outcome>,
    last_choice: Option<(Position, Square)>,
    cornered_at: Option<Position>,
    generator: fastrand::Rng,
}

impl Duel {
    /// The number of enemy moves after which a duel is drawn.
    pub const MOVE_LIMIT: u32 = 30;

    /// A duel with the enemy to move, from an opening that the seed picks. Where the rules allow,
    /// neither piece attacks the other, and Tron can hold the opening with the best play. Among such
    /// openings it is one that the enemy can win, if there is one.
    pub fn new(rules: Rules, lessons: Lessons, seed: u64) -> Self {
        let mut generator = fastrand::Rng::with_seed(seed);
        let position = Outlook::new(rules, &lessons).opening(&mut generator);
        Self::from_position(rules, lessons, position, Side::Enemy, generator.u64(..))
    }

    /// A duel from a given placement on two squares. The seed decides among Tron's equal moves.
    pub fn from_position(
        rules: Rules,
        lessons: Lessons,
        position: Position,
        turn: Side,
        seed: u64,
    ) -> Self {
        Self {
            rules,
            lessons,
            position,
            turn,
            moves_left: Self::MOVE_LIMIT,
            outcome: (!rules.can_meet(position)).then_some(Outcome::Draw),
            last_choice: None,
            cornered_at: None,
            generator: fastrand::Rng::with_seed(seed),
        }
    }

    /// Who meets whom.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What Tron knows, with this duel's lesson once it has lost.
    pub fn lessons(&self) -> &Lessons {
        &self.lessons
    }

    /// Where the pieces stand. After a capture both are on one square.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Who is to move, until the duel is over.
    pub fn turn(&self) -> Option<Side> {
        self.outcome.is_none().then_some(self.turn)
    }

    /// How many more moves the enemy has before the duel is drawn.
    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }

    /// How the duel ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What Tron struck out, once it has lost. There is none if it was cornered from the start.
    pub fn lesson(&self) -> Option<Lesson> {
        let (position, struck) = self.last_choice?;
        (self.outcome == Some(Outcome::EnemyWon)).then_some(Lesson {
            position,
            struck,
            cornered: self.cornered_at?,
        })
    }

    /// The enemy's legal moves: at least one on its turn, and none otherwise.
    pub fn legal_moves(&self) -> Vec<Square> {
        let moves = self.rules.enemy_moves(self.position);
        moves.filter(|_| self.turn() == Some(Side::Enemy)).collect()
    }

    /// Moves the enemy.
    ///
    /// # Errors
    /// A square that is not among [`Duel::legal_moves`] is refused, and nothing changes.
    pub fn move_enemy(&mut self, to: Square) -> Result<(), IllegalMove> {
        if self.turn() != Some(Side::Enemy) {
            return Err(IllegalMove::OutOfTurn);
        }
        if !self.legal_moves().contains(&to) {
            let (piece, from) = (self.rules.enemy, self.position.enemy);
            return Err(IllegalMove::Unreachable { piece, from, to });
        }
        self.position.enemy = to;
        self.turn = Side::Tron;
        self.moves_left -= 1;
        if to == self.position.tron {
            self.lose();
        } else if self.moves_left == 0 && !self.rules.tron_attacks(self.position) {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Lets Tron move. `None` if it is not Tron's turn, or if Tron has no move and so loses.
    pub fn move_tron(&mut self) -> Option<TronMove> {
        if self.turn() != Some(Side::Tron) {
            return None;
        }
        let from = self.position;
        let grid = Grid::new(self.rules, &self.lessons, from);
        let (reason, choices) = if grid.capture {
            (Reason::Capture, vec![from.enemy])
        } else if !grid.cornered() {
            (Reason::Open, grid.open())
        } else if !grid.safe.is_empty() {
            (Reason::AllStruck, grid.safe)
        } else {
            (Reason::NoSafeMove, grid.tron_moves)
        };
        let Some(to) = pick(&choices, &mut self.generator) else {
            self.lose();
            return None;
        };
        match reason {
            Reason::Capture => self.outcome = Some(Outcome::TronWon),
            Reason::Open => (self.last_choice, self.cornered_at) = (Some((from, to)), None),
            Reason::AllStruck | Reason::NoSafeMove => {
                self.cornered_at = self.cornered_at.or(Some(from));
            }
        }
        self.position.tron = to;
        self.turn = Side::Enemy;
        Some(TronMove { from, to, reason })
    }

    /// Every move after Tron's last open one was forced on it, so that one is to blame.
    fn lose(&mut self) {
        self.outcome = Some(Outcome::EnemyWon);
        if let Some(lesson) = self.lesson() {
            self.lessons.strike(lesson.position, lesson.struck.option());
        }
    }
}
