//! A peer-to-peer lobby and rollback match for any deterministic [`Game`], without sockets or clocks.
//!
//! A [`Session`] takes packets through its `handle_*` methods, is driven by [`Session::update`], and
//! yields packets and [`Output`] through its `poll_*` methods. The transport only has to carry
//! datagrams of up to [`MAX_PACKET_BYTES`], and may lose, repeat and reorder them.

mod chat;
mod config;
mod determinism;
mod feed;
mod game;
mod limits;
mod membership;
mod mesh;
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

pub use config::{BadToken, Config, LinkId, Policy, Rotation, SeatUse, Token};
pub use determinism::{Nondeterminism, check_determinism};
pub use game::{Game, Inputs};
pub use limits::{
    MAX_INPUT_DELAY_TICKS, MAX_PACKET_BYTES, MAX_SEATS, MAX_SPECTATORS, PROTOCOL_VERSION,
};
pub use output::{CloseReason, Denied, DesyncReport, EndReason, Notice, Output, Refusal};
pub use per_seat::PerSeat;
pub use room::{BadRoom, SavedRoom};
pub use session::Session;
pub use view::{Frame, Lobby, Member, MemberId, Phase, Removed, Route, Standing, Stats};
