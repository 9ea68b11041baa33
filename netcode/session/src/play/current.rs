//! One match as this peer sees it: a timeline, and the epoch or playback that extends it.

use std::time::Duration;

use super::{
    Controls, Outputs, Timeline,
    epoch::{Epoch, Record},
    pace::Stalls,
    playback::Playback,
};
use crate::{
    DesyncReport, EndReason, Frame, Game, Inputs, MemberId, Notice, Output, Stats,
    limits::{LOST_AFTER, Ticks},
    message::{Begin, Checkpoint, EpochId, InputPacket, Lineup, Progress, Snapshot},
    net::Endpoint,
    room::Room,
};

/// One more desync than this ends the match.
const MAX_REPAIRS: u8 = 3;
/// This much of the inputs reaches back past the divergence, even on a slow link.
const REPORTED_PLAY: Duration = Duration::from_secs(2);
/// After a stall this long, players need a countdown to find the game again.
const LONG_STALL: Duration = Duration::from_secs(1);

enum Driver<G: Game> {
    Playing(Box<Epoch<G>>),
    Watching(Playback<G>),
}

pub(crate) struct Match<G: Game> {
    id: EpochId,
    /// Of the last epoch that began here.
    lineup: Lineup,
    timeline: Timeline<G>,
    driver: Driver<G>,
    /// When a spectator reached the result.
    over_at: Option<Duration>,
    ended: Option<EndReason>,
    stats: Stats,
    stalls: Stalls,
}

impl<G: Game> Match<G> {
    pub(super) fn open(
        id: EpochId,
        lineup: Lineup,
        timeline: Timeline<G>,
        seats: Vec<usize>,
        outputs: &mut Outputs<G>,
    ) -> Self {
        outputs.push_back(Output::Started {
            tick: timeline.tick,
            state: timeline.state.clone(),
            seats,
        });
        Self {
            id,
            lineup,
            driver: Driver::Watching(Playback::new(&timeline)),
            timeline,
            over_at: None,
            ended: None,
            stats: Stats {
                epochs: 1,
                ..Stats::default()
            },
            stalls: Stalls::default(),
        }
    }

    pub(super) fn update(
        &mut self,
        now: Duration,
        elapsed: Duration,
        endpoint: &mut Endpoint,
        controls: Controls<G>,
        outputs: &mut Outputs<G>,
    ) {
        let tick_before = self.frame().tick;
        let (timeline, stats) = (&mut self.timeline, &mut self.stats);
        let (lost, finish) = match &mut self.driver {
            Driver::Playing(epoch) => {
                let lost = epoch.update(
                    now,
                    elapsed,
                    endpoint,
                    controls,
                    &mut Record {
                        timeline,
                        stats,
                        outputs,
                    },
                );
                epoch.send(now, timeline, endpoint);
                (lost, epoch.agreed_finish(timeline))
            }
            Driver::Watching(playback) => {
                let lost = playback.update(elapsed, timeline, outputs);
                // For a result, a spectator waits for the leader's word, unless that has been lost.
                match timeline.finish() {
                    over @ Some(EndReason::Over) => {
                        let is_late = now - *self.over_at.get_or_insert(now) >= LOST_AFTER;
                        (Duration::ZERO, over.filter(|_| is_late))
                    }
                    finish => (lost, finish),
                }
            }
        };
        self.stalls.note(self.frame().tick > tick_before, lost);
        if let Some(reason) = finish {
            self.end(reason, outputs);
        }
    }

    /// Stops confirming for the room's new epoch, and tells what we hold.
    pub(super) fn freeze(&mut self, room: &Room<G::Setup>) -> Option<Progress<G>> {
        // With a countdown to come, the picture stays still until then.
        let may_move = !self.was_kept_waiting();
        let Driver::Playing(epoch) = &mut self.driver else {
            return None;
        };
        epoch.freeze(|id| may_move && !room.has_player(id));
        Some(epoch.progress(&self.timeline))
    }

    pub(super) fn start_watching(&mut self) {
        if self.is_playing() && self.ended.is_none() {
            self.driver = Driver::Watching(Playback::new(&self.timeline));
        }
    }

    /// Moves the timeline to `snapshot`.
    pub(super) fn adopt(&mut self, snapshot: Snapshot<G>, outputs: &mut Outputs<G>) {
        if let Driver::Watching(playback) = &mut self.driver {
            let surplus_ticks = (self.timeline.tick as usize + playback.waiting_ticks())
                .saturating_sub(snapshot.tick as usize);
            playback.skip_until(surplus_ticks, &mut self.timeline, outputs);
        }
        self.timeline.adopt(snapshot, outputs);
        self.over_at.take_if(|_| self.timeline.finish().is_none());
        if !self.is_playing() {
            self.driver = Driver::Watching(Playback::new(&self.timeline));
        }
    }

