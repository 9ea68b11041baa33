//! The page's address, which is to a browser what the command line is to the native game.

use std::str::FromStr;

use anyhow::{Context, Result};
use bulwark_transport::Invite;

use super::page;
use crate::online::Options;

/// The parameters that say how to play, and not where. They hold for every room.
pub const LASTING_PARAMETERS: [&str; 6] =
    ["autopilot", "ice", "json", "outline", "server", "ticks"];

/// The room to enter.
pub fn invite() -> Result<Option<Invite>> {
    Ok(has("join").then(|| page::address().parse()).transpose()?)
}

pub fn wants_to_watch() -> bool {
    has("watch")
}

/// Whether to describe the screen on the console.
pub fn wants_outline() -> bool {
    has("outline")
}

/// The signalling server to offer a host. `bulwark serve` has one where it has the page.
pub fn default_server() -> String {
    page::parameter("server").pop().unwrap_or_else(|| {
        let address = page::address();
        let page = address.split(['?', '#']).next().unwrap_or_default();
        page.trim_end_matches("index.html")
            .trim_end_matches('/')
            .to_owned()
    })
}

/// The options for a game from the menu. A mistake in them was reported as the page opened.
pub fn online_options() -> Options {
    read_options().unwrap_or_default()
}

pub fn read_options() -> Result<Options> {
    Ok(Options {
        autopilot: parsed("autopilot")?,
        stop_at_tick: parsed("ticks")?,
        ice: page::parameter("ice")
            .try_into()
            .with_context(|| mistake_in("ice"))?,
        json_log: (has("autopilot") || has("json")).then_some(page::log),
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

fn mistake_in(name: &str) -> String {
    format!("the page's address has a mistake in \"{name}\"")
}
