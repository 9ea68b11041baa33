//! The host's own signalling server, and making it known to the router and the LAN.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::Result;
use bulwark_transport::{
    Error, Invite, LanAnnouncement, PortMapping, RoomCode, Server, ServerConfig, WebClient,
    lan_address,
};

use super::happening::sentence;
use super::{Online, venue::Door};

pub const USUAL_ADDRESS: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 3536);
pub const NO_WEB_CLIENT: &str = "No web client here, so there is no link for browsers: build one with `cargo xtask web`, or give --web DIR.";

#[derive(Default)]
pub struct Embedded {
    /// Without one, the usual port or else any free one.
    pub listen: Option<SocketAddr>,
    /// The web client's folder, if not one of the usual ones.
    pub web: Option<PathBuf>,
    /// Open the port by UPnP, and use public STUN servers unless others are given.
    pub internet: bool,
}

pub(super) struct EmbeddedServer {
    lan_invite: Invite,
    port_mapping: Option<PortMapping>,
    _server: Server,
}

impl Embedded {
    pub(super) fn open(self, room: RoomCode) -> Result<Door> {
        let web_client = find_web_client(self.web.as_deref())?;
        let start = |listen| {
            let mut config = ServerConfig::new(listen);
            (config.web_client, config.only_room) = (web_client.clone(), Some(room));
            Server::start(config)
        };
        let server = match start(self.listen.unwrap_or(USUAL_ADDRESS)) {
            Err(Error::PortInUse(_)) if self.listen.is_none() => {
                start((Ipv4Addr::UNSPECIFIED, 0).into())
            }
            server => server,
        }?;
        let address = server.address();
        let own = match address {
            SocketAddr::V4(v4) if v4.ip().is_unspecified() => {
                (Ipv4Addr::LOCALHOST, v4.port()).into()
            }
            SocketAddr::V6(v6) if v6.ip().is_unspecified() => {
                (Ipv6Addr::LOCALHOST, v6.port()).into()
            }
            address => address,
        };
        let lan_invite = Invite {
            server: as_others_see(address).into(),
            room,
        };
        let port_mapping = self.internet.then(|| PortMapping::request(address.port()));
        Ok(Door {
            own: Invite {
                server: own.into(),
                room,
            },
            public: (!self.internet).then(|| lan_invite.clone()),
            advice: None,
            server: Some(EmbeddedServer {
                lan_invite,
                port_mapping,
                _server: server,
            }),
        })
    }
}

/// The address at which the LAN reaches a server that listens on `address`.
pub fn as_others_see(address: SocketAddr) -> SocketAddr {
    match lan_address() {
        Some(lan) if address.ip().is_unspecified() => (lan, address.port()).into(),
        _ => address,
    }
}

/// The web client in `folder`, which must hold one, or else any in a usual place.
pub fn find_web_client(folder: Option<&Path>) -> Result<Option<WebClient>> {
    if let Some(folder) = folder {
        return Ok(Some(WebClient::load(folder)?));
    }
    // Beside the binary in an archive, and one folder up from it in cargo's `target`.
    let binary = std::env::current_exe()?;
    let is_cargos = |folder: &&Path| folder.join("CACHEDIR.TAG").exists();
    let near = [binary.parent(), binary.ancestors().nth(2).filter(is_cargos)];
    Ok(near
        .into_iter()
        .flatten()
        .find_map(|folder| WebClient::load(&folder.join("web")).ok()))
}

impl Online {
    /// The invite for the same network, where it differs from [`Online::invite`].
    pub fn lan_invite(&self) -> Option<&Invite> {
        let lan_invite = &self.door.server.as_ref()?.lan_invite;
        (self.invite()? != lan_invite).then_some(lan_invite)
    }

    /// Lists this game, with its invite, for everyone on the LAN, or stops doing so.
    pub fn announce_on_lan(&mut self, listed: bool) -> Result<()> {
        if !listed {
            self.announcement = None;
        } else if self.announcement.is_none() {
            let invite = self
                .door
                .server
                .as_ref()
                .map_or(&self.door.own, |server| &server.lan_invite);
            self.announcement = Some(LanAnnouncement::start(&self.own_name, invite)?);
        }
        Ok(())
    }

    pub(super) fn hear_from_router(&mut self) {
        let Some(server) = &mut self.door.server else {
            return;
        };
        let mut invite = server.lan_invite.clone();
        match server.port_mapping.as_mut().and_then(PortMapping::poll) {
            None => return,
            Some(Ok(address)) => invite.server = address.into(),
            Some(Err(error)) => {
                let advice = sentence(&format!(
                    "{error}. The invite as it is works on this network"
                ));
                self.outbox.notice(&advice);
                self.door.advice = Some(advice);
            }
        }
        self.door.public = Some(invite);
    }
}
