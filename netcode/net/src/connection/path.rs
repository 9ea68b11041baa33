//! What is known of one path to a peer.
//!
//! Each packet is noted under the path that it took, and the peer echoes the newest that came by
//! each. So one measure serves every kind of path: whether what is sent on it arrives, and how soon.

use std::{collections::VecDeque, time::Duration};

use super::heartbeat;
use crate::{
    Path,
    packet::Echo,
    timers::{
        CALM_PROBE, DOUBT_AFTER, EAGER_FOR, EAGER_PROBE, FULL_PROBE, HEARTBEAT, ROUND_TRIP_LIFE,
        SPECTATOR_CALM, STEADY_AFTER,
    },
};

const MAX_UNECHOED: usize = 256;

/// The kinds of path, in the order in which they are preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Udp,
    WebRtc,
    Relay,
    Player,
}

impl Kind {
    /// What a path must save, to be used in place of UDP. WebRTC and a relay's TCP queue behind a
    /// loss, and a player who forwards spends its own connection.
    pub fn handicap(self) -> Duration {
        Duration::from_millis([0, 40, 110, 160][self as usize])
    }

    pub fn is_direct(self) -> bool {
        self <= Self::WebRtc
    }
}

/// A packet that has not been echoed yet.
#[derive(Clone, Copy)]
pub(super) struct Sent {
    pub counter: u32,
    pub at: Duration,
    pub is_full_size: bool,
    /// How long the peer may keep its echo for its next packet.
    pub may_hold: Duration,
}

pub(super) struct PathState {
    pub path: Path,
    pub kind: Kind,
    pub is_turn: bool,
    pub learnt_at: Duration,
    pub sent_at: Option<Duration>,
    pub echoed_at: Option<Duration>,
    /// The newest packet that came this way, and when.
    pub arrived: Option<(u32, Duration)>,
    /// When the peer last chose it for a heartbeat.
    pub chosen_at: Option<Duration>,
    pub owes_echo: bool,
    /// Some networks pass small packets alone, so a direct path is not used before this is known.
    pub carries_full_packets: bool,
    round_trip: Option<Duration>,
    unechoed: VecDeque<Sent>,
    doubt_at: Option<Duration>,
    /// Since when echoes have come without a pause.
    pub echoing_since: Duration,
    /// The longest pause between echoes while the path is in use.
    usual_pause: Duration,
    /// How many times as patient as between players.
    calm: u32,
}

impl PathState {
    pub fn new(now: Duration, path: Path, is_quiet: bool) -> Self {
        let kind = match path {
            Path::Udp(_) => Kind::Udp,
            Path::WebRtc(_) => Kind::WebRtc,
            Path::Relay(_) | Path::Signalling(_) => Kind::Relay,
            Path::Player(_) => Kind::Player,
        };
        Self {
            path,
            kind,
            is_turn: false,
            learnt_at: now,
            sent_at: None,
            echoed_at: None,
            arrived: None,
            chosen_at: None,
            owes_echo: false,
            carries_full_packets: !kind.is_direct(),
            round_trip: None,
            unechoed: VecDeque::new(),
            doubt_at: None,
            echoing_since: now,
            usual_pause: 2 * heartbeat(is_quiet) + HEARTBEAT + DOUBT_AFTER,
            calm: if is_quiet { SPECTATOR_CALM } else { 1 },
        }
    }

    /// Its round trip, or without a recent one the best that could be hoped for. `least` is the
    /// shortest that any path to the peer has had.
    pub fn round_trip(&self, now: Duration, least: Duration) -> Duration {
        let is_recent = self.echoed_at.is_some_and(|at| now - at < ROUND_TRIP_LIFE);
        let hops = if self.kind == Kind::Player { 2 } else { 1 };
        (self.round_trip.filter(|_| is_recent)).unwrap_or(hops * least)
    }

    /// How long its echo has been overdue.
    pub fn doubt(&self, now: Duration) -> Option<Duration> {
        now.checked_sub(self.doubt_at?)
    }

    /// Whether it may carry play. One that is not in use is trusted until it is tried.
    pub fn is_usable(&self, now: Duration) -> bool {
        self.carries_full_packets && self.doubt(now).is_none()
    }

