//! A match in the window: what local and online matches share, and the local one itself.

mod ease;
mod finish;
mod hints;
mod local;
mod match_view;
mod players;

pub use finish::Finish;
pub use local::{LocalMatch, Verdict};
pub use match_view::{MatchView, menu_button};
pub use players::{Players, controls_in_words};
