//! Invites: where the signalling server is, and which room to ask it for.

use std::{fmt, net::SocketAddr, str::FromStr};

use percent_encoding::{AsciiSet, percent_decode_str, utf8_percent_encode};

use crate::{Error, secure_random};

/// Crockford's base 32, which has no letters that pass for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LETTERS: usize = 16;
const MAX_TEXT_BYTES: usize = 1024;
/// Of an invite's characters, only an IPv6 address's brackets need escaping.
const NOT_IN_A_QUERY: &AsciiSet = &AsciiSet::EMPTY.add(b'[').add(b']');

/// The name of a room: 80 random bits, written as four groups of four letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; CODE_LETTERS]);

impl RoomCode {
    /// A code that nobody can guess.
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| {
            ALPHABET[secure_random() as usize % ALPHABET.len()]
        }))
    }
}

impl FromStr for RoomCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = text
            .chars()
            .filter(|&letter| letter != '-' && !letter.is_whitespace())
            .map(|letter| match letter.to_ascii_lowercase() {
                'o' => Some(b'0'),
                'i' | 'l' => Some(b'1'),
                other => u8::try_from(other)
                    .ok()
                    .filter(|byte| ALPHABET.contains(byte)),
            })
            .collect::<Option<Vec<u8>>>()
            .ok_or(Error::BadInvite(
                "its room code has a character that no code has",
            ))?;
        let code = letters.try_into();
        code.map(Self)
            .map_err(|_| Error::BadInvite("its room code is not 16 letters long"))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(4).map(String::from_utf8_lossy).collect();
        out.write_str(&groups.join("-"))
    }
}

/// The address of a signalling server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl {
    secure: bool,
    /// The host, the port and any path, with no slash at the end.
    location: String,
}

impl ServerUrl {
    /// The address of the web page, if this server hands one out.
    pub fn page(&self) -> String {
        format!(
            "{}://{}/",
            if self.secure { "https" } else { "http" },
            self.location
        )
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("ws", text));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err("its address starts with none of ws, wss, http and https"),
        };
        let rest = rest.trim_end_matches('/');
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => (host, Some(port)),
            _ => (authority, None),
        };
        let made_of = |text: &str, marks: &str| {
            text.chars()
                .all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
        };
        if host.is_empty() || !made_of(host, ".-_:[]") || !made_of(path, "/.-_~") {
            return Err("it names no valid host");
        }
        if port.is_some_and(|port| !port.parse::<u16>().is_ok_and(|port| port > 0)) {
            return Err("its port is not a number from 1 to 65535");
        }
        Ok(Self {
            secure,
            location: authority.to_ascii_lowercase() + path,
        })
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self {
            secure: false,
            location: address.to_string(),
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
        write!(
            out,
            "{}{}",
            if self.secure { "wss://" } else { "" },
            self.location
        )
    }
}

/// All that a guest needs to find a match. It parses from its own text or from a web link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// Where peers meet.
    pub server: ServerUrl,
    /// The room there.
    pub room: RoomCode,
}

impl Invite {
    /// The link that joins this room from the web client at `page`.
    pub fn link_from(&self, page: &str) -> String {
        let page = page.split(['?', '#']).next().unwrap_or(page);
        if page == self.server.page() {
            format!("{page}?join={}", self.room)
        } else {
            format!(
                "{page}?join={}",
                utf8_percent_encode(&self.to_string(), NOT_IN_A_QUERY)
            )
        }
    }

    pub(crate) fn socket_url(&self) -> String {
        let scheme = if self.server.secure { "wss" } else { "ws" };
        format!("{scheme}://{}/{}", self.server.location, self.room)
    }

    fn from_parts(server: &str, room: &str) -> Result<Self, Error> {
        let server = ServerUrl::parse(server).map_err(Error::BadInvite)?;
        Ok(Self {
            server,
            room: room.parse()?,
        })
    }

    fn from_plain(text: &str) -> Result<Self, Error> {
        let parts = text.trim_end_matches('/').rsplit_once('/');
        let (server, room) =
            parts
                .filter(|(server, _)| !server.ends_with('/'))
                .ok_or(Error::BadInvite(
                    "it lacks either the address or the room code",
                ))?;
        Self::from_parts(server, room)
    }

    fn from_link(page: &str, query: &str) -> Result<Self, Error> {
        let (_, value) = query
            .split(['&', '?', '#'])
            .filter_map(|pair| pair.split_once('='))
            .find(|(name, _)| name.eq_ignore_ascii_case("join"))
            .ok_or(Error::BadInvite("the link names no room"))?;
        let value = percent_decode_str(value).decode_utf8_lossy();
        if value.contains('/') {
            Self::from_plain(&value)
        } else {
            Self::from_parts(page.trim_end_matches("index.html"), &value)
        }
    }
}

