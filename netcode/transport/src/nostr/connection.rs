//! One websocket to a relay: subscribed, and trusted for as long as its own events come back.

use std::{collections::VecDeque, time::Duration};

use web_time::Instant;

use super::{
    NostrError,
    budget::Budget,
    event::{self, Answer, Event, RelayMessage},
};
use crate::{
    secure_random,
    socket::{Message, Socket},
};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(6);
/// A longer gap between updates, as when a slow phone paints its first frame, is not the relay's silence.
const STALL: Duration = Duration::from_millis(500);
/// Not every relay says when a subscription is live.
const LIVE_TIMEOUT: Duration = Duration::from_millis(700);
/// One lost event does not condemn a relay: a probe follows it after this long.
const SECOND_CHANCE: Duration = Duration::from_secs(3);
/// Within the minute after which many proxies close a quiet connection.
const QUIET_MILLISECONDS: std::ops::Range<u64> = 40_000..50_000;
const MAX_AWAITED: usize = 16;
/// So that a relay that floods cannot hold up a frame, or the other relays.
const MESSAGES_PER_UPDATE: usize = 64;

/// What a relay has done.
pub(super) enum News {
    /// It brought someone else's event.
    Brought(Event),
    /// It passed on this peer's event with this id.
    Passed([u8; 32]),
    /// It did not, and may later.
    Bounced([u8; 32]),
    /// It is gone, with whatever was on its way.
    Lost,
}

pub(super) struct Connection {
    socket: Socket,
    /// Until then, what comes is from the relay's store, and so is stale.
    is_live: bool,
    /// Whether one of this peer's events has come back.
    pub(super) is_up: bool,
    has_spoken: bool,
    /// This peer's events that have not come back, with when each went.
    awaited: VecDeque<([u8; 32], Instant)>,
    /// How long the last one took.
    round_trip: Duration,
    /// The reason that it gave for not passing the last one on.
    excuse: Option<String>,
    waiting_since: Option<Instant>,
    probe_at: Instant,
    /// Differs between members, so that the first one's probe spares the others theirs.
    quiet_limit: Duration,
    updated_at: Instant,
}

impl Connection {
    pub(super) fn open(url: &str, topic: &str, now: Instant) -> Self {
        let mut socket = Socket::open(url.to_owned());
        socket.send(event::subscribe(topic));
        let std::ops::Range { start, end } = QUIET_MILLISECONDS;
        Self {
            socket,
            is_live: false,
            is_up: false,
            has_spoken: false,
            awaited: VecDeque::new(),
            round_trip: Duration::ZERO,
            excuse: None,
            waiting_since: Some(now),
            probe_at: now + LIVE_TIMEOUT,
            quiet_limit: Duration::from_millis(start + secure_random() % (end - start)),
            updated_at: now,
        }
    }

    pub(super) fn wants_probe(&self, now: Instant) -> bool {
        now >= self.probe_at && (self.has_spoken || self.awaited.is_empty())
    }

    /// How long an event is likely to take to come back.
    pub(super) fn delay(&self, now: Instant) -> Duration {
        let waited = self.waiting_since.map(|since| now - since);
        self.round_trip.max(waited.unwrap_or_default())
    }

    pub(super) fn publish(&mut self, event: &Event, now: Instant) {
        self.socket.send(event::publish(event));
        self.awaited.push_front((event.id, now));
        self.awaited.truncate(MAX_AWAITED);
        self.waiting_since.get_or_insert(now);
        self.probe_at = now + SECOND_CHANCE;
    }

    pub(super) fn update(
        &mut self,
        budget: &mut Budget,
        news: &mut Vec<News>,
        now: Instant,
    ) -> Result<(), NostrError> {
        let gap = now - std::mem::replace(&mut self.updated_at, now);
        if gap > STALL {
            self.waiting_since = self.waiting_since.map(|since| since + gap);
        }
        for _ in 0..MESSAGES_PER_UPDATE {
            let Some(message) = self.socket.poll() else {
                break;
            };
            let message = message.map_err(|error| NostrError::unreachable(&error.to_string()))?;
            if let Message::Text(text) = message
                && let Some(message) = RelayMessage::decode(&text)
            {
                self.has_spoken = true;
                news.extend(self.handle(message, budget, now)?);
            }
        }
        if (self.waiting_since).is_none_or(|since| now - since <= ANSWER_TIMEOUT) {
            return Ok(());
        }
        Err(NostrError::unreachable(match &self.excuse {
            Some(excuse) => excuse,
            None if self.has_spoken => "it passes nothing on",
            None => "no answer",
        }))
    }

    fn handle(
        &mut self,
        message: RelayMessage,
        budget: &mut Budget,
        now: Instant,
    ) -> Result<Option<News>, NostrError> {
        Ok(match message {
            RelayMessage::Event(event) => self.handle_event(event, budget, now),
            RelayMessage::Live => {
                if !std::mem::replace(&mut self.is_live, true) && self.awaited.is_empty() {
                    self.probe_at = now;
                }
                None
            }
            RelayMessage::Rejected { id, reason } => {
                match Answer::of(&reason) {
                    Answer::Duplicate => return Ok(id.map(News::Passed)),
                    Answer::Refused => return Err(NostrError::from_reason(reason)),
                    Answer::TryAgain => {
                        budget.pause(now);
                        self.probe_at = now;
                    }
                    Answer::RateLimited => match (budget.back_off(now), self.is_up) {
                        // It is still good for listening.
                        (_, true) => self.rest(now),
                        (true, false) => (self.waiting_since, self.probe_at) = (Some(now), now),
                        (false, false) => return Err(NostrError::Refused { reason }),
                    },
                }
                self.excuse = Some(reason);
                id.map(News::Bounced)
            }
            RelayMessage::Closed { reason } => {
                return Err(match Answer::of(&reason) {
                    Answer::Refused if !reason.is_empty() => NostrError::Refused { reason },
                    _ => NostrError::unreachable(&format!("it stopped listening: {reason}")),
                });
            }
        })
    }

    fn handle_event(&mut self, event: Event, budget: &mut Budget, now: Instant) -> Option<News> {
        if let Some(index) = self.awaited.iter().position(|(id, _)| *id == event.id) {
            let (id, sent_at) = self.awaited.remove(index)?;
            (self.is_live, self.is_up, self.round_trip) = (true, true, now - sent_at);
            self.excuse = None;
            self.rest(now);
            return Some(News::Passed(id));
        }
        if self.waiting_since.is_none() {
            self.rest(now);
        }
        self.is_live.then(|| {
            budget.observe(now);
            News::Brought(event)
        })
    }

    fn rest(&mut self, now: Instant) {
        (self.waiting_since, self.probe_at) = (None, now + self.quiet_limit);
    }
}
