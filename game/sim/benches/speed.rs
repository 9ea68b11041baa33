//! Prints, as one JSON object, the speed of a tick and the cost of the worst rollback.

use std::hint::black_box;

use bulwark_sim::{NO_INPUTS, Seat, Setup, State, Warlord};
use cpu_time::ThreadTime;

const ROLLBACK_TICKS: usize = 24;

fn start(seed: u32, warlord: Warlord) -> State {
    State::new(Setup::new(seed, [Seat::Warlord(warlord); 4])).expect("four warlords are rivals")
}

fn ticks_per_cpu_second() -> f64 {
    let clock = ThreadTime::now();
    let mut ticks = 0;
    for seed in 0..2_000 {
        let mut state = start(seed, Warlord::Hard);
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
fn worst_rollback_microseconds() -> f64 {
    let mut worst: f64 = 0.0;
    for seed in 0..8 {
        let mut state = start(seed, [Warlord::Hard, Warlord::Tron][seed as usize % 2]);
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
    let figures = serde_json::json!({
        "ticks_per_cpu_second": ticks_per_cpu_second(),
        "worst_rollback_microseconds": worst_rollback_microseconds(),
        "state_bytes": size_of::<State>(),
    });
    println!("{figures}");
}
