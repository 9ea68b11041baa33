//! The connection to one relay: subscribed, proved to work, kept alive and opened again.

use std::time::Duration;

use web_time::Instant;

use super::{
    NostrError,
    envelope::Body,
    event::{self, Event, RelayMessage},
    outbox::Outbox,
};
use crate::socket::{Message, Socket};

const ROOM: &str = "room";
/// A subscription to nothing. Its answer shows that the relay is there, and costs it no event.
const PING: &str = "ping";
const ANSWER_TIMEOUT: Duration = Duration::from_secs(6);
/// A longer gap between updates, as when a slow phone paints its first frame, is not the relay's silence.
const STALL: Duration = Duration::from_millis(500);
const PING_INTERVAL: Duration = Duration::from_secs(30);
/// Not every relay confirms an event, so silence after one leads only to a ping.
const PING_AFTER_EVENT: Duration = Duration::from_secs(2);
const PAUSE_WHEN_LIMITED: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
const RETRY_WHEN_REFUSED: Duration = Duration::from_secs(120);
/// So that a relay that floods cannot hold up a frame, or the other relays.
const MESSAGES_PER_UPDATE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// What comes now is from the relay's store, and so is stale.
    Subscribing,
    /// Waiting for this peer's own probe to come back.
    Probing,
    Up,
}

struct Connection {
    socket: Socket,
    stage: Stage,
    opened_at: Instant,
    probe: Option<[u8; 32]>,
    /// The number of the last event of the outbox that went here.
    sent: u64,
    paused_until: Instant,
    ping_at: Instant,
    answer_by: Option<Instant>,
    updated_at: Instant,
}

pub(super) struct Relay {
    pub(super) url: String,
    connection: Option<Connection>,
    /// Why it last failed, until it is up again.
    pub(super) failure: Option<NostrError>,
    retry_at: Instant,
    retry_delay: Duration,
}

impl Relay {
    pub(super) fn new(url: String, now: Instant) -> Self {
        Self {
            url,
            connection: None,
            failure: None,
            retry_at: now,
            retry_delay: FIRST_RETRY,
        }
    }

    pub(super) fn is_up(&self) -> bool {
        let stage = self.connection.as_ref().map(|connection| connection.stage);
        stage == Some(Stage::Up)
    }

    /// Looks after the connection, and adds the live events that it has brought to `events`.
    pub(super) fn update(&mut self, outbox: &mut Outbox, events: &mut Vec<Event>, now: Instant) {
        if self.connection.is_none() && now >= self.retry_at {
            self.connection = Some(Connection::open(&self.url, outbox, now));
        }
        let Some(connection) = &mut self.connection else {
            return;
        };
        match connection.update(outbox, events, now) {
            Ok(()) if connection.stage == Stage::Up => self.failure = None,
            Ok(()) => {}
            Err(error) => {
                if now - connection.opened_at > LONGEST_RETRY {
                    self.retry_delay = FIRST_RETRY;
                }
                self.retry_at = match error {
                    NostrError::Refused { .. } => now + RETRY_WHEN_REFUSED,
                    _ => now + self.retry_delay,
                };
                self.retry_delay = LONGEST_RETRY.min(self.retry_delay * 2);
                (self.connection, self.failure) = (None, Some(error));
            }
        }
    }

    /// Sends what the outbox has that this relay has not had.
    pub(super) fn flush(&mut self, outbox: &Outbox, now: Instant) {
        let Some(connection) = &mut self.connection else {
            return;
        };
        if connection.stage == Stage::Subscribing || now < connection.paused_until {
            return;
        }
        for posted in outbox.recent(now) {
            if posted.number > connection.sent {
                connection.sent = posted.number;
                connection.socket.send(event::publish(&posted.event));
                connection.ping_at = connection.ping_at.min(now + PING_AFTER_EVENT);
            }
        }
    }
}

impl Connection {
    fn open(url: &str, outbox: &Outbox, now: Instant) -> Self {
        let mut socket = Socket::open(url.to_owned());
        socket.send(event::subscribe(ROOM, &outbox.topics()));
        Self {
            socket,
            stage: Stage::Subscribing,
            opened_at: now,
            probe: None,
            sent: 0,
            paused_until: now,
            ping_at: now,
            updated_at: now,
            answer_by: Some(now + ANSWER_TIMEOUT),
        }
    }

    fn update(
        &mut self,
        outbox: &mut Outbox,
        events: &mut Vec<Event>,
        now: Instant,
    ) -> Result<(), NostrError> {
        let gap = now - std::mem::replace(&mut self.updated_at, now);
        if gap > STALL {
            self.answer_by = self.answer_by.map(|deadline| deadline + gap);
        }
        for _ in 0..MESSAGES_PER_UPDATE {
            let Some(message) = self.socket.poll() else {
                break;
            };
            let message = message.map_err(|error| NostrError::unreachable(&error.to_string()))?;
            if let Message::Text(text) = message
                && let Some(message) = RelayMessage::decode(&text)
            {
                events.extend(self.handle(message, outbox, now)?);
            }
            if self.stage == Stage::Up {
                (self.answer_by, self.ping_at) = (None, now + PING_INTERVAL);
            }
        }
        match self.answer_by {
            Some(deadline) if now > deadline => Err(NostrError::unreachable(match self.stage {
                Stage::Probing => "it passes nothing on",
                _ => "no answer",
            })),
            None if now >= self.ping_at => {
                self.socket.send(event::subscribe(PING, &["0".repeat(64)]));
                self.answer_by = Some(now + ANSWER_TIMEOUT);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn handle(
        &mut self,
        message: RelayMessage,
        outbox: &mut Outbox,
        now: Instant,
    ) -> Result<Option<Event>, NostrError> {
        match message {
            RelayMessage::Event(_) if self.stage == Stage::Subscribing => {}
            RelayMessage::Event(event) if Some(event.id) == self.probe => self.stage = Stage::Up,
            RelayMessage::Event(event) => return Ok(Some(event)),
            RelayMessage::Live { subscription } if subscription == PING => {
                if self.answer_by.is_some() {
                    self.socket.send(event::unsubscribe(PING));
                }
            }
            RelayMessage::Live { .. } if self.stage == Stage::Subscribing => {
                let probe = outbox.sign(Body::Probe);
                self.socket.send(event::publish(&probe));
                (self.stage, self.probe) = (Stage::Probing, Some(probe.id));
            }
            RelayMessage::Rejected { reason, .. } if reason.starts_with("duplicate") => {}
            RelayMessage::Rejected { id, reason } if reason.starts_with("rate-limited") => {
                self.paused_until = now + PAUSE_WHEN_LIMITED;
                if let Some(posted) = outbox
                    .recent(now)
                    .find(|posted| Some(posted.event.id) == id)
                {
                    self.sent = self.sent.min(posted.number - 1);
                }
            }
            RelayMessage::Rejected { reason, .. } => return Err(NostrError::from_reason(reason)),
            RelayMessage::Closed {
                subscription,
                reason,
            } if subscription == ROOM => return Err(NostrError::Refused { reason }),
            RelayMessage::Live { .. } | RelayMessage::Closed { .. } => {}
        }
        Ok(None)
    }
}
