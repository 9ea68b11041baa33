//! A link's WebRTC channel.
//!
//! Each is a matchbox socket of its own, fed its handshake through memory. That is what lets one
//! link fail, be dropped or be dialled again while the others play on.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::{
    channel::{mpsc, oneshot},
    future::{self, Either},
};
use futures_timer::Delay;
use matchbox_socket::{PeerEvent, PeerSignal, PeerState, WebRtcSocket};
use web_time::Instant;

use super::{LinkSignal, host, signaller};
use crate::{IceServers, platform, sdp};

/// The name of the far end inside a link's socket, where it is the only peer.
const FAR_END: matchbox_socket::PeerId = matchbox_socket::PeerId(uuid::Uuid::nil());
/// More candidates than any real handshake has.
const MAX_CANDIDATES: usize = 128;
/// How long a dropped channel lives on, so that its last packets get out.
const LINGER: Duration = Duration::from_millis(500);

/// Lines of a description. Its sender says `Opened` and answers probes; it has a UDP path.
const SPEAKS_PROBES: &str = "a=x-probes\r\n";
const HAS_UDP: &str = "a=x-udp\r\n";

/// The socket's two data channels.
const PACKETS: usize = 0;
const PROBES: usize = 1;

/// The first byte of what crosses [`PROBES`].
const KNOCK: u8 = 0;
const ECHO: u8 = 1;
const FULL_KNOCK: u8 = 2;
const FULL_ECHO: u8 = 3;
/// This fills one SCTP packet, and anything larger is cut to that size.
const FULL_KNOCK_BYTES: usize = 1160;
const MAX_FULL_KNOCKS: u32 = 30;
const KNOCK_INTERVAL: Duration = Duration::from_millis(500);

/// What the far end's description says of it.
#[derive(Clone, Copy)]
struct FarEnd {
    speaks_probes: bool,
    has_udp: bool,
}

/// How far the check for full packets has come.
#[derive(Default)]
struct SizeCheck {
    knocks: u32,
    passes_out: bool,
    passes_in: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening,
    /// This end is open, and the far end has not been told yet.
    JustOpened,
    Opened,
    Ended,
}

pub(super) struct Channel {
    dialling: bool,
    has_udp: bool,
    stage: Stage,
    far_end: Option<FarEnd>,
    /// If a packet reaches an end that has not opened yet, the WebRTC library makes that end
    /// reliable and ordered, and each loss then stalls the match. So nothing is sent before this.
    far_end_opened: bool,
    size_check: SizeCheck,
    knock_at: Instant,
    answered_at: Option<Instant>,
    /// The far end's candidates. matchbox discards any that come before the description.
    candidates_in: Vec<PeerSignal>,
    candidates_out: Vec<PeerSignal>,
    socket: WebRtcSocket,
    signals_in: mpsc::UnboundedSender<PeerEvent>,
    signals_out: mpsc::UnboundedReceiver<PeerSignal>,
    fault: Option<String>,
    fault_report: oneshot::Receiver<String>,
    /// The task ends a little after this is dropped.
    alive: Option<oneshot::Sender<()>>,
}

impl Channel {
    pub(super) fn open(ice: &IceServers, dialling: bool, has_udp: bool, now: Instant) -> Self {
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
        let senders = [PACKETS, PROBES].map(|index| socket.channel(index).sender_clone());
        let (alive, dropped) = oneshot::channel();
        let linger = async move {
            let _ = dropped.await;
            Delay::new(LINGER).await;
            drop(senders);
        };
        let (report_fault, fault_report) = oneshot::channel();
        platform::spawn(async move {
            let connection = pin!(host::run(message_loop, outgoing));
            if let Either::Left((Err(fault), _)) = future::select(connection, pin!(linger)).await {
                let _ = report_fault.send(fault);
            }
        });
        if dialling {
            let _ = signals_in.unbounded_send(PeerEvent::NewPeer(FAR_END));
        }
        Self {
            dialling,
            has_udp,
            stage: Stage::Opening,
            far_end: None,
            far_end_opened: false,
            size_check: SizeCheck::default(),
            knock_at: now,
            answered_at: None,
            candidates_in: Vec::new(),
            candidates_out: Vec::new(),
            socket,
            signals_in,
            signals_out,
            fault: None,
            fault_report,
            alive: Some(alive),
        }
    }

    pub(super) fn handle_signal(&mut self, signal: &LinkSignal) {
        match signal {
            LinkSignal::Offer(text) if !self.dialling => self.describe(text, PeerSignal::Offer),
            LinkSignal::Answer(text) if self.dialling => self.describe(text, PeerSignal::Answer),
            LinkSignal::IceCandidate(json) => {
                if let Some(candidate) = sdp::rewrite(&PeerSignal::IceCandidate(json.clone()))
                    && remember(&mut self.candidates_in, &candidate)
                    && self.far_end.is_some()
                {
                    self.tell_matchbox(candidate);
                }
            }
            LinkSignal::Opened => self.far_end_opened = true,
            _ => {}
        }
    }

    fn describe(&mut self, text: &str, kind: fn(String) -> PeerSignal) {
        if self.far_end.is_none()
            && let Some(description) = sdp::rewrite(&kind(text.to_owned()))
        {
            let speaks_probes = text.contains(SPEAKS_PROBES);
            self.far_end = Some(FarEnd {
                speaks_probes,
                has_udp: text.contains(HAS_UDP),
            });
            // The first release dials in silence, and waits for the answering end to speak.
            self.far_end_opened |= !speaks_probes && !self.dialling;
            self.tell_matchbox(description);
            for candidate in &self.candidates_in {
                self.tell_matchbox(candidate.clone());
            }
        }
    }

