//! Any number of entrants, over balanced tables, with ratings.

mod plot;
mod ratings;
mod report;
mod results;
mod schedule;
mod sprt;
#[cfg(test)]
mod tests;

use std::ops::{ControlFlow, Range};

use bulwark_sim::{SEATS, Seat, Setup, TronMemory};

use crate::contest::{Contest, Order, Player};
use crate::{Bot, Controls, Error, Played};
pub use report::{LeagueReport, Rating};
pub use results::LeagueResults;
use schedule::Schedule;
pub use sprt::{Decision, Sprt, SprtStatus};

/// One player of a league.
#[derive(Clone, Debug)]
pub struct Entrant {
    name: String,
    seat: Seat,
    bot: Option<Bot>,
}

impl Entrant {
    /// A bot's `seat` is a [`Seat::Person`], whose stand-in plays when the bot fails.
    pub fn new(name: impl Into<String>, seat: Seat, bot: Option<Bot>) -> Self {
        Self {
            name: name.into(),
            seat,
            bot,
        }
    }
}

/// A league to be played. Start from [`League::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct League {
    /// The options, the tuning, and the seed of the match at index 0. Its seats are ignored.
    pub setup: Setup,
    /// From 2 to [`League::MAX_ENTRANTS`], each with a name of its own.
    pub entrants: Vec<Entrant>,
    /// The indices of the matches to play: from 0 for a whole league, or any stretch for a shard.
    pub matches: Range<u32>,
    /// Ends the league once the first entrant is shown to be better than the second, or not.
    pub sprt: Option<Sprt>,
    /// How often stand-ins may play for bots before a test ends as spoiled.
    pub allowed_failures: u64,
    /// `None` uses every core.
    pub threads: Option<usize>,
    /// What Tron knows at the start of a match.
    pub tron_memory: TronMemory,
    /// The match, from 1, that comes with a replay.
    pub record: Option<u32>,
    /// Stopping, and logs.
    pub controls: Controls,
}

impl League {
    /// Each bot keeps a process on each thread, and the results grow with the fourth power of this.
    pub const MAX_ENTRANTS: usize = 64;

    /// A league of so many matches, on every core.
    pub fn new(setup: Setup, entrants: Vec<Entrant>, matches: u32) -> Self {
        Self {
            setup,
            entrants,
            matches: 0..matches,
            sprt: None,
            allowed_failures: 0,
            threads: None,
            tron_memory: TronMemory::default(),
            record: None,
            controls: Controls::default(),
        }
    }

    /// Checks that the league can be played.
    ///
    /// # Errors
    /// Says what is wrong with the entrants, or the set-up.
    pub fn validate(&self) -> Result<(), Error> {
        let entrants = &self.entrants;
        let is_repeated = |index: usize| {
            entrants[..index]
                .iter()
                .any(|other| other.name == entrants[index].name)
        };
        let problem = if !(2..=Self::MAX_ENTRANTS).contains(&entrants.len()) {
            "a league has from 2 to 64 entrants"
        } else if entrants.iter().any(|entrant| entrant.seat == Seat::Empty) {
            "`empty` is no entrant; with fewer than four, some sit twice"
        } else if (0..entrants.len()).any(is_repeated) {
            "each entrant is named once; with fewer than four, some sit twice"
        } else if self.sprt.is_some()
            && entrants.len() > if self.setup.options.teams { 2 } else { SEATS }
        {
            "a sequential test needs its two entrants at every table, so it takes at most 4, or 2 in teams"
        } else if self.matches.is_empty() {
            "there is no match to play"
        } else {
            let mut setup = self.setup;
            setup.seats = [Seat::Idle; SEATS];
            return Ok(setup.validate()?);
        };
        Err(Error::Spec(problem))
    }

    /// Plays every match that `earlier`, the results of a stopped run, does not hold. Each goes to
    /// `on_match` in order, with the results up to it. The number of threads changes nothing, so long
    /// as the bots carry nothing over from one match to the next.
    ///
    /// # Errors
    /// If the league is invalid, `earlier` is not the start of it, the threads cannot start,
    /// `on_match` fails, or the run is stopped with no result.
    pub fn run<E: From<Error>>(
        &self,
        earlier: Option<LeagueResults>,
        mut on_match: impl FnMut(&Played, &LeagueResults) -> Result<(), E>,
    ) -> Result<LeagueResults, E> {
        self.validate()?;
        let mut results = LeagueResults::new(self);
        if let Some(earlier) = earlier {
            results.resume(&earlier, self.setup.seed.wrapping_add(self.matches.start))?;
        }
        let end = u64::from(self.matches.end);
        let left = (u64::from(self.matches.start) + results.matches()).min(end)..end;
        if !self.is_finished(&results) {
            self.with_contest(|contest| {
                contest.run(left, |played| -> Result<_, E> {
                    let played = self.by_entrant(played);
                    results.add(&played);
                    on_match(&played, &results)?;
                    Ok(if self.is_finished(&results) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    })
                })
            })?;
        }
        match results.matches() {
            0 => Err(Error::Stopped.into()),
            _ => Ok(results),
        }
    }

    /// Whether `results` leave nothing to play: they hold every match, or the test has ended.
    pub fn is_finished(&self, results: &LeagueResults) -> bool {
        results.matches() >= self.matches.len() as u64
            || results.sprt_status().is_some_and(|status| {
                status.decision.is_some() || results.ledger.is_spoiled(self.allowed_failures)
            })
    }

    /// Plays one match alone, by its number from 1.
    ///
    /// # Errors
    /// If the league is invalid, or is stopped.
    pub fn play_one(&self, number: std::num::NonZeroU32) -> Result<Played, Error> {
        self.validate()?;
        let played = self.with_contest(|contest| contest.play_one((number.get() - 1).into()))?;
        Ok(self.by_entrant(played))
    }

    /// Each entrant is two players, since one that sits twice needs a second process.
    fn with_contest<T>(&self, work: impl FnOnce(Contest) -> T) -> T {
        let count = self.entrants.len();
        let schedule = Schedule::new(count, self.setup.options.teams);
        let fixture = |index: u64| -> (u32, Order) {
            let seed = self.setup.seed.wrapping_add(index as u32);
            let table = schedule.table(seed);
            let player = |seat: usize| {
                table[seat] + count * usize::from(table[..seat].contains(&table[seat]))
            };
            (seed, std::array::from_fn(player))
        };
        let player = |entrant: &Entrant| Player {
            name: entrant.name.clone(),
            seat: entrant.seat,
            bot: entrant.bot.clone(),
        };
        work(Contest {
            setup: self.setup,
            players: self
                .entrants
                .iter()
                .chain(&self.entrants)
                .map(player)
                .collect(),
            fixture: &fixture,
            threads: self.threads,
            tron_memory: self.tron_memory,
            learn: false,
            record: self.record,
            controls: &self.controls,
        })
    }

    fn by_entrant(&self, mut played: Played) -> Played {
        played.order = played.order.map(|player| player % self.entrants.len());
        played
    }
}
