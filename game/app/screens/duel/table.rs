//! The 33 positions beside the board: all that Tron knows.

use bulwark_kit::ui::{Ui, cut_left, inset};
use bulwark_tron::duel::{Grid, Piece};
use bulwark_words::text;
use macroquad::prelude::{Rect, vec2};

use super::board::{Board, LIGHT_SQUARE, Mark, draw_enemy, draw_tron};
use crate::look::palette::{BAD, EMBER, GOLD, MUTED, SLATE};
use crate::look::{Pen, Text, fade};

const LABEL_HEIGHT: f32 = 24.0;

/// Draws the grids from the top of `body`, with number `lit` (from 0) picked out.
pub fn draw(ui: &mut Ui, body: &mut Rect, grids: &[Grid], enemy: Piece, lit: Option<usize>) {
    let columns = match (ui.narrow(), ui.short()) {
        (true, _) => 4,
        (_, true) => 9,
        _ => 7,
    };
    let rows = grids.len().div_ceil(columns);
    let pitch_x = (body.w + ui.px(10.0)) / columns as f32;
    let side = ((pitch_x - ui.px(10.0)).min(ui.px(78.0)) / 4.0).floor() * 4.0;
    let pitch_y = (side + ui.px(LABEL_HEIGHT)).round();
    let area = ui.take(body, pitch_y * rows as f32 / ui.px(1.0) - 8.0);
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
    draw_legend(
        ui,
        Rect {
            w: area.right() - place(grids.len()).x,
            h: pitch_y - ui.px(14.0),
            ..place(grids.len())
        },
    );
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
    let (note, colour) = match (grid.capture, grid.cornered(), grid.struck.is_empty()) {
        (true, ..) => (text!("duel-grid-capture", number), MUTED),
        (_, true, _) => (text!("duel-grid-cornered", number), BAD),
        (_, _, false) => (text!("duel-grid-learned", number), GOLD),
        _ => (bulwark_words::Text::plain(number.to_string()), MUTED),
    };
    let style = Text::bold(ui.px(13.0))
        .colour(if lit { GOLD } else { colour })
        .centred();
    style.draw(&note, vec2(rect.center().x, rect.bottom() + ui.px(11.0)));
}

fn draw_legend(ui: &Ui, area: Rect) {
    let entries = [
        (Mark::Dot, text!("duel-legend-dot")),
        (Mark::Cross, text!("duel-legend-cross")),
        (Mark::Capture, text!("duel-legend-capture")),
        (Mark::Strike, text!("duel-legend-strike")),
    ];
    let height = area.h / entries.len() as f32;
    for (row, (mark, words)) in entries.into_iter().enumerate() {
        let mut line = Rect {
            y: area.y + row as f32 * height,
            h: height - ui.px(3.0),
            ..area
        };
        let side = line.h;
        let swatch = cut_left(&mut line, side);
        Pen::SCREEN.rounded(swatch, ui.px(2.0), LIGHT_SQUARE);
        mark.draw(Pen::SCREEN.at(swatch.center(), side / 110.0));
        let line = inset(line, ui.px(7.0), 0.0);
        let style = Text::body(ui.px(14.5)).within(line.w);
        style.shrunk_for(&words).draw_in(&words, line);
    }
}
