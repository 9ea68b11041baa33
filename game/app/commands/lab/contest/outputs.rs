//! What a run writes as it goes, and what it tells the user to do next.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use bulwark_lab::{Error, MatchCsv, Played};
use bulwark_platform::files::{self, Draft};
use bulwark_platform::{clock, storage};

use super::{Interrupted, RunArgs, Saved};
use crate::commands::lab::bot_args::{note, warn};
use crate::commands::lab::shell::{own_command_without, quoted};

/// The most work that a crash or a power cut can lose.
const SAVE_EVERY: Duration = Duration::from_secs(10);
const MAX_REPLAYS: usize = 100;
const MAX_WARNINGS: usize = 10;
/// The flags that have no bearing on how one match goes.
const FLAGS_OF_A_RUN: &[&str] = &[
    "--csv",
    "--save",
    "--resume",
    "--record",
    "--log",
    "--record-match",
    "--log-match",
    "--replays",
    "--plot",
    "--shard",
    "--threads",
    "--allow-failures",
];
const SWITCHES_OF_A_RUN: &[&str] = &["--json", "--ignore-programs"];

pub struct Outputs<'a> {
    args: &'a RunArgs,
    csv: Option<MatchCsv<Draft>>,
    /// Whether a match depends on those before it, so that none can be played again alone.
    is_chain: bool,
    saved_at: Instant,
    takeovers: usize,
    replays: usize,
    has_chosen_match: bool,
    /// The first match that a bot failed in, or else the first that one lost.
    loss: Option<Loss>,
    /// Why the run is not whole, and how to go on.
    interruption: Option<String>,
}

struct Loss {
    number: u32,
    bot: String,
    is_failure: bool,
    replay: Option<PathBuf>,
}

impl<'a> Outputs<'a> {
    /// `done` matches were played before the run was resumed.
    pub fn open(
        args: &'a RunArgs,
        done: u64,
        is_chain: bool,
        start_csv: impl FnOnce(Draft) -> Result<MatchCsv<Draft>, Error>,
    ) -> Result<Self> {
        let open_csv = |path: &Path| {
            let mut csv = start_csv(Draft::create(path)?)?;
            if done > 0 && path.exists() {
                File::open(path)
                    .map_err(Error::from)
                    .and_then(|earlier| csv.copy_rows(earlier, done))
                    .with_context(|| format!("cannot add to {}", path.display()))?;
            }
            anyhow::Ok(csv)
        };
        if let Some(folder) = &args.replays {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        Ok(Self {
            args,
            csv: args.csv.as_deref().map(open_csv).transpose()?,
            is_chain,
            saved_at: Instant::now(),
            takeovers: 0,
            replays: 0,
            has_chosen_match: false,
            loss: None,
            interruption: None,
        })
    }

    /// Takes the next matches, and the results up to them.
    pub fn add(&mut self, matches: &[Played], results: &impl Saved) -> Result<()> {
        for played in matches {
            for takeover in &played.takeovers {
                self.takeovers += 1;
                if self.takeovers <= MAX_WARNINGS {
                    warn(format!("in match {}, {takeover}", played.number));
                }
            }
            self.has_chosen_match |= played.number == self.args.chosen_match();
            self.args.save_match(played)?;
            self.add_loss(played)?;
            if let Some(csv) = &mut self.csv {
                csv.write(played)?;
            }
        }
        if let Some(path) = self.results_file()
            && !self.is_chain
            && self.saved_at.elapsed() >= SAVE_EVERY
        {
            files::write_atomically(path, results.to_json())?;
            self.saved_at = Instant::now();
        }
        Ok(())
    }

    fn add_loss(&mut self, played: &Played) -> Result<()> {
        let Some(seat) = played.lost_by else {
            return Ok(());
        };
        let is_failure = played.takeovers.iter().any(|its| !its.fault.is_request());
        let is_first = self
            .loss
            .as_ref()
            .is_none_or(|loss| is_failure && !loss.is_failure);
        let mut replay = None;
        if let (Some(folder), Some(text)) = (&self.args.replays, &played.replay)
            && (self.replays < MAX_REPLAYS || is_first)
        {
            let path = replay.insert(folder.join(format!("match-{}.replay", played.number)));
            files::write_atomically(path, text)?;
            self.replays += 1;
        }
        if is_first {
            let (number, bot) = (played.number, played.names[seat].clone());
            self.loss = Some(Loss {
                number,
                bot,
                is_failure,
                replay,
            });
        }
        Ok(())
    }

    fn results_file(&self) -> Option<&'a Path> {
        self.args.save.as_deref().or(self.args.resume.as_deref())
    }

    /// Publishes the files. Results that are not whole are saved even if nobody asked.
    pub fn publish<R: Saved>(&mut self, results: &R, is_whole: bool) -> Result<()> {
        let file = match self.results_file() {
            Some(path) => {
                files::write_atomically(path, results.to_json())?;
                Ok(path.display().to_string())
            }
            None if is_whole => Ok(String::new()),
            None => {
                let name = format!(
                    "runs/{}-{}.json",
                    R::COMMAND,
                    clock::since_epoch().as_millis()
                );
                storage::write(&name, &results.to_json()).map(|()| storage::describe(&name))
            }
        };
        if !is_whole {
            let advice = match file {
                Ok(file) => format!(
                    "To go on:\n  {} --resume {}",
                    own_command_without(&["--resume"], &[]),
                    quoted(&file)
                ),
                Err(error) => format!("They could not be saved: {error:#}"),
            };
            self.interruption = Some(format!(
                "stopped after {} matches. {advice}",
                results.matches()
            ));
        }
        self.csv
            .take()
            .map_or(Ok(()), |csv| csv.finish()?.publish())
    }

    /// What follows the report. It is an error if the run was stopped.
    pub fn conclude(self) -> Result<()> {
        if !self.has_chosen_match && (self.args.record.is_some() || self.args.log.is_some()) {
            warn(format!(
                "match {} was not played this time, so it has no replay or log",
                self.args.chosen_match()
            ));
        }
        if let Some(Loss {
            number,
            bot,
            is_failure,
            replay,
        }) = &self.loss
        {
            let command = match replay {
                Some(path) => {
                    let program = std::env::args_os().next().unwrap_or_default();
                    let [program, path] = [program.to_string_lossy(), path.to_string_lossy()]
                        .map(|word| quoted(&word));
                    Some(format!("{program} replay {path}"))
                }
                None if self.is_chain => None,
                None => Some(format!(
                    "{} --only {number} --watch",
                    own_command_without(FLAGS_OF_A_RUN, SWITCHES_OF_A_RUN)
                )),
            };
            if let Some(command) = command {
                let what = if *is_failure { "failed in" } else { "lost" };
                note(format!(
                    "To watch match {number}, which {bot} {what}:\n  {command}"
                ));
            }
        }
        self.interruption
            .map_or(Ok(()), |advice| Err(Interrupted(advice).into()))
    }
}
