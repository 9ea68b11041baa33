//! Everything about one other peer: its link, and the next one if that link goes quiet.

use std::{collections::VecDeque, time::Duration};

use web_time::Instant;

use crate::{
    Event, IceServers, PeerId, Traffic,
    link::{Link, LinkSignal, LinkState},
    signalling::{Route, Signal, Signalling},
};

/// An idle link carries a sign of life this often.
const PULSE_INTERVAL: Duration = Duration::from_millis(250);
/// Too short to be anything else, since WebRTC does not promise to deliver an empty packet.
const PULSE: [u8; 1] = [0];
/// Past this, packets would only pile up and arrive stale.
const QUIET_AFTER: Duration = Duration::from_millis(1500);
const REDIAL_AFTER: Duration = Duration::from_secs(5);
/// A browser never reports a failed connection, so silence has to end one too.
const DEAD_AFTER: Duration = Duration::from_secs(30);
/// A handshake gets this long, and twice as long after each failure, up to four times.
const FIRST_PATIENCE: Duration = Duration::from_secs(8);
/// The least time between two handshakes that a peer can make us start.
const MIN_HANDSHAKE_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Neighbour {
    id: PeerId,
    /// Of each pair, only the lower id dials.
    we_dial: bool,
    pub(crate) proof: String,
    pub(crate) route: Option<Route>,
    pub(crate) traffic: Traffic,
    link: Option<Link>,
    next_link: Option<Link>,
    /// An offer and its candidates, held until it is time to answer.
    held: Option<(u32, Vec<LinkSignal>)>,
    attempts: u32,
    failures: u32,
    handshake_at: Option<Instant>,
    heard_at: Instant,
    pulse_at: Instant,
}

impl Neighbour {
    pub(crate) fn new(id: PeerId, we_dial: bool, proof: String, now: Instant) -> Self {
        Self {
            id,
            we_dial,
            proof,
            route: None,
            traffic: Traffic::default(),
            link: None,
            next_link: None,
            held: None,
            attempts: 0,
            failures: 0,
            handshake_at: None,
            heard_at: now,
            pulse_at: now,
        }
    }

    pub(crate) fn is_linked(&self) -> bool {
        self.link.is_some()
    }

    /// Why this machine cannot open its end of the link.
    pub(crate) fn failure(&self) -> Option<crate::Error> {
        self.next_link.as_ref()?.failure()
    }

    /// Neither linked nor in the room, for long enough to have come back.
    pub(crate) fn is_gone(&self, now: Instant) -> bool {
        self.link.is_none() && self.route.is_none() && now - self.heard_at > DEAD_AFTER
    }

    /// The peer has (re-)entered the room, so a handshake sent before then is lost.
    pub(crate) fn found_at(&mut self, route: Route) {
        if self.route.replace(route) != Some(route) {
            (self.next_link, self.failures) = (None, 0);
        }
    }

    pub(crate) fn handle_handshake(&mut self, attempt: u32, signal: LinkSignal) {
        const MAX_HELD_SIGNALS: usize = 64;
        let mut links = self.next_link.iter_mut().chain(&mut self.link);
        if let Some(link) = links.find(|link| link.attempt == attempt) {
            link.handle_signal(&signal);
        } else if let Some((held_attempt, signals)) = &mut self.held
            && *held_attempt == attempt
            && signals.len() < MAX_HELD_SIGNALS
        {
            signals.push(signal);
        } else if !self.we_dial && signal.opens_handshake() {
            self.held = Some((attempt, vec![signal]));
        }
    }

    pub(crate) fn send(&mut self, now: Instant, bytes: Vec<u8>) {
        if now - self.heard_at < QUIET_AFTER
            && let Some(link) = &mut self.link
        {
            self.traffic.packets_sent += 1;
            self.traffic.bytes_sent += bytes.len() as u64;
            self.pulse_at = now + PULSE_INTERVAL;
            link.send(bytes);
        }
    }

    pub(crate) fn update(
        &mut self,
        now: Instant,
        ice: &IceServers,
        signalling: &mut Signalling,
        events: &mut VecDeque<Event>,
    ) {
        self.tend_link(now, events);
        self.start_handshake(now, ice);
        for link in self.next_link.iter_mut().chain(&mut self.link) {
            while let Some(signal) = link.poll_signal() {
                if let Some(route) = self.route {
                    signalling.send(
                        route,
                        Signal::Handshake {
                            attempt: link.attempt,
                            signal,
                        },
                    );
                }
            }
        }
        if let Some(link) = self
            .next_link
            .take_if(|link| link.poll_state() == LinkState::Open)
        {
            if self.link.replace(link).is_some() {
                events.push_back(Event::Disconnected(self.id));
            }
            events.push_back(Event::Connected(self.id));
            (self.heard_at, self.pulse_at, self.failures) = (now, now, 0);
        }
    }

    fn tend_link(&mut self, now: Instant, events: &mut VecDeque<Event>) {
        let Some(link) = &mut self.link else { return };
        // The state comes first, so that a farewell is read before its link is dropped.
        let closed = link.poll_state() == LinkState::Closed;
        for bytes in link.receive() {
            self.heard_at = now;
            if bytes != PULSE {
                self.traffic.bytes_received += bytes.len() as u64;
                events.push_back(Event::Packet {
                    from: self.id,
                    bytes,
                });
            }
        }
        if now >= self.pulse_at {
            self.pulse_at = now + PULSE_INTERVAL;
            link.send(PULSE.to_vec());
        }
        if closed || now - self.heard_at > DEAD_AFTER {
            self.link = None;
            events.push_back(Event::Disconnected(self.id));
        }
    }

    fn start_handshake(&mut self, now: Instant, ice: &IceServers) {
        let waited = self
            .handshake_at
            .map_or(Duration::MAX, |started_at| now - started_at);
        if waited < MIN_HANDSHAKE_INTERVAL {
            return;
        }
        if let Some((attempt, signals)) = self.held.take() {
            let link = self.next_link.insert(Link::answer(attempt, ice));
            signals.iter().for_each(|signal| link.handle_signal(signal));
            self.handshake_at = Some(now);
        }
        let needs_link = self.link.is_none() || now - self.heard_at > REDIAL_AFTER;
        let in_progress =
            self.next_link.is_some() && waited < FIRST_PATIENCE * (1 << self.failures.min(2));
        if self.we_dial && self.route.is_some() && needs_link && !in_progress {
            self.failures += u32::from(self.next_link.is_some());
            self.attempts += 1;
            self.next_link = Some(Link::dial(self.attempts, ice));
            self.handshake_at = Some(now);
        }
    }
}
