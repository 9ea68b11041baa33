//! The newest that is known of every other peer, member or not. The session's parts decide from
//! this alone, so no step waits for one particular message.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    MemberId,
    limits::LOST_AFTER,
    message::{EpochId, Status},
    net::{Card, Contact},
    room::Room,
};

/// A peer with more chunks than this unacknowledged is sent nothing new. It skips to the newest
/// when it has caught up, so a slow peer costs neither time nor memory.
const MAX_BACKLOG_CHUNKS: usize = 64;

struct Peer<S> {
    contact: Contact,
    status: Status,
    /// The room that it leads, if it does.
    room: Option<Room<S>>,
    said_goodbye: bool,
    /// Since when `status.wants` and `status.leader` have been what they are.
    asking_since: Duration,
    following_since: Duration,
}

pub(crate) struct Peers<S> {
    me: MemberId,
    now: Duration,
    own: Status,
    others: BTreeMap<MemberId, Peer<S>>,
}

impl<S> Peers<S> {
    pub fn new(me: MemberId) -> Self {
        Self {
            me,
            now: Duration::ZERO,
            own: Status::default(),
            others: BTreeMap::new(),
        }
    }

    /// Takes in the time, our own status and every contact. A peer with none is forgotten.
    pub fn refresh(
        &mut self,
        now: Duration,
        own: Status,
        contacts: impl Iterator<Item = (MemberId, Contact)>,
    ) {
        (self.now, self.own) = (now, own);
        let mut known = Vec::new();
        for (id, contact) in contacts {
            self.set_contact(id, contact);
            known.push(id);
        }
        self.others.retain(|id, _| known.contains(id));
    }

    pub fn set_contact(&mut self, id: MemberId, contact: Contact) {
        let stranger = || Peer {
            contact,
            status: Status::default(),
            room: None,
            said_goodbye: false,
            asking_since: Duration::ZERO,
            following_since: Duration::ZERO,
        };
        self.others.entry(id).or_insert_with(stranger).contact = contact;
    }

    pub fn set_status(&mut self, now: Duration, id: MemberId, status: Status) {
        let Some(peer) = self.others.get_mut(&id) else {
            return;
        };
        if status.leader != Some(id) {
            peer.room = None;
        }
        if status.wants != peer.status.wants {
            peer.asking_since = now;
        }
        if status.leader != peer.status.leader {
            peer.following_since = now;
        }
        peer.status = status;
    }

    pub fn set_room(&mut self, room: Room<S>) {
        if let Some(peer) = self.others.get_mut(&room.leader) {
            peer.room = Some(room);
        }
    }

    pub fn note_goodbye(&mut self, id: MemberId) {
        if let Some(peer) = self.others.get_mut(&id) {
            peer.said_goodbye = true;
        }
    }

