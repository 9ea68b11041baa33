//! What peers and our server say beyond matchbox's protocol. docs/connecting.md has the formats.

use serde::{Deserialize, Serialize};

/// What a meeting place calls one connection to it. A peer gets a new one each time it connects.
pub(crate) type SocketId = matchbox_protocol::PeerId;

/// A packet of 65,536 bytes, sealed and addressed.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const MAX_FRAME_BYTES: usize = 64 * 1024 + 64;
/// The query with which a guest asks our server not to create the room.
pub(crate) const GUEST_QUERY: &str = "existing";
/// The query of anyone else. To the first release's server it asks whether there is a web page.
pub(crate) const HOST_QUERY: &str = "page";
/// The yes to that.
pub(crate) const HAS_PAGE: &str = "\"HasPage\"";

/// Our server's first word to a peer that names its room by the public name.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Welcome {
    /// Shows when two addresses lead to one server.
    pub(crate) instance: u64,
    pub(crate) relay: bool,
    pub(crate) stun_port: Option<u16>,
    /// The server runs inside the host's game, and moves with it.
    pub(crate) hosts_own: bool,
}

/// What our server says that matchbox's does not. A browser cannot read an HTTP status.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Notice {
    Welcome(Welcome),
    EmptyRoom,
    RoomFull,
    ServerFull,
}

/// A binary message: the receiver on the way to the server, and the sender on the way from it.
pub(crate) fn relay_frame(peer: SocketId, sealed: &[u8]) -> Vec<u8> {
    [peer.0.as_bytes(), sealed].concat()
}

pub(crate) fn split_relay_frame(frame: &[u8]) -> Option<(SocketId, &[u8])> {
    let (peer, sealed) = frame.split_first_chunk()?;
    Some((uuid::Uuid::from_bytes(*peer).into(), sealed))
}
