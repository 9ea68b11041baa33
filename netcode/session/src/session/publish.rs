//! Keeps every peer up to date: our status, the room if we lead, and the spectators' feed.

use std::time::Duration;

use super::Session;
use crate::{
    Game, MemberId,
    message::{Begin, EpochId, Feed, Message, Status},
    play::Match,
};

/// A peer with more chunks than this unacknowledged is sent nothing new. It skips to the newest
/// when it has caught up, so a slow peer costs neither time nor memory.
const MAX_BACKLOG_CHUNKS: usize = 64;
const FEED_EVERY_TICKS: u32 = 4;
const STATE_REQUEST_EVERY: Duration = Duration::from_secs(1);

/// What a peer was last sent.
#[derive(Default)]
pub(super) struct Sent {
    status: Option<Status>,
    revision: u32,
    /// The epoch and tick that a spectator has been fed up to.
    feed: Option<(EpochId, u32)>,
    state_at: Duration,
}

impl Sent {
    pub fn forget_feed(&mut self) {
        self.feed = None;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Feeding {
    /// Only ticks that every player agrees on, so that spectators never see a desync.
    Steady,
    /// Everything, now: no more will follow.
    Last,
}

impl<G: Game> Session<G> {
    pub(super) fn is_keeping_up(&self, id: MemberId) -> bool {
        self.mesh.backlog(id) <= MAX_BACKLOG_CHUNKS
    }

    pub(super) fn publish(&mut self) {
        let players = self.mesh.alive().filter(|(_, card)| !card.watcher);
        self.status.hears = players.map(|(id, _)| id).collect();
        for id in self.listeners() {
            if !self.is_keeping_up(id) {
                continue;
            }
            let room = self.room.as_ref().filter(|_| self.is_host());
            let sent = &mut self.peers.entry(id).or_default().sent;
            let status = (sent.status.as_ref() != Some(&self.status))
                .then(|| sent.status.insert(self.status.clone()).clone());
            let room = room
                .filter(|_| std::mem::replace(&mut sent.revision, self.revision) != self.revision)
                .cloned();
            for message in status
                .map(Message::Status)
                .into_iter()
                .chain(room.map(Message::Room))
            {
                self.send(id, &message);
            }
        }
        self.feed_spectators(Feeding::Steady);
    }

    pub(super) fn feed_spectators(&mut self, feeding: Feeding) {
        let Some(room) = self.room.as_ref().filter(|_| self.is_host()) else {
            return;
        };
        let (Some(play), Some(current)) = (room.running(), &self.current) else {
            return;
        };
        // An epoch that is only named will bring a state of its own, unless we leave before that.
        let is_last_word = feeding == Feeding::Last && current.id == play.match_id;
        if current.epoch != play.epoch && !is_last_word {
            return;
        }
        let mut messages = Vec::new();
        for id in room.spectators().map(|entry| entry.id) {
            let may_send = feeding == Feeding::Last || self.is_keeping_up(id);
            let Some(peer) = self.peers.get_mut(&id).filter(|_| may_send) else {
                continue;
            };
            let now = self.clock.now();
            if peer.status.needs_state
                && (feeding == Feeding::Last || now - peer.sent.state_at >= STATE_REQUEST_EVERY)
            {
                peer.sent.forget_feed();
            }
            if let Some(message) = next_for_spectator(current, &mut peer.sent, feeding) {
                if matches!(message, Message::Begin(_)) {
                    peer.sent.state_at = now;
                }
                messages.push((id, message));
            }
        }
        for (id, message) in messages {
            self.send(id, &message);
        }
    }
}

/// The inputs that a spectator lacks or, if those are no longer kept, the state.
fn next_for_spectator<G: Game>(
    current: &Match<G>,
    sent: &mut Sent,
    feeding: Feeding,
) -> Option<Message<G>> {
    let (epoch, timeline) = (current.epoch, &current.timeline);
    if let Some((_, fed_tick)) = sent.feed.filter(|(fed_epoch, _)| *fed_epoch == epoch) {
        let (reaches, least_ticks) = match feeding {
            Feeding::Steady => (current.agreed()?, FEED_EVERY_TICKS),
            Feeding::Last => (timeline.claim(), 1),
        };
        if reaches.tick < fed_tick + least_ticks {
            return None;
        }
        if let Some(inputs) = timeline.inputs_between(fed_tick, reaches.tick) {
            sent.feed = Some((epoch, reaches.tick));
            return Some(Message::Feed(Feed {
                epoch,
                inputs,
                reaches,
            }));
        }
    }
    sent.feed = Some((epoch, timeline.tick));
    Some(Message::Begin(Box::new(Begin {
        epoch,
        snapshot: timeline.snapshot(),
        delay_ticks: current.stats.input_delay_ticks,
        pause_ms: 0,
        desyncs: current.desyncs,
        dissent: None,
    })))
}
