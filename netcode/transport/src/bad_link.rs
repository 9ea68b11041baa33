//! An imitation of a slow, lossy link, applied to what this peer sends.

use std::{collections::VecDeque, time::Duration};

use web_time::Instant;

use crate::PeerId;

/// How much worse than the real link to behave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BadLink {
    /// Added to each packet sent.
    pub lag: Duration,
    /// The share of packets lost, from 0 to 100.
    pub loss_percent: f64,
}

pub(crate) struct Parcel {
    pub(crate) to: PeerId,
    pub(crate) bytes: Vec<u8>,
}

/// Packets on their imagined way.
pub(crate) struct DelayLine {
    link: BadLink,
    seed: u64,
    rolls: u64,
    queue: VecDeque<(Instant, Parcel)>,
}

impl DelayLine {
    pub(crate) fn new(link: BadLink, seed: u64) -> Self {
        Self {
            link,
            seed,
            rolls: 0,
            queue: VecDeque::new(),
        }
    }

    pub(crate) fn push(&mut self, now: Instant, parcel: Parcel) {
        self.rolls += 1;
        let roll = xxhash_rust::xxh3::xxh3_64_with_seed(&self.rolls.to_le_bytes(), self.seed);
        if (roll % 10_000) as f64 / 100.0 >= self.link.loss_percent {
            self.queue.push_back((now + self.link.lag, parcel));
        }
    }

    pub(crate) fn pop_due(&mut self, now: Instant) -> Option<Parcel> {
        self.queue
            .pop_front_if(|(due, _)| *due <= now)
            .map(|(_, parcel)| parcel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packets_are_late_and_some_are_lost() {
        let (now, lag) = (Instant::now(), Duration::from_millis(100));
        let mut line = DelayLine::new(
            BadLink {
                lag,
                loss_percent: 5.0,
            },
            1,
        );
        for _ in 0..10_000 {
            line.push(
                now,
                Parcel {
                    to: PeerId(1),
                    bytes: Vec::new(),
                },
            );
        }
        assert!(line.pop_due(now + lag / 2).is_none());
        let arrived = std::iter::from_fn(|| line.pop_due(now + lag)).count();
        assert!((9_400..9_600).contains(&arrived), "{arrived}");
    }
}
