//! Which seats people may have, and the queue for them.

use serde::{Deserialize, Serialize};

use super::{Entry, Presence};
use crate::{MemberId, PerSeat, SeatUse};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seating {
    /// The host meant it for a person.
    pub is_open: PerSeat<bool>,
    /// The game plays it, and lends it to a latecomer.
    is_spare: PerSeat<bool>,
    /// Those who lack a seat that they want, the longest waiting first.
    queue: Vec<MemberId>,
}

fn holder(members: &[Entry], seat: usize) -> Option<&Entry> {
    members.iter().find(|entry| entry.seats.contains(&seat))
}

impl Seating {
    pub fn new(seats: usize) -> Self {
        Self {
            is_open: PerSeat::new(seats),
            is_spare: PerSeat::new(seats),
            queue: Vec::new(),
        }
    }

    pub fn queue(&self) -> &[MemberId] {
        &self.queue
    }

    fn is_for_people(&self, seat: usize) -> bool {
        seat < self.is_open.len() && (self.is_open[seat] || self.is_spare[seat])
    }

    pub fn is_valid(&self, members: &[Entry]) -> bool {
        let held = || members.iter().flat_map(|entry| &entry.seats);
        let is_queued_once = |(place, id): (usize, &MemberId)| {
            !self.queue[..place].contains(id) && members.iter().any(|entry| entry.id == *id)
        };
        self.is_spare.len() == self.is_open.len()
            && held().all(|&seat| self.is_for_people(seat))
            && (0..self.is_open.len()).all(|seat| held().filter(|&&held| held == seat).count() <= 1)
            && self.queue.iter().enumerate().all(is_queued_once)
    }

    /// The seats that nobody holds, in the order in which they are given out.
    pub fn free(&self, members: &[Entry]) -> Vec<usize> {
        let open = (0..self.is_open.len()).filter(|&seat| self.is_open[seat]);
        let spare = (0..self.is_open.len()).filter(|&seat| self.is_spare[seat]);
        let seats = open.chain(spare);
        seats
            .filter(|&seat| holder(members, seat).is_none())
            .collect()
    }

    /// The same, and then the seats of those who have left the running match for good.
    pub fn vacant(&self, members: &[Entry]) -> Vec<usize> {
        let gone = members
            .iter()
            .filter(|entry| entry.presence == Presence::Left);
        let mut seats = self.free(members);
        seats.extend(gone.flat_map(|entry| &entry.seats));
        seats
    }

    pub fn uses(&self, members: &[Entry], host: MemberId) -> PerSeat<SeatUse> {
        PerSeat::from_fn(self.is_open.len(), |seat| match holder(members, seat) {
            Some(entry) if entry.id == host => SeatUse::Host,
            None if !self.is_open[seat] => SeatUse::Closed,
            _ => SeatUse::Guest,
        })
    }

    /// Changes the seats whose use is not `uses` already. Whoever loses one joins the queue.
    pub fn set_uses(&mut self, members: &mut [Entry], host: MemberId, uses: PerSeat<SeatUse>) {
        let before = self.uses(members, host);
        for seat in (0..self.is_open.len()).filter(|&seat| uses[seat] != before[seat]) {
            self.is_open[seat] = uses[seat] != SeatUse::Closed;
            self.is_spare[seat] = false;
            for entry in members.iter_mut() {
                entry.seats.retain(|&held| held != seat);
                if entry.id == host && uses[seat] == SeatUse::Host {
                    entry.seats.push(seat);
                }
            }
        }
    }

    pub fn set_spares(&mut self, members: &mut [Entry], can_be_lent: impl Fn(usize) -> bool) {
        self.is_spare = PerSeat::from_fn(self.is_open.len(), |seat| {
            !self.is_open[seat] && can_be_lent(seat)
        });
        for entry in members {
            entry.seats.retain(|&seat| self.is_for_people(seat));
        }
    }

    /// Exchanges two seats, with whoever is in them.
    pub fn swap(&mut self, members: &mut [Entry], one: usize, other: usize) {
        self.is_open.swap(one, other);
        self.is_spare.swap(one, other);
        for seat in members.iter_mut().flat_map(|entry| &mut entry.seats) {
            if [one, other].contains(seat) {
                *seat = one + other - *seat;
            }
        }
    }

    /// Takes a member's seats, and puts it at the end of the queue.
    pub fn send_to_back(&mut self, entry: &mut Entry) {
        entry.seats.clear();
        self.queue.retain(|&id| id != entry.id);
        self.queue.push(entry.id);
    }

    /// Takes a member's seats, and puts it at the head of the queue.
    pub fn send_to_front(&mut self, entry: &mut Entry) {
        entry.seats.clear();
        self.put_first(entry.id);
    }

    fn put_first(&mut self, id: MemberId) {
        self.queue.retain(|&other| other != id);
        self.queue.insert(0, id);
    }

    /// See [`super::Room::give_back`].
    pub fn give_back(&mut self, members: &mut [Entry], id: MemberId, seats: &[usize]) {
        let Some(index) = members.iter().position(|entry| entry.id == id) else {
            return;
        };
        let seats = seats
            .iter()
            .copied()
            .filter(|&seat| self.is_for_people(seat));
        let seats: Vec<_> = seats.take(members[index].seats_wanted.into()).collect();
        for entry in members.iter_mut().rev() {
            if entry.id != id && entry.seats.iter().any(|seat| seats.contains(seat)) {
                entry.seats.retain(|seat| !seats.contains(seat));
                self.put_first(entry.id);
            }
        }
        members[index].seats = seats;
    }

