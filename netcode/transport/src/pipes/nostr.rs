//! All of an invite's Nostr relays, as one meeting place.

use bulwark_net::{Outage, PlaceEvent, SocketId, Welcome};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use uuid::Uuid;
use web_time::Instant;

use super::News;
use crate::{
    Error, Invite,
    nostr::{NostrSignaller, relay_urls},
};

pub(crate) struct NostrPipe {
    pub signaller: NostrSignaller,
    /// Why no relay works, once that is known.
    pub error: Option<Error>,
}

impl NostrPipe {
    /// None if the invite names no relay.
    pub fn open(invite: &Invite, seeking: bool) -> Option<Self> {
        let relays = relay_urls(&invite.ways());
        let secret = invite.room.derive_key("bulwark 2 nostr");
        (!relays.is_empty()).then(|| Self {
            signaller: NostrSignaller::open(&relays, secret, seeking, Instant::now()),
            error: None,
        })
    }

    pub fn signal(&mut self, to: SocketId, data: Vec<u8>) {
        let receiver = PeerId(Uuid::from_bytes(to));
        self.signaller.send(PeerRequest::Signal { receiver, data });
    }

    pub fn poll(&mut self) -> Option<News> {
        Some(News::Event(match self.signaller.poll(Instant::now())? {
            Ok(PeerEvent::IdAssigned(_)) => {
                self.error = None;
                PlaceEvent::Entered(Welcome::default())
            }
            Ok(PeerEvent::NewPeer(id)) => PlaceEvent::Arrived(id.0.into_bytes()),
            Ok(PeerEvent::PeerLeft(id)) => PlaceEvent::Left(id.0.into_bytes()),
            Ok(PeerEvent::Signal { sender, data }) => {
                return Some(News::Signal(sender.0.into_bytes(), data));
            }
            Err(error) => {
                tracing::warn!(?error, "no Nostr relay works");
                self.error = Some(Error::Nostr(error));
                PlaceEvent::Closed(Outage::Unreachable)
            }
        }))
    }
}
