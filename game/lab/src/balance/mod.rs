//! How rounds go among modelled people and warlords, beside siege's targets.

mod round;
mod table;

use std::num::NonZeroU32;

use bulwark_person::Habits;
pub use bulwark_person::{Person, Skill};
use bulwark_sim::{SEATS, Seat, Setup};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Error, progress_bar, thread_pool};
use round::Round;

/// A balance run to be made. Start from [`Balance::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Balance {
    /// The options, the tuning and the first seed. Its seats are not used.
    pub setup: Setup,
    /// How many rounds each line-up plays.
    pub rounds: NonZeroU32,
    /// The modelled people's lateness and error, as a percentage of the usual.
    pub clumsiness_percent: u16,
    /// How many threads play, or `None` for one a core. The figures are the same for any number.
    pub threads: Option<usize>,
}

/// One measure of one line-up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// What was measured.
    pub measure: &'static str,
    /// Who played.
    pub line_up: String,
    /// One number, or one for each corner.
    pub values: Vec<f64>,
    /// `%` or `s`.
    pub unit: &'static str,
    /// The target's lower bound.
    pub least: Option<f64>,
    /// The target's upper bound.
    pub most: Option<f64>,
    /// Whether every value is within the bounds.
    pub met: bool,
}

impl Balance {
    /// So many `rounds` for each line-up, with the usual people.
    pub fn new(setup: Setup, rounds: NonZeroU32) -> Self {
        Self {
            setup,
            rounds,
            clumsiness_percent: 100,
            threads: None,
        }
    }

    /// Plays every line-up.
    ///
    /// # Errors
    /// If the rules refuse the options or the tuning, or the threads cannot be started.
    pub fn run(&self) -> Result<Vec<Figure>, Error> {
        let mut setup = self.setup.settled();
        setup.seats = [Seat::Idle; SEATS];
        setup.validate()?;
        let (trials, pool) = (table::trials(&setup), thread_pool(self.threads)?);
        let progress = progress_bar(trials.len() as u64 * u64::from(self.rounds.get()), "rounds");
        let mut figures = Vec::new();
        for trial in trials {
            let habits = Habits {
                catches: trial.catches,
                clumsiness: f64::from(self.clumsiness_percent) / 100.0,
            };
            let play = |index: u32| {
                let mut setup = setup;
                setup.seed = setup.seed.wrapping_add(index);
                setup.options.arena = trial.arena;
                progress.inc(1);
                round::play(setup, trial.players, habits)
            };
            let rounds: Vec<Round> =
                pool.install(|| (0..self.rounds.get()).into_par_iter().map(play).collect());
            figures.extend(trial.measures.iter().map(|measure| {
                let values = (measure.values)(&rounds);
                let target = measure.least.unwrap_or(f64::MIN)..=measure.most.unwrap_or(f64::MAX);
                Figure {
                    measure: measure.name,
                    line_up: trial.line_up.clone(),
                    met: values.iter().all(|value| target.contains(value)),
                    values,
                    unit: measure.unit,
                    least: measure.least,
                    most: measure.most,
                }
            }));
        }
        Ok(figures)
    }
}
