//! A peer-to-peer lobby and rollback match for any deterministic [`Game`], without sockets or clocks.
//!
//! A [`Session`] is driven by [`Session::update`], and yields [`Output`]. It talks through a
//! [`net::Endpoint`], which `bulwark_transport::Peer` joins to the real network, and the `testbed`
//! feature to a simulated one.

mod chat;
mod config;
mod determinism;
mod feed;
mod game;
mod limits;
mod membership;
mod message;
mod output;
mod peers;
mod per_seat;
mod play;
mod restart;
mod room;
mod session;
#[cfg(any(test, feature = "testbed"))]
pub mod testbed;
#[cfg(test)]
mod tests;
mod view;
mod wire;

pub use bulwark_net::{self as net, BadToken, PROTOCOL_VERSION, PeerId as MemberId, Route, Token};
pub use config::{Config, Policy, Rotation, SeatUse};
pub use determinism::{Nondeterminism, check_determinism};
pub use game::{Game, Inputs};
pub use limits::{
    MAX_BOARD_BYTES, MAX_INPUT_DELAY_TICKS, MAX_NOTE_BYTES, MAX_SEATS, MAX_SPECTATORS,
};
pub use output::{CloseReason, Denied, DesyncReport, EndReason, Notice, Output, Refusal};
pub use per_seat::PerSeat;
pub use room::{BadRoom, SavedRoom};
pub use session::Session;
pub use view::{Frame, Lobby, Member, Phase, Player, Removed, Standing, Stats};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
