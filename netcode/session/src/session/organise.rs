//! The round in which each part has its turn, and the goodbye.

use std::time::Duration;

use super::{Lifecycle, Session};
use crate::{
    CloseReason, EndReason, Game, MemberId, Notice, Output,
    feed::{FeedProblem, Source, Timing},
    limits::Ticks,
    membership::Situation,
    message::{LastState, Message, Status},
    play::Match,
    restart::History,
};

/// How often timeouts are looked at. News is acted on at once.
const ORGANISE_EVERY: Duration = Duration::from_millis(20);
/// How long a goodbye waits to be acknowledged.
const LINGER: Duration = Duration::from_secs(1);
/// How long a player whose heartbeats still come may withhold its inputs, where no vote benches it.
const STALL_PATIENCE: Duration = Duration::from_secs(6);

impl<G: Game> Session<G> {
    pub(super) fn organise_soon(&mut self) {
        if let Lifecycle::Open { organise_at } = &mut self.lifecycle {
            *organise_at = Duration::ZERO;
        }
    }

    pub(super) fn organise(&mut self) {
        let Lifecycle::Open { organise_at } = &mut self.lifecycle else {
            return;
        };
        *organise_at = self.clock.now() + ORGANISE_EVERY;
        if let Err(reason) = self.take_turns() {
            self.close(reason);
        }
    }

    fn take_turns(&mut self) -> Result<(), CloseReason> {
        self.refresh_peers();
        self.follow_outage();
        let has_moved = self.membership.update(&self.peers, self.situation())?;
        if let Some(room) = self.membership.room().filter(|_| has_moved) {
            self.participation.note_move(room);
        }
        if self.membership.removal().is_some() {
            self.participation.leave(&mut self.outputs);
        }
        self.lead();
        if let Some(room) = self.membership.room()
            && let Some(own) = room.entry(self.peers.me())
        {
            self.requests.keep_up(own, room.running().is_some());
        }
        self.announce_room();
        self.report();
        self.conclude_restart();
        self.subscribe()?;
        let restarting = self
            .membership
            .room()
            .filter(|_| self.membership.is_restarting());
        let waiting: Vec<_> = restarting
            .iter()
            .flat_map(|room| room.participants())
            .map(|entry| entry.id)
            .collect();
        self.publish(|id| waiting.contains(&id));
        self.feed(match self.endpoint.is_short_of_bandwidth() {
            true => Timing::Short,
            false => Timing::Steady,
        });
        match self.participation.current().and_then(Match::ended) {
            Some(EndReason::TickLimit) => Err(CloseReason::Left),
            _ => Ok(()),
        }
    }

    fn refresh_peers(&mut self) {
        self.peers
            .refresh(self.clock.now(), self.status(), self.endpoint.contacts());
    }

    pub(super) fn status(&self) -> Status {
        let current = self.participation.current();
        Status {
            leader: self.membership.leader(),
            wants: self.membership.wants().filter(|_| self.is_open()),
            hears: self.endpoint.players_heard(),
            diverged: current.and_then(Match::diverged),
            finished: current.and_then(Match::finished),
            blames: current
                .and_then(Match::blames)
                .filter(|_| !self.outage.is_recent(self.clock.now())),
            feed: self.subscription.request(),
            ..self.requests.status()
        }
    }

    fn situation(&self) -> Situation {
        let current = self
            .membership
            .room()
            .and_then(|room| self.participation.source_in(room));
        Situation {
            epoch: current.map(|current| current.lineup().epoch),
            tick: current.map_or(0, |current| current.timeline().tick),
            staller: current.and_then(|current| current.staller(self.clock.now(), STALL_PATIENCE)),
            woke_lately: self.clock.woke_lately(),
            is_offline: self.is_offline(),
            is_out_of_touch: self.outage.is_recent(self.clock.now()),
            is_out: std::array::from_fn(|seat| {
                seat < G::SEATS
                    && current.is_some_and(|current| current.timeline().state.is_out(seat))
            }),
        }
    }

    fn lead(&mut self) {
        self.finish_match();
        let (situation, is_moving) = (
            self.situation(),
            self.membership.is_moving(self.clock.now()),
        );
        let Some(leader) = self.membership.leading() else {
            return;
        };
        let refusals = match is_moving {
            true => Vec::new(),
            false => leader.tend_members(&self.peers, situation),
        };
        leader.tend_match(&self.peers, situation);
        for (id, refusal) in refusals {
            tracing::info!(peer = %id, %refusal, "turning a peer away");
            self.send(vec![(id, Message::Refuse(refusal.clone()))]);
            self.notify(Notice::TurnedAway(refusal));
        }
    }

    /// Closes the room's match once it has ended here, and tells everyone.
    pub(super) fn finish_match(&mut self) {
        let running = self.membership.room().and_then(|room| room.running());
        let current = self
            .participation
            .current()
            .filter(|current| Some(current.lineup().epoch) == running.map(|play| play.epoch));
        // A tick limit is this machine's own. The others play on without it.
        let finish =
            current.and_then(|current| Some((current.timeline().checkpoint(), current.ended()?)));
        if let Some((last, reason)) =
            finish.filter(|&(_, reason)| reason != EndReason::TickLimit && self.is_host())
        {
            self.send_last_state();
            if let Some(leader) = self.membership.leading()
                && let Some(current) = self.participation.current()
            {
                leader.finish(last, reason, &current.timeline().state);
            }
            self.publish(|_| true);
        }
    }

