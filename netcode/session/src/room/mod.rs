//! The lobby as its leader writes it: members, seats, set-up and the current epoch.

mod bans;
mod changes;
mod departed;
mod entry;
mod names;
mod rotation;
mod saved;
mod score;
mod seating;
mod shares;

use std::cmp::Reverse;

use bans::Bans;
pub(crate) use changes::Past;
use departed::Departed;
use entry::Party;
pub(crate) use entry::{Entry, Presence, SeatRequest};
pub use saved::{BadRoom, SavedRoom};
use seating::Seating;
pub(crate) use seating::agreed_swap;
use serde::{Deserialize, Serialize};
use shares::Shares;

use crate::{
    EndReason, Game, MAX_BOARD_BYTES, MAX_INPUT_DELAY_TICKS, MAX_SPECTATORS, MemberId, PerSeat,
    Policy, SeatUse, Standing,
    message::{Checkpoint, EpochId, NextMatch},
    net::Key,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room<S> {
    /// The first host. Rooms that share one are parts of the same game.
    pub founder: MemberId,
    pub leader: MemberId,
    /// The leader, or the one whose connection made it give way, and who gets the role back.
    pub usual_leader: MemberId,
    /// The tokens of usual leaders that were lost, and that get the role back. The first outranks the rest.
    former_hosts: Vec<Key>,
    /// The token whose room it is. See [`crate::Session::own_room`].
    pub owner: Option<Key>,
    pub board: Vec<u8>,
    pub shares: Shares,
    pub setup: S,
    pub policy: Policy,
    /// Counts the host's changes to those two. A ready mark is for one revision.
    pub rules_revision: u16,
    pub seating: Seating,
    pub input_delay: Option<u8>,
    pub members: Vec<Entry>,
    pub departed: Departed,
    pub bans: Bans,
    /// The room was left alone by its own machine's sleep or restart, so it yields to any other.
    pub slept: bool,
    pub play: Option<Play>,
    /// The host has left the last match's result.
    pub is_host_in_lobby: bool,
}

/// The current or last match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Play {
    pub match_id: EpochId,
    pub epoch: EpochId,
    pub finish: Option<(Checkpoint, EndReason)>,
}

/// Of two parts of a game that find each other, the one with the lower rank joins the other.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    has_played: bool,
    /// Before the first match nothing is at stake, and the host stays the host.
    is_first_lobby: bool,
    stayed_awake: bool,
    seats: usize,
    /// Machines that kept each other are less likely to be the ones cut off.
    machines: usize,
    /// Newcomers can only reach the founder's signalling server.
    has_founder: bool,
    lowest_seat: Reverse<Option<usize>>,
    leader: MemberId,
}

impl<S> Room<S> {
    pub fn new(host: Entry, setup: S, seats: usize) -> Self {
        Self {
            founder: host.id,
            leader: host.id,
            usual_leader: host.id,
            former_hosts: Vec::new(),
            owner: None,
            board: Vec::new(),
            shares: Shares::default(),
            setup,
            policy: Policy::default(),
            rules_revision: 0,
            seating: Seating::new(seats),
            input_delay: None,
            members: vec![host],
            departed: Departed::default(),
            bans: Bans::default(),
            slept: false,
            play: None,
            is_host_in_lobby: false,
        }
    }

    pub fn seat_count(&self) -> usize {
        self.seating.is_open.len()
    }

    /// The spectators, a player for each seat, and a host without one.
    fn capacity(&self) -> usize {
        MAX_SPECTATORS + self.seat_count() + 1
    }

    pub fn is_valid_for<G: Game<Setup = S>>(&self) -> bool {
        self.seat_count() == G::SEATS && self.is_valid() && G::is_valid_setup(&self.setup)
    }

    pub fn is_valid(&self) -> bool {
        let is_sound = |(index, entry): (usize, &Entry)| {
            entry.is_valid(self.seat_count())
                && self.members[..index]
                    .iter()
                    .all(|earlier| earlier.id != entry.id)
                && !(entry.card.watcher && self.takes_part(entry))
        };
        self.members.len() <= self.capacity()
            && self.former_hosts.len() <= changes::MAX_FORMER_HOSTS
            && self.departed.is_valid(self.seat_count())
            && self.bans.is_valid()
            && self.board.len() <= MAX_BOARD_BYTES
            && self.shares.is_valid(self.seat_count())
            && self
                .input_delay
                .is_none_or(|ticks| ticks <= MAX_INPUT_DELAY_TICKS)
            && self.members.iter().enumerate().all(is_sound)
            && self.seating.is_valid(&self.members)
            && self.has_player(self.leader)
    }