    fn tell_matchbox(&self, data: PeerSignal) {
        let sender = FAR_END;
        let _ = (self.signals_in).unbounded_send(PeerEvent::Signal { sender, data });
    }

    pub(super) fn poll_signal(&mut self) -> Option<LinkSignal> {
        let marked = |text: String| text + SPEAKS_PROBES + if self.has_udp { HAS_UDP } else { "" };
        while let Ok(signal) = self.signals_out.try_recv() {
            // What the far end would discard need not travel.
            match sdp::rewrite(&signal) {
                Some(PeerSignal::Offer(text)) => return Some(LinkSignal::Offer(marked(text))),
                Some(PeerSignal::Answer(text)) => return Some(LinkSignal::Answer(marked(text))),
                Some(ref candidate @ PeerSignal::IceCandidate(ref json))
                    if remember(&mut self.candidates_out, candidate) =>
                {
                    return Some(LinkSignal::IceCandidate(json.clone()));
                }
                _ => {}
            }
        }
        (self.stage == Stage::JustOpened).then(|| {
            self.stage = Stage::Opened;
            LinkSignal::Opened
        })
    }

    /// Adds what has arrived to `arrived`. With `on_call`, it keeps asking whether it is heard.
    pub(super) fn update(&mut self, now: Instant, on_call: bool, arrived: &mut Vec<Vec<u8>>) {
        match self.socket.try_update_peers().as_deref() {
            _ if self.stage == Stage::Ended => {}
            Ok([]) => {}
            Ok([.., (_, PeerState::Connected)]) => self.stage = Stage::JustOpened,
            Ok([.., (_, PeerState::Disconnected)]) | Err(_) => self.stage = Stage::Ended,
        }
        if let Ok(Some(fault)) = self.fault_report.try_recv() {
            self.fault = Some(fault);
        }
        for (_, packet) in self.socket.channel_mut(PACKETS).receive() {
            self.far_end_opened = true;
            arrived.push(packet.into());
        }
        // Probes wait until matchbox can send their echoes.
        if self.stage == Stage::Opening {
            return;
        }
        for (_, probe) in self.socket.channel_mut(PROBES).receive() {
            self.far_end_opened = true;
            match probe.first().copied() {
                Some(KNOCK) => self.transmit(PROBES, vec![ECHO]),
                Some(ECHO) => self.answered_at = Some(now),
                Some(FULL_KNOCK) => {
                    self.size_check.passes_in = true;
                    self.transmit(PROBES, vec![FULL_ECHO]);
                }
                Some(FULL_ECHO) => self.size_check.passes_out = true,
                _ => {}
            }
        }
        if self.both_ends_are_open() && self.far_end_speaks_probes() && now >= self.knock_at {
            self.knock_at = now + KNOCK_INTERVAL;
            if !self.size_check.passes_out && self.size_check.knocks < MAX_FULL_KNOCKS {
                self.size_check.knocks += 1;
                self.transmit(PROBES, vec![FULL_KNOCK; FULL_KNOCK_BYTES]);
            } else if on_call && self.is_usable() {
                self.transmit(PROBES, vec![KNOCK]);
            }
        }
    }

    pub(super) fn send(&mut self, bytes: Vec<u8>) {
        if self.is_usable() {
            self.transmit(PACKETS, bytes);
        }
    }

    fn transmit(&mut self, channel: usize, bytes: Vec<u8>) {
        // A closed channel shows in its stage.
        let _ = (self.socket.channel_mut(channel)).try_send(bytes.into(), FAR_END);
    }

    fn both_ends_are_open(&self) -> bool {
        matches!(self.stage, Stage::JustOpened | Stage::Opened) && self.far_end_opened
    }

    fn far_end_speaks_probes(&self) -> bool {
        self.far_end.is_some_and(|far_end| far_end.speaks_probes)
    }

    pub(super) fn far_end_lacks_udp(&self) -> bool {
        self.far_end.is_some_and(|far_end| !far_end.has_udp)
    }

    pub(super) fn is_usable(&self) -> bool {
        self.both_ends_are_open() && self.passed_size_check()
    }

    pub(super) fn close(&mut self) {
        (self.stage, self.alive) = (Stage::Ended, None);
    }

    /// The first release has no such check, and passes it by being open.
    pub(super) fn passed_size_check(&self) -> bool {
        let carries_full_packets = self.size_check.passes_out && self.size_check.passes_in;
        carries_full_packets || (self.far_end_opened && !self.far_end_speaks_probes())
    }

    pub(super) fn has_ended(&self) -> bool {
        self.stage == Stage::Ended
    }

    pub(super) fn is_through_turn(&self) -> bool {
        self.socket.is_relayed(FAR_END) == Some(true)
    }

    /// When a knock made while on call was last answered.
    pub(super) fn answered_at(&self) -> Option<Instant> {
        self.answered_at
    }

    /// Why WebRTC failed on this machine.
    pub(super) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }
}

/// Adds a candidate to those known, and says whether it is new and there was room for it.
fn remember(known: &mut Vec<PeerSignal>, candidate: &PeerSignal) -> bool {
    let is_new = known.len() < MAX_CANDIDATES && !known.contains(candidate);
    if is_new {
        known.push(candidate.clone());
    }
    is_new
}
