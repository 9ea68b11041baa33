//! Runs a match, with or without a window, and keeps what a player keeps.
//!
//! A [`LocalGame`] makes its ticks from a clock, and an [`online::Online`] gets them from a session.
//! Both give them to one runner, which records the replay, keeps Tron's lessons and logs the
//! result, and tells the caller through [`Update`]s. Online, a [`picture::Picture`] chooses what to draw.
//!
//! This crate is internal to Bulwark: any release may change it.

#![allow(
    missing_docs,
    reason = "internal, so a name that explains itself is enough"
)]

mod agents;
pub mod arenas;
pub mod campaign;
pub mod clean_text;
mod format;
pub mod languages;
pub mod lesson;
mod local;
pub mod names;
pub mod online;
pub mod outcome;
pub mod phones;
pub mod picture;
pub mod practice;
pub mod problem;
pub mod profile;
pub mod record;
pub mod recording;
pub mod replay_store;
mod runner;
pub mod seats;
pub mod settings;
pub mod stored;
pub mod tap;
mod tick_clock;
mod trace;
pub mod tron;
mod updates;

pub use agents::{Bot, Pilot};
pub use local::{LocalGame, LocalPlan};
pub use runner::RunOptions;
pub use tick_clock::TickClock;
pub use updates::Update;
