//! What a tournament leaves behind: enough to report on it, and to merge it with other runs.

use std::collections::BTreeMap;

use bulwark_sim::{Options, RULES_VERSION, SEATS, Seat, Setup, TronMemory, Tuning};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::tally::Tally;
use crate::{Error, Played, Takeover, Tournament};

const FORMAT: &str = "bulwark-tournament";
const FORMAT_VERSION: u32 = 1;
const MAX_ORDERS: u64 = 24;

/// The sums of one run, or of several merged. Their size does not grow with the number of matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub(super) terms: Terms,
    /// First and last of each stretch, in order.
    pub(super) seeds: Vec<[u32; 2]>,
    pub(super) tally: Tally,
    pub(super) wins_by_corner: [u64; SEATS],
    /// How many matches lasted each number of ticks.
    pub(super) lengths: BTreeMap<u32, u64>,
    pub(super) takeovers: Vec<Takeover>,
}

/// What runs must have in common to be merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub names: [String; SEATS],
    pub seats: [Seat; SEATS],
    pub orders_per_seed: u64,
    options: Options,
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
            takeovers: Vec::new(),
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
            self.takeovers.extend_from_slice(&played.takeovers);
        }
        self.tally
            .add(&Tally::of_one_seed(wins, matches.len() as u64));
        self.seeds.push([matches[0].seed; 2]);
        self.seeds = joined(std::mem::take(&mut self.seeds));
    }

    /// Adds a run over other seeds. The sum is what a single run over all the seeds would give.
    ///
    /// # Errors
    /// If the runs differ in anything but their seeds, or share a seed. Nothing is then changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        let (ours, theirs) = (json!(self.terms), json!(other.terms));
        let differs = |key: &&str| ours[key] != theirs[key];
        if let Some(key) = [
            "names",
            "seats",
            "options",
            "tuning",
            "tron_memory",
            "learn",
            "orders_per_seed",
        ]
        .into_iter()
        .find(differs)
        {
            return Err(Error::Results(format!(
                "the runs differ in their {}; only runs with the same seats and options can be merged",
                key.replace('_', " ")
            )));
        }
        let seeds = joined([&self.seeds[..], &other.seeds].concat());
        if let Some(seed) = first_shared(&seeds) {
            return Err(Error::Results(format!(
                "both runs played seed {seed}, which would count twice; give each run a range of its own with --seed"
            )));
        }
        self.seeds = seeds;
        self.tally.add(&other.tally);
        for (wins, more) in self.wins_by_corner.iter_mut().zip(other.wins_by_corner) {
            *wins += more;
        }
        for (&ticks, count) in &other.lengths {
            *self.lengths.entry(ticks).or_default() += count;
        }
        self.takeovers.extend_from_slice(&other.takeovers);
        Ok(())
    }

    /// The results as a versioned file.
    pub fn to_json(&self) -> String {
        let mut setup = Setup::new(0, self.terms.seats);
        setup.set_options(self.terms.options);
        format!(
            "{}\n",
            json!({ "format": FORMAT, "version": FORMAT_VERSION, "rules": setup.rules(), "results": self })
        )
    }

    /// Reads what [`Results::to_json`] wrote.
    ///
    /// # Errors
    /// If the text is cut off, foreign, from another release, or does not add up.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let damaged = |error| Error::Results(format!("it is cut off or damaged: {error}"));
        let mut file: Value = serde_json::from_str(text).map_err(damaged)?;
        if file["format"] != FORMAT {
            return Err(Error::Results(
                "it is not a file that `tournament --save` wrote".into(),
            ));
        }
        for (key, known) in [("version", FORMAT_VERSION), ("rules", RULES_VERSION)] {
            match file[key].as_u64() {
                Some(found) if found > known.into() => {
                    return Err(Error::Results(
                        "it comes from a newer release, with another version of the format or the rules; update Bulwark".into(),
                    ));
                }
                Some(1..) => {}
                _ => {
                    return Err(Error::Results(format!(
                        "it is damaged: it has no `{key}` number"
                    )));
                }
            }
        }
        let results: Self = serde_json::from_value(file["results"].take()).map_err(damaged)?;
        if results.adds_up() {
            Ok(results)
        } else {
            Err(Error::Results(
                "it is damaged: its counts do not add up".into(),
            ))
        }
    }

    fn adds_up(&self) -> bool {
        let matches = self.tally.matches();
        let seeds = || {
            self.seeds
                .iter()
                .map(|[first, last]| u64::from(last - first) + 1)
                .sum()
        };
        self.seeds.iter().all(|[first, last]| first <= last)
            && first_shared(&self.seeds).is_none()
            && self.terms.orders_per_seed <= MAX_ORDERS
            && self.tally.is_possible(seeds(), self.terms.orders_per_seed)
            && self.wins_by_corner.iter().all(|&wins| wins <= matches)
            && self
                .lengths
                .values()
                .map(|&count| u128::from(count))
                .sum::<u128>()
                == matches.into()
    }
}

/// In order, with neighbours made one.
fn joined(mut ranges: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
    ranges.sort_unstable();
    ranges.dedup_by(|[first, last], [_, earlier_last]| {
        let touches = earlier_last.checked_add(1) == Some(*first);
        if touches {
            *earlier_last = *last;
        }
        touches
    });
    ranges
}

fn first_shared(sorted: &[[u32; 2]]) -> Option<u32> {
    sorted
        .windows(2)
        .find(|pair| pair[1][0] <= pair[0][1])
        .map(|pair| pair[1][0])
}
