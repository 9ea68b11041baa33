//! Keeping or deleting one stored replay.

use bulwark_client::clean_text::sentence;
use bulwark_client::replay_store;
use bulwark_kit::ui::Ui;
use bulwark_platform::storage::{self, Entry};

pub struct ManagePage {
    entry: Entry,
    title: String,
    deleting: bool,
}

impl ManagePage {
    pub fn new(entry: Entry, title: String) -> Self {
        Self {
            entry,
            title,
            deleting: false,
        }
    }

    /// Says whether the player is done here.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let is_kept = replay_store::is_kept(&self.entry);
        let mut body = ui.page(&self.title, 520.0);
        ui.paragraph(
            &mut body,
            match () {
                () if self.deleting => "Delete this replay? It cannot be brought back.",
                () if is_kept => "This replay is kept until you delete it.",
                () => "Old replays make room for new ones, unless you keep them.",
            },
        );
        let [back, keep, delete] = ui.split(ui.row(&mut body));
        let leaves = ui.primary(back, "Back") || ui.back();
        let mut outcome = None;
        if self.deleting {
            // Not where the first button was, so that a double click does not answer its own question.
            outcome = ui
                .button(keep, "Yes, delete")
                .then(|| storage::remove(&self.entry.name));
        } else {
            if is_kept {
                ui.disabled(keep, "Kept");
            } else if ui.button(keep, "Keep") {
                outcome = Some(replay_store::keep(&self.entry));
            }
            self.deleting = ui.button(delete, "Delete");
            if self.deleting {
                ui.reset_view();
            }
        }
        ui.end_page(body);
        if let Some(Err(error)) = &outcome {
            ui.toast(sentence(error));
        }
        leaves || outcome.is_some()
    }
}