    /// Begins an epoch whose state the timeline has adopted.
    pub(super) fn begin(
        &mut self,
        now: Duration,
        me: MemberId,
        room: &Room<G::Setup>,
        begin: &Begin<G>,
        nearest_ping: Duration,
        outputs: &mut Outputs<G>,
    ) {
        let given_up = (begin.desyncs > MAX_REPAIRS).then_some(EndReason::RepeatedDesyncs);
        if begin.outvoted.is_some() && given_up.is_none() {
            outputs.push_back(Output::Notice(Notice::Resynced {
                tick: begin.snapshot.tick,
            }));
        }
        let finish = given_up.or(self.timeline.finish());
        let before = match &self.driver {
            Driver::Playing(epoch) if finish.is_none() && self.ended.is_none() => Some(&**epoch),
            _ => None,
        };
        let record = &mut Record {
            timeline: &mut self.timeline,
            stats: &mut self.stats,
            outputs,
        };
        self.driver = Driver::Playing(Box::new(Epoch::new(
            now,
            me,
            room,
            begin,
            before,
            nearest_ping,
            record,
        )));
        tracing::info!(
            epoch = begin.epoch,
            tick = begin.snapshot.tick,
            players = room.players().count(),
            "an epoch begins"
        );
        if let Some(reason) = finish {
            self.end(reason, outputs);
        }
    }

    /// Announces the seats that change hands. Those of `returning` do, whoever had them.
    pub(super) fn set_lineup(
        &mut self,
        lineup: Lineup,
        returning: Option<MemberId>,
        outputs: &mut Outputs<G>,
    ) {
        let before = std::mem::replace(&mut self.lineup, lineup);
        self.stats.epochs += u32::from(before.epoch != lineup.epoch);
        if self.ended.is_some() {
            return;
        }
        for (seat, (old, new)) in before.owners.into_iter().zip(lineup.owners).enumerate() {
            let has_changed = old.map(|(id, _)| id) != new.map(|(id, _)| id);
            if has_changed && old.is_some() {
                let tick = lineup.start_tick;
                tracing::info!(seat, tick, "the stand-in takes a seat");
                outputs.push_back(Output::Notice(Notice::Dropped { seat, tick }));
            }
            if let Some((id, tick)) = new.filter(|&(id, _)| has_changed || Some(id) == returning) {
                tracing::info!(seat, tick, member = %id, "a person takes a seat");
                outputs.push_back(Output::Notice(Notice::Rejoined { seat, tick }));
            }
        }
    }

    pub(super) fn report_desync(
        &self,
        agreed: &Snapshot<G>,
        (tick, minority): &(u32, G),
        is_newcomer: bool,
        outputs: &mut Outputs<G>,
    ) {
        let ours = Some(&self.timeline).filter(|_| !is_newcomer && self.is_playing());
        let inputs = match ours.and_then(|ours| agreed.inputs_since(ours.tick)) {
            Some(missing) => [
                &self
                    .timeline
                    .last_inputs(G::ticks_in(REPORTED_PLAY) as usize - missing.len()),
                missing,
            ]
            .concat(),
            None => agreed.inputs.clone(),
        };
        let outvoted =
            ours.is_some_and(|ours| ours.checksum_reached(agreed) != Some(agreed.state.checksum()));
        tracing::warn!(tick, outvoted, "the players' states differed");
        outputs.push_back(Output::Desync(Box::new(DesyncReport {
            tick: *tick,
            state_tick: agreed.tick,
            outvoted,
            differences: agreed.state.differences(minority),
            majority: agreed.state.clone(),
            minority: minority.clone(),
            inputs,
        })));
    }

    pub(super) fn extend(&mut self, inputs: Vec<Inputs<G>>, reaches: Checkpoint, ping: Duration) {
        if let Driver::Watching(playback) = &mut self.driver {
            playback.extend(inputs, reaches, ping);
        }
    }

    pub(super) fn handle_inputs(&mut self, from: MemberId, packet: &InputPacket<G>) -> Option<()> {
        match &mut self.driver {
            Driver::Playing(epoch) => epoch.handle_packet(from, packet),
            Driver::Watching(_) => Some(()),
        }
    }

