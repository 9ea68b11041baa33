//! The entry point in a browser.

mod simulate;

use std::process::ExitCode;

use bulwark_client::online::address;
use bulwark_platform::page;

use crate::screens::{OnlineScreen, Title, editor};
use crate::window::{self, Notice};

pub fn run() -> ExitCode {
    let opened = window::run(|app| {
        let first = match page::parameter("arena").pop() {
            Some(code) => editor::read_code(&code)
                .map(|plan| Some(editor::edit(plan)))
                .map_err(anyhow::Error::new),
            None => address::follow_link(&app.settings.name)
                .map(|online| online.map(OnlineScreen::boxed)),
        };
        Ok(Title::boxed(
            first.unwrap_or_else(|error| Some(Notice::boxed(&error))),
        ))
    });
    if let Err(error) = opened {
        page::show_failure(&format!("{error:#}"));
    }
    ExitCode::SUCCESS
}
