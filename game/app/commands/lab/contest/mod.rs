//! The flags and the course of a run that `tournament` and `league` share.

mod outputs;

use std::fmt::Display;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bulwark_client::clean_text;
use bulwark_lab::{Controls, Error, Played};
use bulwark_platform::files::{self, Draft};
use bulwark_sim::{Replay, Setup, TICKS_PER_SECOND, Tuning};
use serde::Serialize;
use serde_json::json;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{BotArgs, ThreadArgs, warn};
use crate::commands::paths::distinct_files;
use crate::commands::shared::{MatchArgs, MemoryArgs, UsageError, print_line};
use crate::screens::replays::Viewer;
use crate::window;
pub use outputs::Outputs;

/// The user stopped a run.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Interrupted(String);

impl Interrupted {
    /// What a shell reports for a program that Ctrl-C has ended.
    pub const STATUS: u8 = 130;
}

/// The results of a tournament or of a league.
pub trait Saved: Sized {
    const COMMAND: &str;
    const MAX_BYTES: usize;

    fn from_json(text: &str) -> Result<Self, Error>;
    fn to_json(&self) -> String;
    fn merge(&mut self, other: &Self) -> Result<(), Error>;
    fn forget_programs(&mut self);
    fn matches(&self) -> u64;
    fn tuning(&self) -> Tuning;
    fn has_unknown_programs(&self) -> bool {
        false
    }
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("one_match").args(["record", "log"]).multiple(true)))]
pub struct RunArgs {
    #[command(flatten)]
    pub(super) threads: ThreadArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write a row for each match
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Save the results, as the run goes and at its end, for --merge or --resume
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from the saved results of this same command
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Play nothing, and report on these saved runs together
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["csv", "resume", "record", "log", "replays", "only", "bots", "MatchArgs"])]
    merge: Vec<PathBuf>,
    /// Merge or resume even if a bot's command or files have changed
    #[arg(long)]
    ignore_programs: bool,
    /// Give a verdict even if stand-ins played for failed bots, up to so many times
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub allow_failures: u64,
    /// Save a replay of one match
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save all that the bots heard and said in one match, with their standard error
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Which match to record or log, numbered from 1 as in the CSV
    #[arg(
        long,
        visible_alias = "log-match",
        value_name = "N",
        default_value = "1",
        requires = "one_match"
    )]
    record_match: NonZeroU32,
    /// Save replays of the first 100 matches that a bot loses or fails in
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Play this match of the run alone
    #[arg(long, value_name = "N", conflicts_with_all = ["csv", "save", "resume", "record_match", "replays"])]
    pub only: Option<NonZeroU32>,
    /// Then show it in the window
    #[arg(long, requires = "only")]
    watch: bool,
    #[command(flatten)]
    pub memory: MemoryArgs,
    #[command(flatten)]
    pub match_args: MatchArgs,
    #[command(flatten)]
    pub bot_args: BotArgs,
}

impl RunArgs {
    /// Refuses one file for two jobs, and a file that could not be written at the end of a long run.
    pub fn check_files(&self, plot: &Option<PathBuf>) -> Result<()> {
        // Results may be saved over those that they went on from.
        for results in [("--save", &self.save), ("--resume", &self.resume)] {
            distinct_files([
                ("--csv", &self.csv),
                results,
                ("--record", &self.record),
                ("--log", &self.log),
                ("--plot", plot),
                ("--memory", &self.memory.path),
            ])?;
        }
        for merged in &self.merge {
            distinct_files([("--merge", &Some(merged.clone())), ("--plot", plot)])?;
        }
        for path in [&self.save, &self.record, &self.log, plot]
            .into_iter()
            .flatten()
        {
            Draft::create(path)?;
        }
        Ok(())
    }

    /// Refuses the number of a match that a run of `matches` does not have.
    pub fn check_numbers(&self, matches: NonZeroU32) -> Result<()> {
        let flag = if self.only.is_some() {
            "--only"
        } else {
            "--record-match"
        };
        ensure!(
            self.chosen_match() <= matches.get(),
            UsageError(format!(
                "{flag}: the matches are numbered from 1 to {matches}"
            ))
        );
        Ok(())
    }

    fn chosen_match(&self) -> u32 {
        self.only.unwrap_or(self.record_match).get()
    }

