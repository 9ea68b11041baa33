//! The packets that the peer is due.

use std::time::Duration;

use super::{
    Connection, heartbeat,
    path::{Kind, PathState, Sent},
    stream::Repeats,
};
use crate::{
    MAX_PACKET_BYTES, MAX_PAYLOAD_BYTES, Mailbox, Path, Place, Places,
    packet::{Contents, Frame, Heartbeat, SEAL_BYTES, StreamId},
    timers::{
        DISTANT_SEND_GAP, HEARTBEAT, LARGE_SEND_GAP, LARGE_UDP_SEND_GAP, LONGEST_SEND_GAP,
        LOST_AFTER, NOSTR_SIGNAL_AGAIN, OVERDUE_HEARTBEAT, SHORTEST_SEND_GAP, SIGNAL_AGAIN,
        SPECTATOR_HEARTBEAT,
    },
};

/// Losses cut WebRTC's congestion window to 1,191 bytes a round trip, and it queues the rest.
/// Datagrams keep within this share of that by going out less often at high ping.
const BYTES_PER_ROUND_TRIP: u32 = 750;

/// Sealed packets, each with its path.
pub(crate) type Outbox = Vec<(Path, Vec<u8>)>;

impl Connection {
    pub fn queue_message(&mut self, message: &[u8], is_urgent: bool) {
        self.is_broken |= self.messages.sender.push(message, is_urgent).is_err();
    }

    /// Gives the time to leave before the next.
    pub fn queue_datagram(&mut self, now: Duration, datagram: Vec<u8>) -> Duration {
        if !self.is_active(now) || datagram.len() > MAX_PAYLOAD_BYTES {
            return LONGEST_SEND_GAP;
        }
        let ping = self.quality.ping().unwrap_or_default();
        let longest = match self.paths.current().map(|state| state.kind) {
            Some(Kind::Udp) | None => LARGE_UDP_SEND_GAP,
            Some(_) => LARGE_SEND_GAP,
        };
        let share = (ping * datagram.len() as u32 / BYTES_PER_ROUND_TRIP).min(longest);
        self.datagrams.push_back(datagram);
        let usual = (ping / 2).clamp(SHORTEST_SEND_GAP, DISTANT_SEND_GAP);
        usual.max(share).max(self.quality.back_off())
    }

    /// Whether the search for paths has something large to send.
    pub fn has_bulk(&self, now: Duration) -> bool {
        let is_due_a_full_probe = |it: &PathState| it.probe_due(now) == Some(true);
        self.control.sender.has_due(now) || self.paths.iter().any(is_due_a_full_probe)
    }

    /// Sends all that is due, but what [`Self::has_bulk`] means only `with_bulk`. A spectator's
    /// messages wait for their turn.
    pub fn flush(&mut self, now: Duration, with_bulk: bool, places: &Places, to: &mut Outbox) {
        let has_a_path = self.paths.iter().any(|state| state.is_usable(now));
        if with_bulk && !has_a_path {
            self.signal_chunks(now, places, to);
        }
        let (with_control, with_messages) = (with_bulk && has_a_path, !self.card.watcher);
        while self.is_due_a_packet(now)
            || (with_control && self.control.sender.has_due(now))
            || (with_messages && self.is_due_a_chunk(now))
        {
            self.send_packet(now, with_control, with_messages, to);
        }
        for mailbox in std::mem::take(&mut self.owed_signals) {
            let ack = Frame::Ack(StreamId::Control, self.control.receiver.ack());
            self.seal(Path::Signalling(mailbox), &Contents::of(&ack).0, None, to);
        }
        for (path, probe) in self.paths.take_errands(now, with_bulk) {
            let mut contents = self.echoes(now);
            if let Some(is_full_size) = probe {
                contents.push(&Frame::Probe);
                if is_full_size {
                    contents.0.resize(MAX_PACKET_BYTES - SEAL_BYTES, 0);
                }
            }
            self.seal(path, &contents.0, probe.map(|_| (now, HEARTBEAT)), to);
        }
    }

    /// Whether a packet is due, chunks aside.
    fn is_due_a_packet(&self, now: Duration) -> bool {
        let interval = match self.is_quiet {
            true if self.wants_reply(now) => OVERDUE_HEARTBEAT,
            false if self.silence(now) >= LOST_AFTER => OVERDUE_HEARTBEAT,
            is_quiet => heartbeat(is_quiet),
        };
        self.owes_heartbeat
            || self.control.receiver.owes_ack()
            || self.messages.receiver.owes_ack()
            || !self.datagrams.is_empty()
            || now - self.sent_at >= interval
    }

    pub fn is_due_a_chunk(&self, now: Duration) -> bool {
        self.messages.sender.has_due(now) && self.is_alive(now)
    }

    /// With a spectator, a few lost heartbeats must not add up to a lost peer.
    fn wants_reply(&self, now: Duration) -> bool {
        let silence = self.silence(now);
        let is_overdue = silence >= SPECTATOR_HEARTBEAT + OVERDUE_HEARTBEAT;
        self.is_quiet && silence < LOST_AFTER && (is_overdue || self.quality.has_few_samples())
    }

