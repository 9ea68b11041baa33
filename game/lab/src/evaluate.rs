//! Each seat's chance of winning from a given state.

use std::sync::{Mutex, OnceLock};

use bulwark_sim::{Mulberry32, NO_INPUTS, SEATS, Seat, State};
use serde::Serialize;

use crate::statistics::{RISK, critical_value, wilson};
use crate::{Bot, Crew, Error, progress_bar, thread_pool};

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
/// Each of `bots` must sit in a [`Seat::Person`], and stand-ins play for other people. The result is
/// the same for any number of threads.
///
/// # Errors
/// If the threads cannot be started, or a bot fails.
pub fn evaluate(
    state: &State,
    bots: &[Option<Bot>; SEATS],
    playouts: std::num::NonZeroU32,
    seed: u32,
    threads: Option<usize>,
) -> Result<[Chance; SEATS], Error> {
    let playouts = playouts.get();
    let progress = progress_bar(playouts.into(), "playouts");
    // Scattered, so that runs from neighbouring seeds do not share their playouts.
    let first_seed = Mulberry32::new(seed).next_u32();
    let has_bots = bots.iter().any(Option::is_some);
    let waiting = (0..playouts).map(|index| first_seed.wrapping_add(index));
    let (waiting, failure) = (Mutex::new(waiting), OnceLock::new());
    let next_seed = || (waiting.lock().ok()?.next()).filter(|_| failure.get().is_none());
    // Each thread keeps its own bots running from one playout to the next.
    let work = |_: rayon::BroadcastContext| {
        let (mut crew, mut wins) = (Crew::new(bots.clone()), [0; SEATS]);
        while let Some(seed) = next_seed() {
            let mut state = *state;
            state.reseed(seed);
            while state.winner().is_none() {
                state.step(&if has_bots {
                    crew.inputs(&state)
                } else {
                    NO_INPUTS
                });
            }
            if let Some(takeover) = crew.finish(&state).into_iter().next() {
                failure.get_or_init(|| takeover);
            }
            for (wins, has_won) in wins.iter_mut().zip(winners(&state)) {
                *wins += u32::from(has_won);
            }
            progress.inc(1);
        }
        wins
    };
    let is_on_a_port = bots.iter().flatten().any(|bot| bot.address().is_some());
    let shares = thread_pool(if is_on_a_port { Some(1) } else { threads })?.broadcast(work);
    if let Some(takeover) = failure.into_inner() {
        return Err(takeover.system_error().unwrap_or(Error::Playout(takeover)));
    }
    let wins: [u32; SEATS] = std::array::from_fn(|seat| shares.iter().map(|wins| wins[seat]).sum());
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
