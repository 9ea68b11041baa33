//! The observation as a flat row of numbers, the same in data sets, in Python and for bots.

use bulwark_sim::geometry::{ARENA_SIZE, BRICKS, KING};
use bulwark_sim::{Arena, BALLS, BallStatus, Mode, Obstacle, SEATS, State, TICKS_PER_SECOND};

use super::observation::{clockwise_from, fraction};

const GENERAL: [&str; 2] = ["clock", "holding"];
const OF_A_BALL: [&str; 6] = ["flying", "held", "x", "y", "vx", "vy"];
const OF_A_CORNER: [&str; 4] = ["alive", "shield", "reach", "bricks"];
/// The `clock` feature reaches 1 after this long.
const LONGEST_ROUND_TICKS: f32 = 360.0 * TICKS_PER_SECOND as f32;
/// The `reach` feature is a shield's half length over this share of the arena's width.
const REACH_SCALE: f32 = 0.1;

const OF_A_SIEGE_BALL: [&str; 3] = ["danger", "blazing", "hostile"];
const OF_A_SIEGE_CORNER: [&str; 3] = ["stunned", "parry_ready", "can_return"];
/// The `fury` feature counts in these.
const FURY_SCALE: f32 = 10.0;

/// The length of a row of [`features`].
pub const FEATURES: usize =
    GENERAL.len() + BALLS * OF_A_BALL.len() + SEATS * OF_A_CORNER.len() + BRICKS;

/// The name of each of the [`features`].
pub fn feature_names() -> Vec<String> {
    (GENERAL.map(String::from).into_iter())
        .chain(numbered("ball", BALLS, &OF_A_BALL))
        .chain(numbered("corner", SEATS, &OF_A_CORNER))
        .chain((0..BRICKS).map(|brick| format!("brick{brick}")))
        .collect()
}

/// What `seat` sees from its own corner, as numbers from -3 to 3. Lengths are in arena widths and
/// times in seconds. Flying balls come first, the nearest to the seat's king ahead.
pub fn features(state: &State, seat: usize) -> [f32; FEATURES] {
    let widths = |length: i32| length as f32 / ARENA_SIZE as f32;
    let balls = ball_order(state, seat).map(|ball| state.balls()[ball]);
    let general = [
        (state.round_ticks() as f32 / LONGEST_ROUND_TICKS).min(1.0),
        flag(state.held_ball(seat).is_some()),
    ];
    let balls = balls.map(|ball| {
        let at = ball.position.point_to_own(seat);
        let step = ball.velocity.direction_to_own(seat);
        [
            flag(ball.status == BallStatus::Flying),
            flag(matches!(ball.status, BallStatus::Held { .. })),
            widths(at.x),
            widths(at.y),
            widths(step.x * TICKS_PER_SECOND as i32),
            widths(step.y * TICKS_PER_SECOND as i32),
        ]
    });
    let corners = clockwise_from(seat).map(|other| {
        let corner = &state.corners()[other];
        [
            flag(corner.alive),
            fraction(corner.shield) as f32,
            widths(state.shield_half_length(other)) / REACH_SCALE,
            corner.bricks.count_ones() as f32 / BRICKS as f32,
        ]
    });
    let wall = (0..BRICKS).map(|brick| flag(state.corners()[seat].bricks >> brick & 1 == 1));
    let mut values = (general.into_iter())
        .chain(balls.into_iter().flatten())
        .chain(corners.into_iter().flatten())
        .chain(wall);
    std::array::from_fn(|_| values.next().expect("there is a value for each name"))
}

/// The name of each of [`all_features`] in `mode`.
pub fn all_feature_names(mode: Mode) -> Vec<String> {
    let mut names = feature_names();
    if mode == Mode::Siege {
        names.extend(numbered("ball", BALLS, &OF_A_SIEGE_BALL));
        names.extend(numbered("corner", SEATS, &OF_A_SIEGE_CORNER));
        names.extend(["fury", "obstacle_x", "obstacle_y"].map(String::from));
        names.extend(Arena::ALL.iter().map(|arena| format!("arena_{arena}")));
    }
    names
}

/// The [`features`], and after them in siege what only siege has.
pub fn all_features(state: &State, seat: usize) -> Vec<f32> {
    let (mut row, setup) = (features(state, seat).to_vec(), state.setup());
    if setup.options.mode != Mode::Siege {
        return row;
    }
    for ball in ball_order(state, seat) {
        let owner = state.balls()[ball].sent_by;
        row.extend([
            f32::from(state.danger(ball)) / 100.0,
            flag(state.is_blazing(ball)),
            flag(owner.is_none_or(|owner| !setup.allied(owner.into(), seat))),
        ]);
    }
    for other in clockwise_from(seat) {
        let corner = &state.corners()[other].siege;
        let (is_stunned, is_ready) = (corner.stunned_ticks > 0, corner.parry_rest_ticks == 0);
        row.extend([is_stunned, is_ready, state.can_return(other)].map(flag));
    }
    row.push(state.fury() as f32 / FURY_SCALE);
    // Every seat sees the same obstacles, so the first tells where all four are.
    let first = setup.options.arena.obstacles(state.round_ticks()).next();
    let at = first.map(Obstacle::centre).unwrap_or_default();
    row.extend([at.x, at.y].map(|length| length as f32 / ARENA_SIZE as f32));
    row.extend(
        Arena::ALL
            .iter()
            .map(|&arena| flag(arena == setup.options.arena)),
    );
    row
}

fn numbered(
    noun: &'static str,
    count: usize,
    parts: &'static [&str],
) -> impl Iterator<Item = String> {
    (0..count).flat_map(move |n| parts.iter().map(move |part| format!("{noun}{n}_{part}")))
}

fn ball_order(state: &State, seat: usize) -> [usize; BALLS] {
    let mut order = std::array::from_fn(|ball| ball);
    order.sort_by_key(|&ball| {
        let ball = &state.balls()[ball];
        let from_king = ball.position.point_to_own(seat) - KING;
        let distance_squared = i64::from(from_king.x).pow(2) + i64::from(from_king.y).pow(2);
        (
            ball.status != BallStatus::Flying,
            ball.status == BallStatus::Absent,
            distance_squared,
        )
    });
    order
}

fn flag(is_set: bool) -> f32 {
    f32::from(u8::from(is_set))
}
