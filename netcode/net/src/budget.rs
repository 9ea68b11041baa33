//! How much this machine sends to spectators: what its connections to the other players leave over.

use std::time::Duration;

use crate::{Bucket, timers::BUDGET_EVERY};

const FIRST_BYTES_PER_SECOND: u32 = 12_000;
const LEAST_BYTES_PER_SECOND: u32 = 2500;
const MOST_BYTES_PER_SECOND: u32 = 1_000_000;
const BURST: Duration = Duration::from_millis(100);
/// WebRTC's headers, and its share of an acknowledgement.
const OVERHEAD_BYTES: u32 = 130;

/// How most of the connections to other players fare.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Load {
    Clear,
    /// Inputs are still held back, and they come first.
    Recovering,
    Full,
}

pub(crate) struct Budget {
    bytes_per_second: u32,
    bucket: Bucket,
    adjust_at: Duration,
    ran_out: bool,
    short_until: Duration,
    is_lifted: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            bytes_per_second: FIRST_BYTES_PER_SECOND,
            bucket: Bucket::default(),
            adjust_at: Duration::ZERO,
            ran_out: false,
            short_until: Duration::ZERO,
            is_lifted: false,
        }
    }
}

impl Budget {
    /// Cuts the rate on a full connection, and raises it only while it is what holds spectators back.
    pub fn adjust(&mut self, now: Duration, load: impl FnOnce() -> Load) {
        if now < self.adjust_at {
            return;
        }
        self.adjust_at = now + BUDGET_EVERY;
        let (load, ran_out, rate) = (
            load(),
            std::mem::take(&mut self.ran_out),
            self.bytes_per_second,
        );
        let rate = match load {
            Load::Full => rate - rate / 4,
            Load::Clear if ran_out => rate + rate / 8,
            _ => rate,
        };
        self.bytes_per_second = rate.clamp(LEAST_BYTES_PER_SECOND, MOST_BYTES_PER_SECOND);
        if ran_out && load != Load::Clear {
            self.short_until = now + 2 * BUDGET_EVERY;
        }
    }

    /// Whether a packet that is waiting may go now.
    pub fn has_room(&mut self, now: Duration) -> bool {
        let has_room = self.is_lifted || self.bucket.spend(now, Duration::ZERO, BURST);
        self.ran_out |= !has_room;
        has_room
    }

    pub fn spend(&mut self, now: Duration, bytes: usize) {
        let cost = Duration::from_secs(1) * (bytes as u32 + OVERHEAD_BYTES) / self.bytes_per_second;
        self.bucket.spend(now, cost, BURST + cost);
    }

    pub fn lift(&mut self) {
        self.is_lifted = true;
    }

    pub fn is_short(&self, now: Duration) -> bool {
        now < self.short_until
    }
}
