//! Many matches between the same four entrants, on all cores.

mod report;
mod results;
mod schedule;
mod tally;

use std::num::NonZeroU32;
use std::ops::ControlFlow;

use bulwark_sim::{SEATS, Setup, TronMemory};

use crate::contest::{Contest, Player};
use crate::{Bot, Controls, Error, Played};
pub use report::{Comparison, Report, Standing};
pub use results::Results;
use schedule::Schedule;

/// A tournament to be played. Start from [`Tournament::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tournament {
    /// The entrants as its seats, the options, and the first seed.
    pub setup: Setup,
    /// Each entrant's name. Entrants of one name must play alike.
    pub names: [String; SEATS],
    /// Each entrant's bot, if any. One that fails is restarted for the next match.
    pub bots: [Option<Bot>; SEATS],
    /// How many matches are played.
    pub matches: NonZeroU32,
    /// `None` uses every core.
    pub threads: Option<usize>,
    /// What Tron knows at the start of a match.
    pub tron_memory: TronMemory,
    /// Whether each match passes what Tron learned to the next, and in the end to `tron_memory`.
    pub learn: bool,
    /// The match, from 1, that comes with a replay.
    pub record: Option<u32>,
    /// Stopping, and logs.
    pub controls: Controls,
}

impl Tournament {
    /// A tournament without bots, on every core.
    pub fn new(setup: Setup, names: [String; SEATS], matches: NonZeroU32) -> Self {
        Self {
            setup,
            names,
            bots: Default::default(),
            matches,
            threads: None,
            tron_memory: TronMemory::default(),
            learn: false,
            record: None,
            controls: Controls::default(),
        }
    }

    /// Plays every match, and hands each to `on_match` in order. The number of threads changes
    /// nothing, so long as the bots carry nothing over from one match to the next.
    ///
    /// # Errors
    /// If the set-up is invalid, the threads cannot start, or `on_match` fails.
    pub fn run<E: From<Error>>(
        &mut self,
        mut on_match: impl FnMut(&Played) -> Result<(), E>,
    ) -> Result<Results, E> {
        self.run_from(None, |seed, _| seed.iter().try_for_each(&mut on_match))
    }

    /// Plays every match that `earlier`, the results of a stopped run, does not hold. Each seed's
    /// matches go to `on_seed` together, with the results up to them. A run that is stopped ends
    /// with a whole seed, so that it can be resumed.
    ///
    /// # Errors
    /// As [`Tournament::run`], or if `earlier` is not the start of this run, or the run is stopped
    /// with no result.
    pub fn run_from<E: From<Error>>(
        &mut self,
        earlier: Option<Results>,
        mut on_seed: impl FnMut(&[Played], &Results) -> Result<(), E>,
    ) -> Result<Results, E> {
        self.setup.validate().map_err(Error::from)?;
        let orders = self.schedule().orders_per_seed();
        let total = u64::from(self.matches.get());
        let mut results = Results::new(self, orders);
        if let Some(earlier) = earlier {
            results.resume(earlier, self.setup.seed, total)?;
        }
        let mut tron_memory = self.tron_memory;
        let mut seed = Vec::new();
        self.with_contest(|contest| {
            contest.run(
                results.matches().min(total)..total,
                |played| -> Result<_, E> {
                    let (number, learned) = (u64::from(played.number), played.learned.clone());
                    seed.push(played);
                    if number == total || number.is_multiple_of(orders) {
                        results.add_seed(&seed);
                        tron_memory = learned.map_or(tron_memory, |learned| *learned);
                        on_seed(&std::mem::take(&mut seed), &results)?;
                    }
                    Ok(ControlFlow::Continue(()))
                },
            )
        })?;
        self.tron_memory = tron_memory;
        match results.matches() {
            0 => Err(Error::Stopped.into()),
            _ => Ok(results),
        }
    }

    /// Plays one match alone, by its number from 1.
    ///
    /// # Errors
    /// If the set-up is invalid, or the run is stopped.
    pub fn play_one(&self, number: NonZeroU32) -> Result<Played, Error> {
        self.setup.validate()?;
        self.with_contest(|contest| contest.play_one((number.get() - 1).into()))
    }

    fn schedule(&self) -> Schedule {
        Schedule::new(&self.names, self.setup.options.teams)
    }

    fn with_contest<T>(&self, work: impl FnOnce(Contest) -> T) -> T {
        let schedule = self.schedule();
        let player = |entrant: usize| Player {
            name: self.names[entrant].clone(),
            seat: self.setup.seats[entrant],
            bot: self.bots[entrant].clone(),
        };
        work(Contest {
            setup: self.setup,
            players: (0..SEATS).map(player).collect(),
            fixture: &|index| schedule.fixture(self.setup.seed, index),
            threads: self.threads,
            tron_memory: self.tron_memory,
            learn: self.learn,
            record: self.record,
            controls: &self.controls,
        })
    }
}
