//! `bulwark host`: opens a room, and prints its invite.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use bulwark_client::online::listening::NO_WEB_CLIENT;
use bulwark_client::online::{Audience, Embedded, Hosting, Online, Page, Signalling};
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_session::{MAX_INPUT_DELAY_TICKS, Policy, Rotation, SeatUse};
use bulwark_transport::ServerUrl;

use super::lab::{BotArgs, seat_bot};
use super::network::{PeerArgs, nostr_relays};
use super::shared::{MatchArgs, MemoryArgs, People, SEATS_HELP, print_line};
use crate::settings::SettingsFile;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark host --seats human,remote,hard,easy                 for a friend on this network
  bulwark host --seats human,remote,remote,remote --internet  for friends anywhere
  bulwark host --server wss://play.example.org                through a `bulwark serve`
  bulwark host --internet --page https://ann.example.org/bulwark/
  bulwark host --seats human,remote,easy,easy --headless --autopilot hard --json")]
pub struct Args {
    #[arg(long, value_name = "LIST", help = SEATS_HELP, default_value = "human,remote,medium,medium")]
    seats: SeatList,
    /// Where the built-in signalling server listens [default: 0.0.0.0:3536, or any free port]
    #[arg(long, value_name = "IP:PORT", conflicts_with = "server")]
    listen: Option<SocketAddr>,
    /// Meet at this `bulwark serve` or matchbox_server instead
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,
    /// Meet through this Nostr relay, ws:// or wss://, instead of those of --internet. Up to 8 times
    #[arg(long, value_name = "URL")]
    nostr: Vec<String>,
    /// Where the web client is published. The link for browsers then leads there
    #[arg(long, value_name = "URL")]
    page: Option<Page>,
    /// Do not relay play through the built-in server
    #[arg(long, conflicts_with = "server")]
    no_relay: bool,
    /// The web client to hand out [default: `web` beside this program, or target/web]
    #[arg(long, value_name = "DIR", conflicts_with = "server")]
    web: Option<PathBuf>,
    /// List this game for everyone on the LAN, who can then join without being sent the invite
    #[arg(long)]
    announce: bool,
    /// Let a latecomer take a warlord's corner, in a running match too
    #[arg(long)]
    drop_in: bool,
    /// After each match, make way for those in the queue
    #[arg(long, value_name = "RULE", ignore_case = true)]
    rotation: Option<RotationRule>,
    /// Fix everyone's input delay, instead of letting each player's follow their connection
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_INPUT_DELAY_TICKS)))]
    input_delay: Option<u8>,
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    match_args: MatchArgs,
    #[command(flatten)]
    peer: PeerArgs,
    #[command(flatten)]
    bots: BotArgs,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum RotationRule {
    /// The losers who have played longest stand up
    WinnerStays,
    /// Those who have played longest stand up
    TakeTurns,
}

pub fn run(mut args: Args) -> Result<()> {
    if !args.peer.headless {
        args.match_args = args.match_args.for_window(args.peer.ticks);
    }
    let setup = args
        .bots
        .setup(&args.match_args, &args.seats, People::LocalAndRemote)?;
    let embeds_server = args.server.is_none();
    let opens_port = args.peer.internet && embeds_server;
    let nostr = nostr_relays(&args.nostr, opens_port)?;
    let mut options = args.peer.options()?;
    options.run.memory = args.memory.file();
    // A host that gives up its seats waits for them like anyone else.
    options.queue = args.rotation.is_some();
    let mut people = args.peer.names.iter().cloned();
    options.names.clear();
    let mut bots = args.bots.live(&args.seats)?;
    let seats = std::array::from_fn(|seat| match (&args.seats.0[seat], bots[seat].take()) {
        (_, Some(bot)) => {
            options.add_bot(seat_bot(bot));
            SeatUse::Host
        }
        (SeatName::Human, _) => {
            options.names.push(people.next().unwrap_or_default());
            SeatUse::Host
        }
        (SeatName::Remote, _) => SeatUse::Guest,
        _ => SeatUse::Closed,
    });
    // A host without a seat has a name all the same.
    options
        .names
        .extend(people.next().filter(|_| options.names.is_empty()));
    let signalling = Signalling {
        server: args.server,
        embedded: embeds_server.then_some(Embedded {
            listen: args.listen,
            web: args.web,
            internet: opens_port,
            no_relay: args.no_relay,
        }),
        nostr,
    };
    let has_page = args.page.is_some();
    let prints_json = options.run.json_log.is_some();
    let mut policy = Policy::default();
    policy.drop_in = args.drop_in;
    policy.rotation = match args.rotation {
        None => Rotation::Off,
        Some(RotationRule::WinnerStays) => Rotation::WinnerStays,
        Some(RotationRule::TakeTurns) => Rotation::TakeTurns,
    };
    let hosting = Hosting {
        policy,
        page: args
            .page
            .or_else(|| opens_port.then(|| SettingsFile::open().1.page)?),
        keep_seed: args.match_args.seed.is_some(),
        input_delay: args.input_delay,
        // A person may be away from the window, sending the invite.
        auto_start: args.peer.headless || options.run.autopilot.is_some(),
        ..Hosting::new(setup, seats, signalling)
    };
    let mut online = Online::host(options, hosting)?;
    online.announce_on_lan(args.announce)?;
    while online.invite().is_none() && online.outcome().is_none() {
        std::thread::sleep(Duration::from_millis(2));
        online.update(|_, _| None);
    }
    if let Some(error) = online.connection_error() {
        anyhow::bail!("{}", Audience::Terminal.explain_failure(error, true));
    }
    if let Some(Err(message)) = online.outcome() {
        anyhow::bail!("{message}");
    }
    if !prints_json {
        print_invite(&online, embeds_server && !has_page)?;
    }
    args.peer.run(online)
}

fn print_invite(online: &Online, serves_page: bool) -> Result<()> {
    if let Some(invite) = online.invite() {
        print_line(format!(
            "Invite: {invite}\nFriends run: bulwark join {invite}"
        ))?;
    }
    if let Some(invite) = online.lan_invite() {
        print_line(format!("On this network: bulwark join {invite}"))?;
    }
    if let Some(link) = online.lan_link() {
        print_line(format!("In a browser on this network: {link}"))?;
    }
    match online.link() {
        Some(link) if online.link_is_local() => print_line(format!(
            "Or in a browser on this network: {link}\nFor distant browsers, give --page URL."
        )),
        Some(link) => print_line(format!("Or in a browser: {link}")),
        None if serves_page => print_line(NO_WEB_CLIENT),
        None => Ok(()),
    }
}
