//! Machines, the network between them, and the clock.

use std::{
    collections::HashMap,
    ops::{Index, IndexMut},
    time::Duration,
};

use fastrand::Rng;

use super::{Link, Machine, Network, Player, ToyPlayer, ms};
use crate::{Config, Game, PerSeat, Phase, SeatUse, Session, Token, message::EpochId};

/// Machines that play the game of `P`, and the network between them. `world[n]` is machine `n`.
pub struct World<P: Player = ToyPlayer> {
    /// The virtual time.
    pub now: Duration,
    /// Change it at any time, to cut links or make them worse.
    pub network: Network,
    /// A machine's number is its index here, and in the network.
    pub machines: Vec<Machine<P>>,
    /// While true, two machines at one tick of one epoch must have one checksum.
    pub expects_agreement: bool,
    /// With `SCENARIO_TRACE` set, what was last printed of each machine.
    trace: Option<HashMap<usize, String>>,
    checksums: HashMap<(EpochId, u32), u64>,
    /// The machine that plays each seat of each epoch.
    sitters: HashMap<(EpochId, usize), usize>,
    rng: Rng,
}

impl<P: Player> Index<usize> for World<P> {
    type Output = Machine<P>;

    fn index(&self, machine: usize) -> &Machine<P> {
        &self.machines[machine]
    }
}

impl<P: Player> IndexMut<usize> for World<P> {
    fn index_mut(&mut self, machine: usize) -> &mut Machine<P> {
        &mut self.machines[machine]
    }
}

