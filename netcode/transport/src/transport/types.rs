//! What a transport is given, and what it tells.

use std::time::Duration;

use bulwark_net::timers::ROOM_PATIENCE;

use crate::{BadLink, Error, IceServers, Invite};

/// What a peer does in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Opens the room, and shares its STUN and TURN servers with the others.
    Host,
    /// Enters a room that someone is in, to play.
    Guest,
    /// The same, to watch.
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
    /// An imitation of a bad connection.
    pub bad_link: BadLink,
    /// For a guest that was the host, and has started its server again: the room may be empty
    /// until the others are back.
    pub reopens: bool,
    /// How long to wait for a room that is not there, whose host or server may be restarting.
    pub patience: Duration,
    /// Runs the session's clock this many times too fast once it is in the room, for soak tests.
    pub clock_speed: u32,
}

impl Config {
    /// No STUN or TURN, and the connection as it is. A guest waits a few seconds for its room.
    pub fn new(invite: Invite, role: Role) -> Self {
        Self {
            invite,
            role,
            ice: IceServers::default(),
            bad_link: BadLink::default(),
            reopens: false,
            patience: match role {
                Role::Host => Duration::ZERO,
                Role::Guest | Role::Spectator => ROOM_PATIENCE,
            },
            clock_speed: 1,
        }
    }
}

/// What happened at the meeting places.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A meeting place let this peer in, for the first time or after all were lost.
    Entered,
    /// Every meeting place is gone. Direct paths live on, but no newcomer gets in until one is back.
    SignallingLost,
    /// This peer did not get into the room in time, and should be dropped.
    Failed(Error),
}
