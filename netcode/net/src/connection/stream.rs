//! Whole messages, in order, over packets. It runs from end to end, so unlike WebRTC's reliable
//! channel it loses nothing when one path replaces another.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use crate::{
    packet::{Ack, Chunk, MAX_PAYLOAD_BYTES},
    timers::{RESEND_MARGIN, UNKNOWN_ROUND_TRIP},
};

const MAX_MESSAGE_BYTES: usize = 256 * 1024;
const MAX_QUEUED_CHUNKS: usize = 1024;
const SMALL_CHUNK_BYTES: usize = 400;
/// One bit each in an acknowledgement.
const CHUNKS_IN_FLIGHT: u32 = u32::BITS;

/// The peer sent more than a message may hold, or takes nothing of what it is sent.
#[derive(Debug, PartialEq)]
pub(crate) struct Overflow;

/// How soon a chunk is repeated.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeats {
    /// An urgent one is repeated before an acknowledgement could come.
    Early,
    /// The same, but the path loses packets, so the copies are more and closer together.
    Lossy,
    /// As `Early`, but the path is full, so a state is not.
    FullPath,
    /// Only when it seems lost, and ever more seldom.
    Late,
    /// The same, beginning with this time, by a place that loses little.
    Signal(Duration),
}

#[derive(Default)]
pub(crate) struct Stream {
    pub sender: Sender,
    pub receiver: Receiver,
}

struct Queued {
    bytes: Vec<u8>,
    last: bool,
    is_urgent: bool,
    times_sent: u8,
    send_at: Duration,
    acked: bool,
}

impl Queued {
    fn is_due(&self, now: Duration) -> bool {
        !self.acked && self.send_at <= now
    }

    fn repeat_after(&self, ping: Duration, repeats: Repeats) -> Duration {
        let is_small = self.bytes.len() <= SMALL_CHUNK_BYTES;
        let timeout = 2 * RESEND_MARGIN + ping + ping / 4;
        match repeats {
            Repeats::Late => timeout * u32::from(self.times_sent.min(4)),
            Repeats::Signal(timeout) => timeout * u32::from(self.times_sent.min(4)),
            _ if !self.is_urgent => timeout,
            Repeats::Lossy if self.times_sent < 2 => RESEND_MARGIN,
            Repeats::Lossy if self.times_sent < 3 => RESEND_MARGIN + ping / 4,
            _ if is_small && self.times_sent < 6 => RESEND_MARGIN + ping / 4,
            Repeats::Early if self.times_sent < 2 => RESEND_MARGIN + ping / 2,
            _ => timeout,
        }
    }
}

#[derive(Default)]
pub(crate) struct Sender {
    first_number: u32,
    chunks: VecDeque<Queued>,
}

impl Sender {
    pub fn push(&mut self, message: &[u8], is_urgent: bool) -> Result<(), Overflow> {
        let pieces = message.chunks(MAX_PAYLOAD_BYTES);
        let count = pieces.len();
        if self.chunks.len() + count > MAX_QUEUED_CHUNKS {
            return Err(Overflow);
        }
        // Messages arrive in order, so those ahead of an urgent one are urgent too.
        for ahead in self
            .chunks
            .iter_mut()
            .filter(|ahead| is_urgent && !ahead.is_urgent)
        {
            (ahead.is_urgent, ahead.send_at) = (true, Duration::ZERO);
        }
        self.chunks
            .extend(pieces.enumerate().map(|(index, bytes)| Queued {
                bytes: bytes.to_vec(),
                last: index + 1 == count,
                is_urgent,
                times_sent: 0,
                send_at: Duration::ZERO,
                acked: false,
            }));
        Ok(())
    }

    pub fn queued_chunks(&self) -> usize {
        self.chunks.len()
    }

    pub fn handle_ack(&mut self, Ack { next, beyond }: Ack) {
        for (number, chunk) in (self.first_number..).zip(&mut self.chunks) {
            chunk.acked |= match number.checked_sub(next) {
                None => true,
                Some(bit) if bit < CHUNKS_IN_FLIGHT => beyond >> bit & 1 == 1,
                Some(_) => break,
            };
        }
        while self.chunks.pop_front_if(|chunk| chunk.acked).is_some() {
            self.first_number += 1;
        }
    }

    /// Whether all that was pushed has gone out at least once.
    pub fn has_sent_all(&self) -> bool {
        self.chunks.back().is_none_or(|chunk| chunk.times_sent > 0)
    }

    pub fn has_due(&self, now: Duration) -> bool {
        let mut in_flight = self.chunks.iter().take(CHUNKS_IN_FLIGHT as usize);
        in_flight.any(|chunk| chunk.is_due(now))
    }

    /// The next chunk to send, the first time or again, if it has at most `max_bytes`.
    pub fn take_due(
        &mut self,
        now: Duration,
        ping: Option<Duration>,
        repeats: Repeats,
        max_bytes: usize,
    ) -> Option<Chunk<'_>> {
        let (number, chunk) = (self.first_number..self.first_number + CHUNKS_IN_FLIGHT)
            .zip(&mut self.chunks)
            .find(|(_, chunk)| chunk.is_due(now))
            .filter(|(_, chunk)| chunk.bytes.len() <= max_bytes)?;
        chunk.times_sent = chunk.times_sent.saturating_add(1);
        chunk.send_at = now + chunk.repeat_after(ping.unwrap_or(UNKNOWN_ROUND_TRIP), repeats);
        Some(Chunk {
            number,
            last: chunk.last,
            bytes: &chunk.bytes,
        })
    }
}

#[derive(Default)]
pub(crate) struct Receiver {
    next: u32,
    early: BTreeMap<u32, (bool, Vec<u8>)>,
    partial: Vec<u8>,
    owes_ack: bool,
}

impl Receiver {
    /// The messages that this chunk completes.
    pub fn handle_chunk(
        &mut self,
        Chunk {
            number,
            last,
            bytes,
        }: Chunk,
    ) -> Result<Vec<Vec<u8>>, Overflow> {
        self.owes_ack = true;
        if number
            .checked_sub(self.next)
            .is_some_and(|ahead| ahead < CHUNKS_IN_FLIGHT)
        {
            self.early.insert(number, (last, bytes.to_vec()));
        }
        let mut messages = Vec::new();
        while let Some((last, bytes)) = self.early.remove(&self.next) {
            self.next = self.next.checked_add(1).ok_or(Overflow)?;
            if self.partial.len() + bytes.len() > MAX_MESSAGE_BYTES {
                return Err(Overflow);
            }
            self.partial.extend(bytes);
            if last {
                messages.push(std::mem::take(&mut self.partial));
            }
        }
        Ok(messages)
    }

    pub fn owes_ack(&self) -> bool {
        self.owes_ack
    }

    pub fn take_ack(&mut self) -> Option<Ack> {
        std::mem::take(&mut self.owes_ack).then(|| self.ack())
    }

    pub fn has(&self, chunk: &Chunk) -> bool {
        chunk.number < self.next || self.early.contains_key(&chunk.number)
    }

    pub fn ack(&self) -> Ack {
        Ack {
            next: self.next,
            beyond: self
                .early
                .keys()
                .map(|number| 1 << (number - self.next))
                .sum(),
        }
    }
}
