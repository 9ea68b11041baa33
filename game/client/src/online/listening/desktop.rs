//! What needs a listening socket: the host's own server, its port on the router, and the LAN's list of games.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;

use anyhow::Result;

pub(super) use bulwark_transport::LanAnnouncement as Announcement;
use bulwark_transport::{
    Error, Invite, LanBrowser, PortMapping, RoomCode, Server, ServerConfig, WebClient,
    local_addresses,
};

use super::Embedded;

pub const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 3536);
pub const NO_WEB_CLIENT: &str = "No web client here, so there is no link for browsers: build one with `cargo xtask web`, or give --web DIR.";

pub(super) struct EmbeddedServer {
    port_mapping: Option<PortMapping>,
    server: Server,
}

impl EmbeddedServer {
    pub fn start(options: &Embedded, room: RoomCode) -> Result<Self> {
        let web_client = find_web_client(options.web.as_deref())?;
        let start = |listen| {
            let mut config = ServerConfig::new(listen);
            (config.web_client, config.only_room) = (web_client.clone(), Some(room));
            config.relay = !options.no_relay;
            Server::start(config)
        };
        let server = match start(options.listen.unwrap_or(USUAL_ADDRESS)) {
            Err(Error::PortInUse(_)) if options.listen.is_none() => {
                start((Ipv4Addr::UNSPECIFIED, 0).into())
            }
            server => server,
        }?;
        let port_mapping = options
            .internet
            .then(|| PortMapping::request(server.address().port()));
        Ok(Self {
            port_mapping,
            server,
        })
    }

    /// Where this process reaches it.
    pub fn own_address(&self) -> SocketAddr {
        match self.server.address() {
            SocketAddr::V4(v4) if v4.ip().is_unspecified() => {
                (Ipv4Addr::LOCALHOST, v4.port()).into()
            }
            SocketAddr::V6(v6) if v6.ip().is_unspecified() => {
                (Ipv6Addr::LOCALHOST, v6.port()).into()
            }
            address => address,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    pub fn lan_addresses(&self) -> Vec<SocketAddr> {
        as_others_see(self.server.address())
    }

    /// Its public address, or why it has none, once the router has answered.
    pub fn poll_router(&mut self) -> Option<Result<SocketAddr, Error>> {
        self.port_mapping.as_mut()?.poll()
    }
}

/// The games that hosts on the LAN have listed.
pub struct LanGames(LanBrowser);

impl LanGames {
    pub fn start() -> Result<Self> {
        Ok(Self(LanBrowser::start()?))
    }

    /// Each host's name, and its invite.
    pub fn games(&mut self) -> Vec<(String, Invite)> {
        self.0
            .games()
            .into_iter()
            .map(|game| (game.host_name, game.invite))
            .collect()
    }
}

/// The first port from the usual one on that is neither in use, nor the phones', nor among `taken_ports`.
pub(super) fn free_address(taken_ports: &[u16]) -> Option<SocketAddr> {
    let ports = (USUAL_ADDRESS.port()..).take(100);
    let ports =
        ports.filter(|port| *port != crate::phones::USUAL_PORT && !taken_ports.contains(port));
    (ports.map(|port| SocketAddr::new(USUAL_ADDRESS.ip(), port)))
        .find(|&address| std::net::TcpListener::bind(address).is_ok())
}

/// The addresses at which others reach a server that listens on `address`, the likeliest first.
pub fn as_others_see(address: SocketAddr) -> Vec<SocketAddr> {
    if !address.ip().is_unspecified() {
        return vec![address];
    }
    let own = local_addresses().into_iter();
    own.map(|own| (own, address.port()).into()).collect()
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
