//! `bulwark` and `bulwark play`: the window, at the menu or straight in a local match.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_sim::{SEATS, Warlord};

use super::lab::BotArgs;
use super::shared::{MatchArgs, People, SEATS_HELP, print_line};
use crate::clean_text;
use crate::online::{Bot, Pilots};
use crate::screens::{LocalMatch, LocalPlan, Title};
use crate::seats::{SeatList, SeatName};
use crate::tron::MemoryFile;
use crate::window;

const EXAMPLES: &str = "\
Examples:
  bulwark play --seats human,easy,hard,hard
  bulwark play --seats human,human,human,human --teams --ghosts --wins 3
  bulwark play --seats human,tron,empty,empty --record duel.replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(long, value_name = "LIST", help = SEATS_HELP, default_value = "human,easy,medium,easy")]
    seats: SeatList,
    /// Let a warlord work the controls of the human seats: easy, medium, hard, tron or random
    #[arg(long, value_name = "TIER")]
    autopilot: Option<Warlord>,
    /// Save a replay of the first match
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Close the window at this tick, or when the match is won
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Print events as JSON, one object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    memory: MemoryFile,
    #[command(flatten)]
    rules: MatchArgs,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn menu() -> Result<()> {
    window::run(|_| Ok(Title::boxed()))
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.bots.setup(&args.rules, &args.seats, People::Local)?;
    let people = (0..SEATS)
        .filter(|seat| args.seats.0[*seat] == SeatName::Human)
        .collect();
    let mut plan = LocalPlan::new(setup, people);
    window::check_display()?;
    let mut bots: Vec<(usize, Box<dyn Bot>)> = Vec::new();
    for (seat, bot) in args.bots.live(&args.seats)?.into_iter().enumerate() {
        if let Some(bot) = bot {
            plan.names[seat] = clean_text::name(bot.name());
            bots.push((seat, Box::new(bot)));
        }
    }
    plan.pilots = Pilots::new(bots, args.autopilot);
    (plan.memory, plan.record, plan.stop_at_tick) = (args.memory, args.record, args.ticks);
    // A reader that goes away must not end the match.
    plan.json_log = args.json.then_some(|event| drop(print_line(event)));
    window::run(|app| Ok(Box::new(LocalMatch::new(plan, app)?)))
}
