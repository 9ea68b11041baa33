//! The meeting places: when to connect to a server, to ping it, and to give it up.

use std::time::Duration;

use crate::{
    Action, Meeting, Outage, Place, PlaceEvent, Welcome,
    timers::{
        CALM_RETRY, CUT_OFF_AFTER, EAGER_FOR, EAGER_RETRY, OPENING_PATIENCE, RACE_EVERY,
        SERVER_PATIENCE, SERVER_PING, SPARE_RETRY, UPLINK_PING, URGENT_SERVER_PING,
    },
};

/// A host's own server is given a new address each time that the host moves.
const MAX_SERVERS: usize = 48;

#[derive(Default)]
struct Server {
    is_local: bool,
    is_open: bool,
    /// What it said when it was last entered.
    welcome: Option<Welcome>,
    /// Why it is not open, once that is known.
    outage: Option<Outage>,
    /// When the first and the last of the connections that are still opening were begun.
    dialled_at: Option<[Duration; 2]>,
    dial_at: Duration,
    heard_at: Duration,
    /// When the last ping went, and whether anything has come since.
    pinged_at: Duration,
    awaits_answer: bool,
    /// When the first ping went that has had no answer of its own.
    unanswered_since: Option<Duration>,
    round_trip: Duration,
    /// When the last open connection ended, and how.
    closed: Option<(Duration, Outage)>,
}

/// How each of a room's meeting places stands.
#[derive(Default)]
pub struct Places {
    servers: Vec<Server>,
    /// Whether any Nostr relay works, if the room has some and that is known.
    nostr: Option<Option<bool>>,
    nostr_closed_at: Option<Duration>,
    pub(crate) may_open: bool,
}

impl Places {
    pub(crate) fn new(meeting: &Meeting) -> Self {
        let server = |&is_local| Server {
            is_local,
            ..Server::default()
        };
        Self {
            servers: meeting.servers.iter().map(server).collect(),
            nostr: meeting.has_nostr.then_some(None),
            nostr_closed_at: None,
            may_open: meeting.may_open,
        }
    }

    /// Whether newcomers can find this peer anywhere.
    pub fn is_any_open(&self) -> bool {
        self.is_open(Place::Nostr) || self.servers.iter().any(|server| server.is_open)
    }

    /// Whether this peer is in the room there.
    pub fn is_open(&self, place: Place) -> bool {
        match place {
            Place::Server(index) => self.welcome(index).is_some(),
            Place::Nostr => self.nostr == Some(Some(true)),
        }
    }

    /// What a server has said of itself, while it is open.
    pub fn welcome(&self, server: usize) -> Option<Welcome> {
        self.servers.get(server).filter(|it| it.is_open)?.welcome
    }

    /// Why a server is not open, once that is known.
    pub fn outage(&self, server: usize) -> Option<Outage> {
        self.servers.get(server)?.outage
    }

    pub(crate) fn add_server(&mut self) -> bool {
        let has_room = self.servers.len() < MAX_SERVERS;
        self.servers.extend(has_room.then(Server::default));
        has_room
    }

    pub(crate) fn relays(&self, place: Place) -> bool {
        matches!(place, Place::Server(index) if self.welcome(index).is_some_and(|it| it.relay))
    }

    /// If every place has failed, whether waiting could help.
    pub(crate) fn all_failed(&self) -> Option<bool> {
        let mut outages = self.servers.iter().map(|server| server.outage);
        let has_failed = outages.clone().all(|outage| outage.is_some())
            && matches!(self.nostr, None | Some(Some(false)));
        let may_mend = |it| matches!(it, Some(Outage::Empty | Outage::Unreachable));
        let is_refused = outages.clone().any(|it| it == Some(Outage::Refused));
        has_failed.then(|| !is_refused && outages.any(may_mend))
    }

