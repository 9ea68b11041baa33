//! Keeping or deleting one stored replay.

use bulwark_client::clean_text::sentence;
use bulwark_client::replay_store;
use bulwark_kit::ui::{Question, Ui};
use bulwark_platform::storage::{self, Entry};
use bulwark_words::{Text as Words, text};

pub struct ManagePage {
    entry: Entry,
    title: Words,
}

impl ManagePage {
    pub fn new(entry: Entry, title: Words) -> Self {
        Self { entry, title }
    }

    /// Says whether the player is done here.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let is_kept = replay_store::is_kept(&self.entry);
        let mut body = ui.page(&self.title, 520.0);
        ui.paragraph(
            &mut body,
            &if is_kept {
                text!("replays-is-kept")
            } else {
                text!("replays-not-kept")
            },
        );
        let [back, keep, delete] = ui.split(ui.row(&mut body));
        let leaves = ui.primary(back, &text!("common-back")) || ui.back();
        let mut outcome = None;
        if is_kept {
            ui.disabled(keep, &text!("replays-kept"));
        } else if ui.button(keep, &text!("replays-keep")) {
            outcome = Some(replay_store::keep(&self.entry));
        }
        let question = Question {
            title: &text!("replays-delete-title"),
            text: &text!("replays-delete-text"),
            safe: &text!("common-cancel"),
            risky: &text!("replays-delete-yes"),
        };
        if ui.risky_button(delete, &text!("common-delete"), &question) {
            outcome = Some(storage::remove(&self.entry.name));
        }
        ui.end_page(body);
        if let Some(Err(error)) = &outcome {
            ui.toast(sentence(error));
        }
        leaves || outcome.is_some()
    }
}
