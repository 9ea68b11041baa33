//! Whom to follow: the leader, its successor when it is lost, or the leader of a better room.

use std::time::Duration;

use super::Session;
use crate::{
    CloseReason, Game, MemberId, Notice, Refusal,
    limits::{LOST_AFTER, WAITING_AFTER},
    room::{Entry, Rank, Room},
};

/// How long peers may take to notice the same loss, and so to agree on a new leader.
pub(super) const AGREEMENT_GRACE: Duration = Duration::from_millis(1500);
/// How long a spectator waits for a player to come back.
const SPECTATOR_PATIENCE: Duration = Duration::from_secs(20);
/// How long a newcomer that met an incompatible peer waits for a compatible one.
const MISMATCH_PATIENCE: Duration = Duration::from_secs(1);
const MAX_ACQUAINTANCES: usize = 64;

impl<G: Game> Session<G> {
    pub(super) fn follow(&mut self) -> Result<(), CloseReason> {
        self.read_room_of(self.status.leader)?;
        self.replace_lost_leader();
        let wants = self.better_room();
        if self.status.wants.is_none() {
            self.wanting_since = self.clock.now();
        }
        self.status.wants = wants;
        self.read_room_of(wants)?;
        self.check_anyone_is_left()
    }

    pub(super) fn is_lost(&self, id: MemberId) -> bool {
        id != self.me && (self.has_said_goodbye(id) || self.mesh.silence(id) >= LOST_AFTER)
    }

    pub(super) fn follows(&self, id: MemberId, leader: MemberId) -> bool {
        self.status_of(id)
            .is_some_and(|status| status.leader == Some(leader))
    }

    fn room_of(&self, leader: MemberId) -> Option<&Room<G::Setup>> {
        self.peers.get(&leader)?.room.as_ref()
    }

    /// Takes `leader`'s room as ours, if it has us in it.
    fn read_room_of(&mut self, leader: Option<MemberId>) -> Result<(), CloseReason> {
        let is_move = leader != self.status.leader;
        let Some(peer) = leader.and_then(|id| self.peers.get_mut(&id)) else {
            return Ok(());
        };
        let is_current = self.room.as_ref().map(|room| room.leader) == leader && !peer.room_is_news;
        let Some(room) = peer.room.as_ref().filter(|_| is_move || !is_current) else {
            return Ok(());
        };
        if room.bans(&self.mesh.own_card()) {
            return Err(CloseReason::Refused(Refusal::Kicked));
        }
        if !room.is_present(self.me) {
            return Ok(());
        }
        peer.room_is_news = false;
        let room = room.clone();
        if is_move {
            self.is_newcomer |= room
                .running()
                .is_some_and(|play| Some(play.epoch) != self.reported);
            self.status.wants = None;
            self.set_leader(leader);
        }
        self.spurned.clear();
        if let Some(old) = self.room.replace(room) {
            self.announce_changes(&old.members, old.leader);
        }
        self.note_members();
        Ok(())
    }

    fn set_leader(&mut self, leader: Option<MemberId>) {
        self.status.leader = leader;
        self.following_since = self.clock.now();
        self.gathering = None;
    }

    /// The role passes to the lowest seat that is still there.
    fn replace_lost_leader(&mut self) {
        let (Some(room), Some(leader)) = (&self.room, self.status.leader) else {
            return;
        };
        // An heir that has fallen silent is waited for in full, as those who already follow it will.
        let has_had_time = self.clock.now() - self.following_since >= AGREEMENT_GRACE
            && self.mesh.silence(leader) < WAITING_AFTER;
        let should_lead_by_now = leader == room.leader || has_had_time;
        let declines = should_lead_by_now && !self.follows(leader, leader);
        let left_us_out = self
            .room_of(leader)
            .is_some_and(|theirs| !theirs.is_present(self.me));
        if leader == self.me || !(self.is_lost(leader) || declines || left_us_out) {
            return;
        }
        self.spurned.push(leader);
        let heirs = room
            .players()
            .filter(|entry| !self.is_lost(entry.id) && !self.spurned.contains(&entry.id));
        let heir = heirs
            .min_by_key(|entry| entry.seats.iter().min())
            .map(|entry| entry.id);
        self.set_leader(heir);
    }

