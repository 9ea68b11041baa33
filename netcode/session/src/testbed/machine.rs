//! One process: a session, a person at the controls, and a recorder that verifies as it goes.

use std::{fmt::Debug, time::Duration};

use super::{Spells, ToyPlayer};
use crate::{
    CloseReason, DesyncReport, EndReason, Game, Inputs, MAX_SEATS, Notice, Output, PerSeat,
    Session, limits::Ticks, message::EpochId,
};

/// Whoever works one simulated machine's controls. Implement it to put a game in a [`super::World`].
pub trait Player {
    /// What is played.
    type Game: Game<Events: PartialEq + Debug> + PartialEq + Debug;

    /// The player at a new machine. `person` stays the same when a crashed machine comes back.
    /// Anything random must come from `seed`, or a run will not repeat.
    fn new(person: u8, seed: u64) -> Self;

    /// The match options that a host opens its lobby with.
    fn setup() -> <Self::Game as Game>::Setup;

    /// What a local seat does next, given the newest state.
    fn input(&mut self, state: &Self::Game, seat: usize) -> Option<<Self::Game as Game>::Input>;

    /// Whether a confirmed input in one of its seats may be its own. See [`Machine::steered`].
    fn recognises(&self, _input: &<Self::Game as Game>::Input) -> bool {
        true
    }
}

/// How a match ended on one machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    /// The last confirmed tick.
    pub tick: u32,
    /// That of the last state.
    pub checksum: u64,
    /// Why it ended.
    pub reason: EndReason,
}

/// One simulated process, with a record of all that its session has reported.
pub struct Machine<P: Player = ToyPlayer> {
    /// For lobby actions and views. The world updates it and carries its packets.
    pub session: Session<P::Game>,
    /// Who works its controls.
    pub player: P,
    /// Whose token it has.
    pub person: u8,
    /// Whether it came only to watch.
    pub is_watcher: bool,
    /// How often it is updated.
    pub period: Duration,
    /// When it is next updated. Setting it puts the process to sleep.
    pub next_at: Duration,
    /// Times in which it is not updated.
    pub freezes: Option<Spells>,
    /// How long it has been suspended, which its own clock does not show.
    pub(super) suspended: Duration,
    /// Setting it stops the process for good, with no goodbye.
    pub crashed: bool,
    /// Each match's first tick and local seats.
    pub starts: Vec<(u32, Vec<usize>)>,
    /// How each match ended.
    pub endings: Vec<Ending>,
    /// The ticks at which its confirmed state was replaced.
    pub restores: Vec<u32>,
    /// All that its player was told.
    pub notices: Vec<Notice>,
    /// A report for each desync.
    pub desyncs: Vec<DesyncReport<P::Game>>,
    /// Why its session finished, once it has.
    pub closed: Option<CloseReason>,
    /// The inputs of the newest confirmed tick.
    pub last_inputs: Inputs<P::Game>,
    /// How many confirmed inputs in its seats were not its own.
    pub steered: u32,
    /// The epoch in which it was last updated, and the seats whose controls it worked then.
    pub(super) worked: (Option<EpochId>, [bool; MAX_SEATS]),
    /// The tick and state that a replay of its record has reached.
    replayed: Option<(u32, P::Game)>,
}

impl<P: Player> Machine<P> {
    pub(super) fn new(
        session: Session<P::Game>,
        person: u8,
        is_watcher: bool,
        now: Duration,
        seed: u64,
    ) -> Self {
        Self {
            session,
            player: P::new(person, seed),
            person,
            is_watcher,
            period: super::ms(4),
            next_at: now,
            freezes: None,
            suspended: Duration::ZERO,

            crashed: false,

            starts: Vec::new(),
            endings: Vec::new(),
            restores: Vec::new(),
            notices: Vec::new(),
            desyncs: Vec::new(),
            closed: None,
            last_inputs: PerSeat::new(P::Game::SEATS),
            steered: 0,
            worked: (None, [false; MAX_SEATS]),
            replayed: None,
        }
    }

    /// Whether it has neither crashed nor closed.
    pub fn is_running(&self) -> bool {
        !self.crashed && self.closed.is_none()
    }

    /// The newest confirmed tick of the current or last match.
    pub fn tick(&self) -> u32 {
        self.session
            .position()
            .map_or(0, |(_, checkpoint)| checkpoint.tick)
    }

    /// The tick on its screen.
    pub fn shown_tick(&self) -> u32 {
        self.session.frame().map_or(0, |frame| frame.tick)
    }

    pub(super) fn update(&mut self, now: Duration) {
        self.worked = (
            self.session.position().map(|(epoch, _)| epoch),
            [false; MAX_SEATS],
        );
        self.session.update(now, |state, seat| {
            self.worked.1[seat] = true;
            self.player.input(state, seat)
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
                (*tick..=tick + P::Game::MAX_GUESSED_TICKS).contains(&frame.tick),
                "guesses stay within the window"
            );
        }
    }

    fn record(&mut self, output: Output<P::Game>) {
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
                self.steered += own.filter(|input| !self.player.recognises(input)).count() as u32;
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
