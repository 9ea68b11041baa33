//! Tron, a learner that strikes out its mistakes, and the 4x4 duel it plays.
//!
//! The [`Learner`] is a table with a row for each [`Situation`] and a mark for each option that
//! lost there. Situations that differ only by a [`Symmetry`] of the square share a row. The
//! [`duel`] is one game that uses it; Bulwark's arena is the other.
//!
//! ```
//! use bulwark_tron::duel::{Lessons, Rules, train};
//!
//! let mut lessons = Lessons::default();
//! let training = train(Rules::default(), &mut lessons, 200, 1);
//! assert_eq!(training.losses, 5);
//! ```

pub mod duel;
mod learner;
mod symmetry;

pub use learner::{Learner, Options, Situation};
pub use symmetry::Symmetry;
