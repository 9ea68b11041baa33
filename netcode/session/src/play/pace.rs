//! Turns elapsed time into ticks, and counts the time in which that could not be done.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Pace {
    ticks_per_second: f32,
    owed_ticks: f32,
}

impl Pace {
    pub fn new(ticks_per_second: u32) -> Self {
        Self {
            ticks_per_second: ticks_per_second as f32,
            owed_ticks: 0.0,
        }
    }

    /// `speed` is 1 for real time.
    pub fn elapse(&mut self, elapsed: Duration, speed: f32) {
        self.owed_ticks += elapsed.as_secs_f32() * self.ticks_per_second * speed;
    }

    /// Calls `tick` for each tick owed. If it cannot go on, the debt is forgiven, so that the game
    /// does not race when it can again. Gives the time so lost.
    pub fn run(&mut self, mut tick: impl FnMut() -> bool) -> Duration {
        while self.owed_ticks >= 1.0 {
            if !tick() {
                let lost_ticks = std::mem::replace(&mut self.owed_ticks, 1.0) - 1.0;
                return Duration::from_secs_f32(lost_ticks / self.ticks_per_second);
            }
            self.owed_ticks -= 1.0;
        }
        Duration::ZERO
    }

    pub fn blend(&self) -> f32 {
        self.owed_ticks.min(1.0)
    }
}

/// The time that one peer has lost in one match.
#[derive(Default)]
pub(super) struct Stalls {
    pub total: Duration,
    pub longest: Duration,
    /// Since the game last moved.
    pub current: Duration,
    has_moved: bool,
}

impl Stalls {
    /// One update moved the game or did not, and then lost this much time.
    pub fn note(&mut self, moved: bool, lost: Duration) {
        if moved {
            (self.has_moved, self.current) = (true, Duration::ZERO);
        }
        if self.has_moved {
            self.current += lost;
            self.total += lost;
            self.longest = self.longest.max(self.current);
        }
    }
}