impl FromStr for Invite {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // People copy the whole command that the host printed.
        let text = text.trim_start();
        let commands = ["bulwark join ", "bulwark watch "];
        let text = commands
            .iter()
            .find_map(|command| text.strip_prefix(command))
            .unwrap_or(text);
        let text = tidy(text).map_err(Error::BadInvite)?;
        match text.split_once('?') {
            Some((page, query)) => Self::from_link(page, query),
            None => Self::from_plain(&text),
        }
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.server, self.room)
    }
}

/// Drops the spaces, quotes and full stop that text picks up in a chat or a mail.
fn tidy(text: &str) -> Result<String, &'static str> {
    if text.len() > MAX_TEXT_BYTES {
        return Err("it is far too long");
    }
    let text: String = text.split_whitespace().collect();
    match text.trim_matches(|mark| "\"'`<>().,!“”\u{feff}\u{200b}".contains(mark)) {
        "" => Err("it is empty"),
        text => Ok(text.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "game.lan:3536/k3x9-2mfq-7hd4-w801";

    #[test]
    fn an_invite_survives_typing_and_pasting() {
        for text in [
            PLAIN,
            "  GAME.LAN:3536/K3X9-2MFQ-7HD4-W801\r\n",
            "game.lan:3536 / k3x9 2mfq 7hd4 w8Ol",
            "\"ws://game.lan:3536/k3x92mfq7hd4w801/\".",
            "bulwark join game.lan:3536/k3x9-2mfq-7hd4-w801",
            "<http://game.lan:3536/?join=k3x9-2mfq-7hd4-w801>",
            "HTTP://GAME.LAN:3536/?AUTOPILOT=HARD&JOIN=K3X9-2MFQ-7HD4-W801#top",
            "http://game.lan:3536/index.html?join=k3x9-2mfq-7hd4-w801?autopilot=easy",
        ] {
            assert_eq!(text.parse::<Invite>().unwrap().to_string(), PLAIN, "{text}");
        }
    }

    #[test]
    fn links_lead_back_to_their_invite() {
        for server in ["10.0.0.1:80", "[fd00::1]:3536", "wss://example.org/Signal"] {
            let invite = Invite {
                server: server.parse().unwrap(),
                room: RoomCode::random(),
            };
            assert_eq!(invite.to_string().parse(), Ok(invite.clone()));
            for page in [&invite.server.page(), "https://example.net/play/?join=old"] {
                assert_eq!(invite.link_from(page).parse(), Ok(invite.clone()));
            }
        }
    }

    #[test]
    fn a_link_from_another_host_stays_readable() {
        for (invite, query) in [
            (PLAIN, PLAIN),
            (
                "[fd00::1]:80/k3x9-2mfq-7hd4-w801",
                "%5Bfd00::1%5D:80/k3x9-2mfq-7hd4-w801",
            ),
        ] {
            let link = invite.parse::<Invite>().unwrap().link_from("http://a.lan/");
            assert_eq!(link, format!("http://a.lan/?join={query}"));
        }
    }

    #[test]
    fn a_bad_invite_is_told_what_it_lacks() {
        for (text, cause) in [
            (" ", "empty"),
            ("k3x9-2mfq-7hd4-w801", "lacks"),
            ("ws://game.lan:3536", "lacks"),
            ("game.lan:3536/k3x9-2mfq", "16 letters"),
            ("game.lan:3536/k3x9-2mfq-7hd4-w80é", "character"),
            ("game.lan:99999/k3x9-2mfq-7hd4-w801", "port"),
            ("\u{1b}[2J/k3x9-2mfq-7hd4-w801", "host"),
            ("ftp://game.lan/k3x9-2mfq-7hd4-w801", "starts with"),
            ("http://game.lan/?autopilot=hard", "no room"),
            (&"x".repeat(2000), "too long"),
        ] {
            let message = text.parse::<Invite>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    #[test]
    fn every_letter_of_a_code_varies_over_the_whole_alphabet() {
        let codes: Vec<_> = (0..2000).map(|_| RoomCode::random()).collect();
        for place in 0..CODE_LETTERS {
            assert!(
                ALPHABET
                    .iter()
                    .all(|letter| codes.iter().any(|code| code.0[place] == *letter))
            );
        }
    }
}
