//! Joins an endpoint to real pipes.

mod types;

use std::{
    collections::{BTreeMap, VecDeque},
    net::SocketAddr,
    time::Duration,
};

use bulwark_net::{
    Action, ChannelId, Endpoint, Failure, Mailbox, Meeting, Outage, Path, PeerId, Place,
    random_bytes,
};
use serde::{Deserialize, Serialize};
use web_time::Instant;

pub use self::types::{Config, Event, Role};
use crate::{
    Error, IceServers, RoomCode, ServerUrl, Way,
    bad_link::DelayLine,
    pipes::{Channel, News, NostrPipe, ServerPipe, UdpPipe, check_network},
};

/// Time for another connection to the same server to take over unnoticed.
const REPORT_LOSS_AFTER: Duration = Duration::from_millis(700);

/// What each peer is told on meeting.
#[derive(Default, Serialize, Deserialize)]
struct Greeting {
    /// The host's servers, which its guests use too.
    ice: IceServers,
    /// The port of the server inside the sender's game, which follows it to a new address.
    server_port: Option<u16>,
}

/// The sockets of one [`Endpoint`]. A game uses [`Peer`](crate::Peer), which holds one.
pub struct Transport {
    room: RoomCode,
    own_ice: IceServers,
    greeting: Greeting,
    servers: Vec<ServerPipe>,
    nostr: Option<NostrPipe>,
    udp: UdpPipe,
    channels: BTreeMap<ChannelId, Channel>,
    /// Why WebRTC last failed on this machine.
    webrtc_fault: Option<String>,
    /// The newest peer that has a server of its own, and its port.
    serving_peer: Option<(PeerId, u16)>,
    delay_line: DelayLine,
    events: VecDeque<Event>,
    /// When a place was last open, unless their loss has been reported.
    open_at: Option<Instant>,
    has_failed: bool,
}

impl Transport {
    /// Has `endpoint` enter the room, by all of the invite's ways at once.
    ///
    /// # Errors
    /// If this machine is on no network. Later failures come as [`Event::Failed`].
    pub fn open(config: Config, endpoint: &mut Endpoint) -> Result<Self, Error> {
        check_network()?;
        let (room, hosts) = (config.invite.room, config.role == Role::Host);
        let (id, ways) = (endpoint.card().id(), &config.invite.server);
        tracing::info!(%id, role = ?config.role, %ways, "entering a room");
        let servers = config
            .invite
            .ways()
            .into_iter()
            .filter_map(|way| match way {
                Way::Server(url) => Some(ServerPipe::new(url, room)),
                _ => None,
            });
        let servers: Vec<_> = servers.collect();
        let may_open = hosts || config.reopens;
        let nostr = NostrPipe::open(&config.invite, !may_open);
        endpoint.enter(&Meeting {
            secret: room.derive_key("bulwark 3 handshake"),
            seed: random_bytes(),
            servers: servers.iter().map(|it| it.url.is_loopback()).collect(),
            has_nostr: nostr.is_some(),
            hosts,
            may_open,
            patience: config.patience,
        });
        let ice = Some(config.ice.clone()).filter(|_| hosts);
        Ok(Self {
            room,
            own_ice: config.ice,
            greeting: Greeting {
                ice: ice.unwrap_or_default(),
                server_port: None,
            },
            servers,
            nostr,
            udp: UdpPipe::default(),
            channels: BTreeMap::new(),
            webrtc_fault: None,
            serving_peer: None,
            delay_line: DelayLine::new(config.bad_link),
            events: VecDeque::new(),
            open_at: None,
            has_failed: false,
        })
    }

