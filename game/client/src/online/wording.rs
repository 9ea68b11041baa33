//! Failures and diagnoses in words: with flags for a terminal, and with buttons for a window.

use bulwark_transport::{Diagnosis, Error, NextStep, Udp, nostr::NostrError};

/// Who reads a message.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Window,
    Terminal,
}

/// One line of a diagnosis.
pub struct Finding {
    pub subject: &'static str,
    pub text: String,
    pub is_good: bool,
}

impl Audience {
    /// An error's cause and remedy.
    pub fn explain(self, error: &Error) -> String {
        match error.flag_hint().filter(|_| self == Self::Terminal) {
            Some(hint) => format!("{error}. {hint}"),
            None => error.to_string(),
        }
    }

    /// Why a room could not be opened or entered. A window has a button for the doctor.
    pub fn explain_failure(self, error: &Error, is_hosting: bool) -> String {
        let message = match error {
            Error::Unreachable { server, cause } if is_hosting => format!(
                "cannot reach {server} ({cause}). Check the address, and that the server is \
                 running, or host without one"
            ),
            _ => self.explain(error),
        };
        match self {
            Self::Terminal if is_about_the_network(error) => {
                message + ". `bulwark doctor` checks this network"
            }
            _ => message,
        }
    }

    /// The one thing to do next.
    pub fn next_step(self, found: &Diagnosis) -> &'static str {
        let has_server = matches!(found.server, Some(Ok(_)));
        let [terminal, window] = match found.next_step() {
            NextStep::JoinANetwork => ["Connect this machine to Wi-Fi or a cable."; 2],
            NextStep::SetTheClock => ["Set this machine's date, time and time zone."; 2],
            NextStep::GetOnline => {
                ["Get this machine online. On a hotel's or a campus's Wi-Fi, open any web page and sign in.";
                    2]
            }
            NextStep::CheckTheServer => [
                "Check the address, and that the server runs and its firewall lets TCP in.",
                "Check the address. If it came in an invite, ask for a new one, hosted with \"Over the internet\".",
            ],
            NextStep::FindAMeetingPlace => [
                "Name a Nostr relay that this network allows with --nostr URL, or a server with --server URL.",
                "Under Host online, name a Nostr relay that this network allows, or a server.",
            ],
            NextStep::FindARelay if has_server => [
                "Use a server that relays play: `bulwark serve` without --no-relay.",
                "Ask the host to use a server that relays play.",
            ],
            NextStep::FindARelay => [
                "Run `bulwark serve` on a machine that all can reach, and host with --server URL. It relays play.",
                "Have the match hosted through a server, which relays play, or try another network.",
            ],
            NextStep::PlayOnThisNetwork => [
                "Friends on this network can join `bulwark host`. For distant ones, run `bulwark doctor --internet`.",
                "Friends on this network can join you. For distant ones, check the internet too.",
            ],
            NextStep::Play if has_server => [
                "Nothing is in the way here. Host with --server, or join.",
                "Nothing is in the way here. If joining still fails, ask for a new invite.",
            ],
            NextStep::Play => [
                "Nothing is in the way here. Host with --internet, or join. If a friend cannot link, have them run this too.",
                "Nothing is in the way here. If a friend cannot link with you, have them run this check too.",
            ],
        };
        if self == Self::Terminal {
            terminal
        } else {
            window
        }
    }
}

/// Whether a doctor may explain this failure.
pub fn is_about_the_network(error: &Error) -> bool {
    !matches!(
        error,
        Error::EmptyRoom | Error::RoomFull | Error::ServerFull
    )
}

/// A line for each thing that was checked.
pub fn findings(found: &Diagnosis) -> Vec<Finding> {
    let lines = [
        ("This network", addresses(found)),
        ("HTTP proxy", proxy(found)),
        ("Server", server(found)),
        ("Nostr relays", nostr(found)),
        ("Direct links", found.udp.map(udp)),
        ("TURN relay", found.has_turn.then(|| turn(found))),
        ("Open port", port(found)),
    ];
    let finding = |(subject, line): (_, Option<(bool, String)>)| {
        line.map(|(is_good, text)| Finding {
            subject,
            text,
            is_good,
        })
    };
    lines.into_iter().filter_map(finding).collect()
}

