//! What siege adds to a bot's observation.

use bulwark_sim::{BALLS, Mode, Obstacle, SEATS, State, Zone};
use serde::Serialize;

use super::observation::{clockwise_from, fraction, point, relative, units};

#[derive(Serialize)]
pub(super) struct SeenSiege {
    fury: u32,
    balls: [SeenBall; BALLS],
    corners: [SeenCorner; SEATS],
    ground: Vec<Ground>,
}

#[derive(Serialize)]
struct SeenBall {
    heat: u8,
    blazing: bool,
    arrival: Option<Arrival>,
}

#[derive(Serialize)]
struct Arrival {
    corner: usize,
    position: f64,
    ticks: u32,
}

#[derive(Serialize)]
struct SeenCorner {
    stunned_ticks: u8,
    parry_rest_ticks: u8,
    can_return: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Ground {
    Stone { centre: [f64; 2], radius: f64 },
    Wall { centre: [f64; 2], half: [f64; 2] },
    Fire { radius: f64 },
    Current { radius: f64 },
}

impl SeenSiege {
    pub fn new(state: &State, seat: usize) -> Option<Self> {
        let ball = |ball: usize| SeenBall {
            heat: state.balls()[ball].heat,
            blazing: state.is_blazing(ball),
            arrival: state.warning(ball).map(|warning| Arrival {
                corner: relative(warning.seat, seat),
                position: fraction(warning.position),
                ticks: warning.ticks,
            }),
        };
        let corner = |other: usize| SeenCorner {
            stunned_ticks: state.corners()[other].siege.stunned_ticks,
            parry_rest_ticks: state.corners()[other].siege.parry_rest_ticks,
            can_return: state.can_return(other),
        };
        (state.setup().options.mode == Mode::Siege).then(|| Self {
            fury: state.fury(),
            balls: std::array::from_fn(ball),
            corners: clockwise_from(seat).map(corner),
            ground: ground(state),
        })
    }
}

/// An arena looks the same from every corner, so the first's view serves them all.
fn ground(state: &State) -> Vec<Ground> {
    let arena = state.setup().options.arena;
    let obstacles = arena
        .obstacles(state.round_ticks())
        .map(|obstacle| match obstacle {
            Obstacle::Stone { centre, radius } => Ground::Stone {
                centre: point(centre, 0),
                radius: units(radius),
            },
            Obstacle::Wall { centre, half } => Ground::Wall {
                centre: point(centre, 0),
                half: [half.x, half.y].map(units),
            },
        });
    let zone = arena.zone().map(|zone| match zone {
        Zone::Fire { radius } => Ground::Fire {
            radius: units(radius),
        },
        Zone::Current { radius } => Ground::Current {
            radius: units(radius),
        },
    });
    obstacles.chain(zone).collect()
}
