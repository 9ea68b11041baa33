//! The simulated ticks that follow the timeline and are not final yet.

use std::collections::VecDeque;

use super::{Outputs, timeline::Timeline};
use crate::{Frame, Game, Inputs, Output};

/// Urgent news is sent in each of so many ticks, in case a packet is lost.
const URGENT_TICKS: usize = 3;

struct Guess<G: Game> {
    inputs: Inputs<G>,
    state: G,
    events: G::Events,
}

/// Ticks past the end of the match have no guess.
pub(super) struct Guesses<G: Game>(VecDeque<Guess<G>>);

impl<G: Game> Guesses<G> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn newest<'a>(&'a self, timeline: &'a Timeline<G>) -> &'a G {
        self.0.back().map_or(&timeline.state, |guess| &guess.state)
    }

    /// Whether one of these seats has done something [urgent](Game::is_urgent) in the last ticks.
    pub fn has_urgent_news(&self, seats: &[usize]) -> bool {
        let mut last = self.0.iter().rev().take(URGENT_TICKS);
        last.any(|guess| seats.iter().any(|&seat| G::is_urgent(&guess.events, seat)))
    }

    pub fn step(&mut self, inputs: Inputs<G>, timeline: &Timeline<G>, outputs: &mut Outputs<G>) {
        let tick = timeline.tick + self.0.len() as u32;
        if let Some((state, events)) = timeline.step(tick, self.newest(timeline), &inputs) {
            outputs.push_back(Output::Predicted {
                tick: tick + 1,
                events: events.clone(),
                state: state.clone(),
            });
            self.0.push_back(Guess {
                inputs,
                state,
                events,
            });
        }
    }

    pub fn roll_back_to(&mut self, tick: u32, timeline: &Timeline<G>) {
        self.0.truncate((tick - timeline.tick) as usize);
    }

    pub fn confirm_until(
        &mut self,
        tick: u32,
        timeline: &mut Timeline<G>,
        outputs: &mut Outputs<G>,
    ) {
        while timeline.tick < tick
            && let Some(guess) = self.0.pop_front()
        {
            timeline.confirm(guess.inputs, guess.state, guess.events, outputs);
        }
    }

    pub fn frame<'a>(&'a self, timeline: &'a Timeline<G>) -> Frame<'a, G> {
        let mut guessed = self.0.iter().rev().map(|guess| &guess.state);
        let (current, previous) = match guessed.next() {
            Some(newest) => (newest, guessed.next().unwrap_or(&timeline.state)),
            None => (&timeline.state, &timeline.previous),
        };
        Frame {
            tick: timeline.tick + self.0.len() as u32,
            current,
            previous,
            blend: 1.0,
            confirmed: &timeline.state,
        }
    }
}
