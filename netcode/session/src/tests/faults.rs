//! Scenarios in which anything may go wrong for anyone. `simulator` says what must hold anyway.

use fastrand::Rng;

use crate::{
    Phase, Session,
    testbed::{Home, Link, Router, Spells, Toy, Uplink, World, ms},
};

pub struct Faults {
    rng: Rng,
    /// How many seats each player's machine has.
    parties: Vec<usize>,
    players: usize,
    /// Those whose token is barred somewhere.
    barred: Vec<usize>,
    /// Each person's current process. Spectators follow the players.
    processes: Vec<usize>,
}

pub fn bad_link(rng: &mut Rng) -> Link {
    Link {
        delay: ms(rng.u64(..130)),
        jitter: ms(rng.u64(..60)),
        loss_percent: rng.u8(..=20),
        duplicate_percent: rng.u8(..=10),
    }
}

/// Half the rooms have a relay, and their people may be on any network, natively or in a browser.
/// The rest are native, and behind routers that UDP can pass.
fn settle_homes(rng: &mut Rng, world: &mut World) {
    let relays = rng.bool();
    let routers = [
        Router::Open,
        Router::Ordinary,
        Router::Strict,
        Router::NoUdp,
    ];
    let home = |_| Home {
        router: routers[rng.usize(..if relays { 4 } else { 2 })],
        is_browser: relays && rng.u8(..3) == 0,
        most_bytes: None,
    };
    (world.network.server.relays, world.network.homes) = (relays, (0..5).map(home).collect());
}

/// For `machines`, with some of the seats that are left over.
pub fn parties(rng: &mut Rng, machines: usize) -> Vec<usize> {
    let mut parties = vec![1; machines];
    for _ in machines..4 {
        parties[rng.usize(..machines)] += usize::from(rng.u8(..3) == 0);
    }
    parties
}

/// One time in eight, the real game plays along. It is slower to simulate.
pub fn game(rng: &mut Rng, toy: Toy) -> Toy {
    match rng.u8(..8) {
        0 => toy.with_arena(rng.u32(..)),
        _ => Toy {
            ballast: vec![0; rng.usize(..3000)],
            ..toy
        },
    }
}

/// Something that goes wrong with one machine or its connection, and stops no process.
pub fn afflict(rng: &mut Rng, world: &mut World, machine: usize) {
    let lasting = ms(rng.u64(100..5000));
    let spells = Some(Spells {
        lasting,
        every: lasting + ms(rng.u64(200..5000)),
        from: world.now,
    });
    let (kind, now) = (rng.u8(..10), world.now);
    if std::env::var_os("SCENARIO_TRACE").is_some() {
        println!("{now:.3?} fault {kind} strikes {machine}, with {spells:?}");
    }
    let connection = world.network.connection(machine);
    match kind {
        0 => connection.blackouts = spells,
        1 => connection.loss_percent = rng.u8(10..70),
        2 => connection.bursts = ms(rng.u64(20..700)),
        3 => {
            connection.uplink = Some(Uplink {
                kbit_per_second: rng.u32(30..500),
                queue: ms(rng.u64(30..2000)),
            })
        }
        4 => world[machine].freezes = spells,
        5 => world[machine].next_at += ms(rng.u64(..8000)),
        6 => world.suspend(machine, ms(rng.u64(..12_000))),
        7 => world.network.rebind(machine),
        8 => world.network.forget_connection(machine),
        _ => world.change_address(machine, lasting),
    }
}

/// Starts a new process with a person's token.
pub fn rejoin(world: &mut World, person: usize, seats: usize) -> usize {
    let mut config = world.config(person as u8);
    config.names = vec![config.names[0].clone(); seats];
    world.add(Session::join(config), person as u8, false)
}

impl Faults {
    /// A full lobby on a bad network, whose host has just pressed start.
    pub fn begin(seed: u64) -> (Self, World) {
        let mut rng = Rng::with_seed(seed);
        let players = rng.usize(2..=4);
        let mut world: World = World::new(rng.u64(..), bad_link(&mut rng));
        settle_homes(&mut rng, &mut world);
        for _ in 0..players {
            world.network.special.insert(
                (rng.usize(..players), rng.usize(..players)),
                bad_link(&mut rng),
            );
        }
        let desync = (rng.u8(..5) == 0).then(|| (rng.u8(..players as u8), rng.u32(..300)));
        world.expects_agreement = desync.is_none();
        let parties = parties(&mut rng, players);
        world.gather_parties(&parties, |person, config| {
            config.inject_desync_at = desync
                .filter(|(faulty, _)| *faulty == person)
                .map(|(_, tick)| tick);
        });
        world
            .machines
            .iter_mut()
            .for_each(|machine| machine.period = ms(rng.u64(7..20)));
        world[0]
            .session
            .set_input_delay((rng.u8(..4) == 0).then(|| rng.u8(..=12)))
            .unwrap();
        let mut faults = Self {
            rng,
            parties,
            players,
            barred: Vec::new(),
            processes: (0..players).collect(),
        };
        faults.start_matches(&mut world);
        (faults, world)
    }

