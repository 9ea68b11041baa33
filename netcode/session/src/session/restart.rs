//! The leader's side of a new epoch: name it, gather the players' states, and pick one.

use std::{collections::BTreeMap, time::Duration};

use super::Session;
use crate::{
    EndReason, Game, MemberId, TICKS_PER_SECOND,
    limits::LOST_AFTER,
    message::{Begin, Claim, EpochId, Message, Report, Snapshot},
    play::{Testimony, Verdict, decide},
    room::{Play, Room},
};

/// The time from a freeze to the resumption, where the network allows it.
#[derive(Clone, Copy)]
pub(super) enum Pause {
    None,
    /// Nobody was kept waiting, so the break should hardly be felt.
    Short,
    /// Players need a moment to find the game again.
    Countdown,
}

impl Pause {
    fn length(self) -> Duration {
        Duration::from_millis(match self {
            Self::None => 0,
            Self::Short => 400,
            Self::Countdown => 1000,
        })
    }
}

pub(super) struct Gathering<G: Game> {
    epoch: EpochId,
    since: Duration,
    pause: Pause,
    reports: BTreeMap<MemberId, Option<Report<G>>>,
    /// The state at tick 0, for a match that has not begun.
    opening: Option<G>,
}

impl<G: Game> Gathering<G> {
    pub fn overdue(&self, now: Duration) -> impl Iterator<Item = MemberId> {
        let is_late = now - self.since >= LOST_AFTER;
        self.reports
            .iter()
            .filter(move |(_, report)| is_late && report.is_none())
            .map(|(&id, _)| id)
    }
}

/// Half the one-way time, so that rollback hides the other half: 2 ticks up to a 100 ms round trip.
fn input_delay_for(ping: Duration) -> u8 {
    let round_trip_ticks = ping.as_millis() * u128::from(TICKS_PER_SECOND) / 1000;
    (round_trip_ticks / 4).clamp(2, 8) as u8
}

impl<G: Game> Session<G> {
    /// Freezes play by naming a new epoch in the room.
    pub(super) fn restart(&mut self, pause: Pause) {
        let opening = self
            .gathering
            .take()
            .and_then(|gathering| gathering.opening);
        let match_id = self.room.as_ref().and_then(Room::match_id);
        self.gather(match_id, pause, opening);
    }

    /// With no `match_id`, the epoch opens a new match.
    pub(super) fn gather(&mut self, match_id: Option<EpochId>, pause: Pause, opening: Option<G>) {
        let Some(room) = &mut self.room else { return };
        self.epochs_named += 1;
        let epoch = (u64::from_le_bytes(self.me.0) as EpochId).wrapping_add(self.epochs_named);
        room.play = Some(Play {
            match_id: match_id.unwrap_or(epoch),
            epoch,
            finish: None,
        });
        let reports = room.players().map(|entry| (entry.id, None)).collect();
        self.gathering = Some(Gathering {
            epoch,
            since: self.clock.now(),
            pause,
            reports,
            opening,
        });
        self.revision += 1;
        self.organise_soon();
    }

    pub(super) fn handle_report(&mut self, from: MemberId, report: Report<G>) {
        let room = self
            .room
            .as_ref()
            .filter(|room| self.is_host() && room.has_player(from));
        if room
            .and_then(Room::running)
            .is_none_or(|play| play.epoch != report.epoch)
        {
            return;
        }
        match &mut self.gathering {
            Some(gathering) => drop(gathering.reports.insert(from, Some(report))),
            // It left this epoch and has come back, before we missed it.
            None => self.restart(Pause::Countdown),
        }
    }

    /// The first tick at which any player saw checksums differ in `epoch`.
    pub(super) fn divergence_in(&self, epoch: EpochId) -> Option<u32> {
        let statuses = self
            .room
            .as_ref()?
            .players()
            .filter_map(|entry| self.status_of(entry.id));
        statuses
            .filter_map(|status| status.diverged)
            .filter(|(id, _)| *id == epoch)
            .map(|(_, tick)| tick)
            .min()
    }

    pub(super) fn conclude_gathering(&mut self) {
        let is_complete =
            |gathering: &mut Gathering<G>| gathering.reports.values().all(Option::is_some);
        let Some(gathering) = self.gathering.take_if(is_complete) else {
            return;
        };
        let Some(Verdict { snapshot, minority }) = self.verdict(&gathering) else {
            // Everyone who had the state is gone.
            self.edit_room(|_, room| {
                room.finish(
                    Claim {
                        tick: 0,
                        checksum: 0,
                    },
                    EndReason::Interrupted,
                )
            });
            self.revision += 1;
            return;
        };
        let Some(room) = &self.room else { return };
        let pings = gathering
            .reports
            .values()
            .flatten()
            .map(|report| report.worst_ping_ms);
        let ping =
            Duration::from_millis(pings.max().unwrap_or(0).into()).min(Duration::from_secs(1));
        let pause = gathering
            .pause
            .length()
            .saturating_sub(self.clock.now() - gathering.since + ping / 2);
        let current = self
            .current
            .as_ref()
            .filter(|current| Some(current.id) == room.match_id());
        let seen_at = current.and_then(|current| self.divergence_in(current.epoch));
        // Checksums can differ between states that look equal here, and that must not go on for ever.
        let minority = minority.or_else(|| seen_at.map(|_| snapshot.state.clone()));
        let mut begin = Begin {
            epoch: gathering.epoch,
            delay_ticks: room.input_delay.unwrap_or(input_delay_for(ping)),
            pause_ms: pause.as_millis() as u16,
            desyncs: current
                .map_or(0, |current| current.desyncs)
                .saturating_add(minority.is_some().into()),
            dissent: minority.map(|state| (seen_at.unwrap_or(snapshot.tick), state)),
            snapshot,
        };
        let message = Message::Begin(Box::new(begin.clone()));
        for &id in gathering.reports.keys() {
            self.send(id, &message);
        }
        // The others start when the message reaches them.
        begin.pause_ms += (ping / 2).as_millis() as u16;
        self.begin(begin);
    }

    fn verdict(&self, gathering: &Gathering<G>) -> Option<Verdict<G>> {
        let unanimous = |snapshot| Verdict {
            snapshot,
            minority: None,
        };
        if let Some(state) = gathering.opening.clone() {
            return Some(unanimous(Snapshot {
                tick: 0,
                state,
                inputs: Vec::new(),
            }));
        }
        let room = self.room.as_ref()?;
        let mut players: Vec<_> = room.players().collect();
        players.sort_by_key(|entry| (entry.id != self.me, entry.seats.iter().min()));
        let testimonies: Vec<_> = players
            .into_iter()
            .filter_map(|entry| {
                let report = gathering.reports.get(&entry.id)?.as_ref()?;
                Some(Testimony {
                    seats: &entry.seats,
                    snapshot: report.snapshot.as_ref()?,
                    own_inputs: &report.own_inputs,
                })
            })
            .collect();
        // With only newcomers left, our own part of the match is better than none.
        let own = self
            .current
            .as_ref()
            .filter(|current| Some(current.id) == room.match_id());
        decide(&testimonies).or_else(|| own.map(|current| unanimous(current.timeline.snapshot())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_delay_follows_the_ping_between_two_and_eight_ticks() {
        let delays =
            [0, 99, 100, 200, 250, 5000].map(|ms| input_delay_for(Duration::from_millis(ms)));
        assert_eq!(delays, [2, 2, 3, 6, 7, 8]);
    }
}
