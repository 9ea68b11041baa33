//! The addresses in an invite, and how each is written.
//!
//! Every way after the first is written as part of a path, so an address bar reads a whole invite
//! as a page of its first server.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use super::{
    code::{ALPHABET, digit_of},
    pasted::tidy,
};
use crate::{Error, Flaw};

/// Stands between two ways.
pub(super) const OR: &str = "/or/";
const NOSTR: &str = "nostr";
/// Stands before each relay that a host has chosen from the pool.
const CHOSEN: char = '+';
const IPV6_PREFIX: &str = "ip6.";
const IPV6_LETTERS: usize = 26;

/// One place where the peers of a room can meet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// A signalling server.
    Server(ServerUrl),
    /// A Nostr relay.
    Nostr(ServerUrl),
    /// The pool of well-known Nostr relays. Relays that are named beside it are tried first.
    DefaultNostr,
}

/// The address of a signalling server. The one in an invite also holds the invite's other ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl {
    secure: bool,
    /// The host, the port and any path, with no slash at the end. Empty if there is only Nostr.
    location: String,
    pub(super) others: Vec<Way>,
}

impl ServerUrl {
    pub(super) const NONE: Self = Self {
        secure: false,
        location: String::new(),
        others: Vec::new(),
    };

    /// The address of the web page, if this server hands one out.
    pub fn page(&self) -> String {
        let scheme = if self.secure { "https" } else { "http" };
        format!("{scheme}://{}/", self.location)
    }

    /// The address with `ws://` or `wss://` before it.
    pub fn websocket(&self) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        format!("{scheme}://{}", self.location)
    }

    /// The server without the other ways.
    pub(super) fn first(&self) -> Option<Self> {
        (!self.location.is_empty()).then(|| Self {
            secure: self.secure,
            location: self.location.clone(),
            others: Vec::new(),
        })
    }

    pub(crate) fn port(&self) -> Option<u16> {
        split(&self.location).1?.parse().ok()
    }

    pub(crate) fn is_loopback(&self) -> bool {
        let (host, ..) = split(&self.location);
        host == "localhost" || self.ip().is_some_and(|address| address.is_loopback())
    }

    /// Where the server answers STUN, given the port that it says it listens on.
    pub(crate) fn stun_address(&self, own_port: u16) -> String {
        match split(&self.location) {
            // With no proxy in sight, a router may stand between and have renumbered the port.
            (host, Some(port), "") if !self.secure && self.ip().is_some() => {
                format!("{host}:{port}")
            }
            (host, ..) => format!("{host}:{own_port}"),
        }
    }

    /// Whether the host is neither part of an IPv4 address nor a word run into one.
    pub(super) fn is_plausible(&self) -> bool {
        let (host, ..) = split(&self.location);
        let ends_in_a_number = |label: &str| label.bytes().all(|byte| byte.is_ascii_digit());
        self.location.is_empty()
            || self.ip().is_some()
            || !(host.rsplit('.').next().is_some_and(ends_in_a_number)
                || host.contains([':', '[', ']']))
    }

    fn ip(&self) -> Option<IpAddr> {
        let (host, ..) = split(&self.location);
        match host.strip_prefix('[') {
            Some(inner) => inner.strip_suffix(']')?.parse().map(IpAddr::V6).ok(),
            None => host.parse().map(IpAddr::V4).ok(),
        }
    }

    /// Reads one or more ways.
    pub(super) fn parse_ways(text: &str) -> Result<Self, Flaw> {
        let lower = text.to_ascii_lowercase();
        let ends = lower.match_indices(OR).map(|(end, _)| end);
        let (mut start, mut pieces) = (0, Vec::new());
        for end in ends.chain([text.len()]) {
            pieces.push(&text[start..end]);
            start = end + OR.len();
        }
        let read_all = |pieces: &[&str]| -> Option<Vec<Way>> {
            let ways = pieces.iter().map(|piece| Way::parse(piece));
            ways.collect::<Option<Vec<_>>>().map(|ways| ways.concat())
        };
        let (mut server, others) = match (read_all(&pieces), read_all(&pieces[1..])) {
            (Some(all), _) if !matches!(all[0], Way::Server(_)) => (Self::NONE, all),
            (_, Some(others)) => (Self::parse(pieces[0])?, others),
            // A path that happens to have the word in it.
            _ => (Self::parse(text)?, Vec::new()),
        };
        server.others = others;
        Ok(server)
    }

    fn parse(text: &str) -> Result<Self, Flaw> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("ws", text));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err(Flaw::Scheme),
        };
        let rest = rest.trim_end_matches('/');
        let (host, port, path) = split(rest);
        let made_of = |text: &str, marks: &str| {
            text.chars()
                .all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
        };
        if host.is_empty() || !made_of(host, ".-_:[]") || !made_of(path, "/.-_~") {
            return Err(Flaw::Host);
        }
        if port.is_some_and(|port| !port.parse::<u16>().is_ok_and(|port| port > 0)) {
            return Err(Flaw::Port);
        }
        Ok(Self {
            secure,
            location: rest[..rest.len() - path.len()].to_ascii_lowercase() + path,
            others: Vec::new(),
        })
    }

    /// Reads `[ws/ or wss/]HOST[_PORT][/PATH]`.
    fn parse_in_path(text: &str, usual_scheme: &str) -> Option<Self> {
        let (scheme, rest) = ["ws", "wss"]
            .into_iter()
            .find_map(|scheme| Some((scheme, strip_segment(text, scheme)?)))
            .unwrap_or((usual_scheme, text));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        if !authority.contains(['.', '_']) || authority.contains([':', '[', ']']) {
            return None;
        }
        let (host, port) = authority.rsplit_once('_').unwrap_or((&authority, ""));
        let host = unpack_ipv6(host).map_or(host.to_owned(), |address| format!("[{address}]"));
        let colon = if port.is_empty() { "" } else { ":" };
        Self::parse(&format!("{scheme}://{host}{colon}{port}{path}")).ok()
    }

    fn write_in_path(&self, out: &mut fmt::Formatter<'_>, usually_secure: bool) -> fmt::Result {
        if self.secure != usually_secure {
            out.write_str(if self.secure { "wss/" } else { "ws/" })?;
        }
        let (host, port, path) = split(&self.location);
        match self.ip() {
            Some(IpAddr::V6(address)) => out.write_str(&pack_ipv6(address))?,
            _ => out.write_str(host)?,
        }
        let needs_mark = !host.contains(['.', ':']) || host.contains('_');
        if port.is_some() || needs_mark {
            write!(out, "_{}", port.unwrap_or_default())?;
        }
        out.write_str(path)
    }
}

