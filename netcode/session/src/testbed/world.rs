//! Machines, the network between them, and the clock.

use std::{
    collections::HashMap,
    ops::{Index, IndexMut},
    time::Duration,
};

use fastrand::Rng;

use super::{Link, Machine, Network, Toy, ms};
use crate::{Config, LinkId, MAX_PACKET_BYTES, Phase, SeatUse, Session, Token, message::EpochId};

pub struct World {
    pub now: Duration,
    pub network: Network,
    /// A machine's number is its index here, and the `LinkId` by which the others know it.
    pub machines: Vec<Machine>,
    /// While true, two machines at one tick of one epoch must have one checksum.
    pub expects_agreement: bool,
    checksums: HashMap<(EpochId, u32), u64>,
    rng: Rng,
}

impl Index<usize> for World {
    type Output = Machine;

    fn index(&self, machine: usize) -> &Machine {
        &self.machines[machine]
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, machine: usize) -> &mut Machine {
        &mut self.machines[machine]
    }
}

impl World {
    pub fn new(seed: u64, link: Link) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            now: Duration::ZERO,
            network: Network::new(link, rng.fork()),
            machines: Vec::new(),
            expects_agreement: true,
            checksums: HashMap::new(),
            rng,
        }
    }

    pub fn lan() -> Self {
        Self::new(
            0,
            Link {
                delay: ms(1),
                ..Link::default()
            },
        )
    }

    /// The same person always has the same token.
    pub fn config(&mut self, person: u8) -> Config {
        let mut config = Config::new(
            "toy 1",
            Token::from([person; 32]),
            vec![format!("P{person}")],
        );
        config.run = self.rng.u64(..);
        config
    }

    /// Starts a process, linked to every other. Watchers have no links to each other.
    pub fn add(&mut self, mut session: Session<Toy>, person: u8, is_watcher: bool) -> usize {
        let number = self.machines.len();
        for (other, machine) in self.machines.iter_mut().enumerate() {
            if machine.is_running() && !(is_watcher && machine.is_watcher) {
                machine.session.handle_connected(LinkId(number as u128));
                session.handle_connected(LinkId(other as u128));
            }
        }
        self.machines.push(Machine::new(
            session,
            person,
            is_watcher,
            self.now,
            self.rng.fork(),
        ));
        number
    }

    /// Person 0 hosts in seat 0, with seats for `players` in all.
    pub fn host(&mut self, players: usize) -> usize {
        let config = self.config(0);
        self.add(
            Session::host(config, "plain".into(), Self::seats_for(players)),
            0,
            false,
        )
    }

    pub fn seats_for(players: usize) -> [SeatUse; 4] {
        std::array::from_fn(|seat| match seat {
            0 => SeatUse::Host,
            _ if seat < players => SeatUse::Guest,
            _ => SeatUse::Closed,
        })
    }

    pub fn join(&mut self, person: u8) -> usize {
        let config = self.config(person);
        self.add(Session::join(config), person, false)
    }

    pub fn watch(&mut self, person: u8) -> usize {
        let config = self.config(person);
        self.add(Session::watch(config), person, true)
    }

    /// Fills a lobby so that machine, person and seat have the same number.
    pub fn gather(&mut self, players: usize, adjust: impl Fn(u8, &mut Config)) {
        for person in 0..players as u8 {
            let mut config = self.config(person);
            adjust(person, &mut config);
            let session = match person {
                0 => Session::host(config, "plain".into(), Self::seats_for(players)),
                _ => Session::join(config),
            };
            let machine = self.add(session, person, false);
            self.run_until("the guest is seated", |world| {
                !world[machine].session.local_seats().is_empty()
            });
        }
    }

    /// Has whoever hosts start `game`, and runs until everyone plays it.
    pub fn start(&mut self, game: Toy) {
        let starts: Vec<_> = self
            .machines
            .iter()
            .map(|machine| machine.starts.len())
            .collect();
        let host = self
            .machines
            .iter_mut()
            .find(|machine| machine.is_running() && machine.session.is_host());
        host.expect("somebody hosts")
            .session
            .start(game)
            .expect("the lobby is open");
        self.run_until("everyone has started", |world| {
            let mut machines = world.machines.iter().zip(&starts);
            machines.all(|(machine, &before)| {
                !machine.is_running() || (machine.starts.len() > before && machine.tick() > 0)
            })
        });
    }

    /// A LAN match that has run for a second.
    pub fn playing(players: usize) -> Self {
        Self::lan().into_match(players)
    }

    pub fn into_match(mut self, players: usize) -> Self {
        self.gather(players, |_, _| {});
        self.start(Toy::endless());
        self.run_for(ms(1000));
        self
    }

    pub fn running(&self) -> impl Iterator<Item = &Machine> {
        self.machines.iter().filter(|machine| machine.is_running())
    }

    /// Whether these machines play one epoch together, with no other person, and have confirmed
    /// each other's inputs in it.
    pub fn play_together(&self, group: &[usize]) -> bool {
        let epoch = |machine: usize| self[machine].session.position().map(|(epoch, _)| epoch);
        let seats: usize = group
            .iter()
            .map(|&machine| self[machine].session.local_seats().len())
            .sum();
        group.iter().all(|&machine| {
            self[machine].session.phase() == Phase::Playing
                && epoch(machine) == epoch(group[0])
                && self[machine].last_inputs.iter().flatten().count() == seats
        })
    }

    /// Lets one player win, and checks that everyone still running ends on one tick and checksum.
    pub fn win(&mut self, winner: usize) {
        let endings: Vec<_> = self
            .machines
            .iter()
            .map(|machine| machine.endings.len())
            .collect();
        self[winner].wins = true;
        self.run_until("everyone has the result", |world| {
            let mut machines = world.machines.iter().zip(&endings);
            machines
                .all(|(machine, &before)| !machine.is_running() || machine.endings.len() > before)
        });
        self[winner].wins = false;
        for machine in self.running() {
            assert_eq!(machine.endings.last(), self[winner].endings.last());
            assert_eq!(
                machine.endings.last().map(|ending| ending.reason),
                Some(crate::EndReason::Over)
            );
        }
    }

    pub fn run_for(&mut self, duration: Duration) {
        let until = self.now + duration;
        while self.step(until) {}
    }

    /// How long it took. Panics after 30 s.
    pub fn run_until(&mut self, goal: &str, is_reached: impl Fn(&Self) -> bool) -> Duration {
        let since = self.now;
        while !is_reached(self) {
            assert!(
                self.now - since < ms(30_000),
                "waited in vain until {goal}\n{}",
                self.describe()
            );
            self.run_for(ms(5));
        }
        self.now - since
    }

    /// Updates the machine whose turn is next, unless that is after `until`.
    fn step(&mut self, until: Duration) -> bool {
        let due = self
            .machines
            .iter_mut()
            .enumerate()
            .filter(|(_, machine)| machine.is_running() && machine.next_at <= until);
        let Some((number, machine)) = due.min_by_key(|(_, machine)| machine.next_at) else {
            self.now = until;
            return false;
        };
        self.now = self.now.max(machine.next_at);
        machine.next_at = self.now + machine.period;
        while let Some((from, packet)) = self.network.receive(self.now, number) {
            machine
                .session
                .handle_packet(self.now, LinkId(from as u128), &packet);
        }
        machine.update(self.now);
        while let Some((link, packet)) = machine.session.poll_transmit() {
            assert!(packet.len() <= MAX_PACKET_BYTES);
            self.network.send(self.now, number, link.0 as usize, packet);
        }
        if let Some((epoch, claim)) = machine
            .session
            .position()
            .filter(|_| self.expects_agreement)
        {
            let first = *self
                .checksums
                .entry((epoch, claim.tick))
                .or_insert(claim.checksum);
            assert_eq!(
                first, claim.checksum,
                "machine {number} disagrees with its group at tick {}",
                claim.tick
            );
        }
        true
    }

    /// One line for each machine, for the message of a failure.
    pub fn describe(&self) -> String {
        let number = |id| {
            self.machines
                .iter()
                .position(|machine| Some(machine.session.id()) == id)
        };
        let line = |(index, machine): (usize, &Machine)| {
            let (status, room) = machine.session.standing();
            let members = room.map(|room| {
                let member = |entry: &crate::room::Entry| {
                    (number(Some(entry.id)), entry.seats.clone(), entry.present)
                };
                room.members.iter().map(member).collect::<Vec<_>>()
            });
            format!(
                "{index}: person {}, running {}, {:?} at {:?}, follows {:?}, wants {:?}, members {members:?}\n",
                machine.person,
                machine.is_running(),
                machine.session.phase(),
                machine
                    .session
                    .position()
                    .map(|(epoch, claim)| (epoch, claim.tick)),
                number(status.leader),
                number(status.wants),
            )
        };
        self.machines.iter().enumerate().map(line).collect()
    }
}
