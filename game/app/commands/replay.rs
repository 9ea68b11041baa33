//! `bulwark replay`: watch a replay, or check it without a window.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bulwark_client::outcome::{outcome_by_name, outcome_json};
use bulwark_client::practice::Claim;
use bulwark_platform::files;
use bulwark_sim::{MAX_REPLAY_BYTES, Playback, Replay};

use super::paths::distinct_files;
use super::shared::print_line;
use crate::scene::display_name;
use crate::screens::replays::{self, Viewer};
use crate::window;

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
    /// Report the state at this tick instead of the last
    #[arg(long, value_name = "N", requires = "verify")]
    ticks: Option<u32>,
    /// Save that state as JSON, for `evaluate` or `simulate --resume`
    #[arg(long, value_name = "FILE", requires = "verify")]
    save_state: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    distinct_files([
        ("the replay", &Some(args.file.clone())),
        ("--save-state", &args.save_state),
    ])?;
    let text = files::read_text(&args.file, MAX_REPLAY_BYTES)?;
    let file = args.file.display();
    let replay = Replay::parse(&text).with_context(|| format!("cannot use {file}"))?;
    if !args.verify {
        return window::run(move |_| Ok(Box::new(Viewer::new(replay))));
    }
    ensure!(
        replay.is_complete(),
        "{file} is cut off after tick {}. It is sound up to there: leave out --verify to watch it",
        replay.last_state().tick()
    );
    let (restores, names) = (replay.restores(), replays::names(&replay));
    let claim = Claim::of(&replay);
    let mut playback = Playback::new(replay);
    while args.ticks.is_none_or(|last| playback.state().tick() < last) && playback.step().is_some()
    {
    }
    let state = playback.state();
    if let Some(path) = &args.save_state {
        files::write_atomically(path, state.to_json())?;
    }
    if args.json {
        let mut outcome = outcome_json(state);
        outcome["restores"] = restores.into();
        if let Some(claim) = claim {
            outcome["daily"] = claim.to_json();
        }
        print_line(outcome)
    } else {
        let names: [String; 4] = std::array::from_fn(|seat| display_name(&names, seat));
        let names = names.each_ref().map(String::as_str);
        print_line(format_args!("Verified. {}", outcome_by_name(state, names)))?;
        claim.map_or(Ok(()), |claim| print_line(replays::claim_words(claim)))
    }
}
