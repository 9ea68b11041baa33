//! The page of runes and variants, on which a mix of them is saved and shared with its arena.

use bulwark_client::arenas::OwnArenas;
use bulwark_client::clean_text;
use bulwark_kit::ui::{Field, Ui};
use bulwark_sim::{MAX_ARENA_NAME_BYTES, Options, Plan, Rune, Variant};
use bulwark_words::text;
use macroquad::math::{Rect, Vec2};

use super::rules;
use crate::look::{self, Pen};
use crate::screens::editor;
use crate::window::Next;

#[derive(Default)]
pub struct VariantsPage {
    name: String,
}

impl VariantsPage {
    /// Returns `Next::Back` once the player is done with it.
    pub fn show(&mut self, ui: &mut Ui, options: &mut Options, own: &mut OwnArenas) -> Next {
        let mut body = ui.page(&text!("rules-variants-title"), 980.0);
        ui.two_columns(&mut body, 0.63, |ui, column, body| {
            if column == 1 {
                return switch_runes(ui, body, options);
            }
            switch_variants(ui, body, options);
            self.offer_saving(ui, body, options, own);
        });
        let [_, done, _] = ui.split(ui.footer(&mut body));
        let is_done = ui.primary(done, &text!("common-done")) || ui.back();
        ui.end_page(body);
        if is_done { Next::Back } else { Next::Stay }
    }

    fn offer_saving(
        &mut self,
        ui: &mut Ui,
        body: &mut Rect,
        options: &Options,
        own: &mut OwnArenas,
    ) {
        ui.section(body, &text!("rules-save-title"));
        ui.hint(
            body,
            &text!(
                "rules-save-about",
                arena = look::arena_title(&options.arena)
            ),
        );
        let [name, save, copy] = ui.split(ui.row(body));
        let field = Field {
            label: text!("rules-save-name"),
            max_chars: MAX_ARENA_NAME_BYTES,
            is_draft: true,
        };
        if ui.text_field(name, &field, &mut self.name) | ui.button(save, &text!("common-save")) {
            editor::keep(ui, own, &self.plan(options));
        }
        if let Ok(code) = self.plan(options).code() {
            ui.copy_button(
                copy,
                &text!("rules-copy-code"),
                &code,
                &text!("rules-code-copied"),
            );
        }
    }

    /// Under the name that was typed, or else its arena's.
    fn plan(&self, options: &Options) -> Plan {
        let (mut plan, name) = (Plan::of(options), clean_text::arena_name(&self.name));
        if !name.is_empty() {
            plan.name = name;
        }
        plan
    }
}

fn switch_variants(ui: &mut Ui, body: &mut Rect, options: &mut Options) {
    let columns = if body.w < ui.px(500.0) { 1 } else { 2 };
    for variants in Variant::ALL.chunks(columns) {
        let top = *body;
        for (index, &variant) in variants.iter().enumerate() {
            let mut column = rules::column(ui, top, index, columns);
            let (row, mut on) = (
                ui.take(&mut column, 38.0),
                options.variants.contains(variant),
            );
            ui.toggle(row, &look::variant_title(variant), &mut on);
            options.variants.set(variant, on);
            column.y -= ui.px(5.0);
            ui.hint(&mut column, &look::variant_description(variant));
            body.y = body.y.max(column.y);
        }
    }
}

fn switch_runes(ui: &mut Ui, body: &mut Rect, options: &mut Options) {
    let row = ui.take(body, 38.0);
    ui.toggle(row, &text!("rules-runes"), &mut options.runes);
    body.y -= ui.px(5.0);
    ui.hint(body, &text!("rules-runes-about"));
    for &rune in Rune::ALL.iter() {
        let side = ui.px(36.0);
        let pen = Pen::SCREEN.faded(if options.has_runes() { 1.0 } else { 0.5 });
        look::rune(
            pen,
            rune,
            body.point() + Vec2::splat(side / 2.0 + 2.0),
            side / 2.0,
        );
        rules::beside(ui, body, side, |ui, body| {
            rules::explain(
                ui,
                body,
                &look::rune_title(rune),
                &look::rune_description(rune),
            );
        });
    }
}
