//! One peer's end of a room: it meets the others and keeps a route to each.

mod entry;
mod letters;
mod types;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use web_time::Instant;

pub use self::types::{Config, Event, PeerId, Role, Route, Traffic};
use self::{entry::Entry, letters::Letter};
use crate::{
    Error, IceServers, RoomCode, ServerOffer,
    bad_link::{DelayLine, Parcel},
    keys::Identity,
    link,
    meeting::{Address, News, Place, Places},
    neighbour::{Frame, Neighbour, Path, Surroundings},
    recall::Recall,
    released::ReleasedPeers,
    secure_random,
};

/// A longer gap between two updates means that this process was asleep.
const SLEEP_GAP: Duration = Duration::from_secs(2);
/// Time for another address of the same server to take over unnoticed.
const REPORT_LOSS_AFTER: Duration = Duration::from_millis(500);
/// How often each neighbour is told whom this peer can carry signals to.
const CONTACTS_INTERVAL: Duration = Duration::from_secs(2);

enum Progress {
    Entering(Entry),
    Established,
    Failed,
}

/// A peer in a room. Call [`update`](Self::update) often, then take its events.
pub struct Transport {
    identity: Identity,
    room: RoomCode,
    role: Role,
    own_ice: IceServers,
    host_ice: IceServers,
    places: Places,
    had_signalling: bool,
    place_lost_at: Instant,
    neighbours: BTreeMap<PeerId, Neighbour>,
    released: ReleasedPeers,
    recall: Recall,
    delay_line: DelayLine,
    events: VecDeque<Event>,
    progress: Progress,
    contacts_at: Instant,
    opened_at: Instant,
    now: Instant,
}

impl Transport {
    /// Starts to enter the room, by all of the invite's ways at once.
    ///
    /// # Errors
    /// If this machine is on no network. Later failures come as [`Event::Failed`].
    pub fn open(config: Config) -> Result<Self, Error> {
        link::check_network()?;
        let now = Instant::now();
        let hosting = config.role == Role::Host;
        let identity = Identity::new(&config.invite.room);
        let (id, ways) = (identity.id.0, &config.invite.server);
        tracing::info!(id, role = ?config.role, %ways, "entering a room");
        Ok(Self {
            identity,
            room: config.invite.room,
            role: config.role,
            host_ice: if hosting {
                config.ice.clone()
            } else {
                IceServers::default()
            },
            own_ice: config.ice,
            places: Places::new(&config.invite, !hosting && !config.reopens, now),
            had_signalling: false,
            place_lost_at: now,
            neighbours: BTreeMap::new(),
            released: ReleasedPeers::new(),
            recall: Recall::default(),
            delay_line: DelayLine::new(config.bad_link, secure_random()),
            events: VecDeque::new(),
            progress: Progress::Entering(Entry::new(now)),
            contacts_at: now,
            opened_at: now,
            now,
        })
    }

    /// This peer's id.
    pub fn id(&self) -> PeerId {
        self.identity.id
    }

    /// Whether newcomers can find this peer at any meeting place.
    pub fn is_signalling_up(&self) -> bool {
        self.places.is_up()
    }

    /// Why each of the invite's ways that is down is down. The Nostr relays count as one.
    pub fn way_errors(&self) -> impl Iterator<Item = &Error> {
        self.places.errors()
    }

    /// Whether the signalling server has told this host that it hands out the web client.
    pub fn server_has_page(&self) -> bool {
        self.places.has_page()
    }

    /// What the server offers, if this peer is in one that says so.
    pub fn server_offer(&self) -> Option<ServerOffer> {
        self.places.offers().next()
    }

    /// The STUN and TURN servers that a new link would use, the host's and the server's included.
    pub fn ice(&self) -> IceServers {
        (self.places).add_stun(usual_ice(&self.own_ice, &self.host_ice))
    }

    /// How packets get to a peer, if it is connected.
    pub fn route(&self, peer: PeerId) -> Option<Route> {
        self.neighbours.get(&peer)?.route()
    }

    /// What has passed to and from each connected peer.
    pub fn traffic(&self) -> impl Iterator<Item = (PeerId, Traffic)> {
        let connected = (self.neighbours.iter()).filter(|(_, peer)| peer.route().is_some());
        connected.map(|(&id, neighbour)| (id, neighbour.traffic))
    }

