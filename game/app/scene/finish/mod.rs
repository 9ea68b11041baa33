//! The deciding blow again: kept from confirmed ticks, shown in slow motion, and saved as a GIF.

mod export;
mod film;
pub mod gif_writer;
mod reel;

pub use export::GifExport;
pub use film::Film;
pub use reel::{Clip, Reel};
