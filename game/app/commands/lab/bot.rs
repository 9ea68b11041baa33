//! `bulwark bot check`: what a bot gets wrong.

use std::path::Path;

use anyhow::{Result, ensure};
use bulwark_lab::{BotSpec, Grade, check_arena_bot, check_duel_bot};

use super::bot_args::LimitArgs;
use super::shell::quoted;
use crate::commands::shared::{UsageError, print_line};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Try a bot in the situations that it will meet, and say what it gets wrong
    Check(Args),
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark bot check \"python3 bot.py\"
  bulwark bot check tcp:7000
  bulwark bot check --duel -- python3 -u duellist.py")]
pub struct Args {
    /// The bot's command line, or tcp:PORT
    #[arg(value_name = "COMMAND", required = true)]
    command: Vec<String>,
    /// Check it for Tron's duel, and not for the arena
    #[arg(long)]
    duel: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

/// The first word is a program's path, or else a line for the shell. The others arrive as they are.
fn command_line(words: &[String]) -> String {
    let (first, arguments) = words.split_first().expect("clap requires a command");
    let first = if Path::new(first).is_file() {
        quoted(first)
    } else {
        first.clone()
    };
    let arguments = arguments.iter().map(|word| quoted(word));
    std::iter::once(first)
        .chain(arguments)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn run(Command::Check(args): Command) -> Result<()> {
    let command = command_line(&args.command);
    ensure!(
        !command.trim().is_empty(),
        UsageError("the command is empty; give one such as \"python3 bot.py\"".into())
    );
    let spec: BotSpec = format!("checked={command}")
        .parse()
        .map_err(|error| UsageError(format!("{error}")))?;
    let bot = args.limits.open(&spec)?;
    let check = if args.duel {
        check_duel_bot(&bot)
    } else {
        check_arena_bot(&bot)
    }?;
    if args.json {
        print_line(serde_json::to_string(&check)?)?;
    } else {
        for finding in &check.findings {
            let grade = match finding.grade {
                Grade::Ok => "ok",
                Grade::Warning => "warning",
                Grade::Failed => "FAILED",
            };
            let colon = if finding.detail.is_empty() { "" } else { ": " };
            print_line(format!(
                "{grade:8} {}{colon}{}",
                finding.trial, finding.detail
            ))?;
        }
    }
    ensure!(
        check.passed,
        "the bot failed the check; mend its first failure, and try again"
    );
    Ok(())
}
