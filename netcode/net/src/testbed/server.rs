//! The meeting place, and each machine's TCP connection to it.

use std::{collections::BTreeMap, time::Duration};

use super::{Input, Network, SERVER, ms};
use crate::{Mailbox, Outage, Path, Place, PlaceEvent, SocketId, Welcome};

/// Packets that would wait longer than this are dropped, as the real queues drop them.
const LONGEST_QUEUE: Duration = Duration::from_secs(3);

type News = Result<(Path, Vec<u8>), PlaceEvent>;

/// A server with one room.
pub struct Server {
    /// Whether it relays play.
    pub relays: bool,
    /// Whether it turns away whoever would open the room.
    pub is_full: bool,
    /// Whether a guest may be the first in the room, as at a plain matchbox server.
    pub opens_for_guests: bool,
    instance: u64,
    down_until: Duration,
    sockets: BTreeMap<u32, Socket>,
    newest_socket: u32,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            relays: false,
            is_full: false,
            opens_for_guests: true,
            instance: 1,
            down_until: Duration::ZERO,
            sockets: BTreeMap::new(),
            newest_socket: 0,
        }
    }
}

struct Socket {
    machine: usize,
    is_in_the_room: bool,
    /// Nothing passes any more. With true, the machine is told so when it next sends.
    broken: Option<bool>,
    /// When the last that was sent each way arrives, since nothing may overtake it.
    up_until: Duration,
    down_until: Duration,
}

pub(super) enum Request {
    Enter(u32, bool),
    Post(u32, Path, Vec<u8>),
    Ping(u32),
    Leave(u32),
}

fn socket_id(socket: u32) -> SocketId {
    u128::from(socket).to_le_bytes()
}

impl Network {
    /// The server forgets everyone, and refuses connections for so long.
    pub fn restart_server(&mut self, outage: Duration) {
        let sockets: Vec<_> = self.server.sockets.keys().copied().collect();
        for socket in sockets {
            self.tell(
                self.now,
                socket,
                Err(PlaceEvent::Closed(Outage::Unreachable)),
            );
        }
        self.server.sockets.clear();
        self.server.instance += 1;
        self.server.down_until = self.now + outage;
    }

    /// A firewall forgets the machine's connection to the server, and tells neither end.
    pub fn forget_connection(&mut self, machine: usize) {
        self.break_socket(machine, false);
    }

    /// What the machine sends to the server is held up for so long, as after a run of losses.
    pub fn stall_uplink(&mut self, machine: usize, lasting: Duration) {
        let own = (self.server.sockets.values_mut()).filter(|it| it.machine == machine);
        own.for_each(|socket| socket.up_until = self.now + lasting);
    }

    pub(super) fn break_socket(&mut self, machine: usize, resets: bool) {
        let own = (self.server.sockets.values_mut()).filter(|it| it.machine == machine);
        own.for_each(|socket| socket.broken = Some(resets));
    }

    pub(super) fn connect(&mut self, machine: usize, may_open: bool) {
        self.server.newest_socket += 1;
        let number = self.server.newest_socket;
        self.machines[machine].opening.push(number);
        let asked_at = self.carry_surely(self.now, (machine, SERVER), 0);
        let open_at = asked_at.and_then(|at| self.carry_surely(at, (SERVER, machine), 0));
        let Some(open_at) = open_at else { return };
        let socket = Socket {
            machine,
            is_in_the_room: false,
            broken: None,
            up_until: open_at,
            down_until: open_at,
        };
        self.server.sockets.insert(number, socket);
        self.ask(open_at, Some(number), 300, |it| {
            Request::Enter(it, may_open)
        });
    }

    pub(super) fn abandon(&mut self, machine: usize) {
        for socket in std::mem::take(&mut self.machines[machine].opening) {
            self.hang_up(Some(socket));
        }
    }

    pub(super) fn hang_up(&mut self, socket: Option<u32>) {
        self.ask(self.now, socket, 0, Request::Leave);
    }

    pub(super) fn ping(&mut self, machine: usize) {
        self.ask(self.now, self.machines[machine].socket, 80, Request::Ping);
    }

    pub(super) fn post(&mut self, machine: usize, path: Path, packet: Vec<u8>) {
        let socket = self.machines[machine].socket;
        let queue = socket.and_then(|it| self.server.sockets.get(&it));
        if queue.is_some_and(|it| it.up_until < self.now + LONGEST_QUEUE) {
            let bytes = packet.len();
            self.ask(self.now, socket, bytes, |it| {
                Request::Post(it, path, packet)
            });
        }
    }

