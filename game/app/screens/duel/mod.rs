//! Tron's screens.

mod board;
mod board_view;
mod memory;
mod play;
mod shots;
mod table;
mod workshop;

use memory::MemoryScreen;
pub use play::DuelScreen;
