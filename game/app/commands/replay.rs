//! `bulwark replay`: watch a replay, or check it without a window.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bulwark_sim::{MAX_REPLAY_BYTES, Replay};

use super::shared::{outcome_json, outcome_words, print_line};
use crate::files;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark replay match.replay
  bulwark replay match.replay --verify --json")]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// Play it without a window, and check every checksum in it
    #[arg(long)]
    verify: bool,
    /// Print the result as one JSON object
    #[arg(long, requires = "verify")]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let text = files::read_text(&args.file, MAX_REPLAY_BYTES)?;
    let file = args.file.display();
    let replay = Replay::parse(&text).with_context(|| format!("cannot use {file}"))?;
    if !args.verify {
        anyhow::bail!("the viewer is not built yet");
    }
    let last = replay.last_state();
    ensure!(
        replay.is_complete(),
        "{file} is cut off after tick {}. It is sound up to there: leave out --verify to watch it",
        last.tick()
    );
    if args.json {
        let mut outcome = outcome_json(last);
        outcome["restores"] = replay.restores().into();
        print_line(outcome)
    } else {
        print_line(format_args!("Verified. {}", outcome_words(last)))
    }
}
