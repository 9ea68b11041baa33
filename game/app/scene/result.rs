//! The panel at the end of a match.

use bulwark_sim::{Corner, SEATS, Seat, State};
use macroquad::prelude::*;

use super::{Scene, banner, hud::clock};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
    seat_colour,
};

/// Sizes are in design pixels, as for the menus.
const WIDTH: f32 = 680.0;
const PADDING: f32 = 30.0;
const HEAD: f32 = 178.0;
const ROW: f32 = 44.0;
const BUTTONS: f32 = 48.0;
/// How far the winner's crest stands above the panel.
const CREST: f32 = 46.0;
const MAX_NOTE_LINES: usize = 4;

type Figure = fn(&Corner) -> u32;

const COLUMNS: [(&str, Figure); 5] = [
    ("Rounds", |corner| corner.wins.into()),
    ("Kings", |corner| corner.statistics.kings_felled),
    ("Bricks", |corner| corner.statistics.bricks_broken),
    ("Saves", |corner| corner.statistics.saves),
    ("Catches", |corner| corner.statistics.catches),
];

impl Scene {
    /// Draws the result of the finished match `state` in the middle of `area`, with a `note` such
    /// as what Tron learned. Gives the place that it leaves for a row of buttons.
    pub fn draw_result(&self, state: &State, area: Rect, note: &str) -> Rect {
        let mut seats: Vec<usize> = (0..SEATS)
            .filter(|&seat| state.setup().seats[seat] != Seat::Empty)
            .collect();
        seats.sort_by_key(|&seat| {
            std::cmp::Reverse(COLUMNS.map(|(_, figure)| figure(&state.corners()[seat])))
        });
        let unit = (area.h / 700.0).min(area.w / 540.0);
        let width = WIDTH.min(area.w / unit - 16.0);
        let inner = width - 2.0 * PADDING;
        let note_style = Text::body(18.0 * unit).centred();
        let note_height = note_style
            .wrap(note, inner * unit)
            .len()
            .min(MAX_NOTE_LINES) as f32
            * note_style.line_height()
            / unit;
        let table_end = HEAD + ROW * seats.len() as f32 + 14.0;
        let height = table_end + note_height + 14.0 + BUTTONS + PADDING;

        let pen = Pen::SCREEN.at(
            area.center() - vec2(inner, height - CREST) * unit / 2.0,
            unit,
        );
        let place = |x: f32, y: f32, w: f32, h: f32| {
            Rect::new(0.0, 0.0, w * unit, h * unit).offset(pen.point(vec2(x, y)))
        };
        Pen::SCREEN.rect(area, fade(NIGHT, 0.5));
        look::panel(place(-PADDING, 0.0, width, height), unit);
        if let Some(winner) = state.winner() {
            pen.glow(
                vec2(inner / 2.0, 0.0),
                150.0,
                fade(seat_colour(winner), 0.45),
            );
            banner::draw_crests(pen.at(vec2(inner / 2.0, 0.0), CREST * 0.85), state, winner);
            look::crown(pen, vec2(inner / 2.0, -CREST - 8.0), 21.0, GOLD);
            Text::display(50.0 * unit)
                .centred()
                .draw_in(&self.winners(state, winner), place(0.0, 50.0, inner, 54.0));
        }
        let length = clock(state.round_ticks());
        let summary = match state.round() {
            1 => format!("The round took {length}"),
            rounds => format!("{rounds} rounds · the last one took {length}"),
        };
        Text::body(17.0 * unit)
            .colour(MUTED)
            .centred()
            .draw_in(&summary, place(0.0, 108.0, inner, 24.0));

        let column_width = inner * 0.122;
        let names_width = inner - column_width * COLUMNS.len() as f32;
        let cell = |column: usize, y: f32| {
            place(
                names_width + column as f32 * column_width,
                y,
                column_width,
                ROW - 4.0,
            )
        };
        for (column, (heading, _)) in COLUMNS.iter().enumerate() {
            Text::bold(15.0 * unit)
                .colour(MUTED)
                .centred()
                .draw_in(heading, cell(column, HEAD - 36.0));
        }
        for (row, &seat) in seats.iter().enumerate() {
            let y = HEAD + ROW * row as f32;
            let won = state
                .winner()
                .is_some_and(|winner| state.setup().allied(seat, winner));
            pen.rounded(
                Rect::new(0.0, y, inner, ROW - 4.0),
                5.0,
                if won {
                    fade(seat_colour(seat), 0.26)
                } else {
                    fade(IRON, 0.3)
                },
            );
            look::crest(pen, seat, vec2(24.0, y + ROW / 2.0 - 2.0), 15.0);
            let name =
                Text::bold(20.0 * unit).colour(if self.own[seat] { GOLD } else { PARCHMENT });
            name.draw_in(
                self.name(seat),
                place(48.0, y, names_width - 52.0, ROW - 4.0),
            );
            for (column, (_, figure)) in COLUMNS.iter().enumerate() {
                let value = figure(&state.corners()[seat]);
                let best = value > 0 && state.corners().iter().all(|other| figure(other) <= value);
                let style = if best {
                    Text::bold(21.0 * unit).colour(GOLD)
                } else {
                    Text::body(21.0 * unit)
                };
                style.centred().draw_in(&value.to_string(), cell(column, y));
            }
        }
        note_style.draw_wrapped(note, place(0.0, table_end, inner, note_height));
        place(0.0, height - PADDING - BUTTONS, inner, BUTTONS)
    }
}
