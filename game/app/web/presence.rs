//! What the page does for as long as its player is in a room.

use anyhow::{Result, ensure};
use bulwark_transport::Invite;

use super::address::LASTING_PARAMETERS;
use super::page;

/// While this lives, the game runs even in a hidden tab.
pub struct Presence {
    address_before: String,
}

impl Presence {
    /// Fails in a browser that cannot play online.
    pub fn new() -> Result<Self> {
        ensure!(
            page::has_webrtc(),
            "online play needs WebRTC, which this browser lacks or has turned off. \
             Turn it on, or use another browser. Local matches work without it"
        );
        page::count_presence(1);
        Ok(Self {
            address_before: page::address(),
        })
    }

    /// Puts the room into the address bar, so that a reload comes back to it.
    pub fn show(&self, invite: &Invite, watching: bool) {
        let mut address = invite.link_from(&self.address_before);
        if watching {
            address += "&watch";
        }
        for name in LASTING_PARAMETERS {
            for value in page::parameter(name) {
                address += &format!("&{name}={}", js_sys::encode_uri_component(&value));
            }
        }
        page::set_address(&address);
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        page::count_presence(-1);
        page::set_address(&self.address_before);
    }
}
