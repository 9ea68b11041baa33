//! Practice: the drills, the daily challenge, and the best results of both.

mod bests;
mod daily;
mod drill;
pub(crate) mod range;
#[cfg(test)]
mod tests;

pub use bests::{Bests, MAX_BYTES, NAME, merge};
pub use daily::{Attempt, Claim, Daily, Flaw, Score};
pub use drill::{BALLS_IN_DRILL, Drill, MOST_POINTS, Medal, Ring, Skill};
pub use range::{Outcome, PUPIL};

use bulwark_sim::{Assists, Setup};

/// Whether anyone had an assist in a match, or it was slowed. Its records are then kept apart.
pub fn is_assisted(setup: &Setup) -> bool {
    setup.assists != [Assists::default(); bulwark_sim::SEATS]
}
