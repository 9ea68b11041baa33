//! Who may enter the room, and into which seats.

use std::time::Duration;

use super::Session;
use crate::{
    Game, MemberId, Notice, Refusal,
    mesh::Card,
    message::Message,
    room::{Entry, Room},
};

/// A member silent for this long is taken to be the earlier process of a newcomer with its token.
const REPLACE_AFTER: Duration = Duration::from_secs(1);
/// A member heard this long after such a newcomer asked is another process, and still running.
const PROOF_OF_LIFE: Duration = Duration::from_millis(300);

enum Answer {
    /// Into the entry at this index.
    Return(usize),
    Enter(Vec<usize>),
    Wait,
    Refuse(Refusal),
}

impl<G: Game> Session<G> {
    pub(super) fn admit_newcomers(&mut self, room: &mut Room<G::Setup>) {
        let asking = self
            .peers
            .iter()
            .filter(|(_, peer)| peer.status.wants == Some(self.me));
        let mut asking: Vec<_> = asking.map(|(&id, peer)| (peer.asking_since, id)).collect();
        asking.sort_unstable();
        for (asking_since, id) in asking {
            let Some(card) = self.mesh.card(id) else {
                continue;
            };
            if room.is_present(id) || self.is_lost(id) || room.bans(&card) {
                continue;
            }
            let names = self.peers[&id].status.names.clone();
            match self.answer(room, id, &card, asking_since) {
                Answer::Wait => continue,
                Answer::Refuse(refusal) => {
                    self.refuse(id, refusal);
                    continue;
                }
                Answer::Return(index) => {
                    room.members[index] =
                        Entry::new(card, names, room.members[index].seats.clone());
                }
                Answer::Enter(seats) => room.members.push(Entry::new(card, names, seats)),
            }
            self.enrol(id);
        }
    }

    fn answer(
        &self,
        room: &Room<G::Setup>,
        id: MemberId,
        card: &Card,
        asking_since: Duration,
    ) -> Answer {
        let watch = || match room.has_room_for_a_spectator() {
            true => Answer::Enter(Vec::new()),
            false => Answer::Refuse(Refusal::TooManySpectators),
        };
        if card.watcher {
            return watch();
        }
        let same_token = |entry: &Entry| {
            entry.card.key == card.key && entry.id != self.me && !entry.seats.is_empty()
        };
        let has_stopped =
            |entry: &Entry| self.is_lost(entry.id) || self.mesh.silence(entry.id) >= REPLACE_AFTER;
        let may_have_stopped = |entry: &Entry| {
            self.mesh.silence(entry.id) + asking_since + PROOF_OF_LIFE > self.clock.now()
        };
        let own_entry = room.members.iter().position(|entry| entry.id == id);
        let own_entry = own_entry.or_else(|| {
            room.members
                .iter()
                .position(|entry| same_token(entry) && has_stopped(entry))
        });

        let wanted = usize::from(self.peers[&id].status.seats_wanted);
        let free_seats = room.free_seats();
        let answer = match own_entry {
            Some(index) => Answer::Return(index),
            None if room
                .members
                .iter()
                .any(|entry| same_token(entry) && may_have_stopped(entry)) =>
            {
                return Answer::Wait;
            }
            None if wanted == 0 => return watch(),
            None if wanted > free_seats.len() || room.is_at_capacity() => {
                return Answer::Refuse(Refusal::Full);
            }
            None => Answer::Enter(free_seats[..wanted].to_vec()),
        };
        let replaced = own_entry.map(|index| room.members[index].id);
        let mut others = room.players().filter(|entry| Some(entry.id) != replaced);
        if others.all(|entry| self.hear_each_other(entry.id, id)) {
            answer
        } else {
            Answer::Wait
        }
    }

    fn refuse(&mut self, id: MemberId, refusal: Refusal) {
        if !std::mem::replace(&mut self.peers.entry(id).or_default().refused, true) {
            self.send(id, &Message::Refuse(refusal.clone()));
            self.notify(Notice::TurnedAway(refusal));
        }
    }
}
