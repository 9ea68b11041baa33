//! When each event is seen and heard: once, however often its tick is simulated, and as the ball
//! that caused it is drawn there.

use std::ops::RangeInclusive;

use bulwark_sim::geometry::brick_centre;
use bulwark_sim::{BALLS, BrickLoss, Event, SEATS, State, Vector};

use super::Source;
use super::timeline::{Timeline, length};

/// How far a rollback can move an event that is still the same one: a fifth of a second.
const DRIFT_TICKS: u32 = 24;

/// What an event waits for.
#[derive(Clone, Copy)]
pub enum Cause {
    /// Nothing, since no input can change it.
    Clock,
    Ball(usize),
    /// A ball, and the word of the seat that it harms, who may have stopped it.
    Blow {
        ball: usize,
        seat: usize,
    },
    /// The word of the seat whose controls decide it.
    Seat(usize),
    /// Confirmation: it is too grave to take back, or it falls by lot.
    Fate,
}

impl Cause {
    /// `before` is the state from which the event came.
    fn of(event: Event, before: &State) -> Self {
        let blow = |seat: u8, at: Vector| {
            let distance = |ball: &usize| length(before.balls()[*ball].position - at) as u32;
            Self::Blow {
                ball: (0..BALLS).min_by_key(distance).unwrap_or(0),
                seat: seat.into(),
            }
        };
        match event {
            Event::Countdown { .. }
            | Event::PressureRose(_)
            | Event::FuryRose
            | Event::RuneAppeared { .. } => Self::Clock,
            Event::Whiffed { seat } | Event::Chilled { seat } => Self::Seat(seat.into()),
            Event::Served { ball }
            | Event::Bounced { ball, .. }
            | Event::Deflected { ball, .. }
            | Event::Caught { ball, .. }
            | Event::Thrown { ball, .. }
            | Event::Ignited { ball, .. }
            | Event::Parried { ball, .. }
            | Event::Fumbled { ball, .. }
            | Event::Rebounded { ball, .. }
            | Event::Bumped { ball, .. }
            | Event::Cracked { ball, .. }
            | Event::Smashed { ball, .. }
            | Event::Warped { ball, .. }
            | Event::RuneTaken { ball, .. }
            | Event::WardBroke { ball, .. }
            | Event::Stoked { ball } => Self::Ball(ball.into()),
            Event::Shocked { seat, at, .. } | Event::Blasted { seat, at, .. } => blow(seat, at),
            Event::BrickLost {
                seat,
                brick,
                cause: BrickLoss::Hit,
            } => blow(seat, brick_centre(brick.into()).point_from_own(seat.into())),
            _ => Self::Fate,
        }
    }

    /// Whether an event of an unsettled `tick` may be shown, once the balls have `reached` these.
    pub fn has_come(self, tick: u32, reached: [u32; BALLS], sources: [Source; SEATS]) -> bool {
        let is_heard =
            |seat: usize| !matches!(sources[seat], Source::Remote { heard } if heard < tick);
        match self {
            Self::Clock => true,
            Self::Seat(seat) => is_heard(seat),
            Self::Ball(ball) => tick <= reached[ball],
            Self::Blow { ball, seat } => tick <= reached[ball] && is_heard(seat),
            Self::Fate => false,
        }
    }
}

/// The events of `ticks` whose time has come, each with its tick.
pub fn due(
    timeline: &Timeline,
    ticks: RangeInclusive<u32>,
    has_come: impl Fn(u32, Cause) -> bool,
) -> Vec<(u32, Event)> {
    let mut due = Vec::new();
    for tick in ticks {
        for &event in timeline.events(tick) {
            if has_come(tick, Cause::of(event, timeline.state(tick - 1))) {
                due.push((tick, event));
            }
        }
    }
    due
}

/// The bricks of `seat` that `events` take after `tick`, as bits.
pub fn lost_bricks(events: &[(u32, Event)], seat: usize, tick: u32) -> u32 {
    events.iter().fold(0, |lost, &(at, event)| match event {
        Event::BrickLost {
            seat: owner, brick, ..
        } if at > tick && usize::from(owner) == seat => lost | 1 << brick,
        _ => lost,
    })
}

/// Whether each wall is mended in any of `ticks`.
pub fn mends(timeline: &Timeline, ticks: RangeInclusive<u32>) -> [bool; SEATS] {
    let mut mends = [false; SEATS];
    for event in ticks.flat_map(|tick| timeline.events(tick)) {
        if let Event::Mended { seat, .. } = *event {
            mends[usize::from(seat)] = true;
        }
    }
    mends
}

/// Lets each event through once. A rollback often moves one by a few ticks, and it is then known by
/// its likeness.
#[derive(Default)]
pub struct EventFilter {
    /// The likenesses of those that have passed and are not settled, with their ticks.
    passed: Vec<(u32, Event)>,
}

impl EventFilter {
    /// Those of `due` that are new. None up to `settled_tick` may be offered again.
    pub fn pass(&mut self, due: &[(u32, Event)], settled_tick: u32) -> Vec<Event> {
        let mut unclaimed = std::mem::take(&mut self.passed);
        let mut fresh = Vec::new();
        for &(tick, event) in due {
            let likeness = likeness(event);
            let repeated = (unclaimed.iter().enumerate())
                .filter(|(_, (at, other))| *other == likeness && at.abs_diff(tick) <= DRIFT_TICKS)
                .min_by_key(|(_, (at, _))| at.abs_diff(tick));
            match repeated {
                Some((index, _)) => _ = unclaimed.swap_remove(index),
                None => fresh.push(event),
            }
            if tick > settled_tick {
                self.passed.push((tick, likeness));
            }
        }
        unclaimed.retain(|(tick, _)| tick + DRIFT_TICKS > settled_tick);
        self.passed.append(&mut unclaimed);
        fresh
    }
}

/// The event without the details that a correction changes.
fn likeness(event: Event) -> Event {
    let mut like = match event {
        Event::Caught { ball, seat, at } | Event::Rebounded { ball, seat, at } => {
            Event::Deflected { ball, seat, at }
        }
        other => other,
    };
    match &mut like {
        Event::Bounced { at, .. }
        | Event::Deflected { at, .. }
        | Event::Thrown { at, .. }
        | Event::Parried { at, .. }
        | Event::Shocked { at, .. }
        | Event::Bumped { at, .. }
        | Event::Cracked { at, .. }
        | Event::Smashed { at, .. }
        | Event::Warped { at, .. }
        | Event::WardBroke { at, .. } => *at = Vector::default(),
        Event::BrickLost { brick, cause, .. } => (*brick, *cause) = (0, BrickLoss::Hit),
        Event::Ignited { by, .. } => *by = None,
        Event::Blasted { by, at, bricks, .. } => (*by, *at, *bricks) = (None, Vector::default(), 0),
        _ => {}
    }
    like
}
