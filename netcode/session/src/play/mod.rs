//! One match as this peer sees it: a timeline, and the epoch or playback that extends it.

mod epoch;
mod pace;
mod playback;
mod predictor;
mod remote;
mod timeline;
mod verdict;

use std::collections::VecDeque;

pub(crate) use epoch::{Controls, Epoch};
pub(crate) use playback::Playback;
pub(crate) use timeline::Timeline;
pub(crate) use verdict::{Testimony, Verdict, decide};

use crate::{
    EndReason, Frame, Game, MemberId, Output, SEATS, Stats,
    message::{Claim, EpochId},
};

pub(crate) type Outputs<G> = VecDeque<Output<G>>;

pub(crate) enum Driver<G: Game> {
    Playing(Box<Epoch<G>>),
    Watching(Playback<G>),
}

pub(crate) struct Match<G: Game> {
    pub id: EpochId,
    /// The last epoch that began here.
    pub epoch: EpochId,
    pub timeline: Timeline<G>,
    pub driver: Driver<G>,
    /// Who played each seat in that epoch.
    pub owners: [Option<MemberId>; SEATS],
    pub desyncs: u8,
    pub ended: Option<EndReason>,
    pub stats: Stats,
}

impl<G: Game> Match<G> {
    pub fn playing(&self) -> Option<&Epoch<G>> {
        match &self.driver {
            Driver::Playing(epoch) => Some(epoch),
            Driver::Watching(_) => None,
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut Epoch<G>> {
        match &mut self.driver {
            Driver::Playing(epoch) => Some(epoch),
            Driver::Watching(_) => None,
        }
    }

    /// Stops playing. A spectator first plays all that it has been sent.
    pub fn settle(&mut self, outputs: &mut Outputs<G>) {
        match &mut self.driver {
            Driver::Playing(epoch) => epoch.frozen = true,
            Driver::Watching(playback) => playback.skip_until(0, &mut self.timeline, outputs),
        }
    }

    pub fn end(&mut self, reason: EndReason, outputs: &mut Outputs<G>) {
        if self.ended.is_none() {
            self.ended = Some(reason);
            let (tick, state) = (self.timeline.tick, self.timeline.state.clone());
            outputs.push_back(Output::Ended {
                tick,
                state,
                reason,
            });
        }
    }

    pub fn agreed(&self) -> Option<Claim> {
        match &self.driver {
            Driver::Playing(epoch) => self.timeline.claim_at(epoch.agreed_tick(&self.timeline)),
            Driver::Watching(playback) => Some(playback.agreed),
        }
    }

    pub fn frame(&self) -> Frame<'_, G> {
        let Timeline {
            tick,
            state,
            previous,
            ..
        } = &self.timeline;
        let confirmed = |blend| Frame {
            tick: *tick,
            current: state,
            previous,
            blend,
            confirmed: state,
        };
        match &self.driver {
            _ if self.ended.is_some() => confirmed(1.0),
            Driver::Playing(epoch) => epoch.frame(&self.timeline),
            Driver::Watching(playback) => confirmed(playback.blend()),
        }
    }
}
