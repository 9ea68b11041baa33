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
    pub delay: Duration,
    /// Each packet takes up to this much longer, which reorders them.
    pub jitter: Duration,
    pub loss_percent: u8,
    pub duplicate_percent: u8,
}

/// What the system holds for a process that is asleep.
const MAX_WAITING_PACKETS: usize = 1000;

type Arrival = Reverse<(Duration, usize, Vec<u8>)>;

pub struct Network {
    pub usual: Link,
    /// By sender and receiver.
    pub special: BTreeMap<(usize, usize), Link>,
    pub cuts: BTreeSet<(usize, usize)>,
    inboxes: BTreeMap<usize, BinaryHeap<Arrival>>,
    rng: Rng,
}

impl Network {
    pub(super) fn new(usual: Link, rng: Rng) -> Self {
        Self {
            usual,
            special: BTreeMap::new(),
            cuts: BTreeSet::new(),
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

    pub(super) fn send(&mut self, now: Duration, from: usize, to: usize, packet: Vec<u8>) {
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
