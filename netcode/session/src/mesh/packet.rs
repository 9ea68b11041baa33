//! The bytes of a packet.

use serde::{Deserialize, Serialize};

use super::identity::{Card, Seal, Tag};
use crate::{
    MAX_PACKET_BYTES, MemberId, PROTOCOL_VERSION,
    limits::{MAX_RULES_BYTES, is_bounded_text},
    message::{decode, encode},
};

/// Every version starts its greeting with this and its number, so that any two can tell they differ.
const GREETING: &[u8] = b"BLWK";
const ADDRESSED: u8 = 1;
const FORWARDED: u8 = 2;
/// From one end of a link to the other, which need not be named.
const DIRECT: u8 = 3;
const ROUTE_BYTES: usize = 1 + 2 * size_of::<MemberId>();

/// The most that a [`Body`] may carry, leaving room for addresses, tag and counter.
pub(crate) const MAX_PAYLOAD_BYTES: usize = MAX_PACKET_BYTES - 64;

pub(super) enum Packet<'a> {
    Hello { rules: &'a str, card: Card },
    OtherProtocol(u16),
    Sealed(Sealed<'a>),
}

pub(super) struct Sealed<'a> {
    pub forwarded: bool,
    pub from: MemberId,
    pub to: MemberId,
    tag: Tag,
    contents: &'a [u8],
}

#[derive(Serialize, Deserialize)]
pub(super) enum Body<'a> {
    Heartbeat(Heartbeat),
    /// The peers that the sender reaches directly, and so can relay to.
    Neighbours(Vec<Card>),
    Chunk {
        number: u32,
        last: bool,
        bytes: &'a [u8],
    },
    Ack {
        next: u32,
        beyond: u32,
    },
    Datagram(&'a [u8]),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Heartbeat {
    pub sent_ms: u64,
    /// The `sent_ms` of the last heartbeat received, plus the time since it came.
    pub echo_ms: Option<u64>,
    pub hears_directly: bool,
}

pub(super) fn is_forwarded(bytes: &[u8]) -> bool {
    bytes.first() == Some(&FORWARDED)
}

impl<'a> Packet<'a> {
    /// `ends` are the far end of the link and this one, once both are known.
    pub fn parse(bytes: &'a [u8], ends: Option<(MemberId, MemberId)>) -> Option<Self> {
        if bytes.len() > MAX_PACKET_BYTES {
            return None;
        }
        if let Some(rest) = bytes.strip_prefix(GREETING) {
            let (version, rest) = rest.split_first_chunk()?;
            let version = u16::from_le_bytes(*version);
            if version != PROTOCOL_VERSION {
                return Some(Self::OtherProtocol(version));
            }
            let (rules, card) = decode(rest)?;
            return is_bounded_text(rules, MAX_RULES_BYTES).then_some(Self::Hello { rules, card });
        }
        let (&kind, rest) = bytes.split_first()?;
        let ((from, to), rest) = match kind {
            DIRECT => (ends?, rest),
            ADDRESSED | FORWARDED => {
                let (from, rest) = rest.split_first_chunk()?;
                let (to, rest) = rest.split_first_chunk()?;
                ((MemberId(*from), MemberId(*to)), rest)
            }
            _ => return None,
        };
        let (tag, contents) = rest.split_first_chunk()?;
        Some(Self::Sealed(Sealed {
            forwarded: kind == FORWARDED,
            from,
            to,
            tag: *tag,
            contents,
        }))
    }
}

impl<'a> Sealed<'a> {
    /// The sender's packet counter and the body, if the packet is genuine.
    pub fn open(&self, seal: &Seal) -> Option<(u64, Body<'a>)> {
        // One comparison of whole words, so that its time says nothing about the tag.
        let genuine = u64::from_le_bytes(seal.tag(self.contents)) == u64::from_le_bytes(self.tag);
        genuine.then(|| decode(self.contents))?
    }

    pub fn forward(&self) -> Vec<u8> {
        [
            &[FORWARDED][..],
            &self.from.0,
            &self.to.0,
            &self.tag,
            self.contents,
        ]
        .concat()
    }
}

pub(super) fn hello(rules: &str, card: &Card) -> Vec<u8> {
    [
        GREETING,
        &PROTOCOL_VERSION.to_le_bytes(),
        &encode(&(rules, card)),
    ]
    .concat()
}

pub(super) fn seal(
    from: MemberId,
    to: MemberId,
    seal: &Seal,
    counter: u64,
    body: &Body,
) -> Vec<u8> {
    let contents = encode(&(counter, body));
    [
        &[ADDRESSED][..],
        &from.0,
        &to.0,
        &seal.tag(&contents),
        &contents,
    ]
    .concat()
}

/// A packet from [`seal`], for a link whose ends know each other.
pub(super) fn without_addresses(packet: &[u8]) -> Vec<u8> {
    [&[DIRECT], &packet[ROUTE_BYTES..]].concat()
}
