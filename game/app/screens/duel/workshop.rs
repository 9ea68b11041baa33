//! Choosing the enemy, and designing Tron's moves on a grid.

use bulwark_client::tron::words;
use bulwark_kit::ui::{Ui, inset};
use bulwark_tron::duel::{Grid, Lessons, Moves, Outlook, Piece, Rules};
use bulwark_words::{Text as Words, text, text_of};
use macroquad::prelude::{Rect, Vec2, vec2};

use super::board::{DARK_SQUARE, LIGHT_SQUARE, Mark, RED, draw_enemy, draw_tron};
use crate::look::palette::{GOLD, NIGHT, PARCHMENT};
use crate::look::{self, Pen, Plate, Text, fade};

/// The furthest that a move can go on the board.
const REACH: i32 = 3;

pub struct Workshop {
    pub rules: Rules,
    /// What Cancel goes back to.
    before: Rules,
    /// The rules that were last weighed, and the finding in words.
    balance: (Rules, Words),
}

impl Workshop {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            before: rules,
            balance: (rules, balance(rules)),
        }
    }

    /// Returns whether the player is done. Going back keeps the design, and only Cancel drops it.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let mut body = ui.page(&text!("pieces-title"), 900.0);
        ui.two_columns(&mut body, 0.5, |ui, column, body| match column {
            0 => self.choose_enemy(ui, body),
            _ => self.design_moves(ui, body),
        });
        let row = ui.row(&mut body);
        let [play, usual, cancel] = ui.split(row);
        let chosen = ui.primary(play, &text!("pieces-play")) || ui.back();
        if ui.button(usual, &text!("pieces-usual")) {
            self.rules.moves = Moves::default();
        }
        let cancelled = ui.button(cancel, &text!("common-cancel"));
        if cancelled {
            self.rules = self.before;
        }
        ui.end_page(body);
        chosen || cancelled
    }

    fn choose_enemy(&mut self, ui: &mut Ui, body: &mut Rect) {
        ui.section(body, &text!("pieces-yours"));
        for piece in Piece::ALL {
            let (name, moves) = (text_of("piece-name", piece), text_of("piece-moves", piece));
            let side = ui.plain_px(if ui.phone() { 58.0 } else { 72.0 });
            let (large, small) = (Text::bold(ui.px(20.0)), Text::body(ui.px(16.0)));
            let width = body.w - side - ui.px(14.0);
            let below = small.wrap(&moves, width).len() as f32 * small.line_height();
            let height = large.line_height() + below;
            let rect = ui.take_pixels(body, side.max(height + ui.px(8.0)));
            let response = ui.hotspot(rect, &name);
            if response.clicked {
                self.rules.enemy = piece;
            }
            let chosen = piece == self.rules.enemy;
            look::plate(rect, ui.px(1.0), Plate::lit_if(chosen));
            if response.focused {
                look::focus_ring(rect, ui.px(1.0));
            }
            let tile = Rect::new(rect.x, rect.center().y - side / 2.0, side, side);
            let tile = inset(tile, ui.plain_px(7.0), ui.plain_px(7.0));
            Pen::SCREEN.rounded(tile, ui.px(5.0), if chosen { GOLD } else { DARK_SQUARE });
            draw_enemy(Pen::SCREEN.at(tile.center(), tile.w / 104.0), piece);
            let top = rect.center().y - height / 2.0;
            let line = Rect::new(rect.x + side + ui.px(7.0), top, width, large.line_height());
            (large.colour(if chosen { GOLD } else { PARCHMENT })).draw_in(&name, line);
            small.draw_wrapped(&moves, Rect::new(line.x, line.bottom(), width, below));
        }
        if self.balance.0 != self.rules {
            self.balance = (self.rules, balance(self.rules));
        }
        ui.hint(body, &self.balance.1);
    }

    fn design_moves(&mut self, ui: &mut Ui, body: &mut Rect) {
        ui.section(body, &text!("pieces-tron"));
        let strip = ui.take(body, (body.w / ui.px(1.0)).min(410.0));
        let side = (strip.h / (2 * REACH + 1) as f32).floor();
        let steps = (-REACH..=REACH)
            .rev()
            .flat_map(|forward| (-REACH..=REACH).map(move |right| (forward, right)));
        let mut focus = None;
        for (forward, right) in steps {
            let centre = strip.center().round() + vec2(right as f32, -forward as f32) * side;
            let corner = centre - Vec2::splat(side / 2.0).round();
            let (cell, pen) = (
                Rect::new(corner.x, corner.y, side, side),
                Pen::SCREEN.at(centre, side / 100.0),
            );
            Pen::SCREEN.rect(
                cell,
                if (forward + right) % 2 == 0 {
                    DARK_SQUARE
                } else {
                    LIGHT_SQUARE
                },
            );
            if (forward, right) == (0, 0) {
                draw_tron(pen);
                continue;
            }
            let response = ui.hotspot(cell, &format!("{forward},{right}"));
            focus = focus.or(response.focused.then_some(cell));
            if response.clicked {
                match self.rules.moves.toggled(forward, right) {
                    Some(moves) => self.rules.moves = moves,
                    None => ui.toast(text!("pieces-last-move")),
                }
            }
            if self.rules.moves.contains(forward, right) {
                Pen::SCREEN.rect(cell, fade(RED, 0.14));
                Mark::Dot.draw(pen.at(Vec2::ZERO, 1.4));
            }
        }
        if let Some(cell) = focus {
            let ring = inset(cell, ui.px(4.0), ui.px(4.0));
            Pen::SCREEN.rect(cell, fade(NIGHT, 0.12));
            look::focus_ring(ring, ui.px(1.0));
        }
        ui.hint(body, &text!("pieces-hint"));
    }
}

fn balance(rules: Rules) -> Words {
    let grids = Grid::table(rules, &Lessons::BLANK);
    let captures = grids.iter().filter(|grid| grid.capture).count();
    let cornered = grids.iter().filter(|grid| grid.cornered()).count();
    let first = text!("pieces-balance", captures, cornered);
    match words::no_hope(rules, &Outlook::new(rules, &Lessons::BLANK)) {
        Some(next) => text!("common-sentences", first, next),
        None => first,
    }
}
