//! A spectator's view: confirmed inputs, played a little late so that they run smoothly.

use std::{collections::VecDeque, time::Duration};

use super::{Outputs, pace::Pace, timeline::Timeline};
use crate::{
    Game, Inputs, TICKS_PER_SECOND,
    message::{Claim, Feed},
};

/// The buffer that playback steers towards.
const TARGET_TICKS: f32 = 16.0;
/// With more than this waiting, playback skips ahead.
const MAX_BEHIND_TICKS: usize = TICKS_PER_SECOND as usize;

pub(crate) struct Playback<G: Game> {
    /// Each with the checksum that it should lead to, where that is known.
    waiting: VecDeque<(Inputs<G>, Option<Claim>)>,
    pace: Pace,
    pub agreed: Claim,
    /// The feed and the state no longer fit, and only a new state helps.
    pub is_lost: bool,
}

impl<G: Game> Playback<G> {
    pub fn new(timeline: &Timeline<G>) -> Self {
        Self {
            waiting: VecDeque::new(),
            pace: Pace::default(),
            agreed: timeline.claim(),
            is_lost: false,
        }
    }

    pub fn handle_feed(
        &mut self,
        feed: Feed<G>,
        timeline: &mut Timeline<G>,
        outputs: &mut Outputs<G>,
    ) {
        let reached = timeline.tick as usize + self.waiting.len() + feed.inputs.len();
        self.is_lost |= reached != feed.reaches.tick as usize;
        if self.is_lost {
            return;
        }
        self.waiting
            .extend(feed.inputs.into_iter().map(|inputs| (inputs, None)));
        if let Some((_, claim)) = self.waiting.back_mut() {
            *claim = Some(feed.reaches);
        }
        if self.waiting.len() > MAX_BEHIND_TICKS {
            self.skip_until(TARGET_TICKS as usize, timeline, outputs);
        }
    }

    pub fn update(
        &mut self,
        elapsed: Duration,
        timeline: &mut Timeline<G>,
        outputs: &mut Outputs<G>,
    ) {
        let surplus_seconds = (self.waiting.len() as f32 - TARGET_TICKS) / TICKS_PER_SECOND as f32;
        let mut pace = std::mem::take(&mut self.pace);
        pace.elapse(elapsed, 1.0 + surplus_seconds);
        pace.run(|| self.play_next(timeline, outputs));
        self.pace = pace;
    }

    /// Plays at once until at most `left` ticks are waiting.
    pub fn skip_until(
        &mut self,
        left: usize,
        timeline: &mut Timeline<G>,
        outputs: &mut Outputs<G>,
    ) {
        while self.waiting.len() > left && self.play_next(timeline, outputs) {}
    }

    fn play_next(&mut self, timeline: &mut Timeline<G>, outputs: &mut Outputs<G>) -> bool {
        let Some((inputs, claim)) = self.waiting.pop_front() else {
            return false;
        };
        timeline.play(inputs, outputs);
        match claim {
            Some(claim) if claim == timeline.claim() => self.agreed = claim,
            Some(_) => {
                self.is_lost = true;
                self.waiting.clear();
            }
            None => {}
        }
        true
    }

    pub fn blend(&self) -> f32 {
        self.pace.blend()
    }
}