    /// Sends as much of what is due as fits in one packet, by each of the chosen paths.
    pub fn send_packet(
        &mut self,
        now: Duration,
        with_control: bool,
        with_messages: bool,
        to: &mut Outbox,
    ) {
        let paths = self.paths.choose(now, self.quality.is_full());
        // A heartbeat that goes nowhere is not one that the peer has lost.
        self.sequence = self.sequence.saturating_add(u32::from(!paths.is_empty()));
        let mut beat = self.quality.heartbeat(now, self.sequence);
        // A reply that asked for a reply would bounce for as long as the path is one-sided.
        if !std::mem::take(&mut self.owes_heartbeat) && self.wants_reply(now) {
            beat.flags |= Heartbeat::WANTS_REPLY;
        }
        self.sent_at = now;
        let mut contents = Contents::of(&Frame::Heartbeat(beat));
        // A relay's TCP repeats what is lost by itself.
        let is_relayed = paths.iter().any(|path| matches!(path, Path::Relay(_)));
        let repeats = match self.is_quiet || is_relayed {
            true => Repeats::Late,
            false if self.quality.is_full() => Repeats::FullPath,
            false if self.quality.worse_loss_percent() > 0 => Repeats::Lossy,
            false => Repeats::Early,
        };
        let (ping, is_alive) = (self.quality.ping(), self.is_alive(now));
        let mut streams = [
            (StreamId::Control, &mut self.control, with_control),
            (
                StreamId::Messages,
                &mut self.messages,
                with_messages && is_alive,
            ),
        ];
        for (id, stream, _) in &mut streams {
            if let Some(ack) = stream.receiver.take_ack() {
                contents.push(&Frame::Ack(*id, ack));
            }
        }
        if let Some(datagram) = self.datagrams.pop_front() {
            contents.push(&Frame::Datagram(&datagram));
        }
        let mut is_answered = beat.has(Heartbeat::WANTS_REPLY);
        for (id, stream, _) in streams.into_iter().filter(|&(.., is_sent)| is_sent) {
            while let Some(chunk) = stream.sender.take_due(now, ping, repeats, contents.room()) {
                contents.push(&Frame::Chunk(id, chunk));
                is_answered = true;
            }
        }
        let may_hold = heartbeat(self.is_quiet && !is_answered);
        let contents = [self.echoes(now).0, contents.0].concat();
        for path in paths {
            self.seal(path, &contents, Some((now, may_hold)), to);
        }
    }

    /// With no path, the control stream goes by the places where the peer is.
    fn signal_chunks(&mut self, now: Duration, places: &Places, to: &mut Outbox) {
        if !self.control.sender.has_due(now) {
            return;
        }
        let open = self.mailboxes.iter().filter(|at| places.is_open(at.0));
        let (nostr, mut mailboxes): (Vec<Mailbox>, _) = open.partition(|at| at.0 == Place::Nostr);
        let is_unanswered = self.touched_at + SIGNAL_AGAIN <= self.signalled_at;
        let mut again = SIGNAL_AGAIN;
        if (mailboxes.is_empty() || is_unanswered) && !nostr.is_empty() {
            mailboxes.extend(nostr);
            again = NOSTR_SIGNAL_AGAIN;
        }
        while !mailboxes.is_empty() && self.control.sender.has_due(now) {
            let ack = Frame::Ack(StreamId::Control, self.control.receiver.ack());
            let (mut contents, repeats) = (Contents::of(&ack), Repeats::Signal(again));
            while let Some(chunk) =
                (self.control.sender).take_due(now, None, repeats, contents.room())
            {
                contents.push(&Frame::Chunk(StreamId::Control, chunk));
            }
            for &mailbox in &mailboxes {
                self.owed_signals.retain(|&owed| owed != mailbox);
                self.seal(Path::Signalling(mailbox), &contents.0, None, to);
            }
            self.signalled_at = now;
        }
    }

    /// Sends a frame that holds another connection's packet.
    pub fn pass(&mut self, now: Duration, frame: &Frame, to: &mut Outbox) {
        if let Some(path) = self.paths.one_hop(now).filter(|_| self.is_active(now)) {
            let expects = Some((now, heartbeat(self.is_quiet)));
            self.seal(path, &Contents::of(frame).0, expects, to);
        }
    }

    /// Seals any bytes as frames, as a peer that is up to no good could.
    #[cfg(any(test, feature = "testbed"))]
    pub fn forge(&mut self, now: Duration, contents: &[u8], to: &mut Outbox) {
        for path in self.paths.choose(now, false) {
            self.seal(path, contents, None, to);
        }
    }

    #[cfg(any(test, feature = "testbed"))]
    pub fn forge_control(&mut self, message: &[u8]) {
        let _ = self.control.sender.push(message, true);
    }

    fn echoes(&self, now: Duration) -> Contents {
        let mut contents = Contents::default();
        for echo in self.paths.echoes(now) {
            contents.push(&Frame::Echo(echo));
        }
        contents
    }

    /// `expects` has the time, and how long the peer may hold the echo, if one is expected.
    fn seal(
        &mut self,
        path: Path,
        contents: &[u8],
        expects: Option<(Duration, Duration)>,
        to: &mut Outbox,
    ) {
        let (Some(keys), Some(counter)) = (&self.keys, self.counter.checked_add(1)) else {
            return;
        };
        self.counter = counter;
        let packet = keys.cipher.seal(counter, contents);
        let sent = expects.map(|(at, may_hold)| Sent {
            counter,
            at,
            is_full_size: contents.len() + SEAL_BYTES >= MAX_PACKET_BYTES,
            may_hold,
        });
        self.paths.note_sent(path, sent);
        self.traffic.packets_sent += 1;
        self.traffic.bytes_sent += packet.len() as u64;
        to.push((path, packet));
    }
}
