//! How long a peer tries to get into its room, and what it says when it gives up.

use std::time::Duration;

use web_time::Instant;

use crate::Error;

/// Those in a room greet a newcomer at once, so this much silence means that it is empty.
const GREETING_TIMEOUT: Duration = Duration::from_secs(6);
/// With people in the room, a guest gives up this long after it began...
const PATH_TIMEOUT: Duration = Duration::from_secs(9);
/// ...but a slow meeting leaves the handshake this long.
const MIN_HANDSHAKE_TIME: Duration = Duration::from_secs(6);

/// A peer that is not yet a member of its room.
pub(super) struct Entry {
    began_at: Instant,
    entered_at: Option<Instant>,
    greeted_at: Option<Instant>,
}

impl Entry {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            began_at: now,
            entered_at: None,
            greeted_at: None,
        }
    }

    /// Time spent asleep does not count.
    pub(super) fn forgive_silence(&mut self, now: Instant) {
        self.began_at = now;
        self.entered_at = self.entered_at.map(|_| now);
    }

    /// Each meeting place that answers gets the whole time for a greeting.
    pub(super) fn enter(&mut self, now: Instant) {
        self.entered_at = Some(now);
    }

    /// Why to give up, if it is time to.
    pub(super) fn verdict(&mut self, has_company: bool, now: Instant) -> Option<Error> {
        let entered_at = self.entered_at?;
        if !has_company {
            return (now - entered_at > GREETING_TIMEOUT).then_some(Error::EmptyRoom);
        }
        let greeted_at = *self.greeted_at.get_or_insert(now);
        let deadline = (self.began_at + PATH_TIMEOUT).max(greeted_at + MIN_HANDSHAKE_TIME);
        (now > deadline).then_some(Error::NoPath)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second in which a guest gives up, and why.
    fn outcome(entered: u64, greeted: u64) -> (u64, Error) {
        let start = Instant::now();
        let mut entry = Entry::new(start);
        let verdict = (0..60).find_map(|second| {
            let now = start + Duration::from_secs(second);
            if second == entered {
                entry.enter(now);
            }
            let moment_later = now + Duration::from_millis(1);
            Some((second, entry.verdict(second >= greeted, moment_later)?))
        });
        verdict.unwrap()
    }

    #[test]
    fn a_guest_without_a_path_knows_within_ten_seconds_unless_meeting_was_slow() {
        assert_eq!(outcome(0, 0), (9, Error::NoPath));
        assert_eq!(outcome(1, 2), (9, Error::NoPath));
        assert_eq!(outcome(5, 7), (14, Error::NoPath));
        assert_eq!(outcome(1, 99), (7, Error::EmptyRoom));
    }
}
