//! What modes and players are called, in the player's language.

use bulwark_sim::{Mode, Seat, Warlord};
use bulwark_words::{Text, text, text_of};

use crate::seats::Role;

pub fn mode(mode: Mode) -> Text {
    text_of("mode-name", mode.name())
}

pub fn mode_description(mode: Mode) -> Text {
    text_of("mode-about", mode.name())
}

pub fn warlord(warlord: Warlord) -> Text {
    text_of("warlord-name", warlord.name())
}

/// Shorter, for a place where it is plain that a warlord is meant.
pub fn warlord_rank(warlord: Warlord) -> Text {
    text_of("warlord-rank", warlord.name())
}

pub fn warlord_description(warlord: Warlord) -> Text {
    text_of("warlord-about", warlord.name())
}

pub fn role(role: Role) -> Text {
    match role {
        Role::Local => text!("role-local"),
        Role::Remote | Role::Built(Seat::Person { .. }) => text!("role-online"),
        Role::Built(Seat::Warlord(tier)) => warlord(tier),
        Role::Built(Seat::Idle) => text!("role-idle"),
        Role::Built(Seat::Empty) => text!("role-empty"),
    }
}

pub fn role_description(role: Role) -> Text {
    match role {
        Role::Local => text!("role-local-about"),
        Role::Remote | Role::Built(Seat::Person { .. }) => text!("role-online-about"),
        Role::Built(Seat::Warlord(tier)) => warlord_description(tier),
        Role::Built(Seat::Idle) => text!("role-idle-about"),
        Role::Built(Seat::Empty) => text!("role-empty-about"),
    }
}

/// One of the people at this machine, counted from 1.
pub fn player(number: usize) -> Text {
    text!("role-player", number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_and_warlord_has_its_words() {
        let modes = (Mode::ALL.iter()).flat_map(|&it| [mode(it), mode_description(it)]);
        let warlords = (Warlord::ALL.iter())
            .flat_map(|&it| [warlord(it), warlord_rank(it), warlord_description(it)]);
        for text in modes.chain(warlords) {
            assert!(text.starts_with(char::is_uppercase), "{text}");
        }
    }
}
