//! The bytes of a packet. docs/netcode.md has the table of them.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::PeerId;

/// The version of everything that peers send each other. Those whose versions differ say so, and
/// do not connect.
pub const PROTOCOL_VERSION: u16 = 5;

/// The largest packet sent or accepted. It fills one of WebRTC's, and fits IPv6's smallest MTU.
pub const MAX_PACKET_BYTES: usize = 1160;
/// The kind, the counter and the tag.
pub(crate) const SEAL_BYTES: usize = 1 + 5 + 16;
/// A frame's kind, with a peer and a length, or with a chunk's stream, number, mark and length.
const FRAME_BYTES: usize = 11;
pub(crate) const MAX_ECHOES: usize = 4;
/// What the frames of a packet may take, so that it can take echoes and still be forwarded.
const MAX_CONTENTS_BYTES: usize = MAX_PACKET_BYTES - 2 * SEAL_BYTES - FRAME_BYTES - 9 * MAX_ECHOES;
/// The largest datagram or chunk, which leaves room for a heartbeat and two acknowledgements.
pub const MAX_PAYLOAD_BYTES: usize = MAX_CONTENTS_BYTES - FRAME_BYTES - 18 - 2 * 12;

// A packet's first byte. STUN and DTLS start with lower ones.
pub(crate) const SEALED: u8 = 0xC0;
const HELLO: u8 = 0xC1;
const REPLY: u8 = 0xC2;
const OTHER_VERSION: u8 = 0xC3;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("postcard can write every type here")
}

pub(crate) enum Packet<'a> {
    /// The first message of a handshake.
    Hello(&'a [u8]),
    /// The second.
    Reply(&'a [u8]),
    /// The sender speaks another version. It is told ours if it `asks`.
    OtherVersion {
        theirs: u16,
        asks: bool,
    },
    Sealed {
        counter: u32,
        bytes: &'a [u8],
    },
}

impl<'a> Packet<'a> {
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let other = |theirs, asks| Some(Self::OtherVersion { theirs, asks });
        match *bytes {
            _ if bytes.len() > MAX_PACKET_BYTES => None,
            [SEALED, ref rest @ ..] => {
                let (counter, bytes) = postcard::take_from_bytes(rest).ok()?;
                Some(Self::Sealed { counter, bytes })
            }
            [HELLO, low, high, ref rest @ ..] => match u16::from_le_bytes([low, high]) {
                PROTOCOL_VERSION => Some(Self::Hello(rest)),
                theirs => other(theirs, true),
            },
            [REPLY, ref rest @ ..] => Some(Self::Reply(rest)),
            [OTHER_VERSION, low, high] => other(u16::from_le_bytes([low, high]), false),
            // How version 2 greets a newcomer, who can then name the difference.
            [0, ..] if bytes.len() == 65 => other(2, false),
            _ => None,
        }
    }
}

/// Every later version starts its hello with these three bytes too.
pub(crate) fn hello(noise: &[u8]) -> Vec<u8> {
    [&[HELLO][..], &PROTOCOL_VERSION.to_le_bytes(), noise].concat()
}

pub(crate) fn reply(noise: &[u8]) -> Vec<u8> {
    [&[REPLY], noise].concat()
}

pub(crate) fn other_version() -> Vec<u8> {
    [&[OTHER_VERSION][..], &PROTOCOL_VERSION.to_le_bytes()].concat()
}

/// One part of a sealed packet.
#[derive(Serialize, Deserialize)]
pub(crate) enum Frame<'a> {
    /// A zero, and whatever follows it.
    Padding,
    /// Asks for an echo by the path that this came by.
    Probe,
    Echo(Echo),
    Heartbeat(Heartbeat),
    Ack(StreamId, Ack),
    Chunk(StreamId, #[serde(borrow)] Chunk<'a>),
    Datagram(&'a [u8]),
    /// A packet to pass on to this peer. Whoever does so cannot open it.
    Forward(PeerId, &'a [u8]),
    /// One that has been passed on, from this peer.
    Forwarded(PeerId, &'a [u8]),
}

/// The newest packet that has come by one path. Its sender knows which path that was.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Echo {
    pub counter: u32,
    /// How long ago it came.
    pub held_ms: u16,
}

/// It is in every packet that carries messages or datagrams.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    /// The same in the copies that go by several paths.
    pub sequence: u32,
    pub sent_ms: u64,
    /// Of the heartbeats that the sender should have had.
    pub loss_percent: u8,
    pub flags: u8,
}

impl Heartbeat {
    /// The sender has just gone without packets for a while.
    pub const HAD_GAP: u8 = 1;
    pub const WANTS_REPLY: u8 = 2;

    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum StreamId {
    /// This layer's own [`Control`] messages.
    Control,
    /// Those of the layer above.
    Messages,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Ack {
    pub next: u32,
    pub beyond: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Chunk<'a> {
    pub number: u32,
    pub last: bool,
    pub bytes: &'a [u8],
}

/// What two peers tell each other in order to find paths.
#[derive(Serialize, Deserialize)]
pub(crate) enum Control {
    /// Always the first. Only the drivers at the two ends read it.
    Greeting(Vec<u8>),
    /// Where the sender takes UDP.
    Addresses(Vec<SocketAddr>),
    /// The peers that the sender can forward to.
    Neighbours(Vec<PeerId>),
    /// For the WebRTC channel with this number.
    Signal(u32, Vec<u8>),
}

/// The frames of one packet, before they are sealed.
#[derive(Default)]
pub(crate) struct Contents(pub Vec<u8>);

impl Contents {
    pub fn of(frame: &Frame) -> Self {
        let mut contents = Self(Vec::with_capacity(128));
        contents.push(frame);
        contents
    }

    pub fn push(&mut self, frame: &Frame) {
        let bytes = postcard::to_extend(frame, std::mem::take(&mut self.0));
        self.0 = bytes.expect("postcard can write every frame");
    }

    /// The largest datagram or chunk that still fits.
    pub fn room(&self) -> usize {
        MAX_CONTENTS_BYTES.saturating_sub(self.0.len() + FRAME_BYTES)
    }
}

pub(crate) fn frames(mut contents: &[u8]) -> Option<Vec<Frame<'_>>> {
    let mut frames = Vec::new();
    while !contents.is_empty() {
        let (frame, rest) = postcard::take_from_bytes(contents).ok()?;
        contents = match frame {
            Frame::Padding => &[],
            _ => rest,
        };
        frames.push(frame);
    }
    Some(frames)
}
