//! The size of text, the colours, and motion.

use bulwark_client::settings::{Motion, Palette};
use bulwark_kit::ui::Ui;
use bulwark_sim::SEATS;
use bulwark_words::text;
use macroquad::math::{Rect, vec2};

use super::choose;
use crate::look::{self, Pen};
use crate::screens::assists::{done, percent_steps};
use crate::window::{App, Next, Screen};

const TEXT_SIZE_STEP: u16 = 25;

pub struct SightScreen;

impl Screen for SightScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut page = ui.page(&text!("settings-sight"), 580.0);
        let body = &mut page;
        let size = &mut settings.text_size;
        percent_steps(ui, body, &text!("sight-text-size"), size, TEXT_SIZE_STEP);

        let palettes = (&mut settings.palette, &Palette::ALL[..]);
        choose(ui, body, &text!("sight-palette"), palettes, |it| match it {
            Palette::Usual => text!("sight-palette-usual"),
            Palette::Protanopia => text!("sight-palette-protanopia"),
            Palette::Deuteranopia => text!("sight-palette-deuteranopia"),
            Palette::Tritanopia => text!("sight-palette-tritanopia"),
        });
        crests(ui, body);
        let row = ui.row(body);
        ui.toggle(row, &text!("sight-contrast"), &mut settings.high_contrast);
        ui.hint(body, &text!("sight-contrast-hint"));

        let motions = (&mut settings.motion, &Motion::ALL[..]);
        choose(ui, body, &text!("sight-motion"), motions, |it| match it {
            Motion::System => text!("sight-motion-system"),
            Motion::Reduced => text!("sight-motion-reduced"),
            Motion::Full => text!("sight-motion-full"),
        });
        let hint = match settings.reduces_motion() {
            true => text!("sight-motion-is-reduced"),
            false => text!("sight-motion-is-full"),
        };
        ui.hint(body, &hint);
        done(ui, page)
    }
}

/// The four kings' colours, as the palette has them.
fn crests(ui: &Ui, body: &mut Rect) {
    let strip = ui.take_pixels(body, ui.plain_px(60.0));
    for seat in 0..SEATS {
        let centre = strip.center() + vec2(seat as f32 - 1.5, 0.0) * ui.plain_px(72.0);
        look::crest(Pen::SCREEN, seat, centre, ui.plain_px(25.0));
    }
}
