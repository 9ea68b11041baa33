//! What the heartbeats from one peer show: round trip, queueing, loss, gaps and sleep.

use std::{collections::VecDeque, time::Duration};

use super::packet::Heartbeat;
use crate::limits::LOST_AFTER;

const PING_SAMPLES: usize = 9;
const SAMPLE_EVERY: Duration = Duration::from_millis(40);
/// The lowest ping is remembered for one or two of these, so a slower route soon counts as usual.
const FLOOR_PERIOD: Duration = Duration::from_secs(4);
/// A ping this far above the lowest, or this much loss, means a full link.
const FULL_QUEUE: Duration = Duration::from_millis(70);
const FULL_LOSS_PERCENT: u8 = 25;
/// Each sample on a full link adds a step to the time between input packets. Each on a clear one
/// takes a much smaller step off.
const BACK_OFF_STEP: Duration = Duration::from_millis(10);
const RECOVERY_STEP: Duration = Duration::from_micros(400);
pub(super) const LONGEST_SEND_GAP: Duration = Duration::from_millis(80);
const LOSS_WINDOW_PACKETS: u64 = 32;
/// What is lost in a longer silence is a blackout, and says nothing of how full the link is.
const BLACKOUT: Duration = Duration::from_millis(250);
/// A silence that rollback cannot hide.
const GAP: Duration = Duration::from_millis(450);
const POOR_AFTER_GAP: Duration = Duration::from_secs(3);
const POOR_LOSS_PERCENT: u8 = 20;
const POOR_PING: Duration = Duration::from_millis(400);
/// A suspend stops the monotonic clock, so it shows only as a leap of everyone else's.
const LEAP_MS: i128 = 2000;

#[derive(Default)]
pub(super) struct Quality {
    /// With the time that it came. Only a newer one counts, so that replays prove nothing.
    newest: Option<(Heartbeat, Duration)>,
    samples: VecDeque<Duration>,
    sample_at: Duration,
    ping: Option<Duration>,
    /// The lowest ping in this period and in the last.
    floors: [Option<Duration>; 2],
    next_floor_at: Duration,
    back_off: Duration,
    /// The counter at which the window began, and how many packets have come since.
    loss_window: (u64, u64),
    loss_percent: u8,
    first_heard_at: Duration,
    own_gap_at: Option<Duration>,
    /// In either direction.
    any_gap_at: Option<Duration>,
}

impl Quality {
    /// Whether the heartbeat shows that this machine has been suspended.
    pub fn note(&mut self, now: Duration, heartbeat: &Heartbeat) -> bool {
        self.loss_window.1 += 1;
        if !self.is_news(heartbeat) {
            return false;
        }
        let previous = self.newest.replace((*heartbeat, now));
        self.sample_ping(now, heartbeat);
        let Some((last, last_at)) = previous else {
            (self.first_heard_at, self.loss_window) = (now, (heartbeat.counter, 0));
            return false;
        };
        let silence = now - last_at;
        if silence >= GAP {
            self.own_gap_at = Some(now);
        }
        if silence >= GAP || heartbeat.has(Heartbeat::HAD_GAP) {
            self.any_gap_at = Some(now);
        }
        self.count_losses(heartbeat.counter, silence);
        let their_step_ms = i128::from(heartbeat.sent_ms) - i128::from(last.sent_ms);
        their_step_ms - silence.as_millis() as i128 >= LEAP_MS
    }

    pub fn is_news(&self, heartbeat: &Heartbeat) -> bool {
        self.newest
            .is_none_or(|(newest, _)| heartbeat.counter > newest.counter)
    }

    fn count_losses(&mut self, counter: u64, silence: Duration) {
        let (sent, came) = (counter - self.loss_window.0, self.loss_window.1);
        if silence < BLACKOUT {
            if sent < LOSS_WINDOW_PACKETS {
                return;
            }
            let lost_percent = 100 - (100 * came / sent).min(100) as u16;
            self.loss_percent = ((2 * u16::from(self.loss_percent) + lost_percent) / 3) as u8;
        }
        self.loss_window = (counter, 0);
    }

    fn sample_ping(&mut self, now: Duration, heartbeat: &Heartbeat) {
        let sample = heartbeat
            .echo_ms
            .map(|ms| now.saturating_sub(Duration::from_millis(ms)));
        // A longer one measures a peer's sleep, not the network.
        let Some(sample) = sample.filter(|&sample| sample < LOST_AFTER && now >= self.sample_at)
        else {
            return;
        };
        self.sample_at = now + SAMPLE_EVERY;
        if self.samples.len() == PING_SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_unstable();
        let ping = *self.ping.insert(sorted[(sorted.len() - 1) / 2]);
        if now >= self.next_floor_at {
            (self.floors, self.next_floor_at) = ([None, self.floors[0]], now + FLOOR_PERIOD);
        }
        self.floors[0] = Some(self.floors[0].map_or(ping, |floor| floor.min(ping)));
        self.back_off = match self.is_full() {
            true => (self.back_off + BACK_OFF_STEP).min(LONGEST_SEND_GAP),
            false => self.back_off.saturating_sub(RECOVERY_STEP),
        };
    }

