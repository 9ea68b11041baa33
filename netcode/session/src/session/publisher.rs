//! Keeps everyone up to date: the peers with our status and room, and the caller with notices.

use std::{collections::BTreeMap, time::Duration};

use super::news::changes;
use crate::{
    Game, MemberId, Notice,
    message::{Message, Outgoing, Status},
    peers::Peers,
    room::Room,
};

/// A room is large, and a crowd of spectators changes it often.
const ROOM_GAP_PER_SPECTATOR: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Revisions {
    status: u32,
    room: u32,
}

/// What a peer was last sent.
#[derive(Default)]
struct Sent {
    revisions: Revisions,
    next_room_at: Duration,
}

pub(super) struct Publisher<S> {
    status: Status,
    room: Option<Room<S>>,
    newest: Revisions,
    sent: BTreeMap<MemberId, Sent>,
}

impl<S: Clone + PartialEq> Publisher<S> {
    pub fn new(room: Option<Room<S>>) -> Self {
        Self {
            status: Status::default(),
            room,
            newest: Revisions { status: 1, room: 1 },
            sent: BTreeMap::new(),
        }
    }

    /// Takes the room as it is now. Gives the notices if it has changed.
    pub fn set_room(&mut self, me: MemberId, room: &Room<S>) -> Option<Vec<Notice>> {
        if self.room.as_ref() == Some(room) {
            return None;
        }
        self.newest.room += 1;
        let old = self.room.replace(room.clone());
        if old.as_ref().is_none_or(|old| old.leader != room.leader) {
            tracing::info!(leader = %room.leader, is_local = room.leader == me, "the room has a new leader");
        }
        Some(old.map(|old| changes(me, &old, room)).unwrap_or_default())
    }

    /// The peer has lost all that it was sent.
    pub fn forget(&mut self, peer: MemberId) {
        self.sent.remove(&peer);
    }

    pub fn set_status(&mut self, status: Status) {
        if self.status != status {
            self.status = status;
            self.newest.status += 1;
        }
    }

    /// The status, and the room if we lead it, for each peer that lacks them and either is ready for
    /// news or `cannot_wait`.
    pub fn outgoing<G: Game<Setup = S>>(
        &mut self,
        peers: &Peers<S>,
        cannot_wait: impl Fn(MemberId) -> bool,
    ) -> Outgoing<G> {
        self.sent.retain(|&id, _| peers.contact(id).is_some());
        let me = peers.me();
        let room = self
            .room
            .as_ref()
            .filter(|room| room.leader == me && self.status.leader == Some(me));
        let mut outgoing = Vec::new();
        for id in peers
            .listeners()
            .filter(|&id| peers.is_ready_for_news(id) || cannot_wait(id))
        {
            let sent = self.sent.entry(id).or_default();
            if std::mem::replace(&mut sent.revisions.status, self.newest.status)
                != self.newest.status
            {
                outgoing.push((id, Message::Status(self.status.clone())));
            }
            // A peer forgets our room when we follow another.
            let revision = room.map_or(0, |_| self.newest.room);
            let is_let_in = room.is_some_and(|room| room.is_present(id)) && !peers.follows(id, me);
            let is_time =
                room.is_none() || is_let_in || peers.now() >= sent.next_room_at || cannot_wait(id);
            if is_time && std::mem::replace(&mut sent.revisions.room, revision) != revision {
                let spectators = room.map_or(0, |room| {
                    room.audience().filter(|entry| entry.card.watcher).count()
                });
                sent.next_room_at = peers.now() + ROOM_GAP_PER_SPECTATOR * spectators as u32;
                outgoing.extend(room.map(|room| (id, Message::Room(room.clone()))));
            }
        }
        outgoing
    }
}
