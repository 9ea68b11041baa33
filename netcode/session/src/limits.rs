//! The sizes and times that more than one layer relies on.

use std::time::Duration;

/// The newest version of the wire format. Two peers use the newest that both speak, and refuse
/// each other if there is none.
pub const PROTOCOL_VERSION: u16 = 2;

/// The oldest version that is still spoken.
pub(crate) const OLDEST_PROTOCOL_VERSION: u16 = 2;

/// The largest packet sent or accepted.
pub const MAX_PACKET_BYTES: usize = 1200;

/// The longest input delay that a host may set.
pub const MAX_INPUT_DELAY_TICKS: u8 = 12;

/// How many members without a seat a lobby admits.
pub const MAX_SPECTATORS: usize = 16;

/// How far a peer may run ahead of the inputs that it knows: enough for a blackout of 300 ms.
pub(crate) const WINDOW_TICKS: u32 = 60;

/// How far it may run ahead of its confirmed state, which stands still during a restart.
pub(crate) const MAX_GUESSED_TICKS: u32 = 2 * WINDOW_TICKS;

/// How long the stand-in keeps the seat of a player who enters a running match. The player gets
/// the state and catches up meanwhile, so nobody waits for it.
pub(crate) const ENTRY_TICKS: u32 = 240;

/// How many of the last ticks a peer keeps the inputs and checksums of.
pub(crate) const HISTORY_TICKS: usize = 1024;

/// The silence after which a peer is shown as waited for.
pub(crate) const WAITING_AFTER: Duration = Duration::from_millis(500);

/// The silence after which a peer is given up.
pub(crate) const LOST_AFTER: Duration = Duration::from_secs(4);

pub(crate) const MAX_RULES_BYTES: usize = 64;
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