    /// Whether it is seen to work at this moment.
    pub fn is_echoing(&self, now: Duration) -> bool {
        self.is_usable(now) && self.echoed_at.is_some_and(|at| now - at < self.usual_pause)
    }

    /// Whether the peer's play comes this way.
    pub fn is_chosen_by_peer(&self, now: Duration) -> bool {
        (self.chosen_at).is_some_and(|at| now - at < self.usual_pause + STEADY_AFTER)
    }

    pub fn is_steady(&self, now: Duration) -> bool {
        self.is_echoing(now) && now - self.echoing_since >= STEADY_AFTER
    }

    /// How many packets are on their way, or stuck in its queue.
    pub fn in_flight(&self) -> usize {
        self.unechoed.len()
    }

    /// Trusts it again, though nothing has shown that it works.
    pub fn forgive(&mut self) {
        self.doubt_at = None;
        self.unechoed.clear();
    }

    /// `round_trip` is what to expect of it.
    pub fn note_sent(&mut self, sent: Sent, round_trip: Duration) {
        let due_at = sent.at + round_trip + sent.may_hold + self.patience(round_trip);
        self.doubt_at = Some(self.doubt_at.map_or(due_at, |at| at.min(due_at)));
        self.sent_at = Some(sent.at);
        if self.unechoed.len() == MAX_UNECHOED {
            self.unechoed.pop_front();
        }
        self.unechoed.push_back(sent);
    }

    /// The round trip, if the echo is news about this path.
    pub fn note_echo(&mut self, now: Duration, echo: Echo) -> Option<Duration> {
        let index = (self.unechoed).binary_search_by_key(&echo.counter, |sent| sent.counter);
        let sent = self.unechoed.drain(..=index.ok()?).next_back()?;
        let held = Duration::from_millis(echo.held_ms.into());
        let sample = (now - sent.at).saturating_sub(held);
        let round_trip = match self.round_trip.filter(|_| self.is_echoing(now)) {
            Some(usual) => (3 * usual + sample) / 4,
            None => {
                self.echoing_since = now;
                sample
            }
        };
        if self.echoed_at.replace(now).is_none() && !self.carries_full_packets {
            // Its probe of full size need not wait.
            self.sent_at = None;
        }
        self.round_trip = Some(round_trip);
        self.carries_full_packets |= sent.is_full_size;
        // A path whose queue grows is slow, and in doubt only once it stops. An echo that has come
        // late by another path says nothing of the time since.
        let worked_at = now.saturating_sub(held.saturating_sub(sent.may_hold));
        let due_at = |next: &Sent| worked_at.max(next.at + round_trip) + next.may_hold;
        self.doubt_at =
            (self.unechoed.iter().map(due_at).min()).map(|at| at + self.patience(round_trip));
        Some(sample)
    }

    /// Whether a probe is due and, if so, whether it is to be of full size.
    pub fn probe_due(&self, now: Duration) -> Option<bool> {
        let is_full_size = self.echoed_at.is_some() && !self.carries_full_packets;
        let is_eager = now - self.learnt_at < EAGER_FOR
            || (self.carries_full_packets && self.doubt(now) < Some(EAGER_FOR));
        let interval = match (is_full_size, is_eager) {
            (true, true) => FULL_PROBE + self.round_trip.unwrap_or_default(),
            (true, false) => 4 * FULL_PROBE + self.round_trip.unwrap_or_default(),
            (false, true) => EAGER_PROBE * self.calm,
            (false, false) => CALM_PROBE * self.calm,
        };
        let is_due = self.sent_at.is_none_or(|at| now - at >= interval);
        (is_due && !self.is_usable(now)).then_some(is_full_size)
    }

    /// What to tell the peer of this path, while that is fresh.
    pub fn echo(&self, now: Duration) -> Option<Echo> {
        let (counter, at) = self
            .arrived
            .filter(|&(_, at)| now - at < self.usual_pause)?;
        let held_ms = (now - at).as_millis() as u16;
        Some(Echo { counter, held_ms })
    }

    fn patience(&self, round_trip: Duration) -> Duration {
        DOUBT_AFTER * self.calm + round_trip / 4
    }
}
