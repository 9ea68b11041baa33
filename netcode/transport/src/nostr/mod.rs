//! Signalling through Nostr relays, for rooms that have no server.
//!
//! A [`NostrSignaller`] takes matchbox's requests and gives its events, as a signalling server
//! would. It stays at a few relays that it has seen to work, and spreads its events over them. A
//! relay can neither forge nor alter a signal, but it can read one: the caller encrypts them.

mod author;
mod budget;
mod connection;
mod envelope;
mod error;
mod event;
mod outbox;
mod pool;
mod relay;
mod sending;
mod stream;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use uuid::Uuid;
use web_time::Instant;

use crate::Way;
use author::Author;
use connection::News;
use envelope::{Address, Body, Envelope, MAX_LISTED_RELAYS, RoomKey, address_of};
pub use error::NostrError;
use event::{Event, RelayMessage};
use outbox::Outbox;
use pool::{Pool, Whereabouts};
use sending::Seeking;
use stream::{Incoming, Outgoing};

/// The pool of public relays. An invite names those that its host chose, so this may change freely.
pub const WELL_KNOWN_RELAYS: [&str; include!("pool.json").len()] = include!("pool.json");
/// The most relays that can be named beside the pool.
pub const MAX_RELAYS: usize = 8;

const MAX_PEERS: usize = 128;
/// A guest that has heard nobody for this long tries the whole pool.
const WIDEN_AFTER: Duration = Duration::from_millis(1500);
/// If it then still reaches none of the invite's relays, that is why it finds nobody.
const OUT_OF_REACH_AFTER: Duration = Duration::from_millis(5500);

struct Peer {
    outgoing: Outgoing,
    incoming: Incoming,
    whereabouts: Whereabouts,
    /// The number of its newest event, and of its newest announcement or goodbye.
    newest: u64,
    announced: u64,
    unanswered: u32,
    heard_at: Instant,
}

/// One peer's presence in a room on several relays. It never blocks.
pub struct NostrSignaller {
    author: Author,
    pool: Pool,
    outbox: Outbox,
    peers: BTreeMap<Address, Peer>,
    seeking: Option<Seeking>,
    /// Whether a relay has just come back after all were lost.
    is_back: bool,
    posted_at: Option<Instant>,
    /// What the caller was last told about the relays as a whole, with an error as its rank.
    reported: Option<Result<(), u8>>,
    news: VecDeque<Result<PeerEvent<Vec<u8>>, NostrError>>,
    /// Whether the caller is part of the way through one update's news.
    is_reporting: bool,
    now: Instant,
}

impl NostrSignaller {
    /// Starts to enter the room that `secret` names. If `relay_urls` holds the whole of
    /// [`WELL_KNOWN_RELAYS`], that is the pool, and the others are the named relays of
    /// [`with_pool`](Self::with_pool).
    pub fn open(relay_urls: &[String], secret: [u8; 32], seeking: bool, now: Instant) -> Self {
        let (mut named, size) = (relay_urls.to_vec(), WELL_KNOWN_RELAYS.len());
        let start = named.windows(size).position(|run| run == WELL_KNOWN_RELAYS);
        let pool: Vec<_> = start.map_or(Vec::new(), |at| named.drain(at..at + size).collect());
        Self::with_pool(&named, &pool, secret, seeking, now)
    }

    /// Stays at the first [`MAX_RELAYS`] of `named`, and at as many of `pool` as it needs.
    ///
    /// A peer that starts out [seeking](Self::set_seeking) is a guest, and turns to the pool only
    /// if the named relays lead to nobody. Any other is a host, and tests the whole pool at once.
    pub fn with_pool(
        named: &[String],
        pool: &[String],
        secret: [u8; 32],
        seeking: bool,
        now: Instant,
    ) -> Self {
        let room = RoomKey(secret);
        let mut signaller = Self {
            pool: Pool::new(named, pool, &room, !seeking, now),
            author: Author::new(room),
            outbox: Outbox::default(),
            peers: BTreeMap::new(),
            seeking: None,
            is_back: false,
            posted_at: None,
            reported: None,
            news: VecDeque::new(),
            is_reporting: false,
            now,
        };
        signaller.set_seeking(seeking);
        signaller
    }

