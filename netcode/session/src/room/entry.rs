//! One machine in the room, and what is remembered of it once it has gone.

use serde::{Deserialize, Serialize};

use crate::{
    MAX_NOTE_BYTES, MemberId,
    message::{Status, are_valid_names},
    net::{Card, Key},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: MemberId,
    pub card: Card,
    pub names: Vec<String>,
    /// In the order of `names`.
    pub seats: Vec<usize>,
    pub ready: bool,
    pub presence: Presence,
    /// While it has fewer seats, it is in the queue.
    pub seats_wanted: u8,
    pub asks_for: Option<SeatRequest>,

    /// See [`crate::Config::unnamed`].
    pub unnamed: bool,
    /// See [`Status::renames`].
    pub renames: u8,
    /// It is in the queue but has not been heard lately, so it keeps its place and is passed over.
    pub is_silent: bool,
    /// How many matches in a row it has played.
    pub streak: u16,
    /// In the order of `names`.
    pub tallies: Vec<Tally>,
    pub note: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Presence {
    Present,
    /// It keeps its seats but only watches, until its connection is steady or the match ends.
    Benched,
    /// It has just been lost and may be reloading, so it keeps its seats or its place in the queue.
    Expected,
    /// It was lost, and keeps its seats until the match ends.
    Absent,
    /// It said goodbye or was removed. The same, unless somebody is waiting for them.
    Left,
}

/// The seat that one of a machine's people would like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatRequest {
    pub person: usize,
    pub seat: usize,
}

impl SeatRequest {
    pub fn is_valid(&self, seats: usize) -> bool {
        self.person < seats && self.seat < seats
    }
}

/// One person's matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub wins: u16,
    pub played: u16,
}

/// What a token gets back when it returns. Callers store it, inside a [`crate::SavedRoom`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Party {
    pub key: Key,
    pub names: Vec<String>,
    pub unnamed: bool,
    pub seats: Vec<usize>,
    /// None if it left for good, so that whoever returns may be fewer people.
    pub seats_wanted: Option<u8>,
    pub tallies: Vec<Tally>,
}

impl Party {
    pub fn is_valid(&self, seats: usize) -> bool {
        are_valid_names(&self.names, seats)
            && self.tallies.len() <= seats
            && usize::from(self.seats_wanted.unwrap_or(0)) <= seats
            && self.seats.len() <= seats
            && (self.seats.iter().enumerate())
                .all(|(index, seat)| *seat < seats && !self.seats[..index].contains(seat))
    }

    pub fn has_played(&self) -> bool {
        self.tallies.iter().any(|tally| tally.played > 0)
    }
}

impl Entry {
    pub fn new(card: Card, names: Vec<String>, seats: Vec<usize>) -> Self {
        Self {
            id: card.id(),
            card,
            names,
            seats_wanted: seats.len() as u8,
            seats,
            ready: false,
            presence: Presence::Present,
            asks_for: None,

            unnamed: false,
            renames: 0,
            is_silent: false,
            streak: 0,
            tallies: Vec::new(),
            note: Vec::new(),
        }
    }

    /// What a peer asks to be, without a seat so far.
    pub fn applying(card: Card, status: &Status) -> Self {
        let mut entry = Self::new(card, status.names.clone(), Vec::new());
        entry.take_requests(status);
        entry.renames = status.renames;
        entry
    }

    /// All but the names, which the room has a say in.
    pub fn take_requests(&mut self, status: &Status) {
        let may_sit = !self.card.watcher;
        self.seats_wanted = if may_sit { status.seats_wanted } else { 0 };
        self.note.clone_from(&status.note);
        (self.asks_for, self.unnamed) = (status.asks_for, status.unnamed);
    }

    /// Takes over the score of its token's last entry. A process that `is_new` may know less of
    /// itself than the room does, and so gets its names and its numbers back too.
    pub fn carry_on(&mut self, past: &Party, is_new: bool) {
        self.tallies.clone_from(&past.tallies);
        if is_new && self.unnamed {
            (self.names.iter_mut().zip(&past.names)).for_each(|(name, old)| name.clone_from(old));
            self.unnamed = past.unnamed;
        }
        if let Some(wanted) = past.seats_wanted.filter(|_| is_new) {
            let missing = past.names.iter().skip(self.names.len());
            self.names.extend(missing.cloned());
            self.seats_wanted = match wanted {
                0 => 0,
                _ => wanted.max(self.seats_wanted),
            };
        }
    }

    pub fn party(&self) -> Party {
        let is_expected = self.presence != Presence::Left;
        Party {
            key: self.card.key,
            names: self.names.clone(),
            unnamed: self.unnamed,
            seats: self.seats.clone(),
            seats_wanted: is_expected.then_some(self.seats_wanted),
            tallies: self.tallies.clone(),
        }
    }

    pub fn is_valid(&self, seats: usize) -> bool {
        self.id == self.card.id()
            && self.note.len() <= MAX_NOTE_BYTES
            && are_valid_names(&self.names, seats)
            && self.tallies.len() <= seats
            && usize::from(self.seats_wanted) <= if self.card.watcher { 0 } else { seats }
            && self.asks_for.is_none_or(|request| request.is_valid(seats))
    }

    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Present | Presence::Benched)
    }

    pub fn is_benched(&self) -> bool {
        self.presence == Presence::Benched
    }

    /// How many more seats it waits for.
    pub fn seats_missing(&self) -> usize {
        match self.presence {
            Presence::Absent | Presence::Left => 0,
            _ => usize::from(self.seats_wanted).saturating_sub(self.seats.len()),
        }
    }

    /// The same, if it is there to take them now.
    pub fn seats_awaited(&self) -> usize {
        match self.is_present() && !self.is_silent {
            true => self.seats_missing(),
            false => 0,
        }
    }

    pub fn name(&self) -> String {
        self.names.join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::card;

    /// The names and the number of seats with which Ada and Bo's token comes back as `name` alone.
    fn returning(name: &str, presence: Presence) -> (String, u8) {
        let mut past = Entry::new(card(1), vec!["Ada".into(), "Bo".into()], vec![1, 2]);
        past.presence = presence;
        let mut entry = Entry::new(card(1), vec![name.into()], Vec::new());
        (entry.seats_wanted, entry.unnamed) = (1, name == "Guest");
        entry.carry_on(&past.party(), true);
        (entry.name(), entry.seats_wanted)
    }

    #[test]
    fn a_lost_party_returns_whole_and_one_that_left_returns_as_it_asks() {
        assert_eq!(returning("Guest", Presence::Absent), ("Ada, Bo".into(), 2));
        assert_eq!(returning("Cy", Presence::Absent), ("Cy, Bo".into(), 2));
        assert_eq!(returning("Guest", Presence::Left), ("Ada".into(), 1));
    }
}