    /// What the places show of this machine's own connection, when no peer has been heard `since`
    /// then: that it works, that it does not, or nothing.
    pub(crate) fn show_a_connection(&self, now: Duration, since: Duration) -> Option<bool> {
        let is_with_the_peers = |at: Duration| at.abs_diff(since) < CUT_OFF_AFTER;
        let verdict = |server: &Server| {
            let hosts_own = server.welcome.filter(|_| !server.is_local)?.hosts_own;
            let answers = match server.closed.filter(|_| !server.is_open) {
                _ if server.heard_at > since + CUT_OFF_AFTER => true,
                None => !server.awaits_answer || now - server.pinged_at < CUT_OFF_AFTER / 2,
                Some((at, _)) if at + CUT_OFF_AFTER < since => return None,
                // A host's machine hangs up when its game ends, and that has reached us.
                Some((_, outage)) => hosts_own && outage != Outage::Silent,
            };
            // A host's own server falls silent with the host.
            (answers || !hosts_own).then_some(answers)
        };
        let is_nostr_lost =
            self.nostr_closed_at.is_some_and(is_with_the_peers) && !self.is_open(Place::Nostr);
        (self.servers.iter().filter_map(verdict).max()).or(is_nostr_lost.then_some(false))
    }

    /// Anything at all has come from a server.
    pub(crate) fn note_heard(&mut self, now: Duration, place: Place, actions: &mut Vec<Action>) {
        if let Place::Server(index) = place
            && let Some(server) = self.servers.get_mut(index).filter(|it| it.is_open)
        {
            let is_deaf = server.is_deaf(now);
            (server.heard_at, server.awaits_answer) = (now, false);
            let spare = (server.dialled_at).take_if(|_| !is_deaf);
            actions.extend(spare.map(|_| Action::Abandon(index)));
        }
    }

    /// For an entry that counts, whether it is the same running server as before.
    pub(crate) fn handle(
        &mut self,
        now: Duration,
        place: Place,
        event: PlaceEvent,
        actions: &mut Vec<Action>,
    ) -> Option<bool> {
        let index = match (place, event) {
            (Place::Server(index), _) if index < self.servers.len() => index,
            (Place::Nostr, PlaceEvent::Entered(_)) => {
                self.nostr = Some(Some(true));
                return Some(true);
            }
            (Place::Nostr, PlaceEvent::Closed(_) | PlaceEvent::Failed(_)) => {
                if self.nostr.replace(Some(false)) == Some(Some(true)) {
                    self.nostr_closed_at = Some(now);
                }
                return None;
            }
            _ => return None,
        };
        let is_spare = self.is_any_open();
        let server = &mut self.servers[index];
        match event {
            PlaceEvent::Entered(welcome) => return self.enter(now, index, welcome, actions),
            PlaceEvent::Failed(outage) => server.fail(now, outage, is_spare),
            PlaceEvent::Closed(outage) => server.close(now, outage),
            PlaceEvent::Pong => {
                server.round_trip = (server.round_trip + (now - server.pinged_at)) / 2;
                server.unanswered_since = None;
                self.note_heard(now, place, actions);
            }
            PlaceEvent::Arrived(_) | PlaceEvent::Left(_) => self.note_heard(now, place, actions),
        }
        None
    }

    fn enter(
        &mut self,
        now: Duration,
        index: usize,
        welcome: Welcome,
        actions: &mut Vec<Action>,
    ) -> Option<bool> {
        let server = &mut self.servers[index];
        let before = server.welcome.replace(welcome);
        // Opening takes two round trips, or more over TLS. Too short a guess costs only a spare dial.
        let took = server.dialled_at.take().map(|[_, last]| now - last);
        server.round_trip = took.map_or(server.round_trip, |took| took / 2);
        (server.heard_at, server.awaits_answer) = (now, false);
        (server.outage, server.is_open, server.unanswered_since) = (None, false, None);
        if self.has_open_twin(index) {
            actions.push(Action::HangUp(index));
            return None;
        }
        self.servers[index].is_open = true;
        Some(welcome.instance != 0 && before.is_some_and(|it| it.instance == welcome.instance))
    }