    /// Sends a packet of 2 to 65,536 bytes, or drops it if that peer is not connected.
    pub fn send(&mut self, to: PeerId, bytes: Vec<u8>) {
        self.delay_line.push(self.now, Parcel { to, bytes });
        self.send_due();
    }

    /// The next thing that happened.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Takes in what has arrived, and looks after signalling and the routes.
    pub fn update(&mut self) {
        if matches!(self.progress, Progress::Failed) {
            return;
        }
        let now = Instant::now();
        if now - std::mem::replace(&mut self.now, now) > SLEEP_GAP {
            self.places.forgive_silence(now);
            if let Progress::Entering(entry) = &mut self.progress {
                entry.forgive_silence(now);
            }
        }
        if let Some(server) = self.recall.update(&self.identity, &self.places, now) {
            self.places.add_server(server, self.room);
        }
        self.places.begin_update();
        while let Some((place, news)) = self.places.poll(now) {
            self.handle_news(place, news);
        }
        if matches!(self.progress, Progress::Established)
            && !self.places.is_up()
            && now - self.place_lost_at > REPORT_LOSS_AFTER
            && std::mem::take(&mut self.had_signalling)
        {
            self.events.push_back(Event::SignallingLost);
        }
        let ids: Vec<_> = self.neighbours.keys().copied().collect();
        ids.iter().for_each(|&id| self.tend(id));
        self.neighbours.retain(|_, peer| !peer.is_gone(now));
        if now >= self.contacts_at {
            self.contacts_at = now + CONTACTS_INTERVAL;
            ids.iter().for_each(|&id| self.share_contacts(id));
        }
        self.send_due();
        let told_older_peer = self.released.update(&mut self.places, now);
        self.judge_entry(told_older_peer);
        // To a newcomer the older peer is the host, and the failure says so.
        if told_older_peer && matches!(self.progress, Progress::Established) {
            self.events.push_back(Event::OlderPeer);
        }
        let is_entering = matches!(self.progress, Progress::Entering(_));
        let misses_someone = self.neighbours.values().any(|peer| peer.is_missed(now));
        (self.places).set_seeking(misses_someone || (is_entering && self.role != Role::Host));
    }

    fn send_due(&mut self) {
        while let Some(Parcel { to, bytes }) = self.delay_line.pop_due(self.now) {
            self.send_frame(to, Frame::Packet(bytes));
        }
    }

    fn send_frame(&mut self, to: PeerId, frame: Frame) {
        if let Some(neighbour) = self.neighbours.get_mut(&to) {
            neighbour.send(frame, &mut self.places, self.now);
        }
    }

    fn judge_entry(&mut self, told_older_peer: bool) {
        let Progress::Entering(entry) = &mut self.progress else {
            return;
        };
        let mut neighbours = self.neighbours.values();
        if (self.role == Role::Host && self.places.is_up())
            || neighbours.clone().any(|peer| peer.route().is_some())
        {
            self.progress = Progress::Established;
            return self.places.settle();
        }
        let has_company = neighbours.clone().any(Neighbour::is_in_the_room);
        let only_older_peers = self.released.any_met && !has_company;
        let verdict = entry.verdict(has_company || only_older_peers, self.now);
        let error = match verdict.or_else(|| self.places.failure().cloned()) {
            None if !(only_older_peers && told_older_peer) => return,
            Some(Error::NoPath) if has_company => {
                (neighbours.find_map(Neighbour::failure)).unwrap_or(Error::NoPath)
            }
            Some(error) if !only_older_peers => error,
            _ => Error::OlderVersion,
        };
        tracing::warn!(?error, "gave up entering the room");
        self.progress = Progress::Failed;
        self.events.push_back(Event::Failed(error));
    }

