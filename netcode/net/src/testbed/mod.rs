//! A simulated network in virtual time, with every kind of path. One seed decides everything.
//!
//! It stands where `bulwark-transport` stands in a game: it carries out an [`Endpoint`]'s actions,
//! and hands it what arrives. Each machine sits behind a [`Router`], and all meet at one [`Server`].

mod hostile;
mod room;
mod router;
mod server;
mod webrtc;
mod wire;

use std::{
    collections::{BTreeMap, BTreeSet},
    net::SocketAddr,
    time::Duration,
};

use fastrand::Rng;

pub use self::{
    hostile::survive_packets,
    room::{Member, Room},
    router::{Home, Router},
    server::Server,
    wire::{Connection, Link, Spells, Uplink},
};
use self::{server::Request, webrtc::Channel};
use crate::{
    Action, ChannelEvent, ChannelId, Endpoint, MAX_PACKET_BYTES, Meeting, Path, PeerId, Place,
    PlaceEvent, timers::ROOM_PATIENCE,
};

/// The server's number, where a machine's would stand.
pub const SERVER: usize = usize::MAX;
/// What the system holds for a process that is asleep.
const MAX_WAITING_PACKETS: usize = 1000;

/// So many milliseconds.
pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

#[derive(Clone)]
enum Input {
    Packet(Path, Vec<u8>),
    Channel(ChannelId, ChannelEvent),
    Addresses(Vec<SocketAddr>),
    /// By the connection to the server that has this number.
    FromServer(u32, Result<(Path, Vec<u8>), PlaceEvent>),
}

/// What has yet to happen, in the order of time.
struct Agenda<T>(BTreeMap<(Duration, u64), T>, u64);

impl<T> Agenda<T> {
    fn new() -> Self {
        Self(BTreeMap::new(), 0)
    }

    fn add(&mut self, at: Duration, item: T) {
        self.1 += 1;
        self.0.insert((at, self.1), item);
    }

    fn take_due(&mut self, now: Duration) -> Option<(Duration, T)> {
        let first = self.0.first_entry().filter(|first| first.key().0 <= now)?;
        Some((first.key().0, first.remove()))
    }
}

struct Machine {
    id: PeerId,
    home: Home,
    is_plugged_in: bool,
    inbox: Agenda<Input>,
    /// How often its address has changed, and how often only its router's ports.
    moves: u8,
    rebinds: u16,
    /// The addresses that its router lets in.
    sent_to: BTreeSet<SocketAddr>,
    /// The numbers of its connections to the server: the one in use, and one that is opening.
    socket: Option<u32>,
    opening: Vec<u32>,
    channels: BTreeMap<ChannelId, Channel>,
}

/// The machines' routers, the server, and the wires between them.
pub struct Network {
    /// The wire between any two machines that have no `special` one.
    pub usual: Link,
    /// By sender and receiver.
    pub special: BTreeMap<(usize, usize), Link>,
    /// By sender and receiver. Nothing passes, not even by the server's relay.
    pub cuts: BTreeSet<(usize, usize)>,
    /// The meeting place.
    pub server: Server,
    /// The homes of the machines to come, which are used in turn.
    pub homes: Vec<Home>,
    /// If it is there, every packet sent is added, with its sender.
    pub tap: Option<Vec<(usize, Path, Vec<u8>)>>,
    now: Duration,
    machines: Vec<Machine>,
    requests: Agenda<Request>,
    connections: BTreeMap<usize, Connection>,
    /// By sender, with headers.
    wire_bytes: BTreeMap<usize, usize>,
    rng: Rng,
}

impl Network {
    /// Native machines on open networks, and a server that does not relay.
    pub fn new(usual: Link, rng: Rng) -> Self {
        Self {
            usual,
            special: BTreeMap::new(),
            cuts: BTreeSet::new(),
            server: Server::default(),
            homes: vec![Home::default()],
            tap: None,
            now: Duration::ZERO,
            machines: Vec::new(),
            requests: Agenda::new(),
            connections: BTreeMap::new(),
            wire_bytes: BTreeMap::new(),
            rng,
        }
    }

    /// Gives an endpoint a machine, whose number this returns, and has it enter the room.
    pub fn plug_in(&mut self, endpoint: &mut Endpoint, hosts: bool) -> usize {
        endpoint.enter(&Meeting {
            secret: [7; 32],
            seed: std::array::from_fn(|_| self.rng.u8(..)),
            servers: vec![false],
            has_nostr: false,
            hosts,
            may_open: hosts || self.server.opens_for_guests,
            patience: ROOM_PATIENCE,
        });
        let number = self.machines.len();
        self.machines.push(Machine {
            id: endpoint.card().id(),
            home: self.homes[number % self.homes.len()],
            is_plugged_in: true,
            inbox: Agenda::new(),
            moves: 0,
            rebinds: 0,
            sent_to: BTreeSet::new(),
            socket: None,
            opening: Vec::new(),
            channels: BTreeMap::new(),
        });
        number
    }

