//! Plain UDP between native peers: one socket for each IP version, on all interfaces.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
};

use bulwark_net::{Endpoint, MAX_PACKET_BYTES, Path, names_a_machine};
use web_time::Instant;

use super::StunQueries;
use crate::{Error, IceServers};

/// A peer heeds sixteen addresses, and some are STUN's.
const MAX_INTERFACES: usize = 12;
/// A flood must not keep an update from returning.
const MAX_READS_PER_UPDATE: usize = 1024;

/// Fails if this machine has no address at which another could reach it.
pub(crate) fn check_network() -> Result<(), Error> {
    own_addresses().next().map(drop).ok_or(Error::NoNetwork)
}

/// The addresses of every interface, whatever the routes are.
fn own_addresses() -> impl Iterator<Item = IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    (interfaces.map(|interface| interface.ip())).filter(|&address| names_a_machine(address))
}

/// It opens nothing until it is first asked for its addresses.
#[derive(Default)]
pub(crate) struct UdpPipe {
    /// For IPv4, then for IPv6.
    sockets: [Option<UdpSocket>; 2],
    interfaces: Vec<SocketAddr>,
    /// Each STUN server that has answered, and the address that it saw.
    seen_at: Vec<(SocketAddr, SocketAddr)>,
    stun: Option<StunQueries>,
    has_sent: bool,
}

impl UdpPipe {
    pub fn find_addresses(&mut self, ice: &IceServers, endpoint: &mut Endpoint) {
        let bind = |any: IpAddr| {
            let socket = UdpSocket::bind((any, 0)).ok()?;
            socket.set_nonblocking(true).ok().map(|()| socket)
        };
        let families = [Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()];
        for (socket, any) in self.sockets.iter_mut().zip(families) {
            *socket = socket.take().or_else(|| bind(any));
        }
        let with_port = |ip| {
            Some(SocketAddr::new(
                ip,
                self.socket_for(ip)?.local_addr().ok()?.port(),
            ))
        };
        self.interfaces = own_addresses()
            .filter_map(with_port)
            .take(MAX_INTERFACES)
            .collect();
        self.stun = Some(StunQueries::start(ice));
        self.publish(endpoint);
    }

    fn publish(&self, endpoint: &mut Endpoint) {
        let mut addresses = self.interfaces.clone();
        addresses.extend(self.seen_at.iter().map(|&(_, address)| address));
        addresses.sort_unstable();
        addresses.dedup();
        endpoint.set_addresses(addresses);
    }

    fn socket_for(&self, address: IpAddr) -> Option<&UdpSocket> {
        self.sockets[usize::from(address.is_ipv6())].as_ref()
    }

    /// A datagram that cannot be sent counts as lost.
    pub fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        self.has_sent |= self.transmit(datagram, to).is_some();
    }

    fn transmit(&self, datagram: &[u8], to: SocketAddr) -> Option<usize> {
        self.socket_for(to.ip())?.send_to(datagram, to).ok()
    }

    /// Whether any peer has been tried this way.
    pub fn has_sent(&self) -> bool {
        self.has_sent
    }

    pub fn receive(&mut self, endpoint: &mut Endpoint) {
        let Some(stun) = &mut self.stun else { return };
        // One byte more, so that a datagram which is too large is not cut to size.
        let (mut buffer, mut answers) = ([0; MAX_PACKET_BYTES + 1], Vec::new());
        for socket in self.sockets.iter().flatten() {
            for _ in 0..MAX_READS_PER_UPDATE {
                match socket.recv_from(&mut buffer) {
                    Ok((size, from)) => match stun.read_answer(&buffer[..size]) {
                        Some(address) => answers.push((from, address)),
                        None => endpoint.handle_packet(Path::Udp(from), &buffer[..size]),
                    },
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    // Windows reports here that an earlier datagram found no listener.
                    Err(_) => {}
                }
            }
        }
        for (request, server) in stun.due(Instant::now()) {
            self.transmit(&request, server);
        }
        for (server, address) in answers {
            // An address that this server saw before is no longer good, whoever else saw it.
            let before = self.seen_at.iter().find(|it| it.0 == server).map(|it| it.1);
            (self.seen_at).retain(|it| it.0 != server && (Some(it.1) != before || it.1 == address));
            self.seen_at.truncate(16 - MAX_INTERFACES - 1);
            self.seen_at.insert(0, (server, address));
            self.publish(endpoint);
        }
    }
}
