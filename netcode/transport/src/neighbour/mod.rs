//! Everything about one other peer: where it gets signals, its link, and the relay beside it.

mod choice;
mod dialler;
mod frame;

use std::{collections::VecDeque, time::Duration};

use web_time::Instant;

pub(crate) use self::frame::Frame;
use self::{
    choice::{Choice, since},
    dialler::Dialler,
};
use crate::{
    Error, Event, IceServers, PeerId, Route, Traffic,
    allowance::{Allowance, Rate},
    keys::PairKeys,
    link::{Carrier, Link, LinkSignal, LinkState},
    meeting::{Address, Place, Places},
};

/// Past this, packets would only pile up and arrive stale.
const QUIET_AFTER: Duration = Duration::from_millis(1500);
const REDIAL_AFTER: Duration = Duration::from_secs(5);
/// A browser never reports a failed connection, so silence has to end one too.
const DEAD_AFTER: Duration = Duration::from_secs(30);
/// Longer than the wait between two handshakes.
const FORGET_AFTER: Duration = Duration::from_secs(60);
/// A shorter stay on the relay is not reported as a change of route.
const REPORT_RELAY_AFTER: Duration = Duration::from_secs(1);
/// The signals that a peer can make this one read, carry or send, over its link or the relay.
const SIGNALS: Rate = Rate {
    burst: 1024.0,
    per_second: 128.0,
};

/// How a signal reaches a peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Path {
    At(Address),
    /// By a peer that is connected to both.
    Through(PeerId),
}

impl Path {
    fn is_carrier(&self) -> bool {
        matches!(self, Self::Through(_))
    }
}

/// What a neighbour needs of its transport for one update.
pub(crate) struct Surroundings<'a> {
    pub(crate) now: Instant,
    pub(crate) places: &'a mut Places,
    pub(crate) events: &'a mut VecDeque<Event>,
}

pub(crate) struct Neighbour {
    id: PeerId,
    pub(crate) keys: PairKeys,
    pub(crate) is_spectator: bool,
    /// At most one for each place.
    addresses: Vec<Address>,
    /// Whom it can carry signals to.
    pub(crate) contacts: Vec<PeerId>,
    pub(crate) traffic: Traffic,
    dialler: Dialler,
    link: Option<Link>,
    choice: Choice,
    /// The route last reported, from `Connected` until `Disconnected`.
    route: Option<Route>,
    link_worked_at: Option<Instant>,
    /// When the link opened, or last had something.
    link_alive_at: Instant,
    /// The same for the link and the relay together.
    heard_at: Option<Instant>,
    pub(crate) signalled_at: Instant,
    signals: Allowance,
}

impl Neighbour {
    pub(crate) fn new(id: PeerId, we_dial: bool, keys: PairKeys, now: Instant) -> Self {
        Self {
            id,
            keys,
            is_spectator: false,
            addresses: Vec::new(),
            contacts: Vec::new(),
            traffic: Traffic::default(),
            dialler: Dialler::new(we_dial),
            link: None,
            choice: Choice::default(),
            route: None,
            link_worked_at: None,
            link_alive_at: now,
            heard_at: None,
            signalled_at: now,
            signals: Allowance::new(SIGNALS, now),
        }
    }

    pub(crate) fn set_urgent(&mut self, is_urgent: bool) {
        self.choice.is_urgent = is_urgent;
    }

    pub(crate) fn route(&self) -> Option<Route> {
        self.route
    }

    pub(crate) fn failure(&self) -> Option<Error> {
        self.dialler.failure()
    }

    /// Whether a packet sent now would be likely to arrive.
    pub(crate) fn is_heard(&self, now: Instant) -> bool {
        self.route.is_some() && since(self.heard_at, now) < QUIET_AFTER
    }

    /// It was connected, has gone silent, and is still in the room on Nostr for all that is known.
    pub(crate) fn is_missed(&self, now: Instant) -> bool {
        self.heard_at.is_some_and(|at| now - at > REDIAL_AFTER)
            && !self.addresses.is_empty()
            && !self.is_at_a_server()
    }

    /// Neither connected nor at a server, for long enough to have come back.
    pub(crate) fn is_gone(&self, now: Instant) -> bool {
        let silence = since(self.heard_at, now).min(now - self.signalled_at);
        self.route.is_none() && !self.is_at_a_server() && silence > FORGET_AFTER
    }

