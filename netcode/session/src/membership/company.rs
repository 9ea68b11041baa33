//! Whether anybody else is in the room, or may still come back to it.

use std::time::Duration;

use super::election::RETURN_PATIENCE;
use crate::{MemberId, peers::Peers, room::Room};

#[derive(Default)]
pub(super) struct Company {
    /// The others in the room, when there last were any. Those who only watch do not count.
    last: Vec<MemberId>,
    alone_since: Option<Duration>,
}

impl Company {
    pub fn of<S>(room: &Room<S>, me: MemberId) -> Vec<MemberId> {
        let others = room
            .members
            .iter()
            .filter(|entry| entry.is_present() && !entry.card.watcher);
        others
            .map(|entry| entry.id)
            .filter(|&id| id != me)
            .collect()
    }

    pub fn note(&mut self, now: Duration, others: Vec<MemberId>) {
        match others.is_empty() {
            true => self.alone_since = self.alone_since.or(Some(now)),
            false => (self.last, self.alone_since) = (others, None),
        }
    }

    pub fn wait_afresh(&mut self) {
        self.alone_since = None;
    }

    /// Silence alone counts only after a long time, since the fault may be our own.
    pub fn has_gone<S>(&self, peers: &Peers<S>) -> bool {
        let since = self.alone_since.filter(|_| !self.last.is_empty());
        since.is_some_and(|since| {
            peers.now() - since >= RETURN_PATIENCE
                || self.last.iter().all(|&id| peers.has_said_goodbye(id))
        })
    }
}
