//! Win rates, intervals and a verdict, for people and for scripts.

use std::fmt;

use bulwark_sim::{SEATS, Seat, TICKS_PER_SECOND};
use serde::Serialize;

use super::Results;
use crate::Takeover;
use crate::statistics::RISK;

/// What a tournament showed. It prints as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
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
    /// In the order in which they were entered.
    pub entrants: [Standing; SEATS],
    /// Every pair of different names, the leader's first.
    pub comparisons: Vec<Comparison>,
    /// Whether the leader's lead is real, in words.
    pub verdict: String,
    /// The bots that lost their seats.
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
}

/// Two names against each other. A name in several seats counts with its average.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The name with the higher win rate.
    pub better: String,
    /// The other.
    pub worse: String,
    /// The difference in win rate.
    pub difference: f64,
    /// Its interval, widened so that all pairs' intervals hold together 95% of the time.
    pub ci95: [f64; 2],
    /// Whether that interval lies above zero.
    pub real: bool,
}

impl Results {
    /// Works out the rates, their intervals and the verdict.
    pub fn report(&self) -> Report {
        let matches = self.tally.matches();
        let mut passed = 0;
        let median = self.lengths.iter().find(|&(_, count)| {
            passed += count;
            2 * passed >= matches
        });
        let comparisons = self.comparisons();
        Report {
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
                }
            }),
            verdict: verdict(comparisons.first(), &self.takeovers),
            comparisons,
            takeovers: self.takeovers.clone(),
        }
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let names = &self.terms.names;
        let share = |name: &String, entrant: usize| {
            f64::from(names[entrant] == *name)
                / names.iter().filter(|&other| other == name).count() as f64
        };
        let wins = |name: &String| {
            (0..SEATS)
                .map(|entrant| share(name, entrant) * self.tally.wins(entrant) as f64)
                .sum::<f64>()
        };
        let mut ranking: Vec<&String> = (0..SEATS)
            .filter(|&entrant| {
                self.terms.seats[entrant] != Seat::Empty
                    && !names[..entrant].contains(&names[entrant])
            })
            .map(|entrant| &names[entrant])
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
            let weights =
                std::array::from_fn(|entrant| share(better, entrant) - share(worse, entrant));
            let (difference, ci95) = self.tally.difference(weights, RISK / pairs.len() as f64);
            Comparison {
                better: better.clone(),
                worse: worse.clone(),
                difference,
                ci95,
                real: ci95[0] > 0.0,
            }
        };
        pairs.iter().map(compare).collect()
    }
}

fn verdict(lead: Option<&Comparison>, takeovers: &[Takeover]) -> String {
    let finding = match lead {
        None => "all entrants are the same player, so any difference is chance.".into(),
        Some(Comparison {
            better,
            worse,
            real: true,
            ..
        }) => format!("{better} is better than {worse}: the difference is real."),
        Some(Comparison { better, worse, .. }) => format!(
            "no real difference shows between {better} and {worse}; more matches may find one."
        ),
    };
    match takeovers.first() {
        Some(Takeover { bot, stand_in, .. }) => format!(
            "{finding} But {bot} was replaced, so its figures include the play of {stand_in}."
        ),
        None => finding,
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seeds: Vec<String> = self
            .seeds
            .iter()
            .map(|[first, last]| format!("{first} to {last}"))
            .collect();
        let orders = self.orders_per_seed;
        writeln!(
            out,
            "Matches: {}. Seeds: {}. Seat orders for each seed: {orders}.",
            self.matches,
            seeds.join(", ")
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
        writeln!(
            out,
            "\n{:width$}  {:>8}  win rate  95% interval",
            "entrant", "wins"
        )?;
        for Standing {
            name,
            wins,
            win_rate,
            ci95: [low, high],
        } in &self.entrants
        {
            let [rate, low, high] = [win_rate, low, high].map(|share| 100.0 * share);
            writeln!(
                out,
                "{name:width$}  {wins:>8}  {rate:>7.1}%  {low:.1} to {high:.1}%"
            )?;
        }
        let [median, longest] =
            [self.median_ticks, self.longest_ticks].map(|ticks| ticks / TICKS_PER_SECOND);
        writeln!(
            out,
            "\nWins by corner: {:?}. Median match {median} s, longest {longest} s.",
            self.wins_by_corner
        )?;
        for Comparison {
            better,
            worse,
            difference,
            ci95: [low, high],
            real,
        } in &self.comparisons
        {
            let [lead, low, high] = [difference, low, high].map(|share| 100.0 * share);
            let judgement = if *real { "real" } else { "could be chance" };
            writeln!(
                out,
                "{better} leads {worse} by {lead:.1} points ({low:.1} to {high:.1}): {judgement}."
            )?;
        }
        for takeover in &self.takeovers {
            writeln!(out, "Takeover: {takeover}.")?;
        }
        write!(out, "Verdict: {}", self.verdict)
    }
}
