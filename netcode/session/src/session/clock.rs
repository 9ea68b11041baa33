//! The session's own time, which stands still while the process does.

use std::time::Duration;

use crate::limits::LOST_AFTER;

/// A longer gap counts as this much. Otherwise a process that wakes would find everyone silent.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// The most play that is made up after a gap. The others can have gone no further without us.
const LONGEST_PLAY: Duration = Duration::from_millis(500);
/// A gap after which the others may have given us up.
const SLEEP: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Clock {
    outside: Option<Duration>,
    now: Duration,
    unplayed: Duration,
    woke_at: Option<Duration>,
}

impl Clock {
    pub fn advance_to(&mut self, outside: Duration) {
        let gap = outside.saturating_sub(self.outside.unwrap_or(outside));
        self.outside = self.outside.max(Some(outside));
        self.now += gap.min(LONGEST_STEP);
        self.unplayed = (self.unplayed + gap.min(LONGEST_PLAY)).min(LONGEST_PLAY);
        if gap >= SLEEP {
            self.note_sleep();
        }
    }

    /// For a suspend that stopped the caller's clock too, and so left no gap.
    pub fn note_sleep(&mut self) {
        self.woke_at = Some(self.now);
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// The time to play since the last call.
    pub fn take_elapsed(&mut self) -> Duration {
        std::mem::take(&mut self.unplayed)
    }

    /// Whether being alone now is explained by our own sleep.
    pub fn woke_lately(&self) -> bool {
        self.woke_at
            .is_some_and(|at| self.now - at < 3 * LOST_AFTER)
    }
}
