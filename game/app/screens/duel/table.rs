//! The 33 positions beside the board: all that Tron knows.

use bulwark_kit::ui::{Ui, cut_left, inset};
use bulwark_tron::duel::{Grid, Piece};
use bulwark_words::{Text as Words, text};
use macroquad::prelude::{Color, Rect, vec2};

use super::board::{Board, LIGHT_SQUARE, Mark, draw_enemy, draw_tron};
use crate::look::palette::{BAD, EMBER, GOLD, MUTED, SLATE};
use crate::look::{Pen, Text, fade};

const LABEL_HEIGHT: f32 = 24.0;

/// Draws the grids from the top of `body`, with number `lit` (from 0) picked out.
pub fn draw(ui: &mut Ui, body: &mut Rect, grids: &[Grid], enemy: Piece, lit: Option<usize>) {
    let most = match (ui.narrow(), ui.short()) {
        (true, _) => 4,
        (_, true) => 9,
        _ => 7,
    };
    let notes = (1..).zip(grids).map(|(number, grid)| note(number, grid).0);
    let widths = notes.map(|note| note_style(ui).width(&note));
    let widest = widths.fold(1.0, f32::max) + ui.px(1.0);
    let columns = (((body.w + ui.px(10.0)) / widest) as usize).clamp(1, most);
    let rows = grids.len().div_ceil(columns);
    let pitch_x = (body.w + ui.px(10.0)) / columns as f32;
    let side = ((pitch_x - ui.px(10.0)).min(ui.px(78.0)) / 4.0).floor() * 4.0;
    let pitch_y = (side + ui.px(LABEL_HEIGHT)).round();
    let area = ui.take_pixels(body, pitch_y * rows as f32 - ui.px(8.0));
    let place = |index: usize| {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Rect::new(
            (area.x + column * pitch_x).round(),
            (area.y + row * pitch_y).round(),
            side,
            side,
        )
    };
    if let Some(lit) = lit {
        Pen::SCREEN.glow(place(lit).center(), side * 1.25, fade(EMBER, 0.9));
    }
    for (index, grid) in grids.iter().enumerate() {
        draw_grid(ui, place(index), index + 1, grid, enemy, lit == Some(index));
    }
    let spare = Rect {
        w: area.right() - place(grids.len()).x,
        h: pitch_y - ui.px(14.0),
        ..place(grids.len())
    };
    draw_legend(
        ui,
        body,
        (!grids.len().is_multiple_of(columns)).then_some(spare),
    );
}

/// A grid's number and what is special about it, in its colour.
fn note(number: usize, grid: &Grid) -> (Words, Color) {
    match (grid.capture, grid.cornered(), grid.struck.is_empty()) {
        (true, ..) => (text!("duel-grid-capture", number), MUTED),
        (_, true, _) => (text!("duel-grid-cornered", number), BAD),
        (_, _, false) => (text!("duel-grid-learned", number), GOLD),
        _ => (Words::plain(number.to_string()), MUTED),
    }
}

fn note_style(ui: &Ui) -> Text {
    Text::bold(ui.px(13.0)).centred()
}

fn draw_grid(ui: &Ui, rect: Rect, number: usize, grid: &Grid, enemy: Piece, lit: bool) {
    let board = Board(rect);
    if lit {
        Pen::SCREEN.rounded(inset(rect, ui.px(-4.0), ui.px(-4.0)), ui.px(4.0), GOLD);
    }
    board.draw_squares();
    board.draw_marks(grid);
    draw_tron(board.pen(grid.position.tron));
    draw_enemy(board.pen(grid.position.enemy), enemy);
    if !lit {
        Pen::SCREEN.rect(rect, fade(SLATE, 0.2));
        for &struck in &grid.struck {
            Mark::Strike.draw(board.pen(struck));
        }
    }
    let (note, colour) = note(number, grid);
    let style = note_style(ui).colour(if lit { GOLD } else { colour });
    style.draw(&note, vec2(rect.center().x, rect.bottom() + ui.px(11.0)));
}

/// In the spare room of the last row if it fits there, or else below the grids.
fn draw_legend(ui: &mut Ui, body: &mut Rect, spare: Option<Rect>) {
    let entries = [
        (Mark::Dot, text!("duel-legend-dot")),
        (Mark::Cross, text!("duel-legend-cross")),
        (Mark::Capture, text!("duel-legend-capture")),
        (Mark::Strike, text!("duel-legend-strike")),
    ];
    let (style, gap) = (Text::body(ui.px(14.5)), ui.px(6.0));
    let fits = |area: &Rect| {
        let (height, mut words) = (area.h / 4.0, entries.iter().map(|(_, words)| words));
        height >= ui.px(14.0) && words.all(|words| height + gap + style.width(words) <= area.w)
    };
    let spare = spare.filter(fits);
    for (row, (mark, words)) in entries.iter().enumerate() {
        let mut line = match spare {
            Some(area) => Rect::new(
                area.x,
                area.y + row as f32 * area.h / 4.0,
                area.w,
                area.h / 4.0,
            ),
            None => ui.take(body, 20.0),
        };
        let side = line.h.min(ui.px(20.0)) - ui.px(3.0);
        let swatch = Rect {
            h: side,
            ..cut_left(&mut line, side)
        };
        cut_left(&mut line, gap);
        Pen::SCREEN.rounded(swatch, ui.px(2.0), LIGHT_SQUARE);
        mark.draw(Pen::SCREEN.at(swatch.center(), side / 110.0));
        if spare.is_some() {
            style.draw_in(words, Rect { h: side, ..line });
        } else {
            ui.text(line, words, style);
        }
    }
}
