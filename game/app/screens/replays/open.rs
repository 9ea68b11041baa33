//! Opening a replay that someone has sent.

use anyhow::{Context, Result};
use bulwark_client::clean_text::sentence;
use bulwark_client::replay_store;
use bulwark_sim::Replay;
use bulwark_words::text;

use super::Viewer;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::screens::file_picker::FilePicker;
use crate::window::{App, Next, Screen};

/// A browser holds its replays in memory. `bulwark replay` opens larger ones.
const MAX_BYTES: usize = 16 << 20;

pub struct OpenScreen {
    picker: FilePicker,
    problem: Option<String>,
}

impl OpenScreen {
    pub fn new() -> Self {
        Self {
            picker: FilePicker::new("", ".replay", MAX_BYTES),
            problem: None,
        }
    }
}

/// Checks a replay, and keeps it. One that cannot be kept can still be watched.
fn take_in(app: &mut App, text: &str) -> Result<Replay> {
    let replay = Replay::parse(text).context(text!("replays-not-playable"))?;
    if let Err(error) = replay_store::receive(&replay, text) {
        app.ui.toast(sentence(error));
    }
    Ok(replay)
}

impl Screen for OpenScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let ui = &mut app.ui;
        let mut body = ui.page(&text!("replays-open"), 560.0);
        ui.paragraph(&mut body, &text!("replays-open-about"));
        let chosen = self.picker.show(ui, &mut body);
        if let Some(problem) = &self.problem {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        let row = ui.footer(&mut body);
        let back = ui.button(row, &text!("common-back")) || ui.back();
        ui.end_page(body);
        match chosen.map(|text| take_in(app, &text?)) {
            Some(Ok(replay)) => return Next::Replace(Box::new(Viewer::new(replay))),
            Some(Err(error)) => self.problem = Some(sentence(error)),
            None => {}
        }
        if back { Next::Back } else { Next::Stay }
    }
}