    /// The leader of the best room that outranks ours.
    fn better_room(&self) -> Option<MemberId> {
        let rooms = self.peers.values().filter_map(|peer| peer.room.as_ref());
        let (rank, leader) = rooms
            .filter(|room| Some(room.leader) != self.status.leader && self.could_enter(room))
            .map(|room| {
                (
                    room.rank(|entry| entry.id != self.me, room.slept),
                    room.leader,
                )
            })
            .max()?;
        (Some(rank) > self.own_rank()).then_some(leader)
    }

    fn could_enter(&self, theirs: &Room<G::Setup>) -> bool {
        if self.is_lost(theirs.leader) {
            return false;
        }
        let Some(ours) = &self.room else {
            return true;
        };
        // A room that still lists us after we moved on is out of date, as a sleeper's is.
        let has_our_consent =
            theirs.leader == ours.leader || self.status.wants == Some(theirs.leader);
        if theirs.is_present(self.me) && !has_our_consent {
            return false;
        }
        let mut players = theirs.players().filter(|entry| entry.id != self.me);
        // A leader's word for its numbers is not enough: each of its players has to say so too.
        let is_confirmed = players
            .clone()
            .all(|entry| !self.is_lost(entry.id) && self.follows(entry.id, theirs.leader));
        theirs.founder == ours.founder
            && (is_confirmed || self.status.leader.is_none())
            && players.any(|entry| {
                self.acquaintances.contains(&entry.card.key) && !ours.bans(&entry.card)
            })
    }

    /// The rank of what is left of our room.
    fn own_rank(&self) -> Option<Rank> {
        let (room, leader) = (self.room.as_ref()?, self.status.leader?);
        let has_moved = |id| {
            let theirs = self.status_of(id).and_then(|status| status.leader);
            theirs != Some(leader)
                && theirs
                    .and_then(|theirs| self.room_of(theirs))
                    .is_some_and(|room| room.is_present(id))
        };
        let stays =
            |entry: &Entry| entry.id == self.me || !(self.is_lost(entry.id) || has_moved(entry.id));
        let is_alone = room
            .players()
            .all(|entry| entry.id == self.me || !stays(entry));
        Some(room.rank(stays, room.slept || (is_alone && self.clock.woke_lately())))
    }

    fn check_anyone_is_left(&self) -> Result<(), CloseReason> {
        let now = self.clock.now();
        if self.status.leader.or(self.status.wants).is_some() {
            return Ok(());
        }
        match (&self.room, &self.mismatch) {
            (Some(room), _) => {
                let all_left = room.players().all(|entry| self.has_said_goodbye(entry.id));
                if all_left || now - self.following_since >= SPECTATOR_PATIENCE {
                    return Err(CloseReason::PlayersGone);
                }
            }
            (None, Some((refusal, met_at))) if now - *met_at >= MISMATCH_PATIENCE => {
                return Err(CloseReason::Refused(refusal.clone()));
            }
            (None, _) => {}
        }
        Ok(())
    }

    /// Keeps in touch with the room's members, and remembers its players.
    pub(super) fn note_members(&mut self) {
        let Some(room) = &self.room else { return };
        self.mesh
            .pin(room.members.iter().map(|entry| (entry.id, entry.card)));
        for key in room.player_keys() {
            self.acquaintances.retain(|known| *known != key);
            self.acquaintances.insert(0, key);
        }
        self.acquaintances.truncate(MAX_ACQUAINTANCES);
    }

    pub(super) fn announce_changes(&mut self, old_members: &[Entry], old_leader: MemberId) {
        let Some(room) = &self.room else { return };
        let was_present = |id| old_members.iter().any(|old| old.id == id && old.present);
        let left = old_members
            .iter()
            .filter(|old| old.present && !room.is_present(old.id));
        let joined = room
            .members
            .iter()
            .filter(|new| new.present && !was_present(new.id));
        let host = room.entry(room.leader).filter(|host| host.id != old_leader);
        let notices: Vec<_> = left
            .map(|old| Notice::Left { name: old.name() })
            .chain(joined.map(|new| Notice::Joined {
                name: new.name(),
                spectator: new.seats.is_empty(),
            }))
            .chain(host.map(|host| Notice::HostChanged {
                name: host.name(),
                is_local: host.id == self.me,
            }))
            .collect();
        notices.into_iter().for_each(|notice| self.notify(notice));
    }
}
