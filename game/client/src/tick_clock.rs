//! Turns frames of any length into fixed ticks.

use bulwark_sim::TICKS_PER_SECOND;

#[derive(Default)]
pub struct TickClock {
    /// Time that no tick has used yet, in ticks.
    spare: f32,
}

impl TickClock {
    /// How many ticks are due after this much more time.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.spare += seconds * TICKS_PER_SECOND as f32;
        let due = self.spare as u32;
        self.spare -= due as f32;
        due
    }

    /// How far the present lies between the last two ticks.
    pub fn fraction(&self) -> f32 {
        self.spare
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_has_the_same_ticks_at_any_frame_rate() {
        for frames_per_second in [4, 11, 60, 144, 360] {
            let mut clock = TickClock::default();
            let ticks: u32 = (0..60 * frames_per_second)
                .map(|_| clock.advance(1.0 / frames_per_second as f32))
                .sum();
            assert!(
                ticks.abs_diff(7200) <= 1,
                "{ticks} ticks at {frames_per_second} fps"
            );
            assert!((0.0..1.0).contains(&clock.fraction()));
        }
    }
}
