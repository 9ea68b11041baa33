//! Finds which of the far end's addresses work, and chooses the quickest.
//!
//! Both ends knock at every address, which also opens their routers to each other. The far end
//! echoes a knock whole. An address that has echoed gets a knock of full size, and can be chosen
//! once that has come back too.

use std::{net::SocketAddr, time::Duration};

use web_time::Instant;

use crate::link::{DOUBT_AFTER, FULL_PACKET_BYTES};

const MAX_PATHS: usize = 64;
/// A knock is the path's index and the time in milliseconds.
const KNOCK_BYTES: usize = 5;
/// How long the search is eager, from when an address is learnt or the chosen one falls silent.
const EAGER_FOR: Duration = Duration::from_secs(4);
const EAGER_INTERVAL: Duration = Duration::from_millis(100);
const FULL_KNOCK_INTERVAL: Duration = Duration::from_millis(250);
const CALM_INTERVAL: Duration = Duration::from_millis(500);
/// By then an echo from the chosen path has been missed.
const OVERDUE_AFTER: Duration = Duration::from_millis(700);
/// A path must be this much quicker to replace one that works.
const WORTH_A_CHANGE: Duration = Duration::from_millis(5);

struct Path {
    address: SocketAddr,
    learnt_at: Instant,
    knocked_at: Option<Instant>,
    /// The shortest seen, once it has echoed.
    round_trip: Option<Duration>,
    carries_full_packets: bool,
}

impl Path {
    fn awaits_full_knock(&self) -> bool {
        self.round_trip.is_some() && !self.carries_full_packets
    }
}

pub(super) struct Paths {
    epoch: Instant,
    paths: Vec<Path>,
    /// The index of the path in use, and when it last echoed.
    chosen: Option<(usize, Instant)>,
}

