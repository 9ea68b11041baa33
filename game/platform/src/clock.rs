//! The time of day.

use std::time::Duration;

use jiff::{Timestamp, Zoned};
use web_time::{SystemTime, UNIX_EPOCH};

/// Zero on a clock that is set before 1970.
pub fn since_epoch() -> Duration {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
}

pub fn now() -> Timestamp {
    Timestamp::UNIX_EPOCH
        .saturating_add(since_epoch())
        .unwrap_or_default()
}

/// As the player's own clock shows it.
pub fn local_time() -> Zoned {
    now().to_zoned(crate::target::time_zone())
}
