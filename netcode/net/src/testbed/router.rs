//! What stands between a machine and the others, and the UDP that passes it.

use std::net::{IpAddr, SocketAddr};

use super::{Input, Network, SERVER};
use crate::Path;

const UDP_OVERHEAD_BYTES: usize = 28;
/// Each rebinding moves a router's ports on by this many.
const PORTS: u16 = 500;

/// How a network treats UDP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Router {
    /// Anything gets in.
    #[default]
    Open,
    /// It lets in only those that the machine has sent to.
    Ordinary,
    /// The same, and it gives each destination another port.
    Strict,
    /// Nothing passes but TCP.
    NoUdp,
}

/// Where a machine is, and what it can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Home {
    /// Its network.
    pub router: Router,
    /// A browser has WebRTC, but no UDP of its own.
    pub is_browser: bool,
    /// Larger datagrams than this are lost.
    pub most_bytes: Option<usize>,
}

impl Home {
    pub(super) fn passes(self, bytes: usize) -> bool {
        self.router != Router::NoUdp && self.most_bytes.is_none_or(|most| bytes <= most)
    }

    /// Whether the two routers can be opened to each other.
    pub(super) fn can_reach(self, other: Self) -> bool {
        match (self.router, other.router) {
            (Router::NoUdp, _) | (_, Router::NoUdp) => false,
            (Router::Open, _) | (_, Router::Open) => true,
            (ours, theirs) => (ours, theirs) == (Router::Ordinary, Router::Ordinary),
        }
    }
}

impl Network {
    /// The router forgets its ports, and gives out others. That ends the machine's WebRTC channels,
    /// and its connection to the server is reset at its next use.
    pub fn rebind(&mut self, machine: usize) {
        let state = &mut self.machines[machine];
        state.rebinds = (state.rebinds + 1) % 100;
        state.sent_to.clear();
        self.break_socket(machine, true);
    }

    /// The machine gets another address, and all its connections die without a word.
    pub fn change_address(&mut self, machine: usize) {
        let state = &mut self.machines[machine];
        state.moves = state.moves.wrapping_add(1);
        state.sent_to.clear();
        self.break_socket(machine, false);
    }

    /// The address at which `to` sees `machine`.
    pub fn address(&self, machine: usize, to: usize) -> SocketAddr {
        let state = &self.machines[machine];
        let [high, low] = (machine as u16).to_be_bytes();
        let own_port = match state.home.router {
            Router::Strict if to != SERVER => 1 + to as u16 % (PORTS - 1),
            _ => 0,
        };
        let port = 1024 + state.rebinds * PORTS + own_port;
        ([10, state.moves, high, low], port).into()
    }

    /// As STUN does it.
    pub(super) fn find_addresses(&mut self, machine: usize) {
        let asked_at = self.carry_surely(self.now, (machine, SERVER), 0);
        if let Some(at) = asked_at.and_then(|at| self.carry_surely(at, (SERVER, machine), 0))
            && !self.machines[machine].home.is_browser
        {
            let addresses = vec![self.address(machine, SERVER)];
            self.arrive(at, machine, Input::Addresses(addresses));
        }
    }

    pub(super) fn send_datagram(&mut self, from: usize, address: SocketAddr, packet: Vec<u8>) {
        let IpAddr::V4(ip) = address.ip() else { return };
        let to = usize::from(ip.to_bits() as u16);
        let (bytes, home) = (packet.len() + UDP_OVERHEAD_BYTES, self.machines[from].home);
        if to >= self.machines.len() || home.is_browser {
            return;
        }
        self.machines[from].sent_to.insert(address);
        let (source, far) = (self.address(from, to), &self.machines[to]);
        let is_let_in = address == self.address(to, from)
            && (far.home.router == Router::Open || far.sent_to.contains(&source))
            && home.passes(bytes)
            && far.home.passes(bytes);
        let Some(at) = self
            .carry(self.now, (from, to), bytes)
            .filter(|_| is_let_in)
        else {
            return;
        };
        let (link, input) = (
            self.link(from, to),
            Input::Packet(Path::Udp(source), packet),
        );
        if self.rng.u8(..100) < link.duplicate_percent {
            let again_at = at + link.jitter.mul_f32(self.rng.f32());
            self.arrive(again_at, to, input.clone());
        }
        self.arrive(at, to, input);
    }
}
