//! Real sessions on a simulated network, in virtual time, for testing a game's netcode.
//!
//! A [`World`] holds [`Machine`]s, each with one [`Session`](crate::Session), and the [`Network`]
//! between them. Nothing sleeps and no socket is opened, so a minute of play takes a fraction of a
//! second. One seed decides everything, so a failure repeats exactly.
//!
//! To put a game in it, implement [`Player`], which says how people play that game. While it runs,
//! the world panics if a machine's confirmed inputs do not replay to its confirmed states, if two
//! machines in one epoch disagree on a checksum, or if two machines play one seat.
//!
//! ```
//! use bulwark_session::testbed::{Link, Toy, ToyPlayer, World, ms};
//!
//! let far = Link { delay: ms(100), loss_percent: 5, ..Link::default() };
//! let mut world = World::<ToyPlayer>::new(7, far);
//! world.gather(2, |_, _| {});
//! world.start(Toy::lasting(3000));
//!
//! world[1].crashed = true;
//! world.run_for(ms(5000));
//! let back = world.join(1);
//! world.run_until("both play again", |world| world.play_together(&[0, back]));
//!
//! world.run_until("the match is over", |world| !world[back].endings.is_empty());
//! world.run_for(ms(1000));
//! assert_eq!(world[0].endings, world[back].endings);
//! ```
//!
//! With the environment variable `SCENARIO_TRACE` set, every change of a machine's role is printed.

#[cfg(test)]
mod arena;
mod hostile;
mod machine;
mod toy;
mod world;

pub use bulwark_net::testbed::{
    Connection, Home, Link, Network, Router, Server, Spells, Uplink, ms,
};
#[doc(hidden)]
pub use hostile::survive_messages;
pub use machine::{Ending, Machine, Player};
pub use toy::{Toy, ToyInput, ToyPlayer};
pub use world::World;
