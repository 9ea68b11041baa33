//! `bulwark profile`: the whole profile to one file, and back.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use bulwark_client::profile;
use bulwark_platform::{console, files};
use bulwark_words::text;

use super::shared::print_line;
use crate::controls::Bindings;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark profile export ann.json
  bulwark profile import ann.json")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write your key, record, settings, progress, rooms, arenas and kept replays to a file
    Export { file: PathBuf },
    /// Merge such a file into this machine's profile, and play under its key from now on
    Import { file: PathBuf },
}

pub fn run(args: Args) -> Result<()> {
    let problems = match args.action {
        Action::Export { file } => {
            let (text, problems) = profile::export::<Bindings>()?;
            files::write_privately(&file, &text)?;
            console::remark(&text!("profile-export-warning"));
            let place = file.display().to_string();
            print_line(text!("profile-exported", place))?;
            problems
        }
        Action::Import { file } => {
            let imported =
                profile::import::<Bindings>(&files::read_text(&file, profile::MAX_BYTES)?)
                    .with_context(|| format!("cannot import {}", file.display()))?;
            print_line(text!("profile-imported", count = imported.changed))?;
            imported.problems
        }
    };
    let problems: Vec<_> = problems.iter().map(|it| format!("{it:#}")).collect();
    if !problems.is_empty() {
        bail!("{}", problems.join("\n"));
    }
    Ok(())
}
