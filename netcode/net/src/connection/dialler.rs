//! When WebRTC channels to one peer are opened and closed.
//!
//! Of each pair the lower id dials. Every pair of players gets one channel. A pair that depends on WebRTC over
//! a distant, lossy wire gets a second, since losses make a channel pause and two seldom pause at once.

use std::time::Duration;

use crate::{
    Action, Bucket, ChannelId, PeerId, Rate,
    timers::{CHANNEL_LIFE, DIAL_PATIENCE},
};

/// Each holds most of a megabyte.
const MAX_CHANNELS: usize = 3;
/// The channels that a peer can make this one open.
const ANSWERS: Rate = Rate {
    burst: 3,
    per_second: 1,
};

struct Channel {
    number: u32,
    /// When it was dialled, opened or last seen to work.
    alive_at: Duration,
}

pub(super) struct Dialler {
    peer: PeerId,
    pub dials: bool,
    channels: Vec<Channel>,
    newest: u32,
    pub dialled_at: Option<Duration>,
    /// Dials since a channel last opened.
    failures: u32,
    answers: Bucket,
}

impl Dialler {
    pub fn new(me: PeerId, peer: PeerId) -> Self {
        Self {
            peer,
            dials: me < peer,
            channels: Vec::new(),
            newest: 0,
            dialled_at: None,
            failures: 0,
            answers: Bucket::default(),
        }
    }

    pub fn has(&self, number: u32) -> bool {
        self.channels.iter().any(|channel| channel.number == number)
    }

    /// Opens a channel, unless the last dial is too recent. One that `is_urgent` does not back off.
    pub fn dial(&mut self, now: Duration, is_urgent: bool, actions: &mut Vec<Action>) {
        let patience = match self.failures {
            0 => Duration::ZERO,
            _ if is_urgent => DIAL_PATIENCE,
            failures => DIAL_PATIENCE * (1 << (failures - 1).min(2)),
        };
        if self.dials && self.dialled_at.is_none_or(|at| now - at >= patience) {
            (self.dialled_at, self.failures) = (Some(now), self.failures + 1);
            self.open(now, self.newest + 1, actions);
        }
    }

    /// Opens a second channel beside the first, which may still be opening.
    pub fn dial_a_spare(&mut self, now: Duration, actions: &mut Vec<Action>) {
        if self.dials && self.newest == 1 {
            self.open(now, 2, actions);
        }
    }

    /// Passes a signal on to its channel, which the first one from the dialling end opens.
    pub fn handle_signal(
        &mut self,
        now: Duration,
        number: u32,
        signal: Vec<u8>,
        actions: &mut Vec<Action>,
    ) {
        if !self.dials && number > self.newest && self.answers.take(now, 1, ANSWERS) {
            self.open(now, number, actions);
        }
        if self.has(number) {
            actions.push(Action::Signal(self.id(number), signal));
        }
    }

    fn open(&mut self, now: Duration, number: u32, actions: &mut Vec<Action>) {
        let stalest = self.channels.iter().min_by_key(|channel| channel.alive_at);
        if let Some(stalest) = stalest.filter(|_| self.channels.len() == MAX_CHANNELS) {
            self.close(stalest.number, actions);
        }
        self.newest = number;
        let alive_at = now;
        self.channels.push(Channel { number, alive_at });
        let (id, dials) = (self.id(number), self.dials);
        actions.push(Action::OpenChannel { id, dials });
    }

    /// The newest channel carries full packets, so the next dial need not wait.
    pub fn note_success(&mut self, number: u32) {
        if number == self.newest {
            self.failures = 0;
        }
    }

    pub fn note_alive(&mut self, now: Duration, is_alive: impl Fn(ChannelId) -> bool) {
        let peer = self.peer;
        for Channel { number, alive_at } in &mut self.channels {
            let number = *number;
            if is_alive(ChannelId { peer, number }) {
                *alive_at = now;
            }
        }
    }

    /// Closes the channels that have shown no life for too long, or with `all` every one.
    pub fn close_dead(&mut self, now: Duration, all: bool, actions: &mut Vec<Action>) {
        let is_dead = |channel: &&Channel| all || now - channel.alive_at > CHANNEL_LIFE;
        while let Some(dead) = self.channels.iter().find(is_dead) {
            self.close(dead.number, actions);
        }
    }

    pub fn close(&mut self, number: u32, actions: &mut Vec<Action>) {
        self.channels.retain(|channel| channel.number != number);
        actions.push(Action::CloseChannel(self.id(number)));
    }

    fn id(&self, number: u32) -> ChannelId {
        let peer = self.peer;
        ChannelId { peer, number }
    }
}
