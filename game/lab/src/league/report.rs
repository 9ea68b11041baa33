//! Ratings, intervals and a verdict, for people and for scripts.

use std::fmt;

use bulwark_sim::{Mode, SEATS, Seat};
use serde::Serialize;

use super::ratings::Ratings;
use super::{Decision, LeagueResults, SprtStatus, plot};
use crate::contest::{seeds, write_faults, write_takeovers};
use crate::statistics::{POWER_MARGIN, RISK, critical_value, round_count};
use crate::{Comparison, Faults, Takeover};

/// A lead of nothing could never be shown, so the matches needed are for at least this.
const LEAST_LEAD: f64 = 10.0;

/// What a league showed. It prints as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LeagueReport {
    /// The rules that were played.
    pub mode: Mode,
    /// Their ground.
    pub arena: String,
    /// Matches played.
    pub matches: u64,
    /// The first and last seed of each stretch played.
    pub seeds: Vec<[u32; 2]>,
    /// Best first.
    pub entrants: Vec<Rating>,
    /// Each entrant against the next, in rating points.
    pub comparisons: Vec<Comparison>,
    /// The sequential test, if there was one.
    pub sprt: Option<SprtStatus>,
    /// What was shown, in words.
    pub verdict: String,
    /// Whether stand-ins played too often for any verdict.
    pub spoiled: bool,
    /// If the run was too small for a verdict, about how many matches in all would give one.
    pub matches_needed: Option<u64>,
    /// The first 1,000 times that a bot lost its seat.
    pub takeovers: Vec<Takeover>,
    #[serde(skip)]
    has_bots: bool,
}

/// One entrant's strength and record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// Its name.
    pub name: String,
    /// The mean is 0. A lead of 400 is odds of ten to one of finishing ahead.
    pub rating: f64,
    /// The 95% interval of that rating.
    pub ci95: [f64; 2],
    /// Matches that it played.
    pub matches: u64,
    /// Matches that it won.
    pub wins: u64,
    /// How often it sat in each corner.
    pub corners: [u64; SEATS],
    /// What its bot did wrong.
    #[serde(flatten)]
    pub faults: Faults,
}

impl LeagueResults {
    /// Works out the ratings, their intervals and the verdict. There is no verdict if stand-ins
    /// played for bots more than `allowed_failures` times.
    pub fn report(&self, allowed_failures: u64) -> LeagueReport {
        let (names, matches) = (&self.terms.entrants, self.matches());
        let ratings = Ratings::fit(names.len(), &self.orders);
        let points = &ratings.points;
        let spoiled = self.ledger.is_spoiled(allowed_failures);
        let mut ranking: Vec<usize> = (0..names.len()).collect();
        ranking.sort_by(|&a, &b| points[b].total_cmp(&points[a]));

        // Any pair might have come out as neighbours, so the risk is shared among all.
        let pairs = names.len() * (names.len() - 1) / 2;
        let widened = critical_value(matches, RISK / pairs as f64);
        let compare = |pair: &[usize]| {
            let difference = points[pair[0]] - points[pair[1]];
            let half = widened * ratings.error_of_difference(pair[0], pair[1]);
            Comparison {
                better: names[pair[0]].clone(),
                worse: names[pair[1]].clone(),
                difference,
                ci95: [difference - half, difference + half],
                real: difference > half && !spoiled,
            }
        };
        let comparisons: Vec<Comparison> = ranking.windows(2).map(compare).collect();

        let mut sprt = self.sprt_status();
        let (finding, matches_needed) = match &mut sprt {
            Some(status) => {
                status.decision.take_if(|_| spoiled);
                self.test_finding(status, ratings.error_of_difference(0, 1))
            }
            None => {
                let error = ratings.error_of_difference(ranking[0], ranking[1]);
                self.lead_finding(&comparisons[0], error, RISK / pairs as f64)
            }
        };
        let critical = critical_value(matches, RISK);
        let rating = |&entrant: &usize| {
            let count = |counts: fn(&[u8], u8) -> bool| {
                let orders = self
                    .orders
                    .iter()
                    .filter(|(order, _)| counts(order, entrant as u8));
                orders.map(|(_, count)| count).sum()
            };
            let half = critical * ratings.error(entrant);
            Rating {
                name: names[entrant].clone(),
                rating: points[entrant],
                ci95: [points[entrant] - half, points[entrant] + half],
                matches: count(|order, entrant| order.contains(&entrant)),
                wins: count(|order, entrant| order[0] == entrant),
                corners: self.corners[entrant],
                faults: self.ledger.faults(entrant),
            }
        };
        LeagueReport {
            mode: self.terms.options.mode,
            arena: self.terms.options.arena_name().into(),
            matches,
            seeds: self.seeds.clone(),
            entrants: ranking.iter().map(rating).collect(),
            comparisons,
            sprt,
            verdict: self.ledger.verdict(names, allowed_failures, finding),
            spoiled,
            matches_needed: matches_needed.filter(|_| !spoiled),
            takeovers: self.ledger.takeovers.clone(),
            has_bots: self
                .terms
                .seats
                .iter()
                .any(|seat| matches!(seat, Seat::Person { .. })),
        }
    }

