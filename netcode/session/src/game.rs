//! What a session needs from the game that it drives.

use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};

use crate::{PerSeat, wire::encode};

/// One tick's inputs by seat. `None` means that nobody is there, so the game's stand-in plays.
pub type Inputs<G> = PerSeat<Option<<G as Game>::Input>>;

/// The whole state of a deterministic game.
///
/// The state, the set-up and inputs travel as postcard, which is not self-describing: their serde
/// forms cannot use `flatten`, `untagged`, `tag` or `skip_serializing_if`.
pub trait Game: Clone + Serialize + DeserializeOwned + 'static {
    /// How many seats a match has, from 1 to [`crate::MAX_SEATS`].
    const SEATS: usize;
    /// Steps in a second of play, from 20 to 120.
    const TICKS_PER_SECOND: u32;
    /// The input delay on a good connection. It spares some rollbacks, so a game whose picture
    /// hides them can do with none.
    const LEAST_INPUT_DELAY: Duration = Duration::from_millis(16);

    /// What one seat does in one tick.
    type Input: Copy + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// What happened in one tick.
    type Events: Clone;
    /// The match options, which the host edits and the lobby shows.
    type Setup: Clone + PartialEq + Serialize + DeserializeOwned;

    /// Plays one tick. Never called once [`Game::is_over`].
    fn step(&mut self, inputs: &Inputs<Self>) -> Self::Events;

    /// A hash of the whole state, the same on every platform. It is taken at every confirmed tick.
    /// By default it is that of the state's serde form.
    fn checksum(&self) -> u64 {
        let hash = blake3::hash(&encode(self));
        u64::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }

    /// Whether the match has its result.
    fn is_over(&self) -> bool;

    /// Whether a state that came from a peer is safe to step and to draw.
    fn is_valid(&self) -> bool;

    /// Whether an input that came from a peer is safe to step with.
    fn is_valid_input(input: &Self::Input) -> bool;

    /// Whether a set-up that came from a peer is safe to show and to start.
    fn is_valid_setup(setup: &Self::Setup) -> bool;

    /// Whether this seat has just done something that the others should see with no delay, such as a
    /// shot. Its inputs are then sent at once, and again in the next two ticks. It should be rare.
    fn is_urgent(_events: &Self::Events, _seat: usize) -> bool {
        false
    }

    /// The fields in which two states differ, in words, for the report of a desync.
    fn differences(&self, _other: &Self) -> Vec<String> {
        Vec::new()
    }

    /// Changes the state for good, while keeping it valid. Only [`crate::Config::inject_desync_at`]
    /// needs it.
    fn corrupt(&mut self) {}

    /// Whether this seat has won a match that is over, for the score and the rotation.
    fn has_won(&self, _seat: usize) -> bool {
        false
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
