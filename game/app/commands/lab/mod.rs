//! The commands for people who write bots, and the flags with which other commands seat them.

mod balance;
mod bot;
mod bot_args;
mod contest;
mod dataset;
mod evaluate;
mod league;
mod live_bot;
mod shell;
mod tournament;

pub use bot_args::{BotArgs, warn};
pub use contest::Interrupted;
pub use live_bot::seat_bot;

/// Far above any machine's cores, and far below what would exhaust one.
const MAX_THREADS: i64 = 1_024;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play many matches, and report win rates with their intervals
    Tournament(tournament::Args),
    /// Rate any number of entrants, or test whether one is better than another
    League(league::Args),
    /// Estimate each seat's chance of winning from a saved state
    Evaluate(evaluate::Args),
    /// Measure how rounds go among modelled people and warlords
    Balance(balance::Args),
    /// Write rows of play as CSV, to train a model on
    Dataset(dataset::Args),
    /// Tools for the authors of bots
    #[command(
        subcommand,
        after_help = "Example:\n  bulwark bot check \"python3 bot.py\""
    )]
    Bot(bot::Command),
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Tournament(args) => tournament::run(args),
        Command::League(args) => league::run(args),
        Command::Evaluate(args) => evaluate::run(args),
        Command::Balance(args) => balance::run(args),
        Command::Dataset(args) => dataset::run(args),
        Command::Bot(command) => bot::run(command),
    }
}

#[derive(clap::Args)]
struct ThreadArgs {
    /// Threads to play on, which never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

impl ThreadArgs {
    fn count(&self) -> Option<usize> {
        self.threads.map(usize::from)
    }
}
