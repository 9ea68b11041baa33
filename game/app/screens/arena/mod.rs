//! A match in the window: what local and online matches share, and the local one itself.

mod clock;
mod demo;
mod local;
mod local_run;
mod players;
mod stage;

pub use demo::Demo;
pub use local::LocalMatch;
pub use local_run::LocalPlan;
pub use players::{Players, controls_in_words};
pub use stage::Stage;