    /// Hands the endpoint all that has arrived.
    pub fn receive(&mut self, endpoint: &mut Endpoint) {
        for index in 0..self.servers.len() {
            for news in self.servers[index].receive() {
                self.handle_news(Place::Server(index), news, endpoint);
            }
        }
        while let Some(news) = self.nostr.as_mut().and_then(NostrPipe::poll) {
            self.handle_news(Place::Nostr, news, endpoint);
        }
        self.udp.receive(endpoint);
        for (&id, channel) in &mut self.channels {
            self.webrtc_fault = channel.receive(id, endpoint).or(self.webrtc_fault.take());
        }
        self.follow_the_hosts_server(endpoint);
        self.report(endpoint);
    }

    /// Does all that the endpoint has asked for.
    pub fn send(&mut self, endpoint: &mut Endpoint) {
        let now = Instant::now();
        for action in endpoint.take_actions() {
            match action {
                Action::Send(path @ Path::Signalling(_), packet) => self.transmit(path, packet),
                Action::Send(path, packet) => self.delay_line.push(now, path, packet),
                Action::Connect { server, may_open } => self.servers[server].connect(may_open),
                Action::Abandon(server) => self.servers[server].abandon(),
                Action::HangUp(server) => self.servers[server].hang_up(),
                Action::Ping(server) => self.servers[server].ping(),
                Action::FindAddresses => self.udp.find_addresses(&self.ice(), endpoint),
                Action::Greeted(peer, greeting) => self.handle_greeting(peer, &greeting, endpoint),
                Action::OpenChannel { id, dials } => {
                    self.channels.insert(id, Channel::open(&self.ice(), dials));
                }
                Action::Signal(id, signal) => {
                    (self.channels.get_mut(&id).into_iter())
                        .for_each(|it| it.handle_signal(&signal));
                }
                Action::CloseChannel(id) => drop(self.channels.remove(&id)),
            }
        }
        while let Some((path, packet)) = self.delay_line.pop_due(now) {
            self.transmit(path, packet);
        }
        if let Some(nostr) = &mut self.nostr {
            nostr.signaller.set_seeking(endpoint.is_seeking());
        }
    }

    /// The next thing that happened.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Why the Nostr relays cannot be used, if the invite names some and none works.
    pub fn nostr_error(&self) -> Option<&Error> {
        self.nostr.as_ref()?.error.as_ref()
    }

    /// The Nostr relays that a host's invite should name, once they are chosen from the pool.
    pub fn invite_relays(&self) -> Option<&[String]> {
        self.nostr.as_ref()?.signaller.invite_relays()
    }

    /// Whether a server has said that it hands out the web client.
    pub fn server_has_page(&self) -> bool {
        self.servers.iter().any(|server| server.offer.has_page)
    }

    /// The STUN and TURN servers in use: this peer's or else the host's, and those of the servers
    /// that are not on this machine.
    pub fn ice(&self) -> IceServers {
        let given = match self.own_ice.is_empty() {
            true => &self.greeting.ice,
            false => &self.own_ice,
        };
        let remote = self.servers.iter().filter(|it| !it.url.is_loopback());
        let stun = remote.filter_map(|it| Some(it.url.stun_address(it.offer.stun_port?)));
        stun.fold(given.clone(), |ice, address| ice.with_stun(&address))
    }

    fn transmit(&mut self, path: Path, packet: Vec<u8>) {
        match path {
            Path::Udp(address) => self.udp.send(&packet, address),
            Path::WebRtc(id) if let Some(channel) = self.channels.get_mut(&id) => {
                channel.send(packet);
            }
            Path::Relay(Mailbox(Place::Server(at), to)) => self.servers[at].relay(to, &packet),
            Path::Signalling(Mailbox(Place::Server(at), to)) => {
                self.servers[at].signal(to, &packet)
            }
            Path::Signalling(Mailbox(Place::Nostr, to)) if let Some(nostr) = &mut self.nostr => {
                nostr.signal(to, packet);
            }
            _ => {}
        }
    }

