//! The things that an arena is built from, and where each stands at a tick.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::geometry::{CENTRE, UNIT};
use crate::{SEATS, TICKS_PER_SECOND, Vector};

/// A moving piece's path is judged by so many steps along it.
const PATH_STEPS: u32 = 128;
/// No place on such a path is further than this from the nearest step.
pub(super) const PATH_SLACK: i32 = 6 * UNIT;

/// What a piece does to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceKind {
    /// A disc that it bounces off.
    Stone,
    /// An upright or level box that it bounces off.
    Wall,
    /// A disc that heats it by 1, and sends it on to a rival.
    Bumper,
    /// A box that breaks after some hits. A blaze smashes straight through.
    Crate,
    /// It enters, and comes out of the opposite copy on the same heading.
    Portal,
    /// Heats it as it enters.
    Fire,
    /// Bends it.
    Current,
}

impl PieceKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Stone,
        Self::Wall,
        Self::Bumper,
        Self::Crate,
        Self::Portal,
        Self::Fire,
        Self::Current,
    ];

    /// The name used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Wall => "wall",
            Self::Bumper => "bumper",
            Self::Crate => "crate",
            Self::Portal => "portal",
            Self::Fire => "fire",
            Self::Current => "current",
        }
    }

    /// Whether it has a radius, and not a width and height.
    #[inline]
    pub fn is_round(self) -> bool {
        !matches!(self, Self::Wall | Self::Crate)
    }

    /// Whether balls bounce off it.
    #[inline]
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Stone | Self::Wall | Self::Bumper | Self::Crate)
    }

    /// Whether it may have a [`Motion`].
    pub fn can_move(self) -> bool {
        matches!(self, Self::Stone | Self::Bumper)
    }

    /// The radii or sides that it may have, in units.
    pub fn sizes(self) -> RangeInclusive<i16> {
        match self {
            Self::Stone => 12..=80,
            Self::Wall => 10..=400,
            Self::Bumper => 16..=60,
            Self::Crate => 20..=120,
            // No ball is fast enough to step over the middle of these.
            Self::Portal => 24..=60,
            Self::Fire => 30..=200,
            // The tightest turn that a tuning allows does not fit inside.
            Self::Current => 40..=280,
        }
    }
}

/// How a piece moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Motion {
    /// It does not.
    #[default]
    Still,
    /// Clockwise about the middle, once in so many seconds. Below 0 it goes anticlockwise.
    Orbit { seconds: i8 },
    /// Straight to a point and back, once in so many seconds.
    Slide { to: [i16; 2], seconds: u8 },
}

/// One thing in an arena, in whole units. A field that its kind lacks is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// What it does.
    pub kind: PieceKind,
    /// Its centre as a round starts, from the arena's top left.
    pub at: [i16; 2],
    /// Of a round kind.
    pub radius: i16,
    /// The width and height of a wall or a crate.
    pub size: [i16; 2],
    /// How many hits break a crate.
    pub hits: u8,
    /// Which way a current bends a ball.
    pub clockwise: bool,
    /// How it moves.
    pub motion: Motion,
}

/// A shape in the arena's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Obstacle {
    /// A disc.
    Stone { centre: Vector, radius: i32 },
    /// An upright or level box that reaches `half` either way from its centre.
    Wall { centre: Vector, half: Vector },
}

impl Obstacle {
    /// Its middle.
    pub fn centre(self) -> Vector {
        let (Self::Stone { centre, .. } | Self::Wall { centre, .. }) = self;
        centre
    }

    /// How far a point of the arena is outside it.
    pub(crate) fn gap(self, point: Vector) -> i32 {
        let offset = point - self.centre();
        match self {
            Self::Stone { radius, .. } => (offset.length() - radius).max(0),
            Self::Wall { half, .. } => {
                let outside = offset.abs() - half;
                Vector::new(outside.x.max(0), outside.y.max(0)).length()
            }
        }
    }
}

/// One copy of a piece, where it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Its index among the arena's pieces.
    pub piece: usize,
    /// By how many quarter turns clockwise this copy is turned.
    pub turn: usize,
    /// What it does.
    pub kind: PieceKind,
    /// Where it is.
    pub shape: Obstacle,
    /// Until a crate breaks.
    pub hits_left: u8,
    /// Which way a current bends a ball.
    pub clockwise: bool,
    /// Whether it has a [`Motion`].
    pub moves: bool,
}

impl Placed {
    pub(crate) fn obstacle(self) -> Option<Obstacle> {
        self.kind.is_solid().then_some(self.shape)
    }
}

impl Piece {
    pub(super) const BLANK: Self = Self {
        kind: PieceKind::Stone,
        at: [0; 2],
        radius: 0,
        size: [0; 2],
        hits: 0,
        clockwise: false,
        motion: Motion::Still,
    };

    /// A still piece of the usual size.
    pub fn new(kind: PieceKind, at: [i16; 2]) -> Self {
        let (radius, size) = match kind {
            PieceKind::Stone | PieceKind::Bumper => (30, [0; 2]),
            PieceKind::Wall => (0, [100, 20]),
            PieceKind::Crate => (0, [50, 50]),
            PieceKind::Portal => (40, [0; 2]),
            PieceKind::Fire => (70, [0; 2]),
            PieceKind::Current => (120, [0; 2]),
        };
        Self {
            kind,
            at,
            radius,
            size,
            hits: if kind == PieceKind::Crate { 2 } else { 0 },
            clockwise: kind == PieceKind::Current,
            motion: Motion::Still,
        }
    }

