//! Whole messages, in order, over packets. It runs from end to end, so unlike a transport's
//! reliable channel it loses nothing when a link is cut, redialled or replaced by a relay.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use super::packet::{Body, MAX_PAYLOAD_BYTES};

const MAX_MESSAGE_BYTES: usize = 256 * 1024;
const MAX_QUEUED_CHUNKS: usize = 1024;
const SMALL_CHUNK_BYTES: usize = 400;
const RESEND_MARGIN: Duration = Duration::from_millis(30);
/// One bit each in an acknowledgement.
const CHUNKS_IN_FLIGHT: u32 = u32::BITS;

/// The peer sent more than a message may hold, or takes nothing of what it is sent.
#[derive(Debug, PartialEq)]
pub(super) struct Overflow;

struct Chunk {
    bytes: Vec<u8>,
    last: bool,
    send_at: Duration,
    acked: bool,
}

#[derive(Default)]
pub(super) struct Sender {
    first_number: u32,
    chunks: VecDeque<Chunk>,
}

impl Sender {
    pub fn push(&mut self, message: &[u8]) -> Result<(), Overflow> {
        let pieces = message.chunks(MAX_PAYLOAD_BYTES);
        let count = pieces.len();
        if self.chunks.len() + count > MAX_QUEUED_CHUNKS {
            return Err(Overflow);
        }
        self.chunks
            .extend(pieces.enumerate().map(|(index, bytes)| Chunk {
                bytes: bytes.to_vec(),
                last: index + 1 == count,
                send_at: Duration::ZERO,
                acked: false,
            }));
        Ok(())
    }

    pub fn queued_chunks(&self) -> usize {
        self.chunks.len()
    }

    pub fn handle_ack(&mut self, next: u32, beyond: u32) {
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

    /// The chunks to send now, the first time or again.
    pub fn due(&mut self, now: Duration, ping: Duration) -> impl Iterator<Item = Body<'_>> {
        (self.first_number..self.first_number + CHUNKS_IN_FLIGHT)
            .zip(&mut self.chunks)
            .filter(move |(_, chunk)| !chunk.acked && chunk.send_at <= now)
            .map(move |(number, chunk)| {
                // Play waits on messages, so they are repeated before an acknowledgement could come:
                // a state only once, since more would congest the link.
                let is_small = chunk.bytes.len() <= SMALL_CHUNK_BYTES;
                chunk.send_at = now + RESEND_MARGIN + ping / if is_small { 4 } else { 2 };
                Body::Chunk {
                    number,
                    last: chunk.last,
                    bytes: &chunk.bytes,
                }
            })
    }
}

#[derive(Default)]
pub(super) struct Receiver {
    next: u32,
    early: BTreeMap<u32, (bool, Vec<u8>)>,
    partial: Vec<u8>,
    owes_ack: bool,
}

impl Receiver {
    /// The messages that this chunk completes.
    pub fn handle_chunk(
        &mut self,
        number: u32,
        last: bool,
        bytes: &[u8],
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

    pub fn take_ack(&mut self) -> Option<Body<'static>> {
        std::mem::take(&mut self.owes_ack).then(|| Body::Ack {
            next: self.next,
            beyond: self
                .early
                .keys()
                .map(|number| 1 << (number - self.next))
                .sum(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_arrive_whole_and_in_order_when_two_packets_in_three_are_lost() {
        let sent: Vec<Vec<u8>> = vec![vec![1], (0..100_000).map(|n| n as u8).collect(), vec![3; 9]];
        let (mut sender, mut receiver) = (Sender::default(), Receiver::default());
        sent.iter()
            .for_each(|message| sender.push(message).unwrap());
        let (mut received, mut packets) = (Vec::new(), 0);
        for second in 0..200 {
            let due: Vec<_> = sender
                .due(Duration::from_secs(second), Duration::ZERO)
                .collect();
            for body in due.into_iter().rev() {
                packets += 1;
                if let (
                    Body::Chunk {
                        number,
                        last,
                        bytes,
                    },
                    0,
                ) = (body, packets % 3)
                {
                    received.extend(receiver.handle_chunk(number, last, bytes).unwrap());
                }
            }
            if let Some(Body::Ack { next, beyond }) = receiver.take_ack() {
                sender.handle_ack(next, beyond);
            }
        }
        assert_eq!(received, sent);
        assert_eq!(sender.queued_chunks(), 0);
    }

    #[test]
    fn a_message_without_end_is_refused_at_the_limit() {
        let mut receiver = Receiver::default();
        let accepted = (0..).take_while(|&n| receiver.handle_chunk(n, false, &[0; 1024]).is_ok());
        assert_eq!(accepted.count(), 256);
    }

    #[test]
    fn a_peer_that_acknowledges_nothing_cannot_grow_the_queue_for_ever() {
        let mut sender = Sender::default();
        assert_eq!(
            (0..).take_while(|_| sender.push(&[0]).is_ok()).count(),
            1024
        );
    }
}
