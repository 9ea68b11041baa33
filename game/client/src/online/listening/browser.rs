//! A page cannot listen, so none of these can be started.

use std::net::SocketAddr;

use anyhow::{Result, bail};
use bulwark_transport::{Error, Invite, RoomCode};
use bulwark_words::text;

use super::Embedded;

pub(super) enum EmbeddedServer {}

impl EmbeddedServer {
    pub fn start(_options: &Embedded, _room: RoomCode) -> Result<Self> {
        bail!(text!("online-browser-no-server"))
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
        bail!(text!("online-browser-no-lan"))
    }
}

pub enum LanGames {}

impl LanGames {
    pub fn start() -> Result<Self> {
        bail!(text!("online-browser-no-lan"))
    }

    pub fn games(&mut self) -> Vec<(String, Invite)> {
        match *self {}
    }
}

pub(super) fn free_address(_taken_ports: &[u16]) -> Option<SocketAddr> {
    None
}
