//! Real sessions on a simulated network, in virtual time. One seed decides everything.

#[cfg(test)]
mod arena;
mod hostile;
mod machine;
mod network;
mod toy;
mod world;

pub use hostile::{survive_messages, survive_packets};
pub use machine::{Ending, Machine};
pub use network::{Connection, Link, Network, Spells, Uplink};
pub use toy::{Toy, ToyInput};
pub use world::World;

use std::time::Duration;

pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}
