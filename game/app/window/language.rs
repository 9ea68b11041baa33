//! Keeps the window in the language that the address, the settings or the system asks for.

use std::sync::Arc;
use std::task::Poll;

use bulwark_client::clean_text::sentence;
use bulwark_client::languages::Shelf;
use bulwark_kit::ui::Ui;
use bulwark_platform::{console, language, page};
use bulwark_words::{Language, Text, text, use_language};
use macroquad::input::KeyCode;

use crate::look;

pub struct Languages {
    /// The setting as it was last followed.
    setting: Option<String>,
    /// The language that is wanted, until it is in use.
    loading: Option<(String, Shelf)>,
    /// A tool that reads the outline may step through the languages on any screen.
    can_step: bool,
}

impl Languages {
    pub fn open(setting: Option<&str>, ui: &mut Ui) -> Self {
        let asked = page::parameter("lang").pop().filter(|tag| !tag.is_empty());
        let mut languages = Self {
            setting: setting.map(String::from),
            loading: None,
            can_step: console::wants_outline(),
        };
        languages.want(asked.as_deref().or(setting));
        languages.load(ui);
        languages
    }

    /// Follows a choice of the player's. Their own files are read again, even for the same language.
    pub fn choose(&mut self, setting: Option<&str>) {
        self.setting = setting.map(String::from);
        language::forget_asked();
        self.want(setting);
    }

    pub(super) fn follow(&mut self, setting: Option<&str>, ui: &mut Ui) {
        if self.setting.as_deref() != setting {
            self.choose(setting);
        } else if self.can_step && ui.devices.pressed(KeyCode::F9) {
            let (shelf, in_use) = (Shelf::open(), bulwark_words::language());
            let tags = shelf.tags();
            let next = tags.iter().find(|tag| tag.as_str() > in_use.tag());
            self.want(next.or(tags.first()).map(|tag| tag.as_str()));
        }
        self.load(ui);
    }

    fn want(&mut self, tag: Option<&str>) {
        let mut shelf = Shelf::open();
        self.loading = Some((shelf.choose(tag), shelf));
    }

    fn load(&mut self, ui: &mut Ui) {
        let Some((tag, mut shelf)) = self.loading.take() else {
            return;
        };
        match shelf.load(&tag) {
            Poll::Pending => return self.loading = Some((tag, shelf)),
            Poll::Ready(Ok(loaded)) => shelf.problems.extend(show(loaded)),
            Poll::Ready(Err(error)) => ui.toast(sentence(error)),
        }
        if let Some(problem) = shelf.problems.last() {
            tracing::warn!("{problem}");
            ui.toast(sentence(problem));
        }
    }
}

/// What the process prints after its window has closed is English again.
impl Drop for Languages {
    fn drop(&mut self) {
        use_language(Language::english());
    }
}

/// Puts a language into use, or else English. Returns why, in that case.
fn show(wanted: Arc<Language>) -> Option<Text> {
    let sample = [text!("language-name"), text!("language-model-translated")];
    let has_font = (sample.iter()).all(|text| look::Text::can_show(&text.in_language(&wanted)));
    let name = match text!("language-name-in-english") {
        name if wanted.has(name.id()) => name.in_language(&wanted),
        _ => wanted.tag().to_owned(),
    };
    let shown = if has_font {
        wanted
    } else {
        Language::english()
    };
    language::show(shown.tag());
    if use_language(Arc::clone(&shown)).tag() != shown.tag() {
        look::Text::forget_system_fonts();
    }
    (!has_font).then(|| text!("language-no-font", language = name))
}
