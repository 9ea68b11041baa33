//! One peer's end of a room: it meets the others and keeps a link to each.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use web_time::Instant;

use crate::{
    BadLink, Error, IceServers, Invite,
    bad_link::{DelayLine, Parcel},
    link,
    neighbour::Neighbour,
    secure_random,
    signalling::{Hello, News, Route, Signal, Signalling},
};

const MAX_NEIGHBOURS: usize = 64;
/// Those in a room greet a newcomer at once, so this much silence means that it is empty.
const GREETING_TIMEOUT: Duration = Duration::from_secs(6);
const FIRST_LINK_TIMEOUT: Duration = Duration::from_secs(25);
/// A longer gap between two updates means that this process was asleep.
const SLEEP_GAP: Duration = Duration::from_secs(2);

/// Names a peer, the same way everywhere, for as long as its [`Transport`] lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub u64);

/// What a peer does in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Opens the room, and shares its STUN and TURN servers with the others.
    Host,
    /// Enters a room that someone is in.
    Guest,
    /// A guest that needs no link to others of its kind.
    Spectator,
}

/// How to enter a room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The room.
    pub invite: Invite,
    /// This peer's part in it.
    pub role: Role,
    /// With none, a guest uses the host's.
    pub ice: IceServers,
    /// An imitation of a bad link.
    pub bad_link: BadLink,
}

impl Config {
    /// No STUN or TURN, and the link as it is.
    pub fn new(invite: Invite, role: Role) -> Self {
        Self {
            invite,
            role,
            ice: IceServers::default(),
            bad_link: BadLink::default(),
        }
    }
}

/// What happened on the network.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The signalling server let this peer in, for the first time or again.
    Entered,
    /// The signalling server is gone. Links live on, but none can be made until it is back.
    SignallingLost,
    /// This peer never got into the room, and has stopped trying.
    Failed(Error),
    /// A link is open, for the first time or again.
    Connected(PeerId),
    /// A link is closed. What it had in flight is lost.
    Disconnected(PeerId),
    /// A packet arrived.
    Packet {
        /// Its sender.
        from: PeerId,
        /// Its content.
        bytes: Vec<u8>,
    },
}

/// The payload that has crossed one link, without WebRTC's own headers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// Packets sent.
    pub packets_sent: u64,
    /// Bytes sent.
    pub bytes_sent: u64,
    /// Bytes received.
    pub bytes_received: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Calling,
    /// A guest is in the room since then, and has no link yet.
    Meeting(Instant),
    Established,
    Failed,
}

/// A peer in a room. Call [`update`](Self::update) often, then take its events.
pub struct Transport {
    id: PeerId,
    secret: u64,
    role: Role,
    own_ice: IceServers,
    host_ice: IceServers,
    signalling: Signalling,
    had_signalling: bool,
    neighbours: BTreeMap<PeerId, Neighbour>,
    delay_line: DelayLine,
    events: VecDeque<Event>,
    progress: Progress,
    now: Instant,
}

impl Transport {
    /// Starts to enter the room.
    ///
    /// # Errors
    /// If this machine's network cannot carry WebRTC. Later failures come as [`Event::Failed`].
    pub fn open(config: Config) -> Result<Self, Error> {
        link::check_network()?;
        let now = Instant::now();
        let hosting = config.role == Role::Host;
        Ok(Self {
            id: PeerId(secure_random()),
            secret: secure_random(),
            role: config.role,
            host_ice: if hosting {
                config.ice.clone()
            } else {
                IceServers::default()
            },
            own_ice: config.ice,
            signalling: Signalling::new(config.invite, !hosting, now),
            had_signalling: false,
            neighbours: BTreeMap::new(),
            delay_line: DelayLine::new(config.bad_link, secure_random()),
            events: VecDeque::new(),
            progress: Progress::Calling,
            now,
        })
    }

    /// This peer's id.
    pub fn id(&self) -> PeerId {
        self.id
    }

    /// Whether newcomers can find this peer, and broken links can be mended.
    pub fn is_signalling_up(&self) -> bool {
        self.signalling.is_up()
    }

    /// Whether the signalling server has told this host that it hands out the web client.
    pub fn server_has_page(&self) -> bool {
        self.signalling.server_has_page
    }

    /// What has crossed each open link.
    pub fn traffic(&self) -> impl Iterator<Item = (PeerId, Traffic)> {
        let linked = self
            .neighbours
            .iter()
            .filter(|(_, neighbour)| neighbour.is_linked());
        linked.map(|(&id, neighbour)| (id, neighbour.traffic))
    }

    /// Sends a packet of 2 to 65,536 bytes, or drops it if there is no link to that peer.
    pub fn send(&mut self, to: PeerId, bytes: Vec<u8>) {
        self.delay_line.push(self.now, Parcel { to, bytes });
        self.send_due();
    }

