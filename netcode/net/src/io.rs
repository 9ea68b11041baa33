//! What an endpoint and whoever drives it say to each other.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::PeerId;

/// Where a room's peers meet, and the secret that they share.
#[derive(Clone)]
pub struct Meeting {
    /// Derived from the room's code. No handshake succeeds without it.
    pub secret: [u8; 32],
    /// Random, and known to nobody else. The handshakes' own keys come from it.
    pub seed: [u8; 32],
    /// For each server, whether it runs on this machine.
    pub servers: Vec<bool>,
    /// Whether the invite names Nostr relays too.
    pub has_nostr: bool,
    /// A host is in its room as soon as a place answers. Anyone else must reach a peer.
    pub hosts: bool,
    /// Whether a server may create the room for this peer.
    pub may_open: bool,
    /// How long to keep trying when every place says no.
    pub patience: Duration,
}

/// A meeting place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// One of the meeting's servers.
    Server(usize),
    /// All the Nostr relays together.
    Nostr,
}

/// What a place calls one connection to it. A peer gets a new one each time that it connects.
pub type SocketId = [u8; 16];

/// Where a place takes packets for a peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mailbox(pub Place, pub SocketId);

/// One WebRTC connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChannelId {
    /// Its other end.
    pub peer: PeerId,
    /// Both ends know it by this number.
    pub number: u32,
}

/// One way between two peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// Datagrams to one of the peer's addresses.
    Udp(SocketAddr),
    /// A data channel.
    WebRtc(ChannelId),
    /// A server's relay.
    Relay(Mailbox),
    /// Through another peer. The endpoint does this itself, so no [`Action`] names it.
    Player(PeerId),
    /// A place's signalling, which carries handshakes and signals but never play.
    Signalling(Mailbox),
}

impl Path {
    /// Its relays are other people's, and allow few events.
    pub(crate) fn is_by_nostr(self) -> bool {
        matches!(self, Self::Signalling(Mailbox(Place::Nostr, _)))
    }
}

/// What an endpoint asks of whoever drives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Send a packet. It may be lost, repeated or overtaken.
    Send(Path, Vec<u8>),
    /// Open a connection to a server, beside any that are opening. The first that the server answers ends
    /// the others, and if it is in the room it takes the place of the open one.
    Connect {
        /// Which server.
        server: usize,
        /// Whether it may create the room.
        may_open: bool,
    },
    /// Give up the connections to this server that are still opening.
    Abandon(usize),
    /// Close the connection to this server that is open.
    HangUp(usize),
    /// Have this server answer, with [`PlaceEvent::Pong`].
    Ping(usize),
    /// Look up this machine's UDP addresses, and pass them to [`crate::Endpoint::set_addresses`].
    FindAddresses,
    /// Take note of what a peer gave [`crate::Endpoint::set_greeting`]. It comes before its channels.
    Greeted(PeerId, Vec<u8>),
    /// Open a channel.
    OpenChannel {
        /// Its name.
        id: ChannelId,
        /// Whether this end makes the offer.
        dials: bool,
    },
    /// Give a channel what its other end signalled. Signals come once, and in order.
    Signal(ChannelId, Vec<u8>),
    /// Close a channel.
    CloseChannel(ChannelId),
}

/// What a server says of itself. A plain matchbox server says nothing, which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Welcome {
    /// Shows when two addresses lead to one running server.
    pub instance: u64,
    /// Whether it relays play.
    pub relay: bool,
    /// It runs inside the host's game, and comes and goes with it.
    pub hosts_own: bool,
}

/// Why a place cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// It did not answer in time.
    Silent,
    /// The connection failed or broke.
    Unreachable,
    /// Nobody is in the room there.
    Empty,
    /// It is full or not to be trusted, which a few seconds will not mend.
    Refused,
}

/// What happened at a meeting place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceEvent {
    /// This peer is in the room there.
    Entered(Welcome),
    /// The connection that was opening has failed.
    Failed(Outage),
    /// The connection that was open has ended.
    Closed(Outage),
    /// The answer to [`Action::Ping`].
    Pong,
    /// Someone has come.
    Arrived(SocketId),
    /// Someone has gone.
    Left(SocketId),
}

/// What happened to a channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChannelEvent {
    /// It has something to tell its other end.
    Signal(Vec<u8>),
    /// It carries packets now. This is said again if its route changes.
    Opened {
        /// Whether they pass a TURN server.
        is_turn: bool,
    },
    /// It has ended, or could not start.
    Closed,
}

/// Whether an address means one and the same machine to both ends of a connection.
pub fn names_a_machine(address: IpAddr) -> bool {
    let is_special = match address {
        IpAddr::V4(address) => address.is_broadcast(),
        IpAddr::V6(address) => {
            address.is_unicast_link_local() || address.to_ipv4_mapped().is_some()
        }
    };
    !(is_special || address.is_loopback() || address.is_unspecified() || address.is_multicast())
}
