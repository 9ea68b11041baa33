//! Seeded evenings: people come, sit, stand, swap, queue and drop in, racing with each other and with
//! faults. A [`Referee`] looks on. At the end all are in one room, get a turn and have one score.
//!
//! `EVENINGS=10000` runs more of them, and `SCENARIO_SEED=N` starts from another seed.

use fastrand::Rng;

use super::{
    SEATS,
    fairness::Referee,
    faults::{afflict, bad_link},
    seats::rotating,
    simulator::run_seeds,
};
use crate::{
    Notice, Phase, Policy, Rotation, SeatUse, Session,
    testbed::{Toy, World, ms},
};

const MAX_PEOPLE: usize = 7;
const ROTATIONS: [Rotation; 3] = [Rotation::Off, Rotation::WinnerStays, Rotation::TakeTurns];

struct Evening {
    rng: Rng,
    world: World,
    referee: Referee,
    /// Each person's current process.
    processes: Vec<usize>,
    /// Processes that a host has removed, and which may not know it yet.
    removed: Vec<usize>,
}

impl Evening {
    fn begin(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut world: World = World::new(rng.u64(..), bad_link(&mut rng));
        let mut config = world.config(0);
        config.queues = true;
        let seats = World::seats_for(rng.usize(1..=SEATS));
        world.add(Session::host(config, "plain".into(), seats), 0, false);
        world[0].period = ms(rng.u64(7..20));
        let mut evening = Self {
            rng,
            world,
            referee: Referee::default(),
            processes: vec![0],
            removed: Vec::new(),
        };
        evening.set_policy(0);
        (0..evening.rng.u8(2..5)).for_each(|_| evening.arrive());
        evening.run_until("all are in", Self::is_one_room);
        evening
    }

    /// No machine is updated twice between two of the referee's looks.
    fn run_for(&mut self, time_ms: u64) {
        for _ in 0..time_ms / 5 {
            self.world.run_for(ms(5));
            self.referee.look(&self.world);
        }
    }

    fn run_until(&mut self, goal: &str, is_reached: impl Fn(&Self) -> bool) {
        let since = self.world.now;
        while !is_reached(self) {
            assert!(
                self.world.now - since < ms(60_000),
                "waited in vain until {goal}\n{}",
                self.world.describe()
            );
            self.run_for(50);
        }
    }

    fn launch(&mut self, person: usize, open: impl FnOnce(crate::Config) -> Session<Toy>) -> usize {
        let mut config = self.world.config(person as u8);
        config.queues = true;
        config.names = vec![config.names[0].clone(); 1 + usize::from(person == 2)];
        let machine = self.world.add(open(config), person as u8, false);
        self.world[machine].period = ms(self.rng.u64(7..20));
        machine
    }

    fn arrive(&mut self) {
        if self.processes.len() < MAX_PEOPLE {
            let machine = self.launch(self.processes.len(), Session::join);
            self.processes.push(machine);
        }
    }

    /// A host that crashed opens what it had saved, and anyone else joins.
    fn revive(&mut self, person: usize) {
        let old = &self.world[self.processes[person]];
        if old.is_running() {
            return;
        }
        let saved = (old.session.saved()).filter(|saved| saved.was_host() && old.crashed);
        self.processes[person] = self.launch(person, |config| match saved {
            Some(saved) => Session::resume(config, saved).unwrap(),
            None => Session::join(config),
        });
    }

    fn set_policy(&mut self, machine: usize) {
        let policy = Policy {
            drop_in: self.rng.bool(),
            rotation: ROTATIONS[self.rng.usize(..ROTATIONS.len())],
        };
        let _ = self.world[machine].session.set_policy(policy);
    }

    /// A room lives only in its members' machines, so one of them has to stay.
    fn may_stop(&self, victim: usize) -> bool {
        self.processes.iter().any(|&machine| {
            let session = &self.world[machine].session;
            machine != victim
                && !self.removed.contains(&machine)
                && self.world[machine].is_running()
                && session.phase() != Phase::Closed
                && session.lobby().is_some()
        })
    }

    fn anyone(&mut self) -> usize {
        self.processes[self.rng.usize(..self.processes.len())]
    }

    fn hosts(&self) -> Vec<usize> {
        let is_host = |machine: &usize| {
            self.world[*machine].is_running() && self.world[*machine].session.is_host()
        };
        self.processes.iter().copied().filter(is_host).collect()
    }

    /// What a session denies is simply not done, as with a button that is pressed too late.
    fn act_as_member(&mut self) {
        let (machine, seat) = (self.anyone(), self.rng.usize(..SEATS));
        let session = &mut self.world[machine].session;
        let own = session.local_seats().last().copied().unwrap_or_default();
        let _ = match self.rng.u8(..6) {
            0 | 1 => session.sit(self.rng.bool().then_some(seat)),
            2 | 3 => session.move_to(own, seat),
            _ => return session.stand(),
        };
    }

    fn act_as_host(&mut self, host: usize) {
        let (guest, seat) = (self.anyone(), self.rng.usize(..SEATS));
        let id = self.world[guest].session.id();
        let session = &mut self.world[host].session;
        let mut seats = session.lobby().unwrap().seats;
        let _ = match self.rng.u8(..9) {
            0 => return self.set_policy(host),
            1 => session.swap_seats(seat, self.rng.usize(..SEATS)),
            2 => {
                seats[seat] = [SeatUse::Guest, SeatUse::Closed][self.rng.usize(..2)];
                session.configure("plain".into(), seats)
            }
            3 => session.remove(id).map(|()| self.removed.push(guest)),
            4 => {
                let removed = session.lobby().unwrap().removed;
                removed.iter().try_for_each(|who| session.readmit(who.id))
            }
            _ => session.start(Toy::lasting(self.rng.u32(1..900))),
        };
    }

