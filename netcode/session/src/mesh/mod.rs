//! Turns lossy links into authenticated datagrams and messages between peers, relayed if need be.

mod allowance;
mod identity;
mod node;
mod packet;
mod receive;
mod stream;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

pub(crate) use allowance::Allowance;
use identity::Identity;
pub(crate) use identity::{Card, Key};
use node::Node;
use packet::Body;
pub(crate) use packet::MAX_PAYLOAD_BYTES;
pub(crate) use receive::{Mismatch, Received};

use crate::{
    Config, LinkId, MemberId,
    limits::{LOST_AFTER, MAX_RULES_BYTES, bounded_text},
};

const HEARTBEAT_EVERY: Duration = Duration::from_millis(50);
/// For greetings, and for heartbeats to peers that have been given up.
const KNOCK_EVERY: Duration = Duration::from_millis(200);
const NEIGHBOURS_EVERY: Duration = Duration::from_millis(500);
const MAX_LINKS: usize = 64;
const MAX_NODES: usize = 64;
/// As many cards as fit in a packet.
const MAX_NEIGHBOURS: usize = 24;
const MAX_RELAYS: usize = 2;
const MAX_QUEUED_PACKETS: usize = 4096;

#[derive(Default)]
struct Link {
    /// Who the other end says it is. A false claim gains it only packets that it cannot answer.
    claims: Option<MemberId>,
    hello_at: Duration,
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
    pub bytes_sent: u64,
}

