//! The real game, as a passenger of the toy: its state crosses the wire, and is stepped and checked.

use bulwark_sim::{Input, MAX_WINS, RAIL_END, Seat, Setup, State, Warlord};
use serde::{Deserialize, Serialize};

use super::{Toy, ToyInput};
use crate::PerSeat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena(Box<State>);

impl Toy {
    /// The same toy, with the real game on board.
    pub fn with_arena(self, seed: u32) -> Self {
        let mut setup = Setup::new(
            seed,
            [Seat::Person {
                stand_in: Warlord::Medium,
            }; 4],
        );
        setup.options.wins = MAX_WINS;
        Self {
            arena: Some(Arena(Box::new(State::new(setup).unwrap()))),
            ..self
        }
    }
}

impl Arena {
    /// Gives the new checksum.
    pub(super) fn step(&mut self, inputs: &PerSeat<Option<ToyInput>>) -> u64 {
        let steer = |input: ToyInput| Input {
            target: RAIL_END / u16::from(Toy::MAX_STICK) * u16::from(input.stick),
            button: input.stick % 2 == 1,
        };
        self.0
            .step(&inputs.map(|input| input.map(steer)).to_array());
        self.0.checksum().0
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.validate().is_ok()
    }
}
