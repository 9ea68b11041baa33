//! Other players' shields and the moving obstacles, each in time with the ball that is about to meet it.

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{BALLS, BallStatus, Corner, Obstacle, Placed, State, Vector};

use super::arrival::{TOUCH, height};
use super::ball::DrawnBall;
use super::timeline::{Timeline, length, scaled};

/// A ball this far from a rail has as much say in its shield's time as the player's lateness has.
const REACH: f64 = 120.0 * UNIT as f64;
/// A held ball has the say of one this far off, so that it yields to one that strikes.
const HELD_GAP: f64 = 40.0 * UNIT as f64;
/// After a wrong guess, a shield slides to its place at this many times its top speed.
const CATCH_UP: u16 = 2;

/// The mean of lags that are each given with a distance. The nearest all but decides.
fn nearest_lag(lags: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (sum, weights) = lags.fold((0.0, 0.0), |(sum, weights), (lag, distance)| {
        let weight = (1.0 + distance.max(0.0) / f64::from(UNIT)).powi(-4);
        (sum + lag * weight, weights + weight)
    });
    if weights > 0.0 { sum / weights } else { 0.0 }
}

/// How far in the past `seat`'s shield is drawn. With no ball near, that is `usual`.
pub fn lag_of_shield(seat: usize, usual: f64, balls: &[DrawnBall; BALLS]) -> f64 {
    let balls = balls.iter().filter_map(|ball| {
        let (status, position) = ball.in_play?;
        let gap = height(position, seat).abs() - TOUCH;
        let is_held = matches!(status, BallStatus::Held { .. });
        Some((ball.lag(), if is_held { gap + HELD_GAP } else { gap }))
    });
    nearest_lag(balls.chain([(usual, REACH)]))
}

/// `seat`'s corner at `time`, with its shield within reach of where it was `drawn` a tick ago.
pub fn slide(timeline: &Timeline, drawn: &State, seat: usize, time: f64) -> Corner {
    let (before, after, fraction) = timeline.around(time);
    let [from, to] = [before, after].map(|state| f64::from(state.corners()[seat].shield));
    let (last, reach) = (
        drawn.corners()[seat].shield,
        CATCH_UP * drawn.setup().tuning.shield_speed,
    );
    let mut corner = after.corners()[seat];
    corner.shield = ((from + (to - from) * fraction).round() as u16)
        .clamp(last.saturating_sub(reach), last + reach);
    corner
}

/// How far in the past a stone is drawn.
pub fn lag_of_stone(centre: Vector, radius: i32, balls: &[DrawnBall; BALLS]) -> f64 {
    nearest_lag(balls.iter().filter_map(|ball| {
        let gap = length(ball.in_play?.1 - centre) - f64::from(radius);
        Some((ball.lag(), gap))
    }))
}

/// The arena's pieces, with each moving one as many ticks before `state` as `lag` says of its
/// centre and radius.
pub fn placed_at(state: &State, lag: impl Fn(Vector, i32) -> f64) -> Vec<Placed> {
    let in_time = |mut placed: Placed| {
        if let (true, Obstacle::Stone { centre, radius }) = (placed.moves, &mut placed.shape) {
            let time = (f64::from(state.round_ticks()) - lag(*centre, *radius)).max(0.0);
            let piece = state.setup().options.arena.pieces()[placed.piece];
            // Orbiting copies change places at each quarter turn.
            let [from, to] = [0, 1].map(|step| {
                let copies = piece.placed(placed.piece, time as u32 + step);
                let centres = copies.map(|copy| copy.shape.centre());
                let nearest = centres.min_by_key(|other| length(*other - *centre) as u32);
                nearest.unwrap_or(*centre)
            });
            *centre = from + scaled(to - from, time.fract());
        }
        placed
    };
    state.placed().map(in_time).collect()
}
