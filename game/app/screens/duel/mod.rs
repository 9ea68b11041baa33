//! Tron's screens.

mod board;
mod board_view;
mod memory;
mod play;
mod sheet;
mod shots;
mod table;
mod workshop;

use memory::MemoryScreen;
pub use play::DuelScreen;
pub use sheet::sheet;
