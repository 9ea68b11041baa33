//! Keeps the room and the phones at this machine told of each other.

use std::time::Duration;

use bulwark_session::Lobby;
use serde_json::json;
use web_time::Instant;

use super::Online;
use crate::phones::Phones;

/// A name comes a letter at a time, and each change goes to everyone in the room.
const NAMING_INTERVAL: Duration = Duration::from_millis(250);

/// What has been passed on so far.
#[derive(Default)]
pub(super) struct Party {
    has_told_link: bool,
    checked_at: Option<Instant>,
    /// The phones' names, and those that the room then had for this machine.
    names: (Vec<(usize, String)>, Vec<String>),
}

impl Online {
    pub fn phones(&self) -> Option<&Phones> {
        self.runner.agents.phones.as_ref()
    }

    pub(super) fn follow_phones(&mut self) {
        let Some(phones) = self.phones().cloned() else {
            return;
        };
        phones.seat(&self.runner.agents.seats);
        if self.peer.session().frame().is_none() {
            phones.wait();
        }
        // A host's own invite event has the link.
        if !std::mem::replace(&mut self.party.has_told_link, true) && !self.is_inviting {
            (self.runner.updates).log("invite", json!({ "link": phones.link() }));
        }
        if (self.party.checked_at).is_none_or(|at| at.elapsed() >= NAMING_INTERVAL) {
            self.party.checked_at = Some(Instant::now());
            self.pass_on_names(&phones);
        }
    }

    fn pass_on_names(&mut self, phones: &Phones) {
        let lobby = self.peer.session().lobby();
        let Some(own) = lobby.as_ref().and_then(Lobby::local) else {
            return;
        };
        let now = (phones.names(), own.names.clone());
        if now == self.party.names {
            return;
        }
        let mut names = own.names.clone();
        for (player, name) in &now.0 {
            names
                .get_mut(*player)
                .into_iter()
                .for_each(|own| own.clone_from(name));
        }
        if names != own.names {
            self.peer.session_mut().set_names(names);
        }
        self.party.names = now;
    }
}
