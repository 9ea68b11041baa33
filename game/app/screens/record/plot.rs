//! The shares of matches won and of parries made, from the first match to the last.

use bulwark_client::record::{Period, Score};
use bulwark_kit::ui::{Ui, cut_left, inset};
use bulwark_words::{Text as Words, text};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::look::palette::{GOLD, IRON, MUTED, PARCHMENT};
use crate::look::{self, Pen, Text};

struct Line {
    share: fn(&Score) -> Option<f32>,
    /// Takes the first and the last share, in percent.
    words: fn(u32, u32) -> Words,
    colour: Color,
    width: f32,
    mark: fn(Pen, Color),
}

const LINES: [Line; 2] = [
    Line {
        share: Score::win_share,
        words: |first, last| text!("record-trend-wins", first, last),
        colour: GOLD,
        width: 3.0,
        mark: |pen, colour| pen.disc(Vec2::ZERO, 5.0, colour),
    },
    Line {
        share: Score::parry_share,
        words: |first, last| text!("record-trend-parries", first, last),
        colour: PARCHMENT,
        width: 1.5,
        mark: |pen, colour| {
            pen.polygon(&[vec2(0.0, -6.0), vec2(5.5, 4.0), vec2(-5.5, 4.0)], colour)
        },
    },
];

pub fn show(ui: &mut Ui, body: &mut Rect, trend: &[Period]) {
    let [first, .., last] = trend else {
        return ui.hint(body, &text!("record-trend-later"));
    };
    let frame = ui.take(body, 150.0);
    let field = draw_grid(ui, frame);
    let span = text!(
        "record-trend-span",
        from = first.days()[0],
        to = last.days()[1]
    );
    ui.wrapped(body, &span, Text::body(ui.px(15.0)).colour(MUTED).centred());
    for line in &LINES {
        line.draw(ui, body, field, trend);
    }
}

/// Returns where shares from 0 to 1 lie.
fn draw_grid(ui: &Ui, frame: Rect) -> Rect {
    look::well(frame, ui.px(1.0));
    let mut field = inset(frame, ui.px(14.0), ui.px(14.0));
    cut_left(&mut field, ui.px(38.0));
    for value in [0u8, 50, 100] {
        let y = field.bottom() - field.h * f32::from(value) / 100.0;
        Pen::SCREEN.line(vec2(field.x, y), vec2(field.right(), y), 1.0, IRON);
        let style = Text::body(ui.px(14.0)).colour(MUTED).right();
        style.draw(
            &text!("common-percent", value),
            vec2(field.x - ui.px(10.0), y),
        );
    }
    field
}

impl Line {
    /// Draws it in `field`, and below `body` a row that says the same in words.
    fn draw(&self, ui: &mut Ui, body: &mut Rect, field: Rect, trend: &[Period]) {
        let step = field.w / (trend.len() - 1) as f32;
        let known = |(index, period): (usize, &Period)| Some((index, (self.share)(&period.score)?));
        let shares: Vec<_> = trend.iter().enumerate().filter_map(known).collect();
        let Some((first, last)) = shares.first().zip(shares.last()) else {
            return;
        };
        let point = |&(index, share): &(usize, f32)| {
            vec2(
                field.x + step * index as f32,
                field.bottom() - field.h * share,
            )
        };
        let points: Vec<_> = shares.iter().map(point).collect();
        for pair in points.windows(2) {
            Pen::SCREEN.line(pair[0], pair[1], ui.px(self.width), self.colour);
        }
        let mut row = *body;
        let key = cut_left(&mut row, ui.px(22.0)).point() + vec2(ui.px(8.0), ui.px(10.0));
        for at in points.into_iter().chain([key]) {
            (self.mark)(Pen::SCREEN.at(at, ui.px(1.0)), self.colour);
        }
        let [first, last] = [first, last].map(|(_, share)| (100.0 * share).round() as u32);
        ui.wrapped(
            &mut row,
            &(self.words)(first, last),
            Text::body(ui.px(16.0)),
        );
        body.y = row.y;
    }
}
