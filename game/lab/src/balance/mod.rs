//! How rounds go among modelled people and warlords, beside siege's targets.

mod measures;
mod player;
mod round;
mod table;

use std::num::NonZeroU32;

pub use bulwark_person::{Person, Skill};
use bulwark_sim::{ArenaOrder, SEATS, Seat, Setup};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Error, progress_bar, thread_pool};
pub use player::Contender;
use round::Round;
pub use table::Part;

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
    /// The parts of the table to play.
    pub parts: Vec<Part>,
    /// A line-up to play in place of the table, with its name.
    pub line_up: Option<(String, [Contender; SEATS])>,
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
    /// One number, or one for each corner or player.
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
            parts: Part::ALL.to_vec(),
            line_up: None,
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
        let trials = match &self.line_up {
            Some((name, players)) => {
                setup.seats = players.map(|player| player.seat);
                vec![table::chosen(name, *players)]
            }
            None => table::trials(&self.parts, &setup.options),
        };
        setup.validate()?;
        let pool = thread_pool(self.threads)?;
        let clumsiness = f64::from(self.clumsiness_percent) / 100.0;
        let progress = progress_bar(trials.len() as u64 * u64::from(self.rounds.get()), "rounds");
        let mut figures = Vec::new();
        for trial in trials {
            let play = |index: u32| {
                let mut setup = setup;
                setup.seed = setup.seed.wrapping_add(index);
                if let Some(arena) = trial.arena {
                    (setup.options.arena, setup.options.arena_order) = (arena, ArenaOrder::Fixed);
                }
                progress.inc(1);
                round::play(setup, trial.players, clumsiness)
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
