//! The testbed's way into a session: to see its epoch, and to make it say what it should not.

use super::Session;
use crate::{
    Game, MemberId,
    message::{Claim, EpochId, Status},
    room::Room,
};

impl<G: Game> Session<G> {
    pub(crate) fn id(&self) -> MemberId {
        self.me
    }

    /// The epoch and the newest confirmed tick.
    pub(crate) fn position(&self) -> Option<(EpochId, Claim)> {
        self.current
            .as_ref()
            .map(|current| (current.epoch, current.timeline.claim()))
    }

    pub(crate) fn standing(&self) -> (&Status, Option<&Room<G::Setup>>) {
        (&self.status, self.room.as_ref())
    }

    pub(crate) fn forge_message(&mut self, to: MemberId, bytes: &[u8]) {
        self.mesh.send_message(to, bytes);
    }

    pub(crate) fn forge_datagram(&mut self, to: MemberId, bytes: &[u8]) {
        self.mesh.send_datagram(to, bytes);
    }
}
