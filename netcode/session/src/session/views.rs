//! What the caller can read.

use std::time::Duration;

use super::Session;
use crate::{
    Frame, Game, Lobby, Member, MemberId, Phase, Refusal, Route, SavedRoom, Stats,
    limits::{LOST_AFTER, SPECTATOR_WAITING_AFTER, WAITING_AFTER},
    play::Match,
    room::{Entry, Room},
};

/// A shorter stall is over before a word about it could be read.
const NOTICEABLE_STALL: Duration = Duration::from_millis(400);

impl<G: Game> Session<G> {
    /// Whether this machine leads the lobby now.
    pub fn is_host(&self) -> bool {
        self.membership.is_leading()
    }

    /// Whether another machine that leads a room is heard. A peer that is still
    /// [joining](Phase::Joining) then has reason to wait longer.
    pub fn hears_a_host(&self) -> bool {
        let leads = |id| self.peers.still_follows(id, id);
        self.peers.listeners().any(leads)
    }

    /// Whether all who could play here have left for good, after some had come. That is so at once
    /// if they said goodbye, and otherwise after a minute of silence. The room stays open.
    pub fn is_deserted(&self) -> bool {
        self.membership.is_deserted(&self.peers)
    }

    /// Whether this machine has lost its own connection, and has yet to hear the others again.
    pub fn is_offline(&self) -> bool {
        self.outage.is_under_way()
    }

    /// The seats of the people at this machine, in the order of their names.
    pub fn local_seats(&self) -> Vec<usize> {
        self.membership
            .room()
            .map(|room| room.seats_of(self.peers.me()))
            .unwrap_or_default()
    }

    /// What the session is doing.
    pub fn phase(&self) -> Phase {
        let room = match self.membership.room() {
            _ if !self.is_open() => return Phase::Closed,
            None => return self.phase_outside(),
            Some(room) => room,
        };
        let current = self.participation.in_room(room);
        let Some(play) = room.running() else {
            return Phase::Lobby;
        };
        let is_over =
            |current: &Match<G>| current.ended().is_some() && current.lineup().epoch == play.epoch;
        if current.is_some_and(is_over) {
            return Phase::Lobby;
        }
        if self.is_offline() && room.players().any(|entry| entry.id != self.peers.me()) {
            return Phase::Offline;
        }
        let is_stalled = current.is_none_or(|current| current.stalled_for() >= NOTICEABLE_STALL);
        if let Some(waiting) = self.waiting(room, is_stalled) {
            return waiting;
        }
        let Some(current) = current.filter(|current| current.ended().is_none()) else {
            return Phase::Syncing;
        };
        let is_restarting = current.is_frozen() || self.membership.leader() != Some(room.leader);
        match current.countdown(self.clock.now()) {
            _ if is_restarting && is_stalled => Phase::Syncing,
            Duration::ZERO => Phase::Playing,
            remaining => Phase::Resuming { remaining },
        }
    }

    fn phase_outside(&self) -> Phase {
        let removed = |(refusal, until): (&Refusal, Duration)| Phase::Removed {
            barred: *refusal == Refusal::Barred,
            remaining: until.saturating_sub(self.clock.now()),
        };
        self.membership.removal().map_or(Phase::Joining, removed)
    }

    fn waiting(&self, room: &Room<G::Setup>, is_stalled: bool) -> Option<Phase> {
        let is_player = room.has_player(self.peers.me());
        // With more players a silent one is benched, usually before anyone has to wait.
        if !(is_stalled || (is_player && room.players().count() == 2)) {
            return None;
        }
        let patience = if is_player {
            WAITING_AFTER
        } else {
            SPECTATOR_WAITING_AFTER
        };
        // A spectator may never have had a way to some players.
        let is_silent = |entry: &&Entry| {
            entry.id != self.peers.me()
                && (is_player || self.endpoint.ping(entry.id).is_some())
                && self.endpoint.silence(entry.id) >= patience
        };
        let silent = room.players().filter(is_silent);
        let longest = silent
            .clone()
            .map(|entry| self.endpoint.silence(entry.id))
            .max()?;
        Some(Phase::Waiting {
            seats: silent
                .flat_map(|entry| entry.seats.iter().copied())
                .collect(),
            takeover_in: LOST_AFTER.saturating_sub(longest),
        })
    }

