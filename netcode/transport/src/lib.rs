//! Moves bytes between the peers of a room over WebRTC, natively and in a browser.
//!
//! A [`Transport`] enters the room that an [`Invite`] names, links up with everyone there, and
//! mends links that break. Packets may be lost or reordered. It never blocks.
//! Native builds also have the signalling [`Server`],
//! UPnP ([`PortMapping`]) and the list of games on the LAN ([`LanBrowser`]).

mod bad_link;
mod error;
mod ice;
mod invite;
#[cfg(not(target_arch = "wasm32"))]
mod lan;
mod link;
mod neighbour;
pub mod nostr;
#[cfg_attr(target_arch = "wasm32", path = "platform/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/native.rs")]
mod platform;
mod sdp;
#[cfg(not(target_arch = "wasm32"))]
mod server;
mod signalling;
mod transport;
#[cfg(not(target_arch = "wasm32"))]
mod upnp;

pub use bad_link::BadLink;
pub use error::Error;
pub use ice::IceServers;
pub use invite::{Invite, RoomCode, ServerUrl};
#[cfg(not(target_arch = "wasm32"))]
pub use lan::{LanAnnouncement, LanBrowser, LanGame, lan_address, local_addresses};
#[cfg(not(target_arch = "wasm32"))]
pub use server::{Server, ServerConfig, WebClient};
pub use transport::{Config, Event, PeerId, Role, Traffic, Transport};
#[cfg(not(target_arch = "wasm32"))]
pub use upnp::PortMapping;

/// 64 bits from the system's secure generator.
pub fn secure_random() -> u64 {
    // A version 4 UUID has six fixed bits, at different places in its two halves.
    let (high, low) = uuid::Uuid::new_v4().as_u64_pair();
    high ^ low
}
