//! One relay, across its connections: how it last failed, when to try again, and its budget.

use std::time::Duration;

use web_time::Instant;

use super::{
    NostrError,
    budget::Budget,
    connection::{Connection, News},
    envelope::RelayTag,
    event::Event,
};

const FIRST_RETRY: Duration = Duration::from_secs(1);
pub(super) const LONGEST_RETRY: Duration = Duration::from_secs(30);
const RETRY_WHEN_REFUSED: Duration = Duration::from_secs(120);

/// What a relay is to this peer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// An invite names it, so it is tried again for as long as the room lasts.
    Named,
    /// Kept until it fails.
    Kept,
    /// Connected only during a search.
    Reserve,
}

pub(super) struct Relay {
    pub(super) url: String,
    pub(super) tag: RelayTag,
    pub(super) standing: Standing,
    pub(super) budget: Budget,
    /// Whether it worked when last tried.
    pub(super) outcome: Option<Result<(), NostrError>>,
    pub(super) retry_at: Instant,
    retry_delay: Duration,
    connection: Option<Connection>,
    opened_at: Instant,
}

impl Relay {
    pub(super) fn new(
        url: String,
        tag: RelayTag,
        standing: Standing,
        limit: usize,
        now: Instant,
    ) -> Self {
        Self {
            url,
            tag,
            standing,
            budget: Budget::new(limit),
            outcome: None,
            retry_at: now,
            retry_delay: FIRST_RETRY,
            connection: None,
            opened_at: now,
        }
    }

    pub(super) fn is_up(&self) -> bool {
        self.connection.as_ref().is_some_and(|it| it.is_up)
    }

    /// Whether it is up, and this peer means to stay.
    pub(super) fn is_in_use(&self) -> bool {
        self.is_up() && self.standing != Standing::Reserve
    }

    pub(super) fn failure(&self) -> Option<&NostrError> {
        self.outcome.as_ref()?.as_ref().err()
    }

    pub(super) fn delay(&self, now: Instant) -> Duration {
        (self.connection.as_ref()).map_or(Duration::MAX, |it| it.delay(now))
    }

    pub(super) fn wants_probe(&self, now: Instant) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|it| it.wants_probe(now))
            && self.budget.left(now) > 0
    }

    /// Connects, if it is not connected and the time has come.
    pub(super) fn connect(&mut self, topic: &str, now: Instant) {
        if self.connection.is_none() && now >= self.retry_at && self.budget.left(now) > 0 {
            self.connection = Some(Connection::open(&self.url, topic, now));
            self.opened_at = now;
        }
    }

    pub(super) fn hang_up(&mut self) {
        self.connection = None;
    }

    pub(super) fn publish(&mut self, event: &Event, now: Instant) {
        if let Some(connection) = &mut self.connection {
            connection.publish(event, now);
            self.budget.spend(now);
        }
    }

    pub(super) fn update(&mut self, now: Instant) -> Vec<News> {
        let mut news = Vec::new();
        if let Some(connection) = &mut self.connection {
            match connection.update(&mut self.budget, &mut news, now) {
                Ok(()) if connection.is_up => self.outcome = Some(Ok(())),
                Ok(()) => {}
                Err(error) => {
                    self.fail(error, now);
                    news.push(News::Lost);
                }
            }
        }
        news
    }

    fn fail(&mut self, error: NostrError, now: Instant) {
        if self.failure() != Some(&error) {
            tracing::info!(relay = self.url, ?error, "a Nostr relay does not work");
        }
        if now - self.opened_at > LONGEST_RETRY {
            self.retry_delay = FIRST_RETRY;
        }
        self.retry_at = match error {
            NostrError::Refused { .. } => now + RETRY_WHEN_REFUSED,
            _ => now + self.retry_delay,
        };
        self.retry_delay = LONGEST_RETRY.min(self.retry_delay * 2);
        (self.connection, self.outcome) = (None, Some(Err(error)));
        if self.standing == Standing::Kept {
            self.standing = Standing::Reserve;
        }
    }
}
