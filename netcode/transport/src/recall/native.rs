//! Lets a host whose address has changed call its guests back to its own server.
//!
//! The invite names only the old address. So each guest waits on a UDP port, and the host sends a
//! knock there. Where that comes from is where the server now is.

use std::{
    collections::VecDeque,
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    time::Duration,
};

use web_time::Instant;

use crate::{
    PeerId, ServerUrl, dual_stack,
    keys::{Envelope, Identity},
    lan::local_addresses,
    meeting::Places,
};

const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A new address can take a while to work, so the call is repeated at this many checks.
const CALLS: u32 = 30;
const MAX_GUESTS: usize = 64;
const MAX_ADDRESSES: usize = 4;
const MAX_DATAGRAMS_PER_CHECK: usize = 64;

#[derive(Default)]
pub(crate) struct Recall {
    /// One for each address family, on one port, once they are needed.
    sockets: Vec<UdpSocket>,
    guests: VecDeque<(PeerId, Vec<SocketAddr>)>,
    own_addresses: Option<Vec<IpAddr>>,
    calls_left: u32,
    checked_at: Option<Instant>,
}

impl Recall {
    /// Where this peer waits for the call, if it is a guest at a host's own server.
    pub(crate) fn addresses(&mut self, places: &Places) -> Vec<SocketAddr> {
        if places.hosts_server().is_none_or(ServerUrl::is_loopback) {
            return Vec::new();
        }
        let socket = self.sockets().first();
        let Some(own) = socket.and_then(|socket| socket.local_addr().ok()) else {
            return Vec::new();
        };
        let with_port = |address| SocketAddr::new(address, own.port());
        local_addresses().into_iter().map(with_port).collect()
    }

    pub(crate) fn remember(&mut self, guest: PeerId, mut addresses: Vec<SocketAddr>) {
        if addresses.is_empty() {
            return;
        }
        addresses.truncate(MAX_ADDRESSES);
        self.guests.retain(|&(known, _)| known != guest);
        self.guests.truncate(MAX_GUESTS - 1);
        self.guests.push_front((guest, addresses));
    }

    /// Calls the guests if this host has moved. Gives a guest the server's new address.
    pub(crate) fn update(
        &mut self,
        identity: &Identity,
        places: &Places,
        now: Instant,
    ) -> Option<ServerUrl> {
        if self.checked_at.is_some_and(|at| now - at < CHECK_INTERVAL) {
            return None;
        }
        self.checked_at = Some(now);
        let own_server = places.hosts_server().filter(|server| server.is_loopback());
        if let Some(port) = own_server.and_then(ServerUrl::port) {
            self.call_if_moved(identity, port.to_be_bytes());
        }
        let mut calls = self.sockets.iter().filter_map(|it| take_call(it, identity));
        calls.next().map(ServerUrl::from)
    }

    fn call_if_moved(&mut self, identity: &Identity, port: [u8; 2]) {
        let current = local_addresses();
        if let Some(before) = self.own_addresses.replace(current.clone())
            && current.iter().any(|address| !before.contains(address))
        {
            tracing::info!("this machine has a new address");
            self.calls_left = CALLS;
        }
        if self.calls_left == 0 || self.guests.is_empty() {
            return;
        }
        self.calls_left -= 1;
        let call = [&port[..], &identity.knock(&port)].concat();
        self.sockets();
        for address in self.guests.iter().flat_map(|(_, addresses)| addresses) {
            // The socket of the other family refuses.
            (self.sockets.iter()).for_each(|socket| drop(socket.send_to(&call, address)));
        }
    }

    fn sockets(&mut self) -> &[UdpSocket] {
        if self.sockets.is_empty() {
            self.sockets = dual_stack::udp((Ipv4Addr::UNSPECIFIED, 0).into()).unwrap_or_default();
        }
        &self.sockets
    }
}

/// The server's address in the newest true call that has come.
fn take_call(socket: &UdpSocket, identity: &Identity) -> Option<SocketAddr> {
    let (mut buffer, mut server) = ([0; 128], None);
    for _ in 0..MAX_DATAGRAMS_PER_CHECK {
        let Ok((length, sender)) = socket.recv_from(&mut buffer) else {
            break;
        };
        if let Some((port, knock)) = buffer[..length].split_first_chunk()
            && let Some(Envelope::Knock { from, proof }) = Envelope::parse(knock)
            && identity.admits(&from, &proof, port)
        {
            server = Some(SocketAddr::new(sender.ip(), u16::from_be_bytes(*port)));
        }
    }
    server
}
