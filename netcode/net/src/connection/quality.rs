//! What the heartbeats from one peer show, by whichever paths: round trip, queueing, loss, gaps and sleep.

use std::{collections::VecDeque, time::Duration};

use crate::{
    packet::Heartbeat,
    timers::{
        BLACKOUT, CLOCK_LEAP, GAP, LONGEST_SEND_GAP, LOST_AFTER, LOWEST_PING_LIFE, PING_EVERY,
        POOR_AFTER_GAP,
    },
};

const PING_SAMPLES: usize = 9;
/// A ping this far above the lowest, or this much loss, means a full path.
const FULL_QUEUE: Duration = Duration::from_millis(70);
const FULL_LOSS_PERCENT: u8 = 25;
/// Each sample on a full path adds a step to the time between datagrams. Each on a clear one
/// takes a much smaller step off.
const BACK_OFF_STEP: Duration = Duration::from_millis(10);
const RECOVERY_STEP: Duration = Duration::from_micros(400);
const LOSS_WINDOW_PACKETS: u64 = 32;
const POOR_LOSS_PERCENT: u8 = 20;
const POOR_PING: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct Quality {
    /// With the time that it came.
    newest: Option<(Heartbeat, Duration)>,
    samples: VecDeque<Duration>,
    sample_at: Duration,
    ping: Option<Duration>,
    /// The lowest ping in this period and in the last.
    floors: [Option<Duration>; 2],
    next_floor_at: Duration,
    back_off: Duration,
    /// The sequence number at which the window began, and how many packets have come since.
    loss_window: (u64, u64),
    loss_percent: u8,
    first_heard_at: Duration,
    own_gap_at: Option<Duration>,
    /// In either direction.
    any_gap_at: Option<Duration>,
    moved_at: Option<Duration>,
}

impl Quality {
    /// Takes the first copy of a heartbeat. Gives whether it shows that this machine has been suspended.
    pub fn note(&mut self, now: Duration, heartbeat: &Heartbeat, is_by_new_path: bool) -> bool {
        self.loss_window.1 += 1;
        if (self.newest).is_some_and(|(newest, _)| heartbeat.sequence <= newest.sequence) {
            return false;
        }
        let previous = self.newest.replace((*heartbeat, now));
        let sequence = u64::from(heartbeat.sequence);
        let Some((last, last_at)) = previous else {
            (self.first_heard_at, self.loss_window) = (now, (sequence, 0));
            return false;
        };
        let silence = now - last_at;
        if silence >= GAP {
            (self.own_gap_at, self.moved_at) = (Some(now), None);
        }
        // The gap may have been longer for the others than for us.
        if silence >= BLACKOUT && is_by_new_path {
            self.moved_at = Some(now);
        }
        if silence >= GAP || heartbeat.has(Heartbeat::HAD_GAP) {
            self.any_gap_at = Some(now);
        }
        self.count_losses(sequence, silence);
        let their_step_ms = i128::from(heartbeat.sent_ms) - i128::from(last.sent_ms);
        their_step_ms - silence.as_millis() as i128 >= CLOCK_LEAP.as_millis() as i128
    }

    fn count_losses(&mut self, sequence: u64, silence: Duration) {
        let (sent, came) = (sequence - self.loss_window.0, self.loss_window.1);
        if silence < BLACKOUT {
            if sent < LOSS_WINDOW_PACKETS {
                return;
            }
            let lost_percent = 100 - (100 * came / sent).min(100) as u16;
            self.loss_percent = ((2 * u16::from(self.loss_percent) + lost_percent) / 3) as u8;
        }
        self.loss_window = (sequence, 0);
    }

    pub fn sample_ping(&mut self, now: Duration, sample: Duration) {
        // A longer one measures a peer's sleep, not the network.
        if sample >= LOST_AFTER || now < self.sample_at {
            return;
        }
        self.sample_at = now + PING_EVERY;
        if self.samples.len() == PING_SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_unstable();
        let ping = *self.ping.insert(sorted[(sorted.len() - 1) / 2]);
        if now >= self.next_floor_at {
            (self.floors, self.next_floor_at) = ([None, self.floors[0]], now + LOWEST_PING_LIFE);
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

    /// Of the two directions.
    pub fn worse_loss_percent(&self) -> u8 {
        self.loss_percent.max(self.their_loss_percent())
    }

    /// Whether a gap has just been ended by a path that was not there before it.
    pub fn has_moved(&self, now: Duration) -> bool {
        self.moved_at.is_some_and(|at| now - at < POOR_AFTER_GAP)
    }

    /// Whether packets queue or overflow somewhere on the way.
    pub fn is_full(&self) -> bool {
        let floor = self.floors.iter().flatten().min();
        floor.is_some_and(|&floor| self.recent_ping() >= Some(floor + FULL_QUEUE))
            || self.their_loss_percent() >= FULL_LOSS_PERCENT
    }

    /// The least time between datagrams that the path has room for.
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
            || self.worse_loss_percent() >= POOR_LOSS_PERCENT
            || self.recent_ping() >= Some(POOR_PING)
    }

    /// Our next heartbeat, as far as this knows it.
    pub fn heartbeat(&self, now: Duration, sequence: u32) -> Heartbeat {
        let had_gap = (self.newest.is_some() && self.is_silent(now))
            || self.own_gap_at.is_some_and(|at| now - at < GAP);
        Heartbeat {
            sequence,
            sent_ms: now.as_millis() as u64,
            loss_percent: self.loss_percent,
            flags: if had_gap { Heartbeat::HAD_GAP } else { 0 },
        }
    }
}
