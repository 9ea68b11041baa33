//! A token bucket.

use std::time::Duration;

/// Limits a rate while allowing a burst. Everything is counted in the time that it takes to earn.
#[derive(Default)]
pub(crate) struct Allowance {
    spent_until: Duration,
}

impl Allowance {
    /// Spends `cost`, unless that would run more than `burst` ahead of the clock.
    pub fn spend(&mut self, now: Duration, cost: Duration, burst: Duration) -> bool {
        let until = self.spent_until.max(now) + cost;
        let allowed = until <= now + burst;
        if allowed {
            self.spent_until = until;
        }
        allowed
    }
}
