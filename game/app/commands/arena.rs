//! `bulwark arena`: list, print, share and check arenas.

use anyhow::{Result, ensure};
use bulwark_sim::{Arena, Check, Error, Report, Variant};
use serde_json::json;

use super::shared::{print_line, read_plan};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark arena show pillars > mine.toml
  bulwark arena check mine.toml
  bulwark arena code mine.toml
  bulwark play --arena mine.toml --variant tinder --runes")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the built-in arenas and variants
    List {
        /// Print them as one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print an arena's file
    Show(Which),
    /// Print an arena's share code
    Code(Which),
    /// Play an arena, and say if it traps a ball, blocks a rail or makes rounds drag
    Check {
        #[command(flatten)]
        which: Which,
        /// Print the result as one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
struct Which {
    /// A built-in arena, an arena's file, or a share code or link
    #[arg(value_name = "NAME|FILE|CODE")]
    arena: String,
}

pub fn run(args: Args) -> Result<()> {
    match args.action {
        Action::List { json } => list(json),
        Action::Show(which) => print_line(read_plan(&which.arena)?.to_toml().trim_end()),
        Action::Code(which) => print_line(read_plan(&which.arena)?.code()?),
        Action::Check { which, json } => check(&which.arena, json),
    }
}

fn list(as_json: bool) -> Result<()> {
    if as_json {
        let arena = |arena: &Arena| json!({ "name": arena.name(), "description": arena.description(), "players": arena.players() });
        let variant = |variant: &Variant| json!({ "name": variant.name(), "description": variant.description() });
        return print_line(json!({
            "arenas": Arena::ALL.iter().map(arena).collect::<Vec<_>>(),
            "variants": Variant::ALL.iter().map(variant).collect::<Vec<_>>(),
        }));
    }
    print_line("Arenas, for --arena:")?;
    for arena in Arena::ALL {
        print_line(format_args!("  {arena:12}{}", arena.description()))?;
    }
    print_line("\nVariants, for --variant:")?;
    for variant in Variant::ALL {
        print_line(format_args!("  {variant:12}{}", variant.description()))?;
    }
    Ok(())
}

fn check(text: &str, as_json: bool) -> Result<()> {
    let plan = match read_plan(text) {
        Err(error) if as_json => {
            let problem = (error.downcast_ref()).map_or(format!("{error:#}"), Error::to_string);
            print_line(json!({ "ok": false, "problems": [problem] }))?;
            return Err(error);
        }
        plan => plan?,
    };
    let report = Check::new(&plan)?.finish();
    let problems: Vec<String> = report.problems.iter().map(ToString::to_string).collect();
    if as_json {
        let mut result = json!(report);
        (result["name"], result["ok"]) = (plan.name.as_str().into(), report.is_ok().into());
        result["problems"] = problems.into();
        print_line(result)?;
    } else {
        print_line(figures(&report))?;
        problems.iter().try_for_each(print_line)?;
        if report.is_ok() {
            print_line(format_args!("{} plays well.", plan.name))?;
        }
    }
    ensure!(report.is_ok(), "{} does not play well", plan.name);
    Ok(())
}

fn figures(report: &Report) -> String {
    format!(
        "Medium warlords played {} rounds, with a median of {} s. Of {} flights, {}% were trapped. Of 11 throws, {} reach another rail.",
        report.rounds,
        report.median_seconds,
        report.flights,
        report.trapped_percent,
        report.open_throws
    )
}
