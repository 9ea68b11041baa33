//! A matchbox signaller that passes one channel's handshake through memory.

use std::sync::Mutex;

use futures::{StreamExt, channel::mpsc, future};
use matchbox_socket::{
    PeerEvent, PeerRequest, PeerSignal, SignalingError, Signaller, SignallerBuilder,
    async_trait::async_trait,
};

/// A signaller that tells matchbox of `incoming`, and puts its signals into `outgoing`.
pub(super) fn in_memory(
    incoming: mpsc::UnboundedReceiver<PeerEvent>,
    outgoing: mpsc::UnboundedSender<PeerSignal>,
) -> impl SignallerBuilder {
    Handover(Mutex::new(Some(MemorySignaller { incoming, outgoing })))
}

#[derive(Debug)]
struct MemorySignaller {
    incoming: mpsc::UnboundedReceiver<PeerEvent>,
    outgoing: mpsc::UnboundedSender<PeerSignal>,
}

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl Signaller for MemorySignaller {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            let _ = self.outgoing.unbounded_send(data);
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.incoming.next().await {
            Some(event) => Ok(event),
            // The channel is lingering.
            None => future::pending().await,
        }
    }
}

/// Gives matchbox the one signaller that it asks for.
#[derive(Debug)]
struct Handover(Mutex<Option<MemorySignaller>>);

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl SignallerBuilder for Handover {
    async fn new_signaller(
        &self,
        _attempts: Option<u16>,
        _room_url: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let signaller = self
            .0
            .lock()
            .ok()
            .and_then(|mut signaller| signaller.take());
        let spent = || SignalingError::UserImplementationError("signaller already taken".into());
        Ok(Box::new(signaller.ok_or_else(spent)?))
    }
}
