//! The places where a room's peers meet: every server and Nostr relay of the invite, all at once.

mod server;

use matchbox_protocol::{PeerEvent, PeerRequest};
use web_time::Instant;

use self::server::ServerConnection;
use crate::{
    Error, IceServers, Invite, RoomCode, ServerUrl, Way,
    nostr::{NostrSignaller, WELL_KNOWN_RELAYS},
    protocol::SocketId,
    released,
};

/// What a Bulwark server does beyond signalling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ServerOffer {
    /// Whether it relays play.
    pub relay: bool,
    /// Where it answers STUN, as `HOST:PORT`.
    pub stun: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Server(usize),
    /// All the relays together.
    Nostr,
}

/// Where a peer gets its signals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address {
    pub(crate) place: Place,
    pub(crate) id: SocketId,
}

pub(crate) enum News {
    Entered,
    Lost,
    Arrived(SocketId),
    Left(SocketId),
    Signal(SocketId, Vec<u8>),
    Released(SocketId, released::Signal),
    Relayed(SocketId, Vec<u8>),
}

struct Nostr {
    signaller: NostrSignaller,
    own_id: Option<SocketId>,
    error: Option<Error>,
}

pub(crate) struct Places {
    servers: Vec<ServerConnection>,
    nostr: Option<Nostr>,
}

impl Places {
    pub(crate) fn new(invite: &Invite, must_exist: bool, now: Instant) -> Self {
        let (mut servers, mut relays) = (Vec::new(), Vec::new());
        for way in invite.ways() {
            match way {
                Way::Server(url) => {
                    servers.push(ServerConnection::new(url, invite.room, must_exist));
                }
                Way::Nostr(url) => relays.push(url.websocket()),
                Way::DefaultNostr => relays.extend(WELL_KNOWN_RELAYS.map(String::from)),
            }
        }
        if let ([server], []) = (&mut servers[..], &relays[..])
            && must_exist
            && !invite.room.is_marked()
        {
            server.allow_released_host();
        }
        let secret = invite.room.derive_key("bulwark 2 nostr");
        let nostr = (!relays.is_empty()).then(|| Nostr {
            signaller: NostrSignaller::open(&relays, secret, must_exist, now),
            own_id: None,
            error: None,
        });
        Self { servers, nostr }
    }

    /// Adds an address that the host's own server has moved to.
    pub(crate) fn add_server(&mut self, url: ServerUrl, room: RoomCode) {
        const MAX_SERVERS: usize = 32;
        if self.servers.iter().any(|server| server.url == url) {
            return;
        }
        tracing::info!(server = %url, "the host has a new address");
        let server = ServerConnection::new(url, room, false);
        if self.servers.len() < MAX_SERVERS {
            self.servers.push(server);
        } else if let Some(last) = self.servers.last_mut().filter(|last| !last.is_up()) {
            *last = server;
        }
    }

    pub(crate) fn is_up(&self) -> bool {
        let nostr = self.nostr.as_ref();
        self.servers.iter().any(ServerConnection::is_up)
            || nostr.is_some_and(|nostr| nostr.signaller.is_up())
    }

    pub(crate) fn has_page(&self) -> bool {
        self.servers.iter().any(|server| server.has_page)
    }

    /// Why each place that is down is down.
    pub(crate) fn errors(&self) -> impl Iterator<Item = &Error> {
        let nostr = self.nostr.iter().map(|nostr| &nostr.error);
        let servers = self.servers.iter().map(|server| &server.error);
        servers.chain(nostr).flatten()
    }

    /// The error that tells a player the most, if every place has failed.
    pub(crate) fn failure(&self) -> Option<&Error> {
        let places = self.servers.len() + usize::from(self.nostr.is_some());
        let rank = |error: &&Error| match error {
            Error::RoomFull | Error::ServerFull => 0,
            Error::Untrusted { .. } => 1,
            // It says why the way that needs no open port failed, as the others were likely to.
            Error::Nostr(_) => 2,
            Error::EmptyRoom => 3,
            _ => 4,
        };
        (self.errors().min_by_key(rank)).filter(|_| self.errors().count() == places)
    }

    pub(crate) fn offers(&self) -> impl Iterator<Item = ServerOffer> {
        self.servers.iter().filter_map(|server| {
            server.offer().map(|welcome| ServerOffer {
                relay: welcome.relay,
                stun: welcome.stun_port.map(|port| server.url.stun_address(port)),
            })
        })
    }

