//! What a transport is given, and what it tells.

use crate::{BadLink, Error, IceServers, Invite};

/// Names a peer, the same way everywhere, for as long as its [`Transport`](crate::Transport) lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub u64);

/// What a peer does in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Opens the room, and shares its STUN and TURN servers with the others.
    Host,
    /// Enters a room that someone is in.
    Guest,
    /// A guest that needs no link to others of its kind.
    Spectator,
}

/// How to enter a room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The room.
    pub invite: Invite,
    /// This peer's part in it.
    pub role: Role,
    /// With none, a guest uses the host's.
    pub ice: IceServers,
    /// An imitation of a bad link.
    pub bad_link: BadLink,
    /// For a guest that was the host, and has started its server again: the room may be empty
    /// until the others are back.
    pub reopens: bool,
}

impl Config {
    /// No STUN or TURN, and the link as it is.
    pub fn new(invite: Invite, role: Role) -> Self {
        Self {
            invite,
            role,
            ice: IceServers::default(),
            bad_link: BadLink::default(),
            reopens: false,
        }
    }
}

/// What happened on the network.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A meeting place let this peer in, for the first time or after all were lost.
    Entered,
    /// Every meeting place is gone. Links live on, but no newcomer gets in until one is back.
    SignallingLost,
    /// This peer never got into the room, and has stopped trying.
    Failed(Error),
    /// A peer can be reached, by a link or the relay, for the first time or again.
    Connected(PeerId),
    /// A peer can no longer be reached. What was in flight is lost.
    Disconnected(PeerId),
    /// A packet arrived.
    Packet {
        /// Its sender.
        from: PeerId,
        /// Its content.
        bytes: Vec<u8>,
    },
    /// Follows each `Connected`, and comes again whenever the route changes.
    Route {
        /// The other end.
        peer: PeerId,
        /// How packets now get there.
        route: Route,
    },
    /// A game of the first release came to the room, and was told that the versions differ.
    OlderPeer,
}

/// How packets get to a peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// Over a link between the two machines.
    Direct,
    /// Over a link through a TURN server.
    Turn,
    /// Through the signalling server's relay.
    Server,
}

impl Route {
    /// `direct`, `turn` or `server`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Direct => "direct",
            Self::Turn => "turn",
            Self::Server => "server",
        }
    }
}

/// The payload that has passed to and from one peer, without any route's own headers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// Packets sent.
    pub packets_sent: u64,
    /// Bytes sent.
    pub bytes_sent: u64,
    /// Bytes received.
    pub bytes_received: u64,
}