    /// Whether it has greeted this peer, and has not left the room since.
    pub(crate) fn is_in_the_room(&self) -> bool {
        !self.addresses.is_empty()
    }

    pub(crate) fn is_at(&self, address: Address) -> bool {
        self.addresses.contains(&address)
    }

    fn is_at_a_server(&self) -> bool {
        self.addresses.iter().any(|at| at.place != Place::Nostr)
    }

    fn relay(&self, places: &Places) -> Option<Address> {
        let mut addresses = self.addresses.iter().copied();
        addresses.find(|address| places.relays(address.place))
    }

    /// The peer has greeted this one from `address`.
    pub(crate) fn found_at(&mut self, address: Address, around: &mut Surroundings) {
        let is_new = !self.is_at(address);
        let is_only_a_spare = address.place == Place::Nostr && self.is_at_a_server();
        if is_new {
            self.forget_addresses(|known| known.place == address.place);
            self.addresses.push(address);
        }
        // A greeting on Nostr, where addresses last, says as much as a new address at a server.
        let is_back = is_new || self.is_missed(around.now);
        if is_back && !is_only_a_spare {
            self.dialler.found_at(Path::At(address), around.now);
        }
        // The peer takes the relay for a new connection, so this end does too.
        if is_new && around.places.relays(address.place) && !self.hears_link(around.now) {
            self.disconnect(around.events);
        }
    }

    fn hears_link(&self, now: Instant) -> bool {
        self.link.is_some() && now - self.link_alive_at < QUIET_AFTER
    }

    pub(crate) fn forget_addresses(&mut self, is_void: impl Fn(&Address) -> bool) {
        self.addresses.retain(|address| !is_void(address));
    }

    /// Counts a frame about signalling against the peer's limit. Each contact may cost a knock.
    pub(crate) fn may_signal(&mut self, frame: &Frame, now: Instant) -> bool {
        let contacts = match frame {
            Frame::Contacts(contacts) => contacts.len(),
            _ => 0,
        };
        self.signals.spend(1 + contacts, now)
    }

    pub(crate) fn handle_handshake(&mut self, path: Path, attempt: u32, signal: LinkSignal) {
        (self.dialler).handle(path, attempt, signal, self.link.as_mut());
    }

    /// Sends a frame by the best route, or drops it if the peer has gone quiet.
    pub(crate) fn send(&mut self, frame: Frame, places: &mut Places, now: Instant) {
        if !self.is_heard(now) {
            return;
        }
        if let Frame::Packet(bytes) = &frame {
            self.traffic.packets_sent += 1;
            self.traffic.bytes_sent += bytes.len() as u64;
        }
        match self.relay(places) {
            Some(relay) if !self.choice.link_works(now) => {
                self.send_on_relay(relay, frame, places, now);
            }
            _ => self.send_on_link(frame, now),
        }
    }

    fn send_on_link(&mut self, frame: Frame, now: Instant) {
        if let Some(link) = &mut self.link {
            self.choice.send_on_link(now);
            link.send(frame.encode());
        }
    }

    fn send_on_relay(&mut self, relay: Address, frame: Frame, places: &mut Places, now: Instant) {
        self.choice.send_on_relay(now);
        places.relay(relay, &self.keys.seal_packet(&frame.encode()));
    }

    /// The frame in what came by the relay, if that is truly this peer's.
    pub(crate) fn open_relayed(
        &mut self,
        sealed: &[u8],
        around: &mut Surroundings,
    ) -> Option<Frame> {
        let bytes = self.keys.open_packet(sealed)?;
        self.choice.hear_relay(around.now);
        self.hear(Route::Server, around);
        Some(Frame::decode(bytes))
    }

    /// The frames that have come by the link.
    pub(crate) fn receive(&mut self, around: &mut Surroundings) -> Vec<Frame> {
        let now = around.now;
        let mut arrived = Vec::new();
        if let Some(link) = &mut self.link {
            // The state comes first, so that a farewell is read before its link is dropped.
            let closed = link.poll_state() == LinkState::Closed;
            arrived.extend(link.receive().into_iter().map(Frame::decode));
            if let Some(newest) = arrived.last() {
                let route = route_of(link);
                self.link_alive_at = now;
                self.choice.hear_link(newest, now);
                self.hear(route, around);
            }
            if closed || now - self.link_alive_at > DEAD_AFTER {
                tracing::info!(peer = self.id.0, closed, "link lost");
                self.link = None;
                self.choice.lose_link();
            }
        }
        arrived
    }

