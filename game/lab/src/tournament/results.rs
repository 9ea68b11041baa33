//! What a tournament leaves behind: enough to report on it, and to merge it with other runs.

use std::collections::BTreeMap;

use bulwark_sim::{Options, SEATS, Seat, Setup, TronMemory, Tuning};
use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::contest::{Ledger, saved, seeds};
use crate::{Error, Played, Tournament};

const COMMAND: &str = "tournament";
/// Version 2 added the bots' programs and faults.
const FORMAT_VERSION: u32 = 2;
const MAX_ORDERS: u64 = 24;

/// The sums of one run, or of several merged. Their size does not grow with the number of matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub(super) terms: Terms,
    pub(super) seeds: seeds::Stretches,
    pub(super) tally: Tally,
    pub(super) wins_by_corner: [u64; SEATS],
    /// How many matches lasted each number of ticks.
    pub(super) lengths: BTreeMap<u32, u64>,
    #[serde(flatten)]
    pub(super) ledger: Ledger,
}

/// What runs must have in common to be merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub names: [String; SEATS],
    pub seats: [Seat; SEATS],
    pub orders_per_seed: u64,
    pub options: Options,
    tuning: Tuning,
    tron_memory: TronMemory,
    learn: bool,
}

impl Results {
    /// The largest file that [`Results::from_json`] should be given.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(tournament: &Tournament, orders_per_seed: u64) -> Self {
        let setup = tournament.setup.settled();
        Self {
            terms: Terms {
                names: tournament.names.clone(),
                seats: setup.seats,
                orders_per_seed,
                options: setup.options,
                tuning: setup.tuning,
                tron_memory: tournament.tron_memory,
                learn: tournament.learn,
            },
            seeds: Vec::new(),
            tally: Tally::default(),
            wins_by_corner: [0; SEATS],
            lengths: BTreeMap::new(),
            ledger: Ledger::new(&tournament.bots),
        }
    }

    /// Adds all the matches of one seed.
    pub(super) fn add_seed(&mut self, matches: &[Played]) {
        let mut wins = [0; SEATS];
        for played in matches {
            for corner in (0..SEATS).filter(|&corner| played.winning_corners[corner]) {
                wins[played.order[corner]] += 1;
                self.wins_by_corner[corner] += 1;
            }
            *self.lengths.entry(played.ticks).or_default() += 1;
            self.ledger.add(played);
        }
        self.tally
            .add(&Tally::of_one_seed(wins, matches.len() as u64));
        seeds::add(&mut self.seeds, matches[0].seed);
    }

    /// Matches played.
    pub fn matches(&self) -> u64 {
        self.tally.matches()
    }

    /// Takes up a stopped run of `total` matches, which must have started at `first_seed`.
    pub(super) fn resume(
        &mut self,
        earlier: Self,
        first_seed: u32,
        total: u64,
    ) -> Result<(), Error> {
        // What Tron has learned since is part of the run.
        if self.terms.learn {
            self.terms.tron_memory = earlier.terms.tron_memory;
        }
        self.merge(&earlier)?;
        seeds::check_start(&self.seeds, first_seed, self.tally.seeds)?;
        if self.matches() < total && self.matches() != self.tally.seeds * self.terms.orders_per_seed
        {
            return Err(Error::Results(
                "a seed in it was cut short; play the next seeds with --seed and --save, and --merge the two".into(),
            ));
        }
        Ok(())
    }

    /// Lets these results be joined with a run whose bots were other programs.
    pub fn forget_programs(&mut self) {
        self.ledger.programs.clear();
    }

    /// Whether a bot played whose program is not on record, as in the first format.
    pub fn has_unknown_programs(&self) -> bool {
        let is_bot = |seat: &Seat| matches!(seat, Seat::Person { .. });
        self.ledger.programs.is_empty() && self.terms.seats.iter().any(is_bot)
    }

    /// The numbers that its matches were played with.
    pub fn tuning(&self) -> Tuning {
        self.terms.tuning
    }

    /// Adds a run over other seeds. The sum is what a single run over all the seeds would give.
    ///
    /// # Errors
    /// If the runs differ in anything but their seeds, or share a seed. Nothing is then changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        let keys = [
            "names",
            "seats",
            "options",
            "tuning",
            "tron_memory",
            "learn",
            "orders_per_seed",
        ];
        saved::check_alike(&self.terms, &other.terms, &keys)?;
        let seeds = seeds::union(&self.seeds, &other.seeds)?;
        self.ledger.merge(&other.ledger)?;
        self.seeds = seeds;
        self.tally.add(&other.tally);
        for (wins, more) in self.wins_by_corner.iter_mut().zip(other.wins_by_corner) {
            *wins += more;
        }
        for (&ticks, count) in &other.lengths {
            *self.lengths.entry(ticks).or_default() += count;
        }
        Ok(())
    }

    /// The results as a versioned file.
    pub fn to_json(&self) -> String {
        let mut setup = Setup::new(0, self.terms.seats);
        setup.set_options(self.terms.options);
        setup.tuning = self.terms.tuning;
        saved::write(COMMAND, FORMAT_VERSION, setup.rules(), self)
    }

    /// Reads what [`Results::to_json`] wrote.
    ///
    /// # Errors
    /// If the text is cut off, foreign, from another release, or does not add up.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let mut results = saved::read(text, COMMAND, FORMAT_VERSION, Self::adds_up)?;
        let (matches, orders) = (results.matches(), results.terms.orders_per_seed);
        results
            .ledger
            .count_old_takeovers(&results.terms.names, |seed| {
                (seeds::count_from(&results.seeds, seed) * orders).clamp(1, matches.max(1))
            });
        Ok(results)
    }

    fn adds_up(&self) -> bool {
        let (matches, orders) = (self.matches(), self.terms.orders_per_seed);
        orders <= MAX_ORDERS
            && seeds::count(&self.seeds).is_some_and(|seeds| self.tally.is_possible(seeds, orders))
            && self.wins_by_corner.iter().all(|&wins| wins <= matches)
            && self
                .lengths
                .values()
                .map(|&count| u128::from(count))
                .sum::<u128>()
                == matches.into()
            && self.ledger.adds_up(SEATS, matches)
    }
}