    /// A peer that seeks announces itself, ever more seldom, and the others get a `NewPeer` each
    /// time. One that does not only listens.
    pub fn set_seeking(&mut self, seeking: bool) {
        let from_now = || Seeking::new(self.now);
        self.seeking = seeking.then(|| self.seeking.take().unwrap_or_else(from_now));
    }

    /// Whether any relay works.
    pub fn is_up(&self) -> bool {
        self.pool.is_up()
    }

    /// Each relay's address and whether it worked when last tried, which is `None` until that is known.
    pub fn relays(&self) -> impl Iterator<Item = (&str, Option<Result<(), NostrError>>)> {
        (self.pool.relays.iter()).map(|relay| (&*relay.url, relay.outcome.clone()))
    }

    /// The relays that a host's invite should name, or `None` for the few seconds in which they are
    /// chosen. They change only if none had been found, or if all of them have stopped.
    pub fn invite_relays(&self) -> Option<&[String]> {
        self.pool.invite_relays()
    }

    /// Queues a signal of up to 32 KiB for a peer that has been heard from. Signals arrive in
    /// order. They are lost if several relays lose them, or if none takes them within 15 s.
    pub fn send(&mut self, request: PeerRequest<Vec<u8>>) {
        if let PeerRequest::Signal { receiver, data } = request
            && let Some(peer) = self.peers.get_mut(receiver.0.as_bytes())
        {
            peer.outgoing.push(data, self.now);
        }
    }

    /// The next thing that happened. Call it often, until it gives `None`.
    ///
    /// `IdAssigned` says that a relay works, and an error that none does any more. The signaller
    /// keeps trying after an error, and keeps its id. It gives another error only if that says more.
    pub fn poll(&mut self, now: Instant) -> Option<Result<PeerEvent<Vec<u8>>, NostrError>> {
        self.now = now;
        if !self.is_reporting {
            self.receive();
        }
        let news = self.news.pop_front();
        self.is_reporting = news.is_some();
        if news.is_none() {
            self.flush();
        }
        news
    }

    fn receive(&mut self) {
        let mut events = Vec::new();
        for (index, relay) in self.pool.relays.iter_mut().enumerate() {
            for news in relay.update(self.now) {
                match news {
                    News::Brought(event) => events.push((index, event)),
                    news => self.outbox.note(index, &news),
                }
            }
        }
        self.pool.tend(self.is_alone_for(WIDEN_AFTER), self.now);
        self.report_relays();
        for (index, event) in events {
            self.accept(index, &event);
        }
        for (&address, peer) in &mut self.peers {
            let sender = id_of(address);
            let signals = peer.incoming.take_signals(self.now).into_iter();
            self.news
                .extend(signals.map(|data| Ok(PeerEvent::Signal { sender, data })));
        }
    }

    /// Whether this peer has sought others for so long, and has never heard one.
    fn is_alone_for(&self, time: Duration) -> bool {
        let has_sought = |seeking: &Seeking| self.now - seeking.since > time;
        self.peers.is_empty() && self.seeking.as_ref().is_some_and(has_sought)
    }

    fn report_relays(&mut self) {
        let is_out_of_reach = self.is_alone_for(OUT_OF_REACH_AFTER) && self.pool.misses_the_named();
        let error = match self.is_up() {
            true if is_out_of_reach => Some(NostrError::OutOfReach),
            true => {
                let before = self.reported.replace(Ok(()));
                if before != Some(Ok(())) {
                    let own = id_of(self.author.address());
                    self.news.push_back(Ok(PeerEvent::IdAssigned(own)));
                }
                // Those who came in the meantime have not been heard.
                self.is_back |= matches!(before, Some(Err(_)));
                None
            }
            false => self.pool.failure(),
        };
        if let Some(error) = error
            && !matches!(self.reported, Some(Err(rank)) if rank >= error.rank())
        {
            self.reported = Some(Err(error.rank()));
            self.news.push_back(Err(error));
        }
    }

