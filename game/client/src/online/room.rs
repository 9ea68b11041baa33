//! Where peers meet, and the invites that lead there.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Result;
use bulwark_transport::{Invite, RoomCode, ServerUrl};

use super::listening::{Announcement, EmbeddedServer};
use crate::clean_text::sentence;

/// The signalling server that a host uses.
pub enum Signalling {
    /// One that runs elsewhere.
    Server(ServerUrl),
    /// One inside this process.
    Embedded(Embedded),
}

#[derive(Default)]
pub struct Embedded {
    /// Without one, the usual port or else any free one.
    pub listen: Option<SocketAddr>,
    /// The web client's folder, if not one of the usual ones.
    pub web: Option<PathBuf>,
    /// Open the port by UPnP, and use public STUN servers unless others are given.
    pub internet: bool,
}

impl Signalling {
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
pub(super) struct Room {
    /// The way that this process takes.
    pub own: Invite,
    /// The one to pass on, once it is known.
    pub public: Option<Invite>,
    /// The one for the same network, where the server is this process's.
    pub lan: Option<Invite>,
    /// Why friends may not get in.
    pub advice: Option<String>,
    server: Option<EmbeddedServer>,
    announcement: Option<Announcement>,
}

impl Room {
    pub fn at(invite: Invite) -> Self {
        Self {
            own: invite.clone(),
            public: Some(invite),
            lan: None,
            advice: None,
            server: None,
            announcement: None,
        }
    }

    /// Makes a new room.
    pub fn open(signalling: Signalling) -> Result<Self> {
        let room = RoomCode::random();
        let at = |server: ServerUrl| Invite { server, room };
        let embedded = match signalling {
            Signalling::Server(server) => return Ok(Self::at(at(server))),
            Signalling::Embedded(embedded) => embedded,
        };
        let server = EmbeddedServer::start(&embedded, room)?;
        let lan = at(server.lan_address().into());
        Ok(Self {
            own: at(server.own_address().into()),
            public: (!embedded.internet).then(|| lan.clone()),
            lan: Some(lan),
            advice: None,
            server: Some(server),
            announcement: None,
        })
    }

    /// Lists this game, with its invite, for everyone on the LAN, or with no name stops doing so.
    pub fn announce(&mut self, host_name: Option<&str>) -> Result<()> {
        match host_name {
            None => self.announcement = None,
            Some(name) if self.announcement.is_none() => {
                self.announcement = Some(Announcement::start(
                    name,
                    self.lan.as_ref().unwrap_or(&self.own),
                )?);
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Settles the public invite once the router has answered. Returns the advice, if it refused.
    pub fn hear_from_router(&mut self) -> Option<&str> {
        let answer = self.server.as_mut()?.poll_router()?;
        let mut invite = self.lan.clone()?;
        match answer {
            Ok(address) => invite.server = address.into(),
            Err(error) => {
                self.advice = Some(sentence(format!(
                    "{error}. The invite as it is works on this network"
                )))
            }
        }
        self.public = Some(invite);
        self.advice.as_deref()
    }
}
