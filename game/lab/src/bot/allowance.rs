//! A bot's time, which runs only while the game does.

use std::time::{Duration, Instant};

/// The longest wait between two looks at the clock. It is also how soon a stopped run is noticed.
const LAP: Duration = Duration::from_millis(20);
/// A longer lap means that the game was suspended or starved, and could not have heard the bot.
const STALL: Duration = Duration::from_millis(100);

/// What is left of a time limit.
pub(super) struct Allowance {
    pub limit: Duration,
    spent: Duration,
    lap_began: Instant,
}

impl Allowance {
    pub fn new(limit: Duration) -> Self {
        Self {
            limit,
            spent: Duration::ZERO,
            lap_began: Instant::now(),
        }
    }

    /// How long to wait before asking again, or `None` once the time is spent.
    pub fn next_wait(&mut self) -> Option<Duration> {
        self.next_wait_at(Instant::now())
    }

    fn next_wait_at(&mut self, now: Instant) -> Option<Duration> {
        let lap = now - std::mem::replace(&mut self.lap_began, now);
        if lap <= STALL {
            self.spent += lap;
        }
        (self.spent < self.limit).then(|| LAP.min(self.limit - self.spent))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_waits_add_up_to_the_limit_whatever_suspensions_lie_between() {
        for suspension in [Duration::ZERO, Duration::from_secs(5)] {
            let limit = Duration::from_millis(1_990);
            let mut allowance = Allowance::new(limit);
            let (mut now, mut waited) = (allowance.lap_began, Duration::ZERO);
            while let Some(wait) = allowance.next_wait_at(now) {
                now += suspension;
                assert_eq!(allowance.next_wait_at(now), Some(wait));
                now += wait;
                waited += wait;
            }
            assert_eq!(waited, limit);
        }
    }
}
