//! How a connection finds paths: the peer's addresses and mailboxes, channels, and players between.

use std::{net::SocketAddr, time::Duration};

use super::{
    Connection, Keys,
    path::{Kind, PathState},
};
use crate::{
    Action, ChannelEvent, ChannelId, Mailbox, Path, PeerId, Place, Places, names_a_machine,
    packet::{Control, encode},
    timers::{
        FIND_ADDRESSES_EVERY, GONE_AFTER, HANDSHAKE_LIFE, QUICK_REDIAL_AFTER, REDIAL_AFTER,
        STEADY_AFTER,
    },
};

/// The most addresses that a peer may name, and the most neighbours.
const MAX_ADDRESSES: usize = 16;
const MAX_NEIGHBOURS: usize = 24;
/// From this round trip and this loss on, one WebRTC channel pauses for longer than rollback hides.
const SECOND_CHANNEL_PING: Duration = Duration::from_millis(80);
const SECOND_CHANNEL_LOSS_PERCENT: u8 = 2;
/// From this round trip on, the least loss does.
const DISTANT: Duration = Duration::from_millis(200);

impl Connection {
    /// The peer is at `mailbox` now. With `tells`, it has yet to learn that we are there too.
    pub fn find_at(&mut self, now: Duration, mailbox: Mailbox, tells: bool, places: &Places) {
        if !self.mailboxes.contains(&mailbox) {
            self.forget_mailboxes(|known| known.0 == mailbox.0);
            self.mailboxes.push(mailbox);
        }
        if places.relays(mailbox.0) {
            self.paths.add(now, Path::Relay(mailbox));
        }
        if tells {
            self.owe_signal(mailbox);
        }
        self.touched_at = now;
    }

    pub fn forget_mailboxes(&mut self, is_void: impl Fn(Mailbox) -> bool) {
        self.mailboxes.retain(|&mailbox| !is_void(mailbox));
        (self.paths).remove(|state| matches!(state.path, Path::Relay(at) if is_void(at)));
    }

    /// This machine has a new connection to a server, of which the peer should hear at once.
    pub fn note_return(&mut self, place: Place) {
        (self.paths).forgive(|path| matches!(path, Path::Relay(at) if at.0 == place));
        if let Some(&mailbox) = self.mailboxes.iter().find(|at| at.0 == place) {
            self.owe_signal(mailbox);
        }
    }

    pub(super) fn owe_signal(&mut self, mailbox: Mailbox) {
        if !self.owed_signals.contains(&mailbox) {
            self.owed_signals.push(mailbox);
        }
    }

    /// Whether it has fallen silent, and only an announcement on Nostr could bring it back.
    pub fn is_sought(&self, now: Duration, places: &Places) -> bool {
        let is_at_a_server = |at: &Mailbox| at.0 != Place::Nostr && places.is_open(at.0);
        self.is_active(now)
            && !self.has_left
            && self.untouched_for(now) > REDIAL_AFTER
            && !self.mailboxes.is_empty()
            && !self.mailboxes.iter().any(is_at_a_server)
    }

    /// Whether it has met this peer at a place, and has not left it since.
    pub fn is_in_the_room(&self) -> bool {
        !self.mailboxes.is_empty()
    }

    /// Makes these the players who may forward to it. One that it has just used stays, for the echo.
    pub fn set_forwarders(&mut self, now: Duration, players: &[PeerId]) {
        self.paths.remove(|state| {
            matches!(state.path, Path::Player(player) if !players.contains(&player))
                && state.arrived.is_none_or(|(_, at)| now - at > STEADY_AFTER)
        });
        for &player in players {
            self.paths.add(now, Path::Player(player));
        }
    }

    /// Tells it whom we can forward to, if that has changed and its stream is idle.
    pub fn tell_neighbours(&mut self, neighbours: impl Iterator<Item = PeerId>) {
        let mut neighbours: Vec<_> = neighbours.take(MAX_NEIGHBOURS).collect();
        neighbours.sort_unstable();
        let sender = &self.control.sender;
        if neighbours != self.told_neighbours && sender.has_sent_all() && sender.queued_chunks() < 8
        {
            self.told_neighbours.clone_from(&neighbours);
            self.tell(&Control::Neighbours(neighbours));
        }
    }

    fn tell(&mut self, message: &Control) {
        self.is_broken |= self.control.sender.push(&encode(message), true).is_err();
    }

    pub(super) fn handle_control(&mut self, now: Duration, message: Control, to: &mut Vec<Action>) {
        match message {
            Control::Greeting(greeting) if !self.is_greeted => {
                self.is_greeted = true;
                to.push(Action::Greeted(self.id, greeting));
            }
            Control::Greeting(_) => {}
            Control::Addresses(mut addresses) => {
                addresses.truncate(MAX_ADDRESSES);
                self.paths.remove(|state| {
                    matches!(state.path, Path::Udp(at) if !addresses.contains(&at))
                        && state.arrived.is_none()
                });
                // A peer may not aim our probes at this machine, at a crowd or at a system's service.
                addresses.retain(|at| names_a_machine(at.ip()) && at.port() >= 1024);
                for address in addresses {
                    self.paths.add(now, Path::Udp(address));
                }
            }
            Control::Neighbours(mut neighbours) => {
                neighbours.truncate(MAX_NEIGHBOURS);
                self.neighbours = neighbours;
            }
            Control::Signal(number, signal) => self.dialler.handle_signal(now, number, signal, to),
        }
    }

