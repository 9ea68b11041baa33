//! A page's address, which is to a browser what the command line is to the native game.
//!
//! A desktop has no page, so there everything here is empty or the default.

use std::str::FromStr;

use anyhow::{Context, Result};
use bulwark_platform::{console, page};
use bulwark_transport::{Invite, RoomCode};
use bulwark_words::{Text, text};

use super::{LastingRoom, Online, Options, Relays, Visit, admin_code};
use crate::RunOptions;

/// Enters the room that the page's address names, if it names one.
pub fn follow_link(name: &str) -> Result<Option<Online>> {
    let mut options = read_options()?;
    options.names = vec![name.to_owned()];
    read_relays()?;
    let Some(address) = page::address().filter(|address| has("join") || has_code(address)) else {
        return Ok(None);
    };
    let invite: Invite = address.parse()?;
    options.admin_code = admin_code(&address);
    // The tab that keeps a lasting room has been reloaded.
    if !has("watch")
        && Visit::to(invite.room).is_some_and(|visit| visit.was_host())
        && let Some(room) = LastingRoom::with_code(invite.room)
    {
        return Online::open_room(options, room).map(Some);
    }
    let enter = if has("watch") {
        Online::watch
    } else {
        Online::join
    };
    enter(options, invite).map(Some)
}

/// Whether the address is a plain invite, perhaps with a damaged code.
fn has_code(address: &str) -> bool {
    let fragment = address.split_once('#').map_or("", |(_, rest)| rest);
    let word = fragment.split(['&', '?']).next().unwrap_or_default();
    word.parse::<RoomCode>().is_ok() || (word.contains('-') && !word.contains('='))
}

/// Whether a pasted link is one for spectators.
pub fn asks_to_watch(link: &str) -> bool {
    let link = link.to_lowercase().replace("&amp;", "&");
    let mut parameters = link.split(['?', '#', '&']).skip(1);
    parameters.any(|rest| rest.split(|c: char| !c.is_alphanumeric()).next() == Some("watch"))
}

/// The signalling server to offer a host. `bulwark serve` has one where it has the page.
pub fn default_server() -> String {
    page::parameter("server").pop().unwrap_or_else(|| {
        let address = page::address().unwrap_or_default();
        let page = address.split(['?', '#']).next().unwrap_or_default();
        page.trim_end_matches("index.html")
            .trim_end_matches('/')
            .to_owned()
    })
}

/// The options for a game from the menu. A mistake in them was reported as the page opened.
pub fn menu_options() -> Options {
    read_options().unwrap_or_default()
}

/// The Nostr relays that the address names, or else those of the settings.
pub fn relays_or(settings: &Relays) -> Relays {
    let named = read_relays().ok().filter(|relays| !relays.is_default());
    named.unwrap_or_else(|| settings.clone())
}

fn read_relays() -> Result<Relays> {
    Relays::try_from(page::parameter("nostr")).with_context(|| mistake_in("nostr"))
}

fn read_options() -> Result<Options> {
    Ok(Options {
        run: RunOptions {
            autopilot: parsed("autopilot")?,
            stop_at_tick: parsed("ticks")?,
            json_log: (has("autopilot") || has("json")).then_some(console::print),
            ..RunOptions::default()
        },
        ice: page::parameter("ice")
            .try_into()
            .with_context(|| mistake_in("ice"))?,
        ..Options::default()
    })
}

fn has(name: &str) -> bool {
    !page::parameter(name).is_empty()
}

fn parsed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    name: &str,
) -> Result<Option<T>> {
    let value = page::parameter(name).pop().map(|value| value.parse());
    value.transpose().with_context(|| mistake_in(name))
}

fn mistake_in(name: &str) -> Text {
    text!("online-address-mistake", name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_after_the_hash_is_told_from_a_parameter() {
        let is_invite = |ending| has_code(&format!("http://my-box:3536/{ending}"));
        assert!(
            [
                "#k3x9-2mfq-7hd4-w8ab&watch",
                "#k3x92mfq7hd4w8ab",
                "?json#k3x9-2m"
            ]
            .map(is_invite)
                == [true; 3]
        );
        assert!(["", "#outline", "#server=my-box"].map(is_invite) == [false; 3]);
    }

    #[test]
    fn watch_is_found_wherever_a_link_has_it_as_a_parameter() {
        let link = "http://10.0.0.1:3536/#join=k3x9-2mfq-7hd4-w8ab";
        for ending in ["&watch", "&WATCH=1&json", "&amp;watch> come!", "?watch."] {
            assert!(asks_to_watch(&format!("{link}{ending}")), "{ending}");
        }
        for text in [
            link,
            &format!("watch {link}&watchful"),
            "watch.example.org/k3x9",
        ] {
            assert!(!asks_to_watch(text), "{text}");
        }
    }
}
