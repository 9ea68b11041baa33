//! A room as a caller stores it, to open it again in another process.

use serde::{Deserialize, Serialize};

use super::{Bans, Departed, Entry, Party, Room};
use crate::{Game, MemberId, PerSeat, Policy, net::Card};

/// What outlasts a process: the set-up, the policy, the names, the seats, the score and the bars.
/// It holds no secret. See [`crate::Session::saved`] and [`crate::Session::resume`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom<S> {
    founder: MemberId,
    was_host: bool,
    setup: S,
    open_seats: PerSeat<bool>,
    input_delay: Option<u8>,
    policy: Policy,
    own: Party,
    others: Departed,
    bans: Bans,
}

/// A [`SavedRoom`] that no session wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved room is damaged")]
pub struct BadRoom;

impl<S> SavedRoom<S> {
    /// Whether the machine that saved it was the host.
    pub fn was_host(&self) -> bool {
        self.was_host
    }

    /// The people at that machine.
    pub fn names(&self) -> &[String] {
        &self.own.names
    }

    /// The match options.
    pub fn setup(&self) -> &S {
        &self.setup
    }

    /// The room with `card` alone in it, in the seats that were saved. It yields to any other part
    /// of the same game, since that has gone on meanwhile.
    pub(crate) fn open<G: Game<Setup = S>>(self, card: Card) -> Result<Room<S>, BadRoom> {
        if !self.own.is_valid(self.open_seats.len()) {
            return Err(BadRoom);
        }
        let mut seats = self.own.seats;
        seats.retain(|&seat| self.open_seats[seat]);
        let host = Entry {
            seats_wanted: self.own.seats_wanted.unwrap_or_default(),

            unnamed: self.own.unnamed,
            tallies: self.own.tallies,
            ..Entry::new(card, self.own.names, seats)
        };
        let mut room = Room {
            founder: self.founder,
            input_delay: self.input_delay,
            policy: self.policy,
            departed: self.others,
            bans: self.bans,
            slept: true,
            ..Room::new(host, self.setup, self.open_seats.len())
        };
        room.seating.is_open = self.open_seats;
        room.is_valid_for::<G>().then_some(room).ok_or(BadRoom)
    }
}

impl<S: Clone> Room<S> {
    /// None for a watcher, which cannot lead.
    pub fn saved_by(&self, me: MemberId) -> Option<SavedRoom<S>> {
        let own = self.entry(me).filter(|entry| !entry.card.watcher)?;
        let mut others = self.departed.clone();
        (self.members.iter())
            .filter(|entry| entry.id != me && !entry.card.watcher)
            .for_each(|entry| others.add(entry.party()));
        Some(SavedRoom {
            founder: self.founder,
            was_host: self.usual_leader == me,
            setup: self.setup.clone(),
            open_seats: self.seating.is_open,
            input_delay: self.input_delay,
            policy: self.policy,
            own: Party {
                seats_wanted: Some(own.seats_wanted),
                ..own.party()
            },
            others,
            bans: self.bans.clone(),
        })
    }
}
