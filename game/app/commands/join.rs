//! `bulwark join` and `bulwark watch`: enter someone's room.

use anyhow::Result;
use bulwark_client::online::{Online, Options, admin_code};
use bulwark_client::seats::SeatName;
use bulwark_lab::LiveBot;
use bulwark_sim::SEATS;

use super::lab::{BotArgs, seat_bot};
use super::network::{PeerArgs, add_phone};
use super::shared::UsageError;

const INVITE_HELP: &str = "The host's invite, or its web link";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark join 192.168.1.20:3536/#k3x9-2mfq-7hd4-w8ab --name Ann
  bulwark join INVITE --name Ann --name Bo        two people at this machine
  bulwark join INVITE --seats human,phone         the second has a phone for a controller
  bulwark join INVITE --bot 'mine=python3 bot.py'  a bot in your place
  bulwark join INVITE --headless --autopilot medium --json

After a crash, the same command gets the same seat back. A host that crashed joins its own invite.
If the room lasts and its host is away, this waits for it.")]
pub struct Args {
    #[arg(value_name = "INVITE", help = INVITE_HELP, required = true)]
    invite: Vec<String>,
    /// The people at this machine, each `human` or `phone` [default: a human for each --name]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_person)]
    seats: Vec<SeatName>,
    /// With no free seat, watch and wait for one. A window always does
    #[arg(long)]
    queue: bool,
    #[command(flatten)]
    peer: PeerArgs,
    #[command(flatten)]
    bots: BotArgs,
}

#[derive(clap::Args)]
#[command(mut_arg("autopilot", |it| it.hide(true)), mut_arg("assists", |it| it.hide(true)))]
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
    if !args.seats.is_empty() {
        seat_people(&mut options, &args.seats)?;
    }
    for bot in args.bots.all()? {
        options.add_bot(seat_bot(LiveBot::start(bot)));
    }
    if options.names.len() > SEATS {
        return Err(UsageError(format!(
            "--seats, --name and --bot: there are only {SEATS} seats"
        ))
        .into());
    }
    args.peer.run(Online::join(options, invite)?)
}

pub fn watch(args: WatchArgs) -> Result<()> {
    let invite = parse_invite(&args.invite)?;
    let mut options = args.peer.options()?;
    options.admin_code = admin_code(&args.invite.join(" "));
    args.peer.run(Online::watch(options, invite)?)
}

fn parse_person(word: &str) -> Result<SeatName, &'static str> {
    let seat =
        Some(SeatName::from(word)).filter(|it| matches!(it, SeatName::Human | SeatName::Phone));
    seat.ok_or(
        "the host chooses the corners; list only `human` or `phone`, once for each person here",
    )
}

/// Gives the names of `--name` to the seats in their order.
fn seat_people(options: &mut Options, seats: &[SeatName]) -> Result<()> {
    let mut names = std::mem::take(&mut options.names).into_iter();
    for seat in seats {
        let name = names.next().unwrap_or_default();
        match seat {
            SeatName::Phone => add_phone(options, name)?,
            _ => options.names.push(name),
        }
    }
    let too_many = UsageError("--name: there are more names than people in --seats".into());
    names.next().map_or(Ok(()), |_| Err(too_many.into()))
}

/// An invite typed with spaces and no quotes arrives as several words.
fn parse_invite(words: &[String]) -> Result<bulwark_transport::Invite, UsageError> {
    words
        .join(" ")
        .parse()
        .map_err(|error| UsageError(format!("{error}")))
}
