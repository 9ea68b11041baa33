//! Work that goes on between frames, and waiting.

use std::thread::{sleep, spawn};
use std::time::Duration;

/// Calls `step` on a thread of its own, until it returns false.
pub fn repeat_in_background(pause: Duration, step: impl FnMut() -> bool + Send + 'static) {
    spawn(move || repeat_and_wait(pause, step));
}

/// Calls `step` until it returns false.
pub fn repeat_and_wait(pause: Duration, mut step: impl FnMut() -> bool) {
    while step() {
        sleep(pause);
    }
}

/// Waits out the rest of a frame.
pub fn rest(time: Duration) {
    sleep(time);
}
