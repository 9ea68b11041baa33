//! The testbed's way into a session: to see its epoch, and to make it say what it should not.

use super::Session;
use crate::{
    Game, MemberId,
    message::{Checkpoint, EpochId, Status},
    room::Room,
};

impl<G: Game> Session<G> {
    pub(crate) fn id(&self) -> MemberId {
        self.peers.me()
    }

    /// The epoch and the newest confirmed tick.
    pub(crate) fn position(&self) -> Option<(EpochId, Checkpoint)> {
        let current = self.participation.current()?;
        Some((current.lineup().epoch, current.timeline().checkpoint()))
    }

    pub(crate) fn standing(&self) -> (Status, Option<&Room<G::Setup>>) {
        (self.status(), self.membership.room())
    }

    /// How many peers are remembered, and how many chunks of messages wait for them.
    #[cfg(test)]
    pub(crate) fn footprint(&self) -> (usize, usize) {
        let backlogs = || self.endpoint.contacts().map(|(_, contact)| contact.backlog);
        (backlogs().count(), backlogs().sum())
    }

    pub(crate) fn forge_message(&mut self, to: MemberId, bytes: &[u8]) {
        self.endpoint.send_message(to, bytes, false);
    }

    pub(crate) fn forge_datagram(&mut self, to: MemberId, bytes: &[u8]) {
        self.endpoint.send_datagram(to, bytes.to_vec());
    }
}
