//! Where peers meet, and the invites that lead there.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use bulwark_transport::{Error, Invite, RoomCode, ServerUrl, Way};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::listening::{Announcement, EmbeddedServer};
use super::relays::{Relays, with_relays};

/// Most routers answer well within this. The invite gains a slower one's port later.
const ROUTER_PATIENCE: Duration = Duration::from_secs(3);
const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// Where a host's guests can meet it.
#[derive(Clone, Default)]
pub struct Signalling {
    /// A server that runs elsewhere.
    pub server: Option<ServerUrl>,
    /// A server inside this process.
    pub embedded: Option<Embedded>,
    pub nostr: Option<Relays>,
}

/// The settings of a host's own server.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Embedded {
    /// Without one, the usual port or else any free one.
    pub listen: Option<SocketAddr>,
    /// The web client's folder, if not one of the usual ones.
    pub web: Option<PathBuf>,
    /// Open the port by UPnP.
    pub internet: bool,
    pub no_relay: bool,
}

/// What has come of asking the router for a port.
pub(super) enum Port {
    NotAsked,
    AskedAt(Instant),
    Open(SocketAddr),
    Closed(Error),
}

/// The ways into a room.
pub(super) struct Room {
    /// The ways that this process takes.
    pub own: Invite,
    /// The ones to pass on.
    pub public: Invite,
    pub port: Port,
    /// Whether the invite waits for the relays that are being chosen from the pool.
    awaits_relays: bool,
    server: Option<EmbeddedServer>,
    /// Where the LAN reaches that server, as of `addresses_checked_at`.
    addresses: Vec<SocketAddr>,
    addresses_checked_at: Instant,
    /// The name under which the game is listed on the LAN.
    announcement: Option<(String, Announcement)>,
}

impl Room {
    pub fn at(invite: Invite) -> Self {
        Self {
            own: invite.clone(),
            public: invite,
            port: Port::NotAsked,
            awaits_relays: false,
            server: None,
            addresses: Vec::new(),
            addresses_checked_at: Instant::now(),
            announcement: None,
        }
    }

    /// Opens the room of `code`, at the relays that its `earlier` invite named if there is one.
    pub fn open(signalling: &Signalling, code: RoomCode, earlier: Option<&Invite>) -> Result<Self> {
        let chosen = || signalling.nostr.iter().flat_map(Relays::ways).collect();
        let mut ways = earlier.map_or_else(chosen, Invite::ways);
        ways.retain(|way| !matches!(way, Way::Server(_)));
        ways.splice(..0, signalling.server.clone().map(Way::Server));
        match &signalling.embedded {
            Some(embedded) => Self::serve(code, embedded, ways),
            None => Ok(Self::at(Invite::new(code, ways)?)),
        }
    }

    /// Starts the server of a room that this machine hosted once more.
    pub fn reopen(invite: &Invite, embedded: &Embedded) -> Result<Self> {
        let mut ways = invite.ways();
        ways.retain(|way| !matches!(way, Way::Server(_)));
        Self::serve(invite.room, embedded, ways)
    }

    fn serve(code: RoomCode, embedded: &Embedded, mut ways: Vec<Way>) -> Result<Self> {
        let server = EmbeddedServer::start(embedded, code)?;
        ways.insert(0, Way::Server(server.own_address().into()));
        let mut room = Self::at(Invite::new(code, ways)?);
        room.addresses = server.lan_addresses();
        room.server = Some(server);
        if embedded.internet {
            room.port = Port::AskedAt(Instant::now());
        }
        room.public = room.invite_by(room.addresses.iter().copied())?;
        Ok(room)
    }

    /// The address that this process's server listens on.
    pub fn listening_at(&self) -> Option<SocketAddr> {
        self.server.as_ref().map(EmbeddedServer::address)
    }

    /// Whether the public invite is worth passing on yet.
    pub fn is_settled(&self) -> bool {
        !self.awaits_relays
            && !matches!(self.port, Port::AskedAt(at) if at.elapsed() < ROUTER_PATIENCE)
    }

    /// Has the invites name the relays that were chosen from the pool, if they use it. Returns
    /// whether that changed them.
    pub fn name_relays(&mut self, chosen: Option<&[String]>) -> bool {
        if !self.own.ways().contains(&Way::DefaultNostr) {
            return false;
        }
        self.awaits_relays = chosen.is_none();
        let named = chosen.and_then(|urls| {
            Some((
                with_relays(&self.own, urls)?,
                with_relays(&self.public, urls)?,
            ))
        });
        let Some(invites) = named.filter(|(own, _)| *own != self.own) else {
            return false;
        };
        (self.own, self.public) = invites;
        true
    }

    /// The invite without the router's address, if it has given one.
    pub fn lan_invite(&self) -> Option<Invite> {
        let invite = self.invite_by(self.addresses.iter().copied()).ok()?;
        (matches!(self.port, Port::Open(_)) && invite != self.public).then_some(invite)
    }

    /// Lists this game, with its invite, for everyone on the LAN, or with no name stops doing so.
    pub fn announce(&mut self, host_name: Option<&str>) -> Result<()> {
        match host_name {
            None => self.announcement = None,
            Some(name) if self.announcement.is_none() => {
                // Those who find a game on their LAN should contact nobody beyond it.
                let ways = self.addresses.iter().map(|&at| Way::Server(at.into()));
                let invite = Invite::new(self.own.room, ways);
                let announcement = Announcement::start(name, invite.as_ref().unwrap_or(&self.own))?;
                self.announcement = Some((name.to_owned(), announcement));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Keeps the public invite true to the router's answer and to this machine's addresses.
    pub fn update(&mut self) -> Result<()> {
        let Some(server) = &mut self.server else {
            return Ok(());
        };
        if let Some(answer) = server.poll_router() {
            self.port = answer.map_or_else(Port::Closed, Port::Open);
        } else if self.addresses_checked_at.elapsed() > ADDRESS_CHECK_INTERVAL {
            self.addresses_checked_at = Instant::now();
            let addresses = server.lan_addresses();
            if addresses.is_empty() || addresses == self.addresses {
                return Ok(());
            }
            self.addresses = addresses;
            if let Some((name, _)) = self.announcement.take() {
                self.announce(Some(&name))?;
            }
        } else {
            return Ok(());
        }
        let public = match self.port {
            Port::Open(address) => Some(address),
            _ => None,
        };
        let others = self.addresses.iter().filter(|&&at| Some(at) != public);
        self.public = self.invite_by(public.into_iter().chain(others.copied()))?;
        Ok(())
    }

    /// The invite that has these addresses for this process's server.
    fn invite_by(&self, addresses: impl Iterator<Item = SocketAddr>) -> Result<Invite, Error> {
        let servers = addresses.map(|address| Way::Server(address.into()));
        let others = self.own.ways().into_iter().skip(1);
        let ways: Vec<Way> = servers.chain(others).collect();
        if ways.is_empty() {
            return Err(Error::NoNetwork);
        }
        Invite::new(self.own.room, ways)
    }
}
