//! The list of languages, each under its own name.

use bulwark_client::clean_text::sentence;
use bulwark_client::languages::{Offer, Shelf};
use bulwark_kit::ui::{Named, Ui};
use bulwark_platform::ABILITIES;
use bulwark_words::{language, text};
use macroquad::math::{Rect, Vec2, vec2};

use crate::look::palette::{GOLD, NIGHT};
use crate::look::{Pen, Text};
use crate::window::{App, Next, Screen};

pub struct LanguageScreen {
    shelf: Shelf,
    /// Each with whether this machine can show its name.
    offers: Vec<(Offer, bool)>,
}

/// A button for opening the list. Its globe is for someone who cannot read the language in use.
pub fn button(ui: &mut Ui, rect: Rect) -> bool {
    let name = text!("language-name");
    let pressed = ui.button(rect, &Named("title-language", &name));
    let pen = sign(ui, rect);
    pen.ring(Vec2::ZERO, 9.0, 1.4, GOLD);
    let meridian: Vec<_> = (0..16_u8)
        .map(|step| {
            Vec2::from_angle(f32::from(step) * std::f32::consts::FRAC_PI_8) * vec2(4.0, 9.0)
        })
        .collect();
    pen.outline(&meridian, 1.2, GOLD);
    for y in [-3.2, 3.2] {
        pen.line(vec2(-8.4, y), vec2(8.4, y), 1.2, GOLD);
    }
    pressed
}

/// For a small sign at the left of a button.
fn sign(ui: &Ui, button: Rect) -> Pen {
    Pen::SCREEN.at(vec2(button.x + ui.px(16.0), button.center().y), ui.px(0.9))
}

/// One of the list's buttons, with a tick if it is the chosen one.
fn option(ui: &mut Ui, rect: Rect, id: &str, name: &str, is_chosen: bool) -> bool {
    let label = Named(format!("language-{id}"), name);
    if !is_chosen {
        return ui.button(rect, &label);
    }
    let pressed = ui.primary(rect, &label);
    if ui.appearing() {
        ui.focus_last();
    }
    let tick = [vec2(-6.0, 0.0), vec2(-2.0, 5.0), vec2(6.0, -5.0)];
    sign(ui, rect).path(&tick, 2.5, NIGHT);
    pressed
}

impl LanguageScreen {
    pub fn boxed() -> Box<dyn Screen> {
        let mut shelf = Shelf::open();
        let with_font = |offer: Offer| {
            let has_font = Text::can_show(&offer.name);
            (offer, has_font)
        };
        let offers = shelf.offers().into_iter().map(with_font).collect();
        Box::new(Self { shelf, offers })
    }

    /// Returns the player's choice, in which `None` is the system's language.
    fn list(&self, ui: &mut Ui, body: &mut Rect, is_automatic: bool) -> Option<Option<String>> {
        let row = ui.row(body);
        let automatic = text!("language-automatic");
        let mut chosen = option(ui, row, "automatic", &automatic, is_automatic).then_some(None);
        let columns = if ui.short() && !ui.narrow() { 4 } else { 2 };
        for offers in self.offers.chunks(columns) {
            let row = ui.row(body);
            for (index, (offer, has_font)) in offers.iter().enumerate() {
                let lacking = text!("language-without-font", language = offer.name_in_english);
                let name: &str = if *has_font { &offer.name } else { &lacking };
                let is_chosen = !is_automatic && offer.tag == language().tag();
                if option(
                    ui,
                    ui.part(row, index, columns),
                    &offer.tag,
                    name,
                    is_chosen,
                ) {
                    chosen = Some(Some(offer.tag.clone()));
                }
            }
        }
        chosen
    }
}

impl Screen for LanguageScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let ui = &mut app.ui;
        let width = if ui.short() { 780.0 } else { 560.0 };
        let mut body = ui.page(&text!("language-title"), width);
        if let Some(chosen) = self.list(ui, &mut body, app.settings.language.is_none()) {
            app.languages.choose(chosen.as_deref());
            app.settings.language = chosen;
        }
        // A page has no folder for the player's own files.
        let has_folder = !ABILITIES.download;
        let next = match has_folder {
            true => text!("language-how-to-correct"),
            false => text!("language-how-to-correct-page"),
        };
        let first = text!("language-model-translated");
        ui.hint(&mut body, &text!("common-sentences", first, next));
        let row = ui.footer(&mut body);
        let back = ui.part(row, 0, 1 + usize::from(has_folder));
        let done = ui.button(back, &text!("common-back")) || ui.back();
        if has_folder && ui.button(ui.part(row, 1, 2), &text!("language-export")) {
            let saved = self.shelf.export(language().tag());
            ui.toast(saved.map_or_else(sentence, |file| text!("language-exported", file).into()));
        }
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}
