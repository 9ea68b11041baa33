//! `bulwark evaluate`: who is winning in a saved state.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_sim::{SEATS, Seat, State, Warlord};
use serde_json::json;

use super::ThreadArgs;
use super::bot_args::{BotArgs, warn};
use crate::commands::shared::{People, UsageError, print_line, read_state};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark simulate --seats hard,medium,easy,easy --ticks 6000 --save-state midway.json
  bulwark evaluate midway.json
  bulwark evaluate midway.json --seats mine,medium,easy,easy --bot mine=\"python3 bot.py\"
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
    #[arg(long, value_name = "WARLORD", conflicts_with_all = ["seats", "bots"])]
    players: Option<Warlord>,
    /// Hand the corners to these warlords and bots. Without it, one --bot takes each seat that a bot or a person had
    #[arg(long, value_name = "LIST")]
    seats: Option<SeatList>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bot_args: BotArgs,
}

impl Args {
    /// Who plays each corner of `state` on.
    fn seats(&self, state: &State) -> Result<SeatList, UsageError> {
        if let Some(seats) = &self.seats {
            return Ok(seats.clone());
        }
        let bot = match self.bot_args.names()[..] {
            [] => None,
            [name] => Some(name),
            _ => return Err(UsageError("--bot: say with --seats where each sits".into())),
        };
        let name = |seat: usize| match (state.setup().seats[seat], self.players, bot) {
            (Seat::Empty, ..) => SeatName::Empty,
            (_, Some(warlord), _) | (Seat::Warlord(warlord), ..) => SeatName::Warlord(warlord),
            (Seat::Idle, ..) => SeatName::Idle,
            (Seat::Person { .. }, _, Some(name)) => name.into(),
            // A state does not hold its bots, only their usual stand-in, who would throw the match.
            (
                Seat::Person {
                    stand_in: Warlord::Random,
                },
                ..,
            ) => {
                warn(format!(
                    "seat {seat} was a bot's, and medium plays it; give --bot NAME=COMMAND for the bot's own chance"
                ));
                SeatName::Warlord(Warlord::Medium)
            }
            (Seat::Person { stand_in }, ..) => SeatName::Warlord(stand_in),
        };
        Ok(SeatList(std::array::from_fn(name)))
    }
}

pub fn run(args: Args) -> Result<()> {
    let mut state = read_state(&args.state)?;
    let seats = args.seats(&state)?;
    let players = args.bot_args.players(&seats, People::Nobody)?;
    for (seat, player) in players.into_iter().enumerate() {
        if player != state.setup().seats[seat] {
            (state.reseat(seat, player))
                .map_err(|error| UsageError(format!("--seats: seat {seat}: {error}")))?;
        }
    }
    let (bots, threads) = (args.bot_args.seated(&seats)?, args.threads.count());
    let chances = bulwark_lab::evaluate(&state, &bots, args.playouts, args.seed, threads)?;
    let names: [String; SEATS] = seats.0.each_ref().map(ToString::to_string);
    if args.json {
        return print_line(
            json!({ "tick": state.tick(), "seed": args.seed, "playouts": args.playouts, "players": names, "seats": chances }),
        );
    }
    print_line(format!(
        "{} playouts from tick {}.\n\nseat  player    bricks  chance  95% interval",
        args.playouts,
        state.tick()
    ))?;
    for (chance, corner) in chances.iter().zip(state.corners()) {
        if players[chance.seat] == Seat::Empty {
            continue;
        }
        let player = &names[chance.seat];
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