    fn ask(
        &mut self,
        at: Duration,
        number: Option<u32>,
        bytes: usize,
        request: impl FnOnce(u32) -> Request,
    ) -> Option<()> {
        let (number, socket) = (number?, self.server.sockets.get(&number?)?);
        let (machine, broken) = (socket.machine, socket.broken);
        let arrives_at = self.carry_surely(at, (machine, SERVER), bytes);
        if let (Some(true), Some(at)) = (broken, arrives_at) {
            let reset_at = at + self.link(SERVER, machine).delay;
            let reset = Err(PlaceEvent::Closed(Outage::Unreachable));
            self.arrive(reset_at, machine, Input::FromServer(number, reset));
        }
        let socket = self.server.sockets.get_mut(&number)?;
        socket.broken = broken.or(arrives_at.is_none().then_some(false));
        socket.up_until = socket
            .up_until
            .max(arrives_at.filter(|_| broken.is_none())?);
        self.requests.add(socket.up_until, request(number));
        Some(())
    }

    fn tell(&mut self, at: Duration, number: u32, news: News) -> Option<()> {
        let socket = self.server.sockets.get(&number)?;
        let is_dropped = news.is_ok() && socket.down_until > at + LONGEST_QUEUE;
        let machine = (socket.broken.is_none() && !is_dropped).then_some(socket.machine)?;
        let bytes = news.as_ref().map_or(60, |(_, packet)| packet.len());
        let arrives_at = self.carry_surely(at, (SERVER, machine), bytes);
        let socket = self.server.sockets.get_mut(&number)?;
        socket.broken = arrives_at.is_none().then_some(false);
        socket.down_until = socket.down_until.max(arrives_at?);
        let at = socket.down_until;
        self.arrive(at, machine, Input::FromServer(number, news));
        Some(())
    }

    /// What the endpoint is told of something that came by one of its machine's connections.
    pub(super) fn read(&mut self, machine: usize, socket: u32, news: News) -> Option<News> {
        let state = &mut self.machines[machine];
        if let Some(index) = state.opening.iter().position(|&it| it == socket) {
            state.opening.remove(index);
            self.abandon(machine);
            return Some(Err(match news.err()? {
                entered @ PlaceEvent::Entered(_) => {
                    let replaced = self.machines[machine].socket.replace(socket);
                    self.hang_up(replaced);
                    entered
                }
                PlaceEvent::Closed(outage) => PlaceEvent::Failed(outage),
                other => other,
            }));
        }
        (state.socket == Some(socket)).then_some(())?;
        state
            .socket
            .take_if(|_| matches!(news, Err(PlaceEvent::Closed(_))));
        Some(news)
    }

    /// Has the server do all that has reached it.
    pub(super) fn serve(&mut self) {
        while let Some((at, request)) = self.requests.take_due(self.now) {
            match request {
                Request::Enter(socket, may_open) => self.admit(at, socket, may_open),
                Request::Ping(socket) => drop(self.tell(at, socket, Err(PlaceEvent::Pong))),
                Request::Post(socket, path, packet) => drop(self.pass_on(at, socket, path, packet)),
                Request::Leave(socket) => {
                    if (self.server.sockets.remove(&socket)).is_some_and(|it| it.is_in_the_room) {
                        self.tell_room(at, PlaceEvent::Left(socket_id(socket)));
                    }
                }
            }
        }
    }

    fn admit(&mut self, at: Duration, socket: u32, may_open: bool) {
        let is_empty = !self.server.sockets.values().any(|it| it.is_in_the_room);
        let outage = match () {
            () if at < self.server.down_until => Outage::Unreachable,
            () if is_empty && !may_open => Outage::Empty,
            () if is_empty && self.server.is_full => Outage::Refused,
            () => {
                let welcome = Welcome {
                    instance: self.server.instance,
                    relay: self.server.relays,
                    ..Welcome::default()
                };
                self.tell(at, socket, Err(PlaceEvent::Entered(welcome)));
                self.tell_room(at + ms(1), PlaceEvent::Arrived(socket_id(socket)));
                let entered = self.server.sockets.get_mut(&socket);
                return entered.into_iter().for_each(|it| it.is_in_the_room = true);
            }
        };
        self.tell(at, socket, Err(PlaceEvent::Closed(outage)));
        self.server.sockets.remove(&socket);
    }

    fn tell_room(&mut self, at: Duration, event: PlaceEvent) {
        let room = self
            .server
            .sockets
            .iter()
            .filter(|(_, it)| it.is_in_the_room);
        for socket in room.map(|(&socket, _)| socket).collect::<Vec<_>>() {
            self.tell(at, socket, Err(event));
        }
    }

    fn pass_on(&mut self, at: Duration, from: u32, path: Path, packet: Vec<u8>) -> Option<()> {
        let sender = Mailbox(Place::Server(0), socket_id(from));
        let (Mailbox(_, to), path) = match path {
            Path::Relay(to) if self.server.relays => (to, Path::Relay(sender)),
            Path::Signalling(to) => (to, Path::Signalling(sender)),
            _ => return None,
        };
        let to = u128::from_le_bytes(to) as u32;
        let machine = |socket| Some(self.server.sockets.get(&socket)?.machine);
        (!self.cuts.contains(&(machine(from)?, machine(to)?))).then_some(())?;
        self.tell(at, to, Ok((path, packet)))
    }
}
