//! What each look's floor is made of. Any look may lie under any pieces.

use bulwark_sim::Look;
use macroquad::color::Color;

/// A paving's shader, and the values that it is given.
#[derive(Clone, Copy, PartialEq)]
pub struct Surface {
    pub paving: &'static str,
    /// Of one stone or board, in units.
    pub size: f32,
    /// The colour of the night.
    pub moon: [f32; 3],
    pub tint: [f32; 3],
    /// The light in its joints.
    pub seams: [f32; 3],
}

/// The radius to which coals and water are painted.
pub const POOL_RADIUS: f32 = 230.0;
pub const COALS: Surface = Surface::new(include_str!("coals.glsl"), 21.0, [0.3, 0.22, 0.22])
    .tinted([0.3; 3])
    .glowing([0.4, 0.075, 0.015]);
pub const WATER: Surface =
    Surface::new(include_str!("water.glsl"), POOL_RADIUS, [0.19, 0.32, 0.39])
        .glowing([0.015, 0.17, 0.24]);

const BOARDS: &str = include_str!("boards.glsl");
const BRICKS: &str = include_str!("bricks.glsl");
const COBBLES: &str = include_str!("cobbles.glsl");
const FLAGS: &str = include_str!("flags.glsl");
const GARDEN: &str = include_str!("garden.glsl");
const MEADOW: &str = include_str!("meadow.glsl");
const RAYS: &str = include_str!("rays.glsl");
const TILES: &str = include_str!("tiles.glsl");

impl Surface {
    const fn new(paving: &'static str, size: f32, moon: [f32; 3]) -> Self {
        Self {
            paving,
            size,
            moon,
            tint: [1.0; 3],
            seams: [0.0; 3],
        }
    }

    const fn tinted(self, tint: [f32; 3]) -> Self {
        Self { tint, ..self }
    }

    const fn glowing(self, seams: [f32; 3]) -> Self {
        Self { seams, ..self }
    }
}

/// A look's floor, and its colour from afar.
pub fn floor(look: Look) -> (Surface, Color) {
    let (surface, colour) = match look {
        Look::Pillars => (Surface::new(TILES, 88.39, [0.31, 0.29, 0.38]), 0x352e3e),
        Look::Forge => (
            Surface::new(COBBLES, 78.0, [0.3, 0.22, 0.22])
                .tinted([0.72; 3])
                .glowing([0.7, 0.19, 0.03]),
            0x38201c,
        ),
        Look::Mill => (Surface::new(BOARDS, 35.7, [0.31, 0.29, 0.32]), 0x402614),
        Look::Whirlpool => (
            Surface::new(COBBLES, 44.0, [0.19, 0.32, 0.39]).tinted([0.88; 3]),
            0x1a303a,
        ),
        Look::Cloister => (Surface::new(GARDEN, 50.0, [0.25, 0.32, 0.37]), 0x1a341c),
        Look::Crypt => (
            Surface::new(FLAGS, 100.0, [0.3, 0.33, 0.38])
                .tinted([0.75; 3])
                .glowing([0.1, 0.36, 0.3]),
            0x1c2628,
        ),
        Look::Fair => (Surface::new(RAYS, 55.0, [0.36, 0.34, 0.39]), 0x422630),
        Look::Granary => (Surface::new(BRICKS, 62.5, [0.37, 0.36, 0.37]), 0x3c2e1e),
        Look::Meadow => (Surface::new(MEADOW, 60.0, [0.34, 0.41, 0.46]), 0x22401e),
        _ => (Surface::new(FLAGS, 62.5, [0.25, 0.3, 0.44]), 0x242c4a),
    };
    (surface, Color::from_hex(colour))
}
