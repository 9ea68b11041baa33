//! The gate that everything from outside passes. Any bytes are safe: what is not understood is
//! dropped, and counted unless a late handshake could explain it.

use super::{Endpoint, Event, Mismatch};
use crate::{
    ChannelEvent, ChannelId, Mailbox, Path, PeerId, Place, PlaceEvent, Rate,
    connection::{Connection, Outbox},
    handshake::{Agreement, Destination},
    packet::{self, Frame, Packet},
    timers::{GONE_AFTER, HELLO_AGAIN, LOST_AFTER},
};

/// Each costs a key exchange.
const HANDSHAKES: Rate = Rate {
    burst: 200,
    per_second: 50,
};
/// Packets from unknown senders, each of which is tried under every key.
const TRIALS: Rate = Rate {
    burst: 1000,
    per_second: 1000,
};
const MAX_MISMATCHED: usize = 64;
/// Past this many unread, packets are dropped as a full socket would drop them.
const MAX_WAITING_EVENTS: usize = 16_384;

impl Endpoint {
    /// Takes a packet that has come by a path.
    pub fn handle_packet(&mut self, path: Path, packet: &[u8]) {
        if let Path::Relay(Mailbox(place, _)) | Path::Signalling(Mailbox(place, _)) = path {
            self.places.note_heard(self.now, place, &mut self.actions);
        }
        self.receive((path, None), packet);
    }

    /// Takes news from a meeting place.
    pub fn handle_place(&mut self, place: Place, event: PlaceEvent) {
        let now = self.now;
        if let Some(is_as_before) = self.places.handle(now, place, event, &mut self.actions) {
            tracing::info!(?place, "entered the room");
            if let Some(arrival) = &mut self.arrival {
                arrival.entered_at = Some(now);
            }
            for connection in self.connections.values_mut() {
                match place {
                    Place::Nostr => {}
                    _ if is_as_before => connection.note_return(place),
                    _ => connection.forget_mailboxes(|at| at.0 == place),
                }
            }
        }
        match event {
            PlaceEvent::Arrived(socket) => {
                let path = Path::Signalling(Mailbox(place, socket));
                let mut known = self.connections.values().filter(|it| it.uses(path));
                if !known
                    .any(|it| it.confirmed_at().is_some() && it.untouched_for(now) < LOST_AFTER)
                {
                    self.greet((path, None));
                }
            }
            PlaceEvent::Left(socket) => {
                let mailbox = Mailbox(place, socket);
                (self.connections.values_mut())
                    .for_each(|it| it.forget_mailboxes(|at| at == mailbox));
                (self.handshakes.iter_mut()).for_each(|it| it.forget(Path::Signalling(mailbox)));
            }
            _ => {}
        }
    }

    /// Takes news from a WebRTC channel.
    pub fn handle_channel(&mut self, id: ChannelId, event: ChannelEvent) {
        if let Some(connection) = self.connections.get_mut(&id.peer) {
            connection.handle_channel(self.now, id, event, &mut self.actions);
        }
    }

    /// What this peer can see inside a packet.
    #[cfg(test)]
    pub(crate) fn peek(&self, packet: &[u8]) -> Option<Vec<u8>> {
        let Packet::Sealed { counter, bytes } = Packet::parse(packet)? else {
            return None;
        };
        (self.connections.values()).find_map(|it| it.open(counter, bytes))
    }

    pub(super) fn greet(&mut self, to: Destination) {
        let handshakes = self.handshakes.as_mut();
        if let Some(hello) = handshakes.and_then(|it| it.greet(self.now, &self.me, to)) {
            self.post(to, hello);
        }
    }

    fn receive(&mut self, from: Destination, packet: &[u8]) {
        let is_accepted = self.events.len() < MAX_WAITING_EVENTS
            && Packet::parse(packet).is_some_and(|parsed| match parsed {
                Packet::Sealed { counter, bytes } => {
                    self.open(from, counter, bytes, packet.len()).is_some() || self.renew(from)
                }
                // Only those at a place or behind a player can be strangers.
                _ if !matches!(from.0, Path::Signalling(_) | Path::Player(_)) => false,
                _ if !self.handshake_bucket.take(self.now, 1, HANDSHAKES) => false,
                _ => self.shake_hands(from, parsed).is_some(),
            });
        self.packets_refused += u64::from(!is_accepted);
    }

    /// Whether a packet that does not open may be under keys that lapsed here before they were
    /// confirmed. Its sender takes them for good, so it is for this end to greet again.
    fn renew(&mut self, (path, sender): Destination) -> bool {
        // It may have a new connection to its server, so the path does not say who it is.
        let may_be_sender = |it: &&Connection| {
            sender.is_none_or(|id| id == it.id)
                && it.confirmed_at().is_none()
                && it.untouched_for(self.now) < GONE_AFTER
        };
        let senders = self.connections.values().filter(may_be_sender);
        let Some(has_keys) = senders.map(Connection::has_keys).min() else {
            return false;
        };
        let to = match path {
            Path::Relay(mailbox) | Path::Signalling(mailbox) => (Path::Signalling(mailbox), None),
            Path::Player(_) => (path, sender),
            Path::Udp(_) | Path::WebRtc(_) => return true,
        };
        if !has_keys && !(self.handshakes.as_ref()).is_some_and(|it| it.is_greeting(to)) {
            self.greet(to);
        }
        true
    }

