//! `bulwark simulate`: one match without a window.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bulwark_client::outcome::{outcome_json, outcome_words};
use bulwark_client::recording::Recorder;
use bulwark_client::seats::SeatList;
use bulwark_lab::Crew;
use bulwark_platform::files;
use bulwark_sim::State;

use super::lab::{BotArgs, warn};
use super::paths::distinct_files;
use super::shared::{
    MatchArgs, MemoryArgs, People, UsageError, WARLORD_SEATS_HELP, print_line, read_state,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark simulate --seats hard,medium,easy,random --seed 7 --record match.replay
  bulwark simulate --seats hard,hard,hard,hard --ticks 5000 --save-state midway.json
  bulwark simulate --seats champion,hard,hard,hard --mode siege --arena forge
  bulwark simulate --resume midway.json --json")]
pub struct Args {
    #[arg(long, value_name = "LIST", help = WARLORD_SEATS_HELP, required_unless_present = "resume")]
    seats: Option<SeatList>,
    /// Stop at this tick, counted from the start of the match
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Save the last state as JSON
    #[arg(long, value_name = "FILE")]
    save_state: Option<PathBuf>,
    /// Go on from a saved state, with its seed and options. --seats hands its corners to others
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Save a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    match_args: MatchArgs,
    #[command(flatten)]
    bot_args: BotArgs,
}

impl Args {
    fn first_state(&self) -> Result<State> {
        let setup = self
            .seats
            .as_ref()
            .map(|seats| self.bot_args.setup(&self.match_args, seats, People::Nobody))
            .transpose()?;
        let Some(path) = &self.resume else {
            return self
                .memory
                .file()
                .start(setup.expect("clap requires --seats without --resume"));
        };
        let mut state = read_state(path)?;
        let saved = *state.setup();
        let (flags, options) = (&self.match_args, saved.options);
        if flags.seed.is_some_and(|seed| seed != saved.seed) {
            return Err(conflict(
                path,
                "--seed",
                format!("its seed is {}", saved.seed),
            ));
        }
        if flags.mode.is_some_and(|mode| mode != options.mode) {
            return Err(conflict(
                path,
                "--mode",
                format!("its mode is {}", options.mode),
            ));
        }
        let mut wanted = options;
        flags.choose_ground(&mut wanted)?;
        if (wanted.arena, wanted.arena_order) != (options.arena, options.arena_order) {
            let cause = format!("its arena is {}", options.arena);
            return Err(conflict(path, "--arena", cause));
        }
        let mut assists = flags.assists().into_iter().zip(saved.assists);
        for (flag, fits) in [
            ("--variant", wanted.variants == options.variants),
            ("--runes", wanted.runes == options.runes),
            (
                "--assist",
                assists.all(|(asked, had)| !asked.any() || asked == had),
            ),
        ] {
            ensure!(fits, conflict(path, flag, "it was started without that"));
        }
        if flags.tuned(saved.tuning)? != saved.tuning {
            return Err(conflict(path, "--tuning", "it carries other values"));
        }
        for (seat, player) in setup
            .map_or(saved.seats, |setup| setup.seats)
            .into_iter()
            .enumerate()
        {
            if player != saved.seats[seat] {
                state
                    .reseat(seat, player)
                    .map_err(|_| conflict(path, "--seats", "other corners are empty in it"))?;
            }
        }
        Ok(state)
    }
}

fn conflict(path: &Path, flag: &str, cause: impl std::fmt::Display) -> anyhow::Error {
    UsageError(format!(
        "{flag} does not fit {}: {cause}. Leave the flag out",
        path.display()
    ))
    .into()
}

pub fn run(args: Args) -> Result<()> {
    // A state may be saved over the one that it went on from.
    for state in [
        ("--resume", &args.resume),
        ("--save-state", &args.save_state),
    ] {
        distinct_files([
            state,
            ("--record", &args.record),
            ("--memory", &args.memory.path),
        ])?;
    }
    let mut state = args.first_state()?;
    let seats = args.seats.as_ref();
    let mut crew = Crew::new(
        seats
            .map(|seats| args.bot_args.seated(seats))
            .transpose()?
            .unwrap_or_default(),
    );
    let names = seats
        .map(|seats| seats.0.each_ref().map(ToString::to_string))
        .unwrap_or_default();
    let mut recorder = args
        .record
        .map(|file| Recorder::to_file(&state, names, file));
    while state.winner().is_none() && args.ticks.is_none_or(|last| state.tick() < last) {
        let inputs = crew.inputs(&state);
        state.step(&inputs);
        if let Some(recorder) = &mut recorder {
            recorder.record(&inputs, &state);
        }
    }
    let takeovers = crew.finish(&state);
    takeovers.iter().for_each(warn);
    if let Some(path) = &args.save_state {
        files::write_atomically(path, state.to_json())?;
    }
    if let Some(recorder) = &mut recorder {
        recorder.finish();
        recorder
            .take_failure()
            .map_or(Ok(()), |failure| Err(failure.cause))?;
    }
    if !args.json {
        let (words, options) = (outcome_words(&state), state.setup().options);
        return print_line(format_args!(
            "{words} Mode {}, arena {}.",
            options.mode, options.arena
        ));
    }
    let mut outcome = outcome_json(&state);
    outcome["takeovers"] = serde_json::to_value(takeovers)?;
    print_line(outcome)
}
