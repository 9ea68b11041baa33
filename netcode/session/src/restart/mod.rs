//! The leader's side of a new epoch: name it, gather the players' states, and pick one.

mod vote;

use std::{collections::BTreeMap, time::Duration};

use vote::{Outcome, decide};

use crate::{
    EndReason, Game, MemberId, PerSeat,
    limits::LOST_AFTER,
    message::{Begin, Checkpoint, EpochId, Progress, Report, Snapshot},
    play::Timeline,
    room::{Entry, Play, Room},
    wire::encode,
};

/// The time from a freeze to the resumption, for players who have been kept waiting.
const COUNTDOWN: Duration = Duration::from_secs(1);

/// What the leader itself knows of the match so far.
pub(crate) struct History<'a, G: Game> {
    pub timeline: Option<&'a Timeline<G>>,
    pub desyncs: u8,
    pub diverged_at: Option<u32>,
    pub was_kept_waiting: bool,
}

struct Gathering<G: Game> {
    since: Duration,
    reports: BTreeMap<MemberId, Report<G>>,
    /// The state at tick 0, for a match that has not begun.
    opening: Option<G>,
}

/// An epoch that this leader has named.
struct Named<G: Game> {
    players: Vec<MemberId>,
    owners: PerSeat<Option<MemberId>>,
    /// Players that have only just come in and have yet to report. Nobody waits for them.
    entering: Vec<MemberId>,
    /// None once the epoch has begun.
    gathering: Option<Gathering<G>>,
}

pub(crate) struct Restart<G: Game> {
    named: Option<Named<G>>,
}

impl<G: Game> Restart<G> {
    /// A match that is running gets a new epoch at the first [`Self::keep_up`].
    pub fn new() -> Self {
        Self { named: None }
    }

    pub fn open_match(&mut self, now: Duration, room: &mut Room<G::Setup>, opening: G) {
        self.named = None;
        self.name_epoch(now, room, None, Some(opening));
    }

    /// Names a new epoch if the room's players, or their seats, are not those of the last.
    pub fn keep_up(&mut self, now: Duration, room: &mut Room<G::Setup>) {
        let players = room.players().map(|entry| entry.id);
        if room.running().is_none() {
            self.named = None;
        } else if self.named.as_ref().is_none_or(|named| {
            !players.eq(named.players.iter().copied()) || named.owners != room.owners()
        }) {
            self.restart(now, room);
        }
    }

    /// Freezes play by naming a new epoch in the room.
    pub fn restart(&mut self, now: Duration, room: &mut Room<G::Setup>) {
        let opening = self
            .named
            .as_mut()
            .and_then(|named| named.gathering.take()?.opening);
        self.name_epoch(now, room, room.match_id(), opening);
    }

