//! The signals between two peers, cut into batches on one side and put in order on the other.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use web_time::Instant;

use super::envelope::{Address, BATCH_OVERHEAD, Batch, PIECE_OVERHEAD, Piece};

const MAX_SIGNAL_BYTES: usize = 32 * 1024;
const MAX_QUEUED_BYTES: usize = 2 * MAX_SIGNAL_BYTES;
const MAX_EARLY_BATCHES: usize = 32;
/// An offer's first candidates follow it within this, and so share its event.
const GATHER_TIME: Duration = Duration::from_millis(30);
/// By then the handshake that a signal belongs to has been given up.
const STALE_AFTER: Duration = Duration::from_secs(15);
const BURST_GAP: Duration = Duration::from_millis(1500);
/// How long later batches wait for one that no relay has brought.
const GAP_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Outgoing {
    queue: VecDeque<Piece>,
    previous: u64,
    queued_at: Option<Instant>,
    sent_at: Option<Instant>,
}

impl Outgoing {
    pub(super) fn push(&mut self, bytes: Vec<u8>, now: Instant) {
        if self.queued_at.is_some_and(|at| now - at > STALE_AFTER) {
            self.clear();
        }
        let cost = |piece: &Piece| piece.bytes.len() + PIECE_OVERHEAD;
        let queued: usize = self.queue.iter().map(cost).sum();
        if bytes.len() <= MAX_SIGNAL_BYTES && queued + bytes.len() <= MAX_QUEUED_BYTES {
            self.queued_at.get_or_insert(now);
            self.queue.push_back(Piece {
                is_first: true,
                is_last: true,
                bytes,
            });
        }
    }

    pub(super) fn clear(&mut self) {
        self.queue.clear();
        self.queued_at = None;
    }

    pub(super) fn is_due(&self, now: Instant) -> bool {
        (self.queued_at).is_some_and(|at| (GATHER_TIME..=STALE_AFTER).contains(&(now - at)))
    }

    pub(super) fn starts_a_burst(&self, now: Instant) -> bool {
        self.sent_at.is_none_or(|at| now - at >= BURST_GAP)
    }

    /// Takes as much as fits the `room` that is left in the event that will have this `number`.
    pub(super) fn take_batch(
        &mut self,
        receiver: Address,
        number: u64,
        room: &mut usize,
        now: Instant,
    ) -> Option<Batch> {
        let mut pieces = Vec::new();
        let mut left = room.checked_sub(BATCH_OVERHEAD)?;
        while left > PIECE_OVERHEAD
            && let Some(mut piece) = self.queue.pop_front()
        {
            left -= PIECE_OVERHEAD;
            if piece.bytes.len() > left {
                self.queue.push_front(Piece {
                    is_first: false,
                    is_last: true,
                    bytes: piece.bytes.split_off(left),
                });
                piece.is_last = false;
            }
            left -= piece.bytes.len();
            pieces.push(piece);
        }
        if pieces.is_empty() {
            return None;
        }
        self.queued_at.take_if(|_| self.queue.is_empty());
        (*room, self.sent_at) = (left, Some(now));
        Some(Batch {
            receiver,
            previous: std::mem::replace(&mut self.previous, number),
            acknowledged: 0,
            pieces,
        })
    }
}

#[derive(Default)]
pub(super) struct Incoming {
    delivered: u64,
    /// Batches by number, with when each came.
    waiting: BTreeMap<u64, (Batch, Instant)>,
    partial: Option<Vec<u8>>,
}

impl Incoming {
    /// The number of the last batch that was taken.
    pub(super) fn delivered(&self) -> u64 {
        self.delivered
    }

    pub(super) fn is_new(&self, number: u64) -> bool {
        number > self.delivered && !self.waiting.contains_key(&number)
    }

