//! The part of a page on which the player chooses a file to open.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bulwark_client::clean_text;
use bulwark_kit::ui::{Field, Ui};
use bulwark_platform::{ABILITIES, files, picker};
use bulwark_words::text;
use macroquad::input::get_dropped_files;
use macroquad::math::Rect;

const MOST_OFFERED: usize = 3;
const NAME_LETTERS: usize = 60;

pub struct FilePicker {
    extension: &'static str,
    max_bytes: usize,
    nearby: Vec<PathBuf>,
    typed: String,
}

impl FilePicker {
    /// `extension` has its dot.
    pub fn new(name_start: &str, extension: &'static str, max_bytes: usize) -> Self {
        Self {
            extension,
            max_bytes,
            nearby: picker::nearby(name_start, extension),
            typed: String::new(),
        }
    }

    /// Gives the text of a file once, when one has been chosen.
    pub fn show(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Result<String>> {
        if !ABILITIES.download {
            return self.ask_for_path(ui, body).map(|path| self.read(&path));
        }
        let row = ui.row(body);
        if ui.primary(row, &text!("file-choose")) {
            picker::open_dialog(self.extension, self.max_bytes);
        }
        let megabytes = self.max_bytes.div_ceil(1 << 20);
        picker::take_chosen().map(|chosen| chosen.context(text!("file-unreadable", megabytes)))
    }

    fn ask_for_path(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<PathBuf> {
        let mut chosen = get_dropped_files().pop().and_then(|file| file.path);
        for path in self.nearby.iter().take(MOST_OFFERED) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let name = clean_text::line(&name, NAME_LETTERS);
            let row = ui.row(body);
            if ui.button(row, &text!("file-open-named", name)) {
                chosen = Some(path.clone());
            }
        }
        let field = Field {
            label: text!("file-path"),
            max_chars: 1000,
            is_draft: true,
        };
        let row = ui.row(body);
        let entered = ui.text_field(row, &field, &mut self.typed);
        ui.hint(body, &text!("file-hint"));
        let row = ui.row(body);
        if self.typed.trim().is_empty() {
            ui.disabled(row, &text!("file-open"));
        } else if ui.primary(row, &text!("file-open")) || entered {
            chosen = Some(picker::typed_path(&self.typed));
        }
        chosen
    }

    fn read(&self, path: &Path) -> Result<String> {
        let missing = || text!("file-missing", path = path.display().to_string());
        files::read_text_if_present(path, self.max_bytes)?.with_context(missing)
    }
}
