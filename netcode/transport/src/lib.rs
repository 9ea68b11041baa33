//! Puts a [`bulwark_session::Session`] on the real network, natively and in a browser.
//!
//! A [`Peer`] enters the room that an [`Invite`] names, and carries its session's packets by UDP,
//! WebRTC and a server's relay. It never blocks, and it decides nothing about paths: `bulwark-net`
//! does. Native builds also have that [`Server`], UPnP ([`PortMapping`]) and the list of games on
//! the LAN ([`LanBrowser`]).
//!
//! ```no_run
//! use bulwark_session::{Game, Output, Session};
//! use bulwark_transport::{Config, Error, Event, Invite, Peer, Role};
//!
//! fn join<G: Game>(invite: Invite, me: bulwark_session::Config) -> Result<(), Error> {
//!     let mut peer = Peer::open(Config::new(invite, Role::Guest), Session::<G>::join(me))?;
//!     loop {
//!         // `None` leaves a seat to the game's stand-in.
//!         peer.update(|_state, _seat| None);
//!         if let Some(Event::Failed(error)) = peer.poll_event() {
//!             return Err(error);
//!         }
//!         while let Some(output) = peer.session_mut().poll_output() {
//!             if let Output::Closed(_) = output {
//!                 return Ok(());
//!             }
//!         }
//!     }
//! }
//! ```

mod bad_link;
mod doctor;
#[cfg(not(target_arch = "wasm32"))]
mod dual_stack;
mod error;
mod flaw;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod fuzzing;
mod ice;
mod invite;
#[cfg(not(target_arch = "wasm32"))]
mod lan;
pub mod nostr;
mod peer;
mod pipes;
#[cfg_attr(target_arch = "wasm32", path = "platform/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/native.rs")]
mod platform;
mod protocol;
#[cfg(not(target_arch = "wasm32"))]
mod server;
mod socket;
mod transport;
#[cfg(not(target_arch = "wasm32"))]
mod upnp;

pub use bad_link::BadLink;
pub use doctor::{Checks, Diagnosis, Doctor, NextStep, ServerFound, Udp};
pub use error::Error;
pub use flaw::Flaw;
pub use ice::IceServers;
pub use invite::{Invite, RoomCode, ServerUrl, Way};
#[cfg(not(target_arch = "wasm32"))]
pub use lan::{LanAnnouncement, LanBrowser, LanGame, local_addresses};
pub use peer::Peer;
#[cfg(not(target_arch = "wasm32"))]
pub use server::{Server, ServerConfig, ServerStatus, WebClient};
pub use transport::{Config, Event, Role, Transport};
#[cfg(not(target_arch = "wasm32"))]
pub use upnp::PortMapping;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use {dual_stack::tcp as listen_tcp, server::http::accept as accept_http};

/// 64 bits from the system's secure generator.
pub fn secure_random() -> u64 {
    u64::from_le_bytes(bulwark_net::random_bytes())
}