    pub fn recorded_match(&self) -> Option<u32> {
        (self.record.is_some() || self.watch).then(|| self.chosen_match())
    }

    /// From now on Ctrl-C stops a run and keeps its results.
    pub fn controls(&self) -> Result<Controls> {
        let mut controls = Controls::default();
        controls.log = self.log.is_some().then(|| self.chosen_match());
        controls.record_losses = self.replays.is_some();
        if self.only.is_none() {
            // Not SIGHUP, which `nohup` has set aside for a run that is to outlast its terminal.
            for signal in [SIGINT, SIGTERM] {
                signal_hook::flag::register(signal, controls.stop.clone())?;
            }
        }
        Ok(controls)
    }

    /// The results that `--resume` names. A run that began under earlier rules goes on under them,
    /// so `setup` gets its tuning.
    pub fn earlier<R: Saved>(&self, setup: &mut Setup) -> Result<Option<R>> {
        let Some(path) = &self.resume else {
            return Ok(None);
        };
        let (earlier, mut then): (R, _) = (self.read(path)?, *setup);
        then.tuning = self.match_args.tuned(earlier.tuning())?;
        if then.validate().is_ok() && then.rules() < setup.rules() {
            *setup = then;
        }
        Ok(Some(earlier))
    }

    /// Says in the command line's terms why a run gave no results.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        match (error.downcast_ref(), &self.resume) {
            (Some(Error::Stopped), _) => Interrupted(error.to_string()).into(),
            (Some(Error::Results(_)), Some(path)) => {
                error.context(format!("cannot resume {}", path.display()))
            }
            _ => error,
        }
    }

    /// The sum of the runs that `--merge` names, saved if that was asked for.
    pub fn merged<R: Saved>(&self) -> Result<R> {
        let (first, others) = self.merge.split_first().context("--merge names no file")?;
        let mut results: R = self.read(first)?;
        for path in others {
            results
                .merge(&self.read(path)?)
                .with_context(|| format!("cannot merge {}", path.display()))?;
        }
        if let Some(path) = &self.save {
            files::write_atomically(path, results.to_json())?;
        }
        Ok(results)
    }

    fn read<R: Saved>(&self, path: &Path) -> Result<R> {
        let mut results = R::from_json(&files::read_text(path, R::MAX_BYTES)?)
            .with_context(|| format!("cannot use {}", path.display()))?;
        if self.ignore_programs {
            results.forget_programs();
        } else if results.has_unknown_programs() {
            warn(format!(
                "{} does not say which programs its bots were",
                path.display()
            ));
        }
        Ok(results)
    }

    pub fn print(&self, report: &(impl Serialize + Display)) -> Result<()> {
        if self.json {
            print_line(serde_json::to_string(report)?)
        } else {
            print_line(clean_text::message(&report.to_string()))
        }
    }

    /// Writes the replay and the log of a match, if it is the one that they were asked for.
    fn save_match(&self, played: &Played) -> Result<()> {
        for (path, text) in [(&self.record, &played.replay), (&self.log, &played.log)] {
            if let (Some(path), Some(text)) = (path, text)
                && played.number == self.chosen_match()
            {
                files::write_atomically(path, text)?;
            }
        }
        Ok(())
    }

    /// Reports on the match of `--only`.
    pub fn show(&self, played: &Played) -> Result<()> {
        played.takeovers.iter().for_each(warn);
        self.save_match(played)?;
        let Played {
            number,
            seed,
            names,
            winner,
            ticks,
            checksum,
            ..
        } = played;
        if self.json {
            print_line(json!({
                "match": number, "seed": seed, "seats": names, "winner": winner,
                "winner_name": names[*winner], "finishing_order": played.finishing_order,
                "ticks": ticks, "checksum": checksum, "takeovers": played.takeovers,
            }))?;
        } else {
            print_line(format!(
                "Match {number}, seed {seed}, seats {}: {} won from seat {winner} after {} s. Checksum {checksum}.",
                names.join(","),
                names[*winner],
                ticks / TICKS_PER_SECOND
            ))?;
        }
        match played.replay.as_ref().filter(|_| self.watch) {
            Some(text) => {
                let replay = Replay::parse(text)?;
                window::run(move |_| Ok(Box::new(Viewer::new(replay))))
            }
            None => Ok(()),
        }
    }
}
