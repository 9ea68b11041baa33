//! What can go wrong, in English for a player: the cause, then the remedy.
//!
//! A window may show these too, so they name no flag. [`Error::flag_hint`] does.

use std::net::{IpAddr, SocketAddr};

use crate::Flaw;

/// Why a room cannot be opened, found or reached.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is no invite.
    #[error(
        "that is not an invite: {0}. Copy the whole invite or link from the host; \
         one looks like 192.168.1.20:3536/#k3x9-2mfq-7hd4-w8ab"
    )]
    BadInvite(Flaw),
    /// The text is no server address.
    #[error("that is not a server address: {0}. Give HOST:PORT, ws://HOST:PORT or wss://HOST")]
    BadServer(Flaw),
    /// The text is no STUN or TURN address.
    #[error(
        "that is not a usable STUN or TURN server: {0}. \
         Give stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT"
    )]
    BadIce(Flaw),
    /// Nothing answers at the signalling server's address.
    #[error(
        "cannot reach {server} ({cause}). The host may have left, taking the signalling server \
         along, or a router or firewall is in the way. Ask for a new invite; \
         a host who is far away must host over the internet or through a server"
    )]
    Unreachable {
        /// The address that was tried.
        server: String,
        /// What the system said.
        cause: String,
    },
    /// The server answers, but nobody is in the room.
    #[error(
        "nobody is in that room: the match is over, or the invite is mistyped. \
         Ask the host for a new invite"
    )]
    EmptyRoom,
    /// The room holds as many peers as the server allows.
    #[error("that room is full. Try again when someone has left")]
    RoomFull,
    /// The server holds as many rooms or peers as it allows.
    #[error("the server is full, and takes no new match. Try again later, or use another")]
    ServerFull,
    /// People are in the room, but there is neither a link nor a relay to any of them.
    #[error(
        "found the room, but no path to its players: the routers or firewalls between you let \
         no direct link through, and there is no relay. Have the match hosted through a server \
         that relays play, or try another network"
    )]
    NoPath,
    /// This machine has no address but loopback.
    #[error("this machine is on no network. Connect it to Wi-Fi or a cable and try again")]
    NoNetwork,
    /// Another program listens on the port.
    #[error("port {} is in use. Close the program that has it, or pick another port", .0.port())]
    PortInUse(SocketAddr),
    /// The address cannot be listened on for another reason.
    #[error(
        "cannot listen on {address} ({cause}). Listen on an address of this machine, \
         such as 0.0.0.0:3536"
    )]
    Listen {
        /// The address that was tried.
        address: SocketAddr,
        /// What the system said.
        cause: String,
    },
    /// The folder holds no usable web client.
    #[error("no web client in {folder} ({cause}). Build one with `cargo xtask web`")]
    NoWebClient {
        /// The folder that was tried.
        folder: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The router did not open the port.
    #[error(
        "friends on the internet cannot reach you: {cause}. Turn on UPnP in the router, or forward \
         TCP port {port} to this machine and put your public address in the invite, \
         or host through a server"
    )]
    NoPortMapping {
        /// The port that was asked for.
        port: u16,
        /// What the router did.
        cause: String,
    },
    /// The router is itself behind another one.
    #[error(
        "friends on the internet cannot reach you: your router's own address, {0}, is private, \
         so it sits behind another router or your provider's. Host through a server, \
         or let a friend host"
    )]
    DoubleNat(IpAddr),
    /// mDNS does not start.
    #[error("games on this network cannot be listed ({0}). Pass the invite on by hand")]
    Lan(String),
    /// None of the Nostr relays works.
    #[error(transparent)]
    Nostr(#[from] crate::nostr::NostrError),
    /// This machine's own end of a link does not open.
    #[error("this machine cannot open a connection to other players: {0}")]
    OwnSocket(String),
    /// The server's certificate is refused.
    #[error(
        "the certificate of {server} is refused: {cause}. Ask its owner to mend it or, \
         if it is your own, add its authority to those that this machine trusts"
    )]
    Untrusted {
        /// The address that was tried.
        server: String,
        /// What is wrong with the certificate.
        cause: Flaw,
    },
}

impl Error {
    /// A sentence to add in a terminal, which names the flags that help.
    pub fn flag_hint(&self) -> Option<&'static str> {
        Some(match self {
            Self::Unreachable { .. } => {
                "Over the internet the host needs --internet or --server URL"
            }
            Self::NoPath => {
                "The host can add --server URL, of a `bulwark serve` that all can reach, \
                 or --ice turn:USER:PASSWORD@HOST:PORT"
            }
            Self::PortInUse(_) | Self::Listen { .. } => "Choose with --listen IP:PORT",
            Self::NoPortMapping { .. } | Self::DoubleNat(_) => "Name a server with --server URL",
            Self::Untrusted { .. } => "SSL_CERT_FILE can name a file of authorities",
            _ => return None,
        })
    }
}