impl<P: Player> World<P> {
    /// A world with no machines yet, in which each will reach every other by `link`.
    pub fn new(seed: u64, link: Link) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            now: Duration::ZERO,
            network: Network::new(link, rng.fork()),
            machines: Vec::new(),
            expects_agreement: true,
            trace: std::env::var_os("SCENARIO_TRACE").map(|_| HashMap::new()),
            checksums: HashMap::new(),
            sitters: HashMap::new(),
            rng,
        }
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

    /// Starts a process, which enters the room, and gives its number.
    pub fn add(&mut self, mut session: Session<P::Game>, person: u8, is_watcher: bool) -> usize {
        let hosts = session.is_host();
        let number = session.with_endpoint(self.now, |it| self.network.plug_in(it, hosts));
        self.machines.push(Machine::new(
            session,
            person,
            is_watcher,
            self.now,
            self.rng.u64(..),
        ));
        number
    }

    /// Person 0 hosts in seat 0, with seats for `players` in all.
    pub fn host(&mut self, players: usize) -> usize {
        let config = self.config(0);
        self.add(
            Session::host(config, P::setup(), Self::seat_uses(1, players)),
            0,
            false,
        )
    }

    /// The first `hosts` seats are the host's, and the rest up to `players` are for guests.
    pub(super) fn seat_uses(hosts: usize, players: usize) -> PerSeat<SeatUse> {
        PerSeat::from_fn(P::Game::SEATS, |seat| match seat {
            _ if seat < hosts => SeatUse::Host,
            _ if seat < players => SeatUse::Guest,
            _ => SeatUse::Closed,
        })
    }

    /// Starts a guest with this person's token, and gives its number.
    pub fn join(&mut self, person: u8) -> usize {
        let config = self.config(person);
        self.add(Session::join(config), person, false)
    }

    /// Starts a spectator, and gives its number.
    pub fn watch(&mut self, person: u8) -> usize {
        let config = self.config(person);
        self.add(Session::watch(config), person, true)
    }

    /// Fills a lobby so that machine, person and seat have the same number.
    pub fn gather(&mut self, players: usize, adjust: impl Fn(u8, &mut Config)) {
        self.gather_parties(&vec![1; players], adjust);
    }

    /// Fills a lobby with one machine for each party, which takes that many seats.
    pub fn gather_parties(&mut self, parties: &[usize], adjust: impl Fn(u8, &mut Config)) {
        let seats = Self::seat_uses(parties[0], parties.iter().sum());
        for (person, &party) in (0..).zip(parties) {
            let mut config = self.config(person);
            config.names = vec![config.names[0].clone(); party];
            adjust(person, &mut config);
            let session = match person {
                0 => Session::host(config, P::setup(), seats),
                _ => Session::join(config),
            };
            let machine = self.add(session, person, false);
            self.run_until("the guest is seated", |world| {
                !world[machine].session.local_seats().is_empty()
            });
        }
    }

    /// Has whoever hosts start `game`, and runs until everyone plays it.
    pub fn start(&mut self, game: P::Game) {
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

    /// Ends every lasting fault.
    pub fn heal(&mut self) {
        self.network.heal();
        self.machines
            .iter_mut()
            .for_each(|machine| machine.freezes = None);
    }

    /// Closes the lid: the process stops, and so do its clock and its network.
    pub fn suspend(&mut self, machine: usize, duration: Duration) {
        self[machine].next_at += duration;
        self[machine].suspended += duration;
        let connection = self.network.connection(machine);
        connection.offline_until = connection.offline_until.max(self.now) + duration;
    }

    /// Runs until no machine sleeps any more, which [`Self::heal`] does not hasten.
    pub fn wait_for_sleepers(&mut self) {
        let last = self
            .running()
            .map(|it| it.next_at - it.period.min(it.next_at))
            .max();
        self.run_for(last.unwrap_or_default().saturating_sub(self.now));
    }

    /// Takes the machine to another network, which it is on after `outage`.
    pub fn change_address(&mut self, machine: usize, outage: Duration) {
        self.network.change_address(machine);
        let connection = self.network.connection(machine);
        connection.offline_until = connection.offline_until.max(self.now + outage);
    }

    /// The machines that have neither crashed nor closed.
    pub fn running(&self) -> impl Iterator<Item = &Machine<P>> {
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
                && self[machine]
                    .session
                    .standing()
                    .1
                    .is_some_and(|room| room.play.map(|play| play.epoch) == epoch(machine))
                && self[machine].last_inputs.iter().flatten().count() == seats
        })
    }

    /// Lets so much virtual time pass.
    pub fn run_for(&mut self, duration: Duration) {
        for number in 0..self.machines.len() {
            if !self[number].is_running() {
                self.network.unplug(number);
            }
        }
        let until = self.now + duration;
        while self.step(until) {}
    }

    /// Runs until a goal is reached, and gives how long that took.
    ///
    /// # Panics
    /// After 30 s, naming the `goal` and where each machine stands.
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
        let due = (0..self.machines.len())
            .filter(|&number| self[number].is_running() && self[number].next_at <= until);
        let Some(number) = due.min_by_key(|&number| self[number].next_at) else {
            self.now = until;
            return false;
        };
        self.now = self.now.max(self[number].next_at);
        self[number].next_at = self.now + self[number].period;
        if self[number]
            .freezes
            .is_some_and(|spells| spells.covers(self.now))
        {
            return true;
        }
        let own_time = self.now.saturating_sub(self[number].suspended);
        let (now, network, machine) = (self.now, &mut self.network, &mut self.machines[number]);
        (machine.session).with_endpoint(own_time, |it| network.deliver(now, number, it));
        machine.update(own_time);
        (machine.session).with_endpoint(own_time, |it| network.collect(now, number, it));
        if let (Some(epoch), seats) = machine.worked
            && self.expects_agreement
        {
            for seat in (0..seats.len()).filter(|&seat| seats[seat]) {
                let first = *self.sitters.entry((epoch, seat)).or_insert(number);
                assert_eq!(first, number, "two machines play seat {seat}");
            }
        }
        if let Some((epoch, checkpoint)) = machine
            .session
            .position()
            .filter(|_| self.expects_agreement)
        {
            let first = *self
                .checksums
                .entry((epoch, checkpoint.tick))
                .or_insert(checkpoint.checksum);
            assert_eq!(
                first, checkpoint.checksum,
                "machine {number} disagrees with its group at tick {}",
                checkpoint.tick
            );
        }
        if let Some(mut trace) = self.trace.take() {
            let line = self.standing_of(number);
            if trace.insert(number, line.clone()).as_ref() != Some(&line) {
                println!(
                    "{:.3} tick {} {line}",
                    self.now.as_secs_f32(),
                    self[number].tick()
                );
            }
            self.trace = Some(trace);
        }
        true
    }

    fn standing_of(&self, index: usize) -> String {
        let number = |id| {
            self.machines
                .iter()
                .position(|machine| machine.session.id() == id)
                .unwrap_or(usize::MAX)
        };
        let machine = &self[index];
        let (status, room) = machine.session.standing();
        let members = room.iter().flat_map(|room| &room.members);
        let members: Vec<_> = members
            .map(|entry| (number(entry.id), &entry.seats, entry.presence))
            .collect();
        let blames: Vec<_> = status
            .blames
            .into_iter()
            .flat_map(|(_, ids)| ids)
            .map(number)
            .collect();
        format!(
            "{index}: lost {:.1} s, epoch {:x?} of {:x?}, follows {:?}, wants {:?}, blames {blames:?}, fed by {:?}, restores {:?}, {members:?}",
            machine.session.stats().stalled.as_secs_f32(),
            machine.session.position().map(|(epoch, _)| epoch),
            room.and_then(|room| room.running()).map(|play| play.epoch),
            status.leader.map(number),
            status.wants.map(number),
            status.feed.map(|request| number(request.feeder)),
            machine.restores,
        )
    }

    /// One line for each machine, for the message of a failure.
    pub fn describe(&self) -> String {
        let line = |(index, machine): (usize, &Machine<P>)| {
            let (person, phase, tick) = (machine.person, machine.session.phase(), machine.tick());
            let life = if machine.is_running() {
                "running"
            } else {
                "stopped"
            };
            format!(
                "{}, person {person}, {life}, {phase:?} at {tick}\n",
                self.standing_of(index)
            )
        };
        self.machines.iter().enumerate().map(line).collect()
    }
}
