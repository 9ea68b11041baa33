//! Each seat's chance of winning from a given state.

use bulwark_sim::{Mulberry32, NO_INPUTS, SEATS, Seat, State};
use rayon::prelude::*;
use serde::Serialize;

use crate::statistics::{RISK, critical_value, wilson};
use crate::{Error, progress_bar, thread_pool};

/// One seat's share of the playouts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chance {
    /// The corner.
    pub seat: usize,
    /// Playouts that its side won.
    pub wins: u32,
    /// The same, from 0 to 1.
    pub win_rate: f64,
    /// The 95% interval of that rate.
    pub ci95: [f64; 2],
}

/// Plays the match out `playouts` times, each with the generator restarted from a seed of its own.
/// Stand-ins play for people. The result is the same for any number of threads.
///
/// # Errors
/// If the threads cannot be started.
pub fn evaluate(
    state: &State,
    playouts: std::num::NonZeroU32,
    seed: u32,
    threads: Option<usize>,
) -> Result<[Chance; SEATS], Error> {
    let playouts = playouts.get();
    let progress = progress_bar(playouts.into(), "playouts");
    // Scattered, so that runs from neighbouring seeds do not share their playouts.
    let first_seed = Mulberry32::new(seed).next_u32();
    let play_out = |index: u32| {
        let mut state = *state;
        state.reseed(first_seed.wrapping_add(index));
        while state.winner().is_none() {
            state.step(&NO_INPUTS);
        }
        progress.inc(1);
        winners(&state).map(u32::from)
    };
    let add = |a: [u32; SEATS], b: [u32; SEATS]| std::array::from_fn(|seat| a[seat] + b[seat]);
    let wins = thread_pool(threads)?.install(|| {
        (0..playouts)
            .into_par_iter()
            .map(play_out)
            .reduce(|| [0; SEATS], add)
    });
    let critical = critical_value(u64::MAX, RISK);
    Ok(std::array::from_fn(|seat| {
        let win_rate = f64::from(wins[seat]) / f64::from(playouts);
        Chance {
            seat,
            wins: wins[seat],
            win_rate,
            ci95: wilson(win_rate, playouts.into(), critical),
        }
    }))
}

/// Which corners have won the match: one, or two partners.
pub(crate) fn winners(state: &State) -> [bool; SEATS] {
    let setup = state.setup();
    std::array::from_fn(|seat| {
        setup.seats[seat] != Seat::Empty
            && state
                .winner()
                .is_some_and(|winner| setup.allied(winner, seat))
    })
}
