//! An imitation of a slow, lossy connection, applied to what this peer sends.

use std::{collections::VecDeque, time::Duration};

use bulwark_net::Path;
use web_time::Instant;

use crate::secure_random;

/// How much worse than the real connection to behave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BadLink {
    /// Added to each packet sent.
    pub lag: Duration,
    /// The share of packets lost, from 0 to 100.
    pub loss_percent: f64,
}

/// Packets on their imagined way.
pub(crate) struct DelayLine {
    link: BadLink,
    queue: VecDeque<(Instant, Path, Vec<u8>)>,
}

impl DelayLine {
    pub(crate) fn new(link: BadLink) -> Self {
        let queue = VecDeque::new();
        Self { link, queue }
    }

    pub(crate) fn push(&mut self, now: Instant, path: Path, packet: Vec<u8>) {
        let loss = self.link.loss_percent;
        if loss == 0.0 || (secure_random() % 10_000) as f64 / 100.0 >= loss {
            self.queue.push_back((now + self.link.lag, path, packet));
        }
    }

    pub(crate) fn pop_due(&mut self, now: Instant) -> Option<(Path, Vec<u8>)> {
        let (_, path, packet) = self.queue.pop_front_if(|(due, ..)| *due <= now)?;
        Some((path, packet))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packets_are_late_and_some_are_lost() {
        let (now, lag, loss_percent) = (Instant::now(), Duration::from_millis(100), 5.0);
        let mut line = DelayLine::new(BadLink { lag, loss_percent });
        let path = Path::Udp(([10, 0, 0, 1], 1024).into());
        (0..10_000).for_each(|_| line.push(now, path, Vec::new()));
        assert!(line.pop_due(now + lag / 2).is_none());
        // Nine standard deviations each way.
        let arrived = std::iter::from_fn(|| line.pop_due(now + lag)).count();
        assert!((9_300..9_700).contains(&arrived), "{arrived}");
    }
}
