//! The lobby as its leader writes it: members, seats, set-up and the current epoch.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    EndReason, MAX_INPUT_DELAY_TICKS, MAX_SPECTATORS, MemberId, SEATS, SeatUse,
    mesh::Card,
    message::{Claim, EpochId, are_valid_names},
};

const MAX_BANS: usize = 64;
/// The spectators, a player for each seat, and a host without one.
const MAX_MEMBERS: usize = MAX_SPECTATORS + SEATS + 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room<S> {
    /// The first host. Rooms that share one are parts of the same game.
    pub founder: MemberId,
    pub leader: MemberId,
    /// The leader, or the one whose connection made it give way, and who gets the role back.
    pub usual_leader: MemberId,
    pub setup: S,
    pub seat_is_open: [bool; SEATS],
    pub input_delay: Option<u8>,
    #[serde(with = "crate::wire::records")]
    pub members: Vec<Entry>,
    bans: Vec<Card>,
    /// The room was left alone by its own machine's sleep, so it yields to any other.
    pub slept: bool,
    pub play: Option<Play>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: MemberId,
    pub card: Card,
    pub names: Vec<String>,
    pub seats: Vec<usize>,
    pub ready: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Presence {
    Present,
    /// It keeps its seats but only watches, until its connection is steady or the match ends.
    Benched,
    /// It has gone, and keeps its seats until the match ends.
    Absent,
}

impl Entry {
    pub fn new(card: Card, names: Vec<String>, seats: Vec<usize>) -> Self {
        Self {
            id: card.id(),
            card,
            names,
            seats,
            ready: false,
            presence: Presence::Present,
        }
    }

    pub fn is_present(&self) -> bool {
        self.presence != Presence::Absent
    }

    pub fn is_benched(&self) -> bool {
        self.presence == Presence::Benched
    }

    pub fn name(&self) -> String {
        self.names.join(", ")
    }
}

/// The current or last match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Play {
    pub match_id: EpochId,
    pub epoch: EpochId,
    pub finish: Option<(Claim, EndReason)>,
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
    pub fn new(host: Entry, setup: S) -> Self {
        Self {
            founder: host.id,
            leader: host.id,
            usual_leader: host.id,
            setup,
            seat_is_open: [false; SEATS],
            input_delay: None,
            members: vec![host],
            bans: Vec::new(),
            slept: false,
            play: None,
        }
    }

    pub fn is_valid(&self) -> bool {
        let is_sound = |(index, entry): (usize, &Entry)| {
            entry.id == entry.card.id()
                && self.members[..index]
                    .iter()
                    .all(|earlier| earlier.id != entry.id)
                && are_valid_names(&entry.names)
                && entry
                    .seats
                    .iter()
                    .all(|&seat| self.seat_is_open.get(seat) == Some(&true))
                && !(entry.card.watcher && self.takes_part(entry))
        };
        let owned = || self.members.iter().flat_map(|entry| &entry.seats);
        self.members.len() <= MAX_MEMBERS
            && self.bans.len() <= MAX_BANS
            && self
                .input_delay
                .is_none_or(|ticks| ticks <= MAX_INPUT_DELAY_TICKS)
            && self.members.iter().enumerate().all(is_sound)
            && (0..SEATS).all(|seat| owned().filter(|&&owned| owned == seat).count() <= 1)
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
        self.members.len() >= MAX_MEMBERS
    }

    /// Who plays each seat now.
    pub fn owners(&self) -> [Option<MemberId>; SEATS] {
        std::array::from_fn(|seat| {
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

    pub fn free_seats(&self) -> Vec<usize> {
        let is_owned = |seat| self.members.iter().any(|entry| entry.seats.contains(&seat));
        (0..SEATS)
            .filter(|&seat| self.seat_is_open[seat] && !is_owned(seat))
            .collect()
    }

    pub fn seat_uses(&self) -> [SeatUse; SEATS] {
        let owners = self.owners();
        std::array::from_fn(|seat| match self.seat_is_open[seat] {
            false => SeatUse::Closed,
            true if owners[seat] == Some(self.leader) => SeatUse::Host,
            true => SeatUse::Guest,
        })
    }

    /// Guests keep the seats that are still for guests.
    pub fn set_seat_uses(&mut self, uses: [SeatUse; SEATS]) {
        self.seat_is_open = uses.map(|seat_use| seat_use != SeatUse::Closed);
        for entry in &mut self.members {
            if entry.id == self.leader {
                entry.seats = (0..SEATS)
                    .filter(|&seat| uses[seat] == SeatUse::Host)
                    .collect();
            } else {
                entry.seats.retain(|&seat| uses[seat] == SeatUse::Guest);
            }
        }
    }

    pub fn remove(&mut self, id: MemberId) {
        let keeps_seats = self.running().is_some();
        self.set_presence(id, Presence::Absent);
        self.members
            .retain(|entry| entry.is_present() || (keeps_seats && !entry.seats.is_empty()));
        if id == self.usual_leader {
            self.usual_leader = self.leader;
        }
    }

    pub fn set_presence(&mut self, id: MemberId, presence: Presence) {
        if let Some(entry) = self.members.iter_mut().find(|entry| entry.id == id) {
            entry.presence = presence;
        }
    }

    pub fn finish(&mut self, last: Claim, reason: EndReason) {
        if let Some(play) = &mut self.play {
            play.finish = Some((last, reason));
        }
        self.members.retain(Entry::is_present);
        for entry in &mut self.members {
            entry.presence = Presence::Present;
        }
    }

    pub fn ban(&mut self, card: Card) {
        if self.bans.len() == MAX_BANS {
            self.bans.remove(0);
        }
        self.bans.push(card);
    }

    /// A ban covers the token, but spares members who share it, such as two windows on one machine.
    pub fn bans(&self, card: &Card) -> bool {
        let is_member = self.members.iter().any(|entry| entry.card == *card);
        self.bans
            .iter()
            .any(|ban| ban == card || (ban.key == card.key && !is_member))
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
