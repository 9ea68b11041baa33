//! What a check found, and what follows from it.

use std::net::IpAddr;

use crate::{Error, ServerUrl, nostr::NostrError};

/// How this network treats the UDP that direct links use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Udp {
    /// No STUN server answered.
    Blocked,
    /// A router gives each destination another port, so STUN cannot tell a friend which to use.
    StrictRouter,
    /// It gets out through a router. One STUN server alone cannot tell which kind.
    SomeRouter,
    /// A router keeps one port for all destinations.
    OrdinaryRouter,
    /// No router rewrites the address.
    Open,
}

impl Udp {
    /// Judges by the addresses at which the STUN servers that answered saw one socket.
    pub(super) fn judge<A: PartialEq>(seen_at: &[A], is_own: impl Fn(&A) -> bool) -> Self {
        match seen_at {
            [] => Self::Blocked,
            all if all.iter().all(is_own) => Self::Open,
            [_] => Self::SomeRouter,
            [first, rest @ ..] if rest.iter().all(|other| other == first) => Self::OrdinaryRouter,
            _ => Self::StrictRouter,
        }
    }
}

/// A server that answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ServerFound {
    /// Its address.
    pub url: ServerUrl,
    /// Whether it relays play. A host's own server tells only the members of its room.
    pub relays: Option<bool>,
}

/// What a [`Doctor`](super::Doctor) found. What it did not check is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// This machine's addresses. A browser does not tell them.
    pub addresses: Option<Vec<IpAddr>>,
    /// The HTTP proxy that the environment names, as `HOST:PORT`.
    pub proxy: Option<String>,
    /// The first of the servers to answer, or why none did.
    pub server: Option<Result<ServerFound, Error>>,
    /// Each Nostr relay, and whether it passes events on.
    pub nostr: Vec<(String, Result<(), NostrError>)>,
    /// What the STUN servers saw.
    pub udp: Option<Udp>,
    /// Whether a TURN server is among them. Its password is not tried.
    pub has_turn: bool,
    /// The public address at which a host's port can be opened, or why there is none.
    pub port: Option<Result<IpAddr, Error>>,
}

/// The one thing to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// This machine is on no network.
    JoinANetwork,
    /// The Nostr relays refuse this machine's time.
    SetTheClock,
    /// Nothing that was tried beyond this network answers.
    GetOnline,
    /// The server does not answer.
    CheckTheServer,
    /// Neither Nostr nor an open port gives friends a place to meet.
    FindAMeetingPlace,
    /// Direct links are unlikely from here, and nothing relays.
    FindARelay,
    /// Only this network was checked, and it is fit for play.
    PlayOnThisNetwork,
    /// Nothing is in the way.
    Play,
}

impl Diagnosis {
    /// Whether friends can be met through Nostr.
    pub fn nostr_works(&self) -> bool {
        self.nostr.iter().any(|(_, state)| state.is_ok())
    }

    /// Whether direct links to other networks are likely.
    pub fn allows_direct(&self) -> Option<bool> {
        self.udp.map(|udp| udp > Udp::StrictRouter)
    }

    /// Whether a TURN server is there to relay.
    pub fn allows_turn(&self) -> bool {
        self.has_turn && self.udp > Some(Udp::Blocked)
    }

    /// Whether the server relays, if that is known.
    pub fn allows_server_relay(&self) -> Option<bool> {
        match self.server.as_ref()? {
            Ok(server) => server.relays,
            Err(_) => Some(false),
        }
    }

