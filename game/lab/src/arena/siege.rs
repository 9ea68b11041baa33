//! What siege adds to a bot's observation.

use bulwark_sim::{BALLS, Mode, Obstacle, PieceKind, Placed, Rune, SEATS, State};
use serde::Serialize;

use super::observation::{clockwise_from, fraction, point, relative, units};

#[derive(Serialize)]
pub(super) struct SeenSiege {
    fury: u32,
    balls: [SeenBall; BALLS],
    corners: [SeenCorner; SEATS],
    ground: Vec<Ground>,
    runes: Vec<SeenRune>,
}

#[derive(Serialize)]
struct SeenBall {
    heat: u8,
    blazing: bool,
    arrival: Option<Arrival>,
    rune: Option<Rune>,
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
    strain: u8,
    chilled: bool,
    ward: bool,
}

#[derive(Serialize)]
struct SeenRune {
    kind: Rune,
    centre: [f64; 2],
}

#[derive(Serialize)]
struct Ground {
    kind: PieceKind,
    centre: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    half: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits_left: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clockwise: Option<bool>,
}

impl SeenSiege {
    pub fn new(state: &State, seat: usize) -> Option<Self> {
        let ball = |ball: usize| SeenBall {
            heat: state.balls()[ball].heat,
            blazing: state.is_blazing(ball),
            arrival: state.arrival(ball).map(|arrival| Arrival {
                corner: relative(arrival.seat, seat),
                position: fraction(arrival.position),
                ticks: arrival.ticks,
            }),
            rune: state.balls()[ball].rune,
        };
        let corner = |other: usize| SeenCorner {
            stunned_ticks: state.corners()[other].siege.stunned_ticks,
            parry_rest_ticks: state.corners()[other].siege.parry_rest_ticks,
            can_return: state.can_return(other),
            strain: state.strain(other),
            chilled: state.is_chilled(other),
            ward: state.corners()[other].siege.ward,
        };
        (state.setup().options.mode == Mode::Siege).then(|| Self {
            fury: state.fury(),
            balls: std::array::from_fn(ball),
            corners: clockwise_from(seat).map(corner),
            ground: ground(state, seat),
            runes: (state.runes())
                .map(|spot| SeenRune {
                    kind: spot.rune,
                    centre: point(spot.at, seat),
                })
                .collect(),
        })
    }
}

/// Copies are counted from the seat's own turn, so that every corner sees an arena alike.
fn ground(state: &State, seat: usize) -> Vec<Ground> {
    let mut placed: Vec<Placed> = state.placed().collect();
    placed.sort_by_key(|placed| (placed.piece, relative(placed.turn, seat)));
    let seen = |placed: Placed| {
        let (radius, half) = match placed.shape {
            Obstacle::Stone { radius, .. } => (Some(units(radius)), None),
            Obstacle::Wall { half, .. } => {
                let own = half.direction_to_own(seat);
                (None, Some([own.x.abs(), own.y.abs()].map(units)))
            }
        };
        Ground {
            kind: placed.kind,
            centre: point(placed.shape.centre(), seat),
            radius,
            half,
            hits_left: (placed.kind == PieceKind::Crate).then_some(placed.hits_left),
            clockwise: (placed.kind == PieceKind::Current).then_some(placed.clockwise),
        }
    };
    placed.into_iter().map(seen).collect()
}
