//! A check that a game is fit for rollback, on ggrs's sync test.

use std::{collections::BTreeMap, marker::PhantomData};

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};

use crate::{Game, Inputs, PerSeat, limits::Ticks, wire::encode};

/// Each tick is played again this many times, from ever later states.
const ROLLBACK_TICKS: usize = 7;

struct Types<G>(PhantomData<fn() -> G>);

impl<G: Game> ggrs::Config for Types<G> {
    type Input = Inputs<G>;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// As it travels to a player who joins.
    type State = Vec<u8>;
    type Address = ();
}

/// Why a game would fail online. See [`check_determinism`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Nondeterminism {
    /// The same inputs led to two states. `step` reads something outside the state, such as a
    /// clock, a global or the order of a hash map, or the state has a field that serde skips.
    #[error("tick {tick} came out differently when it was played again: {differences:?}")]
    Diverged {
        /// The first tick that differed.
        tick: u32,
        /// From [`Game::differences`].
        differences: Vec<String>,
    },
    /// Peers would refuse this state: postcard cannot read it back, or [`Game::is_valid`] denies it.
    #[error("the state at tick {tick} would be refused by the other players")]
    Refused {
        /// The tick of that state.
        tick: u32,
    },
}

/// Plays up to `ticks` from `start`, and after each one rolls back and plays the last few again.
/// Every rollback starts from a state that has been written and read back, as a latecomer's has.
/// Gives the last state.
///
/// `controls` is asked once a tick for each seat. This runs on one machine, so it cannot see a
/// difference between platforms, such as floating-point functions have.
///
/// # Errors
/// At the first tick that comes out differently, or whose state the other players would refuse.
pub fn check_determinism<G: Game>(
    start: G,
    ticks: u32,
    mut controls: impl FnMut(&G, usize) -> Option<G::Input>,
) -> Result<G, Nondeterminism> {
    let () = G::IS_SUPPORTED;
    let mut session = SessionBuilder::<Types<G>>::new()
        .with_num_players(1)
        .and_then(|builder| {
            builder
                .with_check_distance(ROLLBACK_TICKS)
                .start_synctest_session()
        })
        .expect("ggrs allows one player and that distance");
    let (mut state, mut last_tick) = (start, ticks);
    // The first and the latest outcome of each tick that may yet be compared.
    let mut outcomes = BTreeMap::<i32, (G, G)>::new();
    // ggrs compares a tick only some frames after it was played.
    for tick in 0.. {
        if state.is_over() {
            last_tick = last_tick.min(tick);
        }
        if tick.saturating_sub(last_tick) > ROLLBACK_TICKS as u32 {
            break;
        }
        // No seats at all mark the frames after the last tick.
        let seats = if tick < last_tick { G::SEATS } else { 0 };
        let inputs = PerSeat::from_fn(seats, |seat| {
            controls(&state, seat).filter(G::is_valid_input)
        });
        let requests = match session
            .add_local_input(0, inputs)
            .and_then(|()| session.advance_frame())
        {
            Ok(requests) => requests,
            Err(GgrsError::MismatchedChecksum {
                mismatched_frames, ..
            }) => {
                let (first, latest) = &outcomes[&mismatched_frames[0]];
                return Err(Nondeterminism::Diverged {
                    tick: mismatched_frames[0] as u32,
                    differences: first.differences(latest),
                });
            }
            Err(error) => unreachable!("the one player has its input: {error}"),
        };
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(encode(&state)), Some(state.checksum().into()));
                    let both = outcomes
                        .entry(frame)
                        .or_insert_with(|| (state.clone(), state.clone()));
                    both.1 = state.clone();
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    let read = cell
                        .load()
                        .and_then(|bytes| postcard::from_bytes(&bytes).ok());
                    state = read
                        .filter(G::is_valid)
                        .ok_or(Nondeterminism::Refused { tick: frame as u32 })?;
                    outcomes.retain(|&kept, _| kept >= frame);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    if !inputs[0].0.is_empty() && !state.is_over() {
                        state.step(&inputs[0].0);
                    }
                }
            }
        }
    }
    Ok(state)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use serde::{Deserialize, Serialize};

    use super::*;

    thread_local!(static STEPS: Cell<u32> = const { Cell::new(0) });

    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    enum Flaw {
        None,
        ReadsAGlobal,
        ReadsASkippedField,
        BecomesInvalid,
    }

    /// Adds up its inputs for 100 ticks. Its flaw shows at tick 50.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Adder {
        flaw: Flaw,
        tick: u32,
        sum: u32,
        #[serde(skip)]
        steps_since_read: u32,
    }

    impl Game for Adder {
        const SEATS: usize = 2;
        const TICKS_PER_SECOND: u32 = 60;

        type Input = u8;
        type Events = ();
        type Setup = ();

        fn step(&mut self, inputs: &Inputs<Self>) {
            STEPS.set(STEPS.get() + 1);
            (self.tick, self.steps_since_read) = (self.tick + 1, self.steps_since_read + 1);
            self.sum += inputs
                .iter()
                .flatten()
                .map(|&input| u32::from(input))
                .sum::<u32>();
            self.sum += match self.flaw {
                Flaw::ReadsAGlobal if self.tick == 50 => STEPS.get(),
                Flaw::ReadsASkippedField if self.tick == 50 => self.steps_since_read,
                _ => 0,
            };
        }

        fn is_over(&self) -> bool {
            self.tick == 100
        }

        fn is_valid(&self) -> bool {
            self.flaw != Flaw::BecomesInvalid || self.tick < 50
        }

        fn is_valid_input(_: &u8) -> bool {
            true
        }

        fn is_valid_setup((): &()) -> bool {
            true
        }

        fn differences(&self, other: &Self) -> Vec<String> {
            Vec::from_iter((self.sum != other.sum).then(|| "sum".into()))
        }
    }

    fn check(flaw: Flaw, ticks: u32) -> Result<(u32, u32), Nondeterminism> {
        let start = Adder {
            flaw,
            tick: 0,
            sum: 0,
            steps_since_read: 0,
        };
        check_determinism(start, ticks, |_, seat| Some(1 + seat as u8))
            .map(|end| (end.tick, end.sum))
    }

    #[test]
    fn a_sound_game_is_played_for_so_many_ticks_or_to_its_end() {
        assert_eq!(
            [60, u32::MAX].map(|ticks| check(Flaw::None, ticks)),
            [Ok((60, 180)), Ok((100, 300))]
        );
    }

    #[test]
    fn each_flaw_is_found_at_its_tick_even_if_that_is_the_last() {
        for ticks in [50, 100] {
            let diverged = Nondeterminism::Diverged {
                tick: 50,
                differences: vec!["sum".into()],
            };
            assert_eq!(check(Flaw::ReadsAGlobal, ticks), Err(diverged.clone()));
            assert_eq!(check(Flaw::ReadsASkippedField, ticks), Err(diverged));
            assert_eq!(
                check(Flaw::BecomesInvalid, ticks),
                Err(Nondeterminism::Refused { tick: 50 })
            );
        }
    }
}
