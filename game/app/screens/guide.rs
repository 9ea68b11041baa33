//! How to play, in three pictures and a table of controls.

use bulwark_kit::ui::{cut_left, inset};
use macroquad::math::Rect;

use crate::controls::Action;
use crate::look::palette::{GOLD, MUTED, PARCHMENT};
use crate::look::{self, Text};
use crate::scene::{Lesson, Skill};
use crate::window::{App, Next, Screen};

const LESSONS: [(&str, &str); 3] = [
    (
        "Guard your king",
        "Slide your shield to turn fireballs away from your wall. Its ends send them off at an angle.",
    ),
    (
        "Catch and throw",
        "Hold the button to catch, slide to aim, let go to throw. Hold too long, and your own wall burns.",
    ),
    (
        "Fell the others",
        "Break through a wall, and hit the king behind it. The last king standing wins the round.",
    ),
];

pub struct Guide {
    drills: [Lesson; 3],
}

impl Default for Guide {
    fn default() -> Self {
        Self {
            drills: [Skill::Guard, Skill::Throw, Skill::Fell].map(Lesson::new),
        }
    }
}

impl Screen for Guide {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let seconds = app.seconds;
        let App { ui, settings, .. } = app;
        let mut body = ui.page("How to play", 900.0);
        let (top, mut bottom) = (body, body.y);
        for (lesson, (title, text)) in LESSONS.into_iter().enumerate() {
            let mut column = if ui.narrow() {
                Rect { y: bottom, ..top }
            } else {
                ui.part(top, lesson, 3)
            };
            let picture = ui.take(&mut column, 190.0);
            look::well(picture, ui.px(1.0));
            self.drills[lesson].draw(inset(picture, ui.px(2.0), ui.px(2.0)), seconds);
            let row = ui.take(&mut column, 28.0);
            ui.text(row, title, Text::display(ui.px(25.0)).centred());
            ui.wrapped(&mut column, text, Text::body(ui.px(17.0)).centred());
            bottom = bottom.max(column.y);
        }
        body.y = bottom + ui.px(6.0);

        let label = |set: usize, action| settings.label(settings.keys[set].key(action));
        let moves = |set| {
            [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(|action| label(set, action))
                .join(" ")
        };
        let keys = |set| [moves(set), label(set, Action::Catch)];
        let rows = [
            ("", ["Move", "Catch"].map(String::from)),
            (
                "Mouse",
                ["Point along your rail", "Left button"].map(String::from),
            ),
            ("Keys", keys(0)),
            ("or", keys(1)),
            (
                "Gamepad",
                ["Stick or d-pad", "Bottom button or trigger"].map(String::from),
            ),
            (
                "Touch",
                ["Drag anywhere", "A second finger"].map(String::from),
            ),
        ];
        for (device, cells) in rows {
            let mut row = ui.take(&mut body, 17.0);
            let indent = if ui.narrow() { 0.0 } else { row.w * 0.18 };
            cut_left(&mut row, indent);
            row.w -= indent * 0.6;
            ui.text(
                cut_left(&mut row, ui.px(if ui.narrow() { 84.0 } else { 130.0 })),
                device,
                Text::bold(ui.px(16.0)).colour(GOLD),
            );
            for (cell, text) in ui.split::<2>(row).into_iter().zip(cells) {
                ui.text(
                    cell,
                    &text,
                    Text::body(ui.px(16.0)).colour(if device.is_empty() {
                        MUTED
                    } else {
                        PARCHMENT
                    }),
                );
            }
        }
        let [_, row, _] = ui.split(ui.footer(&mut body));
        let done = ui.primary(row, "Got it") || ui.back();
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}
