//! All the paths to one peer, and the one choice among them.

use std::time::Duration;

use super::{
    Route,
    path::{Kind, PathState, Sent},
};
use crate::{
    Path,
    packet::{Echo, MAX_ECHOES},
    timers::{EAGER_FOR, LOST_AFTER, ROUTE_SETTLES, STALE_AFTER, UNKNOWN_ROUND_TRIP},
};

const MAX_PATHS: usize = 48;
/// A path must be this much quicker, and an eighth, to replace one of its kind.
const WORTH_A_CHANGE: Duration = Duration::from_millis(15);

pub(super) struct Paths {
    all: Vec<PathState>,
    /// The last path that was steady, or before that the first that echoed.
    current: Option<Path>,
    /// The route that is named, and when play last took it.
    route: Option<(Route, Duration)>,
    least_round_trip: Option<Duration>,
    is_quiet: bool,
}

impl Paths {
    pub fn new(is_quiet: bool) -> Self {
        Self {
            all: Vec::new(),
            current: None,
            route: None,
            least_round_trip: None,
            is_quiet,
        }
    }

    /// The path, which is added if it is new. If need be, the one that has served least makes way.
    pub fn add(&mut self, now: Duration, path: Path) -> &mut PathState {
        if self.get(path).is_none() {
            let served = |&index: &usize| (self.all[index].echoed_at, self.all[index].learnt_at);
            if self.all.len() == MAX_PATHS
                && let Some(least) = (0..MAX_PATHS).min_by_key(served)
            {
                self.all.remove(least);
            }
            self.all.push(PathState::new(now, path, self.is_quiet));
        }
        let state = self.all.iter_mut().find(|state| state.path == path);
        state.expect("it has just been added")
    }

    pub fn get(&self, path: Path) -> Option<&PathState> {
        self.all.iter().find(|state| state.path == path)
    }

    pub fn iter(&self) -> impl Iterator<Item = &PathState> {
        self.all.iter()
    }

    pub fn remove(&mut self, is_void: impl Fn(&PathState) -> bool) {
        self.all.retain(|state| !is_void(state));
    }

    pub fn forgive(&mut self, deserves: impl Fn(Path) -> bool) {
        let deserving = self.all.iter_mut().filter(|state| deserves(state.path));
        deserving.for_each(PathState::forgive);
    }

    pub fn current(&self) -> Option<&PathState> {
        self.get(self.current?)
    }

    /// The route to name. A moment's detour does not change it.
    pub fn route(&self, now: Duration) -> Option<Route> {
        (self.route.map(|(route, _)| route)).or_else(|| self.route_taken(now))
    }

    pub fn settle_route(&mut self, now: Duration) {
        if let Some(taken) = self.route_taken(now)
            && (self.route).is_none_or(|(route, at)| route == taken || now - at > ROUTE_SETTLES)
        {
            self.route = Some((taken, now));
        }
    }

    /// Each end chooses for itself, so this is the worse of the two directions.
    fn route_taken(&self, now: Duration) -> Option<Route> {
        let theirs = self.all.iter().filter(|state| state.is_chosen_by_peer(now));
        let both = [theirs.min_by_key(|state| state.kind), self.current()];
        let worse = both.into_iter().flatten().max_by_key(|state| state.kind)?;
        Some(match worse.path {
            Path::WebRtc(_) if worse.is_turn => Route::Turn,
            Path::Udp(_) | Path::WebRtc(_) => Route::Direct,
            Path::Relay(_) | Path::Signalling(_) => Route::Server,
            Path::Player(player) => Route::Through(player),
        })
    }

    /// The paths that the next packet takes.
    ///
    /// The best is used alone once it is steady. Until then the packet also takes the best of each
    /// other kind, and the path that it took before, so that a change of path loses nothing. That is
    /// also how a path which may be quicker is tried, unless the connection `is_full`. Nobody waits
    /// for a spectator, so its packets take one path.
    pub fn choose(&mut self, now: Duration, is_full: bool) -> Vec<Path> {
        let stays =
            (is_full || self.is_quiet) && self.current().is_some_and(|it| it.is_echoing(now));
        let is_fit = |it: &&PathState| it.is_echoing(now) || (it.is_usable(now) && !stays);
        let mut fit: Vec<_> = self.all.iter().filter(is_fit).collect();
        fit.sort_by_key(|state| (self.cost(now, state), state.in_flight()));
        let mut chosen: Vec<&PathState> = Vec::new();
        for state in fit {
            let echoing = chosen.iter().filter(|it| it.is_echoing(now)).count();
            let adds_something = match state.is_echoing(now) {
                true => echoing < 2 || state.is_steady(now),
                false => echoing == 0 && chosen.iter().all(|other| other.kind != state.kind),
            };
            chosen.extend(adds_something.then_some(state));
            if state.is_steady(now) {
                break;
            }
        }
        let steady = chosen.last().copied().filter(|state| state.is_steady(now));
        let first_to_echo = chosen.iter().copied().find(|state| state.is_echoing(now));
        let current = steady.or(self.current()).or(first_to_echo);
        // Packets would pile up in a path that queues them, so in doubt it gets few.
        let takes_more = |it: &&PathState| match it.doubt(now).filter(|_| it.kind != Kind::Udp) {
            Some(doubt) => doubt < STALE_AFTER && it.probe_due(now).is_some(),
            None => true,
        };
        let is_new = |it: &&PathState| chosen.iter().all(|other| other.path != it.path);
        chosen.extend(current.filter(takes_more).filter(is_new));
        if self.is_quiet {
            chosen = Vec::from_iter(first_to_echo.or(chosen.first().copied()));
        }
        let paths = chosen.iter().map(|state| state.path).collect();
        self.current = current.map(|state| state.path).or(self.current);
        paths
    }