    pub(super) fn push(&mut self, number: u64, batch: Batch, now: Instant) {
        let is_next = batch.previous <= self.delivered;
        if self.is_new(number) && (is_next || self.waiting.len() < MAX_EARLY_BATCHES) {
            self.waiting.insert(number, (batch, now));
        }
    }

    /// The signals that are whole and whose turn it is.
    pub(super) fn take_signals(&mut self, now: Instant) -> Vec<Vec<u8>> {
        let mut signals = Vec::new();
        while let Some(entry) = self.waiting.first_entry() {
            let (batch, came_at) = entry.get();
            if batch.previous > self.delivered {
                if now - *came_at < GAP_TIMEOUT {
                    break;
                }
                self.partial = None;
            }
            let (number, (batch, _)) = entry.remove_entry();
            self.delivered = number;
            for piece in batch.pieces {
                signals.extend(self.join(piece));
            }
        }
        signals
    }

    fn join(&mut self, piece: Piece) -> Option<Vec<u8>> {
        if piece.is_first {
            self.partial = Some(Vec::new());
        }
        let mut signal = self.partial.take()?;
        signal.extend(piece.bytes);
        if signal.len() > MAX_SIGNAL_BYTES {
            return None;
        }
        if piece.is_last {
            return Some(signal);
        }
        self.partial = Some(signal);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::{
        envelope::{Body, Envelope, MAX_BODY_BYTES, MAX_LISTED_RELAYS, RoomKey},
        event::MAX_CONTENT_LETTERS,
    };
    use super::*;

    fn signals(lengths: &[usize]) -> Vec<Vec<u8>> {
        let signal = |&length: &usize| (0..length).map(|at| (at * 7 + length) as u8).collect();
        lengths.iter().map(signal).collect()
    }

    fn batches(signals: &[Vec<u8>], now: Instant) -> Vec<(u64, Batch)> {
        let mut outgoing = Outgoing::default();
        signals
            .iter()
            .for_each(|signal| outgoing.push(signal.clone(), now));
        // Large numbers take the most room.
        (u64::MAX - 99..)
            .map_while(|number| {
                let mut room = MAX_BODY_BYTES;
                let mut batch = outgoing.take_batch([0; 16], number, &mut room, now)?;
                batch.acknowledged = u64::MAX;
                Some((number, batch))
            })
            .collect()
    }

    #[test]
    fn signals_of_any_size_fit_events_and_arrive_once_and_in_order() {
        let now = Instant::now();
        for first in (0..40).chain(MAX_BODY_BYTES - 60..MAX_BODY_BYTES - 20) {
            let sent = signals(&[first, 0, 16 * 1024, 1, 200, 200]);
            let batches = batches(&sent, now);
            let (mut incoming, mut got) = (Incoming::default(), Vec::new());
            for (number, batch) in batches.iter().rev().chain(&batches).cloned() {
                let envelope = Envelope {
                    number,
                    relays: vec![[0; 4]; MAX_LISTED_RELAYS],
                    body: Body::Batches(vec![batch.clone()]),
                };
                let content = RoomKey([0; 32]).wrap(&[0; 32], &envelope);
                assert!(content.len() <= MAX_CONTENT_LETTERS);
                incoming.push(number, batch, now);
                got.extend(incoming.take_signals(now));
            }
            assert_eq!(got, sent);
        }
    }

    #[test]
    fn candidates_share_an_event() {
        assert_eq!(batches(&signals(&[250; 10]), Instant::now()).len(), 1);
    }

    #[test]
    fn a_lost_batch_costs_only_the_signals_in_it() {
        let now = Instant::now();
        let sent = signals(&[10, 2 * MAX_BODY_BYTES, 20]);
        let mut batches = batches(&sent, now);
        batches.remove(1);
        let mut incoming = Incoming::default();
        for (number, batch) in batches {
            incoming.push(number, batch, now);
        }
        assert_eq!(incoming.take_signals(now), sent[..1]);
        assert_eq!(incoming.take_signals(now + GAP_TIMEOUT), sent[2..]);
    }
}
