//! Every member's side of a match: reporting for an epoch, beginning it, playing it, and the end.

use std::time::Duration;

use super::Session;
use crate::{
    DesyncReport, EndReason, Game, Notice, Output, SEATS, Stats,
    message::{Begin, Claim, EpochId, Feed, Message, Report, Snapshot},
    play::{Controls, Driver, Epoch, Match, Playback, Timeline},
    room::{Play, Room},
};

/// One more desync than this ends the match.
const MAX_REPAIRS: u8 = 3;
/// Two seconds of inputs reach back past the divergence, even on a slow link.
const REPORTED_TICKS: usize = 240;

impl<G: Game> Session<G> {
    pub(super) fn play(&mut self, elapsed: Duration, controls: Controls<G>) {
        let Some(current) = self
            .current
            .as_mut()
            .filter(|current| current.ended.is_none())
        else {
            return;
        };
        let (now, timeline) = (self.clock.now(), &mut current.timeline);
        let (finish, has_news) = match &mut current.driver {
            Driver::Playing(epoch) => {
                epoch.update(
                    now,
                    elapsed,
                    timeline,
                    controls,
                    &mut current.stats,
                    &mut self.outputs,
                );
                epoch.send(now, timeline, &mut self.mesh);
                let diverged = epoch.diverged_at.map(|tick| (current.epoch, tick));
                let finished = timeline.finish().map(|_| (current.epoch, timeline.claim()));
                let has_news = (diverged, finished) != (self.status.diverged, self.status.finished);
                (self.status.diverged, self.status.finished) = (diverged, finished);
                (
                    epoch.agreed_finish(timeline).filter(|_| !epoch.frozen),
                    has_news,
                )
            }
            Driver::Watching(playback) => {
                playback.update(elapsed, timeline, &mut self.outputs);
                // For a result, a spectator waits for the leader's word.
                (
                    timeline
                        .finish()
                        .filter(|&reason| reason == EndReason::TickLimit),
                    false,
                )
            }
        };
        self.config.inject_desync_at = timeline.corrupt_at;
        if let Some(reason) = finish {
            current.end(reason, &mut self.outputs);
        }
        if has_news || finish.is_some() {
            self.organise_soon();
        }
    }

    /// Ends a match that the room has left behind, and reports for an epoch that is new.
    pub(super) fn keep_up_with_room(&mut self) {
        let Some(room) = &self.room else { return };
        let running = room.running();
        if let Some(current) = &mut self.current
            && current.ended.is_none()
            && running.is_none_or(|play| play.match_id != current.id)
        {
            current.settle(&mut self.outputs);
            let announced = room
                .play
                .and_then(|play| play.finish)
                .filter(|(last, _)| *last == current.timeline.claim());
            let reason = announced
                .map(|(_, reason)| reason)
                .or(current.timeline.finish());
            current.end(reason.unwrap_or(EndReason::Interrupted), &mut self.outputs);
        }
        if let Some(play) =
            running.filter(|play| Some(play.epoch) != self.reported && room.has_player(self.me))
        {
            self.report_for(play);
        }
    }

    fn report_for(&mut self, play: Play) {
        self.reported = Some(play.epoch);
        if let Some(current) = &mut self.current {
            current.settle(&mut self.outputs);
        }
        let Some(leader) = self.room.as_ref().map(|room| room.leader) else {
            return;
        };
        let current = self
            .current
            .as_ref()
            .filter(|current| current.id == play.match_id && !self.is_newcomer);
        let own_inputs = current
            .and_then(|current| Some(current.playing()?.unconfirmed_inputs(&current.timeline)));
        let report = Report {
            epoch: play.epoch,
            snapshot: current.map(|current| current.timeline.snapshot()),
            own_inputs: own_inputs.unwrap_or_default(),
            worst_ping_ms: self.worst_ping().map_or(0, |ping| ping.as_millis() as u16),
        };
        if leader == self.me {
            self.handle_report(leader, report);
        } else {
            self.send(leader, &Message::Report(Box::new(report)));
        }
    }

    pub(super) fn begin(&mut self, begin: Begin<G>) {
        let Some(room) = self.room.take() else { return };
        if let Some(play) = room.running().filter(|play| play.epoch == begin.epoch) {
            let is_repeat = self.current.as_ref().is_some_and(|current| {
                current.epoch == play.epoch && current.playing().is_some_and(|epoch| !epoch.frozen)
            });
            if !is_repeat {
                self.begin_in(&room, play, begin);
            }
        }
        self.room = Some(room);
        self.organise_soon();
    }