    /// The lobby, once this peer is in one.
    pub fn lobby(&self) -> Option<Lobby<G::Setup>> {
        let (room, me) = (self.membership.room()?, self.peers.me());
        let poor = self.poor_connections(room);
        let member = |entry: &Entry| {
            let contact = self
                .endpoint
                .contact(entry.id)
                .filter(|_| entry.is_present());
            let route = contact.and_then(|contact| contact.route);
            Member {
                id: entry.id,
                key: entry.card.key,
                note: entry.note.clone(),
                names: entry.names.clone(),
                seats: entry.seats.clone(),
                // Our own mark shows at once, without the trip to the host.
                ready: if entry.id == me {
                    self.requests.is_ready_in(room)
                } else {
                    entry.ready
                },
                is_host: entry.id == room.leader,
                is_local: entry.id == me,
                present: entry.is_present(),
                ping: contact.and_then(|contact| contact.ping),
                relayed: matches!(route, Some(Route::Through(_))),
                route,
                benched: entry.is_benched(),
                poor_connection: entry.is_benched() || poor.contains(&entry.id),
                asks_for: entry.asks_for.map(|request| request.seat),
                unnamed: entry.unnamed,
            }
        };
        Some(Lobby {
            setup: room.setup.clone(),
            seats: room.seat_uses(),
            members: room.members.iter().map(member).collect(),
            input_delay: room.input_delay,
            policy: room.policy,
            queue: room.seating.queue().to_vec(),
            vacant: (room.seating.vacant(&room.members).into_iter())
                .skip(room.seats_awaited())
                .collect(),
            score: room.standings(),
            removed: room
                .bans
                .list(|id| self.membership.undo_time(self.clock.now(), id)),
            in_match: room.running().is_some(),
            host_in_lobby: room.is_host_in_lobby,
        })
    }

    /// What [`Session::resume`] needs, should this process end. A spectator from [`Session::watch`]
    /// has nothing to resume.
    pub fn saved(&self) -> Option<SavedRoom<G::Setup>> {
        self.membership.room()?.saved_by(self.peers.me())
    }

    fn poor_connections(&self, room: &Room<G::Setup>) -> Vec<MemberId> {
        let others = room
            .participants()
            .map(|entry| entry.id)
            .filter(|&id| id != self.peers.me());
        let is_poor = |id: &MemberId| {
            self.endpoint
                .contact(*id)
                .is_some_and(|contact| contact.is_poor && contact.ping.is_some())
        };
        let poor: Vec<_> = others.clone().filter(is_poor).collect();
        match self.is_offline() || (poor.len() >= 2 && poor.len() == others.count()) {
            true => vec![self.peers.me()],
            false => poor,
        }
    }

    /// The states to draw, for the current match or else the last.
    pub fn frame(&self) -> Option<Frame<'_, G>> {
        self.participation.current().map(Match::frame)
    }

    /// The last tick for which a remote seat's input has arrived. Its later ones are guessed. There
    /// is none for a seat that no other machine plays, or for a spectator, who guesses nothing.
    pub fn heard_tick(&self, seat: usize) -> Option<u32> {
        self.participation.current()?.heard_tick(seat)
    }

    /// Figures for the current match or else the last.
    pub fn stats(&self) -> Stats {
        Stats {
            ping: self
                .membership
                .room()
                .and_then(|room| self.peers.worst_ping(room)),
            bytes_sent: self.endpoint.bytes_sent(),
            packets_refused: self.packets_refused + self.endpoint.packets_refused(),
            ..self
                .participation
                .current()
                .map(Match::stats)
                .unwrap_or_default()
        }
    }
}
