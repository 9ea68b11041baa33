//! How many events one relay may still be sent.

use std::{collections::VecDeque, time::Duration};

use web_time::Instant;

/// The strictest limit reported of a public relay, for each minute and address.
pub(super) const PUBLIC_LIMIT: usize = 8;
/// For relays that a host has named, which may be few and its own. They are sent more than the
/// public limit only when all of them are at it.
pub(super) const NAMED_LIMIT: usize = 40;
/// A minute, and the time that an event can take to arrive.
const WINDOW: Duration = Duration::from_secs(66);
const SHORT_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Budget {
    limit: usize,
    sent: VecDeque<Instant>,
    /// The other members' events, which count too if they share this machine's address.
    seen: VecDeque<Instant>,
    paused_until: Option<Instant>,
    limited_at: Option<Instant>,
}

impl Budget {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            sent: VecDeque::new(),
            seen: VecDeque::new(),
            paused_until: None,
            limited_at: None,
        }
    }

    /// How many events may go now.
    pub(super) fn left(&self, now: Instant) -> usize {
        match self.paused_until {
            Some(until) if now < until => 0,
            _ => self.limit.saturating_sub(count(&self.sent, now)),
        }
    }

    /// How many of those are within the public limit.
    pub(super) fn spare(&self, now: Instant) -> usize {
        self.left(now).saturating_sub(self.limit - PUBLIC_LIMIT)
    }

    /// How near its limit the relay would be, if the whole room were at one address.
    pub(super) fn load(&self, now: Instant) -> usize {
        let penalty = usize::from(self.was_limited(now)) * PUBLIC_LIMIT;
        count(&self.sent, now) + count(&self.seen, now) + penalty
    }

    pub(super) fn spend(&mut self, now: Instant) {
        note(&mut self.sent, now);
    }

    pub(super) fn observe(&mut self, now: Instant) {
        note(&mut self.seen, now);
    }

    pub(super) fn pause(&mut self, now: Instant) {
        self.paused_until = self.paused_until.max(Some(now + SHORT_PAUSE));
    }

    /// The relay has said `rate-limited`. Some ban those who go on, so it gets one more try at
    /// most, in case the limit was on a burst. Returns whether it does.
    pub(super) fn back_off(&mut self, now: Instant) -> bool {
        let may_retry = !self.was_limited(now) && count(&self.sent, now) < PUBLIC_LIMIT;
        let pause = if may_retry { SHORT_PAUSE } else { WINDOW };
        (self.paused_until, self.limited_at) = (Some(now + pause), Some(now));
        may_retry
    }

    fn was_limited(&self, now: Instant) -> bool {
        self.limited_at.is_some_and(|at| now - at < WINDOW)
    }
}

fn count(times: &VecDeque<Instant>, now: Instant) -> usize {
    times.iter().filter(|&&at| now - at < WINDOW).count()
}

fn note(times: &mut VecDeque<Instant>, now: Instant) {
    times.push_front(now);
    times.truncate(NAMED_LIMIT);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds in which a sender that always has something to send gets to.
    fn seconds_of_sending(is_limited: impl Fn(u64) -> bool) -> Vec<u64> {
        let (start, mut budget) = (Instant::now(), Budget::new(PUBLIC_LIMIT));
        let sends = |&second: &u64| {
            let now = start + Duration::from_secs(second);
            let may = budget.left(now) > 0;
            if may {
                budget.spend(now);
                if is_limited(second) {
                    budget.back_off(now);
                }
            }
            may
        };
        (0..200).filter(sends).collect()
    }

    #[test]
    fn no_minute_holds_more_than_eight_events() {
        let seconds = seconds_of_sending(|_| false);
        assert!(seconds.len() >= 3 * 8);
        assert!(seconds.windows(9).all(|nine| nine[8] - nine[0] > 60));
    }

    #[test]
    fn a_relay_that_keeps_limiting_is_left_alone_for_a_minute() {
        assert_eq!(seconds_of_sending(|second| second < 60)[..3], [0, 2, 68]);
    }
}
