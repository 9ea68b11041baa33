//! The sizes and times that more than one layer relies on.

use std::time::Duration;

use crate::Game;
pub(crate) use crate::net::timers::LOST_AFTER;

/// The longest input delay that a host may set.
pub const MAX_INPUT_DELAY_TICKS: u8 = 12;

/// How many members without a seat a lobby admits.
pub const MAX_SPECTATORS: usize = 16;

/// The most seats that a game can have.
pub const MAX_SEATS: usize = 8;

/// The longest [note](crate::Session::set_note) of a member.
pub const MAX_NOTE_BYTES: usize = 128;

/// The longest [board](crate::Session::board) of a room, and the longest post.
pub const MAX_BOARD_BYTES: usize = 32 * 1024;

/// A game's tick rate applied to the durations that the session counts in ticks.
pub(crate) trait Ticks: Game {
    /// How far a peer may run ahead of the inputs that it knows: enough for a blackout of 300 ms.
    const WINDOW_TICKS: u32 = Self::TICKS_PER_SECOND / 2;

    /// How far it may run ahead of its confirmed state, which stands still while a player is benched
    /// and the rest restart. On a long wire that takes a second, and more if a message is lost.
    const MAX_GUESSED_TICKS: u32 = 3 * Self::TICKS_PER_SECOND / 2;

    /// How long the stand-in keeps the seat of a player who enters a running match. The player gets
    /// the state and catches up meanwhile, so nobody waits for it.
    const ENTRY_TICKS: u32 = 2 * Self::TICKS_PER_SECOND;

    /// The most inputs that travel with a state: more than any two players can be apart.
    const SNAPSHOT_INPUTS: usize = (Self::MAX_GUESSED_TICKS + LEAD_TICKS) as usize;

    /// Fails the build of a game that a session cannot drive.
    const IS_SUPPORTED: () = {
        assert!(
            Self::SEATS >= 1 && Self::SEATS <= MAX_SEATS,
            "a game has from 1 to 8 seats"
        );
        assert!(
            Self::TICKS_PER_SECOND >= 20 && Self::TICKS_PER_SECOND <= PREDICTOR_TICKS,
            "a game steps from 20 to 120 times a second"
        );
    };

    /// The nearest number of ticks.
    fn ticks_in(time: Duration) -> u32 {
        (time.as_secs_f32() * Self::TICKS_PER_SECOND as f32).round() as u32
    }

    fn time_of(ticks: u32) -> Duration {
        Duration::from_secs(ticks.into()) / Self::TICKS_PER_SECOND
    }
}

impl<G: Game> Ticks for G {}

/// More than a player's own inputs can be ahead of the tick that it shows.
pub(crate) const LEAD_TICKS: u32 = MAX_INPUT_DELAY_TICKS as u32 + 4;

/// How far ggrs can run ahead of a remote, within its queue of 128.
pub(crate) const PREDICTOR_TICKS: u32 = 120;

/// How many of the last ticks a peer keeps the inputs and checksums of.
pub(crate) const HISTORY_TICKS: usize = 1024;

/// The silence after which a peer is shown as waited for.
pub(crate) const WAITING_AFTER: Duration = Duration::from_millis(500);

/// The same on a spectator's links, which are silent for a second between heartbeats.
pub(crate) const SPECTATOR_WAITING_AFTER: Duration = Duration::from_millis(1500);

/// How long the host has to undo a removal.
pub(crate) const UNDO_TIME: Duration = Duration::from_secs(15);

pub(crate) const MAX_NAME_BYTES: usize = 128;
pub(crate) const MAX_CHAT_BYTES: usize = 1024;

/// `text` without control characters, cut at a character to at most `max_bytes`.
pub(crate) fn bounded_text(text: &str, max_bytes: usize) -> String {
    let mut kept: String = text.chars().filter(|c| !c.is_control()).collect();
    kept.truncate(kept.floor_char_boundary(max_bytes));
    kept
}

/// Whether [`bounded_text`] would leave `text` as it is.
pub(crate) fn is_bounded_text(text: &str, max_bytes: usize) -> bool {
    text.len() <= max_bytes && !text.chars().any(char::is_control)
}
