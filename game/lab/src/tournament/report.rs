//! Win rates, intervals and a verdict, for people and for scripts.

use std::fmt;

use bulwark_sim::{Mode, SEATS, Seat, TICKS_PER_SECOND};
use serde::{Serialize, Serializer};

use super::Results;
use super::tally::Weights;
use crate::contest::{seeds, write_faults, write_takeovers};
use crate::statistics::{RISK, round_count};
use crate::{Faults, Takeover};

/// A lead of nothing could never be shown, so the matches needed are for at least this.
const LEAST_LEAD: f64 = 0.02;

/// What a tournament showed. It prints as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The rules that were played.
    pub mode: Mode,
    /// Their ground.
    pub arena: String,
    /// Matches played.
    pub matches: u64,
    /// The first and last seed of each stretch played.
    pub seeds: Vec<[u32; 2]>,
    /// The seat orders in which a seed is played.
    pub orders_per_seed: u64,
    /// The length of all matches together.
    pub ticks: u64,
    /// The length of the middle match.
    pub median_ticks: u32,
    /// The length of the longest.
    pub longest_ticks: u32,
    /// Matches won from each corner.
    pub wins_by_corner: [u64; SEATS],
    /// In the order in which they were entered. The table and the JSON leave out empty corners.
    #[serde(serialize_with = "players_alone")]
    pub entrants: [Standing; SEATS],
    /// Every pair of different names, or the two teams, the leader's first.
    pub comparisons: Vec<Comparison>,
    /// Whether the leader's lead is real, in words.
    pub verdict: String,
    /// Whether stand-ins played too often for any verdict.
    pub spoiled: bool,
    /// If the run was too small for a verdict, about how many matches in all would give one.
    pub matches_needed: Option<u64>,
    /// The first 1,000 times that a bot lost its seat.
    pub takeovers: Vec<Takeover>,
}

/// One entrant's record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub name: String,
    /// Matches that its side won.
    pub wins: u64,
    /// The same, from 0 to 1.
    pub win_rate: f64,
    /// The 95% interval of that rate.
    pub ci95: [f64; 2],
    /// What its bot did wrong.
    #[serde(flatten)]
    pub faults: Faults,
    #[serde(skip)]
    seat: Seat,
}

fn players(entrants: &[Standing; SEATS]) -> impl Iterator<Item = &Standing> {
    entrants
        .iter()
        .filter(|entrant| entrant.seat != Seat::Empty)
}

fn players_alone<S: Serializer>(
    entrants: &[Standing; SEATS],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(players(entrants))
}

/// Two names against each other. A name in several seats counts with its average, and a team goes
/// by both its names, as in `easy+hard`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The name with the higher win rate, or in a league the higher rating.
    pub better: String,
    /// The other.
    pub worse: String,
    /// The difference between the two.
    pub difference: f64,
    /// Its interval, widened so that all pairs' intervals hold together 95% of the time.
    pub ci95: [f64; 2],
    /// Whether that interval lies above zero, in a run that is not spoiled.
    pub real: bool,
}

impl Comparison {
    pub(crate) fn judgement(&self, spoiled: bool) -> &'static str {
        match self.real {
            true => "real",
            false if spoiled => "not judged",
            false => "could be chance",
        }
    }
}

impl Results {
    /// Works out the rates, their intervals and the verdict, of which a bot that failed leaves none.
    pub fn report(&self) -> Report {
        self.report_allowing(0)
    }

    /// The same, with a verdict unless stand-ins played for bots more than `failures` times.
    pub fn report_allowing(&self, failures: u64) -> Report {
        let matches = self.tally.matches();
        let mut passed = 0;
        let median = self.lengths.iter().find(|&(_, count)| {
            passed += count;
            2 * passed >= matches
        });
        let spoiled = self.ledger.is_spoiled(failures);
        let comparisons = self.comparisons(spoiled);
        let (finding, matches_needed) = self.finding(&comparisons);
        Report {
            mode: self.terms.options.mode,
            arena: self.terms.options.arena_name().into(),
            matches,
            seeds: self.seeds.clone(),
            orders_per_seed: self.terms.orders_per_seed,
            ticks: self
                .lengths
                .iter()
                .map(|(&ticks, count)| count.saturating_mul(ticks.into()))
                .fold(0, u64::saturating_add),
            median_ticks: median.map_or(0, |(&ticks, _)| ticks),
            longest_ticks: self.lengths.last_key_value().map_or(0, |(&ticks, _)| ticks),
            wins_by_corner: self.wins_by_corner,
            entrants: std::array::from_fn(|entrant| {
                let (win_rate, ci95) = self.tally.win_rate(entrant);
                Standing {
                    name: self.terms.names[entrant].clone(),
                    wins: self.tally.wins(entrant),
                    win_rate,
                    ci95,
                    faults: self.ledger.faults(entrant),
                    seat: self.terms.seats[entrant],
                }
            }),
            verdict: self.ledger.verdict(&self.terms.names, failures, finding),
            spoiled,
            matches_needed: matches_needed.filter(|_| !spoiled),
            comparisons,
            takeovers: self.ledger.takeovers.clone(),
        }
    }

    /// The name under which each entrant is compared. Partners win together, so the first stands for both.
    fn sides(&self) -> [Option<String>; SEATS] {
        let terms = &self.terms;
        let plays = |&entrant: &usize| terms.seats[entrant] != Seat::Empty;
        std::array::from_fn(|entrant| {
            let is_ally = |&other: &usize| {
                other == entrant || (terms.options.teams && other % 2 == entrant % 2)
            };
            let side: Vec<usize> = (0..SEATS).filter(is_ally).filter(plays).collect();
            let mut names: Vec<&str> = side.iter().map(|&ally| &*terms.names[ally]).collect();
            // So that two teams of the same players have one name.
            names.sort_unstable();
            // Twins go by one name, unless a player without a partner might too.
            if !terms.seats.contains(&Seat::Empty) {
                names.dedup();
            }
            (side.first() == Some(&entrant)).then(|| names.join("+"))
        })
    }