    pub fn run(&mut self, world: &mut World) {
        for _ in 0..self.rng.u8(1..=7) {
            // Most pauses are short or near a timeout, so that faults strike during restarts.
            let pause_ms = match self.rng.u8(..4) {
                0 | 1 => self.rng.u64(..600),
                2 => self.rng.u64(3800..5000),
                _ => self.rng.u64(..3000),
            };
            world.run_for(ms(pause_ms));
            self.strike(world);
        }
        world.run_for(ms(self.rng.u64(..5000)));
    }

    /// Mends every link, and starts again each process that has stopped. Loss and delay stay.
    pub fn heal(&mut self, world: &mut World) {
        world.heal();
        // Nobody could keep a seat over TCP or WebRTC alone with a fifth of all packets lost.
        if world.network.server.relays {
            let wires = world
                .network
                .special
                .values_mut()
                .chain([&mut world.network.usual]);
            wires.for_each(|wire| wire.loss_percent /= 3);
        }
        (0..self.processes.len()).for_each(|person| self.revive(world, person));
    }

    fn strike(&mut self, world: &mut World) {
        let person = self.rng.usize(..self.processes.len());
        let [one, other] = [
            self.processes[person],
            self.processes[self.rng.usize(..self.processes.len())],
        ];
        match self.rng.u8(..18) {
            17 => world.network.restart_server(ms(self.rng.u64(..4000))),
            0 | 1 if self.may_stop(world, one) => world[one].crashed = true,
            2 if self.may_stop(world, one) => world[one].session.leave(),
            3 | 12..=15 => afflict(&mut self.rng, world, one),
            4 => world.network.cut(&[one], &[other]),
            5 => drop(world.network.cuts.insert((one, other))),
            6 | 7 => {
                // Processes that start later fall on one side or the other too.
                let (these, those): (Vec<_>, Vec<_>) = (0..16).partition(|_| self.rng.bool());
                world.network.cut(&these, &those);
            }
            8 => world.heal(),
            9 => {
                self.processes.push(world.watch(self.processes.len() as u8));
                self.set_period(world);
            }
            16 if self.may_stop(world, one) => self.bar(world, person),
            10 => self.start_matches(world),
            _ => (0..self.processes.len()).for_each(|person| self.revive(world, person)),
        }
    }

    /// A game lives only in its players' machines, so one of them that holds it has to stay.
    fn may_stop(&self, world: &World, victim: usize) -> bool {
        self.processes[..self.players].iter().any(|&machine| {
            let phase = world[machine].session.phase();
            machine != victim
                && !self.barred.contains(&world[machine].person.into())
                && world[machine].is_running()
                && !matches!(phase, Phase::Joining | Phase::Closed)
        })
    }

    /// A ban is lost with a room that loses a merge, so the person also gives up once it has had
    /// time to be told.
    fn bar(&mut self, world: &mut World, person: usize) {
        let (victim, id) = (
            self.processes[person],
            world[self.processes[person]].session.id(),
        );
        let mut hosts = world
            .machines
            .iter_mut()
            .filter(|machine| machine.is_running());
        if hosts.any(|machine| machine.session.bar(id).is_ok()) {
            self.barred.push(person);
            world.run_for(ms(self.rng.u64(..1000)));
            world[victim].session.leave();
        }
    }

    fn revive(&mut self, world: &mut World, person: usize) {
        if self.barred.contains(&person) {
            return;
        }
        let old = &world[self.processes[person]];
        if !old.is_running() || old.session.phase() == Phase::Closed {
            let is_player = person < self.players;
            self.processes[person] = if is_player {
                rejoin(world, person, self.parties[person])
            } else {
                world.watch(person as u8)
            };
            self.set_period(world);
        }
    }

    fn set_period(&mut self, world: &mut World) {
        world.machines.last_mut().unwrap().period = ms(self.rng.u64(7..20));
    }

    /// Every host whose lobby is open starts a match. Some are short enough to end amid the faults.
    fn start_matches(&mut self, world: &mut World) {
        for machine in &mut world.machines {
            let toy = if self.rng.u8(..3) == 0 {
                Toy::lasting(self.rng.u32(1..500))
            } else {
                Toy::endless()
            };
            // Guests and running matches refuse, which is all the choosing that is needed.
            let _ = machine.session.start(game(&mut self.rng, toy));
        }
    }
}
