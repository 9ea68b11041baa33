//! Many matches between the same four entrants, on all cores.

mod match_csv;
mod report;
mod results;
mod schedule;
mod tally;

use std::num::NonZeroU32;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bulwark_sim::{Checksum, NO_INPUTS, ReplayWriter, SEATS, Setup, State, TronMemory};

use crate::evaluate::winners;
use crate::{Bot, Crew, Error, Takeover, progress_bar, thread_pool};
pub use match_csv::MatchCsv;
pub use report::{Comparison, Report, Standing};
pub use results::Results;
use schedule::{Order, Schedule};

/// Only one batch of results is ever in memory. Threads wait for each other at its end, which costs
/// about half a match in this many.
const BATCH_PER_THREAD: u64 = 256;

/// A tournament to be played. Start from [`Tournament::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tournament {
    /// The entrants as its seats, the options, and the first seed.
    pub setup: Setup,
    /// Each entrant's name. Entrants of one name must play alike.
    pub names: [String; SEATS],
    /// Each entrant's bot, if any. One that fails is replaced for the rest of the run.
    pub bots: [Option<Bot>; SEATS],
    /// How many matches are played.
    pub matches: NonZeroU32,
    /// `None` uses every core.
    pub threads: Option<usize>,
    /// What Tron knows at the start of a match.
    pub tron_memory: TronMemory,
    /// Whether each match passes what Tron learned to the next, and in the end to `tron_memory`.
    pub learn: bool,
    /// The match, from 1, that comes with a replay.
    pub record: Option<u32>,
}

/// One finished match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its number in the run, from 1.
    pub number: u32,
    /// Its seed.
    pub seed: u32,
    /// The entrant in each corner.
    pub order: [usize; SEATS],
    /// The winning corner.
    pub winner: usize,
    /// Its length.
    pub ticks: u32,
    /// Of its last state.
    pub checksum: Checksum,
    /// The bots that lost their seats in it.
    pub takeovers: Vec<Takeover>,
    /// The text of its replay, if it was the one to record.
    pub replay: Option<String>,
    winning_corners: [bool; SEATS],
    /// The entrants whose bots were in their seats at its end.
    bots_left: [bool; SEATS],
    learned: Option<Box<TronMemory>>,
}

impl Tournament {
    /// A tournament without bots, on every core.
    pub fn new(setup: Setup, names: [String; SEATS], matches: NonZeroU32) -> Self {
        Self {
            setup,
            names,
            bots: Default::default(),
            matches,
            threads: None,
            tron_memory: TronMemory::default(),
            learn: false,
            record: None,
        }
    }

    /// Plays every match, and hands each to `on_match` in order. The number of threads changes
    /// nothing, so long as the bots carry nothing over from one match to the next.
    ///
    /// # Errors
    /// If the set-up is invalid, the threads cannot start, or `on_match` fails.
    pub fn run<E: From<Error>>(
        &mut self,
        mut on_match: impl FnMut(&Played) -> Result<(), E>,
    ) -> Result<Results, E> {
        self.setup.validate().map_err(Error::from)?;
        let schedule = Schedule::new(&self.names, self.setup.options.teams);
        let mut results = Results::new(self, schedule.orders_per_seed());
        let total = u64::from(self.matches.get());
        let pool = thread_pool(self.threads)?;
        let progress = progress_bar(total, "matches");
        let mut bots = self.bots.clone();
        let crews: Vec<Mutex<Crew>> = (0..pool.current_num_threads())
            .map(|_| Mutex::new(Crew::new(bots.clone())))
            .collect();
        let mut seed_so_far = Vec::new();
        let mut done = 0;
        while done < total {
            // A connection serves one match at a time, and so does Tron's learning.
            let is_serial = self.learn || bots.iter().flatten().any(|bot| bot.address().is_some());
            let (threads, batch) = if is_serial {
                (1, 1)
            } else {
                (crews.len(), BATCH_PER_THREAD * crews.len() as u64)
            };
            let next = AtomicU64::new(done);
            let end = AtomicU64::new(total.min(done + batch));
            let work = |thread: usize| {
                let mut crew = crews[thread].lock().expect("each thread has its own crew");
                crew.enlist(&bots);
                let mut finished = Vec::new();
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    if index >= end.load(Relaxed) {
                        return finished;
                    }
                    let played =
                        self.play(index, schedule.fixture(self.setup.seed, index), &mut crew);
                    // Later matches must be played without the failed bot, as one thread would.
                    if !played.takeovers.is_empty() {
                        end.fetch_min(index + 1, Relaxed);
                    }
                    finished.push(played);
                    progress.inc(1);
                }
            };
            let mut finished: Vec<Played> = match threads {
                1 => work(0),
                _ => pool
                    .broadcast(|thread| work(thread.index()))
                    .into_iter()
                    .flatten()
                    .collect(),
            };
            done = end.into_inner();
            finished.retain(|played| u64::from(played.number) <= done);
            finished.sort_unstable_by_key(|played| played.number);
            progress.set_position(done);
            progress.suspend(|| finished.iter().try_for_each(&mut on_match))?;
            for mut played in finished {
                for (bot, is_left) in bots.iter_mut().zip(played.bots_left) {
                    bot.take_if(|_| !is_left);
                }
                if let Some(learned) = played.learned.take() {
                    self.tron_memory = *learned;
                }
                let number = u64::from(played.number);
                seed_so_far.push(played);
                if number == total || number.is_multiple_of(schedule.orders_per_seed()) {
                    results.add_seed(&std::mem::take(&mut seed_so_far));
                }
            }
        }
        // Each bot gets a moment to exit, and they need not take turns at that.
        pool.broadcast(|thread| {
            crews[thread.index()]
                .lock()
                .map(|mut crew| crew.enlist(&Default::default()))
                .is_ok()
        });
        Ok(results)
    }

    fn play(&self, index: u64, (seed, order): (u32, Order), crew: &mut Crew) -> Played {
        let number = index as u32 + 1;
        let mut setup = self.setup;
        setup.seed = seed;
        setup.seats = order.map(|entrant| self.setup.seats[entrant]);
        let mut state = State::with_tron_memory(setup, self.tron_memory)
            .expect("every order of a valid set-up is valid");
        let mut replay = (self.record == Some(number))
            .then(|| ReplayWriter::new(&state, order.map(|entrant| self.names[entrant].clone())));
        crew.arrange(order);
        while state.winner().is_none() && (crew.is_manned() || replay.is_some()) {
            let inputs = crew.inputs(&state);
            state.step(&inputs);
            if let Some(replay) = &mut replay {
                replay.record(&inputs, &state);
            }
        }
        let winner = loop {
            match state.winner() {
                Some(winner) => break winner,
                None => state.step(&NO_INPUTS),
            };
        };
        let takeovers = crew.finish(&state);
        Played {
            number,
            seed,
            order,
            winner,
            ticks: state.tick(),
            checksum: state.checksum(),
            takeovers,
            replay: replay.map(ReplayWriter::finish),
            winning_corners: winners(&state),
            bots_left: std::array::from_fn(|entrant| crew.has(entrant)),
            learned: self.learn.then(|| Box::new(*state.tron_memory())),
        }
    }
}