    /// The first obstacle on the way to a match, if there is one.
    pub fn next_step(&self) -> NextStep {
        let server_works = matches!(self.server, Some(Ok(_)));
        let can_meet = server_works || self.nostr_works();
        let tried_the_internet = !self.nostr.is_empty() || self.port.is_some();
        let relay_said = |is_it: fn(&NostrError) -> bool| {
            let mut errors = self
                .nostr
                .iter()
                .filter_map(|(_, state)| state.as_ref().err());
            errors.any(is_it)
        };
        if self.addresses.as_ref().is_some_and(Vec::is_empty) {
            NextStep::JoinANetwork
        } else if !can_meet && relay_said(|error| *error == NostrError::WrongClock) {
            NextStep::SetTheClock
        } else if !can_meet
            && tried_the_internet
            && self.udp == Some(Udp::Blocked)
            && !relay_said(|error| matches!(error, NostrError::Refused { .. }))
        {
            NextStep::GetOnline
        } else if !can_meet && self.server.is_some() {
            NextStep::CheckTheServer
        } else if !can_meet && tried_the_internet && !matches!(self.port, Some(Ok(_))) {
            NextStep::FindAMeetingPlace
        } else if self.allows_direct() == Some(false)
            && !self.allows_turn()
            && self.allows_server_relay() != Some(true)
        {
            NextStep::FindARelay
        } else if can_meet || tried_the_internet {
            NextStep::Play
        } else {
            NextStep::PlayOnThisNetwork
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_router_is_known_by_what_two_servers_see() {
        let judge = |seen_at: &[u16]| Udp::judge(seen_at, |&port| port == 0);
        assert_eq!(judge(&[]), Udp::Blocked);
        assert_eq!(judge(&[0]), Udp::Open);
        assert_eq!(judge(&[5]), Udp::SomeRouter);
        assert_eq!(judge(&[5, 5]), Udp::OrdinaryRouter);
        assert_eq!(judge(&[5, 5, 6]), Udp::StrictRouter);
    }

    #[test]
    fn the_next_step_is_the_first_obstacle() {
        let step = |relay: Result<(), NostrError>, udp, change: &dyn Fn(&mut Diagnosis)| {
            let mut found = Diagnosis {
                nostr: vec![(String::new(), relay)],
                udp: Some(udp),
                ..Diagnosis::default()
            };
            change(&mut found);
            found.next_step()
        };
        let down = || {
            Err(NostrError::Unreachable {
                cause: String::new(),
            })
        };
        let server = |relays| {
            let url: ServerUrl = "example.org".parse().unwrap();
            move |found: &mut Diagnosis| {
                found.server = Some(Ok(ServerFound {
                    url: url.clone(),
                    relays,
                }))
            }
        };
        let dead_server = |found: &mut Diagnosis| found.server = Some(Err(Error::ServerFull));
        let open_port = |found: &mut Diagnosis| found.port = Some(Ok([11, 0, 0, 1].into()));
        let unplugged = |found: &mut Diagnosis| found.addresses = Some(Vec::new());
        use {NextStep::*, Udp::*};
        assert_eq!(Diagnosis::default().next_step(), PlayOnThisNetwork);
        assert_eq!(step(down(), Blocked, &unplugged), JoinANetwork);
        assert_eq!(
            step(Err(NostrError::WrongClock), Open, &|_| {}),
            SetTheClock
        );
        assert_eq!(step(down(), Blocked, &dead_server), GetOnline);
        assert_eq!(step(down(), Open, &dead_server), CheckTheServer);
        assert_eq!(step(down(), Open, &|_| {}), FindAMeetingPlace);
        assert_eq!(step(down(), OrdinaryRouter, &open_port), Play);
        assert_eq!(step(Ok(()), OrdinaryRouter, &dead_server), Play);
        assert_eq!(step(Ok(()), StrictRouter, &|_| {}), FindARelay);
        assert_eq!(
            step(Ok(()), StrictRouter, &|found| found.has_turn = true),
            Play
        );
        assert_eq!(
            step(Ok(()), Blocked, &|found| found.has_turn = true),
            FindARelay
        );
        assert_eq!(step(Ok(()), Blocked, &server(Some(false))), FindARelay);
        assert_eq!(step(Ok(()), Blocked, &server(Some(true))), Play);
    }
}
