//! `bulwark host`: opens a room, and prints its invite.

mod room;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use bulwark_client::online::listening::NO_WEB_CLIENT;
use bulwark_client::online::{
    Audience, Command, Embedded, Hosting, LastingRoom, Online, Options, Page, Signalling,
};
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_session::{MAX_INPUT_DELAY_TICKS, Policy, Rotation, SeatUse};
use bulwark_sim::{Mode, SEATS};
use bulwark_transport::ServerUrl;

pub use self::room::room_name;
use super::lab::{BotArgs, seat_bot};
use super::network::{PeerArgs, add_phone, nostr_relays};
use super::shared::{MatchArgs, MemoryArgs, People, SEATS_HELP, print_line};
use crate::settings::{Settings, SettingsFile};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark host --seats human,remote,hard,easy                 for a friend on this network
  bulwark host --seats human,remote,remote,remote --internet  for friends anywhere
  bulwark host --room friday --headless                       the same link and standings each time
  bulwark host --server wss://play.example.org                through a `bulwark serve`
  bulwark host --internet --page https://ann.example.org/bulwark/
  bulwark host --seats human,remote,easy,easy --headless --autopilot hard --json")]
pub struct Args {
    // First, since clap takes each field out of the matches as it reads it.
    #[command(flatten)]
    typed: room::Typed,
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
    /// Play siege's built-in arenas in turn, starting with that of --arena
    #[arg(long, conflicts_with = "mode")]
    rotate_arenas: bool,
    /// Play without the assists that guests have chosen for themselves
    #[arg(long)]
    no_assists: bool,
    /// Keep the invite, rules, bars and standings under this name. The room is as you left it, but for
    /// the flags that you give. A new one plays siege, with every corner open. Without a window it runs
    /// until it is stopped, starts when its players are ready, and takes commands on standard input
    #[arg(long, value_name = "NAME", value_parser = room_name, help_heading = "A room that lasts")]
    room: Option<String>,
    /// Stand up a player who keeps the others waiting for this long [default: 60 in a room without a window]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=86_400), help_heading = "A room that lasts")]
    idle_limit: Option<u32>,
    /// Replace the room's admin link. Whoever came by the old one loses the host's controls
    #[arg(long, requires = "room", help_heading = "A room that lasts")]
    new_admin_link: bool,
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
    /// Everyone keeps their seat
    Off,
    /// The losers who have played longest stand up
    WinnerStays,
    /// Those who have played longest stand up
    TakeTurns,
}

pub fn run(mut args: Args) -> Result<()> {
    if args.rotate_arenas {
        args.match_args.mode.get_or_insert(Mode::Siege);
    }
    let kept = args.room.as_deref().map(LastingRoom::find).transpose()?;
    if let Some(kept) = &kept {
        room::set_defaults(&mut args, kept.as_ref())?;
    } else if !args.peer.headless {
        args.match_args = args.match_args.for_window(args.peer.ticks);
    }
    let (options, hosting) = plan(&args)?;
    let is_new = !matches!(kept, Some(Some(_)));
    let refuses_assists = args.no_assists || (is_new && !Settings::stored().allow_assists);
    let prints_json = options.run.json_log.is_some();
    let mut online = match (&args.room, kept.flatten()) {
        (_, Some(kept)) => room::reopen(&args, options, hosting, kept)?,
        (Some(name), None) => Online::found_room(options, hosting, name)?,
        (None, None) => Online::host(options, hosting)?,
    };
    let house_rules = [
        args.idle_limit.map(Command::IdleLimit),
        args.rotate_arenas.then(|| Command::Arena("rotate".into())),
        refuses_assists.then_some(Command::AllowAssists(false)),
    ];
    for command in house_rules.into_iter().flatten() {
        online.command(command)?;
    }
    if let Some(seed) = args.match_args.seed {
        online.play_from_seed(seed);
    }
    online.announce_on_lan(args.announce)?;
    await_invite(&mut online)?;
    if !prints_json {
        print_invite(&online)?;
    }
    args.peer.run(online)
}

/// What the flags make of a new room.
fn plan(args: &Args) -> Result<(Options, Hosting)> {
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
    let mut seats = [SeatUse::Host; SEATS];
    for (seat, name) in args.seats.0.iter().enumerate() {
        match (name, bots[seat].take()) {
            (_, Some(bot)) => options.add_bot(seat_bot(bot)),
            (SeatName::Human, _) => options.names.push(people.next().unwrap_or_default()),
            (SeatName::Phone, _) => add_phone(&mut options, people.next().unwrap_or_default())?,
            (SeatName::Remote, _) => seats[seat] = SeatUse::Guest,
            _ => seats[seat] = SeatUse::Closed,
        }
    }
    // A host without a seat has a name all the same.
    options
        .names
        .extend(people.next().filter(|_| options.names.is_empty()));
    let signalling = Signalling {
        server: args.server.clone(),
        embedded: embeds_server.then_some(Embedded {
            listen: args.listen,
            web: args.web.clone(),
            internet: opens_port,
            no_relay: args.no_relay,
        }),
        nostr,
    };
    let mut policy = Policy::default();
    policy.drop_in = args.drop_in;
    policy.rotation = match args.rotation {
        None | Some(RotationRule::Off) => Rotation::Off,
        Some(RotationRule::WinnerStays) => Rotation::WinnerStays,
        Some(RotationRule::TakeTurns) => Rotation::TakeTurns,
    };
    let hosting = Hosting {
        policy,
        page: args
            .page
            .clone()
            .or_else(|| opens_port.then(|| SettingsFile::open().1.page)?),
        input_delay: args.input_delay,
        // A person may be away from the window, sending the invite.
        auto_start: args.peer.headless || options.run.autopilot.is_some(),
        ..Hosting::new(setup, seats, signalling)
    };
    Ok((options, hosting))
}

fn await_invite(online: &mut Online) -> Result<()> {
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
    Ok(())
}

fn print_invite(online: &Online) -> Result<()> {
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
        None if online.lacks_web_client() => print_line(NO_WEB_CLIENT),
        None => Ok(()),
    }?;
    match online.admin_link().or(online.admin_invite()) {
        Some(link) => print_line(format!(
            "With the host's controls, so keep it close: {link}"
        )),
        None => Ok(()),
    }
}
