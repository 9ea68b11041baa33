//! One process: a session, a person at the controls, and a recorder that verifies as it goes.

use std::time::Duration;

use fastrand::Rng;

use super::{Spells, Toy, ToyInput};
use crate::{
    CloseReason, DesyncReport, EndReason, Game, Inputs, Notice, Output, SEATS, Session,
    limits::MAX_GUESSED_TICKS, message::EpochId,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub tick: u32,
    pub checksum: u64,
    pub reason: EndReason,
}

pub struct Machine {
    pub session: Session<Toy>,
    pub person: u8,
    pub is_watcher: bool,
    /// How often it is updated.
    pub period: Duration,
    /// When it is next updated. Setting it puts the process to sleep.
    pub next_at: Duration,
    /// Times in which it is not updated.
    pub freezes: Option<Spells>,
    /// How long it has been suspended, which its own clock does not show.
    pub(super) suspended: Duration,
    /// How often its address has changed.
    pub(super) moves: u32,
    /// One tick in this many, it moves its stick.
    pub calm_ticks: u8,
    pub crashed: bool,
    /// Makes its next inputs end the match.
    pub wins: bool,
    /// Each match's first tick and local seats.
    pub starts: Vec<(u32, Vec<usize>)>,
    pub endings: Vec<Ending>,
    pub restores: Vec<u32>,
    pub notices: Vec<Notice>,
    pub desyncs: Vec<DesyncReport<Toy>>,
    pub closed: Option<CloseReason>,
    pub last_inputs: Inputs<Toy>,
    /// How many confirmed inputs in its seats were not its own.
    pub steered: u32,
    /// The epoch in which it was last updated, and the seats whose controls it worked then.
    pub(super) worked: (Option<EpochId>, [bool; SEATS]),
    /// The tick and state that a replay of its record has reached.
    replayed: Option<(u32, Toy)>,
    stick: u8,
    rng: Rng,
}

impl Machine {
    pub(super) fn new(
        session: Session<Toy>,
        person: u8,
        is_watcher: bool,
        now: Duration,
        rng: Rng,
    ) -> Self {
        Self {
            session,
            person,
            is_watcher,
            period: super::ms(4),
            next_at: now,
            freezes: None,
            suspended: Duration::ZERO,
            moves: 0,
            calm_ticks: 10,
            crashed: false,
            wins: false,
            starts: Vec::new(),
            endings: Vec::new(),
            restores: Vec::new(),
            notices: Vec::new(),
            desyncs: Vec::new(),
            closed: None,
            last_inputs: [None; 4],
            steered: 0,
            worked: (None, [false; SEATS]),
            replayed: None,
            stick: 0,
            rng,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.crashed && self.closed.is_none()
    }

    /// The newest confirmed tick of the current or last match.
    pub fn tick(&self) -> u32 {
        self.session.position().map_or(0, |(_, claim)| claim.tick)
    }

    /// The tick on its screen.
    pub fn shown_tick(&self) -> u32 {
        self.session.frame().map_or(0, |frame| frame.tick)
    }

    pub(super) fn update(&mut self, now: Duration) {
        self.worked = (
            self.session.position().map(|(epoch, _)| epoch),
            [false; SEATS],
        );
        self.session.update(now, |_, seat| {
            self.worked.1[seat] = true;
            if self.rng.u8(..self.calm_ticks) == 0 {
                self.stick = self.rng.u8(..=Toy::MAX_STICK);
            }
            Some(ToyInput {
                person: self.person,
                stick: self.stick,
                wins: self.wins,
            })
        });
        while let Some(output) = self.session.poll_output() {
            self.record(output);
        }
        if let Some((tick, state)) = &self.replayed {
            let frame = self.session.frame().expect("a running match has a frame");
            assert_eq!(
                frame.confirmed, state,
                "the record has reached the confirmed state"
            );
            assert!(
                (*tick..=tick + MAX_GUESSED_TICKS).contains(&frame.tick),
                "guesses stay within the window"
            );
        }
    }

    fn record(&mut self, output: Output<Toy>) {
        assert!(self.closed.is_none(), "nothing follows the close");
        match output {
            Output::Started { tick, state, seats } => {
                assert!(
                    self.replayed.replace((tick, state)).is_none(),
                    "a match ends before the next starts"
                );
                self.starts.push((tick, seats));
            }
            Output::Predicted { .. } => assert!(self.replayed.is_some(), "ticks belong to a match"),
            Output::Confirmed {
                tick,
                inputs,
                events,
                state,
                checksum,
            } => {
                let (replayed_tick, replayed) =
                    self.replayed.as_mut().expect("ticks belong to a match");
                *replayed_tick += 1;
                assert_eq!(replayed.step(&inputs), events, "the replay verifies");
                assert_eq!(
                    (*replayed_tick, &*replayed, replayed.checksum()),
                    (tick, &state, checksum)
                );
                let own = self
                    .starts
                    .last()
                    .into_iter()
                    .flat_map(|(_, seats)| seats)
                    .filter_map(|&seat| inputs[seat]);
                self.steered += own.filter(|input| input.person != self.person).count() as u32;
                self.last_inputs = inputs;
            }
            Output::Restored { tick, state } => {
                assert!(
                    self.replayed.replace((tick, state)).is_some(),
                    "a restore belongs to a match"
                );
                self.restores.push(tick);
            }
            Output::Ended {
                tick,
                state,
                reason,
            } => {
                self.endings.push(Ending {
                    tick,
                    checksum: state.checksum(),
                    reason,
                });
                assert_eq!(
                    self.replayed.take(),
                    Some((tick, state)),
                    "the replay reaches the end"
                );
            }
            Output::Desync(report) => self.desyncs.push(*report),
            Output::Notice(notice) => self.notices.push(notice),
            Output::Closed(reason) => {
                assert!(self.replayed.is_none(), "a match ends before the close");
                self.closed = Some(reason);
            }
        }
    }
}
