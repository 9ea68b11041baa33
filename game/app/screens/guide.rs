//! How to play, in three pictures and a table of controls.

use macroquad::math::{Rect, Vec2, vec2};

use crate::controls::Action;
use crate::look::palette::{EMBER, GOLD, MUTED, PARCHMENT, STONE};
use crate::look::{self, Pen, Text};
use crate::ui::{Ui, cut_left};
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
const LOOP_SECONDS: f32 = 3.2;
/// The pictures are drawn in a square of this side, with the castle at its top left.
const SIDE: f32 = 122.0;
const KING: Vec2 = vec2(17.0, 17.0);
const BRICK: f32 = 12.0;

#[derive(Default)]
pub struct Guide {
    seconds: f32,
}

impl Screen for Guide {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        self.seconds = (self.seconds + app.seconds) % LOOP_SECONDS;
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
            draw_picture(ui, picture, lesson, self.seconds / LOOP_SECONDS);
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

/// Where something is at `time`, from 0 to 1, on its way through these timed points.
fn along(way: &[(f32, Vec2)], time: f32) -> Vec2 {
    let leg = way
        .windows(2)
        .find(|leg| time <= leg[1].0)
        .unwrap_or(&way[way.len() - 2..]);
    leg[0].1.lerp(
        leg[1].1,
        ((time - leg[0].0) / (leg[1].0 - leg[0].0)).clamp(0.0, 1.0),
    )
}

fn draw_picture(ui: &Ui, rect: Rect, lesson: usize, time: f32) {
    look::well(rect, ui.px(1.0));
    let scale = (rect.h - ui.px(16.0)) / SIDE;
    let pen = Pen::SCREEN.at(rect.center() - Vec2::splat(SIDE / 2.0 * scale), scale);
    let (rail, front) = ([vec2(112.0, 8.0), vec2(8.0, 112.0)], Vec2::splat(6.0));
    let at = |position: f32| rail[0].lerp(rail[1], position);
    let (shield, ball): (&[_], &[_]) = match lesson {
        0 => (
            &[
                (0.0, at(0.25)),
                (0.35, at(0.62)),
                (0.7, at(0.62)),
                (1.0, at(0.25)),
            ],
            &[
                (0.0, vec2(135.0, 100.0)),
                (0.5, at(0.62) + front),
                (1.0, vec2(85.0, 118.0)),
            ],
        ),
        1 => (
            &[
                (0.0, at(0.7)),
                (0.3, at(0.7)),
                (0.6, at(0.3)),
                (0.85, at(0.3)),
                (1.0, at(0.7)),
            ],
            &[
                (0.0, vec2(100.0, 118.0)),
                (0.3, at(0.7) + front),
                (0.6, at(0.3) + front),
                (0.75, at(0.3) + front),
                (0.9, vec2(135.0, 62.0)),
            ],
        ),
        _ => (
            &[(0.0, at(0.1)), (1.0, at(0.2))],
            &[(0.0, vec2(118.0, 118.0)), (0.6, KING + front)],
        ),
    };
    let (seat, fallen) = (if lesson == 2 { 1 } else { 3 }, lesson == 2 && time > 0.6);
    let colour = look::seat_colour(seat);
    let castle = pen.faded(if fallen { 0.25 } else { 1.0 });
    let grounds = [vec2(-3.0, -3.0), vec2(123.0, -3.0), vec2(-3.0, 123.0)];
    pen.polygon(&grounds, look::fade(colour, 0.13));
    for (x, y) in (0..25)
        .map(|cell| (cell % 5, cell / 5))
        .filter(|(x, y)| *x.max(y) >= 3 && x + y < 8)
    {
        let breached = lesson == 2 && x.min(y) >= 2;
        if !breached {
            let brick = Rect::new(x as f32 * BRICK, y as f32 * BRICK, BRICK - 1.0, BRICK - 1.0);
            castle.rounded(
                brick,
                1.5,
                (
                    look::mix(STONE, colour, 0.45),
                    look::shade(look::mix(STONE, colour, 0.45), -0.35),
                ),
            );
        }
    }
    look::crown(castle, KING, 11.0, GOLD);
    castle.line(rail[0], rail[1], 1.0, look::fade(MUTED, 0.4));
    let (middle, half) = (along(shield, time), vec2(11.0, -11.0));
    castle.line(middle - half, middle + half, 5.0, colour);
    if fallen {
        return pen.glow(
            KING,
            12.0 + 50.0 * (time - 0.6),
            look::fade(EMBER, (1.0 - time) * 2.5),
        );
    }
    for step in (0..8_u8).rev().map(f32::from) {
        pen.disc(
            along(ball, time - step * 0.008),
            4.5 - step * 0.4,
            look::fade(look::mix(GOLD, EMBER, step / 3.0), 1.0 - step / 8.0),
        );
    }
    pen.glow(along(ball, time), 16.0, look::fade(EMBER, 0.5));
}
