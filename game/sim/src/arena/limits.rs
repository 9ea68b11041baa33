//! What an arena may hold. Within these limits no ball can leave it, or come to be inside a piece.

use std::fmt;

use super::piece::{PATH_SLACK, in_thousandths};
use super::{Motion, Obstacle, Piece, PieceKind, Plan};
use crate::geometry::{ARENA_SIZE, BALL_RADIUS, CENTRE, RAIL_DEPTH, UNIT, diagonal};

/// The most pieces in an arena, before they are turned four ways.
pub const MAX_PIECES: usize = 12;
/// The longest name of an arena.
pub const MAX_ARENA_NAME_BYTES: usize = 32;
/// The most hits that a crate can take.
pub const MAX_HITS: u8 = 3;
/// In units a second. A faster piece would run over a ball.
const MAX_SPEED: i32 = 150;
/// No piece comes nearer to a rail, in units.
const RAIL_GAP: i32 = 56;
/// Nothing solid comes nearer to the middle, in units.
const SERVE_GAP: i32 = 30;
/// Nothing solid comes nearer to a portal, in units.
const PORTAL_GAP: i32 = 20;
const _: () = assert!(PORTAL_GAP * UNIT > diagonal(BALL_RADIUS) + PATH_SLACK);

/// Why a [`Plan`] is not an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The name is empty or too long, or has a control character.
    #[error("its name must be from 1 to {MAX_ARENA_NAME_BYTES} bytes of plain text")]
    Name,
    /// It is made for neither 2 nor 4.
    #[error("`players` must be 2 or 4")]
    Players,
    /// It has more than [`MAX_PIECES`].
    #[error("piece {} is one too many: an arena holds {MAX_PIECES}", MAX_PIECES + 1)]
    TooManyPieces,
    /// One piece, counted from 0, is past a limit.
    #[error("piece {}, a {}, {}", index + 1, kind.name(), Explained(*kind, *fault))]
    #[allow(missing_docs)]
    Piece {
        index: usize,
        kind: PieceKind,
        fault: Fault,
    },
}

/// The limit that a piece is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its centre is outside the arena, or a portal's rim is.
    Outside,
    /// Its size is not among [`PieceKind::sizes`].
    Size,
    /// A crate's hits are not from 1 to [`MAX_HITS`].
    Hits,
    /// Its kind stands still.
    CannotMove,
    /// It moves too fast.
    TooFast,
    /// It comes too near to a rail.
    NearCastle,
    /// It covers the middle, where balls are served.
    CoversServe,
    /// A ball that came out of this portal could be inside something solid.
    PortalBlocked,
}

struct Explained(PieceKind, Fault);

impl fmt::Display for Explained {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = self.0.sizes().into_inner();
        match self.1 {
            Fault::Outside => write!(out, "is outside the arena, which runs from 0 to 1000"),
            Fault::Size if self.0.is_round() => write!(out, "needs a radius of {least} to {most}"),
            Fault::Size => write!(out, "needs sides of {least} to {most}"),
            Fault::Hits => write!(out, "must break after 1 to {MAX_HITS} hits"),
            Fault::CannotMove => write!(out, "cannot move: only stones and bumpers can"),
            Fault::TooFast => write!(out, "moves faster than {MAX_SPEED} units a second"),
            Fault::NearCastle => write!(out, "comes within {RAIL_GAP} units of a rail"),
            Fault::CoversServe => write!(
                out,
                "comes within {SERVE_GAP} units of the middle, where balls are served"
            ),
            Fault::PortalBlocked => write!(out, "has something solid within {PORTAL_GAP} units"),
        }
    }
}

pub(super) fn check(plan: &Plan) -> Result<(), Refusal> {
    let name = plan.name.trim();
    // The overrides of direction would turn the text around the name too.
    let is_plain = |letter: char| {
        !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !(1..=MAX_ARENA_NAME_BYTES).contains(&name.len()) || !name.chars().all(is_plain) {
        return Err(Refusal::Name);
    }
    if ![2, 4].contains(&plan.players) {
        return Err(Refusal::Players);
    }
    if plan.pieces.len() > MAX_PIECES {
        return Err(Refusal::TooManyPieces);
    }
    let check_each = |fault_of: &dyn Fn(&Piece) -> Option<Fault>| {
        (plan.pieces.iter().enumerate()).try_for_each(|(index, piece)| {
            let kind = piece.kind;
            fault_of(piece).map_or(Ok(()), |fault| Err(Refusal::Piece { index, kind, fault }))
        })
    };
    check_each(&|piece| fault_of_values(piece).or_else(|| fault_of_place(piece)))?;
    check_each(&|piece| is_blocked_portal(piece, &plan.pieces).then_some(Fault::PortalBlocked))
}

fn fault_of_values(piece: &Piece) -> Option<Fault> {
    let kind = piece.kind;
    let sides = if kind.is_round() {
        [piece.radius; 2]
    } else {
        piece.size
    };
    if !sides.iter().all(|side| kind.sizes().contains(side)) {
        return Some(Fault::Size);
    }
    let rim = (piece.half().x + BALL_RADIUS) * i32::from(kind == PieceKind::Portal);
    let is_inside = |at| {
        let offset = (in_thousandths(at) - CENTRE).abs();
        offset.x.max(offset.y) + rim <= CENTRE.x
    };
    let start = in_thousandths(piece.at);
    let (end, lap, seconds) = match piece.motion {
        Motion::Still => (piece.at, 0, 1),
        Motion::Orbit { seconds } => {
            let lap = (start - CENTRE).length() / 7 * 44;
            (piece.at, lap, seconds.unsigned_abs())
        }
        Motion::Slide { to, seconds } => (to, 2 * (in_thousandths(to) - start).length(), seconds),
    };
    if !is_inside(piece.at) || !is_inside(end) {
        Some(Fault::Outside)
    } else if kind == PieceKind::Crate && !(1..=MAX_HITS).contains(&piece.hits) {
        Some(Fault::Hits)
    } else if piece.motion != Motion::Still && !kind.can_move() {
        Some(Fault::CannotMove)
    } else {
        (lap >= MAX_SPEED * UNIT * i32::from(seconds)).then_some(Fault::TooFast)
    }
}

fn fault_of_place(piece: &Piece) -> Option<Fault> {
    let may_cover_serve = matches!(piece.kind, PieceKind::Fire | PieceKind::Current);
    piece.everywhere().find_map(|shape| {
        let offset = (shape.centre() - CENTRE).abs();
        let reach = match shape {
            Obstacle::Stone { radius, .. } => diagonal(radius),
            Obstacle::Wall { half, .. } => half.depth(),
        };
        if ARENA_SIZE - offset.depth() - reach < RAIL_DEPTH + diagonal(RAIL_GAP * UNIT) {
            Some(Fault::NearCastle)
        } else {
            (!may_cover_serve && shape.gap(CENTRE) < SERVE_GAP * UNIT).then_some(Fault::CoversServe)
        }
    })
}

fn is_blocked_portal(piece: &Piece, all: &[Piece]) -> bool {
    let (centre, room) = (in_thousandths(piece.at), piece.half().x + PORTAL_GAP * UNIT);
    let solids = all.iter().filter(|other| other.kind.is_solid());
    piece.kind == PieceKind::Portal
        && (solids.flat_map(|solid| solid.everywhere())).any(|shape| shape.gap(centre) < room)
}
