//! How much this machine sends to spectators: what its links to the other players leave over.

use std::time::Duration;

use super::Allowance;

const FIRST_BYTES_PER_SECOND: u32 = 12_000;
const LEAST_BYTES_PER_SECOND: u32 = 2500;
const MOST_BYTES_PER_SECOND: u32 = 1_000_000;
const ADJUST_EVERY: Duration = Duration::from_millis(250);
const BURST: Duration = Duration::from_millis(100);
/// WebRTC's headers, and its share of an acknowledgement.
const OVERHEAD_BYTES: u32 = 130;

/// How most of the links to other players fare.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Load {
    Clear,
    /// Inputs are still held back, and they come first.
    Recovering,
    Full,
}

pub(super) struct Budget {
    bytes_per_second: u32,
    allowance: Allowance,
    adjust_at: Duration,
    ran_out: bool,
    short_until: Duration,
    is_lifted: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            bytes_per_second: FIRST_BYTES_PER_SECOND,
            allowance: Allowance::default(),
            adjust_at: Duration::ZERO,
            ran_out: false,
            short_until: Duration::ZERO,
            is_lifted: false,
        }
    }
}

impl Budget {
    /// Cuts the rate on a full link, and raises it only while it is what holds spectators back.
    pub fn adjust(&mut self, now: Duration, load: impl FnOnce() -> Load) {
        if now < self.adjust_at {
            return;
        }
        self.adjust_at = now + ADJUST_EVERY;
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
            self.short_until = now + 2 * ADJUST_EVERY;
        }
    }

    /// Whether a packet that is waiting may go now.
    pub fn has_room(&mut self, now: Duration) -> bool {
        let has_room = self.is_lifted || self.allowance.spend(now, Duration::ZERO, BURST);
        self.ran_out |= !has_room;
        has_room
    }

    pub fn spend(&mut self, now: Duration, bytes: usize) {
        let cost = Duration::from_secs(1) * (bytes as u32 + OVERHEAD_BYTES) / self.bytes_per_second;
        self.allowance.spend(now, cost, BURST + cost);
    }

    pub fn lift(&mut self) {
        self.is_lifted = true;
    }

    pub fn is_short(&self, now: Duration) -> bool {
        now < self.short_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testbed::ms;

    /// How many bytes go out in one second, with no end of them waiting.
    fn bytes_in(budget: &mut Budget, second: u64, load: Load) -> usize {
        let mut bytes = 0;
        for now in (0..100).map(|step| ms(second * 1000 + step * 10)) {
            budget.adjust(now, || load);
            while budget.has_room(now) {
                budget.spend(now, 370);
                bytes += 500;
            }
        }
        bytes
    }

    #[test]
    fn it_grows_on_a_clear_link_falls_on_a_full_one_and_waits_for_the_players_to_recover() {
        let mut budget = Budget::default();
        let loads = [
            Load::Clear,
            Load::Clear,
            Load::Full,
            Load::Recovering,
            Load::Recovering,
        ];
        let bytes: Vec<_> = (0..)
            .zip(loads)
            .map(|(second, load)| bytes_in(&mut budget, second, load))
            .collect();
        assert!(
            bytes[1] > bytes[0] * 5 / 4 && bytes[0] > 12_000,
            "{bytes:?}"
        );
        assert!(
            bytes[3] < bytes[1] / 2 && bytes[4] <= bytes[3] + 500,
            "{bytes:?}"
        );
        assert!(budget.is_short(ms(5000)));
    }
}
