//! What carries bytes. A pipe decides nothing: it does what the endpoint asks, and tells it what came.

mod nostr;
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod stun;
#[cfg_attr(target_arch = "wasm32", path = "no_udp.rs")]
mod udp;
mod webrtc;

use bulwark_net::{PlaceEvent, SocketId};

pub(crate) use self::{
    nostr::NostrPipe,
    server::ServerPipe,
    udp::{UdpPipe, check_network},
    webrtc::Channel,
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{stun::StunQueries, webrtc::survive_signal};

/// What comes from a meeting place.
pub(crate) enum News {
    Event(PlaceEvent),
    Signal(SocketId, Vec<u8>),
    Relayed(SocketId, Vec<u8>),
}
