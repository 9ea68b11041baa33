//! A limit on a rate, which lets a burst through.

use web_time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: f64,
    pub(crate) per_second: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    rate: Rate,
    left: f64,
    counted_at: Instant,
}

impl Allowance {
    pub(crate) fn new(rate: Rate, now: Instant) -> Self {
        Self {
            rate,
            left: rate.burst,
            counted_at: now,
        }
    }

    /// Takes `cost` if that much is left.
    pub(crate) fn spend(&mut self, cost: usize, now: Instant) -> bool {
        let earned = (now - self.counted_at).as_secs_f64() * self.rate.per_second;
        (self.left, self.counted_at) = ((self.left + earned).min(self.rate.burst), now);
        let is_enough = self.left >= cost as f64;
        if is_enough {
            self.left -= cost as f64;
        }
        is_enough
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_passes_then_the_rate_and_idling_earns_no_more_than_a_burst() {
        let (burst, per_second, start) = (10.0, 2.0, Instant::now());
        let mut allowance = Allowance::new(Rate { burst, per_second }, start);
        let passed = [0, 1, 100].map(|seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..99).filter(|_| allowance.spend(1, now)).count()
        });
        assert_eq!(passed, [10, 2, 10]);
    }
}
