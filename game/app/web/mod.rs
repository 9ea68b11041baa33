//! The game in a browser: its entry point, and what the screens ask of the page.

mod address;
pub mod page;
mod presence;
mod simulate;
mod text_box;

use anyhow::{Context, Result};
use bulwark_sim::MAX_REPLAY_BYTES;
use jiff::tz::{Offset, TimeZone};

pub use address::{default_server, online_options, wants_outline};
pub use page::{address, log};
pub use presence::Presence;
pub use text_box::TextBox;

use crate::online::Online;
use crate::screens::{Notice, OnlineScreen, Title};
use crate::settings::Settings;
use crate::{storage, window};

pub fn main() {
    let opened = window::run(|app| {
        // Here and no sooner, because miniquad sets a hook of its own as it starts.
        std::panic::set_hook(Box::new(|panic| {
            log(&panic.to_string());
            page::show_failure(
                "Bulwark has stopped because of a fault; the browser's console has the details. \
                 Reload: in an online match you get your seat back.",
            );
        }));
        Ok(match follow_link(&app.settings) {
            Ok(None) => Title::boxed(),
            Ok(Some(online)) => Title::then(OnlineScreen::boxed(online)),
            Err(error) => Title::then(Notice::boxed(&error)),
        })
    });
    if let Err(error) = opened {
        page::show_failure(&format!("{error:#}"));
    }
}

/// Enters the room that the page's address names, if it names one.
fn follow_link(settings: &Settings) -> Result<Option<Online>> {
    let mut options = address::read_options()?;
    options.names = vec![settings.name.clone()];
    let enter = if address::wants_to_watch() {
        Online::watch
    } else {
        Online::join
    };
    address::invite()?
        .map(|invite| enter(options, invite))
        .transpose()
}

/// Hands a stored item to the browser's downloads.
pub fn download(name: &str) -> Result<()> {
    let text = storage::read(name, MAX_REPLAY_BYTES)?
        .with_context(|| format!("{} is gone", storage::describe(name)))?;
    page::save_file(name.rsplit('/').next().unwrap_or(name), &text);
    Ok(())
}

/// The browser's present offset from UTC. jiff could tell only with a whole database of zones.
pub fn time_zone() -> TimeZone {
    let seconds = -60 * js_sys::Date::new_0().get_timezone_offset() as i32;
    Offset::from_seconds(seconds).map_or(TimeZone::UTC, TimeZone::fixed)
}
