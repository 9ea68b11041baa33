//! `bulwark duel`: play Tron on the 4x4 board, train it, or show its 33 positions.

mod terminal;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use bulwark_client::seats::seed_from_clock;
use bulwark_client::tron::{Rivalry, words};
use bulwark_lab::{Bot, play_duels};
use bulwark_platform::files;
use bulwark_tron::duel::{Moves, Piece, Rules, train};
use serde_json::json;

use super::lab::{BotArgs, warn};
use super::paths::distinct_files;
use super::shared::{MemoryArgs, UsageError, print_line};
use crate::screens::duel::{DuelScreen, sheet};

const TRAINING_GAMES: u32 = 200;
const MAX_GAMES: i64 = 1_000_000;

#[derive(clap::Args)]
#[command(mut_arg("stand_in", |it| it.hide(true)))]
#[command(after_help = "\
Examples:
  bulwark duel                                    play the queen against Tron, in the terminal
  bulwark duel --window                           the same, in a window
  bulwark duel --enemy knight --moves \"1,0 1,1\"   other pieces
  bulwark duel train --games 200                  let Tron practise
  bulwark duel --bot mine=./duellist --games 50   let a program play the enemy
  bulwark duel table                              see what it has struck out
  bulwark duel sheet --blank --output tron.svg    print the grids, to play on paper")]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// The piece that Tron faces: king, queen, rook, bishop or knight
    #[arg(long, value_name = "PIECE", default_value_t, global = true)]
    enemy: Piece,
    /// Tron's moves, each as FORWARD,RIGHT. They hold under every rotation and reflection
    #[arg(
        long,
        value_name = "LIST",
        default_value_t,
        global = true,
        allow_hyphen_values = true
    )]
    moves: Moves,
    /// How many duels to play [default: 200 in training or for a bot, otherwise until you quit]
    #[arg(long, value_name = "N", global = true, value_parser = clap::value_parser!(u32).range(..=MAX_GAMES))]
    games: Option<u32>,
    /// Decides the openings and Tron's choice among equal moves
    #[arg(long, value_name = "N", global = true)]
    seed: Option<u32>,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
    /// Play in a window
    #[arg(long, conflicts_with_all = ["json", "games", "bots"])]
    window: bool,
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    bot_args: BotArgs,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show the 33 positions, and the moves that Tron has struck out
    Table,
    /// Let Tron learn from an enemy that sets traps and varies its play
    Train,
    /// Make a printable SVG sheet of the 33 positions
    Sheet {
        /// Leave out the dots, crosses and strikes, to draw them by hand
        #[arg(long)]
        blank: bool,
        /// Write to this file instead of the standard output
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

pub fn run(args: Args) -> Result<()> {
    let rules = Rules {
        enemy: args.enemy,
        moves: args.moves,
    };
    let seed = u64::from(args.seed.unwrap_or_else(seed_from_clock));
    let load = || {
        args.memory
            .file()
            .load()
            .map(|memory| memory.rivalry(rules))
    };
    let bots = args.bot_args.all()?;
    ensure!(
        bots.len() <= 1,
        UsageError("--bot: a duel has one enemy; name one bot".into())
    );
    ensure!(
        args.action.is_none() || (bots.is_empty() && !args.window),
        UsageError(
            "--bot and --window are for playing; leave out `table`, `train` or `sheet`".into()
        )
    );
    match &args.action {
        None if !bots.is_empty() => run_bot(&args, &bots[0], load()?, seed),
        None if args.json => {
            Err(UsageError("--json needs `table`, `train` or --bot".into()).into())
        }
        None if args.window => {
            load()?;
            let screen = DuelScreen::with(args.memory.file(), rules, seed);
            crate::window::run(|_| Ok(Box::new(screen)))
        }
        None => terminal::play(&args.memory.file(), load()?, args.games, seed),
        Some(Action::Table) if args.json => {
            let positions = load()?.grids();
            print_line(
                json!({ "enemy": rules.enemy, "moves": rules.moves, "positions": positions }),
            )
        }
        Some(Action::Table) => print_line(terminal::table(&load()?, None)),
        Some(Action::Train) => run_training(&args, load()?, seed),
        Some(Action::Sheet { blank, output }) => {
            distinct_files([("--output", output), ("--memory", &args.memory.path)])?;
            let lessons = if *blank { None } else { Some(load()?.lessons) };
            let svg = sheet(rules, lessons.as_ref());
            match output {
                Some(path) => files::write_atomically(path, svg),
                None => print_line(svg.trim_end()),
            }
        }
    }
}

fn run_bot(args: &Args, bot: &Bot, mut rivalry: Rivalry, seed: u64) -> Result<()> {
    let games = args.games.unwrap_or(TRAINING_GAMES);
    let report = play_duels(bot, rivalry.rules, &mut rivalry.lessons, games, seed);
    if let (Some(game), Some(fault)) = (report.replaced_in, &report.takeover) {
        warn(format!(
            "random moves took over from bot {} in duel {game}: {}",
            bot.name(),
            fault.detail
        ));
    }
    rivalry.count(report.games, report.enemy_wins);
    args.memory.file().save_rivalry(&mut rivalry)?;
    if args.json {
        return print_line(json!(report));
    }
    print_line(format!(
        "The bot won {}, lost {} and drew {}.\n{}",
        report.enemy_wins,
        report.tron_wins,
        report.draws,
        words::rivalry(&rivalry)
    ))
}

fn run_training(args: &Args, mut rivalry: Rivalry, seed: u64) -> Result<()> {
    let games = args.games.unwrap_or(TRAINING_GAMES);
    let training = train(rivalry.rules, &mut rivalry.lessons, games, seed);
    rivalry.count(training.games, training.losses);
    args.memory.file().save_rivalry(&mut rivalry)?;
    if args.json {
        let mut report = json!(training);
        report["seed"] = seed.into();
        report["struck"] = rivalry.strikes().into();
        print_line(report)
    } else {
        print_line(format!(
            "{}\n{}",
            words::training(training),
            words::rivalry(&rivalry)
        ))
    }
}
