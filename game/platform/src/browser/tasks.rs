//! A page has one thread, which must never wait.

use std::time::Duration;

/// Does nothing: while there is a [`super::page::Presence`], the page keeps calling for frames.
pub fn repeat_in_background(_pause: Duration, _step: impl FnMut() -> bool + 'static) {}

/// Calls `step` once, which is all that there is time for.
pub fn repeat_and_wait(_pause: Duration, mut step: impl FnMut() -> bool) {
    step();
}

/// Does nothing: a browser paces its own frames.
pub fn rest(_time: Duration) {}