    fn begin_in(&mut self, room: &Room<G::Setup>, play: Play, begin: Begin<G>) {
        let Begin {
            snapshot, dissent, ..
        } = begin;
        let agreed = Claim {
            tick: snapshot.tick,
            checksum: snapshot.state.checksum(),
        };
        self.status.needs_state = false;
        let was_newcomer = std::mem::take(&mut self.is_newcomer);
        // A match that ended in a part cut off from the rest starts afresh when the parts meet.
        let continued = self.current.take().filter(|current| {
            current.id == play.match_id
                && (current.ended.is_none() || current.timeline.claim() == agreed)
        });
        let was_repaired = dissent.is_some();
        let mut current = match continued {
            Some(mut current) => {
                current.settle(&mut self.outputs);
                if let Some(dissent) = dissent {
                    self.report_desync(&current.timeline, &snapshot, dissent, was_newcomer);
                }
                current.timeline.adopt(snapshot, &mut self.outputs);
                current
            }
            None => self.open_match(room, play.match_id, snapshot),
        };

        current.epoch = play.epoch;
        current.desyncs = begin.desyncs;
        current.stats.epochs += 1;
        current.stats.input_delay_ticks = begin.delay_ticks;
        let is_player = room.has_player(self.me);
        current.driver = if is_player {
            let starts_at = self.clock.now() + Duration::from_millis(begin.pause_ms.into());
            let tick = current.timeline.tick;
            Driver::Playing(Box::new(Epoch::new(
                play.epoch,
                room,
                self.me,
                tick,
                begin.delay_ticks,
                starts_at,
            )))
        } else {
            Driver::Watching(Playback::new(&current.timeline))
        };

        let given_up = (begin.desyncs > MAX_REPAIRS).then_some(EndReason::RepeatedDesyncs);
        if was_repaired && given_up.is_none() {
            self.notify(Notice::Resynced { tick: agreed.tick });
        }
        match given_up.or(current.timeline.finish()) {
            Some(reason) => current.end(reason, &mut self.outputs),
            None => self.announce_owners(&mut current, room, was_newcomer),
        }
        self.current = Some(current);
    }

    fn open_match(
        &mut self,
        room: &Room<G::Setup>,
        id: EpochId,
        snapshot: Snapshot<G>,
    ) -> Match<G> {
        let seats = room
            .entry(self.me)
            .map(|entry| entry.seats.clone())
            .unwrap_or_default();
        self.outputs.push_back(Output::Started {
            tick: snapshot.tick,
            state: snapshot.state.clone(),
            seats,
        });
        let timeline = Timeline::new(snapshot, &self.config);
        Match {
            id,
            epoch: id,
            driver: Driver::Watching(Playback::new(&timeline)),
            timeline,
            owners: room.owners(),
            desyncs: 0,
            ended: None,
            stats: Stats::default(),
        }
    }

    fn report_desync(
        &mut self,
        ours: &Timeline<G>,
        agreed: &Snapshot<G>,
        (tick, minority): (u32, G),
        is_newcomer: bool,
    ) {
        let inputs = match agreed.inputs_since(ours.tick).filter(|_| !is_newcomer) {
            Some(missing) => [&ours.last_inputs(REPORTED_TICKS - missing.len()), missing].concat(),
            None => agreed.inputs.clone(),
        };
        self.outputs
            .push_back(Output::Desync(Box::new(DesyncReport {
                tick,
                state_tick: agreed.tick,
                outvoted: !is_newcomer
                    && ours.checksum_reached(agreed) != Some(agreed.state.checksum()),
                differences: agreed.state.differences(&minority),
                majority: agreed.state.clone(),
                minority,
                inputs,
            })));
    }

    fn announce_owners(
        &mut self,
        current: &mut Match<G>,
        room: &Room<G::Setup>,
        was_newcomer: bool,
    ) {
        let (tick, owners) = (current.timeline.tick, room.owners());
        let before = std::mem::replace(&mut current.owners, owners);
        for seat in 0..SEATS {
            let has_changed = before[seat] != owners[seat];
            if has_changed && before[seat].is_some() {
                self.notify(Notice::Dropped { seat, tick });
            }
            let is_our_return = was_newcomer && tick > 0 && owners[seat] == Some(self.me);
            if (has_changed && owners[seat].is_some()) || is_our_return {
                self.notify(Notice::Rejoined { seat, tick });
            }
        }
    }

    pub(super) fn handle_feed(&mut self, feed: Feed<G>) {
        let fits = match self
            .current
            .as_mut()
            .filter(|current| current.epoch == feed.epoch)
        {
            Some(Match { ended: Some(_), .. }) => true,
            Some(Match {
                driver: Driver::Watching(playback),
                timeline,
                ..
            }) => {
                playback.handle_feed(feed, timeline, &mut self.outputs);
                !playback.is_lost
            }
            _ => false,
        };
        if !fits {
            self.status.needs_state = true;
        }
    }
}
