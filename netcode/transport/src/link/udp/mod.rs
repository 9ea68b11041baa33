//! The plain UDP path between two native peers: encrypted datagrams, and nothing resent or queued.

mod cipher;
mod paths;
mod stun;

use std::{
    cell::RefCell,
    io::ErrorKind,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    time::Duration,
};

use web_time::Instant;

use super::{LinkSignal, host};
use crate::IceServers;
use cipher::{Cipher, KeyPair};
use paths::Paths;
pub(crate) use stun::StunQueries;

/// A datagram's first byte. STUN and DTLS start with lower ones.
const PACKET: u8 = 0xC0;
const KNOCK: u8 = 0xC1;
const ECHO: u8 = 0xC2;
const CLOSE: u8 = 0xC3;

/// Packets that a `CLOSE` overtook get this long to arrive.
const CLOSING_TIME: Duration = Duration::from_millis(500);

/// The most addresses that either end names, and how many of those are interfaces.
const MAX_ADDRESSES: usize = 16;
const MAX_INTERFACES: usize = 12;
/// A flood must not keep an update from returning.
const MAX_READS_PER_UPDATE: usize = 1024;

thread_local! {
    /// Large enough for any datagram, and so shared between links.
    static BUFFER: RefCell<Vec<u8>> = RefCell::new(vec![0; 1 << 16]);
}

/// One socket for each IP version that this machine has, on all its interfaces.
struct Sockets {
    v4: Option<UdpSocket>,
    v6: Option<UdpSocket>,
}

impl Sockets {
    fn bind() -> Self {
        let bind = |any: SocketAddr| {
            let socket = UdpSocket::bind(any).ok()?;
            socket.set_nonblocking(true).ok().map(|()| socket)
        };
        Self {
            v4: bind((Ipv4Addr::UNSPECIFIED, 0).into()),
            v6: bind((Ipv6Addr::UNSPECIFIED, 0).into()),
        }
    }

    fn of_version(&self, is_v4: bool) -> Option<&UdpSocket> {
        if is_v4 { &self.v4 } else { &self.v6 }.as_ref()
    }

    fn addresses(&self) -> impl Iterator<Item = SocketAddr> {
        host::own_addresses().filter_map(|ip| {
            let port = self.of_version(ip.is_ipv4())?.local_addr().ok()?.port();
            Some(SocketAddr::new(ip, port))
        })
    }

    /// A datagram that cannot be sent counts as lost.
    fn send(&self, datagram: &[u8], to: SocketAddr) {
        if let Some(socket) = self.of_version(to.is_ipv4()) {
            let _ = socket.send_to(datagram, to);
        }
    }

    /// Nothing once the socket is empty; otherwise a datagram, or nothing for a failed read.
    fn receive(&self, buffer: &mut [u8], is_v4: bool) -> Option<Option<(usize, SocketAddr)>> {
        match self.of_version(is_v4)?.recv_from(buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            // Windows reports here that an earlier datagram found no listener.
            result => Some(result.ok()),
        }
    }
}

pub(super) struct Udp {
    dialling: bool,
    sockets: Sockets,
    public_key: [u8; 32],
    /// Spent on the cipher once the far end's key is known.
    key_pair: Option<KeyPair>,
    cipher: Option<Cipher>,
    addresses: Vec<SocketAddr>,
    addresses_told: usize,
    stun: StunQueries,
    paths: Paths,
    closed_at: Option<Instant>,
}

impl Udp {
    /// Opens the sockets, unless the system refuses.
    pub(super) fn open(ice: &IceServers, dialling: bool, now: Instant) -> Option<Self> {
        let sockets = Sockets::bind();
        let addresses: Vec<_> = sockets.addresses().take(MAX_INTERFACES).collect();
        let key_pair = KeyPair::generate().filter(|_| !addresses.is_empty())?;
        Some(Self {
            dialling,
            sockets,
            public_key: key_pair.public,
            key_pair: Some(key_pair),
            cipher: None,
            addresses,
            addresses_told: 0,
            stun: StunQueries::start(ice),
            paths: Paths::new(now),
            closed_at: None,
        })
    }

