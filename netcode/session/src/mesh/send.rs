//! What goes out and by which way. Players come first, and spectators share what is left.

use std::time::Duration;

use super::{
    FOR_MESH, FOR_SESSION, MAX_NEIGHBOURS, MAX_PAYLOAD_BYTES, MAX_QUEUED_PACKETS, Mesh,
    budget::Load, node::Node, packet, quality::LONGEST_SEND_GAP,
};
use crate::{LinkId, MemberId, wire::encode};

const GREET_EVERY: Duration = Duration::from_millis(200);
/// After this many greetings a link is probably dead, and is greeted five times less often.
const EAGER_GREETINGS: u32 = 15;
const NEIGHBOURS_EVERY: Duration = Duration::from_millis(100);
const MAX_RELAYS: usize = 2;
/// Just under a frame at 60 Hz. A packet's headers cost more than its inputs.
const SHORTEST_SEND_GAP: Duration = Duration::from_millis(15);
/// Beyond a LAN a wait of half the ping, up to this, adds little to it and saves a third.
const DISTANT_SEND_GAP: Duration = Duration::from_millis(24);
/// Losses cut WebRTC's congestion window to 1,191 bytes a round trip, and it queues the rest.
/// Inputs keep within this share of that by going out less often at high ping.
const BYTES_PER_ROUND_TRIP: u32 = 750;

impl Mesh {
    /// Delivers `message` once and in order, for as long as both sessions last. One that play waits
    /// on is repeated before an acknowledgement could come.
    pub fn send_message(&mut self, to: MemberId, message: &[u8], is_urgent: bool) {
        self.push_to_stream(to, FOR_SESSION, message, is_urgent);
    }

    fn push_to_stream(&mut self, to: MemberId, reader: u8, message: &[u8], is_urgent: bool) {
        if let Some(node) = self.nodes.get_mut(&to) {
            node.broken |= node
                .sender
                .push(&[&[reader], message].concat(), is_urgent)
                .is_err();
        }
    }

    /// Sends up to [`MAX_PAYLOAD_BYTES`], which may arrive late, twice or never. Gives the time to
    /// leave before the next.
    pub fn send_datagram(&mut self, to: MemberId, datagram: Vec<u8>) -> Duration {
        let node = self.nodes.get_mut(&to);
        let Some(node) = node.filter(|node| !node.broken && datagram.len() <= MAX_PAYLOAD_BYTES)
        else {
            return LONGEST_SEND_GAP;
        };
        let ping = node.quality.ping().unwrap_or_default();
        let share =
            (ping * datagram.len() as u32 / BYTES_PER_ROUND_TRIP).min(4 * SHORTEST_SEND_GAP);
        node.datagrams.push_back(datagram);
        let usual = (ping / 2).clamp(SHORTEST_SEND_GAP, DISTANT_SEND_GAP);
        usual.max(share).max(node.quality.back_off())
    }

    /// For a peer that is leaving, and has no play left to protect.
    pub fn lift_budget(&mut self) {
        self.budget.lift();
    }