    fn strike(&mut self) {
        let (one, other) = (self.anyone(), self.anyone());
        match self.rng.u8(..9) {
            0 | 1 if self.may_stop(one) => self.world[one].crashed = true,
            2 if self.may_stop(one) => self.world[one].session.leave(),
            3 => afflict(&mut self.rng, &mut self.world, one),
            4 => self.world.network.cut(&[one], &[other]),
            5 => {
                let (these, those): (Vec<_>, Vec<_>) = (0..32).partition(|_| self.rng.bool());
                self.world.network.cut(&these, &those);
            }
            6 => self.world.heal(),
            _ => (0..self.processes.len()).for_each(|person| self.revive(person)),
        }
    }

    fn run(&mut self) {
        for _ in 0..self.rng.u8(10..40) {
            match self.rng.u8(..10) {
                0..=3 => self.act_as_member(),
                4..=6 => (self.hosts().into_iter()).for_each(|host| self.act_as_host(host)),
                7 => self.arrive(),
                _ => self.strike(),
            }
            self.referee.look(&self.world);
            // Most pauses are shorter than a round trip, so that requests cross.
            let pause_ms = [0, 100, 600, 2500][self.rng.usize(..4)];
            let pause_ms = self.rng.u64(..=pause_ms);
            self.run_for(pause_ms);
        }
    }

    fn is_one_room(&self) -> bool {
        let room = |machine: &usize| self.world[*machine].session.standing().1;
        let first = room(&self.processes[0]);
        self.processes.iter().all(|machine| {
            let (session, now) = (&self.world[*machine].session, self.world.now);
            self.world[*machine].is_running()
                && self.world[*machine].next_at < now + ms(50)
                && session.phase() != Phase::Closed
                && room(machine) == first
                && first.is_some_and(|room| {
                    room.members.len() == self.processes.len()
                        && room.is_present(session.id())
                        && (room.leader == room.usual_leader || room.running().is_some())
                        && session.standing().0.leader == Some(room.leader)
                })
        })
    }

    fn is_in_one_lobby(&self) -> bool {
        let is_idle = |&machine: &usize| {
            self.world[machine]
                .session
                .lobby()
                .is_some_and(|lobby| !lobby.in_match)
        };
        self.is_one_room() && self.processes.iter().all(is_idle)
    }

    fn heal(&mut self) {
        self.world.heal();
        let since = self.world.now;
        // Statuses sent before the healing still have to arrive, so one room must last to count.
        let mut rounds_as_one = 0;
        while rounds_as_one < 3 {
            assert!(
                self.world.now - since < ms(60_000),
                "they never meet\n{}",
                self.world.describe()
            );
            for person in 0..self.processes.len() {
                self.revive(person);
                self.world[self.processes[person]]
                    .session
                    .sit(None)
                    .unwrap();
            }
            self.run_for(500);
            rounds_as_one = (rounds_as_one + 1) * u8::from(self.is_in_one_lobby());
        }
    }

    /// With four seats and turns taken, eight people need two matches, and a party may need a third.
    fn take_turns(&mut self) {
        let host = self.hosts()[0];
        let session = &mut self.world[host].session;
        // First, since a lent seat looks open until it is taken back.
        session.set_policy(rotating(Rotation::TakeTurns)).unwrap();
        let seats = session.lobby().unwrap().seats;
        let open = seats.map(|seat| match seat {
            SeatUse::Host => seat,
            _ => SeatUse::Guest,
        });
        session.configure("plain".into(), open).unwrap();
        session.reset_score().unwrap();
        for _ in 0..3 {
            let host = self.hosts()[0];
            self.world[host].session.start(Toy::lasting(30)).unwrap();
            self.run_until("the match is over", Self::is_in_one_lobby);
        }
        let score = |machine: usize| self.world[machine].session.lobby().unwrap().score;
        // A party that hosted may have given up one of its seats.
        let members = &self.world[host].session.standing().1.unwrap().members;
        let people: usize = members
            .iter()
            .map(|entry| usize::from(entry.seats_wanted))
            .sum();
        assert_eq!(score(host).len(), people, "{:?}", score(host));
        assert!(
            self.processes
                .iter()
                .all(|&other| score(other) == score(host))
        );
    }
}

/// How many seats went to the queue, and how many were taken in a running match.
fn run_evening(seed: u64) -> [usize; 2] {
    let mut evening = Evening::begin(seed);
    evening.run();
    let served = evening.referee.served;
    evening.heal();
    evening.take_turns();
    let machines = evening.world.machines.iter();
    assert!(machines.clone().all(|machine| machine.desyncs.is_empty()));
    let notices = machines.flat_map(|machine| &machine.notices);
    let entries = notices.filter(|notice| matches!(notice, Notice::Rejoined { .. }));
    [served, entries.count()]
}

#[test]
fn in_every_evening_no_seat_is_held_twice_and_nobody_is_passed_over() {
    run_seeds(
        "EVENINGS",
        40,
        ["seats to the queue", "entries in running matches"],
        run_evening,
    );
}
