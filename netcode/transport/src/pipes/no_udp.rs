//! A browser gives a page no UDP socket, and tells it nothing about the network.

use std::net::SocketAddr;

use bulwark_net::Endpoint;

use crate::{Error, IceServers};

pub(crate) fn check_network() -> Result<(), Error> {
    Ok(())
}

#[derive(Default)]
pub(crate) struct UdpPipe(());

impl UdpPipe {
    pub fn find_addresses(&mut self, _: &IceServers, _: &mut Endpoint) {}

    pub fn send(&mut self, _: &[u8], _: SocketAddr) {}

    pub fn has_sent(&self) -> bool {
        false
    }

    pub fn receive(&mut self, _: &mut Endpoint) {}
}
