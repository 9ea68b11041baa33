//! The transport's errors. What a system, a router or a server said is quoted as it came.

use bulwark_transport::nostr::NostrError;
use bulwark_transport::{Error, Flaw};
use bulwark_words::{Text, text};

use super::Problem;

impl Problem for Error {
    fn text(&self) -> Text {
        match self {
            Self::BadInvite(flaw) => text!("net-bad-invite", flaw = flaw.text()),
            Self::BadServer(flaw) => text!("net-bad-server", flaw = flaw.text()),
            Self::BadIce(flaw) => text!("net-bad-ice", flaw = flaw.text()),
            Self::Unreachable { server, cause } => text!("net-unreachable", server, cause),
            Self::EmptyRoom => text!("net-empty-room"),
            Self::RoomFull => text!("net-room-full"),
            Self::ServerFull => text!("net-server-full"),
            Self::NoPath => text!("net-no-path"),
            Self::NoNetwork => text!("net-no-network"),
            Self::PortInUse(address) => text!("net-port-in-use", port = address.port()),
            Self::Listen { address, cause } => {
                text!("net-listen", address = address.to_string(), cause)
            }
            Self::NoPortMapping { port, cause } => text!("net-no-port-mapping", port, cause),
            Self::DoubleNat(address) => text!("net-double-nat", address = address.to_string()),
            Self::Lan(cause) => text!("net-lan", cause),
            Self::Nostr(error) => error.text(),
            Self::OwnSocket(cause) => text!("net-own-socket", cause),
            Self::Untrusted { server, cause } => {
                text!("net-untrusted", server, flaw = cause.text())
            }
            _ => Text::plain(self.to_string()),
        }
    }
}

impl Problem for NostrError {
    fn text(&self) -> Text {
        match self {
            Self::Unreachable { cause } => text!("net-nostr-unreachable", cause),
            Self::Refused { reason } => text!("net-nostr-refused", cause = reason),
            Self::WrongClock => text!("net-nostr-wrong-clock"),
            Self::OutOfReach => text!("net-nostr-out-of-reach"),
            _ => Text::plain(self.to_string()),
        }
    }
}

impl Problem for Flaw {
    fn text(&self) -> Text {
        match self {
            Self::Empty => text!("net-flaw-empty"),
            Self::TooLong => text!("net-flaw-too-long"),
            Self::WayCount => text!("net-flaw-way-count"),
            Self::NoRoom => text!("net-flaw-no-room"),
            Self::Incomplete => text!("net-flaw-incomplete"),
            Self::CodeCharacter => text!("net-flaw-code-character"),
            Self::CodeLength => text!("net-flaw-code-length"),
            Self::Scheme => text!("net-flaw-scheme"),
            Self::Host => text!("net-flaw-host"),
            Self::Port => text!("net-flaw-port"),
            Self::IceLimit => text!("net-flaw-ice-limit"),
            Self::NoScheme => text!("net-flaw-no-scheme"),
            Self::TurnOverTcp => text!("net-flaw-turn-over-tcp"),
            Self::IceScheme => text!("net-flaw-ice-scheme"),
            Self::IceAddress => text!("net-flaw-ice-address"),
            Self::NoLogin => text!("net-flaw-no-login"),
            Self::TwoLogins => text!("net-flaw-two-logins"),
            Self::UnknownIssuer => text!("net-flaw-unknown-issuer"),
            Self::Expired => text!("net-flaw-expired"),
            Self::WrongName => text!("net-flaw-wrong-name"),
            Self::Invalid => text!("net-flaw-invalid"),
            _ => Text::plain(self.to_string()),
        }
    }
}