    /// Takes in an event that the relay at `index` has brought.
    fn accept(&mut self, index: usize, event: &Event) {
        let (own, sender, now) = (self.author.address(), address_of(&event.pubkey), self.now);
        let Some(Envelope {
            number,
            mut relays,
            body,
        }) = self.author.room.open(event)
        else {
            return;
        };
        let (known, tag) = (self.peers.get(&sender), self.pool.relays[index].tag);
        let is_news = match &body {
            Body::Probe { .. } => false,
            Body::Announcement { .. } | Body::Goodbye => {
                known.is_none_or(|peer| number > peer.announced)
            }
            Body::Batches(batches) => {
                batches.iter().any(|batch| batch.receiver == own)
                    && known.is_none_or(|peer| peer.incoming.is_new(number))
            }
        };
        let tells_whereabouts = known
            .is_some_and(|peer| number > peer.newest || !peer.whereabouts.heard_on.contains(&tag));
        if sender == own || !(is_news || tells_whereabouts) || !event.is_signed() {
            return;
        }
        let peer = self.peer_at(sender);
        if !peer.whereabouts.heard_on.contains(&tag) {
            peer.whereabouts.heard_on.push(tag);
        }
        if number > peer.newest {
            (peer.unanswered, peer.heard_at) = (0, now);
        }
        if number >= peer.newest {
            relays.truncate(MAX_LISTED_RELAYS);
            (peer.newest, peer.whereabouts.listed) = (number, relays);
        }
        match body {
            _ if !is_news => {}
            Body::Batches(batches) => {
                if let Some(batch) = batches.into_iter().find(|batch| batch.receiver == own) {
                    let acknowledged = batch.acknowledged;
                    peer.incoming.push(number, batch, now);
                    self.outbox.acknowledge(sender, acknowledged);
                    (self.seeking.iter_mut()).for_each(|it| it.make_way_for_a_handshake(now));
                }
            }
            Body::Announcement { .. } => {
                peer.announced = number;
                self.news.push_back(Ok(PeerEvent::NewPeer(id_of(sender))));
            }
            Body::Goodbye => {
                peer.announced = number;
                self.outbox.acknowledge(sender, u64::MAX);
                self.news.push_back(Ok(PeerEvent::PeerLeft(id_of(sender))));
            }
            Body::Probe { .. } => {}
        }
        self.pool.follow(&self.peers[&sender].whereabouts, index);
    }

    fn peer_at(&mut self, address: Address) -> &mut Peer {
        if self.peers.len() >= MAX_PEERS
            && !self.peers.contains_key(&address)
            && let Some((&quietest, _)) = self.peers.iter().min_by_key(|(_, peer)| peer.heard_at)
        {
            self.peers.remove(&quietest);
            self.news
                .push_back(Ok(PeerEvent::PeerLeft(id_of(quietest))));
        }
        self.peers.entry(address).or_insert_with(|| Peer {
            outgoing: Outgoing::default(),
            incoming: Incoming::default(),
            whereabouts: Whereabouts::default(),
            newest: 0,
            announced: 0,
            unanswered: 0,
            heard_at: self.now,
        })
    }
}

/// The websocket address of each relay among `ways`, as [`NostrSignaller::open`] takes them.
pub fn relay_urls(ways: &[Way]) -> Vec<String> {
    let urls = |way: &Way| match way {
        Way::Nostr(url) => vec![url.websocket()],
        Way::DefaultNostr => WELL_KNOWN_RELAYS.map(String::from).to_vec(),
        Way::Server(_) => Vec::new(),
    };
    ways.iter().flat_map(urls).collect()
}

fn id_of(address: Address) -> PeerId {
    PeerId(Uuid::from_bytes(address))
}

/// For fuzzing: reads `data` as a relay's message, then as envelopes from a member of the room.
#[doc(hidden)]
pub fn survive_events(data: &[u8]) {
    // It is never polled, and so connects to nothing.
    let mut signaller = NostrSignaller::open(&[String::new()], [0; 32], false, Instant::now());
    if let Some(RelayMessage::Event(event)) = RelayMessage::decode(&String::from_utf8_lossy(data)) {
        std::hint::black_box(event.is_signed());
        signaller.accept(0, &event);
    }
    let mut incoming = Incoming::default();
    let mut rest = data;
    while let Ok((Envelope { number, body, .. }, after)) = postcard::take_from_bytes(rest) {
        if let Body::Batches(batches) = body {
            for batch in batches {
                incoming.push(number, batch, signaller.now);
            }
        }
        signaller.now += Duration::from_secs(1);
        incoming.take_signals(signaller.now);
        rest = after;
    }
}
