//! What a session needs from the game that it drives.

use serde::{Serialize, de::DeserializeOwned};

/// How many seats a match has.
pub const SEATS: usize = 4;

/// Steps in a second of play.
pub const TICKS_PER_SECOND: u32 = 120;

/// One tick's inputs by seat. `None` means that nobody is there, so the game's stand-in plays.
pub type Inputs<G> = [Option<<G as Game>::Input>; SEATS];

/// The whole state of a deterministic game.
///
/// The state, the set-up and inputs travel as postcard, which is not self-describing: their serde
/// forms cannot use `flatten`, `untagged`, `tag` or `skip_serializing_if`.
pub trait Game: Clone + Serialize + DeserializeOwned + 'static {
    /// What one seat does in one tick.
    type Input: Copy + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// What happened in one tick.
    type Events: Clone;
    /// The match options, which the host edits and the lobby shows.
    type Setup: Clone + PartialEq + Serialize + DeserializeOwned;

    /// Plays one tick. Never called once [`Game::is_over`].
    fn step(&mut self, inputs: &Inputs<Self>) -> Self::Events;

    /// A hash of the whole state, the same on every platform.
    fn checksum(&self) -> u64;

    /// Whether the match has its result.
    fn is_over(&self) -> bool;

    /// Whether a state that came from a peer is safe to step and to draw.
    fn is_valid(&self) -> bool;

    /// Whether an input that came from a peer is safe to step with.
    fn is_valid_input(input: &Self::Input) -> bool;

    /// Whether a set-up that came from a peer is safe to show and to start.
    fn is_valid_setup(setup: &Self::Setup) -> bool;

    /// The fields in which two states differ, in words.
    fn differences(&self, other: &Self) -> Vec<String>;

    /// Changes the state for good, while keeping it valid. See [`crate::Config::inject_desync_at`].
    fn corrupt(&mut self);

    /// The seats that have won a match that is over, for the score and the rotation.
    fn winners(&self) -> [bool; SEATS] {
        [false; SEATS]
    }

    /// Whether a person can take this seat over from the game. With [`crate::Policy::drop_in`], the
    /// state that a match starts from must heed such a seat's inputs.
    fn can_lend_seat(_setup: &Self::Setup, _seat: usize) -> bool {
        false
    }

    /// Whether this seat has nothing to play for just now. A latecomer gets another if there is one.
    fn is_out(&self, _seat: usize) -> bool {
        false
    }

    /// Exchanges two seats in a set-up, so that a person can change places with the game. Gives
    /// whether it did.
    fn swap_seats(_setup: &mut Self::Setup, _one: usize, _other: usize) -> bool {
        false
    }
}
