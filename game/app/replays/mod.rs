//! The list of stored replays, and the viewer.

mod list;
mod reel;
mod viewer;

use bulwark_sim::{Replay, SEATS};

pub use list::ReplayList;
pub use viewer::Viewer;

use crate::clean_text;

/// A replay may come from anyone, so its names are cleaned.
fn names(replay: &Replay) -> [String; SEATS] {
    replay.names().each_ref().map(|name| clean_text::name(name))
}
