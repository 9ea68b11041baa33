//! The arena editor, and the shelf of a player's own arenas.

mod canvas;
mod draft;
mod inspector;
mod pages;
mod shelf;
mod verdict;
mod workbench;

use anyhow::Result;
use bulwark_client::arenas::OwnArenas;
use bulwark_client::clean_text::sentence;
use bulwark_kit::ui::Ui;

use bulwark_sim::{Error, Plan};
use bulwark_words::{Text, text};

use crate::look;
use crate::window::Screen;

/// The player's own arenas and the built-in ones, to open in the editor.
pub fn shelf() -> Box<dyn Screen> {
    Box::<shelf::Shelf>::default()
}

pub fn edit(plan: Plan) -> Box<dyn Screen> {
    Box::new(workbench::Workbench::new(plan))
}

/// Reads a share code, a link or a built-in arena's name.
pub fn read_code(typed: &str) -> Result<Plan, Text> {
    typed.trim().parse().map_err(|error| match error {
        Error::Arena(refusal) => verdict::refusal_in_words(refusal),
        Error::UnknownVersion { .. } => text!("shelf-newer-code"),
        _ => text!("shelf-bad-code"),
    })
}

/// Adds `plan` to the player's own arenas, and says how that went.
pub fn keep(ui: &mut Ui, arenas: &mut OwnArenas, plan: &Plan) {
    report(ui, &arenas.keep(plan));
}

fn report(ui: &mut Ui, stored: &Result<Plan>) {
    ui.toast(match stored {
        Ok(plan) => text!("editor-saved", name = look::plan_title(plan)),
        Err(error) => text!("editor-not-saved", cause = sentence(error)),
    });
}
