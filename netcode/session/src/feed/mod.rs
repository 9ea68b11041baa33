//! The spectators' feed. Each spectator picks a player and asks it, so the load is spread, the
//! leader has no part in it, and a feed outlasts epochs. A benched player is fed the same way.

mod feeder;
mod subscription;

pub(crate) use feeder::{Feeder, Source, Timing};
pub(crate) use subscription::{FeedProblem, Subscription};
