//! Turns elapsed time into ticks.

use std::time::Duration;

use crate::TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Pace {
    owed_ticks: f32,
}

impl Pace {
    /// `speed` is 1 for real time.
    pub fn elapse(&mut self, elapsed: Duration, speed: f32) {
        self.owed_ticks += elapsed.as_secs_f32() * TICKS_PER_SECOND as f32 * speed;
    }

    /// Calls `tick` for each tick owed. If it cannot go on, the debt is forgiven, so that the game
    /// does not race when it can again.
    pub fn run(&mut self, mut tick: impl FnMut() -> bool) {
        while self.owed_ticks >= 1.0 {
            if !tick() {
                self.owed_ticks = 1.0;
                return;
            }
            self.owed_ticks -= 1.0;
        }
    }

    pub fn blend(&self) -> f32 {
        self.owed_ticks.min(1.0)
    }
}