    pub fn entry(&self, id: MemberId) -> Option<&Entry> {
        self.members.iter().find(|entry| entry.id == id)
    }

    pub fn is_present(&self, id: MemberId) -> bool {
        self.entry(id).is_some_and(Entry::is_present)
    }

    pub fn seats_of(&self, id: MemberId) -> Vec<usize> {
        self.entry(id)
            .map(|entry| entry.seats.clone())
            .unwrap_or_default()
    }

    pub fn is_benched(&self, id: MemberId) -> bool {
        self.entry(id).is_some_and(Entry::is_benched)
    }

    /// A leader takes part in every epoch, even without a seat, since it needs the state.
    fn takes_part(&self, entry: &Entry) -> bool {
        let leads = entry.id == self.leader || entry.id == self.usual_leader;
        entry.is_present() && (!entry.seats.is_empty() || leads)
    }

    /// The players, and those on the bench.
    pub fn participants(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.members.iter().filter(|entry| self.takes_part(entry))
    }

    pub fn is_player(&self, entry: &Entry) -> bool {
        self.takes_part(entry) && !entry.is_benched()
    }

    pub fn players(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.members.iter().filter(|entry| self.is_player(entry))
    }

    pub fn has_player(&self, id: MemberId) -> bool {
        self.players().any(|entry| entry.id == id)
    }

    /// Those who are fed the match: the spectators, and those on the bench.
    pub fn audience(&self) -> impl Iterator<Item = &Entry> {
        self.members
            .iter()
            .filter(|entry| entry.is_present() && !self.is_player(entry))
    }

    pub fn has_room_for_a_spectator(&self) -> bool {
        let spectators = self.audience().filter(|entry| !entry.is_benched());
        spectators.count() < MAX_SPECTATORS && !self.is_at_capacity()
    }

    pub fn is_at_capacity(&self) -> bool {
        self.members.len() >= self.capacity()
    }

    /// Who plays each seat now.
    pub fn owners(&self) -> PerSeat<Option<MemberId>> {
        PerSeat::from_fn(self.seat_count(), |seat| {
            self.players()
                .find(|entry| entry.seats.contains(&seat))
                .map(|entry| entry.id)
        })
    }

    pub fn match_id(&self) -> Option<EpochId> {
        self.play.map(|play| play.match_id)
    }

    pub fn running(&self) -> Option<Play> {
        self.play.filter(|play| play.finish.is_none())
    }

    pub fn next_match(&self) -> NextMatch {
        (self.match_id(), self.rules_revision)
    }

    pub fn seat_uses(&self) -> PerSeat<SeatUse> {
        self.seating.uses(&self.members, self.leader)
    }

    /// How many seats those in the queue could take now.
    pub fn seats_awaited(&self) -> usize {
        self.members.iter().map(Entry::seats_awaited).sum()
    }

    pub fn standings(&self) -> Vec<Standing> {
        score::standings(&self.members, self.departed.parties())
    }

    /// The tokens of all who play here or have done so, or wait to.
    pub fn keys(&self) -> Vec<Key> {
        let here = self.members.iter().filter(|entry| !entry.card.watcher);
        let gone = self.departed.parties().iter().map(|party| party.key);
        here.map(|entry| entry.card.key).chain(gone).collect()
    }

    pub fn set_presence(&mut self, id: MemberId, presence: Presence) {
        if let Some(entry) = self.members.iter_mut().find(|entry| entry.id == id) {
            entry.presence = presence;
        }
    }

    /// The rank of this room, counting only the participants for whom `counts` holds.
    pub fn rank(&self, counts: impl Fn(&Entry) -> bool, slept: bool) -> Rank {
        let players: Vec<_> = self.participants().filter(|entry| counts(entry)).collect();
        let seats = players.iter().flat_map(|entry| entry.seats.iter().copied());
        let has_founder = players.iter().any(|entry| entry.id == self.founder);
        Rank {
            has_played: self.play.is_some(),
            is_first_lobby: self.play.is_none() && has_founder,
            stayed_awake: !slept,
            seats: seats.clone().count(),
            machines: players.len(),
            has_founder,
            lowest_seat: Reverse(seats.min()),
            leader: self.leader,
        }
    }
}
