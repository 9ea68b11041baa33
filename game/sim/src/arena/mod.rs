//! The grounds that siege is played on. Every piece is turned four ways, so every arena is fair.

mod built_in;
mod check;
mod code;
mod file;
mod limits;
mod nearness;
mod piece;
mod plan;
mod stored;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::geometry::UNIT;
use crate::{Error, SEATS, Vector};
pub use built_in::BuiltInArenas;
pub use check::{Check, Problem, Report};
pub use file::MAX_ARENA_BYTES;
pub use limits::{Fault, MAX_ARENA_NAME_BYTES, MAX_HITS, MAX_PIECES, Refusal};
use nearness::Nearness;
pub use piece::{Motion, Obstacle, Piece, PieceKind, Placed};
pub use plan::Plan;

/// What stands between the castles. Classic is always played in the courtyard.
///
/// An arena is always within its limits: make one from a [`Plan`], or parse a name or a share code.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arena {
    near_solids: Nearness,
    near_zones: Nearness,
    piece_count: u8,
    pieces: [Piece; MAX_PIECES],
    /// Padded with zeros.
    name: [u8; MAX_ARENA_NAME_BYTES],
    look: Look,
    players: u8,
    /// Which of the six arenas of rules 2 this is. Their files store a name alone.
    first_six: Option<u8>,
}

/// An arena's floor and mood. It changes nothing in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Look {
    #[default]
    Courtyard,
    Pillars,
    Forge,
    Mill,
    Whirlpool,
    Cloister,
    Crypt,
    Fair,
    Granary,
    Meadow,
}

impl Look {
    /// Every look.
    pub const ALL: &[Self] = &[
        Self::Courtyard,
        Self::Pillars,
        Self::Forge,
        Self::Mill,
        Self::Whirlpool,
        Self::Cloister,
        Self::Crypt,
        Self::Fair,
        Self::Granary,
        Self::Meadow,
    ];

    /// The name used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Courtyard => "courtyard",
            Self::Pillars => "pillars",
            Self::Forge => "forge",
            Self::Mill => "mill",
            Self::Whirlpool => "whirlpool",
            Self::Cloister => "cloister",
            Self::Crypt => "crypt",
            Self::Fair => "fair",
            Self::Granary => "granary",
            Self::Meadow => "meadow",
        }
    }
}

/// How the arena changes from one match to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArenaOrder {
    /// It stays.
    #[default]
    Fixed,
    /// Each match draws a built-in one from its seed, as it starts.
    Random,
    /// [`Setup::for_next_match`](crate::Setup::for_next_match) moves on to the next built-in one.
    InTurn,
}

/// A fire or a current in the very middle of an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Zone {
    /// Heats a ball as it enters.
    Fire { radius: i32 },
    /// Bends a ball.
    Current { radius: i32 },
}

impl Arena {
    /// The open square.
    pub const COURTYARD: Self = Self {
        near_solids: Nearness::NOWHERE,
        near_zones: Nearness::NOWHERE,
        piece_count: 0,
        pieces: [Piece::BLANK; MAX_PIECES],
        name: padded("courtyard"),
        look: Look::Courtyard,
        players: SEATS as u8,
        first_six: Some(0),
    };

    /// `plan` must be within the limits.
    fn of(plan: &Plan) -> Self {
        let mut arena = Self {
            piece_count: plan.pieces.len() as u8,
            name: padded(plan.name.trim()),
            look: plan.look,
            players: plan.players,
            ..Self::COURTYARD
        };
        for (place, piece) in arena.pieces.iter_mut().zip(&plan.pieces) {
            *place = piece.tidied();
        }
        [arena.near_solids, arena.near_zones] = [true, false].map(|is_solid| {
            Nearness::of((arena.pieces().iter()).filter(|it| it.kind.is_solid() == is_solid))
        });
        arena.first_six = stored::place_among_first_six(&arena);
        arena
    }

    /// Its name. That of a built-in one is used on the command line.
    pub fn name(&self) -> &str {
        let name = str::from_utf8(&self.name).expect("it was made from a string");
        name.trim_end_matches('\0')
    }

    /// Whether this is exactly its name. It is much quicker than comparing with [`Arena::name`].
    #[inline]
    pub fn is_named(&self, name: &str) -> bool {
        self.name.starts_with(name.as_bytes())
            && self.name.get(name.len()).is_none_or(|&end| end == 0)
    }

    /// Its floor and mood.
    pub fn look(&self) -> Look {
        self.look
    }

    /// How many it is made for: 2, in opposite corners, or 4. Any number can play in it.
    pub fn players(&self) -> u8 {
        self.players
    }

    /// Its pieces, before they are turned four ways.
    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.piece_count.into()]
    }

    /// Every copy of every piece, `round_ticks` into a round in which no crate has been hit.
    pub fn placed(&self, round_ticks: u32) -> impl Iterator<Item = Placed> + Clone + use<> {
        let pieces = self.pieces.into_iter().take(self.piece_count.into());
        (pieces.enumerate()).flat_map(move |(index, piece)| piece.placed(index, round_ticks))
    }

    /// The shapes of those that balls bounce off.
    pub fn obstacles(&self, round_ticks: u32) -> impl Iterator<Item = Obstacle> + Clone + use<> {
        self.placed(round_ticks).filter_map(Placed::obstacle)
    }

    /// The fire or current in its very middle, if it has one. [`Arena::placed`] has the others too.
    pub fn zone(&self) -> Option<Zone> {
        let piece = self.pieces().iter().find(|piece| piece.is_central())?;
        let radius = i32::from(piece.radius) * UNIT;
        Some(match piece.kind {
            PieceKind::Fire => Zone::Fire { radius },
            _ => Zone::Current { radius },
        })
    }

    /// False if no move from `point` can reach a solid piece. This is much quicker than a sweep.
    #[inline(always)]
    pub(crate) fn is_near_solid(&self, point: Vector) -> bool {
        self.near_solids.contains(point)
    }

    /// The same for the other pieces.
    #[inline(always)]
    pub(crate) fn is_near_zone(&self, point: Vector) -> bool {
        self.near_zones.contains(point)
    }

    pub(crate) fn is_of_rules_2(&self) -> bool {
        self.first_six.is_some()
    }
}

const fn padded(name: &str) -> [u8; MAX_ARENA_NAME_BYTES] {
    let mut bytes = [0; MAX_ARENA_NAME_BYTES];
    let (start, _) = bytes.split_at_mut(name.len());
    start.copy_from_slice(name.as_bytes());
    bytes
}

impl Default for Arena {
    fn default() -> Self {
        Self::COURTYARD
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} {:?}", self.name(), self.pieces())
    }
}

impl fmt::Display for Arena {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Arena {
    type Err = Error;

    /// Reads a built-in arena's name, a share code or a link.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(text.parse::<Plan>()?.arena()?)
    }
}
