//! WebRTC's data channels: a slow opening, and SCTP's window, which losses close.

use std::time::Duration;

use super::{Input, Network, ms};
use crate::{ChannelEvent, ChannelId, Path};

/// Its headers, and an acknowledgement for every second packet.
const OVERHEAD_BYTES: usize = 95 + 85 / 2;
/// ICE, DTLS and SCTP each have a handshake, and repeat what is lost after a second.
const OPENING_TRIPS: usize = 10;
const TIMEOUT: Duration = Duration::from_secs(1);
const MAX_TRIES: usize = 8;
/// The window at first and after one loss, and after a timeout.
const USUAL_WINDOW_BYTES: usize = 4 * SMALLEST_WINDOW_BYTES;
const SMALLEST_WINDOW_BYTES: usize = 1191;

/// One end of a channel.
pub(super) struct Channel {
    dials: bool,
    far: usize,
    /// The two machines' addresses when it opened. It does not follow them to others.
    ends: Option<[std::net::SocketAddr; 2]>,
    window_bytes: usize,
    /// What is in flight, each with the time at which it leaves the window.
    in_flight: Vec<(Duration, usize)>,
    sent_at: Duration,
    lost_at: Option<Duration>,
    timeouts: u32,
}

impl Network {
    pub(super) fn open_channel(&mut self, machine: usize, id: ChannelId, dials: bool) {
        let Some(far) = self.machines.iter().position(|it| it.id == id.peer) else {
            return;
        };
        let channel = Channel {
            dials,
            far,
            ends: None,
            window_bytes: USUAL_WINDOW_BYTES,
            in_flight: Vec::new(),
            sent_at: self.now,
            lost_at: None,
            timeouts: 0,
        };
        self.machines[machine].channels.insert(id, channel);
        if dials {
            self.describe(machine, id);
        }
    }

    /// An offer or an answer, with its candidates.
    fn describe(&mut self, machine: usize, id: ChannelId) {
        let description = ChannelEvent::Signal(vec![0; 700]);
        self.arrive(self.now + ms(5), machine, Input::Channel(id, description));
    }

    pub(super) fn signal_channel(&mut self, machine: usize, id: ChannelId) {
        match self.machines[machine].channels.get(&id) {
            Some(channel) if channel.dials => drop(self.shake_hands(machine, channel.far, id)),
            Some(_) => self.describe(machine, id),
            None => {}
        }
    }

    fn shake_hands(&mut self, near: usize, far: usize, id: ChannelId) -> Option<()> {
        (self.machines[near].home.can_reach(self.machines[far].home)).then_some(())?;
        let mut at = self.now;
        for ends in [(near, far), (far, near)]
            .into_iter()
            .cycle()
            .take(OPENING_TRIPS)
        {
            let mut tries = (0..MAX_TRIES as u32).map(|tries| at + TIMEOUT * tries);
            at = tries.find_map(|at| self.carry(at, ends, 200))?;
        }
        let far_id = self.far_id(near, id);
        for (machine, other, id) in [(near, far, id), (far, near, far_id)] {
            let ends = self.ends(machine, other);
            self.machines[machine].channels.get_mut(&id)?.ends = Some(ends);
            let opened = ChannelEvent::Opened { is_turn: false };
            self.arrive(at, machine, Input::Channel(id, opened));
        }
        Some(())
    }

    fn far_id(&self, near: usize, id: ChannelId) -> ChannelId {
        let peer = self.machines[near].id;
        ChannelId { peer, ..id }
    }

    fn ends(&self, near: usize, far: usize) -> [std::net::SocketAddr; 2] {
        [self.address(near, far), self.address(far, near)]
    }

    pub(super) fn send_on_channel(&mut self, from: usize, id: ChannelId, packet: Vec<u8>) {
        let Some(mut channel) = self.machines[from].channels.remove(&id) else {
            return;
        };
        let (to, far_id, bytes) = (channel.far, self.far_id(from, id), packet.len());
        let sent_at = channel.wait_for_window(self.now, bytes);
        let is_whole = channel.ends == Some(self.ends(from, to))
            && self.machines[to].channels.contains_key(&far_id)
            && [from, to]
                .iter()
                .all(|&end| self.machines[end].home.passes(bytes + 95));
        let arrives_at = self.carry(sent_at, (from, to), bytes + OVERHEAD_BYTES);
        let arrives_at = arrives_at.filter(|_| is_whole);
        let back = self.link(to, from);
        let is_ack_lost = self.rng.u8(..100) < back.loss_percent;
        let round_trip = self.link(from, to).delay + back.delay;
        let acked_at =
            arrives_at.map(|at| at + back.delay + ms(if is_ack_lost { 120 } else { 30 }));
        channel.note_sent(bytes, acked_at, round_trip);
        self.machines[from].channels.insert(id, channel);
        if let Some(at) = arrives_at {
            self.arrive(at, to, Input::Packet(Path::WebRtc(far_id), packet));
        }
    }
}

impl Channel {
    /// When a packet can leave. The queue has no limit.
    fn wait_for_window(&mut self, now: Duration, bytes: usize) -> Duration {
        self.sent_at = self.sent_at.max(now);
        self.in_flight.sort_unstable_by(|a, b| b.cmp(a));
        let mut used: usize = self.in_flight.iter().map(|&(_, bytes)| bytes).sum();
        let (window_bytes, mut has_waited) = (self.window_bytes, false);
        while let Some((at, freed)) =
            (self.in_flight).pop_if(|(at, _)| *at <= self.sent_at || used + bytes > window_bytes)
        {
            has_waited |= at > self.sent_at;
            (self.sent_at, used) = (self.sent_at.max(at), used - freed);
        }
        // It grows only while it is what holds packets back.
        self.window_bytes += if has_waited { bytes / 2 } else { 0 };
        self.sent_at
    }

    fn note_sent(&mut self, bytes: usize, acked_at: Option<Duration>, round_trip: Duration) {
        let recovery = 2 * round_trip + ms(100);
        let is_recovering = self.lost_at.is_some_and(|at| self.sent_at < at + recovery);
        let freed_at = match acked_at {
            Some(at) => {
                self.timeouts = if is_recovering { self.timeouts } else { 0 };
                at
            }
            // A second loss is found only by a timeout, during which nothing else is acknowledged.
            None if is_recovering => {
                let at = self.sent_at + TIMEOUT * (1 << (self.timeouts / 4).min(2));
                (self.window_bytes, self.timeouts) = (SMALLEST_WINDOW_BYTES, self.timeouts + 1);
                at
            }
            None => {
                self.window_bytes = self.window_bytes.min(USUAL_WINDOW_BYTES);
                self.sent_at + recovery
            }
        };
        self.lost_at = acked_at.map_or(Some(self.sent_at), |_| self.lost_at);
        self.in_flight.push((freed_at, bytes));
    }
}
