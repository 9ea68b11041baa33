//! The leader's care of its room: who is dropped, who sits where, and when the match is over.

use std::time::Duration;

use super::{Session, follow::AGREEMENT_GRACE, publish::Feeding, restart::Pause};
use crate::{
    EndReason, Game, MemberId,
    limits::WAITING_AFTER,
    room::{Entry, Room},
};

/// How long a leader that has asked to enter a better room leaves its own as it is.
const MOVING_PATIENCE: Duration = Duration::from_secs(3);
/// How long a player whose heartbeats still come may withhold its inputs.
const STALL_PATIENCE: Duration = Duration::from_secs(6);

impl<G: Game> Session<G> {
    pub(super) fn lead(&mut self) {
        let is_moving =
            self.status.wants.is_some() && self.clock.now() - self.wanting_since < MOVING_PATIENCE;
        if self.status.leader != Some(self.me) || is_moving {
            return;
        }
        self.edit_room(|session, room| {
            if room.leader != session.me {
                session.take_over(room);
            }
            while let Some(id) = session.next_to_drop(room) {
                room.remove(id);
            }
            session.admit_newcomers(room);
            session.grant_wishes(room);
        });
        self.finish_match();
        self.repair_desync();
    }

    /// Changes the members, and draws the consequences: notices, a new revision, a new epoch.
    pub(super) fn edit_room(&mut self, edit: impl FnOnce(&mut Self, &mut Room<G::Setup>)) {
        let Some(mut room) = self.room.take() else {
            return;
        };
        let (old_members, old_leader, old_slept) = (room.members.clone(), room.leader, room.slept);
        let old_players: Vec<_> = room.players().map(|entry| entry.id).collect();
        edit(self, &mut room);

        room.slept = room.players().count() == 1 && (room.slept || self.clock.woke_lately());
        let has_changed =
            room.members != old_members || room.leader != old_leader || room.slept != old_slept;
        let anyone_came = room.players().any(|entry| !old_players.contains(&entry.id));
        let gone: Vec<_> = old_players
            .into_iter()
            .filter(|&id| !room.has_player(id))
            .collect();
        let needs_epoch = room.running().is_some()
            && (anyone_came || !gone.is_empty() || room.leader != old_leader);
        self.room = Some(room);
        if has_changed {
            self.revision += 1;
            self.announce_changes(&old_members, old_leader);
            self.note_members();
        }
        if needs_epoch {
            let is_polite = !anyone_came && gone.iter().all(|&id| self.has_said_goodbye(id));
            self.restart(if is_polite {
                Pause::Short
            } else {
                Pause::Countdown
            });
        }
    }

    fn take_over(&mut self, room: &mut Room<G::Setup>) {
        room.leader = self.me;
        for id in std::mem::take(&mut self.spurned) {
            room.remove(id);
        }
        for entry in room.members.iter().filter(|entry| entry.id != room.leader) {
            self.enrol(entry.id);
        }
    }

    pub(super) fn enrol(&mut self, id: MemberId) {
        let peer = self.peers.entry(id).or_default();
        peer.enrolled_at = self.clock.now();
        peer.sent.forget_feed();
    }

    fn next_to_drop(&self, room: &Room<G::Setup>) -> Option<MemberId> {
        let now = self.clock.now();
        let guests = || {
            room.members
                .iter()
                .filter(|entry| entry.present && entry.id != self.me)
        };
        let is_settled = |entry: &&Entry| {
            self.peers
                .get(&entry.id)
                .is_none_or(|peer| now - peer.enrolled_at >= AGREEMENT_GRACE)
        };
        let has_strayed = |entry: &&Entry| {
            let status = self.status_of(entry.id);
            !status.is_some_and(|status| {
                status.leader == Some(self.me) || status.wants == Some(self.me)
            })
        };
        let lost = guests().find(|entry| self.is_lost(entry.id));
        let strayed = || guests().filter(is_settled).find(has_strayed);
        let cut_off = || {
            self.one_of_a_cut_pair(
                guests()
                    .filter(|entry| room.is_player(entry))
                    .filter(is_settled)
                    .collect(),
            )
        };
        let holding_up = || self.holding_up(room).filter(|&id| room.has_player(id));
        lost.or_else(strayed)
            .map(|entry| entry.id)
            .or_else(cut_off)
            .or_else(holding_up)
    }

    /// Of two players who cannot reach each other even by relay, one has to go: the one that has
    /// fallen silent here too, else the one cut off from more players, else the higher seat.
    fn one_of_a_cut_pair(&self, players: Vec<&Entry>) -> Option<MemberId> {
        let blame = |entry: &&Entry| {
            let others = players.iter().filter(|other| other.id != entry.id);
            let cuts = others
                .filter(|other| !self.hear_each_other(entry.id, other.id))
                .count();
            let is_silent = self.mesh.silence(entry.id) >= WAITING_AFTER;
            (cuts > 0).then_some((is_silent, cuts, entry.seats.iter().min().copied(), entry.id))
        };
        players.iter().filter_map(blame).max().map(|(.., id)| id)
    }

    pub(super) fn hear_each_other(&self, a: MemberId, b: MemberId) -> bool {
        let hears = |one, other| {
            self.status_of(one)
                .is_some_and(|status| status.hears.contains(&other))
        };
        hears(a, b) && hears(b, a)
    }

    /// A player that is there, yet keeps the match from going on.
    fn holding_up(&self, room: &Room<G::Setup>) -> Option<MemberId> {
        let play = room.running()?;
        if let Some(gathering) = &self.gathering {
            return gathering
                .overdue(self.clock.now())
                .find(|&id| id != self.me && room.has_player(id));
        }
        let current = self
            .current
            .as_ref()
            .filter(|current| current.epoch == play.epoch && current.ended.is_none())?;
        current
            .playing()?
            .staller(self.clock.now(), STALL_PATIENCE, &current.timeline)
    }

    /// Copies names and ready marks into the room and, between matches, hands out free seats.
    fn grant_wishes(&self, room: &mut Room<G::Setup>) {
        let (match_id, may_reseat) = (room.match_id(), room.running().is_none());
        for index in 0..room.members.len() {
            let free_seats = room.free_seats();
            let entry = &mut room.members[index];
            let Some(status) = self.status_of(entry.id).filter(|_| entry.present) else {
                continue;
            };
            entry.names.clone_from(&status.names);
            entry.ready = status.ready_after == Some(match_id);
            if may_reseat && entry.id != self.me && !entry.card.watcher {
                entry.seats.extend(free_seats);
                entry.seats.truncate(status.seats_wanted.into());
            }
        }
    }

    pub(super) fn finish_match(&mut self) {
        let running = self.room.as_ref().and_then(Room::running);
        let Some(current) = self
            .current
            .as_ref()
            .filter(|current| Some(current.epoch) == running.map(|play| play.epoch))
        else {
            return;
        };
        // The limit is this machine's own. The others play on without it.
        if let Some(reason) = current
            .ended
            .filter(|&reason| reason != EndReason::TickLimit)
        {
            let last = current.timeline.claim();
            self.feed_spectators(Feeding::Last);
            self.edit_room(|_, room| room.finish(last, reason));
            self.revision += 1;
        }
    }

    fn repair_desync(&mut self) {
        let running = self.room.as_ref().and_then(Room::running);
        if self.gathering.is_none()
            && running.is_some_and(|play| self.divergence_in(play.epoch).is_some())
        {
            self.restart(Pause::Short);
        }
    }
}
