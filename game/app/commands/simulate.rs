//! `bulwark simulate`: one match without a window.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_sim::{NO_INPUTS, State};

use super::shared::{
    MatchArgs, People, SEATS_HELP, check_seats, outcome_json, outcome_words, print_line, read_state,
};
use crate::files;
use crate::recording::Recorder;
use crate::seats::SeatList;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark simulate --seats hard,medium,easy,random --seed 7 --record match.replay
  bulwark simulate --seats hard,hard,hard,hard --ticks 5000 --save-state midway.json
  bulwark simulate --resume midway.json --json")]
pub struct Args {
    #[arg(long, value_name = "LIST", help = SEATS_HELP, required_unless_present = "resume")]
    seats: Option<SeatList>,
    /// Stop at this tick, counted from the start of the match
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Save the last state as JSON
    #[arg(long, value_name = "FILE")]
    save_state: Option<PathBuf>,
    /// Go on from a saved state, with its own seats, seed and options
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Save a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    match_args: MatchArgs,
}

pub fn run(args: Args) -> Result<()> {
    let mut state = match (&args.resume, &args.seats) {
        (Some(path), _) => read_state(path)?,
        (None, Some(seats)) => {
            check_seats(seats, People::Nobody, |_| false)?;
            State::new(args.match_args.setup(seats)?)?
        }
        (None, None) => unreachable!("clap requires one of them"),
    };
    let names = args
        .seats
        .as_ref()
        .map(|seats| seats.0.each_ref().map(ToString::to_string))
        .unwrap_or_default();
    let mut recorder = args
        .record
        .map(|file| Recorder::to_file(&state, names, file));
    while state.winner().is_none() && args.ticks.is_none_or(|last| state.tick() < last) {
        state.step(&NO_INPUTS);
        if let Some(recorder) = &mut recorder {
            recorder.record(&NO_INPUTS, &state);
        }
    }
    if let Some(path) = &args.save_state {
        files::write_atomically(path, state.to_json())?;
    }
    if let Some(recorder) = &mut recorder {
        recorder.finish();
        recorder.take_failure().map_or(Ok(()), Err)?;
    }
    if args.json {
        print_line(outcome_json(&state))
    } else {
        print_line(outcome_words(&state))
    }
}
