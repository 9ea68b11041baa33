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

fn ticks_per_cpu_second(warlord: Warlord, mode: Mode, arena: Arena) -> f64 {
    let clock = ThreadTime::now();
    let mut ticks = 0;
    for seed in 0..matches() {
        let mut state = start(seed, warlord, mode, arena);
        while state.winner().is_none() {
            black_box(&state.step(&NO_INPUTS));
        }
        ticks += state.tick();
    }
    f64::from(ticks) / clock.elapsed().as_secs_f64()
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
    let in_arena = |&arena: &Arena| {
        (
            arena.to_string(),
            ticks_per_cpu_second(Warlord::Hard, Mode::Siege, arena),
        )
    };
    let by_arena: std::collections::BTreeMap<_, _> = Arena::ALL.iter().map(in_arena).collect();
    let figures = serde_json::json!({
        "ticks_per_cpu_second": ticks_per_cpu_second(Warlord::Hard, Mode::Classic, Arena::COURTYARD),
        "siege_ticks_per_cpu_second": by_arena,
        "champion_ticks_per_cpu_second": ticks_per_cpu_second(Warlord::Champion, Mode::Siege, Arena::COURTYARD),
        "siege_worst_rollback_microseconds": worst_rollback_microseconds(Mode::Siege),
        "worst_rollback_microseconds": worst_rollback_microseconds(Mode::Classic),
        "state_bytes": size_of::<State>(),
    });
    println!("{figures}");
}