    /// `ice`, and the STUN of each server that is not on this machine.
    pub(crate) fn add_stun(&self, ice: &IceServers) -> IceServers {
        let remote = self
            .servers
            .iter()
            .filter(|server| !server.url.is_loopback());
        remote
            .filter_map(|server| Some(server.url.stun_address(server.offer()?.stun_port?)))
            .fold(ice.clone(), |ice, address| ice.with_stun(&address))
    }

    /// The host's own server, if this peer is in it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn hosts_server(&self) -> Option<&ServerUrl> {
        let is_hosts = |server: &&ServerConnection| server.offer().is_some_and(|it| it.hosts_own);
        self.servers.iter().find(is_hosts).map(|server| &server.url)
    }

    pub(crate) fn relays(&self, place: Place) -> bool {
        let Place::Server(index) = place else {
            return false;
        };
        (self.servers[index].offer()).is_some_and(|welcome| welcome.relay)
    }

    /// What the others at a place see as the sender of this peer's signals.
    pub(crate) fn own_id(&self, place: Place) -> Option<SocketId> {
        match place {
            Place::Server(index) => self.servers[index].own_id,
            Place::Nostr => self.nostr.as_ref()?.own_id,
        }
    }

    pub(crate) fn send(&mut self, to: Address, data: Vec<u8>) {
        let receiver = to.id;
        match (to.place, &mut self.nostr) {
            (Place::Server(index), _) => self.servers[index].send(receiver, &data),
            (_, Some(nostr)) => nostr.signaller.send(PeerRequest::Signal { receiver, data }),
            _ => {}
        }
    }

    pub(crate) fn send_released(&mut self, to: Address, signal: released::Signal) {
        if let Place::Server(index) = to.place {
            self.servers[index].send_released(to.id, signal);
        }
    }

    pub(crate) fn relay(&mut self, to: Address, sealed: &[u8]) {
        if let Place::Server(index) = to.place {
            self.servers[index].relay(to.id, sealed);
        }
    }

    /// A server tells a room of each newcomer. On Nostr, a peer that seeks others announces itself.
    pub(crate) fn set_seeking(&mut self, seeking: bool) {
        if let Some(nostr) = &mut self.nostr {
            nostr.signaller.set_seeking(seeking);
        }
    }

    /// This peer is a member now, and may be the first back in the room after a server restarts.
    pub(crate) fn settle(&mut self) {
        (self.servers.iter_mut()).for_each(|server| server.must_exist = false);
    }

    pub(crate) fn forgive_silence(&mut self, now: Instant) {
        (self.servers.iter_mut()).for_each(|server| server.forgive_silence(now));
    }

    /// Call this before each update's polls.
    pub(crate) fn begin_update(&mut self) {
        (self.servers.iter_mut()).for_each(ServerConnection::begin_update);
    }

    pub(crate) fn poll(&mut self, now: Instant) -> Option<(Place, News)> {
        let from_server = (0..self.servers.len())
            .find_map(|index| Some((Place::Server(index), self.poll_server(index, now)?)));
        from_server.or_else(|| Some((Place::Nostr, self.nostr.as_mut()?.poll(now)?)))
    }

    /// Of several addresses of one server, only the first to answer is kept open.
    fn poll_server(&mut self, index: usize, now: Instant) -> Option<News> {
        if self.has_open_twin(index) {
            self.servers[index].hang_up();
            return None;
        }
        let is_spare = self.is_up();
        let news = self.servers[index].poll(now, is_spare)?;
        if self.has_open_twin(index) {
            self.servers[index].hang_up();
            return None;
        }
        if let News::Entered = news {
            let server = &self.servers[index];
            let relay = self.relays(Place::Server(index));
            tracing::info!(server = %server.url, relay, "entered the room");
        }
        Some(news)
    }

    fn has_open_twin(&self, index: usize) -> bool {
        let Some(own) = self.servers[index].welcome else {
            return false;
        };
        let others = self.servers.iter().enumerate();
        let mut others = others.filter(|&(other, _)| other != index);
        others.any(|(_, other)| other.offer().is_some_and(|it| it.instance == own.instance))
    }
}

impl Nostr {
    fn poll(&mut self, now: Instant) -> Option<News> {
        Some(match self.signaller.poll(now)? {
            Ok(PeerEvent::IdAssigned(id)) => {
                tracing::info!("entered the room on Nostr");
                (self.own_id, self.error) = (Some(id), None);
                News::Entered
            }
            Ok(PeerEvent::NewPeer(id)) => News::Arrived(id),
            Ok(PeerEvent::PeerLeft(id)) => News::Left(id),
            Ok(PeerEvent::Signal { sender, data }) => News::Signal(sender, data),
            Err(error) => {
                tracing::warn!(?error, "no Nostr relay works");
                self.error = Some(Error::Nostr(error));
                News::Lost
            }
        })
    }
}