    /// The process has ended, and the system closes its connections.
    pub fn unplug(&mut self, machine: usize) {
        let state = &mut self.machines[machine];
        if std::mem::take(&mut state.is_plugged_in) {
            (state.inbox, state.channels) = (Agenda::new(), BTreeMap::new());
            let socket = state.socket.take();
            self.hang_up(socket);
            self.abandon(machine);
        }
    }

    /// Hands a machine's endpoint all that has arrived by `now`.
    pub fn deliver(&mut self, now: Duration, machine: usize, endpoint: &mut Endpoint) {
        self.now = now;
        self.serve();
        while let Some((_, input)) = self.machines[machine].inbox.take_due(now) {
            match input {
                Input::Packet(path, packet) => endpoint.handle_packet(path, &packet),
                Input::Channel(id, event) => endpoint.handle_channel(id, event),
                Input::Addresses(addresses) => endpoint.set_addresses(addresses),
                Input::FromServer(socket, news) => match self.read(machine, socket, news) {
                    Some(Ok((path, packet))) => endpoint.handle_packet(path, &packet),
                    Some(Err(event)) => endpoint.handle_place(Place::Server(0), event),
                    None => {}
                },
            }
        }
    }

    /// Carries out all that a machine's endpoint has asked for.
    pub fn collect(&mut self, now: Duration, machine: usize, endpoint: &mut Endpoint) {
        self.now = now;
        for action in endpoint.take_actions() {
            match action {
                Action::Send(path, packet) => self.send(machine, path, packet),
                Action::Connect { may_open, .. } => self.connect(machine, may_open),
                Action::Abandon(_) => self.abandon(machine),
                Action::HangUp(_) => {
                    let socket = self.machines[machine].socket.take();
                    self.hang_up(socket);
                }
                Action::Ping(_) => self.ping(machine),
                Action::FindAddresses => self.find_addresses(machine),
                Action::Greeted(..) => {}
                Action::OpenChannel { id, dials } => self.open_channel(machine, id, dials),
                Action::Signal(id, _) => self.signal_channel(machine, id),
                Action::CloseChannel(id) => drop(self.machines[machine].channels.remove(&id)),
            }
        }
    }

    fn send(&mut self, from: usize, path: Path, packet: Vec<u8>) {
        assert!(packet.len() <= MAX_PACKET_BYTES);
        (self.tap.iter_mut()).for_each(|tap| tap.push((from, path, packet.clone())));
        match path {
            Path::Udp(address) => self.send_datagram(from, address, packet),
            Path::WebRtc(id) => self.send_on_channel(from, id, packet),
            Path::Relay(_) | Path::Signalling(_) => self.post(from, path, packet),
            Path::Player(_) => unreachable!("an endpoint forwards by itself"),
        }
    }

    fn arrive(&mut self, at: Duration, machine: usize, input: Input) {
        let machine = &mut self.machines[machine];
        let is_dropped = matches!(input, Input::Packet(..) | Input::FromServer(_, Ok(_)))
            && machine.inbox.0.len() >= MAX_WAITING_PACKETS;
        if machine.is_plugged_in && !is_dropped {
            machine.inbox.add(at, input);
        }
    }

    /// Cuts every wire between the two groups, both ways.
    pub fn cut(&mut self, these: &[usize], those: &[usize]) {
        for &a in these {
            (self.cuts).extend(those.iter().flat_map(|&b| [(a, b), (b, a)]));
        }
    }

    /// One machine's own connection, to spoil.
    pub fn connection(&mut self, machine: usize) -> &mut Connection {
        self.connections.entry(machine).or_default()
    }

    /// Mends every cut and every machine's own connection. The wires keep their loss and delay.
    pub fn heal(&mut self) {
        self.cuts.clear();
        self.connections.clear();
    }

    /// How many bytes a machine has sent, with their headers.
    pub fn wire_bytes_from(&self, machine: usize) -> usize {
        self.wire_bytes.get(&machine).copied().unwrap_or(0)
    }

    /// How many WebRTC channels a machine holds.
    pub fn channels_of(&self, machine: usize) -> usize {
        self.machines[machine].channels.len()
    }
}
