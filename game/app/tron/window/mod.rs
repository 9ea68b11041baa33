//! Tron's screens.

mod board;
mod duel;
mod memory;
mod shots;
mod stage;
mod table;
mod workshop;

pub use duel::DuelScreen;
use memory::MemoryScreen;
