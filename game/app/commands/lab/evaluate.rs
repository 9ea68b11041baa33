//! `bulwark evaluate`: who is winning in a saved state.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use bulwark_sim::{SEATS, Seat, Warlord};
use serde_json::json;

use super::ThreadArgs;
use crate::commands::shared::{print_line, read_state};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark simulate --seats hard,medium,easy,easy --ticks 6000 --save-state midway.json
  bulwark evaluate midway.json
  bulwark evaluate midway.json --players random --playouts 5000 --json")]
pub struct Args {
    /// A file from `simulate --save-state`
    #[arg(value_name = "STATE.json")]
    state: PathBuf,
    /// How many times to play the match out
    #[arg(long, value_name = "N", default_value = "1000")]
    playouts: NonZeroU32,
    /// Seed of the playouts
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Put this warlord in every seat, to judge the position alone [default: the state's own seats]
    #[arg(long, value_name = "WARLORD")]
    players: Option<Warlord>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut state = read_state(&args.state)?;
    for seat in 0..SEATS {
        if let Some(warlord) = args.players
            && state.setup().seats[seat] != Seat::Empty
        {
            state.reseat(seat, Seat::Warlord(warlord))?;
        }
    }
    let chances = bulwark_lab::evaluate(&state, args.playouts, args.seed, args.threads.count())?;
    if args.json {
        return print_line(
            json!({ "tick": state.tick(), "seed": args.seed, "playouts": args.playouts, "seats": chances }),
        );
    }
    print_line(format!(
        "{} playouts from tick {}.\n\nseat  player    bricks  chance  95% interval",
        args.playouts,
        state.tick()
    ))?;
    for (chance, corner) in chances.iter().zip(state.corners()) {
        let player = match state.setup().seats[chance.seat] {
            Seat::Empty => continue,
            Seat::Idle => "idle",
            Seat::Warlord(warlord) | Seat::Person { stand_in: warlord } => warlord.name(),
        };
        let bricks = if corner.alive {
            corner.bricks.count_ones().to_string()
        } else {
            "fallen".into()
        };
        let [rate, low, high] =
            [chance.win_rate, chance.ci95[0], chance.ci95[1]].map(|share| 100.0 * share);
        print_line(format!(
            "{:>4}  {player:8}  {bricks:>6}  {rate:>5.1}%  {low:.1} to {high:.1}%",
            chance.seat
        ))?;
    }
    Ok(())
}
