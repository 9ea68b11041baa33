//! A token bucket.

use std::time::Duration;

/// How much may be taken from a [`Bucket`].
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// At once, after a rest.
    pub burst: u32,
    /// From then on.
    pub per_second: u32,
}

/// Limits a rate while allowing a burst. Everything is counted in the time that it takes to earn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bucket {
    spent_until: Duration,
}

impl Bucket {
    /// Takes `amount`, if that much is left. `now` counts from any fixed moment.
    pub fn take(&mut self, now: Duration, amount: usize, rate: Rate) -> bool {
        let each = Duration::from_secs(1) / rate.per_second;
        let cost = each.saturating_mul(amount.try_into().unwrap_or(u32::MAX));
        self.spend(now, cost, each * rate.burst)
    }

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