impl Mesh {
    pub fn new(config: &Config, watcher: bool) -> Self {
        Self {
            me: Identity::new(&config.token, config.run, watcher),
            rules: bounded_text(&config.rules, MAX_RULES_BYTES),
            now: Duration::ZERO,
            links: BTreeMap::new(),
            nodes: BTreeMap::new(),
            pinned: Vec::new(),
            neighbours_at: Duration::ZERO,
            outbox: VecDeque::new(),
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
            self.links.entry(link).or_default().hello_at = Duration::ZERO;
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
        if self.nodes.len() >= MAX_NODES {
            let idle = self
                .nodes
                .iter()
                .filter(|(id, node)| !node.is_alive(self.now) && !self.pinned.contains(id));
            let Some((&oldest, _)) = idle.min_by_key(|(_, node)| node.heard_at()) else {
                return;
            };
            self.nodes.remove(&oldest);
        }
        self.nodes.insert(id, Node::new(self.now, &self.me, card));
    }

    pub fn card(&self, id: MemberId) -> Option<Card> {
        self.nodes.get(&id).map(|node| node.card)
    }

    /// The peers heard lately.
    pub fn alive(&self) -> impl Iterator<Item = (MemberId, &Card)> {
        let alive = self
            .nodes
            .iter()
            .filter(|(_, node)| node.is_alive(self.now));
        alive.map(|(&id, node)| (id, &node.card))
    }

    pub fn silence(&self, id: MemberId) -> Duration {
        self.nodes
            .get(&id)
            .map_or(LOST_AFTER, |node| node.silence(self.now))
    }

    pub fn ping(&self, id: MemberId) -> Option<Duration> {
        self.nodes.get(&id)?.ping()
    }

    pub fn is_relayed(&self, id: MemberId) -> bool {
        self.nodes
            .get(&id)
            .is_some_and(|node| node.is_relayed(self.now))
    }

    /// How many chunks of messages `id` has yet to acknowledge.
    pub fn backlog(&self, id: MemberId) -> usize {
        self.nodes
            .get(&id)
            .map_or(0, |node| node.sender.queued_chunks())
    }

    /// Delivers `message` once and in order, for as long as both sessions last.
    pub fn send_message(&mut self, to: MemberId, message: &[u8]) {
        if let Some(node) = self.nodes.get_mut(&to) {
            node.broken |= node.sender.push(message).is_err();
        }
    }

    /// Sends up to [`MAX_PAYLOAD_BYTES`], which may arrive late, twice or never.
    pub fn send_datagram(&mut self, to: MemberId, datagram: &[u8]) {
        self.send_body(to, &Body::Datagram(datagram));
    }

    fn send_body(&mut self, to: MemberId, body: &Body) {
        if let Some(node) = self.nodes.get_mut(&to) {
            let packet = node.sealer.seal(body);
            self.route(to, packet);
        }
    }

    /// The direct link is always tried, since that is how its return is noticed.
    fn route(&mut self, to: MemberId, packet: Vec<u8>) {
        if self.nodes[&to].is_direct(self.now) {
            return self.transmit(to, packet::without_addresses(&packet));
        }
        let mut relays: Vec<_> = self
            .nodes
            .iter()
            .filter(|(_, node)| node.is_direct(self.now) && node.neighbours.contains(&to))
            .map(|(&id, node)| (node.card.watcher, node.ping(), id))
            .collect();
        relays.sort_unstable();
        for (.., relay) in relays.into_iter().take(MAX_RELAYS) {
            self.transmit(relay, packet.clone());
        }
        self.transmit(to, packet);
    }

    fn transmit(&mut self, to: MemberId, packet: Vec<u8>) {
        let links = self
            .links
            .iter()
            .filter(|(_, link)| link.claims == Some(to));
        let packets = std::iter::repeat_n(packet, links.clone().count());
        self.outbox
            .extend(links.map(|(&link, _)| link).zip(packets));
        self.outbox.truncate(MAX_QUEUED_PACKETS);
    }

    /// Sends whatever is due: greetings, heartbeats, acknowledgements and chunks.
    pub fn flush(&mut self) {
        self.greet();
        self.list_neighbours();
        let now = self.now;
        let mut packets = Vec::new();
        for (&id, node) in self.nodes.iter_mut().filter(|(_, node)| !node.broken) {
            if node.heartbeat_at <= now {
                let lost = node.silence(now) >= LOST_AFTER;
                node.heartbeat_at = now + if lost { KNOCK_EVERY } else { HEARTBEAT_EVERY };
                let heartbeat = Body::Heartbeat(node.heartbeat(now));
                packets.push((id, node.sealer.seal(&heartbeat)));
            }
            if let Some(ack) = node.receiver.take_ack() {
                packets.push((id, node.sealer.seal(&ack)));
            }
            if node.sender.queued_chunks() > 0 && node.is_alive(now) {
                let ping = node.ping().unwrap_or_default();
                packets.extend(
                    node.sender
                        .due(now, ping)
                        .map(|chunk| (id, node.sealer.seal(&chunk))),
                );
            }
        }
        for (id, packet) in packets {
            self.route(id, packet);
        }
    }

    fn greet(&mut self) {
        for (&id, link) in self
            .links
            .iter_mut()
            .filter(|(_, link)| link.hello_at <= self.now)
        {
            link.hello_at = self.now + KNOCK_EVERY;
            let node = link.claims.and_then(|id| self.nodes.get(&id));
            if !node.is_some_and(|node| node.is_direct(self.now))
                && self.outbox.len() < MAX_QUEUED_PACKETS
            {
                self.outbox
                    .push_back((id, packet::hello(&self.rules, &self.me.card)));
            }
        }
    }

    fn list_neighbours(&mut self) {
        if self.now < self.neighbours_at {
            return;
        }
        self.neighbours_at = self.now + NEIGHBOURS_EVERY;
        let direct = self
            .nodes
            .iter()
            .filter(|(_, node)| node.is_direct(self.now));
        let mut direct: Vec<_> = direct.map(|(&id, node)| (id, node.card)).collect();
        direct.sort_by_key(|(id, card)| (!self.pinned.contains(id), card.watcher));
        for &(to, theirs) in &direct {
            let useful = direct
                .iter()
                .filter(|(id, card)| *id != to && !(card.watcher && theirs.watcher));
            let cards = useful.map(|&(_, card)| card).take(MAX_NEIGHBOURS).collect();
            self.send_body(to, &Body::Neighbours(cards));
        }
    }

    pub fn poll_transmit(&mut self) -> Option<(LinkId, Vec<u8>)> {
        let (link, packet) = self.outbox.pop_front()?;
        self.bytes_sent += packet.len() as u64;
        Some((link, packet))
    }
}
