//! `bulwark dataset`: rows of play to train a model on.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_lab::{Dataset, Error, Rows, Split};
use bulwark_platform::files::Draft;

use super::{BotArgs, warn};
use crate::commands::paths::distinct_files;
use crate::commands::shared::{MatchArgs, MemoryArgs, People, UsageError, WARLORD_SEATS_HELP};

#[derive(clap::Args)]
#[command(after_help = "\
--seed counts from the start of the split (0 unless given), so no two splits share a match.

Examples:
  bulwark dataset --rows 180000 --out train.csv
  bulwark dataset --rows 12000 --split validation --kind endgame --out validation.csv
  bulwark dataset --seats mine,hard,hard,hard --bot mine=\"python3 bot.py\" --rows 50000 | gzip > mine.csv.gz")]
pub struct Args {
    #[arg(long, value_name = "LIST", help = WARLORD_SEATS_HELP, default_value = "hard,hard,hard,hard")]
    seats: SeatList,
    /// How many rows to write
    #[arg(long, value_name = "N")]
    rows: NonZeroU32,
    /// Which moments become rows
    #[arg(long, default_value = "whole", ignore_case = true)]
    kind: Kind,
    /// What the rows are for
    #[arg(long, default_value = "train", ignore_case = true)]
    split: Purpose,
    /// Record the seats of this name [default: that of the first seat]
    #[arg(long, value_name = "NAME")]
    teacher: Option<String>,
    /// Ticks between two rows of a seat
    #[arg(long, value_name = "TICKS", default_value = "30")]
    every: NonZeroU32,
    /// The CSV file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    match_args: MatchArgs,
    #[command(flatten)]
    bot_args: BotArgs,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Kind {
    /// Any moment of play
    Whole,
    /// Only two kings stand
    Endgame,
    /// Half and half
    Mixed,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Purpose {
    Train,
    Validation,
    Test,
}

pub fn run(args: Args) -> Result<()> {
    let mut setup = args
        .bot_args
        .setup(&args.match_args, &args.seats, People::Nobody)?;
    setup.seed = args.match_args.seed.unwrap_or(0);
    ensure!(
        setup.seed < Split::SEEDS,
        UsageError(format!(
            "--seed: it counts from the start of the split, and must be below {}",
            Split::SEEDS
        ))
    );
    let seats = &args.seats.0;
    let teacher = args
        .teacher
        .as_deref()
        .map_or(seats[0].clone(), SeatName::from);
    ensure!(
        teacher != SeatName::Empty && seats.contains(&teacher),
        UsageError(format!(
            "`{teacher}` plays in no seat; give --teacher a player's name from --seats"
        ))
    );
    distinct_files([("--out", &args.out), ("--memory", &args.memory.path)])?;
    let mut draft = args.out.as_deref().map(Draft::create).transpose()?;

    let mut dataset = Dataset::new(setup);
    dataset.teachers = seats.each_ref().map(|seat| *seat == teacher);
    dataset.tron_memory = *args.memory.file().start(setup)?.tron_memory();
    dataset.every_ticks = args.every;
    dataset.kind = match args.kind {
        Kind::Whole => Rows::Whole,
        Kind::Endgame => Rows::Endgame,
        Kind::Mixed => Rows::Mixed,
    };
    dataset.split = match args.split {
        Purpose::Train => Split::Train,
        Purpose::Validation => Split::Validation,
        Purpose::Test => Split::Test,
    };
    dataset.bots = args.bot_args.seated(&args.seats)?;
    let rows = args.rows.get().into();
    let written = match &mut draft {
        Some(draft) => dataset.write(rows, draft),
        None => dataset.write(rows, std::io::stdout().lock()),
    };
    match written {
        Ok(takeovers) => takeovers.iter().for_each(warn),
        // Bare, so that a reader who has seen enough is known for what it is.
        Err(Error::Io(error)) => return Err(error.into()),
        Err(error) => return Err(error.into()),
    }
    draft.map_or(Ok(()), Draft::publish)
}
