//! What the page does for as long as its player is in a room.

use super::bridge;

/// The parameters that say how to play, and not where. They hold for every room.
const LASTING_PARAMETERS: [&str; 7] = [
    "autopilot",
    "ice",
    "json",
    "nostr",
    "outline",
    "server",
    "ticks",
];

/// While this lives, the game runs even in a hidden tab.
pub struct Presence {
    address_before: String,
}

impl Presence {
    /// Puts the room into the address bar, so that a reload comes back to it. `link` makes the
    /// room's address from the page's.
    pub fn begin(link: impl FnOnce(&str) -> String) -> Self {
        let address_before = bridge::address();
        let presence = Self { address_before };
        presence.show(link);
        bridge::count_presence(1);
        presence
    }

    /// Puts another link to the room into the address bar.
    pub fn show(&self, link: impl FnOnce(&str) -> String) {
        bridge::set_address(&(link(&self.address_before) + &lasting_parameters()));
    }

    /// Leaves no room in the address afterwards, not even the one that the page was opened with.
    pub fn forget_room(&mut self) {
        let page = self.address_before.split(['?', '#']).next();
        let parameters = lasting_parameters().replacen('&', "#", 1);
        self.address_before = format!("{}{parameters}", page.unwrap_or_default());
    }
}

/// Each with an `&` before it.
fn lasting_parameters() -> String {
    let mut text = String::new();
    for name in LASTING_PARAMETERS {
        for value in bridge::parameter(name) {
            text += &format!("&{name}={}", js_sys::encode_uri_component(&value));
        }
    }
    text
}

impl Drop for Presence {
    fn drop(&mut self) {
        bridge::count_presence(-1);
        bridge::set_address(&self.address_before);
    }
}
