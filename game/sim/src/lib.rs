//! Bulwark's deterministic board: rules, warlords and replays.
//!
//! A [`State`] holds a whole match and is a plain `Copy`. Stepping it uses integers alone, reads no
//! clock and allocates nothing, so the same [`Setup`] and [`Inputs`] give the same match everywhere.
//!
//! ```
//! use bulwark_sim::{NO_INPUTS, Seat, Setup, State, Warlord};
//!
//! let mut state = State::new(Setup::new(7, [Seat::Warlord(Warlord::Hard); 4]))?;
//! while state.winner().is_none() {
//!     state.step(&NO_INPUTS);
//! }
//! # Ok::<(), bulwark_sim::Error>(())
//! ```

mod arena;
mod assets;
mod assists;
mod board;
mod candidates;
mod changes;
mod checksum;
mod composite;
mod crossing;
mod drill;
mod error;
mod event;
mod flight;
pub mod geometry;
mod input;
mod layout;
mod mode;
mod overrides;
mod replay;
mod rng;
mod round;
mod saved;
mod setup;
mod shield;
mod siege;
mod standings;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod tuning;
mod validate;
mod variant;
mod warlord;

pub use arena::{
    Arena, ArenaOrder, BuiltInArenas, Check, Fault, Look, MAX_ARENA_BYTES, MAX_ARENA_NAME_BYTES,
    MAX_HITS, MAX_PIECES, Motion, Obstacle, Piece, PieceKind, Placed, Plan, Problem, Refusal,
    Report, Zone,
};
pub use assists::Assists;
pub use board::{Ball, BallStatus, Corner, Phase, Statistics};
pub use candidates::{Candidate, RAIL_STOPS};
pub use changes::Change;
pub use checksum::Checksum;
pub use crossing::Crossing;
pub use error::Error;
pub use event::{BrickLoss, Event, Events, Pressure};
pub use geometry::Vector;
pub use input::{Input, Inputs, NO_INPUTS, RAIL_END};
pub use mode::Mode;
pub use overrides::MAX_TUNING_BYTES;
pub use replay::{MAX_REPLAY_BYTES, Playback, Replay, ReplayWriter};
pub use rng::Mulberry32;
pub use saved::MAX_STATE_BYTES;
pub use setup::{BallSpeed, MAX_WINS, Options, Seat, Setup, Warlord};
pub use siege::{
    Arrival, Extras, Feats, RUNE_RADIUS, RUNES, Rune, RuneSpot, SiegeCorner, SiegeTuning, Warning,
};
pub use standings::Award;
pub use state::State;
pub use tuning::{Tier, Tuning};
pub use variant::{Variant, Variants};
pub use warlord::{Autopilot, Thinking, TronMemory};

/// Corners in the arena, numbered clockwise from the top left.
pub const SEATS: usize = 4;
/// The most balls that are ever in play.
pub const BALLS: usize = 2;
/// Steps in one second of play.
pub const TICKS_PER_SECOND: u32 = 120;
/// The newest rules that this build plays. Peers must agree on it. It plays all older ones too, and
/// a stored file carries the oldest that can play it: see [`Setup::rules`].
pub const RULES_VERSION: u32 = 3;