    /// The best path that passes no other player, for a packet that is itself being forwarded.
    pub fn one_hop(&self, now: Duration) -> Option<Path> {
        let usable = (self.all.iter()).filter(|it| it.kind != Kind::Player && it.is_usable(now));
        let best =
            usable.min_by_key(|it| (!it.is_echoing(now), self.cost(now, it), it.in_flight()));
        best.map(|state| state.path)
    }

    fn cost(&self, now: Duration, state: &PathState) -> Duration {
        // Channels cost the same, so that they share the packets and each has half as many to queue.
        let is_alike = |other: &&PathState| {
            other.path == state.path || (other.kind, state.kind) == (Kind::WebRtc, Kind::WebRtc)
        };
        let alike = self.all.iter().filter(is_alike);
        let usable = alike.clone().filter(|it| it.is_usable(now));
        let round_trip = usable
            .map(|it| self.round_trip(now, it))
            .min()
            .unwrap_or_default();
        let change = match alike.clone().any(|it| self.current == Some(it.path)) {
            true => Duration::ZERO,
            false => WORTH_A_CHANGE + round_trip / 8,
        };
        round_trip + state.kind.handicap() + change
    }

    fn round_trip(&self, now: Duration, state: &PathState) -> Duration {
        state.round_trip(now, self.least_round_trip.unwrap_or(UNKNOWN_ROUND_TRIP))
    }

    /// The paths that are owed a packet of their own, each with whether it is to be a probe, and
    /// if so of full size. Those of full size wait unless `with_bulk`.
    pub fn take_errands(&mut self, now: Duration, with_bulk: bool) -> Vec<(Path, Option<bool>)> {
        let steady = self.current().filter(|state| state.is_steady(now));
        let steady = steady.map(|state| state.kind);
        let mut errands = Vec::new();
        for state in &mut self.all {
            let is_wanted = steady.is_none_or(|kind| {
                state.kind < kind
                    || (state.kind, kind) == (Kind::WebRtc, Kind::WebRtc)
                    || (state.kind.is_direct() && now - state.learnt_at < EAGER_FOR)
            });
            if !is_wanted && state.doubt(now).is_some() && state.carries_full_packets {
                // Unprobed, it could never clear itself before it is next needed.
                state.forgive();
            }
            let probe = state
                .probe_due(now)
                .filter(|&is_full_size| is_wanted && (with_bulk || !is_full_size));
            // An answer that asked for an answer could bounce for ever, so a probe keeps its pace.
            if probe.is_some() || state.owes_echo {
                errands.push((state.path, probe));
            }
        }
        errands
    }

    /// What has lately come by each path, the newest first.
    pub fn echoes(&self, now: Duration) -> Vec<Echo> {
        let mut echoes: Vec<_> = self.all.iter().filter_map(|it| it.echo(now)).collect();
        echoes.sort_by_key(|echo| echo.held_ms);
        echoes.truncate(MAX_ECHOES);
        echoes
    }

    /// With `sent`, an echo is expected.
    pub fn note_sent(&mut self, path: Path, sent: Option<Sent>) {
        let least = self.least_round_trip.unwrap_or(UNKNOWN_ROUND_TRIP);
        let usual = (self.current().zip(sent)).map(|(it, sent)| it.round_trip(sent.at, least));
        if let Some(state) = self.all.iter_mut().find(|state| state.path == path) {
            state.owes_echo = false;
            if let Some(sent) = sent {
                // Whatever has slowed the path in use may have slowed this one too.
                let expected = state.round_trip(sent.at, least);
                state.note_sent(sent, expected.max(usual.unwrap_or_default()));
            }
        }
    }

    /// The round trip, if the echo is news about the path in use.
    pub fn note_echo(&mut self, now: Duration, echo: Echo) -> Option<Duration> {
        // Channels stand in for each other, so they are steady for as long as any has echoed.
        let channels = (self.all.iter()).filter(|it| it.kind == Kind::WebRtc && it.is_echoing(now));
        let channels_since = channels.map(|state| state.echoing_since).min();
        let mut all = self.all.iter_mut();
        let (sample, state) = all.find_map(|it| Some((it.note_echo(now, echo)?, it)))?;
        if let Some(since) = channels_since.filter(|_| state.kind == Kind::WebRtc) {
            state.echoing_since = since;
        }
        let (path, kind) = (state.path, state.kind);
        self.least_round_trip = Some(self.least_round_trip.map_or(sample, |it| it.min(sample)));
        let is_in_use = (self.current()).is_none_or(|it| {
            it.path == path || (it.kind, kind) == (Kind::WebRtc, Kind::WebRtc) || !it.is_usable(now)
        });
        is_in_use.then_some(sample)
    }

    /// When a path of one of these kinds last echoed a packet, if it carries full ones.
    pub fn echoed_at(&self, is_meant: impl Fn(Kind) -> bool) -> Option<Duration> {
        let meant = (self.all.iter()).filter(|it| is_meant(it.kind) && it.carries_full_packets);
        meant.filter_map(|state| state.echoed_at).max()
    }

    /// Whether packets can be forwarded to the peer. It is slow to change, since everyone is told.
    pub fn is_neighbour(&self, now: Duration) -> bool {
        let echoed_at = self.echoed_at(|kind| kind != Kind::Player);
        echoed_at.is_some_and(|at| now - at < LOST_AFTER)
    }
}