    /// Sends whatever is due: greetings, heartbeats, datagrams, acknowledgements and chunks.
    pub fn flush(&mut self) {
        self.greet();
        self.list_neighbours();
        let now = self.now;
        self.budget.adjust(now, || load(self.nodes.values(), now));
        let mut packets = Vec::new();
        while let Some((&id, node)) = (self.nodes.iter_mut())
            .filter(|(_, node)| node.card.watcher && !node.broken && node.is_due_a_chunk(now))
            .min_by_key(|(_, node)| node.served_at)
            && self.budget.has_room(now)
        {
            let packet = node.next_packet(now, true);
            node.served_at = now;
            self.budget.spend(now, packet.len());
            packets.push((id, packet));
        }
        for (&id, node) in self.nodes.iter_mut().filter(|(_, node)| !node.broken) {
            let is_player = !node.card.watcher;
            while node.is_due_a_packet(now) || (is_player && node.is_due_a_chunk(now)) {
                packets.push((id, node.next_packet(now, is_player)));
            }
        }
        packets.sort_by_key(|(id, _)| self.nodes[id].card.watcher);
        for (id, packet) in packets {
            self.route(id, packet);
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
            .map(|(&id, node)| (node.card.watcher, node.quality.ping(), id))
            .collect();
        relays.sort_unstable();
        for (.., relay) in relays.into_iter().take(MAX_RELAYS) {
            self.transmit(relay, packet.clone());
        }
        self.transmit(to, packet);
    }

    pub(super) fn transmit(&mut self, to: MemberId, packet: Vec<u8>) {
        let links = self
            .links
            .iter()
            .filter(|(_, link)| link.claims == Some(to));
        let packets = std::iter::repeat_n(packet, links.clone().count());
        self.outbox
            .extend(links.map(|(&link, _)| link).zip(packets));
        self.outbox.truncate(MAX_QUEUED_PACKETS);
    }

    fn greet(&mut self) {
        for (&id, link) in self
            .links
            .iter_mut()
            .filter(|(_, link)| link.hello_at <= self.now)
        {
            let node = link.claims.and_then(|id| self.nodes.get(&id));
            if node.is_some_and(|node| node.is_direct(self.now)) {
                link.unanswered_hellos = 0;
            } else if self.outbox.len() < MAX_QUEUED_PACKETS {
                link.unanswered_hellos = link.unanswered_hellos.saturating_add(1);
                self.outbox
                    .push_back((id, packet::hello(&self.rules, &self.me.card)));
            }
            let is_eager = link.unanswered_hellos < EAGER_GREETINGS;
            link.hello_at = self.now + GREET_EVERY * if is_eager { 1 } else { 5 };
        }
    }

    /// Tells each neighbour of the others, when that has changed and its stream is idle.
    fn list_neighbours(&mut self) {
        if self.now < self.neighbours_at {
            return;
        }
        self.neighbours_at = self.now + NEIGHBOURS_EVERY;
        let neighbours = self
            .nodes
            .iter()
            .filter(|(_, node)| node.is_neighbour(self.now));
        let mut neighbours: Vec<_> = neighbours.map(|(&id, node)| (id, node.card)).collect();
        neighbours.sort_by_key(|(id, card)| (card.watcher, !self.pinned.contains(id)));
        for &(to, theirs) in &neighbours {
            let useful = neighbours
                .iter()
                .filter(|(id, card)| *id != to && !(card.watcher && theirs.watcher));
            let (mut ids, cards): (Vec<_>, Vec<_>) = useful.copied().take(MAX_NEIGHBOURS).unzip();
            ids.sort_unstable();
            if let Some(node) = self.nodes.get_mut(&to)
                && node.told_neighbours != ids
                && node.sender.has_sent_all()
                && node.sender.queued_chunks() < 8
            {
                node.told_neighbours = ids;
                self.push_to_stream(to, FOR_MESH, &encode(&cards), false);
            }
        }
    }

    pub fn poll_transmit(&mut self) -> Option<(LinkId, Vec<u8>)> {
        let (link, packet) = self.outbox.pop_front()?;
        self.bytes_sent += packet.len() as u64;
        Some((link, packet))
    }
}

/// One full link may be the other end's. Most of them are this machine's.
fn load<'a>(nodes: impl Iterator<Item = &'a Node> + Clone, now: Duration) -> Load {
    let players = nodes.filter(|node| !node.card.watcher && node.is_alive(now));
    let most = |holds: fn(&&Node) -> bool| {
        2 * players.clone().filter(holds).count() > players.clone().count()
    };
    if most(|node| node.quality.is_full()) {
        Load::Full
    } else if most(|node| node.quality.back_off() > 2 * DISTANT_SEND_GAP) {
        Load::Recovering
    } else {
        Load::Clear
    }
}
