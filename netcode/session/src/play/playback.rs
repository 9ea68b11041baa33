//! A spectator's view: confirmed inputs, played a little late so that they run smoothly.

use std::{collections::VecDeque, time::Duration};

use super::{Outputs, pace::Pace, timeline::Timeline};
use crate::{Game, Inputs, limits::Ticks, message::Checkpoint};

/// The buffer that playback steers towards is this, and the time to resend a lost feed.
const LEAST_BUFFER: Duration = Duration::from_millis(200);
const MOST_BUFFER: Duration = Duration::from_secs(1);
/// With this much more waiting, playback skips ahead.
const MAX_BEHIND: Duration = Duration::from_millis(600);

pub(super) struct Playback<G: Game> {
    /// Each with the checksum that it should lead to, where that is known.
    waiting: VecDeque<(Inputs<G>, Option<Checkpoint>)>,
    pace: Pace,
    buffer_ticks: usize,
    agreed: Checkpoint,
    /// Where the waiting inputs lead. None once the feed and the state no longer fit.
    reaches: Option<Checkpoint>,
}

impl<G: Game> Playback<G> {
    pub fn new(timeline: &Timeline<G>) -> Self {
        Self {
            waiting: VecDeque::new(),
            pace: Pace::new(G::TICKS_PER_SECOND),
            buffer_ticks: G::ticks_in(LEAST_BUFFER) as usize,
            agreed: timeline.checkpoint(),
            reaches: Some(timeline.checkpoint()),
        }
    }

    /// Takes inputs that lead to `reaches`. Those that it already has are skipped.
    pub fn extend(&mut self, inputs: Vec<Inputs<G>>, reaches: Checkpoint, ping: Duration) {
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
        if let Some((_, checkpoint)) = self.waiting.back_mut() {
            *checkpoint = Some(reaches);
        }
        self.reaches = Some(reaches);
        // A feed that is lost twice comes about four round trips late.
        let buffer = (LEAST_BUFFER + ping * 3 / 2).max(ping * 4);
        self.buffer_ticks = G::ticks_in(buffer.min(MOST_BUFFER)) as usize;
    }

    /// Gives the time lost for want of inputs.
    pub fn update(
        &mut self,
        elapsed: Duration,
        timeline: &mut Timeline<G>,
        outputs: &mut Outputs<G>,
    ) -> Duration {
        if self.waiting.len() > self.buffer_ticks + G::ticks_in(MAX_BEHIND) as usize {
            self.skip_until(self.buffer_ticks, timeline, outputs);
        }
        let surplus_seconds =
            (self.waiting.len() as f32 - self.buffer_ticks as f32) / G::TICKS_PER_SECOND as f32;
        let mut pace = self.pace;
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
        let Some((inputs, checkpoint)) = self.waiting.pop_front() else {
            return false;
        };
        timeline.play(inputs, outputs);
        match checkpoint {
            Some(checkpoint) if checkpoint == timeline.checkpoint() => self.agreed = checkpoint,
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

    pub fn reaches(&self) -> Option<Checkpoint> {
        self.reaches
    }

    pub fn agreed(&self) -> Checkpoint {
        self.agreed
    }

    pub fn blend(&self) -> f32 {
        self.pace.blend()
    }
}
