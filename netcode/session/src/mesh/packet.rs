//! The bytes of a packet.

use serde::{Deserialize, Serialize};

use super::identity::{Card, Seal, Tag};
use crate::{
    MAX_PACKET_BYTES, MemberId,
    limits::{MAX_RULES_BYTES, is_bounded_text},
    wire::{Versions, encode},
};

/// Every version starts its greeting with this and its newest number, so that any two can tell
/// that they differ. Since version 2, its oldest follows.
const GREETING: &[u8] = b"BLWK";
const ADDRESSED: u8 = 1;
const FORWARDED: u8 = 2;
/// From one end of a link to the other, which need not be named.
const DIRECT: u8 = 3;
const ROUTE_BYTES: usize = 1 + 2 * size_of::<MemberId>();

const MAX_CONTENTS_BYTES: usize = MAX_PACKET_BYTES - ROUTE_BYTES - size_of::<Tag>();
/// A frame's kind and length, and a chunk's number, mark and length.
const FRAME_OVERHEAD_BYTES: usize = 11;

/// The largest datagram or chunk, which leaves room for a heartbeat and an acknowledgement.
pub(crate) const MAX_PAYLOAD_BYTES: usize = MAX_CONTENTS_BYTES - 64;

const HEARTBEAT: u8 = 0;
const ACK: u8 = 1;
const CHUNK: u8 = 2;
const DATAGRAM: u8 = 3;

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

/// One part of a sealed packet. Each has a kind and a length, so that a kind or a trailing field
/// from a later version can be skipped.
pub(super) enum Frame<'a> {
    Heartbeat(Heartbeat),
    Ack(Ack),
    Chunk(Chunk<'a>),
    Datagram(&'a [u8]),
}

/// The first frame of every packet.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Heartbeat {
    pub counter: u64,
    pub sent_ms: u64,
    /// The `sent_ms` of the last heartbeat received, plus the time since it came.
    pub echo_ms: Option<u64>,
    /// Of the packets that the sender should have had.
    pub loss_percent: u8,
    pub flags: u8,
}

impl Heartbeat {
    pub const HEARS_DIRECTLY: u8 = 1;
    /// The sender has just gone without packets for a while.
    pub const HAD_GAP: u8 = 2;
    pub const WANTS_REPLY: u8 = 4;

    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ack {
    pub next: u32,
    pub beyond: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Chunk<'a> {
    pub number: u32,
    pub last: bool,
    pub bytes: &'a [u8],
}

/// The frames of one packet, before they are sealed.
pub(super) struct Contents(Vec<u8>);

impl Contents {
    pub fn new(heartbeat: Heartbeat) -> Self {
        let mut contents = Self(Vec::with_capacity(128));
        contents.push(&Frame::Heartbeat(heartbeat));
        contents
    }

    /// The largest datagram or chunk that still fits.
    pub fn room(&self) -> usize {
        MAX_CONTENTS_BYTES.saturating_sub(self.0.len() + FRAME_OVERHEAD_BYTES)
    }

    pub fn push(&mut self, frame: &Frame) {
        match frame {
            Frame::Heartbeat(heartbeat) => self.push_bytes(HEARTBEAT, &encode(heartbeat)),
            Frame::Ack(ack) => self.push_bytes(ACK, &encode(ack)),
            Frame::Chunk(chunk) => self.push_bytes(CHUNK, &encode(chunk)),
            Frame::Datagram(bytes) => self.push_bytes(DATAGRAM, bytes),
        }
    }

    fn push_bytes(&mut self, kind: u8, bytes: &[u8]) {
        self.0.extend(encode(&(kind, bytes.len())));
        self.0.extend_from_slice(bytes);
    }

