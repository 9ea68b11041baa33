//! `bulwark memory`: view or reset what Tron has learned.

use anyhow::Result;
use bulwark_client::tron::{Memory, Rivalry, words};
use serde_json::json;

use super::shared::{MemoryArgs, print_line};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark memory               what Tron knows
  bulwark memory reset arena   forget the arena, and keep the duels
  bulwark memory reset         forget everything")]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    memory: MemoryArgs,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make Tron forget
    Reset {
        /// What to forget
        #[arg(default_value = "all", ignore_case = true)]
        part: Part,
    },
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Part {
    All,
    Arena,
    Duels,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(Action::Reset { part }) = args.action {
        args.memory.file().update(|memory| match part {
            Part::All => *memory = Memory::default(),
            Part::Arena => memory.arena = Default::default(),
            Part::Duels => memory.duels.clear(),
        })?;
    }
    let (Memory { arena, duels }, file) =
        (args.memory.file().load()?, args.memory.file().describe());
    if args.json {
        let duel = |rivalry: &Rivalry| {
            let Rivalry {
                rules,
                games,
                losses,
                ..
            } = rivalry;
            json!({ "enemy": rules.enemy, "moves": rules.moves, "games": games, "losses": losses, "struck": rivalry.strikes() })
        };
        return print_line(json!({
            "file": file,
            "arena": { "shots": arena.shots().count(), "struck": arena.strikes() },
            "duels": duels.iter().map(duel).collect::<Vec<_>>(),
        }));
    }
    let file = bulwark_client::clean_text::message(&file);
    print_line(format!(
        "Tron's memory is kept in {file}\n\nIn the arena\n  {}\n\nIn the duel",
        words::arena_summary(&arena)
    ))?;
    if duels.is_empty() {
        return print_line("  Tron has played no duel yet. Try `bulwark duel`.");
    }
    duels
        .iter()
        .try_for_each(|rivalry| print_line(format!("  {}", words::rivalry(rivalry))))
}
