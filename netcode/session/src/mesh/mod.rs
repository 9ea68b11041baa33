//! Turns lossy links into authenticated datagrams and messages between peers, relayed if need be.

mod allowance;
mod budget;
mod identity;
mod node;
mod packet;
mod quality;
mod receive;
mod send;
mod stream;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

pub(crate) use allowance::Allowance;
use budget::Budget;
use identity::Identity;
pub(crate) use identity::{Card, Key};
use node::Node;
pub(crate) use packet::MAX_PAYLOAD_BYTES;
pub(crate) use receive::{Delivery, Mismatch, Received};

use crate::{
    Config, LinkId, MemberId, Route,
    limits::{LOST_AFTER, MAX_RULES_BYTES, bounded_text},
};

const MAX_LINKS: usize = 64;
const MAX_NODES: usize = 64;
const MAX_NEIGHBOURS: usize = 24;
const MAX_QUEUED_PACKETS: usize = 4096;
/// The first byte of a message in a stream says whom it is for.
const FOR_SESSION: u8 = 0;
/// The cards of the peers that the sender reaches directly, and so can relay to.
const FOR_MESH: u8 = 1;

/// What the mesh knows of its way to one peer, at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Contact {
    pub card: Card,
    /// It has been heard, and not so long ago that it is given up.
    pub is_alive: bool,
    pub silence: Duration,
    pub ping: Option<Duration>,
    /// How long packets have crossed both ways without a gap.
    pub steady_for: Duration,
    pub is_poor: bool,
    pub route: Option<Route>,
    /// How many chunks of messages it has yet to acknowledge.
    pub backlog: usize,
    /// Some of them have not even gone out.
    pub has_unsent: bool,
}

#[derive(Default)]
struct Link {
    /// Who the other end says it is. A false claim gains it only packets that it cannot answer.
    claims: Option<MemberId>,
    hello_at: Duration,
    unanswered_hellos: u32,
    mismatch_reported: bool,
    /// For what the other end sends in its own name.
    allowance: Allowance,
    /// For what it relays. Kept apart, so that a flood through a relay cannot silence the relay.
    relay_allowance: Allowance,
}

pub(crate) struct Mesh {
    me: Identity,
    rules: String,
    now: Duration,
    links: BTreeMap<LinkId, Link>,
    nodes: BTreeMap<MemberId, Node>,
    /// Never forgotten to make room.
    pinned: Vec<MemberId>,
    neighbours_at: Duration,
    outbox: VecDeque<(LinkId, Vec<u8>)>,
    budget: Budget,
    bytes_sent: u64,
}

impl Mesh {
    pub fn new(config: &Config, watcher: bool) -> Self {
        Self {
            me: Identity::new(config, watcher),
            rules: bounded_text(&config.rules, MAX_RULES_BYTES),
            now: Duration::ZERO,
            links: BTreeMap::new(),
            nodes: BTreeMap::new(),
            pinned: Vec::new(),
            neighbours_at: Duration::ZERO,
            outbox: VecDeque::new(),
            budget: Budget::default(),
            bytes_sent: 0,
        }
    }

    pub fn own_card(&self) -> Card {
        self.me.card
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn connect(&mut self, link: LinkId) {
        if self.links.len() < MAX_LINKS {
            let link = self.links.entry(link).or_default();
            (link.hello_at, link.unanswered_hellos) = (Duration::ZERO, 0);
        }
    }

    pub fn disconnect(&mut self, link: LinkId) {
        self.links.remove(&link);
    }

    /// Keeps in touch with these peers, whether or not there is a link to them.
    pub fn pin(&mut self, cards: impl Iterator<Item = (MemberId, Card)> + Clone) {
        self.pinned = cards.clone().map(|(id, _)| id).collect();
        cards.for_each(|(id, card)| self.meet(id, card));
    }

    fn meet(&mut self, id: MemberId, card: Card) {
        let both_watch = card.watcher && self.me.card.watcher;
        if id == self.me.id || both_watch || self.nodes.contains_key(&id) {
            return;
        }
        let Some(version) = self.me.card.versions.in_common(card.versions) else {
            return;
        };
        if self.nodes.len() >= MAX_NODES {
            let idle = self
                .nodes
                .iter()
                .filter(|(id, node)| !node.is_alive(self.now) && !self.pinned.contains(id));
            let Some((&oldest, _)) = idle.min_by_key(|(_, node)| node.quality.heard_at()) else {
                return;
            };
            self.nodes.remove(&oldest);
        }
        tracing::debug!(peer = %id, version, watcher = card.watcher, "met a peer");
        self.nodes.insert(id, Node::new(self.now, &self.me, card));
    }

    pub fn contact(&self, id: MemberId) -> Option<Contact> {
        self.nodes.get(&id).map(|node| node.contact(self.now))
    }

    pub fn contacts(&self) -> impl Iterator<Item = (MemberId, Contact)> {
        self.nodes
            .iter()
            .map(|(&id, node)| (id, node.contact(self.now)))
    }

    /// The peers heard lately, watchers aside.
    pub fn players_heard(&self) -> Vec<MemberId> {
        let heard = self
            .nodes
            .iter()
            .filter(|(_, node)| !node.card.watcher && node.is_alive(self.now));
        heard.map(|(&id, _)| id).collect()
    }

    pub fn silence(&self, id: MemberId) -> Duration {
        self.nodes
            .get(&id)
            .map_or(LOST_AFTER, |node| node.silence(self.now))
    }

    pub fn ping(&self, id: MemberId) -> Option<Duration> {
        self.nodes.get(&id)?.quality.ping()
    }

    /// Whether spectators are kept waiting because this machine's connection is full.
    pub fn is_short_of_bandwidth(&self) -> bool {
        self.budget.is_short(self.now)
    }

    pub fn bytes_sent(&self) -> u64 {
        self.bytes_sent
    }
}
