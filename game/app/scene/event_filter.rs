//! Lets each event through once, however often its tick is simulated.
//!
//! Small events pass as soon as they are predicted, so that play feels immediate. A rollback often
//! moves one by a few ticks, and it is then known by its likeness. A fall, a return or a win waits
//! until it is confirmed.

use std::mem;

use bulwark_sim::{BrickLoss, Event, Vector};

/// How far a rollback can move an event that is still the same one: a fifth of a second.
const DRIFT_TICKS: u32 = 24;
/// Bounds the memory of a scene that is fed but not updated, or never confirmed.
const MAX_ENTRIES: usize = 256;

/// An event that has passed, and is not confirmed yet.
struct Entry {
    tick: u32,
    likeness: Event,
    /// Its tick was rolled back, and it has not happened again since.
    undone: bool,
}

pub struct EventFilter {
    entries: Vec<Entry>,
    fresh: Vec<(u32, Event)>,
    newest_tick: u32,
    confirmed_tick: u32,
}

impl EventFilter {
    pub fn new(tick: u32) -> Self {
        Self {
            entries: Vec::new(),
            fresh: Vec::new(),
            newest_tick: tick,
            confirmed_tick: tick,
        }
    }

    /// The last tick that was predicted.
    pub fn newest_tick(&self) -> u32 {
        self.newest_tick
    }

    pub fn predicted(&mut self, tick: u32, events: &[Event]) {
        self.newest_tick = tick;
        if tick <= self.confirmed_tick {
            return;
        }
        for entry in &mut self.entries {
            entry.undone |= entry.tick >= tick;
        }
        for &event in events.iter().filter(|event| !is_fateful(event)) {
            if self.claim(tick, event, |entry| entry.undone).is_none() {
                push_bounded(&mut self.fresh, (tick, event));
            }
            push_bounded(
                &mut self.entries,
                Entry {
                    tick,
                    likeness: likeness(event),
                    undone: false,
                },
            );
        }
    }

    pub fn confirmed(&mut self, tick: u32, events: &[Event]) {
        if tick <= self.confirmed_tick {
            return;
        }
        self.confirmed_tick = tick;
        for &event in events {
            if self.claim(tick, event, |_| true).is_none() {
                push_bounded(&mut self.fresh, (tick, event));
            }
        }
        self.entries
            .retain(|entry| tick.saturating_sub(entry.tick) <= DRIFT_TICKS);
    }

    /// The events that have passed since the last call, with their ticks.
    pub fn take_fresh(&mut self) -> Vec<(u32, Event)> {
        mem::take(&mut self.fresh)
    }

    /// Removes the nearest entry that `event` repeats.
    fn claim(
        &mut self,
        tick: u32,
        event: Event,
        eligible: impl Fn(&Entry) -> bool,
    ) -> Option<Entry> {
        let repeats = |entry: &Entry| {
            entry.likeness == likeness(event) && entry.tick.abs_diff(tick) <= DRIFT_TICKS
        };
        let candidates = self
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| eligible(entry) && repeats(entry));
        let (index, _) = candidates.min_by_key(|(_, entry)| entry.tick.abs_diff(tick))?;
        Some(self.entries.remove(index))
    }
}

fn is_fateful(event: &Event) -> bool {
    matches!(
        event,
        Event::KingFell { .. }
            | Event::KingRose { .. }
            | Event::RoundWon { .. }
            | Event::MatchWon { .. }
    )
}

/// The event without the details that a correction changes.
fn likeness(event: Event) -> Event {
    let at = Vector::default();
    match event {
        Event::Bounced { ball, .. } => Event::Bounced { ball, at },
        Event::Deflected { ball, seat, .. } | Event::Caught { ball, seat, .. } => {
            Event::Deflected { ball, seat, at }
        }
        Event::Thrown { ball, seat, .. } => Event::Thrown { ball, seat, at },
        Event::BrickLost { seat, .. } => Event::BrickLost {
            seat,
            brick: 0,
            cause: BrickLoss::Hit,
        },
        Event::Parried { ball, seat, .. } => Event::Parried { ball, seat, at },
        Event::Shocked { ball, seat, .. } => Event::Shocked { ball, seat, at },
        Event::Rebounded { ball, seat, .. } => Event::Deflected { ball, seat, at },
        Event::Ignited { ball, .. } => Event::Ignited { ball, by: None },
        Event::Blasted { seat, .. } => Event::Blasted {
            seat,
            by: None,
            at,
            bricks: 0,
        },
        other => other,
    }
}

fn push_bounded<T>(list: &mut Vec<T>, item: T) {
    if list.len() == MAX_ENTRIES {
        list.remove(0);
    }
    list.push(item);
}