    pub(super) fn handle_checkpoint(
        &mut self,
        from: MemberId,
        id: EpochId,
        checkpoint: Checkpoint,
    ) {
        if let Driver::Playing(epoch) = &mut self.driver {
            epoch.handle_checkpoint(from, id, checkpoint);
        }
    }

    /// Ends where it stands, for the reason that the leader `announced` if that was the same place.
    /// A spectator first plays all that it has been sent.
    pub(super) fn end_now(
        &mut self,
        announced: Option<(Checkpoint, EndReason)>,
        outputs: &mut Outputs<G>,
    ) {
        if self.ended.is_some() {
            return;
        }
        if let Driver::Watching(playback) = &mut self.driver {
            playback.skip_until(0, &mut self.timeline, outputs);
        }
        let announced = announced.filter(|(last, _)| *last == self.timeline.checkpoint());
        let reason = announced
            .map(|(_, reason)| reason)
            .or(self.timeline.finish());
        self.end(reason.unwrap_or(EndReason::Interrupted), outputs);
    }

    fn end(&mut self, reason: EndReason, outputs: &mut Outputs<G>) {
        if self.ended.is_none() {
            self.ended = Some(reason);
            let (tick, state) = (self.timeline.tick, self.timeline.state.clone());
            tracing::info!(tick, ?reason, stalled = ?self.stalls.total, "the match ends");
            outputs.push_back(Output::Ended {
                tick,
                state,
                reason,
            });
        }
    }

    fn epoch(&self) -> Option<&Epoch<G>> {
        match &self.driver {
            Driver::Playing(epoch) => Some(epoch),
            Driver::Watching(_) => None,
        }
    }

    pub fn id(&self) -> EpochId {
        self.id
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    pub fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    pub fn ended(&self) -> Option<EndReason> {
        self.ended
    }

    pub fn is_playing(&self) -> bool {
        self.epoch().is_some()
    }

    pub fn is_frozen(&self) -> bool {
        self.epoch().is_some_and(Epoch::is_frozen)
    }

    /// For how long the game has stood still.
    pub fn stalled_for(&self) -> Duration {
        self.stalls.current
    }

    pub fn was_kept_waiting(&self) -> bool {
        self.stalled_for() >= LONG_STALL
    }

    pub fn countdown(&self, now: Duration) -> Duration {
        self.epoch()
            .map_or(Duration::ZERO, |epoch| epoch.countdown(now))
    }

    pub fn diverged(&self) -> Option<(EpochId, u32)> {
        Some((self.lineup.epoch, self.epoch()?.diverged_at()?))
    }

    pub fn finished(&self) -> Option<(EpochId, Checkpoint)> {
        (self.is_playing() && self.timeline.finish().is_some())
            .then(|| (self.lineup.epoch, self.timeline.checkpoint()))
    }

    pub fn blames(&self) -> Option<(EpochId, Vec<MemberId>)> {
        let blamed = self.epoch().filter(|_| self.ended.is_none())?.blamed();
        (!blamed.is_empty()).then_some((self.lineup.epoch, blamed))
    }

    /// The player that has held the match up for longer than `patience`.
    pub fn staller(&self, now: Duration, patience: Duration) -> Option<MemberId> {
        self.epoch()
            .filter(|_| self.ended.is_none())?
            .staller(now, patience, &self.timeline)
    }

    pub(super) fn feed_position(&self) -> Option<Checkpoint> {
        match &self.driver {
            Driver::Watching(playback) if self.ended.is_none() => playback.reaches(),
            _ => Some(self.timeline.checkpoint()),
        }
    }

    pub fn heard_tick(&self, seat: usize) -> Option<u32> {
        self.epoch()?.heard_tick(seat)
    }

    pub fn agreed(&self) -> Option<Checkpoint> {
        match &self.driver {
            Driver::Playing(epoch) => self
                .timeline
                .checkpoint_at(epoch.agreed_tick(&self.timeline)),
            Driver::Watching(playback) => Some(playback.agreed()),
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

    pub fn stats(&self) -> Stats {
        Stats {
            input_delay_ticks: self.epoch().map_or(0, Epoch::delay_ticks),
            confirmed_tick: self.timeline.tick,
            predicted_ticks: self.frame().tick - self.timeline.tick,
            agreed: self
                .agreed()
                .map(|checkpoint| (checkpoint.tick, checkpoint.checksum)),
            diverged_at: self.diverged().map(|(_, tick)| tick),
            stalled: self.stalls.total,
            longest_stall: self.stalls.longest,
            ..self.stats
        }
    }
}