    pub fn handle_channel(
        &mut self,
        now: Duration,
        id: ChannelId,
        event: ChannelEvent,
        actions: &mut Vec<Action>,
    ) {
        match event {
            _ if !self.dialler.has(id.number) => {}
            ChannelEvent::Signal(signal) => self.tell(&Control::Signal(id.number, signal)),
            ChannelEvent::Opened { is_turn } => {
                self.paths.add(now, Path::WebRtc(id)).is_turn = is_turn;
            }
            ChannelEvent::Closed => self.dialler.close(id.number, actions),
        }
    }

    /// Whether to look up this machine's addresses again: the peer is new, or UDP to it has just
    /// stopped, as when a router changes its port.
    pub fn wants_addresses(&self, now: Duration) -> bool {
        let Some(keys) = self.keys.as_ref().filter(|_| !self.has_left) else {
            return false;
        };
        let works = |it: &PathState| it.kind == Kind::Udp && it.is_usable(now);
        let echoed_at = self.paths.echoed_at(|kind| kind == Kind::Udp);
        let is_new = now - keys.made_at < FIND_ADDRESSES_EVERY;
        (is_new || echoed_at.is_some_and(|at| now - at < GONE_AFTER))
            && !self.paths.iter().any(works)
    }

    pub fn close(mut self, actions: &mut Vec<Action>) {
        self.dialler.close_dead(Duration::MAX, true, actions);
    }

    /// Tells the peer what it needs to find us, and keeps the channels as they should be.
    pub fn search(
        &mut self,
        now: Duration,
        greeting: &[u8],
        addresses: &[SocketAddr],
        actions: &mut Vec<Action>,
    ) {
        let is_unconfirmed =
            |keys: &mut Keys| keys.confirmed_at.is_none() && now - keys.made_at > HANDSHAKE_LIFE;
        self.keys.take_if(is_unconfirmed);
        let is_active = self.is_active(now);
        if is_active && !std::mem::replace(&mut self.has_greeted, true) {
            self.tell(&Control::Greeting(greeting.to_vec()));
        }
        if is_active && self.told_addresses != addresses {
            self.told_addresses = addresses.to_vec();
            self.tell(&Control::Addresses(addresses.to_vec()));
        }
        let paths = &self.paths;
        let works = |id| {
            paths
                .get(Path::WebRtc(id))
                .is_some_and(|it| it.is_usable(now))
        };
        self.dialler.note_alive(now, works);
        // A peer that was killed never closes its channels, and can be waited for on UDP.
        let has_udp = paths.echoed_at(|kind| kind == Kind::Udp).is_some();
        let is_idle = !is_active || (has_udp && self.silence(now) > REDIAL_AFTER);
        let is_signalling = self.untouched_for(now) < REDIAL_AFTER && is_active;
        (self.dialler).close_dead(now, is_idle && !is_signalling, actions);
        let dialler = &self.dialler;
        (self.paths).remove(|it| matches!(it.path, Path::WebRtc(id) if !dialler.has(id.number)));
        if is_active && self.wants_a_channel(now, has_udp) {
            // Play has stopped for want of a path. Nostr's relays could not bear so many offers.
            let is_at_a_server = self.mailboxes.iter().any(|at| at.0 != Place::Nostr);
            let is_urgent =
                is_at_a_server && self.quality.heard_at().is_some() && !self.is_alive(now);
            self.dialler.dial(now, is_urgent, actions);
        }
        if is_active && self.is_distant_without_udp(now) {
            self.dialler.dial_a_spare(now, actions);
        }
        self.paths.settle_route(now);
    }

    /// The match may start before any loss can be measured, so such players do not wait for that.
    fn is_distant_without_udp(&self, now: Duration) -> bool {
        let Some(Keys {
            round_trip: Some(round_trip),
            made_at,
            ..
        }) = self.keys
        else {
            return false;
        };
        let has_had_time = now - made_at > 3 * round_trip;
        !self.is_quiet && round_trip >= DISTANT && has_had_time && !self.udp_answers()
    }

    /// Whether even a small packet has ever crossed by UDP.
    fn udp_answers(&self) -> bool {
        (self.paths.iter()).any(|it| it.kind == Kind::Udp && it.echoed_at.is_some())
    }

    fn wants_a_channel(&mut self, now: Duration, has_udp: bool) -> bool {
        let mut channels = 0;
        for state in self.paths.iter().filter(|it| it.carries_full_packets) {
            if let Path::WebRtc(id) = state.path {
                self.dialler.note_success(id.number);
                channels += usize::from(state.doubt(now) < Some(REDIAL_AFTER));
            }
        }
        let (since, is_quick) = match self.dialler.dialled_at {
            None if !self.is_greeted || !self.is_quiet => return self.is_greeted,
            // A spectator gets a channel only if UDP does not work, since each costs its player dear.
            None => (self.confirmed_at().unwrap_or(now), !self.udp_answers()),
            Some(dialled_at) => (dialled_at, !self.is_quiet && !has_udp),
        };
        let patience = if is_quick {
            QUICK_REDIAL_AFTER
        } else {
            REDIAL_AFTER
        };
        let echoed_at = self.paths.echoed_at(Kind::is_direct);
        let has_no_direct_path = now - echoed_at.unwrap_or_default().max(since) > patience;
        let needs_second = channels == 1
            && !self.is_quiet
            && (self.paths.current()).is_some_and(|it| it.kind == Kind::WebRtc)
            && self.quality.ping() >= Some(SECOND_CHANNEL_PING)
            && self.quality.worse_loss_percent() >= SECOND_CHANNEL_LOSS_PERCENT;
        let can_signal = self.is_in_the_room() || self.is_alive(now);
        // One offer waits for a peer that is frozen, and no more.
        (has_no_direct_path || needs_second)
            && can_signal
            && !self.has_left
            && Some(self.touched_at) > self.dialler.dialled_at
    }
}
