//! The gate that every packet passes: rate, size, form, then the seal.

use std::time::Duration;

use super::{
    Card, HEARTBEAT_EVERY, MAX_NEIGHBOURS, MAX_QUEUED_PACKETS, Mesh,
    packet::{self, Body, Packet, Sealed},
};
use crate::{LinkId, MemberId, PROTOCOL_VERSION, Refusal};

/// 4,000 packets a second. A player sends each other player about 150.
const PACKET_COST: Duration = Duration::from_micros(250);
/// A new card needs a key exchange.
const CARD_COST: Duration = Duration::from_millis(20);
const BURST: Duration = Duration::from_secs(1);

pub(crate) enum Received<'a> {
    Nothing,
    Datagram(MemberId, &'a [u8]),
    Messages(MemberId, Vec<Vec<u8>>),
    /// Reported once for each link.
    Mismatch(Mismatch),
}

/// How the other end of a link differs from this one.
pub(crate) enum Mismatch {
    Protocol { theirs: u16 },
    Rules { ours: String, theirs: String },
}

impl Mismatch {
    pub fn into_refusal(self, we_host: bool) -> Refusal {
        match (self, we_host) {
            (Self::Protocol { theirs }, true) => Refusal::Protocol {
                host: PROTOCOL_VERSION,
                guest: theirs,
            },
            (Self::Protocol { theirs }, false) => Refusal::Protocol {
                host: theirs,
                guest: PROTOCOL_VERSION,
            },
            (Self::Rules { ours, theirs }, true) => Refusal::Rules {
                host: ours,
                guest: theirs,
            },
            (Self::Rules { ours, theirs }, false) => Refusal::Rules {
                host: theirs,
                guest: ours,
            },
        }
    }
}

impl Mesh {
    /// `None` if the packet is refused.
    pub fn receive<'a>(&mut self, link: LinkId, bytes: &'a [u8]) -> Option<Received<'a>> {
        if !self.links.contains_key(&link) {
            // A transport's word that a link is gone is only a hint.
            self.connect(link);
        }
        if packet::is_forwarded(bytes) {
            let allowance = &mut self.links.get_mut(&link)?.relay_allowance;
            allowance
                .spend(self.now, PACKET_COST, BURST)
                .then_some(())?;
        } else {
            self.charge(link, PACKET_COST)?;
        }
        let ends = self.links[&link].claims.map(|far| (far, self.me.id));
        match Packet::parse(bytes, ends)? {
            Packet::OtherProtocol(theirs) => self.mismatch(link, Mismatch::Protocol { theirs }),
            Packet::Hello { rules, .. } if rules != self.rules => self.mismatch(
                link,
                Mismatch::Rules {
                    ours: self.rules.clone(),
                    theirs: rules.into(),
                },
            ),
            Packet::Hello { card, .. } => {
                let id = self.learn(link, card)?;
                self.links.get_mut(&link)?.claims = Some(id);
                Some(Received::Nothing)
            }
            Packet::Sealed(sealed) if sealed.to == self.me.id => self.open(link, &sealed),
            Packet::Sealed(sealed) => {
                let from_its_author =
                    !sealed.forwarded && self.links[&link].claims == Some(sealed.from);
                // Half the queue is kept for our own packets.
                let has_space = self.outbox.len() < MAX_QUEUED_PACKETS / 2;
                (from_its_author && has_space)
                    .then(|| self.transmit(sealed.to, sealed.forward()))?;
                Some(Received::Nothing)
            }
        }
    }

    fn charge(&mut self, link: LinkId, cost: Duration) -> Option<()> {
        self.links
            .get_mut(&link)?
            .allowance
            .spend(self.now, cost, BURST)
            .then_some(())
    }

    fn learn(&mut self, link: LinkId, card: Card) -> Option<MemberId> {
        let id = card.id();
        if !self.nodes.contains_key(&id) {
            self.charge(link, CARD_COST)?;
            self.meet(id, card);
        }
        Some(id)
    }

    fn mismatch(&mut self, link: LinkId, mismatch: Mismatch) -> Option<Received<'static>> {
        let reported = std::mem::replace(&mut self.links.get_mut(&link)?.mismatch_reported, true);
        Some(if reported {
            Received::Nothing
        } else {
            Received::Mismatch(mismatch)
        })
    }

    fn open<'a>(&mut self, link: LinkId, sealed: &Sealed<'a>) -> Option<Received<'a>> {
        let Some(node) = self.nodes.get_mut(&sealed.from) else {
            // Its greeting is still on the way.
            return Some(Received::Nothing);
        };
        let (counter, body) = sealed.open(&node.their_seal).filter(|_| !node.broken)?;
        let direct = !sealed.forwarded && self.links[&link].claims == Some(sealed.from);
        if direct && !node.is_heard_directly(self.now) {
            self.neighbours_at = self.neighbours_at.min(self.now + 2 * HEARTBEAT_EVERY);
        }
        node.note_packet(self.now, counter, direct);
        match body {
            Body::Datagram(bytes) => return Some(Received::Datagram(sealed.from, bytes)),
            Body::Chunk {
                number,
                last,
                bytes,
            } => {
                let messages = node.receiver.handle_chunk(number, last, bytes);
                node.broken = messages.is_err();
                return Some(Received::Messages(sealed.from, messages.ok()?));
            }
            Body::Ack { next, beyond } => node.sender.handle_ack(next, beyond),
            Body::Heartbeat(heartbeat) => node.handle_heartbeat(self.now, &heartbeat),
            Body::Neighbours(cards) => {
                let cards = cards.into_iter().take(MAX_NEIGHBOURS);
                let neighbours = cards.filter_map(|card| self.learn(link, card)).collect();
                self.nodes.get_mut(&sealed.from)?.neighbours = neighbours;
            }
        }
        Some(Received::Nothing)
    }
}
