//! One WebRTC connection to one peer.
//!
//! Each is a matchbox socket of its own, fed its handshake through memory. That is what lets one
//! link fail, be dropped or be dialled again while the others play on.

use std::sync::{Arc, Mutex};

use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
    future,
};
use futures_timer::Delay;
use matchbox_socket::{
    PeerEvent, PeerRequest, PeerSignal, PeerState, SignalingError, Signaller, SignallerBuilder,
    WebRtcSocket, async_trait::async_trait,
};

use crate::{IceServers, platform, sdp};

/// The name of the far end inside a link's socket, where it is the only peer.
const FAR_END: matchbox_socket::PeerId = matchbox_socket::PeerId(uuid::Uuid::nil());
/// More signals than any real handshake has.
const MAX_SIGNALS: u32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LinkState {
    Connecting,
    Open,
    Closed,
}

pub(crate) struct Link {
    /// Tells this handshake's signals from those of earlier ones.
    pub(crate) attempt: u32,
    state: LinkState,
    /// If a packet overtakes the opening of its channel, the WebRTC library makes that channel
    /// reliable and ordered, and each loss then stalls the match. The answering end opens last, so
    /// the dialling end counts as connecting until it has heard from it.
    awaits_first_word: bool,
    arrived: Vec<Vec<u8>>,
    socket: WebRtcSocket,
    signals_in: mpsc::UnboundedSender<PeerEvent>,
    signals_out: mpsc::UnboundedReceiver<PeerSignal>,
    signals_taken: u32,
    /// The task ends a little after this is dropped.
    _alive: oneshot::Sender<()>,
}

impl Link {
    /// A link that makes the offer.
    pub(crate) fn dial(attempt: u32, ice: &IceServers) -> Self {
        let mut link = Self::answer(attempt, ice);
        link.awaits_first_word = true;
        let _ = link.signals_in.unbounded_send(PeerEvent::NewPeer(FAR_END));
        link
    }

    /// A link that waits for an offer.
    pub(crate) fn answer(attempt: u32, ice: &IceServers) -> Self {
        let (signals_in, incoming) = mpsc::unbounded();
        let (outgoing, signals_out) = mpsc::unbounded();
        let signaller = Mutex::new(Some(MemorySignaller { incoming, outgoing }));
        let (socket, message_loop) = WebRtcSocket::builder("")
            .signaller_builder(Arc::new(Handover(signaller)))
            .signaling_keep_alive_interval(None)
            .ice_server(ice.for_matchbox())
            .add_unreliable_channel()
            .build();
        // matchbox stops, with packets unsent, as soon as its channel has no sender left.
        let sender = socket.channel(0).sender_clone();
        let (alive, dropped) = oneshot::channel();
        let linger = async move {
            let _ = dropped.await;
            Delay::new(platform::LINGER).await;
            drop(sender);
        };
        platform::spawn(async move {
            future::select(message_loop, std::pin::pin!(linger)).await;
        });
        let state = LinkState::Connecting;
        Self {
            attempt,
            state,
            awaits_first_word: false,
            arrived: Vec::new(),
            socket,
            signals_in,
            signals_out,
            signals_taken: 0,
            _alive: alive,
        }
    }

    pub(crate) fn handle_signal(&mut self, signal: &PeerSignal) {
        if self.signals_taken < MAX_SIGNALS
            && let Some(data) = sdp::rewrite(signal)
        {
            self.signals_taken += 1;
            let _ = self.signals_in.unbounded_send(PeerEvent::Signal {
                sender: FAR_END,
                data,
            });
        }
    }

    pub(crate) fn poll_signal(&mut self) -> Option<PeerSignal> {
        self.signals_out.try_recv().ok()
    }

    pub(crate) fn poll_state(&mut self) -> LinkState {
        match self.socket.try_update_peers().as_deref() {
            Ok([]) => {}
            Ok([.., (_, PeerState::Connected)]) => self.state = LinkState::Open,
            Ok([.., (_, PeerState::Disconnected)]) | Err(_) => self.state = LinkState::Closed,
        }
        let packets = self.socket.channel_mut(0).receive();
        self.arrived
            .extend(packets.into_iter().map(|(_, packet)| Vec::from(packet)));
        self.awaits_first_word &= self.arrived.is_empty();
        match self.state {
            LinkState::Open if self.awaits_first_word => LinkState::Connecting,
            state => state,
        }
    }

    pub(crate) fn send(&mut self, bytes: Vec<u8>) {
        // A closed link shows in its state.
        let _ = self.socket.channel_mut(0).try_send(bytes.into(), FAR_END);
    }

    /// What had arrived when the state was last polled.
    pub(crate) fn receive(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.arrived)
    }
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
            // The link is lingering.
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