    pub fn heard_at(&self) -> Option<Duration> {
        self.newest.map(|(_, at)| at)
    }

    /// The median of the last samples, which one hiccup does not move.
    pub fn ping(&self) -> Option<Duration> {
        self.ping
    }

    /// The least of the last three samples, which shows a growing queue sooner than the median.
    fn recent_ping(&self) -> Option<Duration> {
        self.samples.iter().rev().take(3).min().copied()
    }

    pub fn has_few_samples(&self) -> bool {
        self.samples.len() < 3
    }

    fn their_loss_percent(&self) -> u8 {
        self.newest.map_or(0, |(newest, _)| newest.loss_percent)
    }

    /// Whether packets queue or overflow somewhere on the way.
    pub fn is_full(&self) -> bool {
        let floor = self.floors.iter().flatten().min();
        floor.is_some_and(|&floor| self.recent_ping() >= Some(floor + FULL_QUEUE))
            || self.their_loss_percent() >= FULL_LOSS_PERCENT
    }

    /// The least time between input packets that the link has room for.
    pub fn back_off(&self) -> Duration {
        self.back_off
    }

    fn is_silent(&self, now: Duration) -> bool {
        self.heard_at().is_none_or(|at| now - at >= GAP)
    }

    pub fn steady_for(&self, now: Duration) -> Duration {
        match self.is_silent(now) {
            true => Duration::ZERO,
            false => now - self.any_gap_at.unwrap_or(self.first_heard_at),
        }
    }

    pub fn is_poor(&self, now: Duration) -> bool {
        self.is_silent(now)
            || self.any_gap_at.is_some_and(|at| now - at < POOR_AFTER_GAP)
            || self.loss_percent.max(self.their_loss_percent()) >= POOR_LOSS_PERCENT
            || self.recent_ping() >= Some(POOR_PING)
    }

    /// Our next heartbeat, as far as this knows it.
    pub fn heartbeat(&self, now: Duration, counter: u64) -> Heartbeat {
        let echo = |(newest, at): (Heartbeat, Duration)| {
            newest.sent_ms.saturating_add((now - at).as_millis() as u64)
        };
        let had_gap = (self.newest.is_some() && self.is_silent(now))
            || self.own_gap_at.is_some_and(|at| now - at < GAP);
        Heartbeat {
            counter,
            sent_ms: now.as_millis() as u64,
            echo_ms: self.newest.map(echo),
            loss_percent: self.loss_percent,
            flags: if had_gap { Heartbeat::HAD_GAP } else { 0 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testbed::ms;

    /// Hears a packet every 20 ms over `span`, if `comes`, with the given round trip.
    fn hear(
        quality: &mut Quality,
        span: std::ops::Range<u64>,
        ping_ms: u64,
        comes: fn(u64) -> bool,
    ) {
        for now_ms in span.step_by(20).filter(|now_ms| comes(now_ms / 20)) {
            let heartbeat = Heartbeat {
                counter: now_ms / 20,
                sent_ms: now_ms,
                echo_ms: Some(now_ms - ping_ms),
                ..Heartbeat::default()
            };
            assert!(!quality.note(ms(now_ms), &heartbeat));
        }
    }

    #[test]
    fn a_rising_ping_backs_off_and_one_that_stays_high_becomes_usual() {
        let mut quality = Quality::default();
        hear(&mut quality, 1000..3000, 40, |_| true);
        assert_eq!((quality.is_full(), quality.back_off()), (false, ms(0)));
        hear(&mut quality, 3000..3600, 200, |_| true);
        assert_eq!(
            (quality.is_full(), quality.back_off()),
            (true, LONGEST_SEND_GAP)
        );
        hear(&mut quality, 3600..18_000, 200, |_| true);
        assert_eq!((quality.is_full(), quality.back_off()), (false, ms(0)));
    }

    #[test]
    fn loss_is_measured_and_a_short_blackout_is_neither_loss_nor_a_gap() {
        let mut quality = Quality::default();
        hear(&mut quality, 1000..9000, 40, |packet| packet % 100 < 85);
        assert_eq!(
            (quality.loss_percent, quality.is_poor(ms(9000))),
            (0, false)
        );
        hear(&mut quality, 9000..19_000, 40, |packet| packet % 3 > 0);
        assert!((28..36).contains(&quality.loss_percent) && quality.is_poor(ms(19_000)));
        assert_eq!(quality.steady_for(ms(19_000)), ms(18_000));
        hear(&mut quality, 19_500..20_000, 40, |_| true);
        assert_eq!(quality.steady_for(ms(20_000)), ms(500));
    }

    #[test]
    fn only_a_clock_that_outruns_ours_shows_that_we_slept() {
        let shows_sleep = |our_step_ms: u64, their_step_ms: u64| {
            let mut quality = Quality::default();
            quality.note(ms(0), &Heartbeat::default());
            quality.note(
                ms(our_step_ms),
                &Heartbeat {
                    counter: 1,
                    sent_ms: their_step_ms,
                    ..Heartbeat::default()
                },
            )
        };
        assert!(shows_sleep(20, 30_000) && shows_sleep(60_000, 65_000));
        assert!(!shows_sleep(30_000, 30_000) && !shows_sleep(30_000, 20));
    }
}
