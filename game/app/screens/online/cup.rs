//! A cup's bracket, and the buttons that begin and end one.

use bulwark_client::online::{CUP_SIZES, Command, Cup, Heat, Online};
use bulwark_kit::ui::{Question, Ui, cut_right, inset};
use bulwark_words::{Text as Words, and_list, text};
use macroquad::math::{Rect, vec2};

use super::{Choice, report};
use crate::look::palette::{GOLD, MUTED, PARCHMENT};
use crate::look::{self, Pen, Text};

const LINE: f32 = 21.0;
const GAP: f32 = 8.0;
const LEAST_COLUMN: f32 = 140.0;

pub fn page(ui: &mut Ui, online: &mut Online) -> Choice {
    look::veil(0.35);
    let mut body = ui.page(&text!("cup-title"), 720.0);
    if let Some(cup) = online.cup() {
        bracket(ui, &mut body, cup);
    }
    let (least, most) = CUP_SIZES.into_inner();
    ui.hint(&mut body, &text!("cup-about", least, most));
    if online.has_controls() {
        let row = ui.row(&mut body);
        if online.heat().is_some() {
            let question = Question {
                title: &text!("cup-call-off-title"),
                text: &text!("cup-call-off-text"),
                safe: &text!("cup-play-on"),
                risky: &text!("cup-call-off-yes"),
            };
            if ui.risky_button(row, &text!("cup-call-off"), &question) {
                report(ui, online.command(Command::Cup(false)));
            }
        } else if ui.button(row, &text!("cup-begin")) {
            report(ui, online.command(Command::Cup(true)));
        }
    }
    let row = ui.footer(&mut body);
    let is_done = ui.primary(row, &text!("common-done")) || ui.back();
    if ui.appearing() {
        ui.focus_last();
    }
    ui.end_page(body);
    if is_done { Choice::Back } else { Choice::Stay }
}

/// Who plays next, or who has won.
pub fn outlook(cup: &Cup) -> Option<Words> {
    let Some(heat) = cup.heat() else {
        return Some(text!("cup-news-champion", name = cup.champion()?.name));
    };
    let names = and_list(heat.entrants.iter().map(|it| it.name.as_str()));
    Some(match cup.rounds_to_come().is_empty() {
        true => text!("cup-news-final", names),
        false => text!("cup-news-heat", names),
    })
}

/// A column for each round, or where that is too narrow, one round below the other.
pub fn bracket(ui: &mut Ui, body: &mut Rect, cup: &Cup) {
    let drawn = cup
        .rounds
        .iter()
        .map(|heats| heats.iter().map(Some).collect());
    let to_come = cup
        .rounds_to_come()
        .into_iter()
        .map(|count| vec![None; count]);
    let rounds: Vec<Vec<Option<&Heat>>> = drawn.chain(to_come).collect();
    let (gap, line) = (ui.px(2.5 * GAP), ui.px(LINE));
    let width = (body.w + gap) / rounds.len() as f32 - gap;
    let is_wide = width >= ui.px(LEAST_COLUMN);
    let height =
        |heat: &Option<&Heat>| (heat.map_or(2, |it| it.entrants.len()) as f32 + 0.6) * line;
    let total = |heats: &[Option<&Heat>]| heats.iter().map(height).sum::<f32>();
    let pitch = ui.px(GAP);
    let extent = |heats: &[Option<&Heat>]| total(heats) + pitch * heats.len() as f32;
    let tallest = rounds.iter().map(|heats| extent(heats)).fold(0.0, f32::max);
    let top = *body;
    for (number, heats) in rounds.iter().enumerate() {
        let x = top.x + number as f32 * (width + gap);
        let mut column = if is_wide {
            Rect { x, w: width, ..top }
        } else {
            *body
        };
        let title = match rounds.len() - number {
            1 => text!("cup-final"),
            2 => text!("cup-semi-finals"),
            _ => text!("cup-first-round"),
        };
        let row = ui.take(&mut column, 22.0);
        ui.text(row, &title, Text::bold(ui.px(18.0)).colour(GOLD).centred());
        if is_wide && number > 0 {
            let between = vec2(x - gap / 2.0, column.y + (tallest - pitch) / 2.0);
            arrow(Pen::SCREEN.at(between, ui.px(1.0)), MUTED);
            column.y += (tallest - extent(heats)) / 2.0;
        }
        for heat in heats {
            let rect = ui.take_pixels(&mut column, height(heat));
            let is_next = heat
                .zip(cup.heat())
                .is_some_and(|(a, b)| std::ptr::eq(a, b));
            draw_heat(ui, rect, *heat, is_next, number + 1 == rounds.len());
        }
        body.y = body.y.max(column.y);
    }
    if let Some(words) = outlook(cup) {
        ui.wrapped(body, &words, Text::bold(ui.px(17.0)).colour(GOLD).centred());
    }
}

fn draw_heat(ui: &mut Ui, rect: Rect, heat: Option<&Heat>, is_next: bool, is_final: bool) {
    let (unit, line) = (ui.px(1.0), ui.px(LINE));
    look::well(rect, unit);
    let inner = inset(rect, 10.0 * unit, 0.3 * line);
    let Some(heat) = heat else {
        let style = Text::body(ui.px(16.0)).colour(MUTED).centred();
        return ui.text(inner, &text!("cup-undecided"), style);
    };
    if is_next {
        let Rect { x, y, w, h } = rect;
        let corners = [
            vec2(x, y),
            vec2(x + w, y),
            vec2(x + w, y + h),
            vec2(x, y + h),
        ];
        Pen::SCREEN.outline(&corners, 2.0 * unit, GOLD);
    }
    let through = heat.through().count();
    for (place, entrant) in heat.entrants.iter().enumerate() {
        let mut row = Rect::new(inner.x, inner.y + place as f32 * line, inner.w, line);
        let mark = cut_right(&mut row, 18.0 * unit).center();
        let style = match (place < through, heat.is_played) {
            (true, _) => Text::bold(ui.px(17.0)).colour(GOLD),
            (false, true) => Text::body(ui.px(17.0)).colour(MUTED),
            (false, false) => Text::bold(ui.px(17.0)).colour(PARCHMENT),
        };
        ui.text(row, &entrant.name, style);
        match (place < through, is_final) {
            (true, true) => look::crown(Pen::SCREEN, mark, 8.0 * unit, GOLD),
            (true, false) => arrow(Pen::SCREEN.at(mark, unit), GOLD),
            (false, _) => {}
        }
    }
}

fn arrow(pen: Pen, colour: macroquad::color::Color) {
    pen.polygon(&[vec2(5.0, 0.0), vec2(-4.0, 6.0), vec2(-4.0, -6.0)], colour);
}
