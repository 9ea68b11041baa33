//! Finds out which routes this network allows, and the one thing to do next.
//!
//! The result is data, so that a terminal and a window can each word it in their own terms.

mod diagnosis;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod probes;

use std::time::Duration;

use bulwark_net::PlaceEvent;
use web_time::Instant;

pub use diagnosis::{Diagnosis, NextStep, ServerFound, Udp};
use probes::{PortProbe, UdpProbe};

use crate::{
    Error, IceServers, RoomCode, ServerUrl,
    nostr::{NostrError, NostrSignaller},
    pipes::{News, ServerPipe, check_network},
    secure_random,
};

const TIME_LIMIT: Duration = Duration::from_secs(9);
const UDP_TIME_LIMIT: Duration = Duration::from_millis(2500);

/// What to try. The default contacts nobody.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Checks {
    /// Addresses of a signalling server, of which one is enough.
    pub servers: Vec<ServerUrl>,
    /// Nostr relays, as `ws://` or `wss://` addresses.
    pub nostr_relays: Vec<String>,
    /// STUN and TURN servers, to be asked beside the server's own.
    pub ice: IceServers,
    /// Whether to look for a router with UPnP. No port is opened, and a browser cannot look.
    pub port: bool,
}

/// A check under way. It never blocks, and is done within 9 s.
pub struct Doctor {
    found: Diagnosis,
    ice: IceServers,
    /// A room of its own on each server that has yet to answer.
    servers: Vec<ServerPipe>,
    nostr: NostrSignaller,
    /// With when it began, which is once the server has named its STUN address.
    udp: Option<(UdpProbe, Instant)>,
    port: Option<PortProbe>,
    began: Instant,
    dialled_at: Instant,
}

impl Doctor {
    /// Starts all the checks at once.
    pub fn start(checks: Checks) -> Self {
        let mut found = Diagnosis {
            addresses: probes::addresses(),
            proxy: probes::proxy(),
            has_turn: checks.ice.for_matchbox().username.is_some(),
            ..Diagnosis::default()
        };
        let mut servers = Vec::new();
        for url in checks.servers {
            let mut server = ServerPipe::new(url, RoomCode::random());
            match check_network() {
                Ok(()) => {
                    server.connect(true);
                    servers.push(server);
                }
                Err(error) => found.server = Some(Err(error)),
            }
        }
        let began = Instant::now();
        let secret = blake3::hash(&secure_random().to_le_bytes()).into();
        Self {
            found,
            ice: checks.ice,
            servers,
            nostr: NostrSignaller::open(&checks.nostr_relays, secret, false, began),
            udp: None,
            port: checks.port.then(PortProbe::start).flatten(),
            began,
            dialled_at: began,
        }
    }

    /// The result, once there is one. Call it often until then.
    pub fn poll(&mut self) -> Option<Diagnosis> {
        let now = Instant::now();
        let is_late = now - self.began > TIME_LIMIT;
        if now - self.dialled_at >= bulwark_net::timers::RACE_EVERY {
            self.dialled_at = now;
            self.servers.iter_mut().for_each(|it| it.connect(true));
        }
        self.ask_servers(now - self.began > TIME_LIMIT - UDP_TIME_LIMIT);
        if self.servers.is_empty() && !self.ice.is_empty() && self.found.udp.is_none() {
            let start = || (UdpProbe::start(&self.ice), now);
            let (probe, began) = self.udp.get_or_insert_with(start);
            self.found.udp = probe.poll(now - *began > UDP_TIME_LIMIT);
        }
        if let Some(outcome) = self.port.as_mut().and_then(|probe| probe.poll(is_late)) {
            (self.port, self.found.port) = (None, Some(outcome));
        }
        while self.nostr.poll(now).is_some() {}
        let silence = || is_late.then(|| Err(NostrError::unreachable("no answer")));
        let relays = self.nostr.relays();
        let relays = relays.map(|(url, state)| Some((url.to_owned(), state.or_else(silence)?)));
        self.found.nostr = relays.collect::<Option<_>>()?;
        let knows_udp = self.ice.is_empty() || self.found.udp.is_some();
        (self.servers.is_empty() && knows_udp && self.port.is_none()).then(|| self.found.clone())
    }

    fn ask_servers(&mut self, is_late: bool) {
        let Self { found, ice, .. } = self;
        self.servers.retain_mut(|server| {
            let is_entry = |news: &News| matches!(news, News::Event(PlaceEvent::Entered(_)));
            let (has_entered, url) = (server.receive().iter().any(is_entry), server.url.clone());
            let outcome = match server.error.take() {
                _ if has_entered => {
                    if let Some(port) = server.offer.stun_port {
                        *ice = ice.with_stun(&url.stun_address(port));
                    }
                    let relays = Some(server.offer.welcome.relay);
                    Ok(ServerFound { url, relays })
                }
                // A host's own server has room for no other match.
                Some(Error::EmptyRoom | Error::ServerFull) => Ok(ServerFound { url, relays: None }),
                Some(error) => Err(error),
                None if is_late => Err(server.silence()),
                None => return true,
            };
            if outcome.is_ok() || found.server.is_none() {
                found.server = Some(outcome);
            }
            false
        });
        if matches!(self.found.server, Some(Ok(_))) {
            self.servers.clear();
        }
    }
}
