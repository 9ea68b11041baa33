//! Tron outside the simulation: its stored memory, and what it has learned in words.

mod store;
pub mod words;

pub(crate) use store::seats_tron;
pub use store::{Memory, MemoryFile, Rivalry};
