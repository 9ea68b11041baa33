//! How often frames come: slowly while nobody does anything in a menu, or nobody can see it.

use std::time::Duration;

/// The time after the last input for which frames keep their full rate.
const LINGER_SECONDS: f32 = 1.0;
/// An idle menu draws one in so many of the frames that it could.
const IDLE_DIVISOR: f32 = 3.0;
const SHORTEST_IDLE_SECONDS: f32 = 1.0 / 30.0;
/// The music needs a frame at least this often.
const LONGEST_IDLE_SECONDS: f32 = 0.25;
/// No display holds back frames that are not shown, and a match has no use for more.
const HIDDEN_MATCH_SECONDS: f32 = 1.0 / bulwark_sim::TICKS_PER_SECOND as f32;
const TIMED_FRAMES: usize = 9;

/// What a frame showed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Activity {
    /// A menu, over the demo or a paused match.
    Still,
    #[default]
    Moving,
    /// A match that runs.
    Match,
}

#[derive(Default)]
pub struct Pace {
    quiet_seconds: f32,
    /// The lengths of the last frames at the full rate, which the display or the processor sets.
    lengths: [f32; TIMED_FRAMES],
    timed: usize,
    was_slowed: bool,
}

impl Pace {
    /// Goes back to the full rate for a while.
    pub fn wake(&mut self) {
        self.quiet_seconds = 0.0;
    }

    /// The least time from the last frame to the next. `seconds` is that between the last two.
    pub fn period(&mut self, activity: Activity, is_hidden: bool, seconds: f32) -> Duration {
        self.quiet_seconds += seconds;
        if !self.was_slowed {
            self.lengths[self.timed % TIMED_FRAMES] = seconds;
            self.timed += 1;
        }
        let period = match activity {
            Activity::Match if is_hidden => HIDDEN_MATCH_SECONDS,
            _ if is_hidden => LONGEST_IDLE_SECONDS,
            Activity::Still if self.quiet_seconds > LINGER_SECONDS => self.idle_seconds(),
            Activity::Still => 0.0,
            Activity::Moving | Activity::Match => {
                self.wake();
                0.0
            }
        };
        self.was_slowed = period > 0.0;
        Duration::from_secs_f32(period)
    }

    fn idle_seconds(&self) -> f32 {
        let mut lengths = self.lengths;
        lengths.sort_by(f32::total_cmp);
        let usual = lengths[TIMED_FRAMES / 2];
        (IDLE_DIVISOR * usual).clamp(SHORTEST_IDLE_SECONDS, LONGEST_IDLE_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames in the next ten seconds, on a machine that can draw `rate` in each.
    fn frames(pace: &mut Pace, activity: Activity, is_hidden: bool, rate: f32) -> u32 {
        let (mut count, mut clock, mut seconds) = (0, 0.0, 1.0 / rate);
        while clock < 10.0 {
            let period = pace.period(activity, is_hidden, seconds);
            seconds = period.as_secs_f32().max(1.0 / rate);
            (count, clock) = (count + 1, clock + seconds);
        }
        count
    }

    #[test]
    fn only_what_is_idle_or_hidden_slows_down_and_input_ends_that() {
        for rate in [20.0, 60.0, 144.0] {
            let pace = &mut Pace::default();
            let playing = frames(pace, Activity::Match, false, rate);
            assert!(playing.abs_diff(10 * rate as u32) <= 1);
            assert_eq!(frames(pace, Activity::Moving, false, rate), playing);
            assert!(frames(pace, Activity::Still, false, rate) < playing / 2);
            assert!(frames(pace, Activity::Still, false, rate) <= playing / 3 + 2);
            pace.wake();
            assert!(pace.period(Activity::Still, false, 0.25).is_zero());
            assert!(frames(pace, Activity::Still, true, rate) <= 41);
            assert!(frames(pace, Activity::Match, true, rate) >= playing.min(1200));
        }
    }
}
