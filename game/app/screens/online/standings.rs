//! A lasting room's standings.

use bulwark_client::online::standings::Row;
use bulwark_kit::ui::{Ui, cut_left, cut_right};
use bulwark_words::text;
use macroquad::math::Rect;

use crate::look::palette::{GOLD, MUTED, PARCHMENT};
use crate::look::{self, Pen, Text};
use crate::window::{App, Next, Screen};

/// The standings of a room that is not open.
pub struct StandingsScreen {
    pub room: String,
    pub rows: Vec<Row>,
}

impl Screen for StandingsScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        match page(&mut app.ui, &self.room, &self.rows) {
            true => Next::Back,
            false => Next::Stay,
        }
    }
}

/// Returns whether the player is done with it.
pub fn page(ui: &mut Ui, room: &str, rows: &[Row]) -> bool {
    let mut body = ui.page(&text!("standings-title"), 640.0);
    let row = ui.take(&mut body, 24.0);
    ui.text(row, room, Text::bold(ui.px(20.0)).colour(GOLD).centred());
    if rows.is_empty() {
        ui.hint(&mut body, &text!("standings-empty"));
    } else {
        table(ui, &mut body, rows);
        ui.hint(&mut body, &text!("standings-about"));
    }
    if rows.iter().any(|row| row.assisted > 0) {
        ui.hint(&mut body, &text!("standings-assisted-about"));
    }
    let row = ui.footer(&mut body);
    let is_done = ui.primary(row, &text!("common-done")) || ui.back();
    ui.end_page(body);
    is_done
}

fn table(ui: &mut Ui, body: &mut Rect, rows: &[Row]) {
    // Where there is no room for columns, as with large text on a phone, each row is a sentence.
    let has_columns = body.w >= ui.px(400.0);
    if has_columns {
        let heads = [
            text!("standings-rating"),
            text!("standings-wins"),
            text!("standings-played"),
        ];
        let (row, style) = (ui.take(body, 18.0), Text::body(ui.px(15.0)).colour(MUTED));
        figures(ui, row, heads.map(String::from), style);
    }
    for (index, entry) in rows.iter().enumerate() {
        let Row {
            place,
            rating,
            wins,
            played,
            ..
        } = *entry;
        let name = match entry.assisted {
            0 => entry.name.clone(),
            _ => text!("standings-assisted", name = entry.name).into(),
        };
        let style = Text::bold(ui.px(18.0)).colour(if place == 1 { GOLD } else { PARCHMENT });
        if !has_columns {
            ui.wrapped(
                body,
                &text!("room-typed-standing", place, name, rating, wins, played),
                style,
            );
            continue;
        }
        let mut row = ui.take(body, 26.0);
        if index % 2 == 0 {
            Pen::SCREEN.rounded(row, ui.px(4.0), look::fade(PARCHMENT, 0.06));
        }
        let number = cut_left(&mut row, ui.px(44.0));
        ui.text(number, &place.to_string(), style.colour(MUTED).centred());
        ui.text(
            Rect {
                w: row.w * 0.45,
                ..row
            },
            &name,
            style,
        );
        let numbers = [rating.to_string(), wins.to_string(), played.to_string()];
        figures(
            ui,
            Rect {
                x: body.x,
                w: body.w,
                ..row
            },
            numbers,
            style,
        );
    }
}

fn figures(ui: &mut Ui, mut row: Rect, cells: [String; 3], style: Text) {
    let width = row.w * 0.16;
    cut_right(&mut row, ui.px(10.0));
    let mut right = cut_right(&mut row, 3.0 * width);
    for cell in cells {
        ui.text(cut_left(&mut right, width), &cell, style.right());
    }
}