    pub fn me(&self) -> MemberId {
        self.me
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn contact(&self, id: MemberId) -> Option<&Contact> {
        self.others.get(&id).map(|peer| &peer.contact)
    }

    pub fn silence(&self, id: MemberId) -> Duration {
        self.contact(id)
            .map_or(LOST_AFTER, |contact| contact.silence)
    }

    pub fn steady_for(&self, id: MemberId) -> Duration {
        self.contact(id)
            .map_or(Duration::ZERO, |contact| contact.steady_for)
    }

    pub fn has_said_goodbye(&self, id: MemberId) -> bool {
        self.others.get(&id).is_some_and(|peer| peer.said_goodbye)
    }

    pub fn is_lost(&self, id: MemberId) -> bool {
        id != self.me && (self.has_said_goodbye(id) || self.silence(id) >= LOST_AFTER)
    }

    /// Whether it is there to be told things.
    pub fn is_listening(&self, id: MemberId) -> bool {
        self.others
            .get(&id)
            .is_some_and(|peer| peer.contact.is_alive && !peer.said_goodbye)
    }

    pub fn listeners(&self) -> impl Iterator<Item = MemberId> {
        self.others
            .keys()
            .copied()
            .filter(|&id| self.is_listening(id))
    }

    pub fn is_keeping_up(&self, id: MemberId) -> bool {
        self.is_listening(id) && self.others[&id].contact.backlog <= MAX_BACKLOG_CHUNKS
    }

    /// Whether to send it what the next message would outdate. A spectator's turn may be long in
    /// coming, and it should then get the newest.
    pub fn is_ready_for_news(&self, id: MemberId) -> bool {
        self.is_keeping_up(id)
            && self
                .contact(id)
                .is_some_and(|contact| !(contact.card.watcher && contact.has_unsent))
    }

    pub fn status(&self, id: MemberId) -> Option<&Status> {
        match id == self.me {
            true => Some(&self.own),
            false => self.others.get(&id).map(|peer| &peer.status),
        }
    }

    pub fn leader_of(&self, id: MemberId) -> Option<MemberId> {
        self.status(id)?.leader
    }

    pub fn follows(&self, id: MemberId, leader: MemberId) -> bool {
        self.leader_of(id) == Some(leader)
    }

    /// The last word of one who is lost is too old to act on.
    pub fn still_follows(&self, id: MemberId, leader: MemberId) -> bool {
        self.follows(id, leader) && !self.is_lost(id)
    }

    pub fn following_for(&self, id: MemberId) -> Duration {
        self.others.get(&id).map_or(Duration::MAX, |peer| {
            self.now.saturating_sub(peer.following_since)
        })
    }

    /// Whether it follows `leader`, or has asked to.
    pub fn sides_with(&self, id: MemberId, leader: MemberId) -> bool {
        self.status(id)
            .is_some_and(|status| [status.leader, status.wants].contains(&Some(leader)))
    }

    pub fn room_of(&self, leader: MemberId) -> Option<&Room<S>> {
        self.others.get(&leader)?.room.as_ref()
    }

    pub fn rooms(&self) -> impl Iterator<Item = &Room<S>> {
        self.others.values().filter_map(|peer| peer.room.as_ref())
    }

    /// Those who ask to enter our room, with when they first did, the earliest first.
    pub fn applicants(&self) -> Vec<(Duration, Card, &Status)> {
        let asking = self
            .others
            .values()
            .filter(|peer| peer.status.wants == Some(self.me));
        let mut asking: Vec<_> = asking
            .map(|peer| (peer.asking_since, peer.contact.card, &peer.status))
            .collect();
        asking.sort_by_key(|&(since, ..)| since);
        asking
    }

    pub fn hear_each_other(&self, a: MemberId, b: MemberId) -> bool {
        let hears = |one, other| {
            self.status(one)
                .is_some_and(|status| status.hears.contains(&other))
        };
        hears(a, b) && hears(b, a)
    }

    /// Blame from another epoch counts only against a poor connection: a leader that fails as it
    /// begins an epoch leaves its players in two.
    pub fn blames(&self, id: MemberId, epoch: EpochId, suspect: MemberId) -> bool {
        let is_poor = self.contact(suspect).is_some_and(|contact| contact.is_poor);
        let blames = self.status(id).and_then(|status| status.blames.as_ref());
        blames.is_some_and(|(of, blamed)| (*of == epoch || is_poor) && blamed.contains(&suspect))
    }

    /// How many of the room's players blame `suspect`. Two people alone wait for each other, so
    /// with fewer than three, none do.
    pub fn votes_against(&self, room: &Room<S>, epoch: EpochId, suspect: MemberId) -> usize {
        let people: usize = room.participants().map(|entry| entry.seats.len()).sum();
        let voters = room
            .players()
            .filter(|entry| people >= 3 && entry.id != suspect);
        voters
            .filter(|entry| self.blames(entry.id, epoch, suspect))
            .count()
    }

    /// The first tick at which any player saw checksums differ in `epoch`.
    pub fn divergence(&self, room: &Room<S>, epoch: EpochId) -> Option<u32> {
        let seen = room
            .players()
            .filter_map(|entry| self.status(entry.id)?.diverged);
        seen.filter(|(of, _)| *of == epoch)
            .map(|(_, tick)| tick)
            .min()
    }

    /// The round trip to the nearest other player that has a seat.
    pub fn nearest_ping(&self, room: &Room<S>) -> Duration {
        let seated = room.players().filter(|entry| !entry.seats.is_empty());
        let pings = seated.filter_map(|entry| self.contact(entry.id)?.ping);
        pings.min().unwrap_or_default()
    }

    pub fn worst_ping(&self, room: &Room<S>) -> Option<Duration> {
        room.players()
            .filter_map(|entry| self.contact(entry.id)?.ping)
            .max()
    }
}
