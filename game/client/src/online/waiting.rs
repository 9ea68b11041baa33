//! A guest of a lasting room waits for its host, for as long as that takes.

use std::time::Duration;

use bulwark_session::{Config, Session};
use bulwark_transport::{self as transport, Error, Peer, Role, secure_random};
use bulwark_words::text;
use web_time::Instant;

use super::{Link, Online, Phase};

/// One try keeps knocking for this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// The least time from the start of one try to the next.
const SHORTEST_TRY: Duration = Duration::from_secs(5);

pub(super) struct Waiting {
    config: Config,
    network: transport::Config,
    tried_at: Instant,
    has_failed: bool,
    is_told: bool,
}

impl Waiting {
    pub fn new(config: Config, mut network: transport::Config) -> Self {
        network.patience = PATIENCE;
        Self {
            config,
            network,
            tried_at: Instant::now(),
            has_failed: false,
            is_told: false,
        }
    }
}

/// Whether a host that is away can explain it.
pub(super) fn may_pass(error: &Error) -> bool {
    matches!(
        error,
        Error::EmptyRoom | Error::Unreachable { .. } | Error::Nostr(_) | Error::NoNetwork
    )
}

impl Online {
    /// Whether the room's host is away, and this machine will enter when it is back.
    pub fn awaits_host(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.is_told)
    }

    /// Returns whether this is a room to wait for.
    pub(super) fn wait_for_host(&mut self) -> bool {
        let Some(waiting) = &mut self.waiting else {
            return false;
        };
        waiting.has_failed = true;
        if !std::mem::replace(&mut waiting.is_told, true) {
            self.runner.updates.notice(text!("room-news-waiting"));
        }
        true
    }

    pub(super) fn knock_when_due(&mut self) {
        let (watches, phase) = (self.is_spectator(), self.phase());
        let Some(waiting) = self.waiting.as_mut().filter(|it| it.is_told) else {
            return;
        };
        if !matches!(phase, Phase::Joining | Phase::Closed) {
            (waiting.has_failed, waiting.is_told) = (false, false);
        }
        if !waiting.has_failed || waiting.tried_at.elapsed() < SHORTEST_TRY {
            return;
        }
        let mut config = waiting.config.clone();
        (config.run, config.queues) = (secure_random(), self.queues);
        let (session, role) = match watches {
            true => (Session::watch(config), Role::Spectator),
            false => (Session::join(config), Role::Guest),
        };
        (waiting.network.role, waiting.tried_at) = (role, Instant::now());
        if let Ok(peer) = Peer::open(waiting.network.clone(), session) {
            waiting.has_failed = false;
            self.enter_anew(Link::from(peer));
        }
    }
}
