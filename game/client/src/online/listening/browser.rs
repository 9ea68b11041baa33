//! A page cannot listen, so none of these can be started.

use std::net::SocketAddr;

use anyhow::{Result, bail};
use bulwark_transport::{Error, Invite, RoomCode};

use super::Embedded;

pub(super) enum EmbeddedServer {}

impl EmbeddedServer {
    pub fn start(_options: &Embedded, _room: RoomCode) -> Result<Self> {
        bail!("a browser cannot run a server")
    }

    pub fn own_address(&self) -> SocketAddr {
        match *self {}
    }

    pub fn address(&self) -> SocketAddr {
        match *self {}
    }

    pub fn lan_addresses(&self) -> Vec<SocketAddr> {
        match *self {}
    }

    pub fn poll_router(&mut self) -> Option<Result<SocketAddr, Error>> {
        match *self {}
    }
}

pub(super) enum Announcement {}

impl Announcement {
    pub fn start(_host_name: &str, _invite: &Invite) -> Result<Self> {
        bail!("a browser cannot list a game on the LAN")
    }
}

pub enum LanGames {}

impl LanGames {
    pub fn start() -> Result<Self> {
        bail!("a browser cannot see the games on the LAN")
    }

    pub fn games(&mut self) -> Vec<(String, Invite)> {
        match *self {}
    }
}
