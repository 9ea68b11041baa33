//! The last moments of a match, and what happened in them.

use std::{collections::VecDeque, rc::Rc};

use bulwark_sim::{BALLS, Event, State, TICKS_PER_SECOND};

use crate::scene::layout::{king, units};

/// A clip starts this long before the last touch of the deciding ball, within these lengths.
const LEAD_IN_TICKS: usize = TICKS_PER_SECOND as usize / 2;
const SHORTEST_TICKS: usize = 5 * TICKS_PER_SECOND as usize / 4;
const LONGEST_TICKS: usize = 9 * TICKS_PER_SECOND as usize / 4;

/// One final tick: what happened in it, and the state after it.
#[derive(Clone)]
pub struct Tick {
    pub state: State,
    pub events: Vec<Event>,
}

/// Keeps the latest confirmed ticks.
#[derive(Default)]
pub struct RecentTicks(VecDeque<Tick>);

/// The ticks that lead to a match's last fall, which is in the last of them.
#[derive(Clone)]
pub struct Clip {
    pub(super) ticks: Rc<[Tick]>,
    pub(super) victim: usize,
    pub(super) victor: Option<usize>,
    /// What was special about the blow, as the end of a message's id.
    pub(super) manner: Option<&'static str>,
}

impl RecentTicks {
    /// Takes a confirmed tick. After a gap or a repair it starts afresh.
    pub fn record(&mut self, state: &State, events: &[Event]) {
        match self.0.back().map(|last| &last.state) {
            Some(last) if last.winner().is_some() && state.winner().is_some() => return,
            Some(last) if last.tick().checked_add(1) != Some(state.tick()) => self.0.clear(),
            _ if self.0.len() == LONGEST_TICKS => drop(self.0.pop_front()),
            _ => {}
        }
        self.0.push_back(Tick {
            state: *state,
            events: events.to_vec(),
        });
    }

    /// Whether the match is won, and its end was seen here.
    pub fn has_clip(&self) -> bool {
        self.last_fall().is_some()
    }

    /// The victim and the victor of the fall that ended the match.
    fn last_fall(&self) -> Option<(usize, Option<usize>)> {
        let last = self
            .0
            .back()
            .filter(|last| last.state.winner().is_some() && self.0.len() > 1)?;
        last.events.iter().rev().find_map(|event| match *event {
            Event::KingFell { seat, by } => Some((seat.into(), by.map(usize::from))),
            _ => None,
        })
    }

    pub fn clip(&self) -> Option<Clip> {
        let ((victim, victor), before) = (self.last_fall()?, self.0.iter().nth_back(1)?);
        let distance =
            |ball: &usize| units(before.state.balls()[*ball].position).distance(king(victim));
        let ball = (0..BALLS).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        let is_touch = |event: &Event| {
            matches!(*event, Event::Deflected { ball: touched, seat, .. } | Event::Thrown { ball: touched, seat, .. }
                if usize::from(touched) == ball && Some(usize::from(seat)) == victor)
        };
        let since_touch = self
            .0
            .iter()
            .rev()
            .position(|tick| tick.events.iter().any(is_touch));
        let touch = since_touch.and_then(|ticks| self.0.iter().nth_back(ticks));
        let length = since_touch.map_or(LONGEST_TICKS, |ticks| {
            (ticks + LEAD_IN_TICKS).max(SHORTEST_TICKS)
        });
        let ticks = self.0.iter().skip(self.0.len().saturating_sub(length));
        Some(Clip {
            ticks: ticks.cloned().collect(),
            victim,
            victor,
            manner: victor.and_then(|victor| manner(&before.state, touch, ball, victor)),
        })
    }
}

fn manner(
    before: &State,
    touch: Option<&Tick>,
    ball: usize,
    victor: usize,
) -> Option<&'static str> {
    let began_with =
        |is_it: fn(&Event) -> bool| touch.is_some_and(|tick| tick.events.iter().any(is_it));
    Some(match () {
        () if !before.corners()[victor].alive => "ghost",
        () if began_with(|event| matches!(event, Event::Parried { .. })) => "parry",
        () if before.is_blazing(ball) => "blaze",
        () if before.corners()[victor].bricks == 0 => "bare",
        () if began_with(|event| matches!(event, Event::Thrown { .. })) => "throw",
        () => return None,
    })
}
