//! One match of a contest.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bulwark_sim::{
    Checksum, Event, Inputs, NO_INPUTS, ReplayWriter, SEATS, Seat, State, TronMemory,
};

use super::Contest;
use crate::bot::Log;
use crate::evaluate::winners;
use crate::{Crew, Error, Takeover};

/// One finished match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its number in the run, from 1.
    pub number: u32,
    /// Its seed.
    pub seed: u32,
    /// The entrant in each corner.
    pub order: [usize; SEATS],
    /// Their names.
    pub names: [String; SEATS],
    /// The winning corner.
    pub winner: usize,
    /// The corners in play, from the winner's side to the first to fall.
    pub finishing_order: Vec<usize>,
    /// Its length.
    pub ticks: u32,
    /// Of its last state.
    pub checksum: Checksum,
    /// The bots that lost their seats in it.
    pub takeovers: Vec<Takeover>,
    /// The first corner of a bot that lost its seat, or else of one whose name did not win.
    pub lost_by: Option<usize>,
    /// The text of its replay, if it was one to record.
    pub replay: Option<String>,
    /// What its bots heard and said, if it was the one to log.
    pub log: Option<String>,
    // These are by corner.
    pub(crate) winning_corners: [bool; SEATS],
    pub(crate) refused_lines: [u64; SEATS],
    /// Whether a stand-in played for a bot, for all of the match or part.
    pub(crate) replaced: [bool; SEATS],
    /// Whether that was the bot's own wish.
    pub(super) is_by_request: [bool; SEATS],
    pub(super) failed_to_start: [bool; SEATS],
    pub(crate) learned: Option<Box<TronMemory>>,
}

/// A match under way, which remembers the order of its falls, as classic's state does not.
struct Match {
    state: State,
    falls: u32,
    last_fall: [u32; SEATS],
}

impl Match {
    #[inline]
    fn step(&mut self, inputs: &Inputs) {
        for event in self.state.step(inputs).iter() {
            if let Event::KingFell { seat, .. } = *event {
                self.falls += 1;
                self.last_fall[usize::from(seat)] = self.falls;
            }
        }
    }

    fn finishing_order(&self) -> Vec<usize> {
        let has_won = winners(&self.state);
        let in_play = |&seat: &usize| self.state.setup().seats[seat] != Seat::Empty;
        let mut seats: Vec<usize> = (0..SEATS).filter(in_play).collect();
        seats.sort_by_key(|&seat| {
            let corner = &self.state.corners()[seat];
            Reverse((
                has_won[seat],
                corner.wins,
                corner.alive,
                self.last_fall[seat],
            ))
        });
        seats
    }
}

impl Contest<'_> {
    /// `None` if the run is stopped, or `is_over`, before the match ends.
    pub(super) fn play(
        &self,
        index: u64,
        tron_memory: TronMemory,
        crew: &mut Crew,
        is_over: &AtomicBool,
    ) -> Option<Played> {
        let goes_on = || !is_over.load(Relaxed) && !self.controls.stop.load(Relaxed);
        if !goes_on() {
            return None;
        }
        let number = index as u32 + 1;
        let (seed, order) = (self.fixture)(index);
        let players = order.map(|player| &self.players[player]);
        let names = players.map(|player| player.name.clone());
        let mut setup = self.setup;
        (setup.seed, setup.seats) = (seed, players.map(|player| player.seat));
        let mut game = Match {
            state: State::with_tron_memory(setup, tron_memory)
                .expect("every seating of a valid set-up is valid"),
            falls: 0,
            last_fall: [0; SEATS],
        };
        crew.arrange(order);
        let is_recorded = self.record == Some(number);
        let mut replay = (is_recorded || (self.controls.record_losses && crew.is_manned()))
            .then(|| ReplayWriter::new(&game.state, names.clone()));
        let log = (self.controls.log == Some(number)).then(|| Arc::new(Log::new()));
        if log.is_some() {
            set_log(crew, log.as_ref());
        }

        while game.state.winner().is_none() && (crew.is_manned() || replay.is_some()) && goes_on() {
            let inputs = crew.inputs(&game.state);
            game.step(&inputs);
            if let Some(replay) = &mut replay {
                replay.record(&inputs, &game.state);
            }
        }
        if goes_on() {
            while game.state.winner().is_none() {
                game.step(&NO_INPUTS);
            }
        }

        let state = &game.state;
        let takeovers = crew.finish(state);
        if log.is_some() {
            crew.end_processes();
            set_log(crew, None);
        }
        let refused_lines = std::array::from_fn(|seat| {
            crew.bot(seat)
                .map_or(0, |bot| bot.monitor().take_refused_lines())
        });
        let winner = state.winner().filter(|_| goes_on())?;
        let winning_corners = winners(state);
        let has_won = |name| (0..SEATS).any(|seat| winning_corners[seat] && names[seat] == name);
        let takeover = |seat| takeovers.iter().find(|takeover| takeover.seat == seat);
        let is_by_request: [bool; SEATS] =
            std::array::from_fn(|seat| takeover(seat).is_some_and(|its| its.fault.is_request()));
        let has_lost = |&seat: &usize| {
            crew.bot(seat).is_some() && !is_by_request[seat] && !has_won(names[seat].as_str())
        };
        let lost_by = (takeovers.iter().map(|takeover| takeover.seat))
            .find(|&seat| !is_by_request[seat])
            .or_else(|| (0..SEATS).find(has_lost));
        Some(Played {
            number,
            seed,
            order,
            winner,
            finishing_order: game.finishing_order(),
            ticks: state.tick(),
            checksum: state.checksum(),
            lost_by,
            replay: replay
                .filter(|_| is_recorded || lost_by.is_some())
                .map(ReplayWriter::finish),
            log: log.map(|log| log.take_text()),
            winning_corners,
            refused_lines,
            replaced: std::array::from_fn(|seat| {
                let was_given_up = players[seat].bot.is_some() && crew.bot(seat).is_none();
                was_given_up || takeover(seat).is_some()
            }),
            is_by_request,
            failed_to_start: std::array::from_fn(|seat| crew.failed_to_start(seat)),
            learned: self.learn.then(|| Box::new(*state.tron_memory())),
            takeovers,
            names,
        })
    }
}

impl Played {
    /// Why the match does not count, if the system would not start one of its bots.
    pub(super) fn system_error(&self) -> Option<Error> {
        self.takeovers.iter().find_map(Takeover::system_error)
    }
}

fn set_log(crew: &Crew, log: Option<&Arc<Log>>) {
    for seat in 0..SEATS {
        if let Some(bot) = crew.bot(seat) {
            let labelled = log.map(|log| (log.clone(), format!("{seat} {}", bot.name())));
            bot.monitor().set_log(labelled);
        }
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Mode, Setup, Warlord};

    use super::*;

    #[test]
    fn the_order_of_falls_is_the_finishing_order_that_siege_keeps() {
        for seed in 0..30 {
            let mut setup = Setup::new(seed, [Seat::Warlord(Warlord::Medium); SEATS]);
            (setup.options.mode, setup.options.wins) = (Mode::Siege, 1 + seed as u8 % 2);
            let mut game = Match {
                state: State::new(setup).unwrap(),
                falls: 0,
                last_fall: [0; SEATS],
            };
            while game.state.winner().is_none() {
                game.step(&NO_INPUTS);
            }
            assert_eq!(game.finishing_order(), game.state.finishing_order());
        }
    }
}