    fn hear(&mut self, route: Route, around: &mut Surroundings) {
        self.heard_at = Some(around.now);
        if self.route.is_none() {
            around.events.push_back(Event::Connected(self.id));
            self.report(route, around.events);
        }
    }

    fn report(&mut self, route: Route, events: &mut VecDeque<Event>) {
        let peer = self.id;
        if self.route.replace(route) != Some(route) {
            tracing::info!(peer = peer.0, route = route.name(), "route");
            events.push_back(Event::Route { peer, route });
        }
    }

    fn disconnect(&mut self, events: &mut VecDeque<Event>) {
        if self.route.take().is_some() {
            tracing::info!(peer = self.id.0, "disconnected");
            self.contacts.clear();
            events.push_back(Event::Disconnected(self.id));
        }
    }

    /// Takes a new link into use, keeps the routes alive, and reports what has changed.
    pub(crate) fn tend_routes(&mut self, around: &mut Surroundings) {
        let now = around.now;
        let relay_is_heard = self.choice.relay_silence(now) < QUIET_AFTER;
        if let Some(link) = self.dialler.take_opened() {
            tracing::info!(peer = self.id.0, carrier = ?link.carrier(), "link open");
            let route = route_of(&link);
            if self.link.replace(link).is_some() && !relay_is_heard {
                self.disconnect(around.events);
            }
            self.link_alive_at = now;
            self.hear(route, around);
        }
        let relay = self.relay(around.places);
        if let Some(pulse) = self.choice.take_link_pulse(relay.is_some(), now) {
            self.send_on_link(pulse, now);
        }
        if let Some(relay) = relay.filter(|_| self.choice.relay_needs_pulse(now)) {
            self.send_on_relay(relay, Frame::Pulse, around.places, now);
        }
        if self.link.is_none() && (relay.is_none() || since(self.heard_at, now) > DEAD_AFTER) {
            self.disconnect(around.events);
        }
        if self.route.is_none() {
            return;
        }
        match &self.link {
            Some(link) if self.choice.link_works(now) => {
                self.link_worked_at = Some(now);
                self.report(route_of(link), around.events);
            }
            _ if relay_is_heard && since(self.link_worked_at, now) > REPORT_RELAY_AFTER => {
                self.report(Route::Server, around.events);
            }
            _ => {}
        }
    }

    /// Starts a handshake if one is due, and gives the signals to send and their attempt.
    /// `attempt` is above any that this peer has had from us, even before it was last forgotten.
    pub(crate) fn shake_hands(
        &mut self,
        attempt: u32,
        carrier: Option<PeerId>,
        ice: impl Fn() -> IceServers,
        now: Instant,
    ) -> (u32, Vec<(Path, LinkSignal)>) {
        let needs_link = self.link.is_none() || now - self.link_alive_at > REDIAL_AFTER;
        if self.dialler.should_answer(now) {
            tracing::debug!(peer = self.id.0, "answering");
            self.dialler.answer(&ice(), now);
        } else if needs_link && self.dialler.may_dial(now) {
            let paths = self.paths(carrier);
            if !paths.is_empty() {
                tracing::debug!(peer = self.id.0, paths = paths.len(), "dialling");
                self.dialler.dial(attempt, paths, &ice(), now);
            }
        }
        self.dialler.take_signals(self.link.as_mut(), now)
    }

    /// Servers first. Carriers and Nostr cost others something, and are for when those fail.
    fn paths(&self, carrier: Option<PeerId>) -> Vec<Path> {
        let (nostr, servers): (Vec<_>, Vec<_>) =
            (self.addresses.iter()).partition(|address| address.place == Place::Nostr);
        let mut paths: Vec<_> = servers.into_iter().map(Path::At).collect();
        let is_retry = self.dialler.has_failed_before();
        if paths.is_empty() || is_retry {
            paths.extend(carrier.map(Path::Through));
        }
        if paths.is_empty() || (is_retry && self.dialler.failures == 0) {
            paths.extend(nostr.into_iter().map(Path::At));
        }
        paths
    }
}

fn route_of(link: &Link) -> Route {
    match link.carrier() {
        Carrier::Turn => Route::Turn,
        Carrier::Udp | Carrier::WebRtc => Route::Direct,
    }
}
