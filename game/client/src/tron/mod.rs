//! Tron outside the simulation: its stored memory, and what it has learned in words.

pub(crate) mod store;
pub mod words;

pub use store::{Memory, MemoryFile, Rivalry, seats_tron};
