//! The command line: which command runs, and how its outcome becomes an exit status.

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use bulwark_client::clean_text;
use clap::{CommandFactory, Parser, Subcommand};

use super::shared::{UsageError, print_line};
use super::{
    arena, doctor, duel, host, join, lab, memory, play, profile, replay, serve, simulate,
    standings, studio,
};

const EXAMPLES: &str = "\
Examples:
  bulwark                                       open the menu
  bulwark play --seats human,easy,hard,hard     play against three warlords
  bulwark host --seats human,remote,hard,easy   host a match, and print its invite
  bulwark join INVITE                           take a seat in a friend's match
  bulwark tournament --seats hard,medium,medium,medium --matches 2000
  bulwark league --entrants champion,hard,medium,easy,random --matches 1000

BULWARK_HOME moves the folder that holds settings, replays, seat tokens, reports and Tron's memory.
Exit status: 0 done, 1 failed, 2 wrong usage, 130 a tournament or league stopped by Ctrl-C.";

/// Four kings behind brick walls, a shield each, fireballs between them.
#[derive(Parser)]
#[command(name = "bulwark", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a local match
    Play(play::Args),
    /// Host an online match, and print its invite
    Host(host::Args),
    /// Take a seat in an online match
    Join(join::Args),
    /// Watch an online match
    Watch(join::WatchArgs),
    /// Show the standings of a room that lasts
    Standings(standings::Args),
    /// Run a server for anyone's matches: signalling, STUN, a relay and the web page
    Serve(serve::Args),
    /// Check what this network allows, and say what to do about it
    Doctor(doctor::Args),
    /// Watch or verify a replay
    Replay(replay::Args),
    /// Play one match without a window, as fast as possible
    Simulate(simulate::Args),
    /// List, print, share and check arenas
    Arena(arena::Args),
    #[command(flatten)]
    Lab(lab::Command),
    /// Play Tron's duel on a 4x4 board
    Duel(duel::Args),
    /// View or reset what Tron has learned
    Memory(memory::Args),
    /// Export all that you keep as one file, or merge such a file in
    Profile(profile::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  bulwark completions bash > ~/.local/share/bash-completion/completions/bulwark"
    )]
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    #[command(hide = true)]
    Studio(studio::Args),
}

pub fn run() -> ExitCode {
    let Err(error) = dispatch(Cli::parse().command) else {
        return ExitCode::SUCCESS;
    };
    // A reader that has seen enough, such as `head`, is no failure.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let mut message = format!("{error:#}");
    if let Some(hint) = error
        .downcast_ref()
        .and_then(bulwark_transport::Error::flag_hint)
    {
        message = format!("{message}. {hint}");
    }
    // An error may quote a file or a peer. If stderr is closed too, the status is all that is left.
    let _ = writeln!(
        std::io::stderr(),
        "error: {}",
        clean_text::message(&message)
    );
    if error.is::<lab::Interrupted>() {
        return ExitCode::from(lab::Interrupted::STATUS);
    }
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

fn dispatch(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        None => play::menu(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Host(args)) => host::run(args),
        Some(Command::Join(args)) => join::run(args),
        Some(Command::Watch(args)) => join::watch(args),
        Some(Command::Standings(args)) => standings::run(args),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Doctor(args)) => doctor::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Arena(args)) => arena::run(args),
        Some(Command::Lab(command)) => lab::run(command),
        Some(Command::Duel(args)) => duel::run(args),
        Some(Command::Memory(args)) => memory::run(args),
        Some(Command::Profile(args)) => profile::run(args),
        Some(Command::Studio(args)) => studio::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "bulwark", &mut script);
            print_line(String::from_utf8(script)?)
        }
    }
}
