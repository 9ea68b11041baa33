//! How to play, in four pictures and a table of controls.

use bulwark_kit::ui::{cut_left, inset};

use super::lesson::LessonScreen;
use crate::controls::Action;
use crate::look::palette::{GOLD, MUTED, PARCHMENT};
use crate::look::{self, Text};
use crate::scene::{Drill, Skill};
use crate::window::{App, Next, Screen};

const PICTURES: [(Skill, &str, &str); 4] = [
    (
        Skill::Guard,
        "Guard your king",
        "Slide your shield to turn fireballs away. Each touch makes a ball faster, and it hits harder.",
    ),
    (
        Skill::Throw,
        "Catch and charge",
        "Hold the button to catch, slide to aim, let go to throw. A held ball soon blazes, and then burns your wall.",
    ),
    (
        Skill::Parry,
        "Parry a blaze",
        "A blaze breaks bricks even through your shield. Tap the button just as it lands to send it back.",
    ),
    (
        Skill::Fell,
        "Fell the others",
        "The last king standing wins. If you fall, play on as a ghost: fell a king, and you rise again.",
    ),
];

pub struct Guide {
    drills: [Drill; PICTURES.len()],
}

impl Default for Guide {
    fn default() -> Self {
        Self {
            drills: PICTURES.map(|(skill, ..)| Drill::new(skill)),
        }
    }
}

impl Screen for Guide {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let seconds = app.seconds;
        let App { ui, settings, .. } = app;
        let mut body = ui.page("How to play", 980.0);
        let columns = if ui.narrow() { 2 } else { PICTURES.len() };
        let mut top = body;
        for (index, (_, title, text)) in PICTURES.into_iter().enumerate() {
            if index % columns == 0 {
                top = body;
            }
            let mut column = ui.part(top, index % columns, columns);
            let picture = ui.take(
                &mut column,
                if ui.narrow() || ui.short() {
                    130.0
                } else {
                    190.0
                },
            );
            look::well(picture, ui.px(1.0));
            self.drills[index].draw(inset(picture, ui.px(2.0), ui.px(2.0)), seconds);
            let row = ui.take(&mut column, 28.0);
            ui.text(row, title, Text::display(ui.px(25.0)).centred());
            ui.wrapped(&mut column, text, Text::body(ui.px(17.0)).centred());
            body.y = body.y.max(column.y);
        }
        body.y += ui.px(6.0);

        let label = |set: usize, action| settings.label(settings.keys[set].key(action));
        let moves = |set| {
            [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(|action| label(set, action))
                .join(" ")
        };
        let keys = |set| [moves(set), label(set, Action::Catch)];
        let rows = [
            ("", ["Move", "Catch, parry"].map(String::from)),
            (
                "Mouse",
                ["Point along your rail", "Left button"].map(String::from),
            ),
            ("Keys", keys(0)),
            ("or", keys(1)),
            (
                "Gamepad",
                ["Stick or d-pad", "Bottom button"].map(String::from),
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
        let [left, right] = ui.split(ui.footer(&mut body));
        let done = ui.primary(left, "Got it") || ui.back();
        let practise = ui.button(right, "Play the lesson");
        ui.end_page(body);
        if practise {
            return Next::Replace(Box::new(LessonScreen::new(app)));
        }
        if done { Next::Back } else { Next::Stay }
    }
}
