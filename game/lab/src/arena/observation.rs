//! The arena as one seat sees it: turned so that its corner is the top left, and counted from itself.

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{BALLS, BallStatus, Phase, RAIL_END, SEATS, State, TICKS_PER_SECOND, Vector};
use serde::Serialize;

use super::siege::SeenSiege;
use super::{extra_features, features};
use crate::bot::Features;

#[derive(Serialize)]
pub(super) struct Observation {
    tick: u32,
    round: u16,
    round_ticks: u32,
    phase: &'static str,
    holding: bool,
    balls: [SeenBall; BALLS],
    corners: [SeenCorner; SEATS],
    #[serde(skip_serializing_if = "Option::is_none")]
    features: Option<Vec<f32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    siege: Option<SeenSiege>,
}

#[derive(Serialize)]
struct SeenBall {
    status: &'static str,
    position: [f64; 2],
    velocity: [f64; 2],
    held_by: Option<usize>,
    held_ticks: u32,
    sent_by: Option<usize>,
}

#[derive(Serialize)]
struct SeenCorner {
    alive: bool,
    ally: bool,
    shield: f64,
    shield_half_length: f64,
    bricks: u32,
    wall: u32,
    wins: u8,
}

impl Observation {
    pub fn new(state: &State, seat: usize, wanted: Features) -> Self {
        let balls = state.balls().map(|ball| {
            let (status, holder, held_ticks) = match ball.status {
                BallStatus::Absent => ("absent", None, 0),
                BallStatus::Waiting => ("waiting", None, 0),
                BallStatus::Flying => ("flying", None, 0),
                BallStatus::Held { seat, ticks } => ("held", Some(seat), ticks),
            };
            let step = ball.velocity.direction_to_own(seat);
            SeenBall {
                status,
                position: point(ball.position, seat),
                velocity: [step.x, step.y].map(|part| units(part * TICKS_PER_SECOND as i32)),
                held_by: holder.map(|holder| relative(holder.into(), seat)),
                held_ticks,
                sent_by: ball.sent_by.map(|sender| relative(sender.into(), seat)),
            }
        });
        let corners = clockwise_from(seat).map(|other| {
            let corner = &state.corners()[other];
            SeenCorner {
                alive: corner.alive,
                ally: state.setup().allied(seat, other),
                shield: fraction(corner.shield),
                shield_half_length: units(state.shield_half_length(other)),
                bricks: corner.bricks.count_ones(),
                wall: corner.bricks,
                wins: corner.wins,
            }
        });
        let siege = SeenSiege::new(state, seat);
        Self {
            tick: state.tick(),
            round: state.round(),
            round_ticks: state.round_ticks(),
            phase: match state.phase() {
                Phase::Countdown { .. } => "countdown",
                Phase::Playing => "playing",
                Phase::RoundOver { .. } => "round_over",
                Phase::MatchOver { .. } => "match_over",
            },
            holding: state.held_ball(seat).is_some(),
            balls,
            corners,
            features: match wanted {
                Features::None => None,
                Features::Extra if siege.is_some() => {
                    Some([features(state, seat), extra_features(state, seat)].concat())
                }
                _ => Some(features(state, seat)),
            },
            siege,
        }
    }
}

pub(super) fn clockwise_from(seat: usize) -> [usize; SEATS] {
    std::array::from_fn(|step| (seat + step) % SEATS)
}

/// How many corners clockwise `other` is from `seat`.
pub(super) fn relative(other: usize, seat: usize) -> usize {
    (other + SEATS - seat) % SEATS
}

pub(super) fn point(in_arena: Vector, seat: usize) -> [f64; 2] {
    let own = in_arena.point_to_own(seat);
    [units(own.x), units(own.y)]
}

pub(super) fn fraction(rail_position: u16) -> f64 {
    f64::from(rail_position) / f64::from(RAIL_END)
}

pub(super) fn units(length: i32) -> f64 {
    f64::from(length) / f64::from(UNIT)
}
