//! Keeps a turn from going to somebody who is no longer there.

use std::{collections::BTreeMap, time::Duration};

use crate::{MemberId, peers::Peers, room::Room};

/// A member in the queue that is silent for this long is passed over.
const PASSED_OVER_AFTER: Duration = Duration::from_secs(1);
/// A packet that comes this soon after a member was seated may have been sent before.
const IN_FLIGHT: Duration = Duration::from_millis(400);

/// When each member was last in the queue, until it has been heard in its seat.
#[derive(Default)]
pub(super) struct Turns(BTreeMap<MemberId, Duration>);

impl Turns {
    /// Marks the silent in the queue, and sends back to its head any who fell silent as they were
    /// given a seat for the next match.
    pub fn pass_over_the_silent<S>(&mut self, room: &mut Room<S>, peers: &Peers<S>) {
        let now = peers.now();
        self.0
            .retain(|&id, at| room.is_present(id) && now <= *at + IN_FLIGHT + peers.silence(id));
        let is_between_matches = room.running().is_none();
        for entry in room
            .members
            .iter_mut()
            .filter(|entry| entry.id != peers.me())
        {
            let is_silent = peers.silence(entry.id) >= PASSED_OVER_AFTER;
            if entry.seats.is_empty() && entry.seats_missing() > 0 {
                self.0.insert(entry.id, now);
            } else if is_silent && is_between_matches && self.0.contains_key(&entry.id) {
                room.seating.send_to_front(entry);
            }
            entry.is_silent = is_silent && entry.seats_missing() > 0;
        }
    }
}
