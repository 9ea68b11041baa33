//! Keeping or deleting one stored replay.

use bulwark_client::clean_text::sentence;
use bulwark_client::replay_store;
use bulwark_kit::ui::{Question, Ui};
use bulwark_platform::storage::{self, Entry};

const DELETE: Question = Question {
    title: "Delete this replay?",
    text: "It cannot be brought back.",
    safe: "Cancel",
    risky: "Yes, delete",
};

pub struct ManagePage {
    entry: Entry,
    title: String,
}

impl ManagePage {
    pub fn new(entry: Entry, title: String) -> Self {
        Self { entry, title }
    }

    /// Says whether the player is done here.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let is_kept = replay_store::is_kept(&self.entry);
        let mut body = ui.page(&self.title, 520.0);
        ui.paragraph(
            &mut body,
            if is_kept {
                "This replay is kept until you delete it."
            } else {
                "Old replays make room for new ones, unless you keep them."
            },
        );
        let [back, keep, delete] = ui.split(ui.row(&mut body));
        let leaves = ui.primary(back, "Back") || ui.back();
        let mut outcome = None;
        if is_kept {
            ui.disabled(keep, "Kept");
        } else if ui.button(keep, "Keep") {
            outcome = Some(replay_store::keep(&self.entry));
        }
        if ui.risky_button(delete, "Delete", &DELETE) {
            outcome = Some(storage::remove(&self.entry.name));
        }
        ui.end_page(body);
        if let Some(Err(error)) = &outcome {
            ui.toast(sentence(error));
        }
        leaves || outcome.is_some()
    }
}