    fn announce_room(&mut self) {
        let Some(room) = self.membership.room() else {
            return;
        };
        if let Some(notices) = self.publisher.set_room(self.peers.me(), room) {
            self.endpoint
                .pin(room.members.iter().map(|entry| (entry.id, entry.card)));
            notices.into_iter().for_each(|notice| self.notify(notice));
        }
    }

    fn report(&mut self) {
        let Some(room) = self.membership.room() else {
            return;
        };
        let (to, worst_ping) = (room.leader, self.peers.worst_ping(room).unwrap_or_default());
        let Some(report) = self
            .participation
            .keep_up(room, worst_ping, &mut self.outputs)
        else {
            return;
        };
        match self.membership.leading() {
            Some(leader) => leader.handle_report(self.clock.now(), to, report),
            None => self.send(vec![(to, Message::Report(Box::new(report)))]),
        }
    }

    fn conclude_restart(&mut self) {
        let Some(room) = self.membership.room() else {
            return;
        };
        let (now, current) = (self.clock.now(), self.participation.in_room(room));
        let history = History {
            timeline: current.map(Match::timeline),
            desyncs: current.map_or(0, |current| current.lineup().desyncs),
            diverged_at: current
                .and_then(|current| self.peers.divergence(room, current.lineup().epoch)),
            was_kept_waiting: current.is_some_and(Match::was_kept_waiting),
        };
        let begin = self
            .membership
            .leading()
            .and_then(|leader| leader.conclude_restart(now, &history));
        let (Some(mut begin), Some(room)) = (begin, self.membership.room().cloned()) else {
            return;
        };
        // One who enters has not reported, so it may not even have the room.
        self.publish(|id| room.participants().any(|entry| entry.id == id));
        self.send(
            room.players()
                .map(|entry| (entry.id, Message::Begin(Box::new(begin.clone()))))
                .collect(),
        );
        if begin.pause_ms > 0 {
            // The others start when the message reaches them.
            begin.pause_ms += self
                .peers
                .worst_ping(&room)
                .map_or(0, |ping| ping.as_millis() as u16 / 2);
        }
        self.participation.begin(
            now,
            &room,
            &begin,
            self.peers.nearest_ping(&room),
            &mut self.outputs,
        );
        self.organise_soon();
    }

    fn subscribe(&mut self) -> Result<(), CloseReason> {
        let Some(room) = self.membership.room() else {
            return Ok(());
        };
        match self
            .subscription
            .update(room, &self.peers, self.participation.feed_position(room))
        {
            Some(FeedProblem::Paused) => self.notify(Notice::FeedPaused),
            Some(FeedProblem::GaveUp) => return Err(CloseReason::NoBandwidth),
            None => {}
        }
        Ok(())
    }

    pub(super) fn publish(&mut self, cannot_wait: impl Fn(MemberId) -> bool) {
        self.announce_room();
        self.publisher.set_status(self.status());
        let outgoing = self.publisher.outgoing(&self.peers, cannot_wait);
        self.send(outgoing);
    }

    fn feed(&mut self, timing: Timing) {
        let Some(room) = self
            .membership
            .room()
            .filter(|room| room.running().is_some())
        else {
            return;
        };
        let Some(current) = self.participation.source_in(room) else {
            return;
        };
        let source = Source {
            match_id: current.id(),
            lineup: current.lineup(),
            timeline: current.timeline(),
            agreed_tick: current.agreed().map_or(0, |checkpoint| checkpoint.tick),
        };
        let outgoing = self.feeder.feed(&source, room, &self.peers, timing);
        self.send(outgoing);
    }

    /// Their feeders may be slower than the news of the end, so the whole audience gets it.
    fn send_last_state(&mut self) {
        self.feed(Timing::Last);
        self.publish(|_| true);
        let Some(room) = self
            .membership
            .room()
            .filter(|room| room.running().is_some())
        else {
            return;
        };
        let Some(current) = self.participation.source_in(room) else {
            return;
        };
        let last = || LastState {
            match_id: current.id(),
            lineup: current.lineup(),
            snapshot: current.timeline().snapshot(G::SNAPSHOT_INPUTS),
        };
        let audience = room
            .audience()
            .filter(|entry| self.peers.is_keeping_up(entry.id));
        self.send(
            audience
                .map(|entry| (entry.id, Message::LastState(Box::new(last()))))
                .collect(),
        );
    }

    pub(super) fn close(&mut self, reason: CloseReason) {
        if !self.is_open() {
            return;
        }
        let ending = self.participation.leave(&mut self.outputs);
        let reason = if ending == Some(EndReason::TickLimit) {
            CloseReason::Left
        } else {
            reason
        };
        tracing::info!(%reason, "the session closes");
        self.lifecycle = Lifecycle::Closing {
            reason,
            until: self.clock.now() + LINGER,
        };
        self.refresh_peers();
        match ending {
            None | Some(EndReason::Interrupted) => self.feed(Timing::Last),
            Some(_) => self.send_last_state(),
        }
        self.publish(|_| true);
        self.send(
            self.peers
                .listeners()
                .map(|id| (id, Message::Goodbye))
                .collect(),
        );
        self.endpoint.lift_budget();
    }

    pub(super) fn finish_closing(&mut self) {
        let Lifecycle::Closing { reason, until } = &self.lifecycle else {
            return;
        };
        let mut contacts = self.endpoint.contacts();
        let is_heard = contacts.all(|(id, contact)| {
            contact.backlog == 0 || !contact.is_alive || self.peers.has_said_goodbye(id)
        });
        if is_heard || self.clock.now() >= *until {
            self.outputs.push_back(Output::Closed(reason.clone()));
            self.lifecycle = Lifecycle::Closed;
        }
    }
}
