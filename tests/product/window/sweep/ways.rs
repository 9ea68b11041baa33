//! The way to each screen that the title does not open itself, by the ids of the widgets to press.

pub const ESCAPE: &str = "Escape";
/// Named as the game names its own.
pub const REPLAY: &str = "replays/2026-09-30_10-00-00.replay";

/// Earlier play for the lists to show: each fixture, and its place in the data folder.
pub const STORED: [(&str, &str); 3] = [
    ("record-v1.json", "record/2026-12.json"),
    ("room-v1.json", "rooms/room-friday.json"),
    ("recent-rooms-v1.json", "recent-rooms.json"),
];

pub const WAYS: &[&str] = &[
    "title-learn > Escape > lesson-skip",
    "title-quick-play > Escape > match-restart",
    "title-local > rules-all-arenas",
    "title-local > rules-variants",
    "title-party > party-rules",
    "title-host > host-extras",
    "title-host > doctor-check",
    "title-host > host-lan > people-title",
    "rooms-title > standings-title",
    "rooms-title > common-delete",
    "practice-title > daily-title > daily-open",
    "practice-title > practice-name-throw > Escape",
    "title-replays > replays-more > common-delete",
    "title-replays > replays-open",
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
