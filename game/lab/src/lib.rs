//! Bulwark's bot protocol, tournaments and data sets.
//!
//! A [`Bot`] is an outside program that speaks JSON lines. It plays in lock step through a [`Crew`],
//! or in real time as a [`LiveBot`]. Whatever it does wrong, the match goes on: its seat's stand-in
//! plays, and a [`Takeover`] says why.

mod arena;
mod balance;
mod bot;
mod check;
mod contest;
mod dataset;
mod duel;
mod error;
mod evaluate;
mod league;
mod statistics;
mod tournament;

pub use arena::{
    Crew, EXTRA_FEATURES, ExactChoice, LiveBot, extra_feature_names, extra_features, feature_names,
    features, write_extra_features, write_features,
};
pub use balance::{Balance, Contender, Figure, Part, Person, Skill};
pub use bot::{Bot, BotSpec, Fault, Limits, PROTOCOL_VERSION, Reason, Takeover};
pub use check::{Check, Finding, Grade, check_arena_bot, check_duel_bot};
pub use contest::{Controls, Faults, MatchCsv, Played};
pub use dataset::{Dataset, Rows, Split};
pub use duel::{DuelReport, play_duels};
pub use error::Error;
pub use evaluate::{Chance, evaluate};
pub use league::{
    Decision, Entrant, League, LeagueReport, LeagueResults, Rating, Sprt, SprtStatus,
};
pub use tournament::{Comparison, Report, Results, Standing, Tournament};

/// A bar on standard error, which shows only on a terminal and clears itself when dropped.
fn progress_bar(total: u64, unit: &str) -> indicatif::ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    indicatif::ProgressBar::new(total)
        .with_style(indicatif::ProgressStyle::with_template(&template).expect("a valid template"))
}

/// A pool of `threads`, or of one thread for each core.
fn thread_pool(threads: Option<usize>) -> Result<rayon::ThreadPool, Error> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .build()
        .map_err(|error| Error::Threads(error.to_string()))
}