fn addresses(found: &Diagnosis) -> Option<(bool, String)> {
    let addresses: Vec<_> = found
        .addresses
        .as_ref()?
        .iter()
        .map(ToString::to_string)
        .collect();
    Some(match &addresses[..] {
        [] => (false, "this machine is on none".to_owned()),
        _ => (true, format!("this machine is {}", addresses.join(" and "))),
    })
}

fn proxy(found: &Diagnosis) -> Option<(bool, String)> {
    let proxy = found.proxy.as_ref()?;
    let is_tried = found.server.is_some() || !found.nostr.is_empty();
    let is_good = !is_tried || found.nostr_works() || matches!(found.server, Some(Ok(_)));
    Some((
        is_good,
        format!("servers and relays beyond this network are reached through {proxy}"),
    ))
}

fn server(found: &Diagnosis) -> Option<(bool, String)> {
    Some(match found.server.as_ref()? {
        Ok(server) => {
            let relay = match server.relays {
                Some(true) => " and relays play",
                Some(false) => ", but does not relay play",
                None => "",
            };
            (true, format!("{} answers{relay}", server.url))
        }
        Err(Error::Unreachable { server, cause }) => {
            (false, format!("cannot reach {server} ({cause})"))
        }
        Err(error) => (false, error.to_string()),
    })
}

fn nostr(found: &Diagnosis) -> Option<(bool, String)> {
    let working = found
        .nostr
        .iter()
        .filter(|(_, state)| state.is_ok())
        .count();
    let why = match &found.nostr.first()?.1 {
        _ if working > 0 => String::new(),
        Err(NostrError::Unreachable { cause: words } | NostrError::Refused { reason: words }) => {
            format!(" ({words})")
        }
        _ => " (this machine's clock is wrong)".to_owned(),
    };
    Some((
        working > 0,
        format!("{working} of {} work{why}", found.nostr.len()),
    ))
}

fn udp(udp: Udp) -> (bool, String) {
    let text = match udp {
        Udp::Blocked => "UDP seems blocked, since no STUN server answers",
        Udp::StrictRouter => "a strict router allows them only to friends with no router",
        Udp::OrdinaryRouter => "an ordinary router allows them to most friends",
        Udp::Open => "no router is in the way",
        _ => "likely, since UDP gets out",
    };
    (udp > Udp::StrictRouter, text.to_owned())
}

fn turn(found: &Diagnosis) -> (bool, String) {
    let text = if found.allows_turn() {
        "named, and UDP gets out; its password was not tried"
    } else {
        "out of reach without UDP"
    };
    (found.allows_turn(), text.to_owned())
}

fn port(found: &Diagnosis) -> Option<(bool, String)> {
    Some(match found.port.as_ref()? {
        Ok(address) => (true, format!("a host here can be reached at {address}")),
        Err(Error::NoPortMapping { cause, .. }) => (false, cause.clone()),
        Err(Error::DoubleNat(_)) => (false, "the router sits behind another".to_owned()),
        Err(error) => (false, error.to_string()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_names_no_flag_and_a_host_is_not_sent_to_the_host() {
        let (address, text) = (([10, 0, 0, 1], 3536).into(), String::new);
        let (server, cause) = ("10.0.0.1:3536".to_owned(), text());
        for error in [
            Error::Unreachable { server, cause },
            Error::NoPath,
            Error::ServerFull,
            Error::PortInUse(address),
            Error::DoubleNat(address.ip()),
            Error::Listen {
                address,
                cause: text(),
            },
            Error::NoPortMapping {
                port: 3536,
                cause: text(),
            },
            Error::Nostr(NostrError::Unreachable { cause: text() }),
        ] {
            for is_hosting in [false, true] {
                let message = Audience::Window.explain_failure(&error, is_hosting);
                assert!(
                    !message.contains("--") && !message.contains('`'),
                    "{message}"
                );
                assert!(!(is_hosting && message.contains("new invite")), "{message}");
            }
        }
    }
}
