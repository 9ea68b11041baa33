//! Invites: the ways to a room, and its code.

mod code;
mod pasted;
#[cfg(test)]
mod tests;
mod way;

use std::{fmt, str::FromStr};

use percent_encoding::{AsciiSet, percent_decode_str, utf8_percent_encode};

pub use self::{
    code::RoomCode,
    way::{ServerUrl, Way},
};
use crate::{Error, Flaw};

const MAX_WAYS: usize = 16;
/// Well within a QR code.
const MAX_INVITE_BYTES: usize = 1024;
/// Of an invite's characters, only an IPv6 address's brackets need escaping.
const NOT_IN_A_LINK: &AsciiSet = &AsciiSet::EMPTY.add(b'[').add(b']');

/// All that a guest needs to find a match. It parses from its own text or from a web link.
///
/// Its text has the code after a `#`, so whatever takes it for a web address sends the code nowhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// Where peers meet. [`ways`](Self::ways) lists the places.
    pub server: ServerUrl,
    /// The room there.
    pub room: RoomCode,
}

impl Invite {
    /// An invite with several ways, which a guest tries all at once.
    /// The first server among them is the one that an address bar leads to.
    ///
    /// # Errors
    /// If there is no way, or more than 16, or the text would be longer than 1,024 bytes.
    pub fn new(room: RoomCode, ways: impl IntoIterator<Item = Way>) -> Result<Self, Error> {
        let mut others = Vec::new();
        for way in ways.into_iter().flat_map(unnest) {
            if !others.contains(&way) {
                others.push(way);
            }
        }
        if !(1..=MAX_WAYS).contains(&others.len()) {
            return Err(Error::BadInvite(Flaw::WayCount));
        }
        others.sort_by_key(|way| !matches!(way, Way::Server(_)));
        let mut server = ServerUrl::NONE;
        if let Way::Server(first) = &others[0] {
            server = first.clone();
            others.remove(0);
        }
        server.others = others;
        let invite = Self { server, room };
        if invite.to_string().len() > MAX_INVITE_BYTES {
            return Err(Error::BadInvite(Flaw::TooLong));
        }
        Ok(invite)
    }

    /// Every way to the room, servers first.
    pub fn ways(&self) -> Vec<Way> {
        unnest(Way::Server(self.server.clone()))
    }

    /// The link that joins this room from the web client at `page`.
    /// The code comes after the `#`, which a browser sends to no server.
    pub fn link_from(&self, page: &str) -> String {
        let page = page.split(['?', '#']).next().unwrap_or(page);
        let text = format!("{}/{}", self.server, self.room);
        let own_server = self.server.first().filter(|first| first.page() == page);
        let omitted = own_server.map_or(0, |first| first.to_string().len() + "/".len());
        let value = utf8_percent_encode(&text[omitted..], NOT_IN_A_LINK);
        format!("{page}#join={value}")
    }

    fn parse(text: &str) -> Result<Self, Error> {
        let Some((page, parameters)) = text.split_once(['?', '#']) else {
            return Self::from_plain(text);
        };
        // The last, so that a link put after an old address's `#` wins over its `?`.
        let join = parameters
            .rsplit(['&', '?', '#'])
            .filter_map(|pair| pair.split_once('='))
            .find(|(name, _)| name.eq_ignore_ascii_case("join"))
            .map(|(_, value)| percent_decode_str(value).decode_utf8_lossy());
        let value = match (join, code_after_hash(text)) {
            // A whole invite after `join=`, which its own `#` has cut in two.
            (Some(ways), Some(code)) if ways.ends_with('/') => format!("{ways}{}", code?),
            (_, Some(Ok(code))) => code.to_string(),
            (Some(value), _) => value.trim_end_matches('/').to_owned(),
            (None, damaged) => {
                let fault = damaged.and_then(Result::err);
                let fault = fault.unwrap_or(Error::BadInvite(Flaw::NoRoom));
                return Self::from_plain(page).map_err(|_| fault);
            }
        };
        if value.contains('/') && way::strip_segment(&value, "or").is_none() {
            return Self::from_plain(&value);
        }
        let server = page.trim_end_matches("index.html").trim_end_matches('/');
        Self::from_plain(&format!("{server}/{value}"))
    }

    fn from_plain(text: &str) -> Result<Self, Error> {
        let parts = text.trim_end_matches('/').rsplit_once('/');
        let (ways, room) = parts
            .filter(|(ways, _)| !ways.ends_with('/'))
            .ok_or(Error::BadInvite(Flaw::Incomplete))?;
        let ways = ServerUrl::parse_ways(ways).map_err(Error::BadInvite)?;
        Self::new(room.trim_start_matches('#').parse()?, [Way::Server(ways)])
    }
}

/// Reads the word after the last `#` as a code, unless it is a parameter with a value.
fn code_after_hash(text: &str) -> Option<Result<RoomCode, Error>> {
    let word = text.rsplit_once('#')?.1.split(['&', '?']).next()?;
    let word = percent_decode_str(word.trim_end_matches('/')).decode_utf8_lossy();
    (!word.is_empty() && !word.contains('=')).then(|| word.parse())
}

/// Takes apart an invite's address that was given as one way.
fn unnest(way: Way) -> Vec<Way> {
    match way {
        Way::Server(server) => {
            let first = server.first().map(Way::Server);
            first.into_iter().chain(server.others).collect()
        }
        Way::Nostr(relay) => relay.first().map(Way::Nostr).into_iter().collect(),
        Way::DefaultNostr => vec![way],
    }
}

/// For a server that is asked for `path`: the invite's link, relative to that path.
///
/// A browser keeps an invite's `#` and code to itself, and puts them after a link that has no `#`.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn relative_link(path: &str) -> Option<String> {
    const PAGE: &str = "http://server/";
    let other_ways = path.to_ascii_lowercase().find(way::OR);
    let start = other_ways.or_else(|| path.trim_end_matches('/').rfind('/'))?;
    let text = percent_decode_str(&path[start..]).decode_utf8_lossy();
    let text = pasted::tidy(&format!("server{text}")).ok()?;
    let (server, link) = match Invite::from_plain(&text) {
        Ok(invite) => (invite.server.clone(), invite.link_from(PAGE)),
        Err(_) => {
            let server = ServerUrl::parse_ways(other_ways.and(text.strip_suffix('/'))?).ok()?;
            let ways = server.to_string();
            let link = format!("{PAGE}?join={}/", ways.split_once('/')?.1);
            (server, link)
        }
    };
    let up = "../".repeat(path[start + 1..].matches('/').count());
    (server.page() == PAGE).then(|| format!("./{up}{}", &link[PAGE.len()..]))
}

impl FromStr for Invite {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        pasted::find_invite(text)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/#{}", self.server, self.room)
    }
}
