//! The time in which this machine has lost its own connection, and so judges nobody.

use std::time::Duration;

use super::Session;
use crate::{
    Game, Notice,
    limits::{SPECTATOR_WAITING_AFTER, WAITING_AFTER},
    room::Entry,
};

/// Once one member is heard again, how long the rest have.
const GRACE: Duration = Duration::from_millis(1500);
/// Once the connection is back, how long the first member has. Its paths may have to be dialled again.
const REDIAL_GRACE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Outage {
    /// The endpoint's word.
    is_reported: bool,
    ends_at: Option<Duration>,
    /// Until then, the statuses that were missed may still be on their way.
    is_recent_until: Duration,
}

impl Outage {
    pub fn is_under_way(&self) -> bool {
        self.ends_at.is_some()
    }

    pub fn is_recent(&self, now: Duration) -> bool {
        now < self.is_recent_until
    }

    /// `heard` of the room's `others` have been heard lately.
    fn update(&mut self, now: Duration, heard: usize, others: usize) {
        let grace = if heard > 0 { GRACE } else { REDIAL_GRACE };
        self.ends_at = match self.ends_at {
            _ if self.is_reported && heard == 0 => Some(Duration::MAX),
            Some(at) if now < at && heard < others => Some(at.min(now + grace)),
            _ => None,
        };
        if self.is_under_way() {
            self.is_recent_until = now + GRACE;
        }
    }
}

impl<G: Game> Session<G> {
    /// While the endpoint is cut off, and no member is heard, the session takes nobody for lost,
    /// elects nobody and blames nobody. Afterwards it yields to those who played on.
    pub(super) fn follow_outage(&mut self) {
        self.outage.is_reported = self.endpoint.is_cut_off();
        let was_under_way = self.outage.is_under_way();
        if !was_under_way && !self.outage.is_reported {
            return;
        }
        let members = self
            .membership
            .room()
            .into_iter()
            .flat_map(|room| &room.members);
        let others = members.filter(|entry| entry.is_present() && entry.id != self.peers.me());
        let is_heard = |entry: &&Entry| self.peers.silence(entry.id) < self.usual_silence(entry);
        let (heard, others) = (others.clone().filter(is_heard).count(), others.count());
        self.outage.update(self.clock.now(), heard, others);
        match (was_under_way, self.outage.is_under_way()) {
            (false, true) => self.notify(Notice::Offline),
            (true, false) => {
                self.clock.note_sleep();
                self.notify(Notice::BackOnline);
            }
            _ => {}
        }
    }

    /// The longest that a member with a sound connection goes unheard.
    fn usual_silence(&self, member: &Entry) -> Duration {
        let own = self
            .membership
            .room()
            .and_then(|room| room.entry(self.peers.me()));
        match member.card.watcher || own.is_some_and(|own| own.card.watcher) {
            true => SPECTATOR_WAITING_AFTER,
            false => WAITING_AFTER,
        }
    }
}
