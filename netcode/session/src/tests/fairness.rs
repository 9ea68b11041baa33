//! Watches every machine's room from one moment to the next: no seat is held twice, and nobody in a
//! leader's queue is passed over while it is heard.

use std::collections::HashMap;

use super::SEATS;
use crate::{
    MemberId,
    net::Key,
    room::{Entry, Room},
    testbed::World,
};

#[derive(Default)]
pub struct Referee {
    /// Each leader's room at the last look.
    rooms: HashMap<usize, Room<String>>,
    /// Those who were removed, and whom an undo would give their seats back.
    removed: Vec<MemberId>,
    /// How many seats have gone to somebody who had been waiting.
    pub served: usize,
}

/// By token, since a reload changes the member.
fn queue_of(room: &Room<String>) -> Vec<Key> {
    let queue = room.seating.queue().iter();
    queue.map(|&id| room.entry(id).unwrap().card.key).collect()
}

fn entry_of(room: &Room<String>, key: Key) -> Option<&Entry> {
    room.members.iter().find(|entry| entry.card.key == key)
}

fn seats_of(room: &Room<String>, key: Key) -> usize {
    entry_of(room, key).map_or(0, |entry| entry.seats.len())
}

impl Referee {
    pub fn look(&mut self, world: &World) {
        for (number, machine) in world.machines.iter().enumerate() {
            let room = machine.session.standing().1;
            let Some(room) = room.filter(|_| machine.is_running() && machine.session.is_host())
            else {
                self.rooms.remove(&number);
                continue;
            };
            if self.rooms.get(&number) == Some(room) {
                continue;
            }
            for seat in 0..SEATS {
                let holders = room
                    .members
                    .iter()
                    .filter(|entry| entry.seats.contains(&seat));
                assert!(holders.count() <= 1, "seat {seat}\n{}", world.describe());
            }
            assert!(room.is_valid(), "{}", world.describe());
            self.removed
                .extend(room.bans.list(|_| None).iter().map(|removed| removed.id));
            if let Some(old) = self.rooms.insert(number, room.clone()) {
                assert!(
                    self.is_fair(&old, room),
                    "passed over\n{}",
                    world.describe()
                );
            }
        }
    }

    /// Whoever was ahead of one who got a seat has got its own too, or has them kept for it.
    fn is_fair(&mut self, old: &Room<String>, new: &Room<String>) -> bool {
        let (before, after) = (queue_of(old), queue_of(new));
        let has_turned_over = old.running().is_some() && new.running().is_none();
        let still_waits =
            |key: &&Key| after.contains(key) && !(has_turned_over && seats_of(old, **key) > 0);
        let kept = before.iter().filter(still_waits);
        if !kept.clone().eq(after
            .iter()
            .filter(|key| kept.clone().any(|kept| kept == *key)))
        {
            return false;
        }
        let is_undone =
            |entry: &&Entry| self.removed.contains(&entry.id) && !old.is_present(entry.id);
        let keys: Vec<_> = new
            .members
            .iter()
            .filter(|entry| !is_undone(entry))
            .map(|entry| entry.card.key)
            .collect();
        keys.into_iter()
            .filter(|&key| seats_of(new, key) > seats_of(old, key))
            .all(|key| {
                self.served += usize::from(before.contains(&key));
                let ahead = before.iter().take_while(|&&other| other != key);
                let owed: usize = (ahead.filter(still_waits))
                    .map(|&key| entry_of(new, key).unwrap().seats_awaited())
                    .sum();
                owed <= new.seating.vacant(&new.members).len()
            })
    }
}
