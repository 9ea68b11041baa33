//! Carries packets between machines: late, twice, out of order or not at all.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, BinaryHeap},
    time::Duration,
};

use fastrand::Rng;

/// One direction between two machines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    /// The least time that a packet takes.
    pub delay: Duration,
    /// Each packet takes up to this much longer, which reorders them.
    pub jitter: Duration,
    /// How many packets in a hundred are lost.
    pub loss_percent: u8,
    /// How many arrive twice.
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
    /// With all headers.
    pub kbit_per_second: u32,
    /// The longest that a packet waits.
    pub queue: Duration,
}

/// One machine's own connection, which all its links share.
#[derive(Clone, Copy, Debug, Default)]
pub struct Connection {
    /// With none, it can send any amount.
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
    fn loses(&mut self, now: Duration, rng: &mut Rng) -> bool {
        if !self.bursts.is_zero() && now >= self.next_burst_at {
            self.offline_until = self.offline_until.max(now + self.bursts.mul_f32(rng.f32()));
            self.next_burst_at = now + self.bursts + super::ms(rng.u64(..1000));
        }
        now < self.offline_until
            || self.blackouts.is_some_and(|spells| spells.covers(now))
            || rng.u8(..100) < self.loss_percent
    }

    /// When a packet has left, unless the queue is full.
    fn departure(&mut self, now: Duration, bytes: usize) -> Option<Duration> {
        let Some(uplink) = self.uplink else {
            return Some(now);
        };
        (self.busy_until <= now + uplink.queue).then_some(())?;
        let bits = 8 * (bytes + OVERHEAD_BYTES) as u32;
        self.busy_until = self.busy_until.max(now) + super::ms(1) * bits / uplink.kbit_per_second;
        Some(self.busy_until)
    }
}

/// The dearest carrier: WebRTC's headers, and an acknowledgement for every second packet.
const OVERHEAD_BYTES: usize = 95 + 85 / 2;
/// What the system holds for a process that is asleep.
const MAX_WAITING_PACKETS: usize = 1000;

type Arrival = Reverse<(Duration, usize, Vec<u8>)>;

/// The links between all machines, which are named by their numbers.
pub struct Network {
    /// Every link that is not special.
    pub usual: Link,
    /// By sender and receiver.
    pub special: BTreeMap<(usize, usize), Link>,
    /// The links that carry nothing, by sender and receiver.
    pub cuts: BTreeSet<(usize, usize)>,
    connections: BTreeMap<usize, Connection>,
    /// By sender, with headers.
    wire_bytes: BTreeMap<usize, usize>,
    inboxes: BTreeMap<usize, BinaryHeap<Arrival>>,
    rng: Rng,
}

impl Network {
    pub(super) fn new(usual: Link, rng: Rng) -> Self {
        Self {
            usual,
            special: BTreeMap::new(),
            cuts: BTreeSet::new(),
            connections: BTreeMap::new(),
            wire_bytes: BTreeMap::new(),
            inboxes: BTreeMap::new(),
            rng,
        }
    }

    /// Cuts every link between the two groups, both ways.
    pub fn cut(&mut self, these: &[usize], those: &[usize]) {
        for &a in these {
            self.cuts
                .extend(those.iter().flat_map(|&b| [(a, b), (b, a)]));
        }
    }

    /// One machine's own connection.
    pub fn connection(&mut self, machine: usize) -> &mut Connection {
        self.connections.entry(machine).or_default()
    }

    /// Mends every cut and every machine's own connection. The links keep their loss and delay.
    pub fn heal(&mut self) {
        self.cuts.clear();
        self.connections.clear();
    }

    /// All that a machine has sent, with headers.
    pub fn wire_bytes_from(&self, machine: usize) -> usize {
        self.wire_bytes.get(&machine).copied().unwrap_or(0)
    }

    pub(super) fn send(&mut self, now: Duration, from: usize, to: usize, packet: Vec<u8>) {
        *self.wire_bytes.entry(from).or_default() += packet.len() + OVERHEAD_BYTES;
        let Some(now) = self.connection(from).departure(now, packet.len()) else {
            return;
        };
        let mut loses = |end| {
            self.connections
                .get_mut(&end)
                .is_some_and(|connection| connection.loses(now, &mut self.rng))
        };
        if loses(from) || loses(to) {
            return;
        }
        let link = self.special.get(&(from, to)).unwrap_or(&self.usual);
        let inbox = self.inboxes.entry(to).or_default();
        if self.cuts.contains(&(from, to))
            || self.rng.u8(..100) < link.loss_percent
            || inbox.len() >= MAX_WAITING_PACKETS
        {
            return;
        }
        let copies = 1 + usize::from(self.rng.u8(..100) < link.duplicate_percent);
        for packet in std::iter::repeat_n(packet, copies) {
            inbox.push(Reverse((
                now + link.delay + link.jitter.mul_f32(self.rng.f32()),
                from,
                packet,
            )));
        }
    }

    pub(super) fn receive(&mut self, now: Duration, to: usize) -> Option<(usize, Vec<u8>)> {
        let inbox = self.inboxes.get_mut(&to)?;
        inbox.peek().filter(|Reverse((at, ..))| *at <= now)?;
        inbox.pop().map(|Reverse((_, from, packet))| (from, packet))
    }
}