    fn lead_finding(&self, lead: &Comparison, error: f64, risk: f64) -> (String, Option<u64>) {
        let Comparison { better, worse, .. } = lead;
        if lead.real {
            return (
                format!("{better} is better than {worse}: the difference is real."),
                None,
            );
        }
        let points = lead.difference.max(LEAST_LEAD);
        let needed =
            self.scaled(((critical_value(u64::MAX, risk) + POWER_MARGIN) * error / points).powi(2));
        let finding = format!(
            "no real difference shows between {better} and {worse}. To show a lead of {points:.0} points takes about {needed} matches."
        );
        (finding, Some(needed))
    }

    fn test_finding(&self, status: &SprtStatus, error: f64) -> (String, Option<u64>) {
        let (new, old) = (&self.terms.entrants[0], &self.terms.entrants[1]);
        let [low, high] = status.test.leads();
        let finding = match status.decision {
            Some(Decision::Passed) if low == 0.0 => format!("passed: {new} is better than {old}."),
            Some(Decision::Passed) => {
                format!("passed: {new}'s lead over {old} is more than {low} points.")
            }
            Some(Decision::Failed) => {
                format!("failed: {new}'s lead over {old} is less than {high} points.")
            }
            None => {
                // A lead halfway between takes longest: the ratio then wanders with no drift.
                let room = (status.llr - status.bounds[0]) * (status.bounds[1] - status.llr);
                let needed = self.scaled(1.0 + room * (error / (high - low)).powi(2));
                let finding = format!(
                    "the test of {new} against {old} is still open. It may take about {needed} matches in all."
                );
                return (finding, Some(needed));
            }
        };
        (finding, None)
    }

    /// So many times the matches played, and at least a few more, in whole rounds.
    fn scaled(&self, factor: f64) -> u64 {
        let matches = (self.matches() as f64 * factor).max(self.matches() as f64 * 1.2 + 4.0);
        round_count(matches, self.terms.entrants.len() as u64)
    }
}

impl fmt::Display for LeagueReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let round = self.entrants.len() as u64;
        writeln!(
            out,
            "Matches: {}. Seeds: {}. Mode {}, arena {}.",
            self.matches,
            seeds::describe(&self.seeds),
            self.mode,
            self.arena
        )?;
        if self.sprt.is_none() && !self.matches.is_multiple_of(round) {
            writeln!(
                out,
                "A multiple of {round} matches seats everyone equally in every corner."
            )?;
        }
        let width = self
            .entrants
            .iter()
            .map(|entrant| entrant.name.chars().count())
            .fold(7, usize::max);
        write!(
            out,
            "\n{:width$}  rating    95% interval  {:>8}  {:>8}",
            "entrant", "matches", "wins"
        )?;
        if self.has_bots {
            write_faults(out, None)?;
        }
        writeln!(out)?;
        for (entrant, bar) in self.entrants.iter().zip(plot::bars(&self.entrants)) {
            let Rating {
                name,
                matches,
                wins,
                ..
            } = entrant;
            let [rating, low, high] = plot::rounded(entrant);
            let interval = format!("{low} to {high}");
            write!(
                out,
                "{name:width$}  {rating:>6}  {interval:>14}  {matches:>8}  {wins:>8}"
            )?;
            if self.has_bots {
                write_faults(out, Some(&entrant.faults))?;
            }
            writeln!(out, "  {bar}")?;
        }
        writeln!(out)?;
        match &self.sprt {
            Some(SprtStatus {
                test,
                llr,
                bounds: [least, most],
                ..
            }) => {
                let [low, high] = test.leads();
                writeln!(
                    out,
                    "Sequential test of a lead of {low} against {high}: the log likelihood ratio is {llr:.2}, and the bounds {least:.2} and {most:.2}."
                )?;
            }
            None => {
                for comparison in &self.comparisons {
                    let Comparison {
                        better,
                        worse,
                        difference,
                        ci95: [low, high],
                        ..
                    } = comparison;
                    let judgement = comparison.judgement(self.spoiled);
                    writeln!(
                        out,
                        "{better} leads {worse} by {difference:.0} ({low:.0} to {high:.0}): {judgement}."
                    )?;
                }
            }
        }
        write_takeovers(out, &self.takeovers)?;
        write!(out, "Verdict: {}", self.verdict)
    }
}
