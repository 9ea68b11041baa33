//! Exporting the whole profile, and importing one.

use anyhow::Result;
use bulwark_client::clean_text::sentence;
use bulwark_client::profile;
use bulwark_kit::ui::Question;
use bulwark_platform::{ABILITIES, storage};
use bulwark_words::{Text as Words, text};

use crate::controls::Bindings;
use crate::look::Text;
use crate::look::palette::{BAD, GOOD};
use crate::screens::file_picker::FilePicker;
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const MOST_PROBLEMS_SHOWN: usize = 5;

pub struct ProfileScreen {
    picker: FilePicker,
    /// A file's text, while the player is asked whether to take it in.
    chosen: Option<String>,
    news: Option<Words>,
    problems: Vec<anyhow::Error>,
}

impl ProfileScreen {
    pub fn new() -> Self {
        Self {
            picker: FilePicker::new(profile::NAME_START, profile::EXTENSION, profile::MAX_BYTES),
            chosen: None,
            news: None,
            problems: Vec::new(),
        }
    }

    fn import(&mut self, text: &str, settings: &mut Settings) -> Result<Words> {
        let imported = profile::import::<Bindings>(text)?;
        self.problems = imported.problems;
        // A window takes in every other stored setting by itself.
        if settings.name.is_empty() {
            settings.name = Settings::stored().name;
        }
        Ok(text!("profile-imported", count = imported.changed))
    }

    fn export(&mut self) -> Result<Words> {
        let name = format!("exports/{}", profile::file_name());
        let (text, problems) = profile::export::<Bindings>()?;
        self.problems = problems;
        let place = match ABILITIES.download {
            true => storage::export(&name, text.as_bytes())?,
            // As a stored item it is its owner's alone.
            false => storage::write(&name, &text).map(|()| storage::describe(&name))?,
        };
        Ok(text!("profile-exported", place))
    }
}

impl Screen for ProfileScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut body = ui.page(&text!("profile-title"), 600.0);
        ui.paragraph(&mut body, &text!("profile-about"));
        let warning = Question {
            title: &text!("profile-export-question"),
            text: &text!("profile-export-warning"),
            safe: &text!("common-cancel"),
            risky: &text!("profile-export-yes"),
        };
        let row = ui.row(&mut body);
        let exports = ui.risky_button(row, &text!("profile-export"), &warning);
        ui.section(&mut body, &text!("profile-import"));
        let picked = self.picker.show(ui, &mut body);
        let question = Question {
            title: &text!("profile-import-question"),
            text: &text!("profile-import-warning"),
            safe: &text!("common-cancel"),
            risky: &text!("profile-import-yes"),
        };
        let imports = ui.confirmed(matches!(picked, Some(Ok(_))), &question);
        if exports || picked.is_some() {
            (self.news, self.problems) = (None, Vec::new());
        }
        let agreed = self.chosen.take_if(|_| imports);
        let outcome = match (picked, agreed) {
            (Some(Ok(text)), _) => {
                self.chosen = Some(text);
                None
            }
            (Some(Err(problem)), _) => Some(Err(problem)),
            (None, Some(text)) => Some(self.import(&text, settings)),
            (None, None) => exports.then(|| self.export()),
        };
        match outcome {
            Some(Ok(news)) => self.news = Some(news),
            Some(Err(problem)) => self.problems.push(problem),
            None => {}
        }
        let style = Text::body(ui.px(17.0));
        if let Some(news) = &self.news {
            ui.wrapped(&mut body, news, style.colour(GOOD));
        }
        for problem in self.problems.iter().take(MOST_PROBLEMS_SHOWN) {
            ui.wrapped(&mut body, &sentence(problem), style.colour(BAD));
        }
        let row = ui.footer(&mut body);
        let back = ui.button(row, &text!("common-back")) || ui.back();
        ui.end_page(body);
        if back { Next::Back } else { Next::Stay }
    }
}
