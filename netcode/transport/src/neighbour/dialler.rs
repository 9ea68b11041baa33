//! The handshakes with one peer: when to start one, and where its signals go.

use std::time::Duration;

use web_time::Instant;

use super::{Path, choice::since};
use crate::{
    Error, IceServers,
    link::{Link, LinkSignal, LinkState},
};

/// A handshake gets this long, and twice as long after each failure, up to four times.
const FIRST_PATIENCE: Duration = Duration::from_secs(8);
/// The least time between two handshakes that a peer can make us start.
const MIN_HANDSHAKE_INTERVAL: Duration = Duration::from_millis(500);
/// A handshake older than this offers addresses from before the peer came back.
const STALE_AFTER: Duration = Duration::from_secs(2);
/// A carrier's links lose packets, so it gets each signal again, this often and this many times.
const REPEAT_INTERVAL: Duration = Duration::from_secs(1);
const REPEATS: u32 = 3;
const MAX_SIGNALS: usize = 64;
const MAX_PATHS: usize = 8;

/// One attempt's signals in one direction, and the paths that they take.
#[derive(Default)]
struct Signals {
    attempt: u32,
    signals: Vec<LinkSignal>,
    paths: Vec<Path>,
}

impl Signals {
    /// Whether the path is new, and there was room for it.
    fn add_path(&mut self, path: Path) -> bool {
        let is_new = self.paths.len() < MAX_PATHS && !self.paths.contains(&path);
        self.paths.extend(is_new.then_some(path));
        is_new
    }

    fn add_signal(&mut self, signal: LinkSignal) {
        if self.signals.len() < MAX_SIGNALS && !self.signals.contains(&signal) {
            self.signals.push(signal);
        }
    }
}

pub(super) struct Dialler {
    /// Of each pair, only the lower id dials.
    we_dial: bool,
    /// The link of the newest attempt, until it opens.
    pending: Option<Link>,
    /// Why this machine could not open the attempt before it, since a new one takes a while to fail.
    earlier_failure: Option<Error>,
    sent: Signals,
    /// A later attempt's signals, held until it is time to answer.
    held: Signals,
    to_send: Vec<(Path, LinkSignal)>,
    started_at: Option<Instant>,
    repeats: u32,
    pub(super) failures: u32,
}

impl Dialler {
    pub(super) fn new(we_dial: bool) -> Self {
        Self {
            we_dial,
            pending: None,
            earlier_failure: None,
            sent: Signals::default(),
            held: Signals::default(),
            to_send: Vec::new(),
            started_at: None,
            repeats: 0,
            failures: 0,
        }
    }

    /// The peer has (re-)entered the room by this path.
    pub(super) fn found_at(&mut self, path: Path, now: Instant) {
        self.failures = 0;
        if self.we_dial && since(self.started_at, now) > STALE_AFTER {
            self.pending = None;
        } else if self.pending.is_some() {
            self.also_send_by(path);
        }
    }

    fn also_send_by(&mut self, path: Path) {
        if self.sent.add_path(path) {
            let signals = self.sent.signals.iter().cloned();
            self.to_send.extend(signals.map(|signal| (path, signal)));
        }
    }

    /// `open` is the link in use, whose handshake may still go on.
    pub(super) fn handle(
        &mut self,
        path: Path,
        attempt: u32,
        signal: LinkSignal,
        open: Option<&mut Link>,
    ) {
        let mut links = self.pending.iter_mut().chain(open);
        if let Some(link) = links.find(|link| link.attempt == attempt) {
            link.handle_signal(&signal);
            if !self.we_dial && attempt == self.sent.attempt {
                self.also_send_by(path);
            }
        } else if !self.we_dial && attempt > self.sent.attempt && attempt >= self.held.attempt {
            if attempt > self.held.attempt {
                self.held = Signals::default();
                self.held.attempt = attempt;
            }
            self.held.add_path(path);
            self.held.add_signal(signal);
        }
    }

    /// Whether this end should dial, if the pair needs a link.
    pub(super) fn may_dial(&self, now: Instant) -> bool {
        let patience = match self.pending {
            Some(_) => FIRST_PATIENCE * (1 << self.failures.min(2)),
            None => MIN_HANDSHAKE_INTERVAL,
        };
        self.we_dial && since(self.started_at, now) >= patience
    }

    pub(super) fn dial(&mut self, attempt: u32, paths: Vec<Path>, ice: &IceServers, now: Instant) {
        self.failures += u32::from(self.pending.is_some());
        self.start(Link::dial(attempt, ice), paths, now);
    }

    pub(super) fn has_failed_before(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn should_answer(&self, now: Instant) -> bool {
        self.held.signals.iter().any(LinkSignal::opens_handshake)
            && since(self.started_at, now) >= MIN_HANDSHAKE_INTERVAL
    }

    /// The answer goes back by the paths that the offer came by.
    pub(super) fn answer(&mut self, ice: &IceServers, now: Instant) {
        let held = std::mem::take(&mut self.held);
        let mut link = Link::answer(held.attempt, ice);
        held.signals.iter().for_each(|it| link.handle_signal(it));
        self.start(link, held.paths, now);
    }

    fn start(&mut self, link: Link, paths: Vec<Path>, now: Instant) {
        self.sent = Signals {
            attempt: link.attempt,
            signals: Vec::new(),
            paths,
        };
        self.to_send.clear();
        self.earlier_failure = self.pending.as_ref().and_then(Link::failure);
        (self.pending, self.started_at, self.repeats) = (Some(link), Some(now), 0);
    }

    /// The link of the newest attempt, when it has just opened.
    pub(super) fn take_opened(&mut self) -> Option<Link> {
        let link = (self.pending).take_if(|link| link.poll_state() == LinkState::Open)?;
        self.failures = 0;
        Some(link)
    }

    /// The newest attempt, and those of its signals that are due.
    pub(super) fn take_signals(
        &mut self,
        open: Option<&mut Link>,
        now: Instant,
    ) -> (u32, Vec<(Path, LinkSignal)>) {
        let repeat_after = REPEAT_INTERVAL * (self.repeats + 1);
        if self.repeats < REPEATS && since(self.started_at, now) >= repeat_after {
            self.repeats += 1;
            let carriers = self.sent.paths.iter().filter(|path| path.is_carrier());
            for &path in carriers {
                let signals = self.sent.signals.iter().cloned();
                self.to_send.extend(signals.map(|signal| (path, signal)));
            }
        }
        if let Some(link) = self.pending.as_mut().or(open)
            && link.attempt == self.sent.attempt
        {
            while let Some(signal) = link.poll_signal() {
                let paths = self.sent.paths.iter();
                (self.to_send).extend(paths.map(|&path| (path, signal.clone())));
                self.sent.add_signal(signal);
            }
        }
        (self.sent.attempt, std::mem::take(&mut self.to_send))
    }

    /// Why this machine itself cannot open a link, if that is so.
    pub(super) fn failure(&self) -> Option<Error> {
        self.pending
            .as_ref()?
            .failure()
            .or(self.earlier_failure.clone())
    }
}