impl Paths {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            epoch: now,
            paths: Vec::new(),
            chosen: None,
        }
    }

    pub(super) fn add(&mut self, address: SocketAddr, now: Instant) {
        if self.paths.len() < MAX_PATHS && self.paths.iter().all(|path| path.address != address) {
            self.paths.push(Path {
                address,
                learnt_at: now,
                knocked_at: None,
                round_trip: None,
                carries_full_packets: false,
            });
        }
    }

    /// The address in use, and when it last echoed.
    pub(super) fn chosen(&self) -> Option<(SocketAddr, Instant)> {
        self.chosen
            .map(|(index, at)| (self.paths[index].address, at))
    }

    /// The knocks to send now.
    pub(super) fn due(&mut self, now: Instant) -> Vec<(Vec<u8>, SocketAddr)> {
        let mut knocks = Vec::new();
        for index in 0..self.paths.len() {
            let Some(interval) = self.knock_interval(index, now) else {
                continue;
            };
            let stamp = self.stamp(now);
            let path = &mut self.paths[index];
            if path.knocked_at.is_none_or(|at| now - at >= interval) {
                path.knocked_at = Some(now);
                let mut knock = [&[index as u8][..], &stamp.to_le_bytes()].concat();
                if path.awaits_full_knock() {
                    knock.resize(FULL_PACKET_BYTES, 0);
                }
                knocks.push((knock, path.address));
            }
        }
        knocks
    }

    fn knock_interval(&self, index: usize, now: Instant) -> Option<Duration> {
        let path = &self.paths[index];
        let is_new = now - path.learnt_at < EAGER_FOR;
        let is_eager = match self.chosen.map(|(chosen, at)| (chosen, now - at)) {
            Some((chosen, silence)) if chosen == index => {
                (OVERDUE_AFTER..EAGER_FOR).contains(&silence)
            }
            Some((_, silence)) if silence > DOUBT_AFTER => is_new || silence < EAGER_FOR,
            Some(_) if path.carries_full_packets || !is_new => return None,
            _ => is_new,
        };
        Some(match (is_eager, path.awaits_full_knock()) {
            (true, false) => EAGER_INTERVAL,
            (true, true) => FULL_KNOCK_INTERVAL,
            (false, false) => CALM_INTERVAL,
            (false, true) => 4 * CALM_INTERVAL,
        })
    }

    pub(super) fn handle_echo(&mut self, echo: &[u8], now: Instant) {
        let Some(&[index, ref stamp @ ..]) = echo.first_chunk::<KNOCK_BYTES>() else {
            return;
        };
        let index = usize::from(index);
        let elapsed = self.stamp(now).wrapping_sub(u32::from_le_bytes(*stamp));
        let elapsed = Duration::from_millis(elapsed.into());
        let Some(path) = self.paths.get_mut(index) else {
            return;
        };
        if path.round_trip.is_none() {
            path.knocked_at = None;
        }
        let round_trip = path.round_trip.map_or(elapsed, |best| best.min(elapsed));
        path.round_trip = Some(round_trip);
        path.carries_full_packets |= echo.len() == FULL_PACKET_BYTES;
        let is_usable = path.carries_full_packets;
        let is_best = self.chosen.is_none_or(|(chosen, answered_at)| {
            chosen == index
                || now - answered_at > DOUBT_AFTER
                || Some(round_trip + WORTH_A_CHANGE) < self.paths[chosen].round_trip
        });
        if is_usable && is_best {
            self.chosen = Some((index, now));
        }
    }

    fn stamp(&self, now: Instant) -> u32 {
        (now - self.epoch).as_millis() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Paths to ports 1, 2 and so on, in virtual time.
    struct Bench {
        paths: Paths,
        now: Instant,
        echoes: Vec<(Instant, Vec<u8>)>,
        bytes_sent: usize,
    }

    impl Bench {
        fn new(ports: u16) -> Self {
            let now = Instant::now();
            let mut paths = Paths::new(now);
            (1..=ports).for_each(|port| paths.add(([10, 0, 0, 1], port).into(), now));
            Self {
                paths,
                now,
                echoes: Vec::new(),
                bytes_sent: 0,
            }
        }

        /// The port chosen after so long on a wire that gives a round trip for a port and a size.
        fn run(&mut self, millis: u32, wire: impl Fn(u16, usize) -> Option<u64>) -> Option<u16> {
            for _ in 0..millis {
                self.now += Duration::from_millis(1);
                for (knock, to) in self.paths.due(self.now) {
                    self.bytes_sent += knock.len();
                    if let Some(millis) = wire(to.port(), knock.len()) {
                        self.echoes
                            .push((self.now + Duration::from_millis(millis), knock));
                    }
                }
                for (_, echo) in self.echoes.extract_if(.., |(at, _)| *at <= self.now) {
                    self.paths.handle_echo(&echo, self.now);
                }
            }
            self.paths.chosen().map(|(address, _)| address.port())
        }
    }

    #[test]
    fn the_quickest_path_that_carries_full_packets_is_chosen() {
        let mut bench = Bench::new(4);
        let wire = |port, size| match port {
            1 => Some(80),
            2 if size < 1000 => Some(1),
            3 => Some(20),
            _ => None,
        };
        assert_eq!(
            bench.run(500, |port, size| wire(port, size).filter(|_| port != 3)),
            Some(1)
        );
        assert_eq!(bench.run(5000, wire), Some(3));
        bench.bytes_sent = 0;
        assert_eq!(bench.run(10_000, wire), Some(3));
        assert_eq!(bench.bytes_sent, 20 * KNOCK_BYTES);
    }

    #[test]
    fn a_dead_path_is_left_for_another_but_a_blackout_changes_nothing() {
        let mut bench = Bench::new(2);
        let both = |port, _| Some(u64::from(port) * 20);
        assert_eq!(bench.run(5000, both), Some(1));
        bench.run(400, |_, _| None);
        assert_eq!(bench.run(2000, both), Some(1));
        assert_eq!(
            bench.run(1400, |port, _| (port == 2).then_some(40)),
            Some(2)
        );
    }

    #[test]
    fn an_address_that_never_answers_gets_few_bytes() {
        let mut bench = Bench::new(1);
        assert_eq!(bench.run(30_000, |_, _| None), None);
        assert!(bench.bytes_sent < 100 * KNOCK_BYTES, "{}", bench.bytes_sent);
    }
}
