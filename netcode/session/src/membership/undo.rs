//! What the leader needs in order to undo a removal.

use std::{collections::BTreeMap, time::Duration};

use crate::{MemberId, limits::UNDO_TIME, peers::Peers};

struct Removal {
    seats: Vec<usize>,
    until: Duration,
}

/// The members removed lately, who still wait at the door.
#[derive(Default)]
pub(super) struct Undo(BTreeMap<MemberId, Removal>);

impl Undo {
    pub fn note(&mut self, now: Duration, id: MemberId, seats: Vec<usize>) {
        let until = now + UNDO_TIME;
        self.0.insert(id, Removal { seats, until });
    }

    pub fn forget_the_gone<S>(&mut self, peers: &Peers<S>) {
        self.0.retain(|&id, _| !peers.is_lost(id));
    }

    pub fn time_left(&self, now: Duration, id: MemberId) -> Option<Duration> {
        self.0.get(&id)?.until.checked_sub(now)
    }

    pub fn is_owed_seats(&self, id: MemberId) -> bool {
        self.0
            .get(&id)
            .is_some_and(|removal| !removal.seats.is_empty())
    }

    pub fn take_seats(&mut self, id: MemberId) -> Option<Vec<usize>> {
        Some(self.0.remove(&id)?.seats)
    }
}
