//! A spectator's view: confirmed inputs, played a little late so that they run smoothly.

use std::{collections::VecDeque, time::Duration};

use super::{Outputs, pace::Pace, timeline::Timeline};
use crate::{Game, Inputs, TICKS_PER_SECOND, message::Claim};

/// The buffer that playback steers towards is this, and the time to resend a lost feed.
const LEAST_BUFFER_TICKS: f32 = 24.0;
const MOST_BUFFER_TICKS: f32 = 120.0;
/// With this much more waiting, playback skips ahead.
const MAX_BEHIND_TICKS: usize = 72;

pub(super) struct Playback<G: Game> {
    /// Each with the checksum that it should lead to, where that is known.
    waiting: VecDeque<(Inputs<G>, Option<Claim>)>,
    pace: Pace,
    buffer_ticks: f32,
    agreed: Claim,
    /// Where the waiting inputs lead. None once the feed and the state no longer fit.
    reaches: Option<Claim>,
}

impl<G: Game> Playback<G> {
    pub fn new(timeline: &Timeline<G>) -> Self {
        Self {
            waiting: VecDeque::new(),
            pace: Pace::default(),
            buffer_ticks: LEAST_BUFFER_TICKS,
            agreed: timeline.claim(),
            reaches: Some(timeline.claim()),
        }
    }

    /// Takes inputs that lead to `reaches`. Those that it already has are skipped.
    pub fn extend(&mut self, inputs: Vec<Inputs<G>>, reaches: Claim, ping: Duration) {
        let Some(new) = self
            .reaches
            .and_then(|had| reaches.tick.checked_sub(had.tick))
        else {
            return;
        };
        let Some(known) = inputs.len().checked_sub(new as usize) else {
            self.reaches = None;
            return;
        };
        self.waiting
            .extend(inputs[known..].iter().map(|&inputs| (inputs, None)));
        if let Some((_, claim)) = self.waiting.back_mut() {
            *claim = Some(reaches);
        }
        self.reaches = Some(reaches);
        let resend_ticks = 1.5 * ping.as_secs_f32() * TICKS_PER_SECOND as f32;
        self.buffer_ticks = (LEAST_BUFFER_TICKS + resend_ticks).min(MOST_BUFFER_TICKS);
    }

    /// Gives the time lost for want of inputs.
    pub fn update(
        &mut self,
        elapsed: Duration,
        timeline: &mut Timeline<G>,
        outputs: &mut Outputs<G>,
    ) -> Duration {
        if self.waiting.len() > self.buffer_ticks as usize + MAX_BEHIND_TICKS {
            self.skip_until(self.buffer_ticks as usize, timeline, outputs);
        }
        let surplus_seconds =
            (self.waiting.len() as f32 - self.buffer_ticks) / TICKS_PER_SECOND as f32;
        let mut pace = std::mem::take(&mut self.pace);
        pace.elapse(elapsed, 1.0 + surplus_seconds / 2.0);
        let lost = pace.run(|| self.play_next(timeline, outputs));
        self.pace = pace;
        lost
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
                self.reaches = None;
                self.waiting.clear();
            }
            None => {}
        }
        true
    }

    pub fn waiting_ticks(&self) -> usize {
        self.waiting.len()
    }

    pub fn reaches(&self) -> Option<Claim> {
        self.reaches
    }

    pub fn agreed(&self) -> Claim {
        self.agreed
    }

    pub fn blend(&self) -> f32 {
        self.pace.blend()
    }
}
