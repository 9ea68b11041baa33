//! The arena in flat colours, drawn without a window.

use bulwark_sim::geometry::{
    ARENA_SIZE, BALL_RADIUS, BRICK_SIZE, KING, KING_RADIUS, SHIELD_HALF_THICKNESS, UNIT,
    brick_centre, rail_point,
};
use bulwark_sim::{BallStatus, Obstacle, PieceKind, RUNE_RADIUS, SEATS, State, Vector};

type Colour = [u8; 3];

const GROUND: Colour = [0x0b, 0x0d, 0x16];
const FIRE: Colour = [0xff, 0x7a, 0x24];
const BLAZE: Colour = [0xff, 0xf3, 0xc4];
const STONE: Colour = [0x6b, 0x70, 0x80];
const EMBERS: Colour = [0x3a, 0x1a, 0x10];
const WATER: Colour = [0x10, 0x24, 0x3a];
const BRASS: Colour = [0xc9, 0xa2, 0x3c];
const WOOD: Colour = [0x7a, 0x55, 0x30];
const PORTAL: Colour = [0x3c, 0x1e, 0x5e];
const RUNE: Colour = [0x3c, 0xc8, 0xc0];
const HOUSES: [Colour; SEATS] = [
    [0xe5, 0x48, 0x4d],
    [0x45, 0x9d, 0xf5],
    [0xb5, 0x7c, 0xf2],
    [0x4c, 0xc4, 0x70],
];

/// `size` rows of `size` pixels.
pub fn draw(state: &State, size: usize) -> Vec<Colour> {
    let mut canvas = Canvas {
        size,
        pixels: vec![GROUND; size * size],
    };
    let (solids, zones): (Vec<_>, Vec<_>) =
        state.placed().partition(|placed| placed.kind.is_solid());
    for placed in zones.into_iter().chain(solids) {
        let colour = match placed.kind {
            PieceKind::Stone | PieceKind::Wall => STONE,
            PieceKind::Bumper => BRASS,
            PieceKind::Crate => WOOD,
            PieceKind::Portal => PORTAL,
            PieceKind::Fire => EMBERS,
            PieceKind::Current => WATER,
        };
        match placed.shape {
            Obstacle::Stone { centre, radius } => canvas.disc(centre, radius, colour),
            Obstacle::Wall { centre, half } => {
                canvas.fill(centre, half.x.max(half.y), colour, |offset| {
                    offset.x.abs() <= half.x && offset.y.abs() <= half.y
                });
            }
        }
    }
    for spot in state.runes() {
        canvas.fill(spot.at, RUNE_RADIUS, RUNE, |offset| {
            offset.x.abs() + offset.y.abs() <= RUNE_RADIUS
        });
    }
    for (seat, corner) in state.corners().iter().enumerate() {
        let house = HOUSES[seat];
        for brick in corner.standing_bricks() {
            let masonry = house.map(|part| part / 3 * 2);
            canvas.fill(
                brick_centre(brick).point_from_own(seat),
                BRICK_SIZE / 2 - 2 * UNIT,
                masonry,
                |_| true,
            );
        }
        if corner.alive {
            canvas.disc(KING.point_from_own(seat), KING_RADIUS, house);
        }
        let half_length = state.shield_half_length(seat);
        if half_length > 0 {
            let centre = rail_point(corner.shield).point_from_own(seat);
            let is_within = |diagonal: i32, half: i32| {
                f64::from(diagonal.abs()) <= f64::from(half) * std::f64::consts::SQRT_2
            };
            canvas.fill(
                centre,
                half_length + SHIELD_HALF_THICKNESS,
                house.map(|part| part / 2 + 128),
                |offset| {
                    let own = offset.direction_to_own(seat);
                    is_within(own.x - own.y, half_length)
                        && is_within(own.x + own.y, SHIELD_HALF_THICKNESS)
                },
            );
        }
    }
    for (index, ball) in state.balls().iter().enumerate() {
        if ball.status != BallStatus::Absent {
            let colour = if state.is_blazing(index) { BLAZE } else { FIRE };
            canvas.disc(ball.position, BALL_RADIUS, colour);
        }
    }
    canvas.pixels
}

struct Canvas {
    size: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    fn disc(&mut self, centre: Vector, radius: i32, colour: Colour) {
        self.fill(centre, radius, colour, |offset| {
            f64::from(offset.x).hypot(offset.y.into()) <= radius.into()
        });
    }

    /// Paints each pixel within `reach` of `centre`, on both axes, whose offset the shape `covers`.
    fn fill(
        &mut self,
        centre: Vector,
        reach: i32,
        colour: Colour,
        covers: impl Fn(Vector) -> bool,
    ) {
        let pixel = f64::from(ARENA_SIZE) / self.size as f64;
        let edge = |length: i32| ((f64::from(length) / pixel).round() as usize).min(self.size);
        let middle = |index: usize| ((index as f64 + 0.5) * pixel) as i32;
        for row in edge(centre.y - reach)..edge(centre.y + reach) {
            for column in edge(centre.x - reach)..edge(centre.x + reach) {
                if covers(Vector::new(middle(column), middle(row)) - centre) {
                    self.pixels[row * self.size + column] = colour;
                }
            }
        }
    }
}