    fn name_epoch(
        &mut self,
        now: Duration,
        room: &mut Room<G::Setup>,
        match_id: Option<EpochId>,
        opening: Option<G>,
    ) {
        let hash = blake3::hash(&encode(&(room.leader, room.play, now)));
        let epoch = EpochId::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]));
        room.play = Some(Play {
            match_id: match_id.unwrap_or(epoch),
            epoch,
            finish: None,
        });
        let players: Vec<_> = room.players().map(|entry| entry.id).collect();
        let last = self.named.as_ref().filter(|_| opening.is_none());
        let is_entering = |id: &MemberId| {
            last.is_some_and(|last| !last.players.contains(id) || last.entering.contains(id))
        };
        self.named = Some(Named {
            entering: players.iter().copied().filter(is_entering).collect(),
            players,
            owners: room.owners(),
            gathering: Some(Gathering {
                since: now,
                reports: BTreeMap::new(),
                opening,
            }),
        });
    }

    pub fn is_gathering(&self) -> bool {
        self.named
            .as_ref()
            .is_some_and(|named| named.gathering.is_some())
    }

    pub fn handle_report(
        &mut self,
        now: Duration,
        room: &mut Room<G::Setup>,
        from: MemberId,
        report: Report<G>,
    ) {
        let is_current = room
            .running()
            .is_some_and(|play| play.epoch == report.epoch);
        let Some(named) = self
            .named
            .as_mut()
            .filter(|named| is_current && named.players.contains(&from))
        else {
            return;
        };
        let was_entering = named.entering.contains(&from);
        named.entering.retain(|&id| id != from);
        match &mut named.gathering {
            Some(gathering) => drop(gathering.reports.insert(from, report)),
            None if was_entering => {}
            // It left this epoch and has come back, before we missed it.
            None => self.restart(now, room),
        }
    }

    /// A player whose report is awaited, and has been for at least `patience`.
    fn awaited(&self, now: Duration, patience: Duration) -> Option<MemberId> {
        let named = self.named.as_ref()?;
        let gathering = named
            .gathering
            .as_ref()
            .filter(|gathering| now - gathering.since >= patience)?;
        let mut players = named.players.iter().copied();
        players.find(|id| !named.entering.contains(id) && !gathering.reports.contains_key(id))
    }

    pub fn overdue(&self, now: Duration) -> Option<MemberId> {
        self.awaited(now, LOST_AFTER)
    }

    /// Once all have reported, what the players begin with. If nobody has the state any more, the
    /// room's match is ended instead.
    pub fn conclude(
        &mut self,
        now: Duration,
        room: &mut Room<G::Setup>,
        history: &History<G>,
    ) -> Option<Begin<G>> {
        if self.awaited(now, Duration::ZERO).is_some() {
            return None;
        }
        let Gathering {
            since,
            reports,
            opening,
        } = self.named.as_mut()?.gathering.take()?;
        let progress = |id: MemberId| reports.get(&id)?.progress.as_ref();
        let mut reporters: Vec<_> = room
            .players()
            .filter_map(|entry| Some((entry, progress(entry.id)?)))
            .collect();
        reporters.sort_by_key(|(entry, said)| {
            (
                said.is_catching_up,
                entry.id != room.leader,
                entry.seats.iter().min(),
            )
        });
        // One whose seats have changed has given no inputs for the new ones.
        let keeps_seats = |entry: &Entry, said: &Progress<G>| entry.seats == said.seats;
        let reported: Vec<_> = reporters
            .iter()
            .map(|&(entry, said)| match keeps_seats(entry, said) {
                true => (&entry.seats[..], said),
                false => (&[][..], said),
            })
            .collect();
        let is_opening = opening.is_some();
        let unanimous = |snapshot| Outcome {
            snapshot,
            minority: None,
        };
        let outcome = (opening.map(Snapshot::opening).map(unanimous))
            .or_else(|| decide(&reported))
            // With only newcomers left, our own part of the match is better than none.
            .or_else(|| history.timeline.map(|own| unanimous(own.snapshot(1))));
        let Some(Outcome { snapshot, minority }) = outcome else {
            room.finish(
                Checkpoint {
                    tick: 0,
                    checksum: 0,
                },
                EndReason::Interrupted,
                None,
            );
            return None;
        };

        let continues = |said: &Progress<G>| {
            said.epoch == reported[0].1.epoch && said.snapshot.tick <= snapshot.tick
        };
        let continuing = reporters
            .iter()
            .filter(|(entry, said)| continues(said) && keeps_seats(entry, said))
            .map(|(entry, _)| entry.id)
            .collect();
        let has_state = |id| {
            is_opening || progress(id).is_some() || (reporters.is_empty() && id == room.leader)
        };
        let ping = reports
            .values()
            .map(|report| report.worst_ping_ms)
            .max()
            .unwrap_or(0);
        let ping = Duration::from_millis(ping.into()).min(Duration::from_secs(1));
        let pause = if history.was_kept_waiting {
            COUNTDOWN
        } else {
            Duration::ZERO
        };
        // Checksums can differ between states that look equal here, and that must not go on for ever.
        let minority = minority.or_else(|| history.diverged_at.map(|_| snapshot.state.clone()));
        Some(Begin {
            epoch: room.running()?.epoch,

            pause_ms: pause.saturating_sub(now - since + ping / 2).as_millis() as u16,
            desyncs: history.desyncs.saturating_add(minority.is_some().into()),
            outvoted: minority.map(|state| (history.diverged_at.unwrap_or(snapshot.tick), state)),
            continuing,
            entering: room
                .players()
                .map(|entry| entry.id)
                .filter(|&id| !has_state(id))
                .collect(),
            snapshot,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        room::Presence,
        testbed::{Toy, ms},
        tests::scene::{id, running_room_of},
    };

    const NO_HISTORY: History<Toy> = History {
        timeline: None,
        desyncs: 0,
        diverged_at: None,
        was_kept_waiting: false,
    };

    /// Has `person` report for the room's epoch, as one who played epoch `played`.
    fn report(
        restart: &mut Restart<Toy>,
        room: &mut Room<String>,
        person: u8,
        played: Option<EpochId>,
    ) {
        let progress = played.map(|epoch| Progress {
            epoch,
            seats: vec![person.into()],
            is_catching_up: false,
            snapshot: Snapshot::opening(Toy::endless()),
            own_inputs: Vec::new(),
        });
        let report = Report {
            epoch: room.play.unwrap().epoch,
            progress,
            worst_ping_ms: 0,
        };
        restart.handle_report(ms(0), room, id(person), report);
    }

    #[test]
    fn it_waits_for_every_player_and_only_those_of_one_epoch_keep_their_inputs() {
        let (mut restart, mut room) = (Restart::new(), running_room_of(3));
        restart.keep_up(ms(0), &mut room);
        report(&mut restart, &mut room, 0, Some(5));
        report(&mut restart, &mut room, 1, Some(4));
        assert!(restart.conclude(ms(10), &mut room, &NO_HISTORY).is_none());
        assert_eq!(
            [3999, 4000].map(|at| restart.overdue(ms(at))),
            [None, Some(id(2))]
        );
        report(&mut restart, &mut room, 2, Some(5));
        let begin = restart.conclude(ms(10), &mut room, &NO_HISTORY).unwrap();
        assert_eq!(
            (begin.continuing, begin.entering, begin.pause_ms),
            (vec![id(0), id(2)], vec![], 0)
        );
    }

    #[test]
    fn nobody_waits_for_one_who_enters_and_only_its_second_report_restarts() {
        let (mut restart, mut room) = (Restart::new(), running_room_of(2));
        room.set_presence(id(1), Presence::Benched);
        restart.keep_up(ms(0), &mut room);
        room.set_presence(id(1), Presence::Present);
        restart.keep_up(ms(0), &mut room);
        report(&mut restart, &mut room, 0, Some(5));
        assert_eq!(
            restart
                .conclude(ms(0), &mut room, &NO_HISTORY)
                .unwrap()
                .entering,
            [id(1)]
        );
        for restarts in [false, true] {
            report(&mut restart, &mut room, 1, None);
            assert_eq!(restart.is_gathering(), restarts);
        }
    }

    #[test]
    fn a_match_whose_state_nobody_has_is_ended() {
        let (mut restart, mut room) = (Restart::new(), running_room_of(1));
        restart.keep_up(ms(0), &mut room);
        report(&mut restart, &mut room, 0, None);
        assert!(
            restart.conclude(ms(0), &mut room, &NO_HISTORY).is_none() && room.running().is_none()
        );
    }
}
