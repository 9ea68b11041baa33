//! The Nostr relays and the web page that a host chooses, as people type them.

use std::{fmt, str::FromStr};

pub use bulwark_transport::nostr::relay_urls;
use bulwark_transport::{Invite, ServerUrl, Way, nostr};
use bulwark_words::{Text, text};
use serde::{Deserialize, Serialize};

const MAX_PAGE_BYTES: usize = 300;

/// Nostr relays. With none named, the pool of well-known ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Relays(Vec<ServerUrl>);

impl Relays {
    pub fn is_default(&self) -> bool {
        self.0.is_empty()
    }

    pub fn ways(&self) -> Vec<Way> {
        if self.is_default() {
            return vec![Way::DefaultNostr];
        }
        self.0.iter().cloned().map(Way::Nostr).collect()
    }
}

/// The invite with these relays, and then the pool, in place of the relays that it has.
pub(super) fn with_relays(invite: &Invite, urls: &[String]) -> Option<Invite> {
    let mut ways = invite.ways();
    ways.retain(|way| matches!(way, Way::Server(_)));
    ways.extend(
        urls.iter()
            .filter_map(|url| url.parse().ok())
            .map(Way::Nostr),
    );
    Invite::new(invite.room, ways.into_iter().chain([Way::DefaultNostr])).ok()
}

impl TryFrom<Vec<String>> for Relays {
    type Error = Text;

    /// Each text may hold several addresses, between commas or spaces.
    fn try_from(texts: Vec<String>) -> Result<Self, Text> {
        let mut relays = Vec::new();
        let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
        for word in texts.iter().flat_map(|text| text.split(is_gap)) {
            if word.is_empty() {
                continue;
            }
            // Lists of relays often leave the scheme out, and a public one always has TLS.
            let scheme = if word.contains(':') { "" } else { "wss://" };
            let url: ServerUrl = format!("{scheme}{word}")
                .parse()
                .map_err(|_| text!("host-bad-relay", word = format!("{word:?}")))?;
            if !relays.contains(&url) {
                relays.push(url);
            }
            if relays.len() > nostr::MAX_RELAYS {
                return Err(text!("host-many-relays", most = nostr::MAX_RELAYS));
            }
        }
        Ok(Self(relays))
    }
}

impl From<Relays> for Vec<String> {
    fn from(relays: Relays) -> Self {
        relays.0.iter().map(ServerUrl::websocket).collect()
    }
}

/// Where the web client is published.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Page(String);

impl FromStr for Page {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let scheme = scheme.to_ascii_lowercase();
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_valid = ["http", "https"].contains(&&*scheme)
            && text.len() <= MAX_PAGE_BYTES
            && text.chars().all(|letter| letter.is_ascii_graphic())
            && host.parse::<ServerUrl>().is_ok();
        is_valid
            .then(|| Self(format!("{scheme}://{}/{path}", host.to_ascii_lowercase())))
            .ok_or_else(|| text!("host-bad-page"))
    }
}

impl TryFrom<String> for Page {
    type Error = Text;

    fn try_from(text: String) -> Result<Self, Text> {
        text.parse()
    }
}

impl From<Page> for String {
    fn from(page: Page) -> Self {
        page.0
    }
}

impl fmt::Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// The part of an invite that the web client at `page` may use, if any: a page on https can open
/// only `wss://` sockets.
pub(super) fn usable_from(page: &str, invite: &Invite) -> Option<Invite> {
    let is_allowed = |way: &Way| match way {
        Way::Server(url) | Way::Nostr(url) if page.starts_with("https:") => {
            url.websocket().starts_with("wss:")
        }
        _ => true,
    };
    Invite::new(invite.room, invite.ways().into_iter().filter(is_allowed)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn relays(text: &str) -> Result<Vec<String>, Text> {
        Relays::try_from(vec![text.to_owned()]).map(Into::into)
    }

    #[test]
    fn relays_are_read_as_people_type_them() {
        let typed = " WSS://A.example/, b.example\r\nws://10.0.0.1:7000 wss://a.example";
        assert_eq!(
            relays(typed).unwrap(),
            ["wss://a.example", "wss://b.example", "ws://10.0.0.1:7000"]
        );
        assert!(
            relays("ftp://a")
                .unwrap_err()
                .contains("\"ftp://a\" is no Nostr relay")
        );
        assert!(
            relays("a b c d e f g h i")
                .unwrap_err()
                .contains("at most 8")
        );
        assert_eq!(
            relay_urls(&Relays::default().ways()),
            nostr::WELL_KNOWN_RELAYS
        );
    }

    #[test]
    fn a_page_is_read_as_people_type_it() {
        for (typed, page) in [
            (" Ann.example/Game/ ", "https://ann.example/Game/"),
            ("HTTP://10.0.0.1:80", "http://10.0.0.1:80/"),
            (
                "https://a.example/index.html?x#join=y",
                "https://a.example/index.html",
            ),
        ] {
            assert_eq!(typed.parse::<Page>().unwrap().to_string(), page);
        }
        for wrong in [
            "",
            "javascript:alert(1)",
            "ws://a.example",
            "https://a.example/a b",
        ] {
            assert!(wrong.parse::<Page>().is_err(), "{wrong}");
        }
    }
}
