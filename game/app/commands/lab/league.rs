//! `bulwark league`: ratings for any number of entrants, and the sequential test.

use std::num::NonZeroU32;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_lab::{Error, League, LeagueResults, MatchCsv, Sprt};
use bulwark_platform::files;
use bulwark_sim::{SEATS, Seat, Tuning, Warlord};

use super::contest::{Outputs, RunArgs, Saved};
use crate::commands::shared::UsageError;

const MOST_MATCHES_OF_A_TEST: NonZeroU32 = NonZeroU32::new(100_000).unwrap();

#[derive(clap::Args)]
#[command(after_help = "\
Each match has a seed of its own, counting up from --seed (0 unless given).
Ctrl-C prints the result so far, and the command that goes on from it.
The exit status is 1 if failed bots spoil the run.

Examples:
  bulwark league --entrants champion,hard,tron,medium,easy,random --matches 1200 --plot ratings.svg
  bulwark league --entrants new,old --bot new=\"python3 new.py\" --bot old=\"python3 old.py\" --sprt 0,20
  bulwark league --entrants champion,hard,medium --mode siege --matches 9000 --shard 2/2 --save second.json
  bulwark league --merge first.json second.json")]
pub struct Args {
    /// From 2 to 64 of easy, medium, hard, champion, tron, random, idle, or a name given by --bot
    #[arg(
        long,
        value_name = "LIST",
        required_unless_present = "merge",
        conflicts_with = "merge"
    )]
    entrants: Option<String>,
    /// How many matches to play in all [default with --sprt: at most 100000]
    #[arg(long, value_name = "N", required_unless_present_any = ["merge", "sprt"], conflicts_with = "merge")]
    matches: Option<NonZeroU32>,
    /// Draw the ratings and their intervals, as SVG
    #[arg(long, value_name = "FILE", conflicts_with = "only")]
    plot: Option<PathBuf>,
    /// Play part I of N of the matches, for --save and --merge
    #[arg(long, value_name = "I/N", value_parser = shard, conflicts_with_all = ["merge", "sprt", "only"])]
    shard: Option<[u32; 2]>,
    /// Stop once it shows whether the first entrant leads the second by HIGH points, or only by LOW
    #[arg(long, value_name = "LOW,HIGH", value_parser = leads, allow_hyphen_values = true, conflicts_with = "merge")]
    sprt: Option<[f64; 2]>,
    /// The chance that a lead of LOW passes the test
    #[arg(long, value_name = "P", default_value_t = 0.05, requires = "sprt")]
    alpha: f64,
    /// The chance that a lead of HIGH fails it
    #[arg(long, value_name = "P", default_value_t = 0.05, requires = "sprt")]
    beta: f64,
    #[command(flatten)]
    run: RunArgs,
}

fn pair<T: std::str::FromStr>(text: &str, separator: char) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

fn shard(text: &str) -> Result<[u32; 2], &'static str> {
    pair(text, '/')
        .filter(|[part, parts]| (1..=*parts).contains(part))
        .ok_or("write a part from 1 and the number of parts, as in 2/4")
}

fn leads(text: &str) -> Result<[f64; 2], &'static str> {
    pair(text, ',').ok_or("write two leads in rating points, as in 0,20")
}

pub fn run(args: Args) -> Result<()> {
    let run = &args.run;
    run.check_files(&args.plot)?;
    let Some(entrants) = &args.entrants else {
        return report(&args, &run.merged()?, None);
    };
    let mut league = league(&args, entrants)?;
    if let Some(number) = run.only {
        return run.show(&league.play_one(number)?);
    }
    let earlier: Option<LeagueResults> = run.earlier(&mut league.setup)?;
    let done = earlier.as_ref().map_or(0, LeagueResults::matches);
    let mut outputs = Outputs::open(run, done, false, MatchCsv::for_league)?;
    let results = league
        .run(earlier, |played, results| {
            outputs.add(std::slice::from_ref(played), results)
        })
        .map_err(|error| run.explain(error))?;
    outputs.publish(&results, league.is_finished(&results))?;
    report(&args, &results, Some(outputs))
}

fn league(args: &Args, list: &str) -> Result<League> {
    let run = &args.run;
    let names: Vec<SeatName> = list
        .split(',')
        .filter(|name| !name.trim().is_empty())
        .map(SeatName::from)
        .collect();
    let matches = args.matches.unwrap_or(MOST_MATCHES_OF_A_TEST);
    run.check_numbers(matches)?;
    run.match_args.refuse_assists()?;
    let mut setup = run
        .match_args
        .setup(&SeatList([const { SeatName::Idle }; SEATS]))?;
    setup.seed = run.match_args.seed.unwrap_or(0);
    // Tron's memory is read only for a set-up that seats it.
    if names.contains(&SeatName::Warlord(Warlord::Tron)) {
        setup.seats[0] = Seat::Warlord(Warlord::Tron);
    }

    let mut league = League::new(setup, run.bot_args.entrants(&names)?, matches.get());
    if let Some(shard) = args.shard {
        league.matches = part(matches, shard)?;
    }
    let sprt = args
        .sprt
        .map(|leads| Sprt::new(leads, args.alpha, args.beta));
    league.sprt = sprt
        .transpose()
        .map_err(|error| UsageError(format!("--sprt: {error}")))?;
    league
        .validate()
        .map_err(|error| UsageError(format!("--entrants: {error}")))?;
    league.allowed_failures = run.allow_failures;
    league.threads = run.threads.count();
    league.record = run.recorded_match();
    league.tron_memory = *run.memory.file().start(setup)?.tron_memory();
    league.controls = run.controls()?;
    Ok(league)
}

fn part(matches: NonZeroU32, [part, parts]: [u32; 2]) -> Result<Range<u32>> {
    ensure!(
        parts <= matches.get(),
        UsageError(format!(
            "--shard: {matches} matches do not make {parts} parts"
        ))
    );
    let end_of = |part: u32| (u64::from(matches.get()) * u64::from(part) / u64::from(parts)) as u32;
    Ok(end_of(part - 1)..end_of(part))
}

fn report(args: &Args, results: &LeagueResults, outputs: Option<Outputs>) -> Result<()> {
    let report = results.report(args.run.allow_failures);
    let printed = args.run.print(&report);
    if let Some(path) = &args.plot {
        files::write_atomically(path, report.to_svg())?;
    }
    outputs.map_or(Ok(()), Outputs::conclude)?;
    ensure!(!report.spoiled, "bots that failed have spoiled the run");
    printed
}

impl Saved for LeagueResults {
    const COMMAND: &str = "league";
    const MAX_BYTES: usize = Self::MAX_BYTES;

    fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_json(text)
    }

    fn to_json(&self) -> String {
        self.to_json()
    }

    fn merge(&mut self, other: &Self) -> Result<(), Error> {
        self.merge(other)
    }

    fn forget_programs(&mut self) {
        self.forget_programs();
    }

    fn matches(&self) -> u64 {
        self.matches()
    }

    fn tuning(&self) -> Tuning {
        self.tuning()
    }
}
