//! Bare endpoints on the simulated network, each of which sends the others a datagram every frame.

use std::{collections::BTreeMap, time::Duration};

use fastrand::Rng;

use super::{Link, Network, ms};
use crate::{Endpoint, Event, Identity, PeerId, Route, Token};

const FRAME: Duration = Duration::from_millis(8);
/// As large as a player's inputs.
const DATAGRAM: [u8; 70] = [b'~'; 70];

/// One process.
pub struct Member {
    /// Its end of every connection.
    pub endpoint: Endpoint,
    /// All that it was told, but for the usual datagrams.
    pub events: Vec<Event>,
    /// Whether it is still updated.
    pub runs: bool,
    /// The longest that it has waited between two datagrams from one peer.
    pub longest_gap: Duration,
    heard_at: BTreeMap<PeerId, Duration>,
    send_at: BTreeMap<PeerId, Duration>,
    started_at: Duration,
}

/// Members, the network between them, and the clock.
pub struct Room {
    /// The virtual time.
    pub now: Duration,
    /// Change it at any time.
    pub network: Network,
    /// By the numbers of their machines.
    pub members: Vec<Member>,
    rng: Rng,
}

impl Room {
    /// A room that nobody has entered yet.
    pub fn new(seed: u64, link: Link) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            now: Duration::ZERO,
            network: Network::new(link, rng.fork()),
            members: Vec::new(),
            rng,
        }
    }

    /// Starts a process, of which the first hosts, and gives its number.
    pub fn enter_as(&mut self, watcher: bool, rules: &str) -> usize {
        let token = Token::from(std::array::from_fn(|_| self.rng.u8(..)));
        let mut endpoint = Endpoint::new(Identity::new(token, self.rng.u64(..), watcher, rules));
        let number = self.network.plug_in(&mut endpoint, self.members.is_empty());
        self.members.push(Member {
            endpoint,
            events: Vec::new(),
            runs: true,
            longest_gap: Duration::ZERO,
            heard_at: BTreeMap::new(),
            send_at: BTreeMap::new(),
            started_at: self.now,
        });
        number
    }

    /// The same for a player with the usual rules.
    pub fn enter(&mut self) -> usize {
        self.enter_as(false, "rules")
    }

    /// Starts so many players, and lets their paths settle.
    pub fn gather(&mut self, players: usize) {
        (0..players).for_each(|_| {
            self.enter();
            self.run_for(ms(300));
        });
        self.run_for(ms(6000));
        self.take_longest_gap();
    }

    /// A member's id.
    pub fn id(&self, member: usize) -> PeerId {
        self.members[member].endpoint.card().id()
    }

    /// How `from` reaches `to`.
    pub fn route(&self, from: usize, to: usize) -> Option<Route> {
        self.members[from].endpoint.contact(self.id(to))?.route
    }

    /// The longest gap of any member since the last call.
    pub fn take_longest_gap(&mut self) -> Duration {
        let gaps = (self.members.iter_mut()).map(|it| std::mem::take(&mut it.longest_gap));
        gaps.max().unwrap_or_default()
    }

    /// Lets so much time pass.
    pub fn run_for(&mut self, duration: Duration) {
        let until = self.now + duration;
        while self.now < until {
            self.now += FRAME;
            (0..self.members.len()).for_each(|member| self.update(member));
        }
    }

    /// Runs until a goal is reached, and gives how long that took.
    ///
    /// # Panics
    /// After a minute.
    #[track_caller]
    pub fn run_until(&mut self, is_reached: impl Fn(&Self) -> bool) -> Duration {
        let since = self.now;
        while !is_reached(self) {
            assert!(self.now - since < ms(60_000), "waited in vain");
            self.run_for(FRAME);
        }
        self.now - since
    }

    fn update(&mut self, number: usize) {
        let (now, member) = (self.now, &mut self.members[number]);
        if !member.runs {
            return;
        }
        member.endpoint.set_time(now - member.started_at);
        self.network.deliver(now, number, &mut member.endpoint);
        for event in member.endpoint.take_events() {
            match event {
                Event::Datagram(from, bytes) if bytes == DATAGRAM => {
                    let before = member.heard_at.insert(from, now).unwrap_or(now);
                    member.longest_gap = member.longest_gap.max(now - before);
                }
                event => member.events.push(event),
            }
        }
        let plays = !member.endpoint.card().watcher;
        for peer in member
            .endpoint
            .players_heard()
            .into_iter()
            .filter(|_| plays)
        {
            let send_at = member.send_at.entry(peer).or_default();
            if now >= *send_at {
                *send_at = now + member.endpoint.send_datagram(peer, DATAGRAM.to_vec());
            }
        }
        member.endpoint.flush();
        self.network.collect(now, number, &mut member.endpoint);
    }
}