/// The host, the port and the path.
fn split(location: &str) -> (&str, Option<&str>, &str) {
    let (authority, path) = location.split_at(location.find('/').unwrap_or(location.len()));
    match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => (host, Some(port), path),
        _ => (authority, None, path),
    }
}

/// What follows the first segment of a path, if that segment is `word`.
pub(super) fn strip_segment<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (first, rest) = text.split_once('/')?;
    first.eq_ignore_ascii_case(word).then_some(rest)
}

fn pack_ipv6(address: Ipv6Addr) -> String {
    let letter = |place| ALPHABET[(address.to_bits() >> (5 * place)) as usize % ALPHABET.len()];
    let letters = (0..IPV6_LETTERS).rev().map(letter).map(char::from);
    IPV6_PREFIX.chars().chain(letters).collect()
}

fn unpack_ipv6(host: &str) -> Option<Ipv6Addr> {
    let letters = host.strip_prefix(IPV6_PREFIX)?;
    let add = |bits: u128, letter| Some(bits.checked_mul(32)? + digit_of(letter)? as u128);
    let bits = letters.chars().try_fold(0, add)?;
    (letters.len() == IPV6_LETTERS).then(|| bits.into())
}

impl Way {
    /// Reads one way, or the relays that were chosen from the pool and then the pool.
    fn parse(text: &str) -> Option<Vec<Self>> {
        let relay = |text: &str| ServerUrl::parse_in_path(text, "wss").map(Self::Nostr);
        let mut words = text.split(CHOSEN);
        if words.next()?.eq_ignore_ascii_case(NOSTR) {
            return words.map(relay).chain([Some(Self::DefaultNostr)]).collect();
        }
        Some(vec![match strip_segment(text, NOSTR) {
            Some(address) => relay(address)?,
            None => Self::Server(ServerUrl::parse_in_path(text, "ws")?),
        }])
    }
}

/// As it stands in an invite, after another way.
impl fmt::Display for Way {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(server) => server.write_in_path(out, false),
            Self::Nostr(relay) => {
                write!(out, "{NOSTR}/")?;
                relay.write_in_path(out, true)
            }
            Self::DefaultNostr => out.write_str(NOSTR),
        }
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self {
            location: address.to_string(),
            ..Self::NONE
        }
    }
}

impl FromStr for ServerUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        tidy(text)
            .and_then(|text| Self::parse(&text))
            .map_err(Error::BadServer)
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.secure { "wss://" } else { "" };
        write!(out, "{scheme}{}", self.location)?;
        let mut gap = if self.location.is_empty() { "" } else { OR };
        let goes_with_next = |way: &Way, next: &Way| {
            matches!(
                (way, next),
                (Way::Nostr(_), Way::Nostr(_) | Way::DefaultNostr)
            )
        };
        for group in self.others.chunk_by(goes_with_next) {
            let (written_out, chosen) = match group {
                [chosen @ .., Way::DefaultNostr] => (&group[chosen.len()..], chosen),
                _ => (group, &[][..]),
            };
            for way in written_out {
                write!(out, "{}{way}", std::mem::replace(&mut gap, OR))?;
            }
            for way in chosen {
                if let Way::Nostr(relay) = way {
                    write!(out, "{CHOSEN}")?;
                    relay.write_in_path(out, true)?;
                }
            }
        }
        Ok(())
    }
}
