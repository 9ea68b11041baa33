//! Prints, as one JSON object, the speed of a tick and the cost of the worst rollback.

use std::hint::black_box;

use bulwark_sim::{Arena, Mode, NO_INPUTS, Seat, Setup, State, Warlord};
use cpu_time::ThreadTime;

const ROLLBACK_TICKS: usize = 24;

/// How many are played for each figure: 2,000, unless `MATCHES` says otherwise.
fn matches() -> u32 {
    std::env::var("MATCHES").map_or(2_000, |count| count.parse().expect("MATCHES is a number"))
}

fn start(seed: u32, warlord: Warlord, mode: Mode, arena: Arena) -> State {
    let mut setup = Setup::new(seed, [Seat::Warlord(warlord); 4]);
    (setup.options.mode, setup.options.arena) = (mode, arena);
    State::new(setup).expect("four warlords are rivals")
}

/// Ticks a CPU-second for each. They take turns, so that a slow spell of the machine falls on all.
fn speeds(contenders: &[(Warlord, Mode, Arena)]) -> Vec<f64> {
    let mut sums = vec![(0.0, 0.0); contenders.len()];
    for seed in 0..matches() {
        for (&(warlord, mode, arena), (ticks, seconds)) in contenders.iter().zip(&mut sums) {
            let clock = ThreadTime::now();
            let mut state = start(seed, warlord, mode, arena);
            while state.winner().is_none() {
                black_box(&state.step(&NO_INPUTS));
            }
            *ticks += f64::from(state.tick());
            *seconds += clock.elapsed().as_secs_f64();
        }
    }
    let speed = |(ticks, seconds)| ticks / seconds;
    sums.into_iter().map(speed).collect()
}

/// Loads `saved`, then steps, saves and checksums a whole window. The best of three leaves out
/// interruptions, which are no cost of the code.
fn rollback_microseconds(saved: &State) -> f64 {
    let mut saves = [*saved; ROLLBACK_TICKS];
    let mut once = || {
        let clock = ThreadTime::now();
        let mut state = *black_box(saved);
        for save in &mut saves {
            state.step(&NO_INPUTS);
            *save = state;
            black_box(state.checksum());
        }
        black_box(&saves);
        clock.elapsed().as_secs_f64() * 1e6
    };
    once().min(once()).min(once())
}

/// The dearest window of several whole matches.
fn worst_rollback_microseconds(mode: Mode) -> f64 {
    let mut worst: f64 = 0.0;
    let warlords = [Warlord::Hard, Warlord::Tron, Warlord::Champion];
    for ((seed, &arena), warlord) in (0..).zip(Arena::ALL).zip(warlords.into_iter().cycle()) {
        let mut state = start(seed, warlord, mode, arena);
        while state.winner().is_none() {
            if (state.tick() as usize).is_multiple_of(ROLLBACK_TICKS) {
                worst = worst.max(rollback_microseconds(&state));
            }
            state.step(&NO_INPUTS);
        }
    }
    worst
}

fn main() {
    let mut contenders = vec![
        (Warlord::Hard, Mode::Classic, Arena::COURTYARD),
        (Warlord::Champion, Mode::Siege, Arena::COURTYARD),
    ];
    contenders.extend(
        Arena::ALL
            .iter()
            .map(|&it| (Warlord::Hard, Mode::Siege, it)),
    );
    let speeds = speeds(&contenders);
    let names = Arena::ALL.iter().map(Arena::to_string);
    let by_arena: std::collections::BTreeMap<_, _> = names.zip(&speeds[2..]).collect();
    let figures = serde_json::json!({
        "ticks_per_cpu_second": speeds[0],
        "siege_ticks_per_cpu_second": by_arena,
        "champion_ticks_per_cpu_second": speeds[1],
        "siege_worst_rollback_microseconds": worst_rollback_microseconds(Mode::Siege),
        "worst_rollback_microseconds": worst_rollback_microseconds(Mode::Classic),
        "state_bytes": size_of::<State>(),
    });
    println!("{figures}");
}
