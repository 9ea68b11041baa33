//! Signalling through Nostr relays, for rooms that have no server.
//!
//! A [`NostrSignaller`] takes matchbox's requests and gives its events, as a signalling server
//! would. Every event goes to all the relays and the first true copy counts, so one that is dead,
//! slow or lying changes nothing. A relay can neither forge nor alter a signal, but it can read
//! one: the caller encrypts them.

mod envelope;
mod error;
mod event;
mod outbox;
mod relay;
mod stream;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use uuid::Uuid;
use web_time::Instant;

use envelope::{Address, Body, Envelope, RoomKey, address_of};
pub use error::NostrError;
use event::{Event, RelayMessage};
use outbox::Outbox;
use relay::Relay;
use stream::{Incoming, Outgoing};

/// Public relays of five different operators. Invites name this list with one mark, so a host and
/// a guest of different versions must always find some of it in common.
pub const WELL_KNOWN_RELAYS: [&str; 5] = [
    "wss://relay.damus.io",
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://offchain.pub",
];
/// The most relays that one signaller uses.
pub const MAX_RELAYS: usize = 8;

const MAX_PEERS: usize = 128;
const FIRST_ANNOUNCE_DELAY: Duration = Duration::from_secs(1);
const LONGEST_ANNOUNCE_DELAY: Duration = Duration::from_secs(60);
/// Relays do not say who has gone. A peer that lets this many bursts of events pass is taken to have.
const MAX_UNANSWERED: u32 = 8;

struct Peer {
    outgoing: Outgoing,
    incoming: Incoming,
    /// The number of its newest announcement or goodbye.
    announced: u64,
    unanswered: u32,
    heard_at: Instant,
}

/// One peer's presence in a room on several relays. It never blocks.
pub struct NostrSignaller {
    room: RoomKey,
    relays: Vec<Relay>,
    outbox: Outbox,
    peers: BTreeMap<Address, Peer>,
    /// While seeking: when to announce next, and how long to wait after that.
    announcing: Option<(Instant, Duration)>,
    /// What the caller was last told about the relays as a whole, with an error as its rank.
    reported: Option<Result<(), u8>>,
    news: VecDeque<Result<PeerEvent<Vec<u8>>, NostrError>>,
    /// Whether the caller is part of the way through one update's news.
    is_reporting: bool,
    now: Instant,
}

