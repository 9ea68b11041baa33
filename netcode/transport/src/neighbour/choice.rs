//! Chooses between a peer's link and the relay, by what has been heard on each.
//!
//! Only the link says whether the peer hears the link. A clogged relay would say it seconds late,
//! and keep the pair on the very route that is clogged.

use std::time::Duration;

use web_time::Instant;

use super::Frame;

/// An idle route carries a sign of life this often.
const PULSE_INTERVAL: Duration = Duration::from_millis(250);
/// The same between players who have a relay to fall back on.
const QUICK_PULSE_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Choice {
    /// Whether a pause would hold up a match.
    pub(super) is_urgent: bool,
    link_heard_at: Option<Instant>,
    relay_heard_at: Option<Instant>,
    link_sent_at: Option<Instant>,
    relay_sent_at: Option<Instant>,
    peer_is_deaf: bool,
    /// What the last pulse on the link told the peer.
    told_hearing: bool,
}

pub(super) fn since(then: Option<Instant>, now: Instant) -> Duration {
    then.map_or(Duration::MAX, |then| now - then)
}

impl Choice {
    pub(super) fn hear_link(&mut self, frame: &Frame, now: Instant) {
        (self.link_heard_at, self.peer_is_deaf) = (Some(now), *frame == Frame::Deaf);
    }

    pub(super) fn lose_link(&mut self) {
        self.link_heard_at = None;
    }

    pub(super) fn hear_relay(&mut self, now: Instant) {
        self.relay_heard_at = Some(now);
    }

    pub(super) fn relay_silence(&self, now: Instant) -> Duration {
        since(self.relay_heard_at, now)
    }

    /// One lost pulse is forgiven.
    fn hears_link(&self, now: Instant) -> bool {
        since(self.link_heard_at, now) < self.pulse_interval(true) * 5 / 2
    }

    /// Whether packets cross the link both ways.
    pub(super) fn link_works(&self, now: Instant) -> bool {
        self.hears_link(now) && !self.peer_is_deaf
    }

    /// One is due when the link has been idle, and when this end begins or ceases to hear it.
    pub(super) fn take_link_pulse(&mut self, has_relay: bool, now: Instant) -> Option<Frame> {
        let hears = self.hears_link(now);
        let is_news = std::mem::replace(&mut self.told_hearing, hears) != hears;
        let is_idle = since(self.link_sent_at, now) >= self.pulse_interval(has_relay);
        (is_news || is_idle).then_some(if hears { Frame::Pulse } else { Frame::Deaf })
    }

    /// While the link works, the relay carries nothing.
    pub(super) fn relay_needs_pulse(&self, now: Instant) -> bool {
        !self.link_works(now) && since(self.relay_sent_at, now) >= PULSE_INTERVAL
    }

    pub(super) fn send_on_link(&mut self, now: Instant) {
        self.link_sent_at = Some(now);
    }

    pub(super) fn send_on_relay(&mut self, now: Instant) {
        self.relay_sent_at = Some(now);
    }

    fn pulse_interval(&self, has_relay: bool) -> Duration {
        if self.is_urgent && has_relay {
            QUICK_PULSE_INTERVAL
        } else {
            PULSE_INTERVAL
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEP: Duration = Duration::from_millis(10);

    /// Two idle players, whose frames take no time.
    struct Pair {
        ends: [Choice; 2],
        now: Instant,
        relayed: usize,
    }

    impl Pair {
        fn new() -> Self {
            let player = || Choice {
                is_urgent: true,
                ..Choice::default()
            };
            Self {
                ends: [player(), player()],
                now: Instant::now(),
                relayed: 0,
            }
        }

        /// Runs for `millis`, in which the link passes frames from the ends that `passes` marks.
        fn run(&mut self, millis: u32, passes: [bool; 2]) -> [bool; 2] {
            for _ in 0..millis / 10 {
                self.now += STEP;
                for (from, to) in [(0, 1), (1, 0)] {
                    if let Some(pulse) = self.ends[from].take_link_pulse(true, self.now) {
                        self.ends[from].send_on_link(self.now);
                        if passes[from] {
                            self.ends[to].hear_link(&pulse, self.now);
                        }
                    }
                    if self.ends[from].relay_needs_pulse(self.now) {
                        self.ends[from].send_on_relay(self.now);
                        self.ends[to].hear_relay(self.now);
                        self.relayed += 1;
                    }
                }
            }
            self.ends.each_ref().map(|end| end.link_works(self.now))
        }
    }

    #[test]
    fn both_ends_leave_a_link_that_fails_either_way_and_return_to_it() {
        let mut pair = Pair::new();
        for fault in [[false, false], [true, false], [false, true]] {
            assert_eq!(pair.run(120, [true; 2]), [true; 2]);
            let relayed = pair.relayed;
            assert_eq!(pair.run(5000, [true; 2]), [true; 2]);
            assert_eq!(pair.relayed, relayed);
            assert_eq!(pair.run(260, fault), [false; 2]);
            assert!((0..500).all(|_| pair.run(10, fault) == [false; 2]));
        }
    }

    #[test]
    fn what_a_clogged_relay_delivers_late_takes_nobody_off_a_link_that_works() {
        let mut pair = Pair::new();
        assert_eq!(pair.run(3000, [false; 2]), [false; 2]);
        assert_eq!(pair.run(120, [true; 2]), [true; 2]);
        for _ in 0..300 {
            (pair.ends.iter_mut()).for_each(|end| end.hear_relay(pair.now));
            assert_eq!(pair.run(10, [true; 2]), [true; 2]);
        }
    }
}
