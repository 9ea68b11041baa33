//! What tournaments and leagues have in common: playing matches on all cores, and keeping their books.

mod ledger;
mod match_csv;
mod play;
pub(crate) mod saved;
pub(crate) mod seeds;

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use bulwark_sim::{SEATS, Seat, Setup, TronMemory};
use indicatif::ProgressBar;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::bot::Monitor;
use crate::{Bot, Crew, Error, progress_bar, thread_pool};
pub use ledger::Faults;
pub(crate) use ledger::{Ledger, write_faults, write_takeovers};
pub use match_csv::MatchCsv;
pub use play::Played;

/// How far each thread may run ahead of the oldest unfinished match, which bounds the memory.
const MATCHES_AHEAD_PER_THREAD: u64 = 256;
/// A bot that cannot start so many times in a row would only cost its start limit in every match.
const MAX_FAILED_STARTS: u32 = 3;

/// The player in each corner.
pub(crate) type Order = [usize; SEATS];

/// What a caller can ask of a run, none of which changes its result. Start from `Controls::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Controls {
    /// Setting this ends the run soon, with the results so far.
    pub stop: Arc<AtomicBool>,
    /// The match, from 1, that comes with a log. Its bots' processes end with it, so that the log
    /// has their last words, and start again for the next.
    pub log: Option<u32>,
    /// Whether each match that a bot loses or fails in comes with a replay.
    pub record_losses: bool,
}

/// Someone who can be seated. A bot has a process of its own on each thread.
pub(crate) struct Player {
    pub name: String,
    pub seat: Seat,
    pub bot: Option<Bot>,
}

pub(crate) struct Contest<'a> {
    /// The options and tuning of every match.
    pub setup: Setup,
    pub players: Vec<Player>,
    /// The seed and seating of the match at an index.
    pub fixture: &'a (dyn Fn(u64) -> (u32, Order) + Sync),
    pub threads: Option<usize>,
    pub tron_memory: TronMemory,
    pub learn: bool,
    pub record: Option<u32>,
    pub controls: &'a Controls,
}

/// Where a run has got to. It changes in the order of the matches, whichever thread played them.
struct Course {
    left: Range<u64>,
    tron_memory: TronMemory,
    /// For each player, in a row.
    failed_starts: Vec<u32>,
    /// For each player, whether its bot has asked for its stand-in.
    has_asked: Vec<bool>,
    /// Why the last stretch ended, if the system would not start a bot.
    shortage: Option<Error>,
    progress: ProgressBar,
}