impl NostrSignaller {
    /// Starts to enter the room that `secret` names, on the first [`MAX_RELAYS`] of `relay_urls`.
    /// For `seeking`, see [`set_seeking`](Self::set_seeking).
    pub fn open(relay_urls: &[String], secret: [u8; 32], seeking: bool, now: Instant) -> Self {
        let urls = relay_urls.iter().take(MAX_RELAYS);
        let mut signaller = Self {
            room: RoomKey(secret),
            relays: urls.map(|url| Relay::new(url.clone(), now)).collect(),
            outbox: Outbox::new(RoomKey(secret), now),
            peers: BTreeMap::new(),
            announcing: None,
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
        let from_now = (self.now, FIRST_ANNOUNCE_DELAY);
        self.announcing = seeking.then(|| self.announcing.unwrap_or(from_now));
    }

    /// Whether any relay works.
    pub fn is_up(&self) -> bool {
        self.relays.iter().any(Relay::is_up)
    }

    /// Each relay's address and whether it works, which is `None` until that is known.
    pub fn relays(&self) -> impl Iterator<Item = (&str, Option<Result<(), NostrError>>)> {
        self.relays.iter().map(|relay| {
            let failure = relay.failure.clone().map(Err);
            (&*relay.url, failure.or(relay.is_up().then_some(Ok(()))))
        })
    }

    /// Queues a signal of up to 32 KiB for a peer that has been heard from. Signals arrive in
    /// order, and are lost only if every relay loses them.
    pub fn send(&mut self, request: PeerRequest<Vec<u8>>) {
        if let PeerRequest::Signal { receiver, data } = request
            && let Some(peer) = self.peers.get_mut(receiver.0.as_bytes())
        {
            peer.outgoing.push(data);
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
        for relay in &mut self.relays {
            relay.update(&mut self.outbox, &mut events, self.now);
        }
        self.report_relays();
        events.iter().for_each(|event| self.accept(event));
        for (&address, peer) in &mut self.peers {
            let sender = id_of(address);
            let signals = peer.incoming.take_signals(self.now).into_iter();
            self.news
                .extend(signals.map(|data| Ok(PeerEvent::Signal { sender, data })));
        }
    }

    fn report_relays(&mut self) {
        if self.is_up() {
            let before = self.reported.replace(Ok(()));
            if before != Some(Ok(())) {
                let own = id_of(self.outbox.address());
                self.news.push_back(Ok(PeerEvent::IdAssigned(own)));
            }
            if let Some(Err(_)) = before {
                // Those who came in the meantime have not been heard.
                self.outbox.post(Body::Announcement, self.now);
            }
        } else if self.relays.iter().all(|relay| relay.failure.is_some()) {
            let failures = self.relays.iter().filter_map(|relay| relay.failure.clone());
            let error = failures.max_by_key(NostrError::rank);
            let error = error.unwrap_or_else(|| NostrError::unreachable("none is named"));
            if !matches!(self.reported, Some(Err(rank)) if rank >= error.rank()) {
                self.reported = Some(Err(error.rank()));
                self.news.push_back(Err(error));
            }
        }
    }

    fn accept(&mut self, event: &Event) {
        let (own, sender) = (self.outbox.address(), address_of(&event.pubkey));
        let Some(Envelope { number, body }) = self.room.open(event) else {
            return;
        };
        let known = self.peers.get(&sender);
        let is_news = match &body {
            Body::Probe => false,
            Body::Announcement | Body::Goodbye => known.is_none_or(|peer| number > peer.announced),
            Body::Batch(batch) => {
                batch.receiver == own && known.is_none_or(|peer| peer.incoming.is_new(number))
            }
        };
        if sender == own || !is_news || !event.is_signed() {
            return;
        }
        let now = self.now;
        let peer = self.hear_from(sender);
        let news = match body {
            Body::Batch(batch) => return peer.incoming.push(number, batch, now),
            Body::Goodbye => PeerEvent::PeerLeft(id_of(sender)),
            _ => PeerEvent::NewPeer(id_of(sender)),
        };
        peer.announced = number;
        self.news.push_back(Ok(news));
    }

    fn hear_from(&mut self, address: Address) -> &mut Peer {
        if self.peers.len() >= MAX_PEERS
            && !self.peers.contains_key(&address)
            && let Some((&quietest, _)) = self.peers.iter().min_by_key(|(_, peer)| peer.heard_at)
        {
            self.peers.remove(&quietest);
            self.news
                .push_back(Ok(PeerEvent::PeerLeft(id_of(quietest))));
        }
        let peer = self.peers.entry(address).or_insert_with(|| Peer {
            outgoing: Outgoing::default(),
            incoming: Incoming::default(),
            announced: 0,
            unanswered: 0,
            heard_at: self.now,
        });
        (peer.unanswered, peer.heard_at) = (0, self.now);
        peer
    }

    fn flush(&mut self) {
        let now = self.now;
        if self.is_up() {
            self.announce();
            for (&address, peer) in &mut self.peers {
                if !peer.outgoing.is_due(now) || !self.outbox.has_room(now) {
                    continue;
                }
                if peer.unanswered >= MAX_UNANSWERED {
                    peer.outgoing.clear();
                    self.news.push_back(Ok(PeerEvent::PeerLeft(id_of(address))));
                } else {
                    peer.unanswered += u32::from(peer.outgoing.starts_a_burst(now));
                    let number = self.outbox.next_number();
                    let batch = peer.outgoing.take_batch(address, number, now);
                    self.outbox.post(Body::Batch(batch), now);
                }
            }
        }
        for relay in &mut self.relays {
            relay.flush(&self.outbox, now);
        }
    }

    fn announce(&mut self) {
        if let Some((due, delay)) = self.announcing
            && self.now >= due
            && self.outbox.has_room(self.now)
        {
            self.outbox.post(Body::Announcement, self.now);
            self.announcing = Some((self.now + delay, LONGEST_ANNOUNCE_DELAY.min(delay * 2)));
        }
    }
}

impl Drop for NostrSignaller {
    fn drop(&mut self) {
        if !self.peers.is_empty() {
            self.outbox.post(Body::Goodbye, self.now);
            for relay in &mut self.relays {
                relay.flush(&self.outbox, self.now);
            }
        }
    }
}

fn id_of(address: Address) -> PeerId {
    PeerId(Uuid::from_bytes(address))
}

/// For fuzzing: reads `data` as a relay's message, then as envelopes from a member of the room.
#[doc(hidden)]
pub fn survive_events(data: &[u8]) {
    let mut signaller = NostrSignaller::open(&[], [0; 32], false, Instant::now());
    if let Some(RelayMessage::Event(event)) = RelayMessage::decode(&String::from_utf8_lossy(data)) {
        std::hint::black_box(event.is_signed());
        signaller.accept(&event);
    }
    let mut incoming = Incoming::default();
    let mut rest = data;
    while let Ok((Envelope { number, body }, after)) = postcard::take_from_bytes(rest) {
        if let Body::Batch(batch) = body {
            incoming.push(number, batch, signaller.now);
        }
        signaller.now += Duration::from_secs(1);
        incoming.take_signals(signaller.now);
        rest = after;
    }
}
