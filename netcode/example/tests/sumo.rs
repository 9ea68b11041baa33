//! The three tests that a game on this netcode should have: alone, simulated, and for real.

#[path = "../src/rules.rs"]
mod rules;

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use bulwark_session::{
    EndReason, Game, check_determinism,
    testbed::{Link, Player, World, ms},
};
use rules::{Stick, Sumo};

/// Seat 0 charges, and seat 1 now and then backs away, which loses it points.
struct Bot;

impl Player for Bot {
    type Game = Sumo;

    fn new(_person: u8, _seed: u64) -> Self {
        Self
    }

    fn setup() {}

    fn input(&mut self, state: &Sumo, seat: usize) -> Option<Stick> {
        let flees = seat == 1 && state.ticks_left % 300 < 100;
        Some(
            state
                .charge(seat)
                .map(|push| if flees { -push } else { push }),
        )
    }
}

#[test]
fn the_rules_are_deterministic() {
    let end = check_determinism(Sumo::START, 10_000, |state, seat| Bot.input(state, seat)).unwrap();
    assert!(end.is_over() && end.has_won(0), "{end:?}");
}

#[test]
fn a_simulated_match_outlives_its_host_on_a_bad_network() {
    let link = Link {
        delay: ms(100),
        jitter: ms(20),
        loss_percent: 5,
        ..Link::default()
    };
    let mut world = World::<Bot>::new(1, link);
    world.gather(2, |_, _| {});
    world.start(Sumo::START);
    world.run_for(ms(5000));
    world[0].crashed = true;
    world.run_for(ms(10_000));
    let back = world.join(0);
    world.run_until("both play", |world| world.play_together(&[1, back]));
    world.run_for(ms(55_000));
    assert_eq!(world[back].endings, world[1].endings);
    assert_eq!(world[back].endings[0].reason, EndReason::Over);
}

const SUMO: &str = env!("CARGO_BIN_EXE_sumo");
const PRIVATE_NETWORK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/private-network");

/// Dropping it kills it.
struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    fn start(command: &mut Command, folder: &Path) -> Self {
        command
            .arg("--bot")
            .current_dir(folder)
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Gives the rest of the next line that starts so.
    fn wait_for(&self, start: &str) -> String {
        let deadline = Instant::now() + Duration::from_secs(40);
        loop {
            let line = self
                .lines
                .recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.unwrap_or_else(|_| panic!("no line starts with {start:?}"));
            if let Some(rest) = line.strip_prefix(start) {
                return rest.into();
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn two_processes_play_through_a_crash_and_a_rejoin() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let host = Process::start(
        Command::new(PRIVATE_NETWORK).args([SUMO, "host", "10.77.0.1:4000"]),
        folders[0].path(),
    );
    let invite = host.wait_for("invite ");
    let join = || {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--net", "--preserve-credentials", "--target"]);
        command.args([&host.child.id().to_string(), SUMO, "join", &invite]);
        Process::start(&mut command, folders[1].path())
    };
    let guest = join();
    assert_eq!(guest.wait_for("tick 60 "), host.wait_for("tick 60 "));

    drop(guest);
    host.wait_for("Dropped { seat: 1,");
    let guest = join();
    let entry = host.wait_for("Rejoined { seat: 1, tick: ");
    let entry: u32 = entry.trim_end_matches(" }").parse().unwrap();
    // A second of both players' own inputs, after the stand-in's.
    let later = format!("tick {} ", entry.next_multiple_of(60) + 60);
    assert_eq!(guest.wait_for(&later), host.wait_for(&later));
}
