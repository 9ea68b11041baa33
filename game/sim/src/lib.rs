//! Bulwark's deterministic arena: rules, warlords and replays.
