//! How busy the server is, so that it turns new rooms away before running ones suffer.
//!
//! Signalling costs next to nothing, and relaying a great deal. So a room claims a share of the
//! relay with its first packet, and keeps it. Shares are given out slowly enough for the load that
//! they bring to be measured, and not at all while the threads are busy.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use bulwark_net::{Bucket, Rate};
use tokio::runtime::RuntimeMetrics;

/// Delays grow fast beyond this share of the threads' time.
const BUSY_SHARE: f32 = 0.7;
const MEASURE_EVERY: Duration = Duration::from_millis(100);
/// The weight of each measurement, so that a moment's work does not close the doors.
const SMOOTHING: f32 = 0.25;
/// For each thread. A room that relays everything takes about a hundredth of one.
const NEW_SHARES: Rate = Rate {
    burst: 20,
    per_second: 10,
};

pub(super) struct Load {
    pub began: Instant,
    threads: u32,
    shares: Mutex<Bucket>,
    is_busy: AtomicBool,
    /// Packets relayed since the last measurement.
    pub relayed: AtomicU64,
}

impl Load {
    pub fn new(threads: usize) -> Self {
        Self {
            began: Instant::now(),
            threads: threads as u32,
            shares: Mutex::default(),
            is_busy: AtomicBool::new(false),
            relayed: AtomicU64::new(0),
        }
    }

    #[cfg(test)]
    pub fn set_busy(&self, is_busy: bool) {
        self.is_busy.store(is_busy, Relaxed);
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy.load(Relaxed)
    }

    /// Whether one more room may begin to relay now.
    pub fn grant_share(&self) -> bool {
        let rate = Rate {
            burst: NEW_SHARES.burst * self.threads,
            per_second: NEW_SHARES.per_second * self.threads,
        };
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        shares.take(self.began.elapsed(), 1, rate)
    }

    /// A thread that other programs keep from running counts as busy, since packets wait for it.
    pub async fn measure(&self, metrics: RuntimeMetrics) {
        let threads = 0..metrics.num_workers();
        let worked = || -> Duration {
            (threads
                .clone()
                .map(|it| metrics.worker_total_busy_duration(it)))
            .sum()
        };
        let mut share = 0.0;
        loop {
            let (since, before) = (Instant::now(), worked());
            tokio::time::sleep(MEASURE_EVERY).await;
            let sample = (worked() - before).div_duration_f32(since.elapsed() * self.threads);
            let is_relaying = self.relayed.swap(0, Relaxed) > 0;
            share += (if is_relaying { sample.min(1.0) } else { 0.0 } - share) * SMOOTHING;
            self.is_busy.store(share > BUSY_SHARE, Relaxed);
        }
    }
}
