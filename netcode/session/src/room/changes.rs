//! The changes that touch several parts of a room at once: arrivals, departures and results.

use super::{Entry, Party, Presence, Room, Shares, names, rotation, score};
use crate::{
    EndReason, MAX_SEATS, MemberId, PerSeat, SeatUse,
    message::{Checkpoint, Status},
    net::Key,
};

/// A host's token, that of the heir that went after it, and so on.
pub(super) const MAX_FORMER_HOSTS: usize = MAX_SEATS;

/// Where the room has its memory of an applicant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Past {
    Member(usize),
    Departed(usize),
    Stranger,
}

impl<S> Room<S> {
    /// The entry that an applicant would have, without seats.
    pub fn entry_for(&self, mut entry: Entry, status: &Status, past: Past) -> Entry {
        let party = match past {
            Past::Member(index) => {
                let old = &self.members[index];
                let party = old.party();
                Party {
                    seats_wanted: (party.seats_wanted)
                        .or((!old.seats.is_empty()).then_some(old.seats_wanted)),
                    ..party
                }
            }
            Past::Departed(index) => self.departed.parties()[index].clone(),
            Past::Stranger => return entry,
        };
        entry.carry_on(&party, status.is_new);
        entry
    }

    /// Lets in an entry from [`Self::entry_for`], into the seats or the place that it had if it can.
    pub fn admit(&mut self, mut entry: Entry, past: Past) {
        let (id, requested) = (entry.id, std::mem::take(&mut entry.names));
        let was_host = (self.former_hosts.iter()).position(|key| *key == entry.card.key);
        if let Some(place) = was_host.filter(|_| past != Past::Stranger) {
            self.former_hosts.truncate(place);
            self.usual_leader = id;
        }
        let index = match past {
            Past::Member(index) => {
                let old = self.members.remove(index);
                if old.id == self.usual_leader {
                    self.usual_leader = id;
                }
                self.seating.replace(old.id, id);
                (entry.names, entry.seats, entry.streak) = (old.names, old.seats, old.streak);
                index
            }
            Past::Departed(index) => {
                let (party, free) = (self.departed.take(index), self.seating.free(&self.members));
                (entry.names, entry.seats) = (party.names, party.seats);
                let is_awaited = self.seats_awaited() > 0;
                (entry.seats).retain(|seat| free.contains(seat) && !is_awaited);
                entry.seats.truncate(entry.seats_wanted.into());
                self.members.len()
            }
            Past::Stranger => self.members.len(),
        };
        self.members.insert(index, entry);
        self.set_names(index, &requested, false);
        self.seating.update_queue(&self.members);
    }

    /// Gives a member the names that it asks for, or numbered forms of them. A number stays until
    /// the member is named anew.
    pub fn rename(&mut self, index: usize, status: &Status) {
        let entry = &mut self.members[index];
        let is_anew = std::mem::replace(&mut entry.renames, status.renames) != status.renames;
        let mut pairs = entry.names.iter().zip(&status.names);
        let is_same = entry.names.len() == status.names.len()
            && pairs.all(|(shown, request)| names::is_form_of(shown, request));
        if is_anew || !is_same {
            self.set_names(index, &status.names, is_anew);
        }
    }

    fn set_names(&mut self, index: usize, requested: &[String], is_anew: bool) {
        let entry = &self.members[index];
        // One who watches, and the same token as a player, are one person.
        let is_another =
            |key: &Key, watches| *key != entry.card.key || watches == entry.card.watcher;
        let others = (self.members.iter()).filter(|other| {
            other.id != entry.id && is_another(&other.card.key, other.card.watcher)
        });
        let scored = self.departed.parties().iter();
        let scored = scored.filter(|party| party.has_played() && is_another(&party.key, false));
        let taken: Vec<_> = (others.flat_map(|other| &other.names))
            .chain(scored.flat_map(|party| &party.names))
            .collect();
        let shown = if is_anew { &[][..] } else { &entry.names };
        self.members[index].names = names::distinct(requested, shown, &taken);
    }

