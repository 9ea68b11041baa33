//! The checks that need sockets of one's own.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    sync::mpsc,
    thread,
};

use web_time::Instant;

use super::Udp;
use crate::{Error, IceServers, local_addresses, pipes::StunQueries, upnp};

/// The port that a host usually asks for. It is only named in messages.
const HOST_PORT: u16 = 3536;

pub(super) fn addresses() -> Option<Vec<IpAddr>> {
    Some(local_addresses())
}

pub(super) fn proxy() -> Option<String> {
    crate::platform::proxy_address()
}

/// Asks every STUN server from one socket of each address family.
pub(super) struct UdpProbe {
    sockets: Vec<UdpSocket>,
    queries: StunQueries,
    seen_at: Vec<SocketAddr>,
}

impl UdpProbe {
    pub(super) fn start(ice: &IceServers) -> Self {
        let bind = |any: IpAddr| {
            let socket = UdpSocket::bind((any, 0)).ok()?;
            socket.set_nonblocking(true).ok().map(|()| socket)
        };
        let families = [Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()];
        Self {
            sockets: families.into_iter().filter_map(bind).collect(),
            queries: StunQueries::start(ice),
            seen_at: Vec::new(),
        }
    }

    pub(super) fn poll(&mut self, is_late: bool) -> Option<Udp> {
        let requests = self.queries.due(Instant::now());
        let mut datagram = [0; 1500];
        for socket in &self.sockets {
            let is_ipv4 = socket.local_addr().is_ok_and(|own| own.is_ipv4());
            for (request, server) in &requests {
                if server.is_ipv4() == is_ipv4 {
                    let _ = socket.send_to(request, server);
                }
            }
            if let Ok(length) = socket.recv(&mut datagram) {
                self.seen_at
                    .extend(self.queries.read_answer(&datagram[..length]));
            }
        }
        is_late.then(|| {
            // IPv4 decides where there is any, since it is what every friend has.
            let has_ipv4 = self.seen_at.iter().any(SocketAddr::is_ipv4);
            self.seen_at.retain(|address| address.is_ipv4() == has_ipv4);
            let own = local_addresses();
            Udp::judge(&self.seen_at, |address| own.contains(&address.ip()))
        })
    }
}

/// Looks for a way to open a port, on a thread of its own.
pub(super) struct PortProbe(mpsc::Receiver<Result<IpAddr, Error>>);

impl PortProbe {
    pub(super) fn start() -> Option<Self> {
        let (report, outcome) = mpsc::channel();
        thread::spawn(move || {
            let routers = || upnp::Router::find(HOST_PORT).map(|router| router.public);
            let _ = report.send(upnp::own_public_address().map_or_else(routers, Ok));
        });
        Some(Self(outcome))
    }

    pub(super) fn poll(&mut self, is_late: bool) -> Option<Result<IpAddr, Error>> {
        let too_slow = || {
            Err(upnp::no_mapping(
                HOST_PORT,
                "the router is too slow to answer",
            ))
        };
        self.0.try_recv().ok().or_else(|| is_late.then(too_slow))
    }
}
