//! `bulwark host --room`: a lasting room stays as it was, but for the flags that are typed.

use anyhow::Result;
use bulwark_client::online::{Command, Hosting, LastingRoom, Online, Options, Signalling, lasting};
use bulwark_session::SeatUse;
use bulwark_sim::{Mode, Setup};
use clap::{ArgMatches, parser::ValueSource};

use super::Args;

pub fn room_name(text: &str) -> Result<String> {
    lasting::check_name(text).map(|()| text.to_owned())
}

/// Which flags were typed, since a default must not replace what a room has.
pub struct Typed(ArgMatches);

impl Typed {
    /// By their fields' names.
    fn any(&self, flags: &[&str]) -> bool {
        (flags.iter()).any(|flag| self.0.value_source(flag) == Some(ValueSource::CommandLine))
    }
}

impl clap::FromArgMatches for Typed {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}

impl clap::Args for Typed {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}

/// A room plays siege, and has every corner open.
pub fn set_defaults(args: &mut Args, kept: Option<&LastingRoom>) -> Result<()> {
    if !args.typed.any(&["seats"]) {
        args.seats = "human,remote,remote,remote"
            .parse()
            .map_err(anyhow::Error::msg)?;
    }
    let kept = kept.filter(|_| !args.typed.any(&["arena", "variant", "runes", "assist"]));
    let mode = kept.map_or(Mode::Siege, |room| room.setup().options.mode);
    args.match_args.mode.get_or_insert(mode);
    Ok(())
}

/// `hosting` is what the flags would make of a new room.
pub fn reopen(
    args: &Args,
    options: Options,
    hosting: Hosting,
    mut room: LastingRoom,
) -> Result<Online> {
    let typed = &args.typed;
    room.signalling = amend_signalling(&room.signalling, hosting.signalling, typed);
    if typed.any(&["page"]) || room.page.is_none() {
        room.page = hosting.page;
    }
    let setup = amend_setup(*room.setup(), &hosting.setup, args)?;
    let mut online = Online::open_room(options, room)?;
    let seats = match online.lobby().filter(|_| !typed.any(&["seats"])) {
        Some(lobby) => lobby.seats.to_array(),
        None => hosting.seats,
    };
    let changes = [
        Some(Command::Configure(Box::new(setup), seats)),
        (typed.any(&["rotation"])).then_some(Command::Rotation(hosting.policy.rotation)),
        args.drop_in.then_some(Command::DropIn(true)),
        (args.input_delay).map(|ticks| Command::InputDelay(Some(ticks))),
        args.new_admin_link.then_some(Command::NewAdminLink),
    ];
    for command in changes.into_iter().flatten() {
        online.command(command)?;
    }
    if typed.any(&["seats"]) && !seats.contains(&SeatUse::Host) {
        online.session_mut().stand();
    }
    Ok(online)
}

fn amend_signalling(kept: &Signalling, asked: Signalling, typed: &Typed) -> Signalling {
    let moves = typed.any(&["server", "nostr", "internet"])
        || (typed.any(&["listen"]) && kept.embedded.is_none());
    let mut new = if moves { asked.clone() } else { kept.clone() };
    if let (Some(new), Some(kept), Some(asked)) =
        (&mut new.embedded, &kept.embedded, asked.embedded)
    {
        new.listen = asked.listen.or(kept.listen);
        // Any free port will do, so it is the one in the link.
        if let (Some(new), Some(kept)) =
            (new.listen.as_mut().filter(|it| it.port() == 0), kept.listen)
        {
            new.set_port(kept.port());
        }
        new.web = asked.web.or(kept.web.clone());
        new.no_relay = asked.no_relay || kept.no_relay;
    }
    new
}

fn amend_setup(mut setup: Setup, asked: &Setup, args: &Args) -> Result<Setup> {
    fn amend<T>(is_typed: bool, kept: &mut T, asked: T) {
        if is_typed {
            *kept = asked;
        }
    }
    let (typed, mut kept, new) = (|flag| args.typed.any(&[flag]), setup.options, asked.options);
    kept.mode = new.mode;
    amend(typed("wins"), &mut kept.wins, new.wins);
    amend(typed("ball_speed"), &mut kept.ball_speed, new.ball_speed);
    amend(typed("balls"), &mut kept.balls, new.balls);
    amend(typed("no_catching"), &mut kept.catching, new.catching);
    amend(typed("teams"), &mut kept.teams, new.teams);
    amend(typed("ghosts"), &mut kept.ghosts, new.ghosts);
    amend(
        typed("variant") || typed("arena"),
        &mut kept.variants,
        new.variants,
    );
    amend(typed("arena"), &mut kept.runes, new.runes);
    args.match_args.choose_ground(&mut kept)?;
    amend(typed("seats"), &mut setup.seats, asked.seats);
    amend(typed("assist"), &mut setup.assists, asked.assists);
    setup.set_options(kept);
    setup.tuning = args.match_args.tuned(setup.tuning)?;
    Ok(setup)
}
