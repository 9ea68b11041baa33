//! The list of stored replays, and the viewer.

mod list;
mod manage;
mod player;
mod viewer;

use bulwark_client::clean_text;
use bulwark_sim::{Replay, SEATS, Seat};

pub use list::ReplayList;
pub use viewer::Viewer;

/// A replay may come from anyone, so its names are cleaned. A warlord goes by its colour.
pub fn names(replay: &Replay) -> [String; SEATS] {
    std::array::from_fn(|seat| match replay.last_state().setup().seats[seat] {
        Seat::Warlord(_) => String::new(),
        _ => clean_text::name(&replay.names()[seat]),
    })
}
