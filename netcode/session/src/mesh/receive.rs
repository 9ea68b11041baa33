//! The gate that every packet passes: rate, size, form, then the seal.

use std::time::Duration;

use super::{
    Card, FOR_MESH, FOR_SESSION, MAX_NEIGHBOURS, MAX_QUEUED_PACKETS, Mesh,
    packet::{self, Frame, Packet, Sealed},
};
use crate::{LinkId, MemberId, Refusal, Route, wire::decode};

/// 4,000 packets a second. A player sends each other player about 60.
const PACKET_COST: Duration = Duration::from_micros(250);
/// A new card needs a key exchange.
const CARD_COST: Duration = Duration::from_millis(20);
const BURST: Duration = Duration::from_secs(1);

pub(crate) enum Received<'a> {
    Nothing,
    Delivery(Delivery<'a>),
    /// Reported once for each link.
    Mismatch(Mismatch),
}

/// What one genuine packet brought.
pub(crate) struct Delivery<'a> {
    pub from: MemberId,
    pub datagrams: Vec<&'a [u8]>,
    pub messages: Vec<Vec<u8>>,
    /// The sender's clock has leapt ahead of ours, so this machine must have been suspended.
    pub shows_we_slept: bool,
}

/// How the other end of a link differs from this one.
pub(crate) enum Mismatch {
    Protocol { ours: u16, theirs: u16 },
    Rules { ours: String, theirs: String },
}

impl Mismatch {
    pub fn into_refusal(self, we_host: bool) -> Refusal {
        match (self, we_host) {
            (Self::Protocol { ours, theirs }, true) => Refusal::Protocol {
                host: ours,
                guest: theirs,
            },
            (Self::Protocol { ours, theirs }, false) => Refusal::Protocol {
                host: theirs,
                guest: ours,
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
        let versions = self.me.card.versions;
        match Packet::parse(bytes, versions, ends)? {
            Packet::OtherProtocol(theirs) => self.mismatch(
                link,
                Mismatch::Protocol {
                    ours: versions.newest,
                    theirs,
                },
            ),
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
        let frames = sealed.open(&node.their_seal).filter(|_| !node.broken)?;
        let route = match self.links[&link].claims {
            Some(far) if far == sealed.from && !sealed.forwarded => Some(Route::Link(link)),
            far => far.map(Route::Through),
        };
        let mut delivery = Delivery {
            from: sealed.from,
            datagrams: Vec::new(),
            messages: Vec::new(),
            shows_we_slept: false,
        };
        let mut whole = Vec::new();
        for frame in frames {
            match frame {
                Frame::Heartbeat(heartbeat) => {
                    delivery.shows_we_slept |= node.handle_heartbeat(self.now, &heartbeat, route);
                }
                Frame::Ack(ack) => node.sender.handle_ack(ack),
                Frame::Datagram(bytes) => delivery.datagrams.push(bytes),
                Frame::Chunk(chunk) => {
                    let messages = node.receiver.handle_chunk(chunk);
                    node.broken = messages.is_err();
                    whole.extend(messages.ok()?);
                }
            }
        }
        for message in whole {
            match message.split_first() {
                Some((&FOR_SESSION, bytes)) => delivery.messages.push(bytes.to_vec()),
                Some((&FOR_MESH, bytes)) => self.handle_neighbours(link, sealed.from, bytes),
                _ => {}
            }
        }
        Some(Received::Delivery(delivery))
    }

    fn handle_neighbours(&mut self, link: LinkId, from: MemberId, bytes: &[u8]) {
        let cards: Vec<Card> = decode(bytes).unwrap_or_default();
        let cards = cards.into_iter().take(MAX_NEIGHBOURS);
        let neighbours = cards.filter_map(|card| self.learn(link, card)).collect();
        if let Some(node) = self.nodes.get_mut(&from) {
            node.neighbours = neighbours;
        }
    }
}
