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
const OF_A_SIEGE: [&str; 3] = ["fury", "obstacle_x", "obstacle_y"];
/// The `fury` feature counts in these.
const FURY_SCALE: f32 = 10.0;

/// The length of a row of [`features`] in classic.
const FEATURES: usize =
    GENERAL.len() + BALLS * OF_A_BALL.len() + SEATS * OF_A_CORNER.len() + BRICKS;

const SIEGE_FEATURES: usize = BALLS * OF_A_SIEGE_BALL.len()
    + SEATS * OF_A_SIEGE_CORNER.len()
    + OF_A_SIEGE.len()
    + Arena::ALL.len();

/// The name of each of the [`features`] in `mode`.
pub fn feature_names(mode: Mode) -> Vec<String> {
    let mut names: Vec<_> = (GENERAL.map(String::from).into_iter())
        .chain(numbered("ball", BALLS, &OF_A_BALL))
        .chain(numbered("corner", SEATS, &OF_A_CORNER))
        .chain((0..BRICKS).map(|brick| format!("brick{brick}")))
        .collect();
    if mode == Mode::Siege {
        names.extend(numbered("ball", BALLS, &OF_A_SIEGE_BALL));
        names.extend(numbered("corner", SEATS, &OF_A_SIEGE_CORNER));
        names.extend(OF_A_SIEGE.map(String::from));
        names.extend(Arena::ALL.iter().map(|arena| format!("arena_{arena}")));
    }
    names
}

/// What `seat` sees from its own corner, as numbers from -3 to 3. Lengths are in arena widths and
/// times in seconds. Flying balls come first, the nearest to the seat's king ahead. What only siege
/// has comes last.
pub fn features(state: &State, seat: usize) -> Vec<f32> {
    let mut row = match state.setup().options.mode {
        Mode::Siege => vec![0.0; FEATURES + SIEGE_FEATURES],
        _ => vec![0.0; FEATURES],
    };
    write_features(state, seat, &mut row);
    row
}

/// Writes [`features`] to the start of `row`, and allocates nothing.
///
/// # Panics
/// If `row` is too short for them.
pub fn write_features(state: &State, seat: usize, row: &mut [f32]) {
    let mut row = Row(row);
    write_classic(state, seat, &mut row);
    if state.setup().options.mode == Mode::Siege {
        write_siege(state, seat, &mut row);
    }
}

/// The part of a row that is still to be written.
struct Row<'a>(&'a mut [f32]);

impl Row<'_> {
    #[inline(always)]
    fn push<const N: usize>(&mut self, values: [f32; N]) {
        let (start, rest) = std::mem::take(&mut self.0).split_at_mut(N);
        start.copy_from_slice(&values);
        self.0 = rest;
    }
}

fn write_classic(state: &State, seat: usize, row: &mut Row) {
    row.push([
        (state.round_ticks() as f32 / LONGEST_ROUND_TICKS).min(1.0),
        flag(state.held_ball(seat).is_some()),
    ]);
    for ball in ball_order(state, seat) {
        let ball = &state.balls()[ball];
        let at = ball.position.point_to_own(seat);
        let step = ball.velocity.direction_to_own(seat);
        row.push([
            flag(ball.status == BallStatus::Flying),
            flag(matches!(ball.status, BallStatus::Held { .. })),
            widths(at.x),
            widths(at.y),
            widths(step.x * TICKS_PER_SECOND as i32),
            widths(step.y * TICKS_PER_SECOND as i32),
        ]);
    }
    for other in clockwise_from(seat) {
        let corner = &state.corners()[other];
        row.push([
            flag(corner.alive),
            fraction(corner.shield) as f32,
            widths(state.shield_half_length(other)) / REACH_SCALE,
            corner.bricks.count_ones() as f32 / BRICKS as f32,
        ]);
    }
    let wall = state.corners()[seat].bricks;
    row.push::<BRICKS>(std::array::from_fn(|brick| flag(wall & 1 << brick != 0)));
}

fn write_siege(state: &State, seat: usize, row: &mut Row) {
    let setup = state.setup();
    for ball in ball_order(state, seat) {
        let owner = state.balls()[ball].sent_by;
        row.push([
            f32::from(state.danger(ball)) / 100.0,
            flag(state.is_blazing(ball)),
            flag(owner.is_none_or(|owner| !setup.allied(owner.into(), seat))),
        ]);
    }
    for other in clockwise_from(seat) {
        let corner = &state.corners()[other].siege;
        let (is_stunned, is_ready) = (corner.stunned_ticks > 0, corner.parry_rest_ticks == 0);
        row.push([is_stunned, is_ready, state.can_return(other)].map(flag));
    }
    // Every seat sees the same obstacles, so the first tells where all four are.
    let first = setup.options.arena.obstacles(state.round_ticks()).next();
    let at = first.map(Obstacle::centre).unwrap_or_default();
    row.push([state.fury() as f32 / FURY_SCALE, widths(at.x), widths(at.y)]);
    for &arena in Arena::ALL {
        row.push([flag(arena == setup.options.arena)]);
    }
}

fn widths(length: i32) -> f32 {
    length as f32 / ARENA_SIZE as f32
}

fn numbered(
    noun: &'static str,
    count: usize,
    parts: &'static [&str],
) -> impl Iterator<Item = String> {
    (0..count).flat_map(move |n| parts.iter().map(move |part| format!("{noun}{n}_{part}")))
}

fn ball_order(state: &State, seat: usize) -> [usize; BALLS] {
    let rank = |ball: usize| {
        let ball = &state.balls()[ball];
        let from_king = ball.position.point_to_own(seat) - KING;
        let distance_squared = i64::from(from_king.x).pow(2) + i64::from(from_king.y).pow(2);
        (
            ball.status != BallStatus::Flying,
            ball.status == BallStatus::Absent,
            distance_squared,
        )
    };
    let first = usize::from(rank(1) < rank(0));
    [first, 1 - first]
}

fn flag(is_set: bool) -> f32 {
    f32::from(u8::from(is_set))
}
