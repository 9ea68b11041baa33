//! The wires between machines, which carry a packet late, twice, out of order or not at all.

use std::time::Duration;

use fastrand::Rng;

use super::{Network, SERVER, ms};

/// One direction between two machines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    /// The least time that a packet takes.
    pub delay: Duration,
    /// Each packet takes up to this much longer, which reorders them.
    pub jitter: Duration,
    /// How many are lost.
    pub loss_percent: u8,
    /// How many come twice.
    pub duplicate_percent: u8,
}

/// Something that lasts a while, again and again.
#[derive(Clone, Copy, Debug)]
pub struct Spells {
    /// How long each lasts.
    pub lasting: Duration,
    /// From the start of one to the start of the next.
    pub every: Duration,
    /// When the first starts.
    pub from: Duration,
}

impl Spells {
    /// Whether one is under way.
    pub fn covers(&self, now: Duration) -> bool {
        now.checked_sub(self.from).is_some_and(|time| {
            time.as_micros() % self.every.as_micros() < self.lasting.as_micros()
        })
    }
}

/// A thin line, with a queue before it that drops what would wait longer than `queue`.
#[derive(Clone, Copy, Debug)]
pub struct Uplink {
    /// Its speed.
    pub kbit_per_second: u32,
    /// The longest wait.
    pub queue: Duration,
}

/// One machine's own connection, which all its links share.
#[derive(Clone, Copy, Debug, Default)]
pub struct Connection {
    /// Without one, it has no limit.
    pub uplink: Option<Uplink>,
    /// Each way.
    pub loss_percent: u8,
    /// About twice a second, everything is lost for up to this long.
    pub bursts: Duration,
    /// Times in which everything is lost.
    pub blackouts: Option<Spells>,
    /// Everything is lost until then.
    pub offline_until: Duration,
    busy_until: Duration,
    next_burst_at: Duration,
}

impl Connection {
    /// Whether a packet that passes at `at` is lost. That may be later than `now`, for one that waits.
    fn loses(&mut self, now: Duration, at: Duration, rng: &mut Rng) -> bool {
        if !self.bursts.is_zero() && now >= self.next_burst_at {
            self.offline_until = self.offline_until.max(now + self.bursts.mul_f32(rng.f32()));
            self.next_burst_at = now + self.bursts + ms(rng.u64(..1000));
        }
        at < self.offline_until
            || self.blackouts.is_some_and(|spells| spells.covers(at))
            || rng.u8(..100) < self.loss_percent
    }

    /// How long a packet waits to leave, unless the queue is full.
    fn queue(&mut self, now: Duration, bytes: usize) -> Option<Duration> {
        let Some(uplink) = self.uplink else {
            return Some(Duration::ZERO);
        };
        (self.busy_until <= now + uplink.queue).then_some(())?;
        let sending = ms(1) * (8 * bytes as u32) / uplink.kbit_per_second;
        self.busy_until = self.busy_until.max(now) + sending;
        Some(self.busy_until - now)
    }
}

/// The headers of TCP and a websocket, and a share of an acknowledgement.
const STREAM_OVERHEAD_BYTES: usize = 52 + 22 + 26;
/// After this many tries a system gives a connection up.
const STREAM_TRIES: u32 = 9;

impl Network {
    /// The server lies half way between any two machines.
    pub(super) fn link(&self, from: usize, to: usize) -> Link {
        let half = Link {
            delay: self.usual.delay / 2,
            jitter: self.usual.jitter / 2,
            loss_percent: self.usual.loss_percent / 2,
            duplicate_percent: 0,
        };
        let usual = if from == SERVER || to == SERVER {
            half
        } else {
            self.usual
        };
        self.special.get(&(from, to)).copied().unwrap_or(usual)
    }

    /// When a packet of so many bytes that is sent at `at` arrives, unless it is lost.
    pub(super) fn carry(
        &mut self,
        at: Duration,
        (from, to): (usize, usize),
        bytes: usize,
    ) -> Option<Duration> {
        let now = self.now;
        *self.wire_bytes.entry(from).or_default() += bytes;
        let at = at + self.connection(from).queue(now, bytes)?;
        let mut loses = |end| {
            let connection = self.connections.get_mut(&end);
            connection.is_some_and(|connection| connection.loses(now, at, &mut self.rng))
        };
        let is_lost = loses(from) || loses(to) || self.cuts.contains(&(from, to));
        let link = self.link(from, to);
        (!is_lost && self.rng.u8(..100) >= link.loss_percent)
            .then(|| at + link.delay + link.jitter.mul_f32(self.rng.f32()))
    }

    /// The same over TCP, which sends what is lost again: at first soon, then ever more seldom.
    pub(super) fn carry_surely(
        &mut self,
        mut at: Duration,
        ends: (usize, usize),
        bytes: usize,
    ) -> Option<Duration> {
        let round_trip = 2 * self.link(ends.0, ends.1).delay;
        (0..STREAM_TRIES).find_map(|tries| {
            let sent_at = at;
            at += match tries {
                0 => round_trip + ms(60),
                _ => (round_trip + ms(200)) * (1 << (tries - 1)),
            };
            self.carry(sent_at, ends, bytes + STREAM_OVERHEAD_BYTES)
        })
    }
}
