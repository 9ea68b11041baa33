//! The observation as a flat row of numbers, the same in data sets, in Python and for bots.

use bulwark_sim::geometry::{ARENA_SIZE, BRICKS, KING};
use bulwark_sim::{BALLS, BallStatus, Mode, RUNES, Rune, SEATS, State, TICKS_PER_SECOND};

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
/// The arenas that have a feature of their own. Trained policies rely on this list, so it never grows.
const FLAGGED_ARENAS: [&str; 6] = [
    "courtyard",
    "pillars",
    "forge",
    "mill",
    "whirlpool",
    "cloister",
];
/// The `fury` feature counts in these.
const FURY_SCALE: f32 = 10.0;

/// The length of a row of [`features`] in classic.
const FEATURES: usize =
    GENERAL.len() + BALLS * OF_A_BALL.len() + SEATS * OF_A_CORNER.len() + BRICKS;

const SIEGE_FEATURES: usize = BALLS * OF_A_SIEGE_BALL.len()
    + SEATS * OF_A_SIEGE_CORNER.len()
    + OF_A_SIEGE.len()
    + FLAGGED_ARENAS.len();

const EXTRA_OF_A_BALL: [&str; 5] = [
    "ram",
    "frost",
    "arrives",
    "arrival_position",
    "arrival_time",
];
const EXTRA_OF_A_CORNER: [&str; 4] = ["strain", "chilled", "ward", "reach_rune"];
const OF_A_RUNE: [&str; 8] = ["x", "y", "flame", "ram", "frost", "reach", "ward", "mend"];
/// The length of a row of [`extra_features`].
pub const EXTRA_FEATURES: usize =
    BALLS * EXTRA_OF_A_BALL.len() + SEATS * EXTRA_OF_A_CORNER.len() + RUNES * OF_A_RUNE.len();
/// The `arrival_time` feature stops at this many seconds.
const LATEST_ARRIVAL: f32 = 3.0;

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
        names.extend(FLAGGED_ARENAS.map(|arena| format!("arena_{arena}")));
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

/// The name of each of the [`extra_features`].
pub fn extra_feature_names() -> Vec<String> {
    numbered("ball", BALLS, &EXTRA_OF_A_BALL)
        .chain(numbered("corner", SEATS, &EXTRA_OF_A_CORNER))
        .chain(numbered("rune", RUNES, &OF_A_RUNE))
        .collect()
}

/// What a policy of siege may ask for after its [`features`]: runes, strain, and where each ball will
/// arrive, which serves in any arena. The runes nearest to the seat's king come first.
pub fn extra_features(state: &State, seat: usize) -> Vec<f32> {
    let mut row = vec![0.0; EXTRA_FEATURES];
    write_extra_features(state, seat, &mut row);
    row
}

/// Writes [`extra_features`] to the start of `row`, and allocates nothing.
///
/// # Panics
/// If `row` is too short for them.
pub fn write_extra_features(state: &State, seat: usize, row: &mut [f32]) {
    let mut row = Row(row);
    for ball in ball_order(state, seat) {
        let rune = state.balls()[ball].rune;
        row.push([Rune::Ram, Rune::Frost].map(|carried| flag(rune == Some(carried))));
        let arrival = state.arrival(ball).filter(|arrival| arrival.seat == seat);
        row.push(arrival.map_or([0.0; 3], |arrival| {
            let seconds = arrival.ticks as f32 / TICKS_PER_SECOND as f32;
            [
                1.0,
                fraction(arrival.position) as f32,
                seconds.min(LATEST_ARRIVAL),
            ]
        }));
    }
    for other in clockwise_from(seat) {
        let has_ward = state.corners()[other].siege.ward;
        row.push([f32::from(state.strain(other)) / 100.0]);
        row.push([state.is_chilled(other), has_ward, state.has_reach(other)].map(flag));
    }
    let mut spots = state
        .runes()
        .map(|spot| (spot.at.point_to_own(seat), spot.rune));
    let mut spots: [_; RUNES] = std::array::from_fn(|_| spots.next());
    spots.sort_unstable_by_key(|spot| spot.map_or(i32::MAX, |(at, _)| at.x + at.y));
    for spot in spots {
        row.push(spot.map_or([0.0; 2], |(at, _)| [widths(at.x), widths(at.y)]));
        for &kind in Rune::ALL {
            row.push([flag(spot.is_some_and(|(_, rune)| rune == kind))]);
        }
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
    // Every seat sees the same obstacles, so the first tells where its four copies are.
    let arena = &setup.options.arena;
    let first = arena.pieces().iter().find(|piece| piece.kind.is_solid());
    let placed = first.and_then(|piece| piece.placed(0, state.round_ticks()).next());
    let at = placed
        .map(|placed| placed.shape.centre())
        .unwrap_or_default();
    row.push([state.fury() as f32 / FURY_SCALE, widths(at.x), widths(at.y)]);
    row.push(FLAGGED_ARENAS.map(|name| flag(arena.is_named(name))));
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
