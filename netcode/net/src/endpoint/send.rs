//! What goes out. Players come first, and spectators share what is left.

use super::Endpoint;
use crate::{
    Action, MAX_PACKET_BYTES, Path, PeerId,
    budget::Load,
    connection::{Connection, Outbox},
    handshake::Destination,
    packet::Frame,
    timers::{
        CUT_OFF_AFTER, CUT_OFF_GUESS, DISTANT_SEND_GAP, FIND_ADDRESSES_EVERY, GAP, SEARCH_EVERY,
    },
};

const MAX_FORWARDERS: usize = 2;
/// Past this many that nobody has taken, packets are dropped.
const MAX_WAITING_ACTIONS: usize = 4096;

impl Endpoint {
    /// Does whatever is due. Call it after each batch of what has arrived or is to be sent.
    pub fn flush(&mut self) {
        let now = self.now;
        let hellos = self.handshakes.as_mut().map(|it| it.update(now));
        for (to, hello) in hellos.into_iter().flatten() {
            self.post(to, hello);
        }
        self.tend_places();
        if now >= self.search_at {
            self.search_at = now + SEARCH_EVERY;
            self.tend_neighbours();
            self.search();
        }
        let mut packets = Vec::new();
        (self.budget).adjust(now, || load(self.connections.values(), now));
        for connection in self.connections.values_mut().filter(|it| it.is_active(now)) {
            let mut outbox = Outbox::new();
            let is_watcher = connection.card.watcher;
            let is_paid_for = is_watcher && connection.has_bulk(now) && self.budget.has_room(now);
            connection.flush(now, !is_watcher || is_paid_for, &self.places, &mut outbox);
            for (_, packet) in outbox.iter().filter(|_| is_paid_for) {
                self.budget.spend(now, packet.len());
            }
            if !outbox.is_empty() {
                packets.push((is_watcher, connection.id, outbox));
            }
        }
        self.serve_spectators(&mut packets);
        packets.sort_by_key(|&(is_watcher, ..)| is_watcher);
        for (_, to, outbox) in packets {
            self.dispatch(to, outbox);
        }
    }

    fn search(&mut self) {
        let now = self.now;
        for connection in self.connections.values_mut() {
            connection.search(now, &self.greeting, &self.addresses, &mut self.actions);
            if now >= self.find_addresses_at && connection.wants_addresses(now) {
                self.find_addresses_at = now + FIND_ADDRESSES_EVERY;
                self.actions.push(Action::FindAddresses);
            }
        }
    }

    fn serve_spectators(&mut self, packets: &mut Vec<(bool, PeerId, Outbox)>) {
        let now = self.now;
        while let Some(spectator) = (self.connections.values_mut())
            .filter(|it| it.card.watcher && it.is_active(now) && it.is_due_a_chunk(now))
            .min_by_key(|it| it.served_at)
            && self.budget.has_room(now)
        {
            let mut outbox = Outbox::new();
            spectator.send_packet(now, false, true, &mut outbox);
            spectator.served_at = now;
            (outbox.iter()).for_each(|(_, packet)| self.budget.spend(now, packet.len()));
            packets.push((true, spectator.id, outbox));
        }
    }

    /// Has this peer send any bytes as frames, or else as a control message.
    #[cfg(any(test, feature = "testbed"))]
    pub(crate) fn forge(&mut self, to: PeerId, bytes: &[u8], as_frames: bool) {
        let mut outbox = Outbox::new();
        match self.connections.get_mut(&to) {
            Some(connection) if as_frames => connection.forge(self.now, bytes, &mut outbox),
            Some(connection) => connection.forge_control(bytes),
            None => {}
        }
        self.dispatch(to, outbox);
    }

    pub(super) fn dispatch(&mut self, to: PeerId, outbox: Outbox) {
        for (path, packet) in outbox {
            self.post((path, Some(to)), packet);
        }
    }

    pub(super) fn post(&mut self, to: Destination, packet: Vec<u8>) {
        match to {
            (Path::Player(player), Some(receiver)) => {
                let mut outbox = Outbox::new();
                if let Some(forwarder) = self.connections.get_mut(&player) {
                    forwarder.pass(self.now, &Frame::Forward(receiver, &packet), &mut outbox);
                }
                self.dispatch(player, outbox);
            }
            // Only a peer's own making can be too large to forward.
            _ if packet.len() > MAX_PACKET_BYTES || self.actions.len() >= MAX_WAITING_ACTIONS => {}
            (path, _) => {
                self.bytes_sent += packet.len() as u64;
                self.actions.push(Action::Send(path, packet));
            }
        }
    }

