//! How to play, in four pictures and a table of controls.

use bulwark_kit::ui::{Ui, inset};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::lesson::LessonScreen;
use super::lobby::rules;
use crate::controls::Action;
use crate::look::palette::{GOLD, MUTED};
use crate::look::{self, Text};
use crate::scene::{Drill, Skill};
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const SKILLS: [Skill; 4] = [Skill::Guard, Skill::Throw, Skill::Parry, Skill::Fell];

pub struct Guide {
    drills: [Drill; SKILLS.len()],
}

impl Default for Guide {
    fn default() -> Self {
        Self {
            drills: SKILLS.map(Drill::new),
        }
    }
}

/// A picture's title, and the words under it.
fn words(skill: Skill, taps: bool) -> [Words; 2] {
    match skill {
        Skill::Guard => [text!("guide-guard"), text!("guide-guard-how")],
        Skill::Throw if taps => [text!("guide-throw"), text!("guide-throw-tap-how")],
        Skill::Throw => [text!("guide-throw"), text!("guide-throw-how")],
        Skill::Parry => [text!("guide-parry"), text!("guide-parry-how")],
        Skill::Fell => [text!("guide-fell"), text!("guide-fell-how")],
    }
}

impl Guide {
    fn show_pictures(&mut self, ui: &mut Ui, body: &mut Rect, seconds: f32, taps: bool) {
        let columns = ((body.w / ui.px(200.0)) as usize).clamp(1, SKILLS.len());
        let columns = if columns == 3 { 2 } else { columns };
        let height = if ui.narrow() || ui.short() {
            130.0
        } else {
            190.0
        };
        for (skills, drills) in SKILLS.chunks(columns).zip(self.drills.chunks_mut(columns)) {
            let top = *body;
            for (index, (skill, drill)) in skills.iter().zip(drills).enumerate() {
                let mut column = rules::column(ui, top, index, columns);
                let picture = ui.take(&mut column, height);
                look::well(picture, ui.px(1.0));
                drill.draw(inset(picture, ui.px(2.0), ui.px(2.0)), seconds);
                let [title, how] = words(*skill, taps);
                ui.wrapped(&mut column, &title, Text::display(ui.px(25.0)).centred());
                ui.wrapped(&mut column, &how, Text::body(ui.px(17.0)).centred());
                body.y = body.y.max(column.y);
            }
        }
    }
}

fn show_controls(ui: &mut Ui, body: &mut Rect, settings: &Settings) {
    let label = |set: usize, action| settings.label(settings.keys[set].key(action)).to_string();
    let keys = |device, set| {
        let moves = [Action::Up, Action::Left, Action::Down, Action::Right];
        let [up, left, down, right] = moves.map(|action| label(set, action));
        let moves = text!("guide-four-keys", up, left, down, right);
        [device, moves, Words::plain(label(set, Action::Catch))]
    };
    let rows = [
        [Words::default(), text!("guide-move"), text!("guide-button")],
        [
            text!("guide-mouse"),
            text!("guide-mouse-move"),
            text!("guide-mouse-button"),
        ],
        keys(text!("guide-keys"), 0),
        keys(text!("guide-more-keys"), 1),
        [
            text!("guide-pad"),
            text!("guide-pad-move"),
            text!("guide-pad-button"),
        ],
        [
            text!("guide-touch"),
            text!("guide-touch-move"),
            text!("guide-touch-button"),
        ],
    ];
    let margin = if ui.narrow() { 0.0 } else { 0.17 * body.w };
    for (row, cells) in rows.iter().enumerate() {
        let top = inset(*body, margin, 0.0);
        for (index, words) in cells.iter().enumerate() {
            let style = match (row, index) {
                (0, _) => Text::body(ui.px(16.0)).colour(MUTED),
                (_, 0) => Text::bold(ui.px(16.0)).colour(GOLD),
                _ => Text::body(ui.px(16.0)),
            };
            let mut cell = rules::column(ui, top, index, cells.len());
            ui.wrapped(&mut cell, words, style);
            body.y = body.y.max(cell.y - ui.px(4.0));
        }
    }
}

impl Screen for Guide {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App {
            ui,
            settings,
            seconds,
            ..
        } = app;
        let mut body = ui.page(&text!("guide-title"), 980.0);
        self.show_pictures(ui, &mut body, *seconds, settings.players[0].tap_to_catch);
        body.y += ui.px(6.0);
        show_controls(ui, &mut body, settings);
        let [left, right] = ui.split(ui.footer(&mut body));
        let done = ui.primary(left, &text!("guide-done")) || ui.back();
        let practise = ui.button(right, &text!("guide-lesson"));
        ui.end_page(body);
        if practise {
            return Next::Replace(Box::new(LessonScreen::new(app)));
        }
        if done { Next::Back } else { Next::Stay }
    }
}
