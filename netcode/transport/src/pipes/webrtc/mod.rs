//! One WebRTC data channel.
//!
//! Each is a matchbox socket of its own, fed its handshake through memory. That is what lets one
//! fail, be dropped or be dialled again while the others play on.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod host;
mod sdp;
mod signaller;

use std::{pin::pin, sync::Arc, time::Duration};

use bulwark_net::{ChannelEvent, ChannelId, Endpoint, Path};
use futures::{
    channel::{mpsc, oneshot},
    future::{self, Either},
};
use futures_timer::Delay;
use matchbox_socket::{PeerEvent, PeerSignal, PeerState, WebRtcSocket};
use web_time::Instant;

use crate::{IceServers, platform};

/// The name of the far end inside a channel's socket, where it is the only peer.
const FAR_END: matchbox_socket::PeerId = matchbox_socket::PeerId(uuid::Uuid::nil());
/// More candidates than any real handshake has.
const MAX_CANDIDATES: usize = 128;
/// How long a dropped channel lives on, so that its last packets get out.
const LINGER: Duration = Duration::from_millis(500);

/// The socket's two data channels. If a packet reaches an end that has not sent anything yet, the
/// WebRTC library makes that end of its channel reliable and ordered, and each loss then stalls the
/// match. So each end first sends on a channel where that does no harm.
const PACKETS: usize = 0;
const READY: usize = 1;
const READY_EVERY: Duration = Duration::from_millis(200);
const MAX_READIES: u32 = 100;

pub(crate) struct Channel {
    dials: bool,
    is_described: bool,
    /// Once this end is open: when to say so again, and how many more times.
    ready: Option<(Instant, u32)>,
    /// Known once the far end has been heard.
    is_turn: Option<bool>,
    /// The far end's candidates. matchbox discards any that come before the description.
    candidates_in: Vec<PeerSignal>,
    candidates_out: Vec<PeerSignal>,
    socket: WebRtcSocket,
    signals_in: mpsc::UnboundedSender<PeerEvent>,
    signals_out: mpsc::UnboundedReceiver<PeerSignal>,
    fault: oneshot::Receiver<String>,
    /// The task ends a little after this is dropped.
    _alive: oneshot::Sender<()>,
}

impl Channel {
    pub fn open(ice: &IceServers, dials: bool) -> Self {
        let (signals_in, incoming) = mpsc::unbounded();
        let (outgoing, signals_out) = mpsc::unbounded();
        let (socket, message_loop) = WebRtcSocket::builder("")
            .signaller_builder(Arc::new(signaller::in_memory(incoming, outgoing.clone())))
            .signaling_keep_alive_interval(None)
            .ice_server(ice.for_matchbox())
            .add_unreliable_channel()
            .add_unreliable_channel()
            .build();
        // matchbox stops, with packets unsent, as soon as a channel has no sender left.
        let senders = [PACKETS, READY].map(|index| socket.channel(index).sender_clone());
        let (alive, dropped) = oneshot::channel();
        let linger = async move {
            let _ = dropped.await;
            Delay::new(LINGER).await;
            drop(senders);
        };
        let (report_fault, fault) = oneshot::channel();
        platform::spawn(async move {
            let connection = pin!(host::run(message_loop, outgoing));
            if let Either::Left((Err(fault), _)) = future::select(connection, pin!(linger)).await {
                let _ = report_fault.send(fault);
            }
        });
        if dials {
            let _ = signals_in.unbounded_send(PeerEvent::NewPeer(FAR_END));
        }
        Self {
            dials,
            is_described: false,
            ready: None,
            is_turn: None,
            candidates_in: Vec::new(),
            candidates_out: Vec::new(),
            socket,
            signals_in,
            signals_out,
            fault,
            _alive: alive,
        }
    }