    fn shake_hands(&mut self, from: Destination, packet: Packet) -> Option<()> {
        let (now, handshakes) = (self.now, self.handshakes.as_mut()?);
        let (mismatch, reply) = match packet {
            Packet::OtherVersion { theirs, asks } => {
                handshakes.forget(from.0);
                let reply = asks.then(packet::other_version);
                (Some(Mismatch::Protocol(theirs)), reply)
            }
            Packet::Hello(hello) => {
                let known = |id| self.connections.get(&id);
                let (reply, card, rules) = handshakes.answer(now, &self.me, hello, known)?;
                let both_watch = card.watcher && self.me.card.watcher;
                let mismatch = (rules != self.me.rules).then_some(Mismatch::Rules(rules));
                // On Nostr silence is cheaper. Elsewhere the hello would be repeated.
                (
                    mismatch,
                    Some(reply).filter(|_| !(both_watch && from.0.is_by_nostr())),
                )
            }
            Packet::Reply(reply) => match handshakes.finish(from, reply) {
                // A late copy of a reply finds its hello gone, or another in its place.
                None => (None, None),
                Some((_, rules)) if rules != self.me.rules => (Some(Mismatch::Rules(rules)), None),
                Some((agreement, _)) => return self.handle_reply(from.0, agreement).or(Some(())),
            },
            Packet::Sealed { .. } => return None,
        };
        if let Some(reply) = reply {
            self.post(from, reply);
        }
        if let Some(mismatch) = mismatch.filter(|_| !self.mismatched.contains(&from.0)) {
            self.mismatched.truncate(MAX_MISMATCHED - 1);
            self.mismatched.insert(0, from.0);
            self.events.push(Event::Mismatch(mismatch));
        }
        Some(())
    }

    /// A pair keeps its first keys, whatever handshakes follow, unless one end has forgotten them.
    fn handle_reply(&mut self, path: Path, agreement: Agreement) -> Option<()> {
        let (now, card) = (self.now, agreement.card);
        let known = self.meet(card)?;
        // The margin is for our first packets, which may still have been on their way.
        let is_forgotten = !agreement.was_connected
            && (known.confirmed_at()).is_some_and(|at| at + 2 * HELLO_AGAIN < agreement.began_at);
        if !known.has_keys() || is_forgotten {
            self.adopt(path, agreement)?;
        }
        let connection = self.connections.get_mut(&card.id())?;
        if let Path::Signalling(mailbox) = path {
            connection.find_at(now, mailbox, true, &self.places);
        }
        Some(())
    }

    fn adopt(&mut self, path: Path, agreement: Agreement) -> Option<()> {
        let (now, id) = (self.now, agreement.card.id());
        if self.meet(agreement.card)?.confirmed_at().is_some() {
            tracing::info!(peer = %id, "a peer had forgotten this one");
            self.forget(id);
            self.events.push(Event::Reset(id));
        }
        let round_trip = Some(now - agreement.began_at).filter(|_| !path.is_by_nostr());
        (self.meet(agreement.card)?).set_keys(now, agreement.cipher, round_trip);
        (self.search_at, self.find_addresses_at) = (now, now);
        Some(())
    }

    /// The sender and the contents. The keys of those who are known to use the path come first.
    fn identify(
        &mut self,
        (path, sender): Destination,
        counter: u32,
        sealed: &[u8],
    ) -> Option<Option<(PeerId, Vec<u8>)>> {
        let try_keys = |is_likely: bool| {
            let all = self.connections.values();
            all.filter(|it| sender.map_or(it.uses(path), |id| id == it.id) == is_likely)
                .find_map(|it| Some((it.id, it.open(counter, sealed)?)))
        };
        if let Some(opened) = try_keys(true) {
            return Some(Some(opened));
        }
        self.trial_bucket.take(self.now, 1, TRIALS).then_some(())?;
        if let Some(opened) = try_keys(false) {
            return Some(Some(opened));
        }
        let handshakes = self.handshakes.as_mut()?;
        let (index, agreement, contents) = handshakes.open(counter, sealed)?;
        let id = agreement.card.id();
        // If two peers greet each other at once, the lower id's handshake stands.
        let stands = self
            .connections
            .get(&id)
            .is_none_or(|known| match known.confirmed_at() {
                Some(_) => agreement.was_connected,
                None => !known.has_keys() || id < self.me.id,
            });
        if stands {
            let agreement = handshakes.take(index);
            self.adopt(path, agreement)?;
        }
        Some(stands.then_some((id, contents)))
    }

    fn open(&mut self, from: Destination, counter: u32, sealed: &[u8], size: usize) -> Option<()> {
        let Some((id, contents)) = self.identify(from, counter, sealed)? else {
            return Some(());
        };
        let (now, connection) = (self.now, self.connections.get_mut(&id)?);
        let delivery = connection.receive(now, (from.0, counter), &contents, &self.places)?;
        connection.traffic.bytes_received += size as u64;
        self.events.extend(delivery.events);
        if !delivery.actions.is_empty() {
            self.search_at = now;
        }
        self.actions.extend(delivery.actions);
        for (to, packet) in delivery.forward {
            let mut outbox = Outbox::new();
            if let Some(receiver) = self.connections.get_mut(&to).filter(|_| to != id) {
                receiver.pass(now, &Frame::Forwarded(id, &packet), &mut outbox);
            }
            self.dispatch(to, outbox);
        }
        for (sender, packet) in delivery.forwarded {
            self.receive((Path::Player(id), Some(sender)), &packet);
        }
        Some(())
    }
}