    /// A new process takes the place of its token's last.
    pub fn replace(&mut self, old: MemberId, new: MemberId) {
        if let Some(id) = self.queue.iter_mut().find(|id| **id == old) {
            *id = new;
        }
    }

    pub fn update_queue(&mut self, members: &[Entry]) {
        let waiting = || members.iter().filter(|entry| entry.seats_missing() > 0);
        self.queue
            .retain(|&id| waiting().any(|entry| entry.id == id));
        for entry in waiting() {
            if !self.queue.contains(&entry.id) {
                self.queue.push(entry.id);
            }
        }
    }

    /// Gives the vacant seats to the head of the queue. Those of a member that may not sit just
    /// now stay empty, and only one that is silent is passed over.
    pub fn fill(
        &mut self,
        members: &mut [Entry],
        is_out: PerSeat<bool>,
        may_sit: impl Fn(&Entry) -> bool,
    ) {
        self.update_queue(members);
        if self.queue.is_empty() {
            return;
        }
        let mut vacant = self.vacant(members);
        vacant.sort_by_key(|&seat| is_out[seat]);
        for &id in &self.queue {
            let Some(index) = members.iter().position(|entry| entry.id == id) else {
                continue;
            };
            let entry = &members[index];
            let liked = entry
                .asks_for
                .filter(|_| entry.seats_awaited() > 0)
                .map(|request| request.seat);
            if let Some(place) = vacant.iter().position(|&seat| Some(seat) == liked) {
                vacant[..=place].rotate_right(1);
            }
            let count = entry.seats_awaited().min(vacant.len());
            let seats: Vec<_> = vacant.drain(..count).collect();
            if may_sit(entry) {
                for entry in members.iter_mut() {
                    entry.seats.retain(|seat| !seats.contains(seat));
                }
                members[index].seats.extend(seats);
            }
        }
        self.update_queue(members);
    }
}

/// Two seats that are to be swapped: one whose person asks for the other, which is empty, or is the
/// same machine's, or whose person asks back.
pub(crate) fn agreed_swap(members: &[Entry], entry: &Entry) -> Option<(usize, usize)> {
    let asked = |entry: &Entry| {
        let request = entry.asks_for.filter(|_| entry.is_present())?;
        Some((*entry.seats.get(request.person)?, request.seat))
    };
    let (from, to) = asked(entry).filter(|(from, to)| from != to)?;
    holder(members, to)
        .is_none_or(|other| other.id == entry.id || asked(other) == Some((to, from)))
        .then_some((from, to))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        room::{Room, SeatRequest},
        tests::scene::{card, id, room_of},
    };

    /// Two players, and then people 3 and 2 in the queue, who want that many seats.
    fn with_queue(wanted: [u8; 2]) -> Room<String> {
        let mut room = room_of(2);
        for (person, seats_wanted) in [3, 2].into_iter().zip(wanted) {
            room.members.push(Entry {
                seats_wanted,
                ..Entry::new(card(person), Vec::new(), Vec::new())
            });
        }
        room.fill_seats();
        room
    }

    fn seats(room: &Room<String>) -> [Vec<usize>; 2] {
        [3, 2].map(|person| room.seats_of(id(person)))
    }

    #[test]
    fn a_party_at_the_head_takes_each_seat_that_comes_free_until_it_is_whole() {
        let mut room = with_queue([2, 1]);
        room.seating.is_open[3] = true;
        room.fill_seats();
        assert_eq!(seats(&room), [vec![3], vec![]]);
        assert_eq!(room.seating.queue(), [id(3), id(2)]);
        room.seating.is_open[2] = true;
        room.fill_seats();
        assert_eq!(seats(&room), [vec![3, 2], vec![]]);
        assert_eq!(room.seating.queue(), [id(2)]);
    }

    #[test]
    fn a_seat_waits_for_the_head_of_the_queue() {
        let mut room = with_queue([1, 1]);
        room.seating.is_open[2] = true;
        room.fill_seats_with(PerSeat::new(4), |entry| entry.id != id(3));
        assert_eq!(seats(&room), [[0_usize; 0]; 2]);
        room.fill_seats();
        assert_eq!(seats(&room), [vec![2], vec![]]);
    }

    #[test]
    fn a_seat_that_is_out_of_the_round_is_given_last() {
        let mut room = with_queue([1, 1]);
        room.seating.set_spares(&mut room.members, |_| true);
        room.fill_seats_with([false, false, true, false].into(), |_| true);
        assert_eq!(seats(&room), [[3], [2]]);
    }

    #[test]
    fn a_lent_seat_stays_the_games_although_the_host_sees_a_guest_in_it() {
        let mut room = with_queue([1, 1]);
        room.seating.set_spares(&mut room.members, |seat| seat == 3);
        room.fill_seats();
        assert_eq!(room.seat_uses()[3], SeatUse::Guest);
        room.set_seat_uses(room.seat_uses());
        room.seating.set_spares(&mut room.members, |_| false);
        assert_eq!(room.seat_uses()[3], SeatUse::Closed);
    }

    #[test]
    fn two_people_swap_only_when_both_ask() {
        let mut room = room_of(3);
        let mut ask = |index: usize, seat| {
            room.members[index].asks_for = Some(SeatRequest { person: 0, seat });
            agreed_swap(&room.members, &room.members[index])
        };
        assert_eq!([ask(1, 2), ask(2, 0)], [None, None]);
        assert_eq!([ask(2, 1), ask(0, 3)], [Some((2, 1)), Some((0, 3))]);
    }
}
