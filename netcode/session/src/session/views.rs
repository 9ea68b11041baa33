//! What the caller can read.

use std::time::Duration;

use super::Session;
use crate::{
    Frame, Game, Lobby, Member, Phase, Stats,
    limits::{LOST_AFTER, WAITING_AFTER},
    play::Match,
    room::{Entry, Room},
};

impl<G: Game> Session<G> {
    /// Whether this machine leads the lobby now.
    pub fn is_host(&self) -> bool {
        self.status.leader == Some(self.me)
            && self
                .room
                .as_ref()
                .is_some_and(|room| room.leader == self.me)
    }

    /// The seats of the people at this machine, in the order of their names.
    pub fn local_seats(&self) -> Vec<usize> {
        let entry = self.room.as_ref().and_then(|room| room.entry(self.me));
        entry.map(|entry| entry.seats.clone()).unwrap_or_default()
    }

    /// What the session is doing.
    pub fn phase(&self) -> Phase {
        let room = match &self.room {
            _ if !self.is_open() => return Phase::Closed,
            None => return Phase::Joining,
            Some(room) => room,
        };
        let Some(play) = room.running() else {
            return Phase::Lobby;
        };
        let current = self
            .current
            .as_ref()
            .filter(|current| current.epoch == play.epoch);
        if current.is_some_and(|current| current.ended.is_some()) {
            return Phase::Lobby;
        }
        if let Some(waiting) = self.waiting(room) {
            return waiting;
        }
        let now = self.clock.now();
        match current
            .filter(|_| self.status.leader == Some(room.leader))
            .map(Match::playing)
        {
            None => Phase::Syncing,
            Some(Some(epoch)) if epoch.frozen => Phase::Syncing,
            Some(Some(epoch)) if now < epoch.starts_at => Phase::Resuming {
                remaining: epoch.starts_at - now,
            },
            Some(_) => Phase::Playing,
        }
    }

    fn waiting(&self, room: &Room<G::Setup>) -> Option<Phase> {
        // A spectator needs only the leader, and may have no way to the others.
        let is_needed = |entry: &&Entry| {
            entry.id != self.me && (room.has_player(self.me) || self.mesh.ping(entry.id).is_some())
        };
        let silent = room
            .players()
            .filter(is_needed)
            .filter(|entry| self.mesh.silence(entry.id) >= WAITING_AFTER);
        let longest = silent
            .clone()
            .map(|entry| self.mesh.silence(entry.id))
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
        let room = self.room.as_ref()?;
        let member = |entry: &Entry| Member {
            id: entry.id,
            names: entry.names.clone(),
            seats: entry.seats.clone(),
            // Our own mark shows at once, without the trip to the host.
            ready: if entry.id == self.me {
                self.status.ready_after == Some(room.match_id())
            } else {
                entry.ready
            },
            is_host: entry.id == room.leader,
            is_local: entry.id == self.me,
            present: entry.present,
            ping: self.mesh.ping(entry.id).filter(|_| entry.present),
            relayed: self.mesh.is_relayed(entry.id),
        };
        Some(Lobby {
            setup: room.setup.clone(),
            seats: room.seat_uses(),
            members: room.members.iter().map(member).collect(),
            input_delay: room.input_delay,
        })
    }

    /// The states to draw, for the current match or else the last.
    pub fn frame(&self) -> Option<Frame<'_, G>> {
        self.current.as_ref().map(Match::frame)
    }

    /// Figures for the current match or else the last.
    pub fn stats(&self) -> Stats {
        let of_match = |current: &Match<G>| Stats {
            confirmed_tick: current.timeline.tick,
            predicted_ticks: current.frame().tick - current.timeline.tick,
            agreed: current.agreed().map(|claim| (claim.tick, claim.checksum)),
            diverged_at: current.playing().and_then(|epoch| epoch.diverged_at),
            ..current.stats
        };
        Stats {
            ping: self.worst_ping(),
            bytes_sent: self.mesh.bytes_sent,
            packets_refused: self.packets_refused,
            ..self.current.as_ref().map(of_match).unwrap_or_default()
        }
    }

    pub(super) fn worst_ping(&self) -> Option<Duration> {
        self.room
            .as_ref()?
            .players()
            .filter_map(|entry| self.mesh.ping(entry.id))
            .max()
    }
}