    fn handle_news(&mut self, place: Place, news: News) {
        let at = |id| Address { place, id };
        match news {
            News::Entered => {
                if let Progress::Entering(entry) = &mut self.progress {
                    entry.enter(self.now);
                }
                if !std::mem::replace(&mut self.had_signalling, true) {
                    self.events.push_back(Event::Entered);
                }
            }
            News::Lost => {
                // A peer keeps its address on Nostr for good.
                if place != Place::Nostr {
                    self.forget_addresses(|address| address.place == place);
                }
                self.place_lost_at = self.now;
            }
            News::Arrived(id) => {
                let is_well = |peer: &Neighbour| peer.is_at(at(id)) && peer.is_heard(self.now);
                if !self.neighbours.values().any(is_well) {
                    self.knock(Path::At(at(id)), None);
                    self.released.greet(at(id), &mut self.places);
                }
            }
            News::Left(id) => self.forget_addresses(|&address| address == at(id)),
            News::Signal(id, envelope) => drop(self.read(Path::At(at(id)), &envelope)),
            News::Released(id, signal) => {
                let ice = usual_ice(&self.own_ice, &self.host_ice);
                (self.released).handle(at(id), signal, ice, &mut self.places, self.now);
            }
            News::Relayed(id, sealed) => {
                let mut around = Surroundings {
                    now: self.now,
                    places: &mut self.places,
                    events: &mut self.events,
                };
                let senders = self.neighbours.iter_mut();
                let opened =
                    senders
                        .filter(|(_, peer)| peer.is_at(at(id)))
                        .find_map(|(&from, peer)| {
                            Some((from, peer.open_relayed(&sealed, &mut around)?))
                        });
                if let Some((from, frame)) = opened {
                    self.handle_frame(from, frame);
                }
            }
        }
    }

    fn forget_addresses(&mut self, is_void: impl Fn(&Address) -> bool) {
        (self.neighbours.values_mut()).for_each(|peer| peer.forget_addresses(&is_void));
    }

    /// One neighbour's link: what has come by it, its state, and its handshake.
    fn tend(&mut self, id: PeerId) {
        let now = self.now;
        let frames = self.with_neighbour(id, Neighbour::receive);
        for frame in frames.into_iter().flatten() {
            self.handle_frame(id, frame);
        }
        self.with_neighbour(id, Neighbour::tend_routes);

        let mut others = self.neighbours.iter();
        let carrier = others.find(|(_, peer)| peer.is_heard(now) && peer.contacts.contains(&id));
        let carrier = carrier.map(|(&carrier, _)| carrier);
        let Some(neighbour) = self.neighbours.get_mut(&id) else {
            return;
        };
        let ice = || (self.places).add_stun(usual_ice(&self.own_ice, &self.host_ice));
        let tenths_of_a_second = (now - self.opened_at).as_millis() / 100;
        let next_attempt = 1 + tenths_of_a_second as u32;
        let (attempt, signals) = neighbour.shake_hands(next_attempt, carrier, ice, now);
        for (path, signal) in signals {
            self.write(path, id, &Letter::Handshake { attempt, signal });
        }
    }

    fn with_neighbour<T>(
        &mut self,
        id: PeerId,
        act: impl FnOnce(&mut Neighbour, &mut Surroundings) -> T,
    ) -> Option<T> {
        let mut around = Surroundings {
            now: self.now,
            places: &mut self.places,
            events: &mut self.events,
        };
        Some(act(self.neighbours.get_mut(&id)?, &mut around))
    }

    fn handle_frame(&mut self, from: PeerId, frame: Frame) {
        let Some(sender) = self.neighbours.get_mut(&from) else {
            return;
        };
        match frame {
            Frame::Pulse | Frame::Deaf => {}
            Frame::Packet(bytes) => {
                sender.traffic.bytes_received += bytes.len() as u64;
                self.events.push_back(Event::Packet { from, bytes });
            }
            _ if !sender.may_signal(&frame, self.now) => {}
            Frame::Contacts(contacts) => {
                sender.contacts.clone_from(&contacts);
                for id in contacts {
                    if !self.neighbours.contains_key(&id) {
                        self.knock(Path::Through(from), Some(id));
                    }
                }
            }
            Frame::Carry(to, envelope) => self.send_frame(to, Frame::Carried(envelope)),
            Frame::Carried(envelope) => drop(self.read(Path::Through(from), &envelope)),
        }
    }

    /// Only players carry signals, and a spectator has no use for other spectators.
    fn share_contacts(&mut self, to: PeerId) {
        let Some(receiver) = self.neighbours.get(&to) else {
            return;
        };
        let contacts = self.neighbours.iter().filter(|&(&id, peer)| {
            id != to && peer.is_heard(self.now) && !(peer.is_spectator && receiver.is_spectator)
        });
        let contacts = contacts.map(|(&id, _)| id).collect();
        if self.role != Role::Spectator {
            self.send_frame(to, Frame::Contacts(contacts));
        }
    }
}

/// A guest without servers of its own uses the host's.
fn usual_ice<'a>(own: &'a IceServers, hosts: &'a IceServers) -> &'a IceServers {
    if own.is_empty() { hosts } else { own }
}