    /// The next thing that happened.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Takes in what has arrived, and looks after signalling and the links.
    pub fn update(&mut self) {
        if self.progress == Progress::Failed {
            return;
        }
        let now = Instant::now();
        if now - std::mem::replace(&mut self.now, now) > SLEEP_GAP {
            self.signalling.forgive_silence(now);
            if let Progress::Meeting(since) = &mut self.progress {
                *since = now;
            }
        }
        while let Some(news) = self.signalling.poll(now) {
            self.handle_news(news);
        }
        let ice = if self.own_ice.is_empty() {
            &self.host_ice
        } else {
            &self.own_ice
        };
        self.neighbours.retain(|_, neighbour| {
            neighbour.update(now, ice, &mut self.signalling, &mut self.events);
            !neighbour.is_gone(now)
        });
        self.send_due();
        if let Progress::Meeting(since) = self.progress {
            if self.neighbours.values().any(Neighbour::is_linked) {
                self.progress = Progress::Established;
            } else if self
                .neighbours
                .values()
                .all(|neighbour| neighbour.route.is_none())
            {
                if now - since > GREETING_TIMEOUT {
                    self.fail(Error::EmptyRoom);
                }
            } else if let Some(error) = self.neighbours.values().find_map(Neighbour::failure) {
                self.fail(error);
            } else if now - since > FIRST_LINK_TIMEOUT {
                self.fail(Error::NoPath);
            }
        }
    }

    fn send_due(&mut self) {
        while let Some(Parcel { to, bytes }) = self.delay_line.pop_due(self.now) {
            if let Some(neighbour) = self.neighbours.get_mut(&to) {
                neighbour.send(self.now, bytes);
            }
        }
    }

    fn fail(&mut self, error: Error) {
        self.progress = Progress::Failed;
        self.events.push_back(Event::Failed(error));
    }

    fn handle_news(&mut self, news: News) {
        match news {
            News::Entered => {
                self.events.push_back(Event::Entered);
                if self.progress == Progress::Calling {
                    let hosting = self.role == Role::Host;
                    self.progress = if hosting {
                        Progress::Established
                    } else {
                        Progress::Meeting(self.now)
                    };
                }
                self.had_signalling = true;
            }
            News::Lost(_) if self.progress == Progress::Established => {
                self.neighbours
                    .values_mut()
                    .for_each(|neighbour| neighbour.route = None);
                if std::mem::take(&mut self.had_signalling) {
                    self.events.push_back(Event::SignallingLost);
                }
            }
            News::Lost(error) => self.fail(error),
            News::Arrived(route) => self.greet(route, None, true),
            News::Left(route) => {
                if let Some(neighbour) = self.neighbour_at(route) {
                    neighbour.route = None;
                }
            }
            News::Signal(route, Signal::Hello(hello)) => self.handle_hello(route, hello),
            News::Signal(route, Signal::Handshake { attempt, signal }) => {
                if let Some(neighbour) = self.neighbour_at(route) {
                    neighbour.handle_handshake(attempt, signal);
                }
            }
            News::Signal(_, Signal::Probe) => {}
        }
    }

    fn neighbour_at(&mut self, route: Route) -> Option<&mut Neighbour> {
        self.neighbours
            .values_mut()
            .find(|neighbour| neighbour.route == Some(route))
    }

    fn greet(&mut self, route: Route, peer: Option<PeerId>, wants_reply: bool) {
        let proof = peer.map(|peer| {
            // A fresh random word for each peer would do, but would have to be kept for ever.
            let pair = [self.secret.to_le_bytes(), peer.0.to_le_bytes()].concat();
            format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(pair))
        });
        let spectator = self.role == Role::Spectator;
        let hello = Hello {
            peer: self.id,
            spectator,
            proof,
            wants_reply,
            ice: self.host_ice.clone(),
        };
        self.signalling.send(route, Signal::Hello(hello));
    }

    /// Three greetings introduce two peers: a bare one, then one with a proof each way.
    fn handle_hello(&mut self, route: Route, hello: Hello) {
        let route_is_anothers = self
            .neighbours
            .iter()
            .any(|(&id, neighbour)| id != hello.peer && neighbour.route == Some(route));
        let both_watch = hello.spectator && self.role == Role::Spectator;
        if hello.peer == self.id || route_is_anothers || both_watch {
            return;
        }
        if self.role != Role::Host && self.host_ice.is_empty() {
            self.host_ice = hello.ice;
        }
        let Some(proof) = hello.proof else {
            return self.greet(route, Some(hello.peer), true);
        };
        if self.neighbours.len() >= MAX_NEIGHBOURS && !self.neighbours.contains_key(&hello.peer) {
            return;
        }
        let neighbour = self.neighbours.entry(hello.peer).or_insert_with(|| {
            Neighbour::new(hello.peer, self.id < hello.peer, proof.clone(), self.now)
        });
        if neighbour.proof == proof {
            neighbour.found_at(route);
            if hello.wants_reply {
                self.greet(route, Some(hello.peer), false);
            }
        }
    }
}
