//! Moves bytes between the peers of a room natively and in a browser.
//!
//! A [`Transport`] enters the room that an [`Invite`] names, links up with everyone there, and
//! mends links that break. Where there is no link, it uses the server's relay. Packets may be lost
//! or reordered. It never blocks. Native builds also have that [`Server`],
//! UPnP ([`PortMapping`]) and the list of games on the LAN ([`LanBrowser`]).

mod allowance;
mod bad_link;
mod doctor;
#[cfg(not(target_arch = "wasm32"))]
mod dual_stack;
mod error;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod fuzzing;
mod ice;
mod invite;
mod keys;
#[cfg(not(target_arch = "wasm32"))]
mod lan;
mod link;
mod meeting;
mod neighbour;
pub mod nostr;
#[cfg_attr(target_arch = "wasm32", path = "platform/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/native.rs")]
mod platform;
mod protocol;
#[cfg_attr(target_arch = "wasm32", path = "recall/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "recall/native.rs")]
mod recall;
mod released;
mod sdp;
#[cfg(not(target_arch = "wasm32"))]
mod server;
mod socket;
mod transport;
#[cfg(not(target_arch = "wasm32"))]
mod upnp;

pub use bad_link::BadLink;
pub use doctor::{Checks, Diagnosis, Doctor, NextStep, ServerFound, Udp};
pub use error::Error;
pub use ice::IceServers;
pub use invite::{Invite, RoomCode, ServerUrl, Way};
#[cfg(not(target_arch = "wasm32"))]
pub use lan::{LanAnnouncement, LanBrowser, LanGame, lan_address, local_addresses};
pub use meeting::ServerOffer;
#[cfg(not(target_arch = "wasm32"))]
pub use server::{Server, ServerConfig, WebClient};
pub use transport::{Config, Event, PeerId, Role, Route, Traffic, Transport};
#[cfg(not(target_arch = "wasm32"))]
pub use upnp::PortMapping;

/// 64 bits from the system's secure generator.
pub fn secure_random() -> u64 {
    u64::from_le_bytes(random_bytes())
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::getrandom(&mut bytes).expect("the system has a random generator");
    bytes
}
