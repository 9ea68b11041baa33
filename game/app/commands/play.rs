//! `bulwark` and `bulwark play`: the window, at the menu or straight in a local match.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_client::clean_text;
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_client::{LocalPlan, Pilot, RunOptions};
use bulwark_platform::{console, display};
use bulwark_sim::SEATS;

use super::lab::{BotArgs, seat_bot};
use super::paths::distinct_files;
use super::shared::{MatchArgs, MemoryArgs, People, SEATS_HELP, print_controller};
use crate::screens::party::{WithCode, open_phones};
use crate::screens::{Title, arena::LocalMatch};
use crate::window;

const EXAMPLES: &str = "\
Examples:
  bulwark play --seats human,easy,hard,hard
  bulwark play --seats human,human,human,human --teams --ghosts --wins 3
  bulwark play --seats phone,phone,phone,human
  bulwark play --seats human,tron,empty,empty --record duel.replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(long, value_name = "LIST", help = SEATS_HELP, default_value = "human,easy,medium,easy")]
    seats: SeatList,
    /// Let a warlord work the controls of the human seats: easy, medium, hard, champion, tron or random.
    /// Or a modelled person: novice, casual or skilled
    #[arg(long, value_name = "TIER")]
    autopilot: Option<Pilot>,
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
    memory: MemoryArgs,
    #[command(flatten)]
    rules: MatchArgs,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn menu() -> Result<()> {
    window::run(|_| Ok(Title::boxed(None)))
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.rules.for_window(args.ticks);
    let setup = args.bots.setup(&rules, &args.seats, People::Local)?;
    let people: Vec<_> = (0..SEATS)
        .filter(|seat| args.seats.0[*seat] == SeatName::Human)
        .collect();
    let mut plan = LocalPlan::new(setup, people.clone());
    distinct_files([("--record", &args.record), ("--memory", &args.memory.path)])?;
    display::check()?;
    plan.run = RunOptions {
        bots: Vec::new(),
        phones: None,
        autopilot: args.autopilot,
        memory: args.memory.file(),
        record: args.record,
        trace: None,
        stop_at_tick: args.ticks,
        json_log: args.json.then_some(console::print),
    };
    let bots = args.bots.live(&args.seats)?;
    let is_phone = |seat: &usize| args.seats.0[*seat] == SeatName::Phone && bots[*seat].is_none();
    if (0..SEATS).any(|seat| is_phone(&seat)) {
        let phones = open_phones()?;
        if !args.json {
            print_controller(&phones)?;
        }
        plan.add_phones(phones, (0..SEATS).filter(is_phone));
    }
    for (seat, bot) in bots.into_iter().enumerate() {
        if let Some(bot) = bot {
            plan.names[seat] = clean_text::name(bot.name());
            plan.run.bots.push((plan.players.len(), seat_bot(bot)));
            plan.players.push(seat);
        }
    }
    let phones = plan.run.phones.clone();
    window::run(move |app| {
        // Only now is the player's language in use.
        for (number, seat) in (1..).zip(people) {
            plan.names[seat] = bulwark_client::names::player(number).into();
        }
        Ok(WithCode::around(
            Box::new(LocalMatch::new(plan, app)?),
            phones,
        ))
    })
}
