//! `bulwark balance`: how rounds go, beside siege's targets.

use std::num::NonZeroU32;

use anyhow::Result;
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_lab::{Balance, Contender, Figure, Part};
use bulwark_sim::SEATS;
use serde_json::json;

use super::ThreadArgs;
use crate::commands::shared::{MatchArgs, print_line};

/// The figures of every round of a line-up are held in memory.
const MAX_ROUNDS: i64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "\
The people are models, not measurements. Seeds count up from --seed (0 unless given).

Examples:
  bulwark balance --mode siege
  bulwark balance --mode siege --print-tuning > mine.toml
  bulwark balance --mode siege --tuning mine.toml --rounds 300 --seed 5000
  bulwark balance --arena crypt --runes --part pace,ranks
  bulwark balance --mode siege --seats casual:mash=7.5,casual,casual,casual")]
pub struct Args {
    /// Play this line-up alone: warlords, idle, empty, or novice, casual or skilled. After colons a person can be careful (the default), never, tap, hold, charge or mash=RATE; guessing (the default) or knowing; late=MS; and have assists, or shield, wall, parry or mark
    #[arg(long, value_name = "LIST", value_parser = line_up, conflicts_with = "part")]
    seats: Option<(String, [Contender; SEATS])>,
    /// Play only these parts of the table: pace, ranks, corners, habits or assists
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = part)]
    part: Vec<Part>,
    /// Rounds for each line-up
    #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=MAX_ROUNDS))]
    rounds: u32,
    /// The people's lateness and error, as a percentage of the usual
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u16).range(0..=400))]
    clumsiness: u16,
    /// Play nothing, and print the tuning as a file for --tuning
    #[arg(long, conflicts_with = "json")]
    print_tuning: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    match_args: MatchArgs,
}

fn line_up(text: &str) -> Result<(String, [Contender; SEATS]), String> {
    let names: Vec<_> = text.split(',').map(str::trim).collect();
    let players: Vec<_> = names
        .iter()
        .map(|name| name.parse())
        .collect::<Result<_, _>>()?;
    let players = players.try_into().map_err(|_| "name four players")?;
    Ok((names.join(", ").to_lowercase(), players))
}

fn part(text: &str) -> Result<Part, String> {
    let is_named = |part: &Part| part.name().eq_ignore_ascii_case(text.trim());
    let choices = || format!("choose among {}", Part::ALL.map(Part::name).join(", "));
    Part::ALL.into_iter().find(is_named).ok_or_else(choices)
}

pub fn run(args: Args) -> Result<()> {
    args.match_args.refuse_assists()?;
    let mut setup = args
        .match_args
        .setup(&SeatList([const { SeatName::Idle }; SEATS]))?;
    setup.seed = args.match_args.seed.unwrap_or(0);
    if args.print_tuning {
        return print_line(setup.tuning.to_toml().trim_end());
    }
    let mut balance = Balance::new(setup, NonZeroU32::try_from(args.rounds)?);
    balance.clumsiness_percent = args.clumsiness;
    balance.line_up = args.seats;
    if !args.part.is_empty() {
        balance.parts = args.part;
    }
    balance.threads = args.threads.count();
    let mut figures = balance.run()?;
    let measures: Vec<&str> = figures.iter().map(|figure| figure.measure).collect();
    figures.sort_by_key(|figure| measures.iter().position(|&name| name == figure.measure));
    let (mode, arena, rounds) = (setup.options.mode, setup.options.arena_name(), args.rounds);
    let missed = figures.iter().filter(|figure| !figure.met).count();
    if args.json {
        return print_line(json!({
            "mode": mode, "arena": arena, "seed": setup.seed, "rounds": rounds,
            "missed": missed, "figures": figures,
        }));
    }
    print_line(format_args!(
        "Mode {mode}, arena {arena}: {rounds} rounds for each line-up, from seed {}. The people are models.",
        setup.seed
    ))?;
    for group in figures.chunk_by(|one, next| one.measure == next.measure) {
        print_line(format_args!("\n{}", group[0].measure))?;
        group.iter().map(row).try_for_each(print_line)?;
    }
    let targets = figures.iter().filter(|figure| has_target(figure)).count();
    print_line(format_args!(
        "\n{} of siege's {targets} targets are met.",
        targets - missed
    ))
}

fn has_target(figure: &Figure) -> bool {
    figure.least.or(figure.most).is_some()
}

fn row(figure: &Figure) -> String {
    let unit = if figure.unit == "%" { "%" } else { " s" };
    let values: Vec<String> = figure
        .values
        .iter()
        .map(|value| format!("{value:.1}"))
        .collect();
    let target = match (figure.least, figure.most) {
        (Some(least), Some(most)) => format!("{least} to {most}{unit}"),
        (Some(least), None) => format!("at least {least}{unit}"),
        (None, Some(most)) => format!("at most {most}{unit}"),
        (None, None) => String::new(),
    };
    let verdict = match (has_target(figure), figure.met) {
        (false, _) => "",
        (true, true) => "met",
        (true, false) => "MISSED",
    };
    format!(
        "  {:38} {:>21}  {target:13} {verdict}",
        figure.line_up,
        values.join(" ") + unit
    )
}
