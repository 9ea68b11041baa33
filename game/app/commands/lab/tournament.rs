//! `bulwark tournament`: many matches, and what they prove.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bulwark_client::clean_text;
use bulwark_client::seats::SeatList;
use bulwark_lab::{MatchCsv, Results, Tournament};
use bulwark_platform::files::{self, Draft};
use bulwark_sim::{Seat, Warlord};

use super::{BotArgs, ThreadArgs, warn};
use crate::commands::paths::distinct_files;
use crate::commands::shared::{MatchArgs, MemoryArgs, People, SEATS_HELP, UsageError, print_line};

#[derive(clap::Args)]
#[command(after_help = "\
Each seed is played in every seat order, counting up from --seed (0 unless given).

Examples:
  bulwark tournament --seats hard,medium,medium,medium --matches 2000
  bulwark tournament --seats mine,hard,hard,hard --bot mine=\"python3 bot.py\" --matches 400 --csv matches.csv
  bulwark tournament --seats hard,easy,easy,easy --matches 400 --record-match 17 --record 17.replay
  bulwark tournament --seats hard,easy,easy,easy --matches 4000 --seed 1000 --save second.json
  bulwark tournament --merge first.json second.json")]
pub struct Args {
    #[arg(long, value_name = "LIST", help = SEATS_HELP, required_unless_present = "merge")]
    seats: Option<SeatList>,
    /// How many matches to play
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    matches: Option<NonZeroU32>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write a row for each match
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Save the results, for --merge
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Play nothing, and report on these saved runs together
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["seats", "matches", "csv", "record", "learn", "bots", "MatchArgs"])]
    merge: Vec<PathBuf>,
    /// Save a replay of one match
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Which match to record, numbered from 1 as in the CSV
    #[arg(long, value_name = "N", default_value = "1", requires = "record")]
    record_match: NonZeroU32,
    #[command(flatten)]
    memory: MemoryArgs,
    /// Let Tron learn from match to match, and update its memory file
    #[arg(long)]
    learn: bool,
    #[command(flatten)]
    match_args: MatchArgs,
    #[command(flatten)]
    bot_args: BotArgs,
}

pub fn run(args: Args) -> Result<()> {
    distinct_files([
        ("--csv", &args.csv),
        ("--save", &args.save),
        ("--record", &args.record),
        ("--memory", &args.memory.path),
    ])?;
    let save = args.save.as_deref().map(Draft::create).transpose()?;
    let results = match (&args.seats, args.matches) {
        (Some(seats), Some(matches)) => play(&args, seats, matches)?,
        _ => merge(&args.merge)?,
    };
    if let Some(save) = save {
        save.publish_text(&results.to_json())?;
    }
    if args.json {
        print_line(serde_json::to_string(&results.report())?)
    } else {
        print_line(clean_text::message(&results.report().to_string()))
    }
}

fn play(args: &Args, seats: &SeatList, matches: NonZeroU32) -> Result<Results> {
    let mut setup = args
        .bot_args
        .setup(&args.match_args, seats, People::Nobody)?;
    setup.seed = args.match_args.seed.unwrap_or(0);
    ensure!(
        args.record_match <= matches,
        UsageError(format!(
            "--record-match: the matches are numbered from 1 to {matches}"
        ))
    );
    ensure!(
        !args.learn || setup.seats.contains(&Seat::Warlord(Warlord::Tron)),
        UsageError("--learn: only Tron learns; put `tron` in --seats".into())
    );
    let names = seats.0.each_ref().map(ToString::to_string);
    let mut replay = args.record.as_deref().map(Draft::create).transpose()?;
    let mut csv = match &args.csv {
        Some(path) => Some(MatchCsv::new(Draft::create(path)?, names.clone())?),
        None => None,
    };
    let mut tournament = Tournament::new(setup, names, matches);
    tournament.threads = args.threads.count();
    tournament.record = replay.is_some().then_some(args.record_match.get());
    let known = *args.memory.file().start(setup)?.tron_memory();
    tournament.tron_memory = known;
    tournament.learn = args.learn;
    tournament.bots = args.bot_args.seated(seats)?;
    let results = tournament.run(|played| -> Result<()> {
        played.takeovers.iter().for_each(warn);
        if let Some(text) = &played.replay
            && let Some(draft) = replay.take()
        {
            draft.publish_text(text)?;
        }
        Ok(csv.as_mut().map_or(Ok(()), |csv| csv.write(played))?)
    })?;
    if args.learn {
        args.memory
            .file()
            .add_to_arena(&known, &tournament.tron_memory)?;
    }
    if let Some(csv) = csv {
        csv.finish()?.publish()?;
    }
    Ok(results)
}

fn merge(paths: &[PathBuf]) -> Result<Results> {
    let read = |path: &Path| {
        Results::from_json(&files::read_text(path, Results::MAX_BYTES)?)
            .with_context(|| format!("cannot use {}", path.display()))
    };
    let (first, others) = paths.split_first().context("--merge names no file")?;
    let mut results = read(first)?;
    for path in others {
        results
            .merge(&read(path)?)
            .with_context(|| format!("cannot merge {}", path.display()))?;
    }
    Ok(results)
}