    fn handle_news(&mut self, place: Place, news: News, endpoint: &mut Endpoint) {
        match news {
            News::Event(event) => {
                endpoint.handle_place(place, event);
                let own = (self.servers.iter())
                    .find(|server| server.offer.welcome.hosts_own && server.url.is_loopback());
                self.greeting.server_port = own.and_then(|server| server.url.port());
                self.publish_greeting(endpoint);
            }
            News::Signal(from, packet) => {
                endpoint.handle_packet(Path::Signalling(Mailbox(place, from)), &packet);
            }
            News::Relayed(from, packet) => {
                endpoint.handle_packet(Path::Relay(Mailbox(place, from)), &packet);
            }
        }
    }

    fn publish_greeting(&self, endpoint: &mut Endpoint) {
        endpoint.set_greeting(postcard::to_stdvec(&self.greeting).unwrap_or_default());
    }

    fn handle_greeting(&mut self, peer: PeerId, greeting: &[u8], endpoint: &mut Endpoint) {
        let Greeting { ice, server_port } = postcard::from_bytes(greeting).unwrap_or_default();
        self.serving_peer = server_port.map(|port| (peer, port)).or(self.serving_peer);
        if self.greeting.ice.is_empty() && !ice.is_empty() {
            self.greeting.ice = ice;
            self.publish_greeting(endpoint);
            self.udp.find_addresses(&self.ice(), endpoint);
        }
    }

    /// The invite names only the host's old address. Its packets show the new one.
    fn follow_the_hosts_server(&mut self, endpoint: &mut Endpoint) -> Option<()> {
        let (peer, port) = self.serving_peer?;
        let is_open = |index| endpoint.places().is_open(Place::Server(index));
        let was_there = self.servers.iter().any(|it| it.offer.welcome.hosts_own);
        (was_there && !(0..self.servers.len()).any(is_open)).then_some(())?;
        let url = ServerUrl::from(SocketAddr::new(endpoint.udp_address(peer)?.ip(), port));
        if self.servers.iter().all(|server| server.url != url) && endpoint.add_server() {
            tracing::info!(server = %url, "the host has a new address");
            self.servers.push(ServerPipe::new(url, self.room));
        }
        Some(())
    }

    fn report(&mut self, endpoint: &Endpoint) {
        let now = Instant::now();
        if endpoint.places().is_any_open() {
            (self.events).extend(
                self.open_at
                    .replace(now)
                    .is_none()
                    .then_some(Event::Entered),
            );
        } else if endpoint.has_arrived()
            && (self.open_at.take_if(|at| now - *at > REPORT_LOSS_AFTER)).is_some()
        {
            self.events.push_back(Event::SignallingLost);
        }
        if let Some(failure) = endpoint.failure()
            && !std::mem::replace(&mut self.has_failed, true)
        {
            let error = match (failure, &self.webrtc_fault) {
                (Failure::NoPlace, _) => self.most_telling_error(endpoint),
                (Failure::EmptyRoom, _) => Error::EmptyRoom,
                (_, Some(fault)) if !self.udp.has_sent() => Error::OwnSocket(fault.clone()),
                (Failure::NoPath, _) => Error::NoPath,
            };
            tracing::warn!(?error, "gave up entering the room");
            self.events.push_back(Event::Failed(error));
        }
    }

    fn most_telling_error(&self, endpoint: &Endpoint) -> Error {
        let error = |(index, server): (usize, &ServerPipe)| match endpoint.places().outage(index) {
            Some(Outage::Silent) => Some(server.silence()),
            _ => server.error.clone(),
        };
        let errors = self.servers.iter().enumerate().filter_map(error);
        let rank = |error: &Error| match error {
            Error::RoomFull | Error::ServerFull => 0,
            Error::Untrusted { .. } => 1,
            // It says why the way that needs no open port failed, as the others were likely to.
            Error::Nostr(_) => 2,
            Error::EmptyRoom => 3,
            _ => 4,
        };
        let all = errors.chain(self.nostr_error().cloned());
        all.min_by_key(rank).unwrap_or(Error::EmptyRoom)
    }
}