    /// A member is lost. It is expected back, unless it only watched.
    pub fn remove(&mut self, id: MemberId) {
        let Some(entry) = self.entry(id).filter(|entry| entry.is_present()) else {
            return;
        };
        let (key, is_expected) = (entry.card.key, !entry.card.watcher);
        if id == self.usual_leader && self.former_hosts.len() < MAX_FORMER_HOSTS {
            self.former_hosts.push(key);
        }
        self.note_gone(
            id,
            match is_expected {
                true => Presence::Expected,
                false => Presence::Absent,
            },
        );
    }

    /// `presence` is one of those of a member that is not present.
    pub fn note_gone(&mut self, id: MemberId, presence: Presence) {
        if let Some(entry) = self.entry(id)
            && !entry.is_present()
            && presence == Presence::Left
        {
            let key = entry.card.key;
            self.former_hosts.retain(|former| *former != key);
        }
        self.set_presence(id, presence);
        if id == self.usual_leader {
            self.usual_leader = self.leader;
        }
        self.sweep();
    }

    /// Moves out those for whom nothing is kept any more.
    fn sweep(&mut self) {
        let keeps_seats = self.running().is_some();
        let is_done = |entry: &mut Entry| {
            matches!(entry.presence, Presence::Absent | Presence::Left)
                && (!keeps_seats || entry.seats.is_empty())
        };
        for entry in self.members.extract_if(.., is_done) {
            if !entry.card.watcher {
                self.departed.add(entry.party());
            }
        }
        self.seating.update_queue(&self.members);
    }

    /// Gives a member the seats that it had before it was removed. Whoever has one of them now goes
    /// back to the head of the queue.
    pub fn give_back(&mut self, id: MemberId, seats: &[usize]) {
        self.seating.give_back(&mut self.members, id, seats);
        self.sweep();
    }

    /// Serves the queue.
    pub fn fill_seats(&mut self) {
        self.fill_seats_with(PerSeat::new(self.seat_count()), |_| true);
    }

    /// The same, for those who `may_sit` now. A seat that `is_out` is given last.
    pub fn fill_seats_with(&mut self, is_out: PerSeat<bool>, may_sit: impl Fn(&Entry) -> bool) {
        self.seating.fill(&mut self.members, is_out, may_sit);
        self.sweep();
    }

    /// The host goes on wanting as many seats as before, unless this changes how many it has.
    pub fn set_seat_uses(&mut self, uses: PerSeat<SeatUse>) {
        let (host, had) = (self.leader, self.seats_of(self.leader).len());
        self.seating.set_uses(&mut self.members, host, uses);
        let mut members = self.members.iter_mut();
        if let Some(entry) = members.find(|entry| entry.id == host && entry.seats.len() != had) {
            entry.seats_wanted = entry.seats.len() as u8;
        }
        self.seating.update_queue(&self.members);
    }

    /// A match does not begin with a seat kept for somebody who is not there.
    pub fn prepare_match(&mut self) {
        for entry in &mut self.members {
            if entry.presence == Presence::Expected && !entry.seats.is_empty() {
                entry.presence = Presence::Absent;
            }
        }
        self.sweep();
        self.fill_seats();
        self.is_host_in_lobby = false;
        self.shares = Shares::default();
        self.follow_shares(0);
    }

    pub fn follow_shares(&mut self, tick: u32) {
        let seats = self.seat_count();
        self.shares.follow(&self.members, seats, tick);
    }

    /// Ends the match. Only one that has `winners` counts, and turns the seats over.
    pub fn finish(&mut self, last: Checkpoint, reason: EndReason, winners: Option<PerSeat<bool>>) {
        if let Some(play) = &mut self.play {
            play.finish = Some((last, reason));
        }
        if let Some(winners) = winners {
            self.shares.count_to(last.tick);
            let players = self.shares.players(self.seat_count());
            score::count(&mut self.members, &mut self.departed, &players, &winners);
        }
        self.sweep();
        for entry in self.members.iter_mut().filter(|entry| entry.is_benched()) {
            entry.presence = Presence::Present;
        }
        if let Some(winners) = winners {
            let free = self.seating.free(&self.members).len();
            for index in rotation::who_stands(self.policy.rotation, &self.members, &winners, free) {
                self.members[index].streak = 0;
                self.seating.send_to_back(&mut self.members[index]);
            }
        }
        self.fill_seats();
    }

    pub fn clear_score(&mut self) {
        (self.members.iter_mut()).for_each(|entry| entry.tallies.clear());
        self.departed.clear_scores();
    }
}
