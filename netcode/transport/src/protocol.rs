//! What peers and our server say beyond matchbox's protocol. docs/connecting.md has the formats.

use bulwark_net::{SocketId, Welcome};
use serde::{Deserialize, Serialize};

/// The largest websocket message, of any kind.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const MAX_FRAME_BYTES: usize = 64 * 1024 + 64;
/// The query with which a guest asks our server not to create the room.
pub(crate) const GUEST_QUERY: &str = "existing";

/// Our server's first word to a peer that names its room by the public name.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Offer {
    #[serde(flatten)]
    pub(crate) welcome: Welcome,
    pub(crate) stun_port: Option<u16>,
    /// It hands out the web client.
    pub(crate) has_page: bool,
}

/// What our server says that matchbox's does not. A browser cannot read an HTTP status.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Notice {
    Welcome(Offer),
    EmptyRoom,
    RoomFull,
    ServerFull,
}

/// A binary message: the receiver on the way to the server, and the sender on the way from it.
pub(crate) fn relay_frame(peer: SocketId, packet: &[u8]) -> Vec<u8> {
    [&peer, packet].concat()
}

pub(crate) fn split_relay_frame(frame: &[u8]) -> Option<(SocketId, &[u8])> {
    let (&peer, packet) = frame.split_first_chunk()?;
    Some((peer, packet))
}
