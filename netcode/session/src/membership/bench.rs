//! How long a benched player's connection has to be steady before it gets its seats back.

use std::{collections::BTreeMap, time::Duration};

use crate::{MemberId, peers::Peers, room::Room};

/// It doubles with each relapse, twice at most.
const PROBATION: Duration = Duration::from_secs(3);
const AFTER_A_MOVE: Duration = Duration::from_millis(1);
const MAX_DOUBLINGS: u32 = 2;
const SOON_AGAIN: Duration = Duration::from_secs(15);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(120);
/// Rollback could not hide a longer round trip.
const MAX_PING: Duration = Duration::from_millis(800);

struct Record {
    relapses: u32,
    benched_at: Duration,
    is_soon_again: bool,
}

#[derive(Default)]
pub(super) struct Bench(BTreeMap<MemberId, Record>);

impl Bench {
    pub fn note(&mut self, now: Duration, id: MemberId) {
        self.0
            .retain(|_, record| now - record.benched_at < FORGOTTEN_AFTER);
        let relapses = self
            .0
            .get(&id)
            .map_or(0, |record| (record.relapses + 1).min(MAX_DOUBLINGS));
        let is_soon_again = (self.0.get(&id)).is_some_and(|it| now - it.benched_at < SOON_AGAIN);
        self.0.insert(
            id,
            Record {
                relapses,
                benched_at: now,
                is_soon_again,
            },
        );
    }

    /// Whether it has been benched more than once lately, and so should prove itself before it plays.
    pub fn has_relapsed(&self, id: MemberId) -> bool {
        self.0.get(&id).is_some_and(|record| record.relapses > 0)
    }

    pub fn may_return<S>(&self, room: &Room<S>, peers: &Peers<S>, id: MemberId) -> bool {
        let (probation, benched_for) =
            self.0
                .get(&id)
                .map_or((PROBATION, Duration::MAX), |record| {
                    (
                        PROBATION * (1 << record.relapses),
                        peers.now() - record.benched_at,
                    )
                });
        // One whose dead path has been replaced has nothing left to prove, unless that keeps happening.
        let has_moved = peers.contact(id).is_some_and(|contact| contact.has_moved)
            && self.0.get(&id).is_none_or(|record| !record.is_soon_again);
        // Votes that still stand would bench it again at once.
        let is_blamed = room.players().any(|player| {
            let blames = peers.status(player.id).and_then(|it| it.blames.as_ref());
            blames.is_some_and(|(_, blamed)| blamed.contains(&id))
        });
        let probation = if has_moved && !is_blamed {
            AFTER_A_MOVE
        } else {
            probation
        };
        peers.steady_for(id).min(benched_for) >= probation
            && peers
                .contact(id)
                .is_some_and(|contact| contact.ping < Some(MAX_PING))
            && peers.follows(id, room.leader)
            && room
                .players()
                .all(|player| peers.hear_each_other(player.id, id))
    }
}
