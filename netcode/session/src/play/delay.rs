//! This peer's input delay. No other peer depends on it, so each chooses its own.
//!
//! It follows the *lag*: how long our inputs take to be acknowledged by the nearest other player.
//! That is the round trip, and whatever jitter, loss and blackouts add to it. A player who is far
//! from everyone has a long lag, and those who are near each other do not pay for it.

use std::time::Duration;

/// In seconds, like all that follows.
const LONGEST: f32 = 0.049;
/// A round trip of 150 ms stays under this, with jitter and the gaps between packets.
const SHORT_LAG: f32 = 0.270;
/// Rollback hides the rest of a longer lag.
const DELAY_PER_LAG: f32 = 1.0 / 8.0;
/// What the gaps between packets add to a round trip.
const SEND_GAPS: f32 = 0.050;
/// The estimate rises sooner than it falls, so it stays near the top of an uneven lag.
const RISE_TIME: f32 = 0.5;
const FALL_TIME: f32 = 2.5;
/// The lag has to fall this much further before the delay does, or the delay would wander.
const HYSTERESIS: f32 = 0.030;
const STEP_EVERY: Duration = Duration::from_secs(1);
/// How much longer a step waits for a moment in which the controls are still.
const STILL_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct InputDelay {
    ticks: u8,
    ticks_per_second: f32,
    /// The delay while the lag is short.
    least: f32,
    /// None if the host has fixed the delay.
    lag: Option<f32>,
    /// For how long another delay has been wanted.
    wanted_for: Duration,
}

impl InputDelay {
    /// The host's `fixed` delay, or else the one that `before` had, or else one for the `ping` to
    /// the nearest player.
    pub fn new(
        fixed: Option<u8>,
        before: Option<Self>,
        ping: Duration,
        least: Duration,
        ticks_per_second: u32,
    ) -> Self {
        let lag = ping.as_secs_f32() + SEND_GAPS;
        let mut delay = Self {
            ticks: 0,
            ticks_per_second: ticks_per_second as f32,
            least: least.as_secs_f32().min(LONGEST),
            lag: fixed.is_none().then_some(lag),
            wanted_for: Duration::ZERO,
        };
        delay.ticks = fixed.unwrap_or(delay.ticks_for(lag));
        before
            .filter(|before| before.lag.is_some() && fixed.is_none())
            .unwrap_or(delay)
    }

    pub fn ticks(&self) -> u8 {
        self.ticks
    }

    fn ticks_for(&self, lag: f32) -> u8 {
        let delay = self.least + (lag - SHORT_LAG) * DELAY_PER_LAG;
        (delay.clamp(self.least, LONGEST) * self.ticks_per_second).ceil() as u8
    }

    /// Takes the `lag` as it is now. A step reads the controls once more or once less than usual,
    /// which cannot be seen while they are still.
    pub fn follow(&mut self, elapsed: Duration, lag: Duration, are_controls_still: bool) {
        let Some(estimate) = self.lag else {
            return;
        };
        let error = lag.as_secs_f32() - estimate;
        let time = if error > 0.0 { RISE_TIME } else { FALL_TIME };
        let estimate = estimate + error * (elapsed.as_secs_f32() / time).min(1.0);
        self.lag = Some(estimate);
        let wanted = (self.ticks).clamp(
            self.ticks_for(estimate),
            self.ticks_for(estimate + HYSTERESIS),
        );
        self.wanted_for = match wanted == self.ticks {
            true => Duration::ZERO,
            false => self.wanted_for + elapsed,
        };
        if self.wanted_for >= STEP_EVERY + STILL_PATIENCE * u32::from(!are_controls_still) {
            self.ticks = wanted.clamp(self.ticks.saturating_sub(1), self.ticks + 1);
            self.wanted_for = Duration::ZERO;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testbed::ms;

    #[test]
    fn the_first_delay_is_as_long_at_any_rate() {
        let delays = |least, rate| {
            let delay = |ping| InputDelay::new(None, None, ms(ping), ms(least), rate).ticks();
            [0, 150, 250, 350, 5000].map(delay)
        };
        assert_eq!(
            [delays(16, 120), delays(16, 60), delays(0, 120)],
            [[2, 2, 3, 4, 6], [1, 1, 2, 2, 3], [0, 0, 1, 2, 6]]
        );
    }

    #[test]
    fn a_delay_of_nothing_can_rise() {
        let mut delay = InputDelay::new(None, None, ms(0), ms(0), 120);
        delay.follow(ms(1000), ms(600), true);
        assert_eq!(delay.ticks(), 1);
    }

    #[test]
    fn a_step_waits_for_the_controls_to_be_still_but_not_for_ever() {
        let steps_after = |are_still| {
            let mut delay = InputDelay::new(None, None, ms(220), ms(16), 120);
            (1..).find(|_| {
                delay.follow(ms(100), ms(600), are_still);
                delay.ticks() == 3
            })
        };
        assert_eq!([true, false].map(steps_after), [Some(10), Some(20)]);
    }
}