    pub fn seal(&self, from: MemberId, to: MemberId, seal: &Seal) -> Vec<u8> {
        [
            &[ADDRESSED][..],
            &from.0,
            &to.0,
            &seal.tag(&self.0),
            &self.0,
        ]
        .concat()
    }
}

fn frames(mut contents: &[u8]) -> Option<Vec<Frame<'_>>> {
    let mut frames = Vec::new();
    while !contents.is_empty() {
        let ((kind, bytes), rest): ((u8, &[u8]), _) = postcard::take_from_bytes(contents).ok()?;
        contents = rest;
        frames.push(match kind {
            HEARTBEAT => Frame::Heartbeat(postcard::from_bytes(bytes).ok()?),
            ACK => Frame::Ack(postcard::from_bytes(bytes).ok()?),
            CHUNK => Frame::Chunk(postcard::from_bytes(bytes).ok()?),
            DATAGRAM => Frame::Datagram(bytes),
            _ => continue,
        });
    }
    Some(frames)
}

pub(super) fn is_forwarded(bytes: &[u8]) -> bool {
    bytes.first() == Some(&FORWARDED)
}

impl<'a> Packet<'a> {
    /// `ends` are the far end of the link and this one, once both are known.
    pub fn parse(
        bytes: &'a [u8],
        ours: Versions,
        ends: Option<(MemberId, MemberId)>,
    ) -> Option<Self> {
        if bytes.len() > MAX_PACKET_BYTES {
            return None;
        }
        if let Some(rest) = bytes.strip_prefix(GREETING) {
            return Self::parse_greeting(rest, ours);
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

    fn parse_greeting(bytes: &'a [u8], ours: Versions) -> Option<Self> {
        let (newest, rest) = bytes.split_first_chunk()?;
        let newest = u16::from_le_bytes(*newest);
        let (oldest, rest) = match rest.split_first_chunk() {
            Some((oldest, rest)) if newest >= ours.oldest => (u16::from_le_bytes(*oldest), rest),
            _ => return Some(Self::OtherProtocol(newest)),
        };
        let theirs = Versions { oldest, newest };
        if ours.in_common(theirs).is_none() {
            return Some(Self::OtherProtocol(newest));
        }
        let (rules, card): (_, Card) = postcard::from_bytes(rest).ok()?;
        (is_bounded_text(rules, MAX_RULES_BYTES) && card.versions == theirs)
            .then_some(Self::Hello { rules, card })
    }
}

impl<'a> Sealed<'a> {
    /// The frames, if the packet is genuine.
    pub fn open(&self, seal: &Seal) -> Option<Vec<Frame<'a>>> {
        // One comparison of whole words, so that its time says nothing about the tag.
        let genuine = u64::from_le_bytes(seal.tag(self.contents)) == u64::from_le_bytes(self.tag);
        genuine.then(|| frames(self.contents))?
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
        &card.versions.newest.to_le_bytes(),
        &card.versions.oldest.to_le_bytes(),
        &encode(&(rules, card)),
    ]
    .concat()
}

/// A packet from [`Contents::seal`], for a link whose ends know each other.
pub(super) fn without_addresses(packet: &[u8]) -> Vec<u8> {
    [&[DIRECT], &packet[ROUTE_BYTES..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_and_fields_from_a_later_version_are_skipped() {
        let mut contents = Contents::new(Heartbeat::default());
        contents.push_bytes(77, b"a new kind");
        contents.push_bytes(ACK, &encode(&(5_u32, 6_u32, "a new field")));
        contents.push(&Frame::Datagram(b"inputs"));
        assert!(matches!(
            frames(&contents.0).unwrap()[..],
            [
                Frame::Heartbeat(_),
                Frame::Ack(Ack { next: 5, beyond: 6 }),
                Frame::Datagram(b"inputs")
            ]
        ));
    }

    #[test]
    fn the_largest_chunk_fits_after_the_largest_heartbeat_and_acknowledgement() {
        let mut contents = Contents::new(Heartbeat {
            counter: u64::MAX,
            sent_ms: u64::MAX,
            echo_ms: Some(u64::MAX),
            loss_percent: 100,
            flags: 7,
        });
        contents.push(&Frame::Ack(Ack {
            next: u32::MAX,
            beyond: u32::MAX,
        }));
        assert!(contents.room() >= MAX_PAYLOAD_BYTES);
        let bytes = &vec![0; contents.room()];
        contents.push(&Frame::Chunk(Chunk {
            number: u32::MAX,
            last: true,
            bytes,
        }));
        assert!(contents.0.len() <= MAX_CONTENTS_BYTES);
    }
}