    pub fn handle_signal(&mut self, bytes: &[u8]) {
        match read_signal(bytes) {
            Some(candidate @ PeerSignal::IceCandidate(_))
                if remember(&mut self.candidates_in, &candidate) && self.is_described =>
            {
                self.tell_matchbox(candidate);
            }
            Some(description @ (PeerSignal::Offer(_) | PeerSignal::Answer(_)))
                if !self.is_described
                    && matches!(description, PeerSignal::Answer(_)) == self.dials =>
            {
                self.is_described = true;
                self.tell_matchbox(description);
                (self.candidates_in.iter()).for_each(|it| self.tell_matchbox(it.clone()));
            }
            _ => {}
        }
    }

    fn tell_matchbox(&self, data: PeerSignal) {
        let sender = FAR_END;
        let _ = (self.signals_in).unbounded_send(PeerEvent::Signal { sender, data });
    }

    /// Tells the endpoint what has happened. If WebRTC has failed on this machine, it gives the cause.
    pub fn receive(&mut self, id: ChannelId, endpoint: &mut Endpoint) -> Option<String> {
        while let Ok(signal) = self.signals_out.try_recv() {
            // What the far end would discard need not travel.
            let news = sdp::rewrite(&signal).filter(|it| remember(&mut self.candidates_out, it));
            if let Some(Ok(signal)) = news.map(|it| postcard::to_stdvec(&it)) {
                endpoint.handle_channel(id, ChannelEvent::Signal(signal));
            }
        }
        let state = self.socket.try_update_peers();
        if let Ok([.., (_, PeerState::Connected)]) = state.as_deref() {
            self.ready = Some((Instant::now(), MAX_READIES));
        }
        // What has come waits until matchbox can send the answers.
        if let Some((at, left)) = &mut self.ready {
            if *left > 0 && Instant::now() >= *at {
                (*at, *left) = (Instant::now() + READY_EVERY, *left - 1);
                let _ = self
                    .socket
                    .channel_mut(READY)
                    .try_send(vec![0].into(), FAR_END);
            }
            let [packets, readies] =
                [PACKETS, READY].map(|it| self.socket.channel_mut(it).receive());
            *left = if packets.is_empty() { *left } else { 0 };
            // matchbox may learn this only a second later, and ICE may choose again.
            let is_turn = self.socket.is_relayed(FAR_END) == Some(true);
            if packets.len() + readies.len() > 0 && self.is_turn.replace(is_turn) != Some(is_turn) {
                endpoint.handle_channel(id, ChannelEvent::Opened { is_turn });
            }
            for (_, packet) in packets {
                endpoint.handle_packet(Path::WebRtc(id), &packet);
            }
        }
        // The task's end is awaited, since it may yet give a cause.
        let outcome = self.fault.try_recv();
        let has_left = matches!(state.as_deref(), Ok([.., (_, PeerState::Disconnected)]));
        if has_left || outcome != Ok(None) {
            endpoint.handle_channel(id, ChannelEvent::Closed);
        }
        outcome.ok().flatten()
    }

    pub fn send(&mut self, packet: Vec<u8>) {
        if self.is_turn.is_some() {
            // A closed channel shows when it is next read.
            let _ = self
                .socket
                .channel_mut(PACKETS)
                .try_send(packet.into(), FAR_END);
        }
    }
}

fn read_signal(bytes: &[u8]) -> Option<PeerSignal> {
    sdp::rewrite(&postcard::from_bytes(bytes).ok()?)
}

/// Adds a signal to those known, and says whether it is new and there was room for it.
fn remember(known: &mut Vec<PeerSignal>, signal: &PeerSignal) -> bool {
    let is_new = known.len() < MAX_CANDIDATES && !known.contains(signal);
    known.extend(is_new.then(|| signal.clone()));
    is_new
}

/// For fuzzing: what is passed on to matchbox is in a form that its own rewriting leaves alone.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn survive_signal(bytes: &[u8]) {
    if let Some(clean) = read_signal(bytes) {
        assert_eq!(sdp::rewrite(&clean), Some(clean));
    }
}
