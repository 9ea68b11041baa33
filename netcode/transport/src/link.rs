//! One direct connection to one peer. docs/links.md has the design.
//!
//! Every link opens a WebRTC channel. Between two native peers it also tries a plain UDP path, and
//! prefers that, because WebRTC's congestion control takes each lost packet for a full network.

mod channel;
#[cfg_attr(target_arch = "wasm32", path = "link/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "link/native.rs")]
mod host;
mod signaller;
#[cfg_attr(target_arch = "wasm32", path = "link/no_udp.rs")]
mod udp;

use std::{net::SocketAddr, time::Duration};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{Error, IceServers};
use channel::Channel;
pub(crate) use host::check_network;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use udp::StunQueries;
use udp::Udp;

/// The largest packet that fits one datagram within IPv6's smallest MTU.
const FULL_PACKET_BYTES: usize = 1211;
/// A UDP path that has not answered for this long is in doubt, and other ways are tried.
const DOUBT_AFTER: Duration = Duration::from_millis(1200);
/// A link that is silent for this long waits on its UDP path alone, because a WebRTC connection
/// holds most of a megabyte, and a peer that was killed never closes it.
const SHED_CHANNEL_AFTER: Duration = Duration::from_secs(5);
/// A native peer has named its UDP addresses by then.
const UDP_NAMED_WITHIN: Duration = Duration::from_secs(3);
/// More than arrive between two polls, unless this process was frozen and they are stale.
const MAX_WAITING_PACKETS: usize = 4096;

/// What the two ends of a link tell each other through signalling, in any order.
///
/// The first three are matchbox's own, and all that the first release knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LinkSignal {
    Offer(String),
    Answer(String),
    IceCandidate(String),
    /// The sender's end of the WebRTC channel is open.
    Opened,
    /// The sender's key for the UDP path, and all its addresses so far.
    Udp {
        dialling: bool,
        key: [u8; 32],
        addresses: Vec<SocketAddr>,
    },
}

impl LinkSignal {
    /// Whether this asks for a link to answer it. One handshake can have several such signals.
    pub(crate) fn opens_handshake(&self) -> bool {
        matches!(self, Self::Offer(_) | Self::Udp { dialling: true, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkState {
    Connecting,
    /// Packets of full size have crossed both ways.
    Open,
    Closed,
}

/// What carries an open link's packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carrier {
    Udp,
    WebRtc,
    /// WebRTC through a TURN server.
    Turn,
}

pub(crate) struct Link {
    /// Tells this handshake's signals from those of earlier ones.
    pub(crate) attempt: u32,
    started_at: Instant,
    channel: Channel,
    udp: Option<Udp>,
    arrived: Vec<Vec<u8>>,
}

impl Link {
    /// A link that makes the offer.
    pub(crate) fn dial(attempt: u32, ice: &IceServers) -> Self {
        Self::new(attempt, ice, true)
    }

    /// A link that waits for an offer.
    pub(crate) fn answer(attempt: u32, ice: &IceServers) -> Self {
        Self::new(attempt, ice, false)
    }

    fn new(attempt: u32, ice: &IceServers, dialling: bool) -> Self {
        let now = Instant::now();
        let udp = Udp::open(ice, dialling, now);
        Self {
            attempt,
            started_at: now,
            channel: Channel::open(ice, dialling, udp.is_some(), now),
            udp,
            arrived: Vec::new(),
        }
    }

    pub(crate) fn handle_signal(&mut self, signal: &LinkSignal) {
        if let (LinkSignal::Udp { key, addresses, .. }, Some(udp)) = (signal, &mut self.udp) {
            udp.meet(key, addresses, Instant::now());
        }
        self.channel.handle_signal(signal);
        if self.channel.far_end_lacks_udp() {
            self.udp = None;
        }
    }

    pub(crate) fn poll_signal(&mut self) -> Option<LinkSignal> {
        let udp = self.udp.as_mut().and_then(Udp::poll_signal);
        udp.or_else(|| self.channel.poll_signal())
    }

    /// Takes in what has arrived, and keeps the link's paths alive.
    pub(crate) fn poll_state(&mut self) -> LinkState {
        let now = Instant::now();
        if let Some(udp) = &mut self.udp {
            udp.update(now, &mut self.arrived);
        }
        let udp_answered_at = self.udp_answered_at();
        let udp_in_doubt = udp_answered_at.is_some_and(|at| now - at > DOUBT_AFTER);
        self.channel.update(now, udp_in_doubt, &mut self.arrived);
        self.arrived.truncate(MAX_WAITING_PACKETS);

        let answered_at =
            udp_answered_at.map(|at| at.max(self.channel.answered_at().unwrap_or(at)));
        if answered_at.is_some_and(|at| now - at > SHED_CHANNEL_AFTER) {
            self.channel.close();
        }

        let has_ended = match &self.udp {
            Some(udp) => udp.has_ended(now),
            None => self.channel.has_ended(),
        };
        if has_ended {
            LinkState::Closed
        } else if self.channel.is_usable() || udp_answered_at.is_some() {
            LinkState::Open
        } else if self.channel.has_ended() && self.channel.passed_size_check() {
            LinkState::Closed
        } else {
            LinkState::Connecting
        }
    }

    pub(crate) fn carrier(&self) -> Carrier {
        let channel_is_livelier = |udp_answered_at: Instant| {
            self.channel.is_usable()
                && self.channel.answered_at() > Some(udp_answered_at + DOUBT_AFTER)
        };
        match self.udp_answered_at() {
            Some(at) if !channel_is_livelier(at) => Carrier::Udp,
            _ if self.channel.is_through_turn() => Carrier::Turn,
            _ => Carrier::WebRtc,
        }
    }

    /// Why this machine itself cannot open the link, if that is so.
    pub(crate) fn failure(&self) -> Option<Error> {
        let may_use_udp = |udp: &Udp| udp.has_met() || self.started_at.elapsed() < UDP_NAMED_WITHIN;
        let fault = self.channel.fault()?;
        (!self.udp.as_ref().is_some_and(may_use_udp)).then(|| Error::OwnSocket(fault.to_owned()))
    }

    pub(crate) fn send(&mut self, bytes: Vec<u8>) {
        // SCTP cuts up a larger packet more surely than IP does.
        let suits_udp = bytes.len() <= FULL_PACKET_BYTES || !self.channel.is_usable();
        let by_udp = self.carrier() == Carrier::Udp && suits_udp;
        match &mut self.udp {
            Some(udp) if by_udp => udp.send(&bytes),
            _ => self.channel.send(bytes),
        }
    }

    /// What had arrived when the state was last polled.
    pub(crate) fn receive(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.arrived)
    }

    fn udp_answered_at(&self) -> Option<Instant> {
        self.udp.as_ref()?.answered_at()
    }
}
