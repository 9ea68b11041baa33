//! Tells a game of the first release that the versions differ.
//!
//! That release proves no code and seals nothing, so a server could pose as it. It therefore gets
//! a link that carries six fixed bytes, and nothing that it sends goes any further.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    IceServers,
    link::{Link, LinkSignal, LinkState},
    meeting::{Address, Places},
    secure_random,
};

/// The start of a session's greeting in network protocol 2, which is all that it reads of one.
const GREETING: &[u8] = b"BLWK\x02\x00";
const GREETING_INTERVAL: Duration = Duration::from_millis(200);
const GREETINGS: u32 = 6;
const MAX_CALLS: usize = 4;
const CALL_TIMEOUT: Duration = Duration::from_secs(15);
const ATTEMPT: u32 = 1;

/// What that release's peers say to each other through a server.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Signal {
    Hello(Hello),
    Handshake { attempt: u32, signal: LinkSignal },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hello {
    /// An id, in hex.
    peer: String,
    spectator: bool,
    /// Absent from the first of three greetings.
    proof: Option<String>,
    wants_reply: bool,
    ice: IceServers,
    /// The sender is of a later release. The first ignores this field.
    #[serde(default)]
    later: bool,
}

struct Call {
    link: Link,
    started_at: Instant,
    greetings: u32,
    greet_at: Instant,
}

/// The calls to such peers.
pub(crate) struct ReleasedPeers {
    /// Low, because the lower id dials.
    own_id: u16,
    calls: BTreeMap<Address, Call>,
    /// Whether one has greeted this peer.
    pub(crate) any_met: bool,
}

impl ReleasedPeers {
    pub(crate) fn new() -> Self {
        Self {
            own_id: secure_random() as u16,
            calls: BTreeMap::new(),
            any_met: false,
        }
    }

    /// Greets a newcomer, in case it is one of them.
    pub(crate) fn greet(&self, to: Address, places: &mut Places) {
        places.send_released(to, self.hello(None, true));
    }

    fn hello(&self, proof: Option<&str>, wants_reply: bool) -> Signal {
        Signal::Hello(Hello {
            peer: format!("{:x}", self.own_id),
            spectator: false,
            proof: proof.map(String::from),
            wants_reply,
            ice: IceServers::default(),
            later: true,
        })
    }

    pub(crate) fn handle(
        &mut self,
        from: Address,
        signal: Signal,
        ice: &IceServers,
        places: &mut Places,
        now: Instant,
    ) {
        match (signal, self.calls.get_mut(&from)) {
            (Signal::Handshake { signal, .. }, Some(call)) => call.link.handle_signal(&signal),
            (Signal::Hello(hello), None) if !hello.later => {
                self.any_met = true;
                if hello.wants_reply {
                    places.send_released(from, self.hello(Some("none"), hello.proof.is_none()));
                }
                if hello.proof.is_some() && self.calls.len() < MAX_CALLS {
                    tracing::info!("calling a peer of the first release");
                    let ice = places.add_stun(if ice.is_empty() { &hello.ice } else { ice });
                    let call = Call {
                        link: Link::dial(ATTEMPT, &ice),
                        started_at: now,
                        greetings: 0,
                        greet_at: now,
                    };
                    self.calls.insert(from, call);
                }
            }
            _ => {}
        }
    }

    /// Goes on with the calls, and says whether one has just got its message across.
    pub(crate) fn update(&mut self, places: &mut Places, now: Instant) -> bool {
        let mut told = false;
        self.calls.retain(|&address, call| {
            while let Some(signal) = call.link.poll_signal() {
                let attempt = ATTEMPT;
                places.send_released(address, Signal::Handshake { attempt, signal });
            }
            let is_open = call.link.poll_state() == LinkState::Open;
            call.link.receive();
            if (is_open || call.greetings > 0) && now >= call.greet_at {
                call.link.send(GREETING.to_vec());
                (call.greetings, call.greet_at) = (call.greetings + 1, now + GREETING_INTERVAL);
            }
            told |= call.greetings == GREETINGS;
            call.greetings < GREETINGS && now - call.started_at < CALL_TIMEOUT
        });
        told
    }
}
