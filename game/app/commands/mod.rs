//! One module for each command: its flags, and what it does.

mod arena;
pub mod cli;
pub mod doctor;
pub mod duel;
pub mod host;
pub mod join;
pub mod lab;
pub mod memory;
pub mod network;
pub mod paths;
pub mod play;
mod profile;
pub mod replay;
pub mod serve;
pub mod shared;
pub mod simulate;
pub mod standings;
pub mod studio;