    /// Takes the far end's key, the first time, and any addresses that are new.
    pub(super) fn meet(&mut self, key: &[u8; 32], addresses: &[SocketAddr], now: Instant) {
        if let Some(key_pair) = self.key_pair.take() {
            self.cipher = key_pair.agree(key, self.dialling);
        }
        for &address in addresses.iter().take(MAX_ADDRESSES) {
            if host::names_a_machine(address.ip()) && address.port() >= 1024 {
                self.paths.add(address, now);
            }
        }
    }

    pub(super) fn has_met(&self) -> bool {
        self.cipher.is_some()
    }

    /// Whether the far end has dropped the link.
    pub(super) fn has_ended(&self, now: Instant) -> bool {
        self.closed_at.is_some_and(|at| now - at > CLOSING_TIME)
    }

    pub(super) fn poll_signal(&mut self) -> Option<LinkSignal> {
        let told = std::mem::replace(&mut self.addresses_told, self.addresses.len());
        (told < self.addresses.len()).then(|| LinkSignal::Udp {
            dialling: self.dialling,
            key: self.public_key,
            addresses: self.addresses.clone(),
        })
    }

    /// Adds what has arrived to `arrived`, and sends the knocks that are due.
    pub(super) fn update(&mut self, now: Instant, arrived: &mut Vec<Vec<u8>>) {
        BUFFER.with_borrow_mut(|buffer| {
            for is_v4 in [true, false] {
                for _ in 0..MAX_READS_PER_UPDATE {
                    match self.sockets.receive(buffer, is_v4) {
                        Some(Some((size, from))) => {
                            self.take(&mut buffer[..size], from, now, arrived)
                        }
                        Some(None) => {}
                        None => break,
                    }
                }
            }
        });
        for (request, server) in self.stun.due(now) {
            self.sockets.send(&request, server);
        }
        if self.has_met() {
            for (knock, to) in self.paths.due(now) {
                self.transmit(KNOCK, &knock, to);
            }
        }
    }

    fn take(
        &mut self,
        datagram: &mut [u8],
        from: SocketAddr,
        now: Instant,
        arrived: &mut Vec<Vec<u8>>,
    ) {
        if let Some(address) = self.stun.read_answer(datagram) {
            if self.addresses.len() < MAX_ADDRESSES && !self.addresses.contains(&address) {
                self.addresses.push(address);
            }
        } else if let Some((kind, body)) = self
            .cipher
            .as_mut()
            .and_then(|cipher| cipher.open(datagram))
        {
            // That is how a peer behind a strict router is found, and one that has moved.
            self.paths.add(from, now);
            match kind {
                PACKET => arrived.push(body.to_vec()),
                KNOCK => self.transmit(ECHO, body, from),
                ECHO => self.paths.handle_echo(body, now),
                CLOSE => self.closed_at = Some(now),
                _ => {}
            }
        }
    }

    /// When the path in use last answered a knock. There is none until full packets have crossed.
    pub(super) fn answered_at(&self) -> Option<Instant> {
        self.paths.chosen().map(|(_, answered_at)| answered_at)
    }

    pub(super) fn send(&mut self, packet: &[u8]) {
        if let Some((address, _)) = self.paths.chosen() {
            self.transmit(PACKET, packet, address);
        }
    }

    fn transmit(&mut self, kind: u8, body: &[u8], to: SocketAddr) {
        if let Some(datagram) = self
            .cipher
            .as_mut()
            .and_then(|cipher| cipher.seal(kind, body))
        {
            self.sockets.send(&datagram, to);
        }
    }
}

impl Drop for Udp {
    fn drop(&mut self) {
        if let Some((address, _)) = self.paths.chosen() {
            self.transmit(CLOSE, &[], address);
        }
    }
}
