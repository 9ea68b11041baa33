//! A game with no rules, whose state depends on every input that it was ever given. In tests
//! it can carry the real game along, which the same inputs steer.

use serde::{Deserialize, Serialize};

use crate::{Game, Inputs, SEATS};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Toy {
    pub ticks_left: u32,
    pub mix: u64,
    /// The seat whose input ended the match. Without one, `mix` picks the winner.
    pub winner: Option<usize>,
    /// Makes the state as large as a test needs.
    pub ballast: Vec<u8>,
    #[cfg(test)]
    pub arena: Option<super::arena::Arena>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToyInput {
    /// Who gave it, so that steering shows.
    pub person: u8,
    pub stick: u8,
    /// Ends the match.
    pub wins: bool,
}

impl Toy {
    pub const MAX_STICK: u8 = 100;
    const MAX_TICKS: u32 = 1_000_000;

    pub fn lasting(ticks: u32) -> Self {
        Self {
            ticks_left: ticks,
            mix: 1,
            winner: None,
            ballast: Vec::new(),
            #[cfg(test)]
            arena: None,
        }
    }

    pub fn endless() -> Self {
        Self::lasting(Self::MAX_TICKS)
    }
}

impl Game for Toy {
    type Input = ToyInput;
    /// The new `mix`.
    type Events = u64;
    type Setup = String;

    fn step(&mut self, inputs: &Inputs<Self>) -> u64 {
        assert!((1..=Self::MAX_TICKS).contains(&self.ticks_left));
        self.ticks_left -= 1;
        for (seat, input) in inputs.iter().enumerate() {
            assert!(input.as_ref().is_none_or(Self::is_valid_input));
            let value = input.map_or(0, |input| {
                1 + u64::from(input.stick) + 256 * u64::from(input.person)
            });
            self.mix = (self.mix ^ value)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(23);
            if input.is_some_and(|input| input.wins) {
                (self.ticks_left, self.winner) = (0, Some(seat));
            }
        }
        #[cfg(test)]
        if let Some(arena) = &mut self.arena {
            self.mix ^= arena.step(inputs);
        }
        self.mix
    }

    fn checksum(&self) -> u64 {
        self.mix ^ u64::from(self.ticks_left)
    }

    fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    fn is_valid(&self) -> bool {
        #[cfg(test)]
        if self.arena.as_ref().is_some_and(|arena| !arena.is_valid()) {
            return false;
        }
        self.ticks_left <= Self::MAX_TICKS
    }

    fn is_valid_input(input: &ToyInput) -> bool {
        input.stick <= Self::MAX_STICK
    }

    fn is_valid_setup(setup: &String) -> bool {
        setup.len() <= 100
    }

    fn differences(&self, other: &Self) -> Vec<String> {
        let fields = [
            ("ticks left", self.ticks_left != other.ticks_left),
            ("mix", self.mix != other.mix),
        ];
        fields
            .into_iter()
            .filter(|(_, differs)| *differs)
            .map(|(name, _)| name.into())
            .collect()
    }

    fn corrupt(&mut self) {
        self.mix ^= 1 << 40;
    }

    fn winners(&self) -> [bool; SEATS] {
        std::array::from_fn(|seat| seat == self.winner.unwrap_or(self.mix as usize % SEATS))
    }

    fn can_lend_seat(_: &String, _: usize) -> bool {
        true
    }

    fn swap_seats(_: &mut String, _: usize, _: usize) -> bool {
        true
    }
}
