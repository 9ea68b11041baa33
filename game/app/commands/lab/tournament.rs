//! `bulwark tournament`: many matches, and what they prove.

use std::num::NonZeroU32;

use anyhow::{Result, ensure};
use bulwark_client::seats::SeatList;
use bulwark_lab::{Error, MatchCsv, Results, Tournament};
use bulwark_sim::{Seat, Tuning, Warlord};

use super::contest::{Outputs, RunArgs, Saved};
use crate::commands::shared::{People, UsageError, WARLORD_SEATS_HELP};

#[derive(clap::Args)]
#[command(after_help = "\
Each seed is played in every seat order, counting up from --seed (0 unless given).
Ctrl-C prints the result so far, and the command that goes on from it.
The exit status is 1 if failed bots spoil the run.

Examples:
  bulwark tournament --seats hard,medium,medium,medium --matches 2000
  bulwark tournament --seats mine,hard,hard,hard --bot mine=\"python3 bot.py\" --matches 400 --csv matches.csv
  bulwark tournament --seats mine,hard,hard,hard --bot mine=\"python3 bot.py\" --matches 400 --only 17 --log 17.log --watch
  bulwark tournament --seats hard,easy,easy,easy --matches 400 --record-match 17 --record 17.replay
  bulwark tournament --seats hard,easy,easy,easy --matches 4000 --seed 1000 --save second.json
  bulwark tournament --merge first.json second.json")]
pub struct Args {
    #[arg(long, value_name = "LIST", help = WARLORD_SEATS_HELP, required_unless_present = "merge", conflicts_with = "merge")]
    seats: Option<SeatList>,
    /// How many matches to play
    #[arg(
        long,
        value_name = "N",
        required_unless_present = "merge",
        conflicts_with = "merge"
    )]
    matches: Option<NonZeroU32>,
    /// Let Tron learn from match to match, and update its memory file
    #[arg(long, conflicts_with_all = ["merge", "only"])]
    learn: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: Args) -> Result<()> {
    let run = &args.run;
    run.check_files(&None)?;
    let (Some(seats), Some(matches)) = (&args.seats, args.matches) else {
        return report(&args, &run.merged()?, None);
    };
    let mut tournament = tournament(&args, seats, matches)?;
    if let Some(number) = run.only {
        return run.show(&tournament.play_one(number)?);
    }
    let earlier: Option<Results> = run.earlier(&mut tournament.setup)?;
    let done = earlier.as_ref().map_or(0, Results::matches);
    let names = tournament.names.clone();
    let mut outputs = Outputs::open(run, done, args.learn, |file| MatchCsv::new(file, names))?;
    let known = tournament.tron_memory;
    let results = tournament
        .run_from(earlier, |seed, results| outputs.add(seed, results))
        .map_err(|error| run.explain(error))?;
    if args.learn {
        run.memory
            .file()
            .add_to_arena(&known, &tournament.tron_memory)?;
    }
    outputs.publish(&results, results.matches() >= matches.get().into())?;
    report(&args, &results, Some(outputs))
}

fn tournament(args: &Args, seats: &SeatList, matches: NonZeroU32) -> Result<Tournament> {
    let run = &args.run;
    let mut setup = run.bot_args.setup(&run.match_args, seats, People::Nobody)?;
    setup.seed = run.match_args.seed.unwrap_or(0);
    run.check_numbers(matches)?;
    run.match_args.refuse_assists()?;
    ensure!(
        !args.learn || setup.seats.contains(&Seat::Warlord(Warlord::Tron)),
        UsageError("--learn: only Tron learns; put `tron` in --seats".into())
    );
    let mut tournament =
        Tournament::new(setup, seats.0.each_ref().map(ToString::to_string), matches);
    tournament.threads = run.threads.count();
    tournament.record = run.recorded_match();
    tournament.tron_memory = *run.memory.file().start(setup)?.tron_memory();
    tournament.learn = args.learn;
    tournament.controls = run.controls()?;
    tournament.bots = run.bot_args.seated(seats)?;
    Ok(tournament)
}

fn report(args: &Args, results: &Results, outputs: Option<Outputs>) -> Result<()> {
    let report = results.report_allowing(args.run.allow_failures);
    let printed = args.run.print(&report);
    outputs.map_or(Ok(()), Outputs::conclude)?;
    ensure!(!report.spoiled, "bots that failed have spoiled the run");
    printed
}

impl Saved for Results {
    const COMMAND: &str = "tournament";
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

    fn has_unknown_programs(&self) -> bool {
        self.has_unknown_programs()
    }
}