    /// With zeros in the fields that its kind lacks, so that like pieces are equal.
    pub(super) fn tidied(self) -> Self {
        let is_round = self.kind.is_round();
        Self {
            radius: if is_round { self.radius } else { 0 },
            size: if is_round { [0; 2] } else { self.size },
            hits: self.hits * u8::from(self.kind == PieceKind::Crate),
            clockwise: self.clockwise && self.kind == PieceKind::Current,
            ..self
        }
    }

    /// Its copies, `round_ticks` into a round: four, or one of a round piece in the very middle.
    /// `index` is its place among its arena's pieces.
    pub fn placed(self, index: usize, round_ticks: u32) -> impl Iterator<Item = Placed> + Clone {
        let offset = self.offset(round_ticks);
        (0..self.copies()).map(move |turn| Placed {
            piece: index,
            turn,
            kind: self.kind,
            shape: self.shape(offset, turn),
            hits_left: self.hits,
            clockwise: self.clockwise,
            moves: self.motion != Motion::Still,
        })
    }

    #[inline]
    pub(crate) fn is_central(&self) -> bool {
        self.at == [(CENTRE.x / UNIT) as i16; 2]
    }

    #[inline]
    pub(crate) fn copies(&self) -> usize {
        let is_single = self.is_central() && self.kind.is_round() && self.motion == Motion::Still;
        if is_single { 1 } else { SEATS }
    }

    /// How far its unturned copy reaches either way from its centre.
    #[inline]
    pub(crate) fn half(&self) -> Vector {
        if self.kind.is_round() {
            in_thousandths([self.radius; 2])
        } else {
            in_thousandths(self.size).scaled(1, 2)
        }
    }

    /// The copy of `turn`, if the unturned one is at `offset` from the middle.
    #[inline]
    pub(crate) fn shape(&self, offset: Vector, turn: usize) -> Obstacle {
        let centre = CENTRE + offset.direction_from_own(turn);
        if self.kind.is_round() {
            let radius = i32::from(self.radius) * UNIT;
            Obstacle::Stone { centre, radius }
        } else {
            let half = self.half().direction_from_own(turn).abs();
            Obstacle::Wall { centre, half }
        }
    }

    /// Its [`Piece::offset`] as a round starts.
    #[inline]
    pub(crate) fn start(&self) -> Vector {
        in_thousandths(self.at) - CENTRE
    }

    /// From the arena's middle to its unturned copy.
    #[inline]
    pub(crate) fn offset(&self, round_ticks: u32) -> Vector {
        let (start, leg) = (self.start(), self.leg_ticks());
        match self.motion {
            _ if leg == 0 => start,
            Motion::Still => start,
            Motion::Orbit { seconds } if seconds > 0 => orbit(start, round_ticks, leg),
            Motion::Orbit { .. } => mirrored(orbit(mirrored(start), round_ticks, leg)),
            Motion::Slide { to, .. } => {
                let out = leg - (round_ticks % (2 * leg)).abs_diff(leg);
                start + (in_thousandths(to) - CENTRE - start).scaled(out.into(), leg.into())
            }
        }
    }

    /// The time after which its copies have been everywhere that they go.
    #[inline]
    fn leg_ticks(&self) -> u32 {
        match self.motion {
            Motion::Still => 0,
            Motion::Orbit { seconds } => u32::from(seconds.unsigned_abs()) * TICKS_PER_SECOND / 4,
            Motion::Slide { seconds, .. } => u32::from(seconds) * TICKS_PER_SECOND / 2,
        }
    }

    /// Its copies in every place that they pass, to within [`PATH_SLACK`].
    pub(super) fn everywhere(self) -> impl Iterator<Item = Obstacle> {
        let leg = self.leg_ticks();
        let steps = if leg == 0 { 0 } else { PATH_STEPS };
        (0..=steps)
            .flat_map(move |step| self.placed(0, leg * step / PATH_STEPS))
            .map(|placed| placed.shape)
    }
}

#[inline]
pub(super) fn in_thousandths(units: [i16; 2]) -> Vector {
    Vector::new(i32::from(units[0]) * UNIT, i32::from(units[1]) * UNIT)
}

fn mirrored(offset: Vector) -> Vector {
    Vector::new(-offset.x, offset.y)
}

/// `start`, turned clockwise for `round_ticks`.
#[inline]
fn orbit(start: Vector, round_ticks: u32, quarter_ticks: u32) -> Vector {
    // Bhaskara's sine, which is within 0.2% and needs integers alone.
    let times_sine = |length: i32, ticks: u32| {
        if length == 0 {
            return 0;
        }
        let half_turn = 2 * i64::from(quarter_ticks);
        let product = i64::from(ticks) * (half_turn - i64::from(ticks));
        (i64::from(length) * 16 * product / (5 * half_turn.pow(2) - 4 * product)) as i32
    };
    let ticks = round_ticks % quarter_ticks;
    let rest = quarter_ticks - ticks;
    Vector::new(
        times_sine(start.x, rest) - times_sine(start.y, ticks),
        times_sine(start.x, ticks) + times_sine(start.y, rest),
    )
    .direction_from_own((round_ticks / quarter_ticks) as usize)
}
