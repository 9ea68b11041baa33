//! Who has played each seat of the current match, and for how long.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::{
    MAX_SEATS, PerSeat, Player,
    limits::{MAX_NAME_BYTES, is_bounded_text},
};

const MAX_PLAYERS_OF_A_SEAT: usize = 8;

/// One seat. The time in which it is empty goes to whoever left it, so leaving escapes no loss.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Seat {
    /// With their ticks up to `since`. The latest is last, and `None` is the game itself.
    players: Vec<(Option<Player>, u32)>,
    since: u32,
}

impl Seat {
    fn count_to(&mut self, tick: u32) {
        let ticks = tick.saturating_sub(self.since);
        self.since += ticks;
        match self.players.last_mut() {
            Some((_, played)) => *played = played.saturating_add(ticks),
            None if ticks > 0 => self.players.push((None, ticks)),
            None => {}
        }
    }

    fn pass_to(&mut self, player: Player, tick: u32) {
        if (self.players.last()).is_some_and(|(last, _)| last.as_ref() == Some(&player)) {
            return;
        }
        self.count_to(tick);
        // A reload changes the member, and a rename the name. Two tabs of one browser differ in both.
        let is_same = |other: &Player| {
            (other.key, other.person) == (player.key, player.person)
                && (other.member == player.member || other.name == player.name)
        };
        let earlier = (self.players.iter()).position(|(it, _)| it.as_ref().is_some_and(is_same));
        let ticks = earlier.map_or(0, |index| self.players.remove(index).1);
        if self.players.len() == MAX_PLAYERS_OF_A_SEAT {
            self.players.sort_by_key(|&(_, ticks)| ticks);
            self.players.remove(0);
        }
        self.players.push((Some(player), ticks));
    }

    fn longest(&self) -> Option<(&Player, u32)> {
        let (player, ticks) = self.players.iter().max_by_key(|&(_, ticks)| ticks)?;
        Some((player.as_ref()?, *ticks))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shares(Vec<Seat>);

impl Shares {
    pub fn is_valid(&self, seats: usize) -> bool {
        let is_sound = |it: &Player| it.person < seats && is_bounded_text(&it.name, MAX_NAME_BYTES);
        self.0.len() <= seats
            && self.0.iter().all(|seat| {
                seat.players.len() <= MAX_PLAYERS_OF_A_SEAT
                    && seat.players.iter().flat_map(|(it, _)| it).all(is_sound)
            })
    }

    /// Takes note of who holds the seats at `tick`. Nothing changes while they are the same.
    pub fn follow(&mut self, members: &[Entry], seats: usize, tick: u32) {
        self.0.resize_with(seats.min(MAX_SEATS), Seat::default);
        for entry in members {
            for (person, &seat) in entry.seats.iter().enumerate() {
                let name = entry.names.get(person).or(entry.names.first());
                let player = Player {
                    member: entry.id,
                    key: entry.card.key,
                    person,
                    name: name.cloned().unwrap_or_default(),
                };
                self.0[seat].pass_to(player, tick);
            }
        }
    }

    pub fn count_to(&mut self, tick: u32) {
        self.0.iter_mut().for_each(|seat| seat.count_to(tick));
    }

    /// Whoever played most of each seat. One who changed seats has only the one played longer.
    pub fn players(&self, seats: usize) -> PerSeat<Option<Player>> {
        let longest = |seat: usize| self.0.get(seat)?.longest();
        PerSeat::from_fn(seats, |seat| {
            let (player, ticks) = longest(seat)?;
            let has_a_longer = |other| {
                longest(other)
                    .is_some_and(|(it, more)| it == player && (more, other) > (ticks, seat))
            };
            (!(0..seats).any(has_a_longer)).then(|| player.clone())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::room_of;

    /// Whose match of 100 ticks it is, if these people, or nobody, take the seat at these ticks.
    fn counted_for(turns: &[(u32, Option<usize>)]) -> Option<String> {
        let (mut shares, mut members) = (Shares::default(), room_of(3).members);
        for &(tick, person) in turns {
            for (index, entry) in members.iter_mut().enumerate() {
                entry.seats = Vec::from_iter((person == Some(index)).then_some(0));
            }
            shares.follow(&members, 4, tick);
        }
        shares.count_to(100);
        assert!(shares.is_valid(4));
        shares.players(4)[0].clone().map(|player| player.name)
    }

    #[test]
    fn a_seat_counts_for_whoever_played_most_of_it_and_leaving_escapes_nothing() {
        for (turns, name) in [
            (&[(0, Some(0)), (90, Some(1))][..], Some("P0")),
            (&[(0, Some(0)), (10, Some(1))], Some("P1")),
            (&[(0, Some(0)), (10, None), (70, Some(1))], Some("P0")),
            (&[(0, Some(0)), (30, Some(1)), (70, Some(0))], Some("P0")),
            (&[(0, None), (40, Some(2))], Some("P2")),
            (&[(0, None), (60, Some(2))], None),
        ] {
            assert_eq!(counted_for(turns).as_deref(), name, "{turns:?}");
        }
    }
}