impl Contest<'_> {
    /// Plays the matches at these indices, and hands each to `on_match` in order, until it breaks.
    pub fn run<E: From<Error>>(
        &self,
        indices: Range<u64>,
        mut on_match: impl FnMut(Played) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let pool = thread_pool(self.threads)?;
        let mut crews: Vec<Crew> = (0..pool.current_num_threads())
            .map(|_| self.crew())
            .collect();
        let mut course = Course {
            progress: progress_bar(indices.end - indices.start, "matches"),
            left: indices,
            tron_memory: self.tron_memory,
            failed_starts: vec![0; self.players.len()],
            has_asked: vec![false; self.players.len()],
            shortage: None,
        };
        let mut outcome = Ok(ControlFlow::Continue(()));
        while matches!(outcome, Ok(ControlFlow::Continue(()))) && !course.left.is_empty() {
            let mut has_port = false;
            for (index, player) in self.players.iter().enumerate() {
                if self.is_given_up(&course, index) {
                    crews.iter_mut().for_each(|crew| crew.dismiss(index));
                } else {
                    has_port |= player.bot.as_ref().and_then(Bot::address).is_some();
                }
            }
            // A connection serves one match at a time, and so does Tron's learning.
            let (threads, ahead) = if self.learn || has_port {
                (1, 1)
            } else {
                (crews.len(), MATCHES_AHEAD_PER_THREAD * crews.len() as u64)
            };
            outcome = self.stretch(
                &pool,
                &mut crews[..threads],
                ahead,
                &mut course,
                &mut on_match,
            );
            // Fewer threads give the same result, and need fewer processes and files.
            match course.shortage.take() {
                Some(error) if threads == 1 => outcome = Err(error.into()),
                Some(_) => crews = (0..threads / 2).map(|_| self.crew()).collect(),
                None => {}
            }
        }
        // Each bot gets a moment to exit, and they need not take turns at that.
        pool.install(|| crews.into_par_iter().with_max_len(1).for_each(drop));
        outcome.map(drop)
    }

    /// Plays the match at `index` alone.
    pub fn play_one(&self, index: u64) -> Result<Played, Error> {
        let (mut crew, is_over) = (self.crew(), AtomicBool::new(false));
        let played =
            (self.play(index, self.tron_memory, &mut crew, &is_over)).ok_or(Error::Stopped)?;
        played.system_error().map_or(Ok(played), Err)
    }

    /// Plays on until the end, or until a bot is given up or the system has no room for one. Matches that
    /// other threads have played meanwhile are dropped, so that the result is that of one thread.
    fn stretch<E>(
        &self,
        pool: &ThreadPool,
        crews: &mut [Crew],
        ahead: u64,
        course: &mut Course,
        on_match: &mut impl FnMut(Played) -> Result<ControlFlow<()>, E>,
    ) -> Result<ControlFlow<()>, E> {
        let (jobs, open_jobs) = channel::<(u64, TronMemory)>();
        let (open_jobs, is_over) = (&Mutex::new(open_jobs), &AtomicBool::new(false));
        let (results, arrivals) = channel();
        pool.in_place_scope(move |scope| {
            for crew in crews {
                let results = results.clone();
                scope.spawn(move |_| {
                    let next_job = || open_jobs.lock().ok()?.recv().ok();
                    while let Some((index, memory)) = next_job() {
                        let play = || self.play(index, memory, crew, is_over);
                        if results.send(catch_unwind(AssertUnwindSafe(play))).is_err() {
                            return;
                        }
                    }
                });
            }
            let mut waiting = BTreeMap::new();
            let mut unsent = course.left.start;
            let mut collect = || {
                while !course.left.is_empty() {
                    while unsent < course.left.end.min(course.left.start + ahead) {
                        jobs.send((unsent, course.tron_memory))
                            .expect("the queue outlives the threads");
                        unsent += 1;
                    }
                    let Some(mut played) = waiting.remove(&course.left.start) else {
                        let arrival = arrivals.recv().expect("a sender is held here");
                        let Some(played) = arrival.unwrap_or_else(|panic| resume_unwind(panic))
                        else {
                            return Ok(ControlFlow::Break(()));
                        };
                        course.shortage = played.system_error();
                        if course.shortage.is_some() {
                            break;
                        }
                        waiting.insert(u64::from(played.number) - 1, played);
                        continue;
                    };
                    let gives_up = self.advance(course, &mut played);
                    // Redrawing the bar for every match would cost more than a match.
                    let flow = if played.takeovers.is_empty() {
                        on_match(played)?
                    } else {
                        course.progress.suspend(|| on_match(played))?
                    };
                    if gives_up || flow.is_break() {
                        return Ok(flow);
                    }
                }
                Ok(ControlFlow::Continue(()))
            };
            let outcome = collect();
            is_over.store(true, Relaxed);
            outcome
        })
    }

    /// Moves past a match, and says whether a bot is given up with it.
    fn advance(&self, course: &mut Course, played: &mut Played) -> bool {
        course.left.start += 1;
        course.progress.inc(1);
        if let Some(learned) = &played.learned {
            course.tron_memory = **learned;
        }
        for (player, is_by_request) in played.order.into_iter().zip(&mut played.is_by_request) {
            course.has_asked[player] |= *is_by_request;
            *is_by_request = course.has_asked[player];
        }
        let mut gives_up = false;
        for (player, failed) in played.order.into_iter().zip(played.failed_to_start) {
            if !self.is_given_up(course, player) {
                let count = &mut course.failed_starts[player];
                *count = if failed { *count + 1 } else { 0 };
                gives_up |= self.is_given_up(course, player);
            }
        }
        gives_up
    }

    /// A port is tried once, since to connect and leave is how one asks for the stand-in.
    fn is_given_up(&self, course: &Course, player: usize) -> bool {
        let has_port = || {
            self.players[player]
                .bot
                .as_ref()
                .and_then(Bot::address)
                .is_some()
        };
        match course.failed_starts[player] {
            0 => false,
            count => count >= MAX_FAILED_STARTS || has_port(),
        }
    }

    fn crew(&self) -> Crew {
        let monitor = || Monitor::new(self.controls.stop.clone(), self.controls.log.is_some());
        let bot = |player: &Player| Some(player.bot.as_ref()?.monitored(monitor()));
        Crew::with_reserves(self.players.iter().map(bot))
    }
}