    fn tend_places(&mut self) {
        let (now, all) = (self.now, self.connections.values());
        let is_urgent = all.clone().any(|it| it.needs_relay(now));
        let present = (all.clone()).filter(|it| it.quality.heard_at().is_some() && !it.has_left);
        let silence = present.clone().map(|it| it.silence(now)).min();
        let is_lonely =
            silence.is_some_and(|it| it > GAP) && all.clone().any(|it| it.is_active(now));
        (self.places).update(now, (is_urgent, is_lonely), &mut self.actions);

        let is_cut_off = silence
            .filter(|&it| it >= CUT_OFF_AFTER)
            .is_some_and(|silence| {
                // One peer who falls silent may simply have gone. Several at once are unlikely to have.
                let with_the_last = |it: &&Connection| it.silence(now) < silence + CUT_OFF_AFTER;
                let fallen = present
                    .filter(|it| it.is_in_the_room())
                    .filter(with_the_last);
                let seems_so = silence < CUT_OFF_GUESS && fallen.count() >= 2;
                (self.places.show_a_connection(now, now - silence)).map_or(seems_so, |works| !works)
            });
        if std::mem::replace(&mut self.is_cut_off, is_cut_off) != is_cut_off {
            tracing::info!(is_cut_off, "this machine's own connection");
        }

        let Some(arrival) = &mut self.arrival else {
            return;
        };
        if (arrival.hosts && self.places.is_any_open()) || all.clone().any(|it| it.is_alive(now)) {
            // A member may be the first back in the room after its server restarts.
            (self.arrival, self.failure, self.places.may_open) = (None, None, true);
        } else {
            let has_company = all.clone().any(Connection::is_in_the_room);
            self.failure = arrival.verdict(now, &self.places, has_company);
        }
    }

    /// Tells each neighbour of the others, picks the players who forward, and greets through them
    /// the peers that have not been met.
    fn tend_neighbours(&mut self) {
        let now = self.now;
        let mut neighbours: Vec<_> = (self.connections.values())
            .filter(|it| it.is_neighbour(now))
            .map(|it| {
                (
                    it.card.watcher,
                    it.quality.ping(),
                    it.id,
                    it.neighbours.clone(),
                )
            })
            .collect();
        neighbours.sort_unstable();
        for connection in self.connections.values_mut() {
            let (id, watches) = (connection.id, connection.card.watcher);
            let between = neighbours.iter().filter(|it| it.3.contains(&id));
            let between: Vec<_> = between.map(|it| it.2).take(MAX_FORWARDERS).collect();
            connection.set_forwarders(now, &between);
            if connection.is_neighbour(now) {
                let useful = (neighbours.iter()).filter(|it| it.2 != id && !(it.0 && watches));
                connection.tell_neighbours(useful.map(|it| it.2));
            }
        }
        let (me, mut greeted) = (self.me.id, Vec::new());
        for (_, _, player, theirs) in neighbours {
            for stranger in theirs.into_iter().filter(|&id| id > me) {
                let to = (Path::Player(player), Some(stranger));
                // One that is out of touch may have forgotten us, or we it.
                let known = self.connections.get(&stranger);
                if !known.is_some_and(|it| it.has_left || it.is_active(now))
                    && !greeted.contains(&stranger)
                {
                    greeted.push(stranger);
                    if !self
                        .handshakes
                        .as_ref()
                        .is_some_and(|it| it.is_greeting(to))
                    {
                        self.greet(to);
                    }
                }
            }
        }
    }
}

/// One full path may be the other end's. Most of them are this machine's.
fn load<'a>(all: impl Iterator<Item = &'a Connection> + Clone, now: std::time::Duration) -> Load {
    let players = all.filter(|it| !it.card.watcher && it.is_alive(now));
    let most = |holds: fn(&&Connection) -> bool| {
        2 * players.clone().filter(holds).count() > players.clone().count()
    };
    if most(|it| it.quality.is_full()) {
        Load::Full
    } else if most(|it| it.quality.back_off() > 2 * DISTANT_SEND_GAP) {
        Load::Recovering
    } else {
        Load::Clear
    }
}
