//! The deciding blow again: kept from confirmed ticks, shown in slow motion, and saved as a GIF.

mod clip;
mod export;
mod film;
pub mod gif_writer;

pub use clip::{Clip, RecentTicks};
pub use export::GifExport;
pub use film::Film;
