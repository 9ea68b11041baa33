//! An arena inside a state, a replay or a message.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::file::Sheet;
use super::{Arena, Look, Motion, Piece, PieceKind, Plan};
use crate::SEATS;
use crate::layout::{Encoder, Layout};

/// The arenas of rules 2, whose files name one and do not describe it. So these never change,
/// whatever becomes of the built-in arenas of the same names.
fn first_six() -> [(Look, Option<Piece>); 6] {
    let round = |kind, y, radius| Piece {
        radius,
        ..Piece::new(kind, [500, y])
    };
    let millstone = Piece {
        motion: Motion::Orbit { seconds: 10 },
        ..round(PieceKind::Stone, 350, 30)
    };
    let wall = Piece {
        size: [20, 150],
        ..Piece::new(PieceKind::Wall, [500, 75])
    };
    [
        (Look::Courtyard, None),
        (Look::Pillars, Some(round(PieceKind::Stone, 210, 30))),
        (Look::Forge, Some(round(PieceKind::Fire, 500, 130))),
        (Look::Mill, Some(millstone)),
        (Look::Whirlpool, Some(round(PieceKind::Current, 500, 230))),
        (Look::Cloister, Some(wall)),
    ]
}

pub(super) fn place_among_first_six(arena: &Arena) -> Option<u8> {
    let is_it = |(look, piece): &(Look, Option<Piece>)| {
        (arena.name(), arena.look, arena.pieces()) == (look.name(), *look, piece.as_slice())
            && usize::from(arena.players) == SEATS
    };
    first_six().iter().position(is_it).map(|place| place as u8)
}

fn one_of_first_six(name: &str) -> Option<Plan> {
    let (look, piece) = (first_six().into_iter()).find(|(look, _)| look.name() == name)?;
    Some(Plan {
        name: name.into(),
        look,
        pieces: piece.into_iter().collect(),
        ..Plan::default()
    })
}

/// An arena in few bytes: its name, look, players and pieces.
#[derive(Serialize, Deserialize)]
pub(super) struct Packed(String, Look, u8, Vec<PackedPiece>);

/// Its kind, turning and hits; its place; its radius or size; and its motion.
#[derive(Serialize, Deserialize)]
struct PackedPiece(u8, u32, u32, Motion);

/// Each number of a place or a size fits in so many bits.
const PART_BITS: u32 = 10;

impl Packed {
    pub fn of(arena: &Arena) -> Self {
        let pieces = arena.pieces().iter().map(PackedPiece::of).collect();
        Self(arena.name().into(), arena.look, arena.players, pieces)
    }

    pub fn unpack(self) -> Option<Plan> {
        let Self(name, look, players, pieces) = self;
        Some(Plan {
            name,
            look,
            players,
            pieces: (pieces.iter().map(PackedPiece::unpack)).collect::<Option<_>>()?,
            ..Plan::default()
        })
    }
}

impl PackedPiece {
    fn of(piece: &Piece) -> Self {
        let pair = |[low, high]: [i16; 2]| low as u32 | (high as u32) << PART_BITS;
        let flags = piece.kind as u8 | u8::from(piece.clockwise) << 4 | piece.hits << 5;
        // One of the two is zero.
        let size = pair(piece.size) | piece.radius as u32;
        Self(flags, pair(piece.at), size, piece.motion)
    }

    fn unpack(&self) -> Option<Piece> {
        let &Self(flags, at, size, motion) = self;
        let pair = |both: u32| {
            let high = i16::try_from(both >> PART_BITS).ok()?;
            Some([(both % (1 << PART_BITS)) as i16, high])
        };
        let piece = Piece {
            kind: *PieceKind::ALL.get(usize::from(flags & 15))?,
            at: pair(at)?,
            radius: pair(size)?[0],
            size: pair(size)?,
            hits: flags >> 5,
            clockwise: flags >> 4 & 1 == 1,
            motion,
        };
        Some(piece.tidied())
    }
}

impl Layout for Arena {
    #[inline(always)]
    fn encode(&self, rules: u32, encoder: &mut Encoder) {
        match self.first_six {
            Some(place) => place.encode(rules, encoder),
            None => {
                encoder.serialized(&(u8::MAX, self.name(), self.look, self.players));
                self.piece_count.encode(rules, encoder);
                for piece in self.pieces() {
                    encoder.serialized(&PackedPiece::of(piece));
                }
            }
        }
    }
}

impl Serialize for Arena {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            Packed::of(self).serialize(serializer)
        } else if self.is_of_rules_2() {
            serializer.serialize_str(self.name())
        } else {
            Sheet::of(&Plan::from(*self)).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Arena {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let plan = if deserializer.is_human_readable() {
            match Value::deserialize(deserializer)? {
                Value::String(name) => one_of_first_six(&name).map_or_else(|| name.parse(), Ok),
                sheet => Sheet::read(sheet),
            }
            .map_err(D::Error::custom)?
        } else {
            (Packed::deserialize(deserializer)?.unpack())
                .ok_or_else(|| D::Error::custom("the arena has an unknown piece"))?
        };
        plan.arena().map_err(D::Error::custom)
    }
}
