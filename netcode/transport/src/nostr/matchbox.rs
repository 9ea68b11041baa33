//! A [`NostrSignaller`] as the signaller of a matchbox socket.

use std::time::Duration;

use futures_timer::Delay;
use matchbox_socket::{
    PeerEvent, PeerRequest, SignalingError, Signaller, async_trait::async_trait,
};
use web_time::Instant;

use super::NostrSignaller;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl Signaller for NostrSignaller {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { receiver, data } = request {
            let data = postcard::to_stdvec(&data).map_err(|_| SignalingError::UnknownFormat)?;
            NostrSignaller::send(
                self,
                matchbox_protocol::PeerRequest::Signal { receiver, data },
            );
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        use matchbox_protocol::PeerEvent::{IdAssigned, NewPeer, PeerLeft, Signal};
        loop {
            match self.poll(Instant::now()) {
                None => Delay::new(POLL_INTERVAL).await,
                Some(Ok(IdAssigned(id))) => return Ok(IdAssigned(id)),
                Some(Ok(NewPeer(id))) => {
                    // matchbox would start its handshake over at each announcement.
                    if let Some(peer) = self.peers.get_mut(id.0.as_bytes())
                        && !std::mem::replace(&mut peer.is_dialled, true)
                    {
                        return Ok(NewPeer(id));
                    }
                }
                Some(Ok(PeerLeft(id))) => return Ok(PeerLeft(id)),
                Some(Ok(Signal { sender, data })) => {
                    if let Ok(data) = postcard::from_bytes(&data) {
                        return Ok(Signal { sender, data });
                    }
                }
                Some(Err(error)) => {
                    return Err(SignalingError::UserImplementationError(error.to_string()));
                }
            }
        }
    }
}
