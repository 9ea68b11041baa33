//! A game with no rules, whose state depends on every input that it was ever given. In tests
//! it can carry the real game along, which the same inputs steer.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Link, Player, World, ms};
use crate::{EndReason, Game, Inputs, PerSeat, SeatUse};

const MAX_TICKS: u32 = 1_000_000;

/// The session's own test game, with so many seats and ticks a second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Toy<const SEATS: usize = 4, const RATE: u32 = 120> {
    /// Until the match is over.
    pub ticks_left: u32,
    /// A hash of every input so far.
    pub mix: u64,
    /// The seat whose input ended the match. Without one, `mix` picks the winner.
    pub winner: Option<usize>,
    /// Makes the state as large as a test needs.
    pub ballast: Vec<u8>,
    #[cfg(test)]
    /// The real game.
    pub arena: Option<super::arena::Arena>,
}

/// What one of the toy's seats does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToyInput {
    /// Who gave it, so that steering shows.
    pub person: u8,
    /// Up to [`Toy::MAX_STICK`].
    pub stick: u8,
    /// Ends the match.
    pub wins: bool,
}

impl Toy {
    /// The largest valid stick.
    pub const MAX_STICK: u8 = 100;

    /// A match that is over after so many ticks.
    pub fn lasting(ticks: u32) -> Self {
        Self {
            ticks_left: ticks,
            ..Self::default()
        }
    }

    /// A match that goes on until somebody wins.
    pub fn endless() -> Self {
        Self::default()
    }
}

impl<const SEATS: usize, const RATE: u32> Default for Toy<SEATS, RATE> {
    fn default() -> Self {
        Self {
            ticks_left: MAX_TICKS,
            mix: 1,
            winner: None,
            ballast: Vec::new(),
            #[cfg(test)]
            arena: None,
        }
    }
}

impl<const SEATS: usize, const RATE: u32> Game for Toy<SEATS, RATE> {
    const SEATS: usize = SEATS;
    const TICKS_PER_SECOND: u32 = RATE;

    type Input = ToyInput;
    /// The new `mix`.
    type Events = u64;
    type Setup = String;

    fn step(&mut self, inputs: &Inputs<Self>) -> u64 {
        assert!((1..=MAX_TICKS).contains(&self.ticks_left));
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
        self.ticks_left <= MAX_TICKS
    }

    fn is_valid_input(input: &ToyInput) -> bool {
        input.stick <= Toy::MAX_STICK
    }

    fn is_valid_setup(setup: &String) -> bool {
        setup.len() <= 100
    }

    /// About once in two seconds.
    fn is_urgent(mix: &u64, seat: usize) -> bool {
        usize::from(*mix as u8) == seat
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

    fn has_won(&self, seat: usize) -> bool {
        seat == self.winner.unwrap_or(self.mix as usize % SEATS)
    }

    fn can_lend_seat(_: &String, _: usize) -> bool {
        true
    }

    fn swap_seats(_: &mut String, _: usize, _: usize) -> bool {
        true
    }
}

/// Moves its stick at random.
pub struct ToyPlayer<const SEATS: usize = 4, const RATE: u32 = 120> {
    /// One tick in this many, it moves its stick.
    pub calm_ticks: u8,
    /// Makes its next inputs end the match.
    pub wins: bool,
    person: u8,
    stick: u8,
    rng: Rng,
}

impl<const SEATS: usize, const RATE: u32> Player for ToyPlayer<SEATS, RATE> {
    type Game = Toy<SEATS, RATE>;

    fn new(person: u8, seed: u64) -> Self {
        Self {
            calm_ticks: 10,
            wins: false,
            person,
            stick: 0,
            rng: Rng::with_seed(seed),
        }
    }

    fn setup() -> String {
        "plain".into()
    }

    fn input(&mut self, _: &Self::Game, _: usize) -> Option<ToyInput> {
        if self.rng.u8(..self.calm_ticks) == 0 {
            self.stick = self.rng.u8(..=Toy::MAX_STICK);
        }
        Some(ToyInput {
            person: self.person,
            stick: self.stick,
            wins: self.wins,
        })
    }

    fn recognises(&self, input: &ToyInput) -> bool {
        input.person == self.person
    }
}

impl World {
    /// Machines 1 ms apart.
    pub fn lan() -> Self {
        Self::new(
            0,
            Link {
                delay: ms(1),
                ..Link::default()
            },
        )
    }

    /// The host's seat, then one for each other of so many `players`.
    pub fn seats_for(players: usize) -> PerSeat<SeatUse> {
        Self::seat_uses(1, players)
    }

    /// A LAN match that has run for a second.
    pub fn playing(players: usize) -> Self {
        Self::lan().into_match(players)
    }

    /// A match of so many players that has run for a second.
    pub fn into_match(mut self, players: usize) -> Self {
        self.gather(players, |_, _| {});
        self.start(Toy::endless());
        self.run_for(ms(1000));
        self
    }
}

impl<const SEATS: usize, const RATE: u32> World<ToyPlayer<SEATS, RATE>> {
    /// Lets one player win, and checks that everyone still running ends on one tick and checksum.
    pub fn win(&mut self, winner: usize) {
        let endings: Vec<_> = self
            .machines
            .iter()
            .map(|machine| machine.endings.len())
            .collect();
        self[winner].player.wins = true;
        self.run_until("everyone has the result", |world| {
            let mut machines = world.machines.iter().zip(&endings);
            machines
                .all(|(machine, &before)| !machine.is_running() || machine.endings.len() > before)
        });
        self[winner].player.wins = false;
        for machine in self.running() {
            assert_eq!(machine.endings.last(), self[winner].endings.last());
            assert_eq!(
                machine.endings.last().map(|ending| ending.reason),
                Some(EndReason::Over)
            );
        }
    }
}
