//! Which rail a ball meets next, and when.

use bulwark_sim::geometry::{BALL_RADIUS, CENTRE, SHIELD_HALF_THICKNESS, rail_point};
use bulwark_sim::{Ball, BallStatus, Event, Inputs, State, Vector};

use super::timeline::{Timeline, is_decided};

/// Far enough ahead to make up the longest lag at the slowest pace.
const HORIZON_TICKS: u32 = 160;
/// A ball whose centre is within this of a rail can touch its shield.
pub const TOUCH: f64 = (SHIELD_HALF_THICKNESS + BALL_RADIUS) as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub seat: usize,
    /// The last tick before the ball can touch that seat's shield.
    pub tick: u32,
}

/// The arrival that follows another.
#[derive(Clone, Copy)]
pub struct Onward {
    pub seat: usize,
    pub tick: u32,
    /// For how many of the ticks between the two the ball rests.
    pub rest: f64,
}

/// How far a point is in front of `seat`'s rail. Behind it, this is negative.
pub fn height(point: Vector, seat: usize) -> f64 {
    let offset = point.point_to_own(seat) - rail_point(0);
    f64::from(offset.x + offset.y) / std::f64::consts::SQRT_2
}

/// The seat whose rail is nearest to a point.
pub fn nearest_seat(point: Vector) -> usize {
    match (point.x < CENTRE.x, point.y < CENTRE.y) {
        (true, true) => 0,
        (false, true) => 1,
        (false, false) => 2,
        (true, false) => 3,
    }
}

/// The first shield that a ball can meet from `tick` on, as far as it can be foreseen.
pub fn next(timeline: &Timeline, index: usize, tick: u32) -> Option<Arrival> {
    let mut last = timeline.state(tick);
    let mut ticks = tick..tick + HORIZON_TICKS;
    let arrival = |tick, state: &State, next_events: &[Event]| {
        let seat = holder_or_rail(state, index).or_else(|| toucher(next_events, index))?;
        Some(Arrival { seat, tick })
    };
    for tick in ticks.by_ref() {
        last = timeline.state(tick);
        if let Some(arrival) = arrival(tick, last, timeline.events(tick + 1)) {
            return Some(arrival);
        }
        if tick >= timeline.newest_tick() || is_decided(timeline.state(tick + 1)) {
            break;
        }
    }

    // The other ball stands still, since it would soon get past a shield that is guessed not to move.
    let mut balls = *last.balls();
    let other = &mut balls[1 - index];
    (other.status, other.position, other.velocity) =
        (BallStatus::Flying, CENTRE, Vector::default());
    let mut trial = last.with_pieces(balls, *last.corners());
    let inputs: Inputs = last.corners().map(|corner| Some(corner.input));
    for tick in ticks {
        if let Some(seat) = toucher(&trial.step(&inputs), index) {
            let tick = tick - 1;
            return Some(Arrival { seat, tick });
        }
        if let Some(seat) = holder_or_rail(&trial, index) {
            return Some(Arrival { seat, tick });
        }
    }
    None
}

/// Where a ball goes from its `first` arrival: if it were thrown now, or as it is guessed to bounce.
pub fn onward(timeline: &Timeline, index: usize, first: Arrival) -> Option<Onward> {
    let state = timeline.state(first.tick);
    if state.held_ball(first.seat) == Some(index) {
        let warning = state.warning(index)?;
        let (seat, tick) = (warning.seat, first.tick + warning.ticks);
        let rest = state.rest_of(index).into();
        return Some(Onward { seat, tick, rest });
    }
    toucher(timeline.events(first.tick + 1), index)?;
    let Arrival { seat, tick } = next(timeline, index, first.tick + 1)?;
    let rest = timeline.state(first.tick + 1).balls()[index].rest.into();
    Some(Onward { seat, tick, rest })
}

/// The seat that holds the ball, or whose shield could touch it in the next tick.
fn holder_or_rail(state: &State, index: usize) -> Option<usize> {
    let Ball {
        status,
        position,
        velocity,
        ..
    } = state.balls()[index];
    match status {
        BallStatus::Held { seat, .. } => Some(seat.into()),
        BallStatus::Flying => {
            let seat = nearest_seat(position);
            let (now, then) = (height(position, seat), height(position + velocity, seat));
            let meets = then <= TOUCH && then < now && now > -TOUCH;
            (meets && state.shield_half_length(seat) > 0).then_some(seat)
        }
        BallStatus::Absent | BallStatus::Waiting => None,
    }
}

/// Finds a ball that comes off a side and onto a shield within one tick.
fn toucher(events: &[Event], index: usize) -> Option<usize> {
    events.iter().find_map(|event| match *event {
        Event::Deflected { ball, seat, .. } | Event::Caught { ball, seat, .. } => {
            (usize::from(ball) == index).then_some(seat.into())
        }
        _ => None,
    })
}
