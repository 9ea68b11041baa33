//! The grounds that siege is played on. Each is the same after a quarter turn, and so is fair.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::geometry::{BALL_RADIUS, CENTRE, UNIT};
use crate::mode::find_named;
use crate::tuning::TOP_STEP;
use crate::{Error, SEATS, TICKS_PER_SECOND, Vector};

/// What stands between the castles. Classic is always played in the courtyard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Arena {
    /// The open square.
    #[default]
    Courtyard,
    /// A round pillar between each two neighbours.
    Pillars,
    /// A fire in the middle, which heats a ball that crosses it.
    Forge,
    /// Four stones that circle the middle.
    Mill,
    /// A current in the middle, which bends a ball clockwise.
    Whirlpool,
    /// A short wall between each two neighbours.
    Cloister,
}

/// Something solid that balls bounce off, in the arena's frame.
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
}

/// A disc about the arena's centre that acts on a ball whose own centre is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Zone {
    /// Heats a ball as it enters.
    Fire { radius: i32 },
    /// Bends a ball clockwise.
    Current { radius: i32 },
}

impl Zone {
    pub(crate) fn contains(self, point: Vector) -> bool {
        let (Self::Fire { radius } | Self::Current { radius }) = self;
        (point - CENTRE).length_squared() <= i64::from(radius).pow(2)
    }
}

impl Arena {
    /// Every arena.
    pub const ALL: &[Self] = &[
        Self::Courtyard,
        Self::Pillars,
        Self::Forge,
        Self::Mill,
        Self::Whirlpool,
        Self::Cloister,
    ];

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Courtyard => "courtyard",
            Self::Pillars => "pillars",
            Self::Forge => "forge",
            Self::Mill => "mill",
            Self::Whirlpool => "whirlpool",
            Self::Cloister => "cloister",
        }
    }

    /// One line for a menu.
    pub fn description(self) -> &'static str {
        match self {
            Self::Courtyard => "Open ground, with nowhere to hide.",
            Self::Pillars => "Pillars scatter the shots between neighbours.",
            Self::Forge => "A ball that crosses the fire comes out hotter.",
            Self::Mill => "Circling stones open and close the long shot.",
            Self::Whirlpool => "The current bends every shot through the middle.",
            Self::Cloister => "Walls send a close shot back: rally with yourself.",
        }
    }

    /// Its obstacles, `round_ticks` into a round. Only the mill's move.
    pub fn obstacles(self, round_ticks: u32) -> impl Iterator<Item = Obstacle> + Clone {
        let first = self.first_obstacle(round_ticks);
        (0..SEATS).map_while(move |turns| {
            Some(match first? {
                Obstacle::Stone { centre, radius } => Obstacle::Stone {
                    centre: centre.point_from_own(turns),
                    radius,
                },
                Obstacle::Wall { centre, half } => {
                    let half = half.direction_from_own(turns);
                    Obstacle::Wall {
                        centre: centre.point_from_own(turns),
                        half: Vector::new(half.x.abs(), half.y.abs()),
                    }
                }
            })
        })
    }

    /// Its zone, if it has one.
    pub fn zone(self) -> Option<Zone> {
        match self {
            Self::Forge => Some(Zone::Fire { radius: 130 * UNIT }),
            Self::Whirlpool => Some(Zone::Current { radius: 230 * UNIT }),
            _ => None,
        }
    }

    /// False if no move from `point` can reach an obstacle. This is much quicker than a sweep.
    #[inline]
    pub(crate) fn is_near_obstacle(self, point: Vector) -> bool {
        const REACH: i32 = BALL_RADIUS + TOP_STEP;
        let offset = point - CENTRE;
        let (centre, half) = match self.first_obstacle(0) {
            None => return false,
            Some(Obstacle::Stone { centre, radius }) if self == Self::Mill => {
                let ring = [-1, 1].map(|side| CENTRE.y - centre.y + side * (radius + REACH + UNIT));
                let [inner, outer] = ring.map(|length| i64::from(length).pow(2));
                return (inner..outer).contains(&offset.length_squared());
            }
            Some(Obstacle::Stone { centre, radius }) => (centre, Vector::new(radius, radius)),
            Some(Obstacle::Wall { centre, half }) => (centre, half),
        };
        // The others stand on the arena's midlines, so fold the point onto the upper one.
        let (x, y) = (offset.x.abs(), offset.y.abs());
        x.min(y) <= half.x + REACH && (CENTRE.y - x.max(y) - centre.y).abs() <= half.y + REACH
    }

    /// The other three are this one, turned.
    #[inline]
    fn first_obstacle(self, round_ticks: u32) -> Option<Obstacle> {
        match self {
            Self::Courtyard | Self::Forge | Self::Whirlpool => None,
            Self::Pillars => Some(Obstacle::Stone {
                centre: Vector::new(CENTRE.x, 210 * UNIT),
                radius: 30 * UNIT,
            }),
            Self::Mill => Some(Obstacle::Stone {
                centre: CENTRE + mill_arm(round_ticks),
                radius: 30 * UNIT,
            }),
            Self::Cloister => Some(Obstacle::Wall {
                centre: Vector::new(CENTRE.x, 75 * UNIT),
                half: Vector::new(10 * UNIT, 75 * UNIT),
            }),
        }
    }
}

/// From the centre to a millstone, which goes clockwise from straight up.
#[inline]
fn mill_arm(round_ticks: u32) -> Vector {
    const LENGTH: i64 = 150 * UNIT as i64;
    const QUARTER_TURN_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
    // Bhaskara's sine, which is within 0.2% and needs integers alone.
    let sine = |ticks: u32| {
        let half_turn = 2 * i64::from(QUARTER_TURN_TICKS);
        let product = i64::from(ticks) * (half_turn - i64::from(ticks));
        (LENGTH * 16 * product / (5 * half_turn.pow(2) - 4 * product)) as i32
    };
    let ticks = round_ticks % QUARTER_TURN_TICKS;
    Vector::new(sine(ticks), -sine(QUARTER_TURN_TICKS - ticks))
        .direction_from_own((round_ticks / QUARTER_TURN_TICKS) as usize)
}

impl fmt::Display for Arena {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Arena {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        find_named("arena", Self::ALL, Self::name, text)
    }
}
