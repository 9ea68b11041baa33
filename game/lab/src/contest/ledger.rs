//! Which programs played a run, and what they did wrong.

use std::collections::BTreeMap;
use std::fmt;

use bulwark_sim::SEATS;
use serde::{Deserialize, Serialize};

use crate::bot::Program;
use crate::{Bot, Error, Played, Reason, Takeover};

/// All are counted, but a bot that fails in every match must not make the results grow with the run.
const MAX_KEPT_TAKEOVERS: usize = 1_000;
const MAX_SHOWN_TAKEOVERS: usize = 5;

/// What one entrant's bot did wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Faults {
    /// Times that it exited, disconnected, flooded or could not start.
    pub crashes: u64,
    /// Times that it passed a time limit.
    pub timeouts: u64,
    /// Its lines that were refused.
    pub refused_lines: u64,
    /// Times that its stand-in played a match, or the rest of one, without being asked to.
    pub replaced: u64,
}

impl Faults {
    fn count(&mut self, reason: Reason) {
        match reason {
            Reason::Timeout => self.timeouts += 1,
            // Its lines are counted already.
            Reason::Nonsense => {}
            _ => self.crashes += 1,
        }
    }

    fn add(&mut self, other: &Self) {
        self.crashes += other.crashes;
        self.timeouts += other.timeouts;
        self.refused_lines = self.refused_lines.saturating_add(other.refused_lines);
        self.replaced += other.replaced;
    }
}

/// The first format has takeovers alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// By name.
    #[serde(default)]
    pub programs: BTreeMap<String, Program>,
    /// By entrant.
    #[serde(default)]
    faults: Vec<Faults>,
    /// Those of the lowest seeds.
    pub takeovers: Vec<Takeover>,
}

impl Ledger {
    /// For entrants with these bots.
    pub fn new(bots: &[Option<Bot>]) -> Self {
        let mut programs = BTreeMap::new();
        for bot in bots.iter().flatten() {
            programs
                .entry(bot.name().into())
                .or_insert_with(|| bot.program());
        }
        Self {
            faults: vec![Faults::default(); if programs.is_empty() { 0 } else { bots.len() }],
            programs,
            takeovers: Vec::new(),
        }
    }

    fn has_bots(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn faults(&self, entrant: usize) -> Faults {
        self.faults.get(entrant).copied().unwrap_or_default()
    }

    pub fn add(&mut self, played: &Played) {
        if !self.has_bots() {
            return;
        }
        for seat in 0..SEATS {
            let faults = &mut self.faults[played.order[seat]];
            faults.refused_lines = faults
                .refused_lines
                .saturating_add(played.refused_lines[seat]);
            faults.replaced += u64::from(played.replaced[seat] && !played.is_by_request[seat]);
        }
        for takeover in &played.takeovers {
            if !takeover.fault.is_request() {
                self.faults[played.order[takeover.seat]].count(takeover.fault.reason);
            }
        }
        self.keep(&played.takeovers);
    }

    /// The first format has takeovers alone, after which a bot stayed out. `matches_from` counts the
    /// matches of a seed and all later ones, which is the most that its stand-in can have played.
    pub fn count_old_takeovers(&mut self, names: &[String], matches_from: impl Fn(u32) -> u64) {
        if self.has_bots() || self.takeovers.is_empty() {
            return;
        }
        self.faults = vec![Faults::default(); names.len()];
        for takeover in &self.takeovers {
            let named = (0..names.len()).filter(|&entrant| names[entrant] == takeover.bot);
            let entrant = named
                .min_by_key(|&entrant| self.faults[entrant].replaced)
                .unwrap_or(0);
            let faults = &mut self.faults[entrant];
            faults.count(takeover.fault.reason);
            faults.replaced = faults.replaced.max(matches_from(takeover.seed));
        }
    }

    /// Changes nothing if a name stands for another program in `other`.
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        for (name, ours) in &self.programs {
            if let Some(difference) = other
                .programs
                .get(name)
                .and_then(|theirs| ours.difference(theirs))
            {
                return Err(Error::Results(format!(
                    "`{name}` is not the same program in both runs: {difference}. If it plays alike, add --ignore-programs"
                )));
            }
        }
        for (name, program) in &other.programs {
            self.programs
                .entry(name.clone())
                .or_insert_with(|| program.clone());
        }
        self.faults
            .resize(self.faults.len().max(other.faults.len()), Faults::default());
        for (ours, theirs) in self.faults.iter_mut().zip(&other.faults) {
            ours.add(theirs);
        }
        self.keep(&other.takeovers);
        Ok(())
    }

    pub fn adds_up(&self, entrants: usize, matches: u64) -> bool {
        let most = matches * SEATS as u64;
        [0, entrants].contains(&self.faults.len())
            && self
                .faults
                .iter()
                .all(|faults| faults.crashes.max(faults.timeouts).max(faults.replaced) <= most)
    }

    pub fn is_spoiled(&self, allowed: u64) -> bool {
        self.faults
            .iter()
            .map(|faults| faults.replaced)
            .sum::<u64>()
            > allowed
    }

    /// `finding`, or why there is none: stand-ins played more than `allowed` times.
    pub fn verdict(&self, names: &[String], allowed: u64, mut finding: String) -> String {
        let requests = self.takeovers.iter().filter(|its| its.fault.is_request());
        let wishes: BTreeMap<_, _> = requests.map(|its| (&its.bot, its.stand_in)).collect();
        for (bot, stand_in) in wishes {
            finding += &format!(" {bot} asked for its stand-in, so {stand_in} played for it.");
        }
        let mut counts = BTreeMap::<&str, u64>::new();
        for (name, faults) in names
            .iter()
            .zip(&self.faults)
            .filter(|(_, faults)| faults.replaced > 0)
        {
            *counts.entry(name).or_default() += faults.replaced;
        }
        let culprits: Vec<String> = counts
            .into_iter()
            .map(|(name, count)| match count {
                1 => format!("{name} was replaced once"),
                _ => format!("{name} was replaced {count} times"),
            })
            .collect();
        match culprits.join(" and ") {
            culprits if self.is_spoiled(allowed) => format!(
                "none, since the run is spoiled: {culprits}, so the figures include a stand-in's play. Mend the bot, or see --allow-failures."
            ),
            culprits if culprits.is_empty() => finding,
            culprits => format!("{finding} But {culprits}, which --allow-failures lets pass."),
        }
    }

    fn keep(&mut self, takeovers: &[Takeover]) {
        if !takeovers.is_empty() {
            self.takeovers.extend_from_slice(takeovers);
            self.takeovers.sort_by_key(|takeover| takeover.seed);
            self.takeovers.truncate(MAX_KEPT_TAKEOVERS);
        }
    }
}

/// Ends a row of a table with an entrant's faults, or its heading with their names.
pub(crate) fn write_faults(out: &mut fmt::Formatter<'_>, faults: Option<&Faults>) -> fmt::Result {
    match faults {
        None => write!(out, "  crashes  timeouts  refused lines"),
        Some(faults) => write!(
            out,
            "  {:>7}  {:>8}  {:>13}",
            faults.crashes, faults.timeouts, faults.refused_lines
        ),
    }
}

pub(crate) fn write_takeovers(out: &mut fmt::Formatter<'_>, takeovers: &[Takeover]) -> fmt::Result {
    for takeover in takeovers.iter().take(MAX_SHOWN_TAKEOVERS) {
        writeln!(out, "Takeover: {takeover}.")?;
    }
    if takeovers.len() > MAX_SHOWN_TAKEOVERS {
        writeln!(out, "There were more takeovers, which --json lists.")?;
    }
    Ok(())
}
