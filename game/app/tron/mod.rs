//! Tron outside the simulation: its stored memory, and the duel in the window and the terminal.

mod figures;
#[cfg(not(target_arch = "wasm32"))]
pub mod sheet;
mod store;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
mod window;
pub mod words;

pub use store::{Memory, MemoryFile, Rivalry};
pub use window::DuelScreen;
pub use words::learned;
