//! The editor's two other pages: the rules that come with an arena, and its share code.

use bulwark_kit::ui::{Ui, cut_left};
use bulwark_platform::page;
use bulwark_sim::{Plan, Variant};
use bulwark_words::text;
use macroquad::math::Rect;

use crate::window::App;
use crate::{look, scene};

#[derive(Clone, Copy)]
pub enum Page {
    Rules,
    Share,
}

impl Page {
    /// True once the player is done with it.
    pub fn show(self, app: &mut App, plan: &mut Plan) -> bool {
        let ui = &mut app.ui;
        let mut body = match self {
            Self::Rules => ui.page(&text!("editor-rules-title"), 860.0),
            Self::Share => ui.page(&text!("editor-share-title"), 620.0),
        };
        match self {
            Self::Rules => rules(ui, &mut body, plan),
            Self::Share => {
                let published = app.settings.page.as_ref().map(ToString::to_string);
                share(ui, &mut body, plan, published.or_else(page::address));
            }
        }
        let footer = ui.footer(&mut body);
        let is_done = ui.button(footer, &text!("common-back")) || ui.back();
        ui.end_page(body);
        is_done
    }
}

fn rules(ui: &mut Ui, body: &mut Rect, plan: &mut Plan) {
    let (first, second) = Variant::ALL.split_at(Variant::ALL.len() / 2);
    ui.two_columns(body, 0.5, |ui, column, body| {
        let row = ui.row(body);
        if column == 0 {
            let (mut index, names) = (
                usize::from(plan.players == 2),
                [text!("editor-for-four"), text!("editor-for-two")],
            );
            ui.picker(row, &text!("editor-players"), &mut index, &names);
            plan.players = [4, 2][index];
        } else {
            ui.toggle(row, &text!("editor-runes"), &mut plan.runes);
        }
        for &variant in [first, second][column] {
            let (row, mut is_on) = (ui.row(body), plan.variants.contains(variant));
            ui.toggle(row, &look::variant_title(variant), &mut is_on);
            plan.variants.set(variant, is_on);
            ui.hint(body, &look::variant_description(variant));
        }
    });
}

fn share(ui: &mut Ui, body: &mut Rect, plan: &Plan, page: Option<String>) {
    let Ok(code) = plan.code() else { return };
    let mut strip = ui.take(body, 150.0);
    let margin = (strip.w - strip.h) / 2.0;
    cut_left(&mut strip, margin);
    scene::draw_plan(
        Rect {
            w: strip.h,
            ..strip
        },
        plan,
        0.0,
    );
    ui.paragraph(body, &text!("editor-share-text"));
    ui.hint(body, &bulwark_words::Text::plain(&code));
    let row = ui.row(body);
    ui.copy_button(
        row,
        &text!("editor-copy-code"),
        &code,
        &text!("editor-code-copied"),
    );
    match page {
        Some(page) => {
            let row = ui.row(body);
            ui.copy_button(
                row,
                &text!("editor-copy-link"),
                &link(&page, &code),
                &text!("editor-link-copied"),
            );
        }
        None => ui.hint(body, &text!("editor-no-link")),
    }
}

/// Whatever else the page's address holds, such as a room's code, is left out.
fn link(page: &str, code: &str) -> String {
    format!(
        "{}#arena={code}",
        page.split(['?', '#']).next().unwrap_or_default()
    )
}

#[cfg(test)]
mod tests {
    use bulwark_sim::Arena;

    use super::super::read_code;
    use super::*;

    #[test]
    fn a_link_holds_the_arena_and_no_room() {
        let plan = Plan {
            name: "Mine".into(),
            ..Arena::built_in("mill").unwrap().into()
        };
        let link = link(
            "https://example.org/play/?lang=de#k3x9-2mfq-7hd4-w8ab",
            &plan.code().unwrap(),
        );
        assert!(link.starts_with("https://example.org/play/#arena=") && !link.contains("k3x9"));
        assert_eq!(read_code(&format!(" try {link} tonight\r\n")), Ok(plan));
        assert_eq!(
            read_code(&link[..link.len() - 3]).unwrap_err().id(),
            "shelf-bad-code"
        );
    }
}
