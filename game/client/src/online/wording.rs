//! Failures and diagnoses in words: with flags for a terminal, and with buttons for a window.

use bulwark_transport::{Diagnosis, Error, NextStep, Udp, nostr::NostrError};
use bulwark_words::{Text, and_list, text};

use crate::problem::Problem;

/// Who reads a message.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Window,
    Terminal,
}

/// One line of a diagnosis.
pub struct Finding {
    pub subject: Text,
    pub text: Text,
    pub is_good: bool,
}

impl Audience {
    /// An error's cause and remedy.
    pub fn explain(self, error: &Error) -> Text {
        self.add_hint(error.text(), error.flag_hint())
    }

    /// Why a room could not be opened or entered. A window has a button for the doctor.
    pub fn explain_failure(self, error: &Error, is_hosting: bool) -> Text {
        let message = match error {
            Error::Unreachable { server, cause } if is_hosting => {
                text!("net-unreachable-hosting", server, cause)
            }
            _ => self.explain(error),
        };
        let doctor = "`bulwark doctor` checks this network";
        self.add_hint(message, is_about_the_network(error).then_some(doctor))
    }

    fn add_hint(self, message: Text, for_terminal: Option<&str>) -> Text {
        match for_terminal.filter(|_| self == Self::Terminal) {
            Some(hint) => Text::plain(format!("{}. {hint}", message.english())),
            None => message,
        }
    }

    /// The one thing to do next.
    pub fn next_step(self, found: &Diagnosis) -> Text {
        let (step, has_server) = (found.next_step(), matches!(found.server, Some(Ok(_))));
        match step_with_flags(step, has_server).filter(|_| self == Self::Terminal) {
            Some(advice) => Text::plain(advice),
            None => match step {
                NextStep::JoinANetwork => text!("doctor-join-a-network"),
                NextStep::SetTheClock => text!("doctor-set-the-clock"),
                NextStep::GetOnline => text!("doctor-get-online"),
                NextStep::CheckTheServer => text!("doctor-check-the-server"),
                NextStep::FindAMeetingPlace => text!("doctor-find-a-meeting-place"),
                NextStep::FindARelay if has_server => text!("doctor-ask-for-a-relay"),
                NextStep::FindARelay => text!("doctor-find-a-relay"),
                NextStep::PlayOnThisNetwork => text!("doctor-play-on-this-network"),
                NextStep::Play if has_server => text!("doctor-play-with-server"),
                NextStep::Play => text!("doctor-play"),
            },
        }
    }
}

fn step_with_flags(step: NextStep, has_server: bool) -> Option<&'static str> {
    Some(match step {
        NextStep::JoinANetwork | NextStep::SetTheClock | NextStep::GetOnline => return None,
        NextStep::CheckTheServer => {
            "Check the address, and that the server runs and its firewall lets TCP in."
        }
        NextStep::FindAMeetingPlace => {
            "Name a Nostr relay that this network allows with --nostr URL, or a server with --server URL."
        }
        NextStep::FindARelay if has_server => {
            "Use a server that relays play: `bulwark serve` without --no-relay."
        }
        NextStep::FindARelay => {
            "Run `bulwark serve` on a machine that all can reach, and host with --server URL. It relays play."
        }
        NextStep::PlayOnThisNetwork => {
            "Friends on this network can join `bulwark host`. For distant ones, run `bulwark doctor --internet`."
        }
        NextStep::Play if has_server => "Nothing is in the way here. Host with --server, or join.",
        NextStep::Play => {
            "Nothing is in the way here. Host with --internet, or join. If a friend cannot link, have them run this too."
        }
    })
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
        (text!("doctor-network"), addresses(found)),
        (text!("doctor-proxy"), proxy(found)),
        (text!("doctor-server"), server(found)),
        (text!("doctor-nostr"), nostr(found)),
        (text!("doctor-udp"), found.udp.map(udp)),
        (text!("doctor-turn"), found.has_turn.then(|| turn(found))),
        (text!("doctor-port"), port(found)),
    ];
    let finding = |(subject, line): (_, Option<(bool, Text)>)| {
        line.map(|(is_good, text)| Finding {
            subject,
            text,
            is_good,
        })
    };
    lines.into_iter().filter_map(finding).collect()
}

fn addresses(found: &Diagnosis) -> Option<(bool, Text)> {
    Some(match &found.addresses.as_ref()?[..] {
        [] => (false, text!("doctor-network-none")),
        all => {
            let addresses = and_list(all.iter().map(ToString::to_string));
            (true, text!("doctor-network-addresses", addresses))
        }
    })
}

fn proxy(found: &Diagnosis) -> Option<(bool, Text)> {
    let proxy = found.proxy.as_ref()?;
    let is_tried = found.server.is_some() || !found.nostr.is_empty();
    let is_good = !is_tried || found.nostr_works() || matches!(found.server, Some(Ok(_)));
    Some((is_good, text!("doctor-proxy-used", proxy)))
}

fn server(found: &Diagnosis) -> Option<(bool, Text)> {
    Some(match found.server.as_ref()? {
        Ok(found) => {
            let server = found.url.to_string();
            let answer = match found.relays {
                Some(true) => text!("doctor-server-relays", server),
                Some(false) => text!("doctor-server-does-not-relay", server),
                None => text!("doctor-server-answers", server),
            };
            (true, answer)
        }
        Err(Error::Unreachable { server, cause }) => {
            (false, text!("doctor-server-unreachable", server, cause))
        }
        Err(error) => (false, error.text()),
    })
}

fn nostr(found: &Diagnosis) -> Option<(bool, Text)> {
    let (relays, all) = (found.nostr.iter(), found.nostr.len());
    let working = relays.filter(|(_, state)| state.is_ok()).count();
    let text = match &found.nostr.first()?.1 {
        _ if working > 0 => text!("doctor-nostr-working", working, all),
        Err(NostrError::Unreachable { cause } | NostrError::Refused { reason: cause }) => {
            text!("doctor-nostr-none", all, cause)
        }
        _ => text!("doctor-nostr-wrong-clock", all),
    };
    Some((working > 0, text))
}

fn udp(udp: Udp) -> (bool, Text) {
    let text = match udp {
        Udp::Blocked => text!("doctor-udp-blocked"),
        Udp::StrictRouter => text!("doctor-udp-strict"),
        Udp::OrdinaryRouter => text!("doctor-udp-ordinary"),
        Udp::Open => text!("doctor-udp-open"),
        _ => text!("doctor-udp-likely"),
    };
    (udp > Udp::StrictRouter, text)
}

fn turn(found: &Diagnosis) -> (bool, Text) {
    match found.allows_turn() {
        true => (true, text!("doctor-turn-named")),
        false => (false, text!("doctor-turn-out-of-reach")),
    }
}

fn port(found: &Diagnosis) -> Option<(bool, Text)> {
    Some(match found.port.as_ref()? {
        Ok(address) => (
            true,
            text!("doctor-port-open", address = address.to_string()),
        ),
        Err(Error::NoPortMapping { cause, .. }) => (false, Text::plain(cause)),
        Err(Error::DoubleNat(_)) => (false, text!("doctor-port-double-nat")),
        Err(error) => (false, error.text()),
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
