//! Keeps the picture up with the session.

use super::Online;
use crate::picture::{Picture, Source};

impl Online {
    /// What to draw of the current match, or else of the last.
    pub fn picture(&self) -> Option<&Picture> {
        self.runner.picture.as_ref()
    }

    pub(super) fn draw(&mut self) {
        let Some(frame) = self.session().frame() else {
            return;
        };
        let sources = std::array::from_fn(|seat| match self.session().heard_tick(seat) {
            Some(heard) => Source::Remote { heard },
            None if self.runner.agents.seats.contains(&seat) => Source::Here,
            None => Source::Known,
        });
        self.runner.draw(frame.tick, sources);
    }
}
