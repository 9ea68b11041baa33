//! The way to each screen that the title does not open itself, by the ids of the widgets to press.

pub const ESCAPE: &str = "Escape";
/// Named as the game names its own.
pub const REPLAY: &str = "replays/2026-09-30_10-00-00.replay";

pub const WAYS: &[&str] = &[
    "title-quick-play > Escape > match-restart",
    "title-duel > duel-pieces",
    "title-duel > duel-memory > memory-forget-all",
    "title-record > record-profile > profile-export",
    "title-editor > shelf-new",
    "title-editor > arena-name-sentries > editor-rules",
    "title-editor > arena-name-sentries > editor-share",
    "common-settings > settings-sight",
    "common-settings > assists-button",
    "common-settings > settings-pads > pads-reset",
    "common-settings > settings-keys > keys-reset",
];