    /// Of several addresses of one server, only the first to answer is kept open.
    fn has_open_twin(&self, index: usize) -> bool {
        let instance = self.servers[index].welcome.map_or(0, |it| it.instance);
        let is_twin = |other| {
            self.welcome(other)
                .is_some_and(|it| it.instance == instance)
        };
        instance != 0 && (0..self.servers.len()).any(|other| other != index && is_twin(other))
    }

    /// `is_urgent` says that play depends on a relay, and `is_lonely` that no peer is heard.
    pub(crate) fn update(
        &mut self,
        now: Duration,
        (is_urgent, is_lonely): (bool, bool),
        actions: &mut Vec<Action>,
    ) {
        let (is_spare, may_open) = (self.is_any_open(), self.may_open);
        for index in 0..self.servers.len() {
            let has_twin = !self.servers[index].is_open && self.has_open_twin(index);
            let server = &mut self.servers[index];
            if server
                .dialled_at
                .is_some_and(|[first, _]| now - first > OPENING_PATIENCE)
            {
                actions.push(Action::Abandon(index));
                server.fail(now, Outage::Silent, is_spare);
            }
            let is_urgent = is_urgent && server.welcome.is_some_and(|it| it.relay);
            // A server drops a peer that only listens, so one that is heard is pinged too.
            let (ping_after, ping_every) = match (is_urgent, is_lonely) {
                (true, _) => (URGENT_SERVER_PING, UPLINK_PING),
                (_, true) => (CUT_OFF_AFTER / 2, 5 * SERVER_PING),
                _ => (SERVER_PING, 5 * SERVER_PING),
            };
            let waited = now - server.pinged_at;
            let mut wants_to_dial = !server.is_open && !has_twin;
            if server.is_open && server.awaits_answer && waited > SERVER_PATIENCE {
                actions.push(Action::HangUp(index));
                server.close(now, Outage::Silent);
            } else if server.is_open && server.awaits_answer {
                // A firewall that has forgotten a connection says nothing. The old one is kept
                // until the new one is in, in case it is only slow.
                wants_to_dial =
                    is_urgent && waited > (URGENT_SERVER_PING + 3 * server.round_trip) / 2;
            } else if server.is_open && (now - server.heard_at >= ping_after || waited > ping_every)
            {
                (server.pinged_at, server.awaits_answer) = (now, true);
                server.unanswered_since.get_or_insert(now);
                actions.push(Action::Ping(index));
            }
            let is_deaf = server.is_deaf(now);
            let (first, is_due) = match server.dialled_at {
                Some([first, last]) => (first, (is_deaf || !is_spare) && now - last >= RACE_EVERY),
                None => (now, now >= server.dial_at),
            };
            if (wants_to_dial || is_deaf) && is_due {
                (server.dialled_at, server.dial_at) = (Some([first, now]), now + EAGER_RETRY);
                let (server, may_open) = (index, may_open || server.welcome.is_some());
                actions.push(Action::Connect { server, may_open });
            }
        }
    }
}

impl Server {
    /// Whether what is sent to it seems not to arrive.
    fn is_deaf(&self, now: Duration) -> bool {
        self.is_open && (self.unanswered_since).is_some_and(|at| now - at > 2 * UPLINK_PING)
    }

    /// The connections that were opening have failed. `is_spare` says that another way works.
    fn fail(&mut self, now: Duration, outage: Outage, is_spare: bool) {
        self.dialled_at = None;
        self.outage = Some(outage).filter(|_| !self.is_open);
        let has_answered = self.welcome.is_some() || outage == Outage::Empty;
        self.dial_at = match outage {
            _ if is_spare && !has_answered => now + SPARE_RETRY,
            Outage::Silent => now,
            Outage::Empty | Outage::Unreachable if now - self.heard_at < 2 * EAGER_FOR => {
                now + EAGER_RETRY
            }
            _ => now + CALM_RETRY,
        };
    }

    fn close(&mut self, now: Duration, outage: Outage) {
        (self.is_open, self.outage, self.closed) = (false, Some(outage), Some((now, outage)));
        if outage == Outage::Refused {
            self.dial_at = now + CALM_RETRY;
        }
    }
}
