//! `bulwark join` and `bulwark watch`: enter someone's room.

use anyhow::Result;
use bulwark_client::online::{Online, admin_code};
use bulwark_lab::LiveBot;
use bulwark_sim::SEATS;

use super::lab::{BotArgs, seat_bot};
use super::network::PeerArgs;
use super::shared::UsageError;

const INVITE_HELP: &str = "The host's invite, or its web link";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark join 192.168.1.20:3536/#k3x9-2mfq-7hd4-w8ab --name Ann
  bulwark join INVITE --name Ann --name Bo        two people at this machine
  bulwark join INVITE --bot 'mine=python3 bot.py'  a bot in your place
  bulwark join INVITE --headless --autopilot medium --json

After a crash, the same command gets the same seat back. A host that crashed joins its own invite.
If the room lasts and its host is away, this waits for it.")]
pub struct Args {
    #[arg(value_name = "INVITE", help = INVITE_HELP, required = true)]
    invite: Vec<String>,
    /// With no free seat, watch and wait for one. A window always does
    #[arg(long)]
    queue: bool,
    #[command(flatten)]
    peer: PeerArgs,
    #[command(flatten)]
    bots: BotArgs,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark watch 192.168.1.20:3536/#k3x9-2mfq-7hd4-w8ab
  bulwark watch INVITE --headless --record final.replay")]
pub struct WatchArgs {
    #[arg(value_name = "INVITE", help = INVITE_HELP, required = true)]
    invite: Vec<String>,
    #[command(flatten)]
    peer: PeerArgs,
}

pub fn run(args: Args) -> Result<()> {
    let invite = parse_invite(&args.invite)?;
    let mut options = args.peer.options()?;
    (options.queue, options.admin_code) = (args.queue, admin_code(&args.invite.join(" ")));
    for bot in args.bots.all()? {
        options.add_bot(seat_bot(LiveBot::start(bot)));
    }
    if options.names.len() > SEATS {
        return Err(UsageError(format!("--name and --bot: there are only {SEATS} seats")).into());
    }
    args.peer.run(Online::join(options, invite)?)
}

pub fn watch(args: WatchArgs) -> Result<()> {
    let invite = parse_invite(&args.invite)?;
    let mut options = args.peer.options()?;
    options.admin_code = admin_code(&args.invite.join(" "));
    args.peer.run(Online::watch(options, invite)?)
}

/// An invite typed with spaces and no quotes arrives as several words.
fn parse_invite(words: &[String]) -> Result<bulwark_transport::Invite, UsageError> {
    words
        .join(" ")
        .parse()
        .map_err(|error| UsageError(format!("{error}")))
}
