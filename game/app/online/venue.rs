//! Where peers meet, and the invite that leads there.

use anyhow::Result;
use bulwark_transport::{Invite, RoomCode, ServerUrl};

#[cfg(not(target_arch = "wasm32"))]
use super::embedded::{Embedded, EmbeddedServer};

/// The signalling server that a host uses.
pub enum Venue {
    /// One that runs elsewhere.
    Server(ServerUrl),
    /// One inside this process.
    #[cfg(not(target_arch = "wasm32"))]
    Embedded(Embedded),
}

#[cfg(not(target_arch = "wasm32"))]
impl Venue {
    pub fn lan() -> Self {
        Self::Embedded(Embedded::default())
    }

    pub fn internet() -> Self {
        Self::Embedded(Embedded {
            internet: true,
            ..Embedded::default()
        })
    }
}

/// The ways into a room.
pub(super) struct Door {
    /// The way that this process takes.
    pub own: Invite,
    /// The one to pass on, once it is known.
    pub public: Option<Invite>,
    /// Why friends may not get in.
    pub advice: Option<String>,
    #[cfg(not(target_arch = "wasm32"))]
    pub server: Option<EmbeddedServer>,
}

impl Door {
    pub fn to(invite: Invite) -> Self {
        Self {
            own: invite.clone(),
            public: Some(invite),
            advice: None,
            #[cfg(not(target_arch = "wasm32"))]
            server: None,
        }
    }

    /// Makes a new room.
    pub fn open(venue: Venue) -> Result<Self> {
        let room = RoomCode::random();
        match venue {
            Venue::Server(server) => Ok(Self::to(Invite { server, room })),
            #[cfg(not(target_arch = "wasm32"))]
            Venue::Embedded(embedded) => embedded.open(room),
        }
    }
}
