//! Which other room to ask to enter: any for a newcomer, or a better part of our own game.

use crate::{
    MemberId, Refusal,
    net::Key,
    peers::Peers,
    room::{Entry, Rank, Room},
};

const MAX_KNOWN_KEYS: usize = 64;

/// Those we have played with, the latest first. A room with none of them is not a part of our game.
#[derive(Default)]
pub(super) struct KnownKeys(Vec<Key>);

impl KnownKeys {
    pub fn note(&mut self, keys: &[Key]) {
        if !self.0.starts_with(keys) {
            self.0.retain(|known| !keys.contains(known));
            self.0.splice(..0, keys.iter().copied());
            self.0.truncate(MAX_KNOWN_KEYS);
        }
    }
}

pub(super) struct OwnRoom<'a, S> {
    pub room: Option<&'a Room<S>>,
    pub leader: Option<MemberId>,
    pub wants: Option<MemberId>,
    pub known_keys: &'a KnownKeys,
    pub woke_lately: bool,
}

impl<S> OwnRoom<'_, S> {
    /// The leader of the best room that outranks ours.
    pub fn better_room(&self, peers: &Peers<S>) -> Option<MemberId> {
        let (rank, leader) = (peers.rooms())
            .filter(|room| Some(room.leader) != self.leader && self.could_enter(peers, room))
            .map(|room| {
                (
                    room.rank(|entry| entry.id != peers.me(), room.slept),
                    room.leader,
                )
            })
            .max()?;
        (Some(rank) > self.own_rank(peers)).then_some(leader)
    }

    fn could_enter(&self, peers: &Peers<S>, theirs: &Room<S>) -> bool {
        if peers.is_lost(theirs.leader) {
            return false;
        }
        let Some(ours) = self.room else {
            return true;
        };
        // A room that still lists us after we moved on is out of date, as a sleeper's is.
        let has_our_consent = theirs.leader == ours.leader || self.wants == Some(theirs.leader);
        if theirs.is_present(peers.me()) && !has_our_consent {
            return false;
        }
        let mut others = theirs.participants().filter(|entry| entry.id != peers.me());
        // A leader's word for its numbers is not enough: each of its players has to say so too.
        // Asking is enough, or two who were let in together would each wait for the other.
        let is_confirmed = others
            .clone()
            .all(|entry| !peers.is_lost(entry.id) && peers.sides_with(entry.id, theirs.leader));
        // While a room's owner was away, all whom it knew may have made way for others.
        let owns = peers.status(peers.me()).is_some_and(|status| status.owns);
        // With nobody left to follow, any room of somebody we know will do, as a host that starts afresh has.
        ((theirs.founder == ours.founder && is_confirmed) || self.leader.is_none())
            && others.any(|entry| {
                (owns || self.known_keys.0.contains(&entry.card.key))
                    && ours.bans.refusal_for(&entry.card) != Some(Refusal::Barred)
            })
    }

    /// The rank of what is left of our room.
    fn own_rank(&self, peers: &Peers<S>) -> Option<Rank> {
        let (room, leader) = (self.room?, self.leader?);
        let has_moved = |id| {
            let theirs = peers.leader_of(id).filter(|&theirs| theirs != leader);
            theirs
                .and_then(|theirs| peers.room_of(theirs))
                .is_some_and(|room| room.is_present(id))
        };
        let stays = |entry: &Entry| {
            entry.id == peers.me() || !(peers.is_lost(entry.id) || has_moved(entry.id))
        };
        let is_alone = room
            .participants()
            .all(|entry| entry.id == peers.me() || !stays(entry));
        Some(room.rank(stays, room.slept || (is_alone && self.woke_lately)))
    }
}
