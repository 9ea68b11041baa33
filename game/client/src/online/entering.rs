//! The ways of going online: as a room's host, as a guest and as a spectator.

use std::time::Duration;

use anyhow::Result;
use bulwark_platform::page::Presence;
use bulwark_session::{Config, Session, Token};
use bulwark_sim::RULES_VERSION;
use bulwark_transport::{self as transport, Invite, Peer, Role};
use bulwark_words::text;

use super::{
    Audience, AutoStart, Hosting, Keeper, Link, Match, Online, Options, Reentry, Room, Visit,
    Waiting, admin, hosted, lasting, recent, token, usual_name,
};
use crate::{clean_text, problem::Problem, runner::Runner};

impl Online {
    /// Opens a room for one evening.
    pub fn host(options: Options, hosting: Hosting) -> Result<Self> {
        let room = Room::open(&hosting.signalling, lasting::new_code(false), None)?;
        let mut online = Self::host_at(options, &hosting, room)?;
        if let Some(mut server) = hosting.signalling.embedded {
            server.listen = online.room.listening_at();
            if let Err(error) = hosted::remember(online.room.own.room, server) {
                let warning = text!("online-no-way-back-to-match", cause = error.text());
                online.runner.updates.notice(warning);
            }
        }
        Ok(online)
    }

    pub(super) fn host_at(options: Options, hosting: &Hosting, room: Room) -> Result<Self> {
        let session = |config| Ok(Session::host(config, hosting.setup, hosting.seats));
        let mut online = Self::new(options, room, Role::Host, session)?;
        online.page.clone_from(&hosting.page);
        online.auto_start = hosting.auto_start.then(AutoStart::default);
        let session = online.peer.session_mut();
        session.set_input_delay(hosting.input_delay)?;
        session.set_policy(hosting.policy)?;
        Ok(online)
    }

    /// Plays this seed, and the next ones in rematches, instead of seeds from the clock.
    pub fn play_from_seed(&mut self, seed: u32) {
        self.next_seed = Some(seed);
    }

    /// Asks for a seat for each name, or for the seats that this machine had. If the room's server
    /// was this machine's, and went with a crash, it is started again.
    pub fn join(options: Options, invite: Invite) -> Result<Self> {
        // Its port is taken while the host still runs, and then this is a guest like any other.
        let server = hosted::recall(invite.room).ok().flatten();
        let reopened = server.and_then(|server| Room::reopen(&invite, &server).ok());
        let room = reopened.unwrap_or_else(|| Room::at(invite));
        Self::new(options, room, Role::Guest, |config| {
            Ok(Session::join(config))
        })
    }

    pub fn watch(options: Options, invite: Invite) -> Result<Self> {
        let session = |config| Ok(Session::watch(config));
        Self::new(options, Room::at(invite), Role::Spectator, session)
    }

    pub(super) fn new(
        options: Options,
        room: Room,
        role: Role,
        session: impl FnOnce(Config) -> Result<Session<Match>>,
    ) -> Result<Self> {
        tracing::info!(?role, "going online");
        let watches = role == Role::Spectator;
        let watching = if watches { "&watch" } else { "" };
        let presence = Presence::begin(|page| room.own.link_from(page) + watching);
        let network = network(&options, &room, role);
        let token = token::load_or_create();
        let config = config(&options, role, token.as_ref().ok().cloned());
        let peer = Peer::open(network.clone(), session(config.clone())?)?;
        let (runner, awaits) = (Runner::new(options.run), lasting::lasts(room.own.room));
        let mut online = Self::assemble(peer.into(), runner, room, presence, options.audience);
        if let Err(error) = token {
            let warning = text!("online-no-token", cause = error.text());
            online.runner.updates.notice(warning);
        }
        (online.queues, online.is_inviting) = (config.queues, role == Role::Host);
        online.own_name.clone_from(&config.names[0]);
        if options.audience == Audience::Window {
            online.keeper = Some(Keeper::new(config.clone(), network.clone()));
            online.ignored = recent::ignored();
        }
        if awaits && role != Role::Host {
            online.waiting = Some(Waiting::new(config.clone(), network.clone()));
        }
        let proof = |code| admin::proof(code, &config.token.key());
        online.note.admin_proof = options.admin_code.map(proof);
        (online.admin_code, online.note.assists) = (options.admin_code, options.assists);
        online.publish_note();
        let wish = None;
        online.reentry = watches.then_some(Reentry {
            config,
            network,
            wish,
        });
        Ok(online)
    }

    pub(super) fn assemble(
        peer: Link,
        runner: Runner,
        room: Room,
        presence: Presence,
        audience: Audience,
    ) -> Self {
        Self {
            peer,
            runner,
            room,
            presence,
            audience,
            keeper: None,
            own_name: String::new(),
            next_seed: None,
            auto_start: None,
            reentry: None,
            evening: Default::default(),
            queues: false,
            is_inviting: false,
            published: None,
            advice: None,
            page: None,
            routes: Default::default(),
            connection_error: None,
            has_entered: false,
            has_told_loss: false,
            arrived_at: None,
            outcome: None,
            waiting: None,
            owner: None,
            admin_code: None,
            note: Default::default(),
            board: Default::default(),
            board_bytes: Vec::new(),
            steward: Default::default(),
            deferred: Vec::new(),
            halves: Default::default(),
            unstored: Vec::new(),
            played_arena: None,
            ignored: Vec::new(),
            told_cup: None,
            played_heat: None,
            has_made_way: false,
            party: Default::default(),
        }
    }

    /// Goes on with another session in the same room.
    pub(super) fn enter_anew(&mut self, peer: Link) {
        (self.peer, self.arrived_at) = (peer, None);
        (self.has_entered, self.has_told_loss) = (false, false);
        self.publish_note();
    }
}

fn network(options: &Options, room: &Room, role: Role) -> transport::Config {
    let mut network = transport::Config::new(room.own.clone(), role);
    (network.ice, network.bad_link) = (options.ice.clone(), options.bad_link);
    network.reopens = role == Role::Guest && room.listening_at().is_some();
    network.clock_speed = options.clock_speed.unwrap_or(1);
    // A host that follows its own link opens the room again, and its guests are waiting.
    if options.audience == Audience::Window
        && Visit::to(room.own.room).is_some_and(|it| it.was_host())
    {
        network.patience = Duration::ZERO;
    }
    network
}

fn config(options: &Options, role: Role, token: Option<Token>) -> Config {
    let (usual, is_attended) = (usual_name(role), options.audience == Audience::Window);
    let names = options.names.iter().map(|name| clean_text::name(name));
    let mut names: Vec<String> = names.collect();
    names.resize(names.len().max(1), String::new());
    (names.iter_mut().filter(|name| name.is_empty())).for_each(|name| *name = usual.to_string());
    let token = token.unwrap_or_else(Token::generate);
    let mut config = Config::new(format!("bulwark rules {RULES_VERSION}"), token, names);
    config.queues = is_attended || options.queue;
    config.unnamed = is_attended && config.names[0] == *usual;
    config.stop_at_tick = options.run.stop_at_tick;
    config.inject_desync_at = options.inject_desync_at;
    config
}