    /// What part of a side's record an entrant's is.
    fn share(&self, name: &str, entrant: usize) -> f64 {
        let has_name = self.sides().map(|side| side.as_deref() == Some(name));
        f64::from(has_name[entrant]) / has_name.iter().filter(|&&has| has).count() as f64
    }

    fn weights(&self, better: &str, worse: &str) -> Weights {
        std::array::from_fn(|entrant| self.share(better, entrant) - self.share(worse, entrant))
    }

    fn comparisons(&self, spoiled: bool) -> Vec<Comparison> {
        let sides = self.sides();
        let wins = |name: &String| {
            (0..SEATS)
                .map(|entrant| self.share(name, entrant) * self.tally.wins(entrant) as f64)
                .sum::<f64>()
        };
        let mut ranking: Vec<&String> = (0..SEATS)
            .filter(|&entrant| !sides[..entrant].contains(&sides[entrant]))
            .flat_map(|entrant| &sides[entrant])
            .collect();
        ranking.sort_by(|a, b| wins(b).total_cmp(&wins(a)));
        let pairs: Vec<(&String, &String)> = (0..ranking.len())
            .flat_map(|rank| {
                ranking[rank + 1..]
                    .iter()
                    .map(|&worse| (ranking[rank], worse))
                    .collect::<Vec<_>>()
            })
            .collect();
        let compare = |&(better, worse): &(&String, &String)| {
            let weights = self.weights(better, worse);
            let (difference, ci95) = self.tally.difference(weights, RISK / pairs.len() as f64);
            Comparison {
                better: better.clone(),
                worse: worse.clone(),
                difference,
                ci95,
                real: ci95[0] > 0.0 && !spoiled,
            }
        };
        pairs.iter().map(compare).collect()
    }

    /// Whether the leader's lead is real, and if not, the matches that it would take.
    fn finding(&self, comparisons: &[Comparison]) -> (String, Option<u64>) {
        let Some(Comparison {
            better,
            worse,
            difference,
            real,
            ..
        }) = comparisons.first()
        else {
            let alike = if self.terms.options.teams {
                "both teams have the same players"
            } else {
                "all entrants are the same player"
            };
            return (format!("{alike}, so any difference is chance."), None);
        };
        if *real {
            return (
                format!("{better} is better than {worse}: the difference is real."),
                None,
            );
        }
        let (lead, orders) = (difference.max(LEAST_LEAD), self.terms.orders_per_seed);
        let risk = RISK / comparisons.len() as f64;
        let (weights, sides) = (
            self.weights(better, worse),
            self.sides().iter().flatten().count(),
        );
        let seeds = self.tally.seeds_needed(weights, sides, lead, risk, orders);
        let needed = round_count(seeds as f64 * orders as f64, orders);
        let finding = format!(
            "no real difference shows between {better} and {worse}. To show a lead of {:.1} points takes about {needed} matches.",
            100.0 * lead
        );
        (finding, Some(needed))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let orders = self.orders_per_seed;
        writeln!(
            out,
            "Matches: {}. Seeds: {}. Seat orders for each seed: {orders}. Mode {}, arena {}.",
            self.matches,
            seeds::describe(&self.seeds),
            self.mode,
            self.arena
        )?;
        if !self.matches.is_multiple_of(orders) {
            writeln!(
                out,
                "A last seed is cut short. A multiple of {orders} matches plays every order."
            )?;
        }
        let width = self
            .entrants
            .iter()
            .map(|entrant| entrant.name.chars().count())
            .fold(7, usize::max);
        let has_bots =
            players(&self.entrants).any(|entrant| matches!(entrant.seat, Seat::Person { .. }));
        write!(
            out,
            "\n{:width$}  {:>8}  win rate  95% interval",
            "entrant", "wins"
        )?;
        if has_bots {
            write!(out, "   ")?;
            write_faults(out, None)?;
        }
        writeln!(out)?;
        for entrant in players(&self.entrants) {
            let Standing {
                name,
                wins,
                win_rate,
                ci95: [low, high],
                ..
            } = entrant;
            let [rate, low, high] = [win_rate, low, high].map(|share| 100.0 * share);
            let interval = format!("{low:.1} to {high:.1}%");
            write!(out, "{name:width$}  {wins:>8}  {rate:>7.1}%  {interval}")?;
            if has_bots {
                write!(out, "{:1$}", "", 15_usize.saturating_sub(interval.len()))?;
                write_faults(out, Some(&entrant.faults))?;
            }
            writeln!(out)?;
        }
        let [median, longest] =
            [self.median_ticks, self.longest_ticks].map(|ticks| ticks / TICKS_PER_SECOND);
        writeln!(
            out,
            "\nWins by corner: {:?}. Median match {median} s, longest {longest} s.",
            self.wins_by_corner
        )?;
        for comparison in &self.comparisons {
            let Comparison {
                better,
                worse,
                difference,
                ci95: [low, high],
                ..
            } = comparison;
            let [lead, low, high] = [difference, low, high].map(|share| 100.0 * share);
            let judgement = comparison.judgement(self.spoiled);
            writeln!(
                out,
                "{better} leads {worse} by {lead:.1} points ({low:.1} to {high:.1}): {judgement}."
            )?;
        }
        write_takeovers(out, &self.takeovers)?;
        write!(out, "Verdict: {}", self.verdict)
    }
}
