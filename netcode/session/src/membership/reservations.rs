//! How long the room keeps the seats, or the place in the queue, of a member that may be reloading.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    MemberId,
    peers::Peers,
    room::{Presence, Room},
};

const RESERVED_FOR: Duration = Duration::from_secs(15);

/// Since when this leader has been expecting each member back.
#[derive(Default)]
pub(super) struct Reservations(BTreeMap<MemberId, Duration>);

impl Reservations {
    pub fn release_due<S>(&mut self, room: &mut Room<S>, peers: &Peers<S>) {
        let lost: Vec<_> = (room.members.iter())
            .filter(|entry| matches!(entry.presence, Presence::Expected | Presence::Absent))
            .map(|entry| (entry.id, entry.presence))
            .collect();
        self.0
            .retain(|&id, _| lost.contains(&(id, Presence::Expected)));
        for (id, presence) in lost {
            if peers.has_said_goodbye(id) {
                room.note_gone(id, Presence::Left);
            } else if presence == Presence::Expected
                && peers.now() - *self.0.entry(id).or_insert(peers.now()) >= RESERVED_FOR
            {
                room.note_gone(id, Presence::Absent);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{Scene, id};

    #[test]
    fn between_matches_a_seat_is_kept_for_fifteen_seconds_unless_its_player_said_goodbye() {
        let (mut reservations, mut scene) = (Reservations::default(), Scene::playing(0, 3));
        scene.room.play = None;
        for person in [1, 2] {
            scene.room.remove(id(person));
        }
        scene.peers.note_goodbye(id(2));
        let members = [0, 14_999, 1].map(|time_ms| {
            scene.pass(time_ms);
            reservations.release_due(&mut scene.room, &scene.peers);
            scene.room.members.len()
        });
        assert_eq!(members, [2, 2, 1]);
    }
}
