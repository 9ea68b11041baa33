//! The battles, as stops on a road that winds down the page.

use std::f32::consts::{FRAC_PI_2, PI};

use bulwark_client::campaign::{BATTLES, MOST_STARS, Progress};
use bulwark_kit::ui::{Ui, cut_right, inset};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::look::palette::{BRONZE, GOLD, IRON, MUTED, NIGHT, PARCHMENT, SLATE};
use crate::look::{self, Pen, Text};

const COLUMNS: usize = 4;

/// Lets the player choose an open battle. Returns whether they confirmed the one already chosen.
pub fn show(ui: &mut Ui, body: &mut Rect, progress: &Progress, chosen: &mut usize) -> bool {
    let height = if ui.narrow() || ui.short() {
        264.0
    } else {
        372.0
    };
    let field = ui.take(body, height);
    look::well(field, ui.px(1.0));
    let field = inset(field, ui.px(14.0), ui.px(8.0));
    let size = field.size() / vec2(COLUMNS as f32, BATTLES.len().div_ceil(COLUMNS) as f32);
    let cell = |battle: usize| {
        let (row, along) = (battle / COLUMNS, battle % COLUMNS);
        let column = if row % 2 == 0 {
            along
        } else {
            COLUMNS - 1 - along
        };
        let corner = field.point() + size * vec2(column as f32, row as f32);
        Rect::new(corner.x, corner.y, size.x, size.y)
    };
    let radius = 0.29 * size.min_element();
    let stop = |battle| cell(battle).center() - vec2(0.0, 0.25 * radius);
    for battle in 1..BATTLES.len() {
        let colour = if progress.is_open(battle) {
            BRONZE
        } else {
            look::fade(IRON, 0.6)
        };
        let (from, to) = (stop(battle - 1), stop(battle));
        if battle % COLUMNS == 0 {
            // The road swings out round the stars, on the side that it has come to.
            let swing = 1.65 * radius * (from.x - field.center().x).signum();
            let bend: [Vec2; 21] = std::array::from_fn(|step| {
                let (out, down) = (step as f32 / 20.0 * PI).sin_cos();
                from.lerp(to, 0.5 - down / 2.0) + vec2(swing * out, 0.0)
            });
            Pen::SCREEN.path(&bend, ui.px(4.0), colour);
        } else {
            Pen::SCREEN.line(from, to, ui.px(4.0), colour);
        }
    }
    let mut confirmed = false;
    for battle in 0..BATTLES.len() {
        let pen = Pen::SCREEN.at(stop(battle), radius);
        if progress.is_open(battle) {
            let response = ui.hotspot(cell(battle), &format!("Battle {}", battle + 1));
            if response.clicked {
                confirmed = std::mem::replace(chosen, battle) == battle;
            }
            if response.focused {
                pen.ring(Vec2::ZERO, 1.2, 0.08, PARCHMENT);
            }
        }
        draw_stop(pen, battle, progress, battle == *chosen);
    }
    tally(ui, body, progress);
    confirmed
}

/// Draws a battle's medallion, whose radius is the pen's unit.
fn draw_stop(pen: Pen, battle: usize, progress: &Progress, is_chosen: bool) {
    let record = progress.record(&BATTLES[battle]);
    let (rim, face, ink) = match record {
        _ if is_chosen => (look::shade(GOLD, 0.5), GOLD, NIGHT),
        _ if progress.is_open(battle) => (BRONZE, IRON, PARCHMENT),
        _ => (IRON, SLATE, look::mix(MUTED, IRON, 0.5)),
    };
    if is_chosen {
        pen.glow(Vec2::ZERO, 2.2, look::fade(GOLD, 0.5));
    }
    pen.disc(Vec2::ZERO, 1.0, rim);
    pen.disc(Vec2::ZERO, 0.88, (face, look::shade(face, -0.3)));
    if battle + 1 == BATTLES.len() {
        let colour = if is_chosen { BRONZE } else { GOLD };
        look::crown(pen, Vec2::ZERO, 0.55, colour);
    } else {
        let style = Text::bold(1.05 * pen.scale()).colour(ink).centred();
        style.draw(&(battle + 1).to_string(), pen.point(Vec2::ZERO));
    }
    if progress.is_open(battle) {
        for place in 0..MOST_STARS {
            let is_earned = record.is_some_and(|record| place < record.stars);
            let centre = vec2(
                0.66 * (f32::from(place) - 1.0),
                if place == 1 { 1.5 } else { 1.38 },
            );
            star(pen, centre, 0.33, if is_earned { GOLD } else { IRON });
        }
    }
}

fn tally(ui: &mut Ui, body: &mut Rect, progress: &Progress) {
    let mut row = ui.take(body, 26.0);
    let won = progress.next_battle().unwrap_or(BATTLES.len());
    let stars = format!(
        "{} of {}",
        progress.stars(),
        usize::from(MOST_STARS) * BATTLES.len()
    );
    let style = Text::bold(ui.px(18.0));
    ui.text(
        cut_right(&mut row, style.width(&stars) + 2.0),
        &stars,
        style.colour(GOLD),
    );
    star(
        Pen::SCREEN,
        cut_right(&mut row, ui.px(28.0)).center(),
        ui.px(10.0),
        GOLD,
    );
    ui.text(
        row,
        &format!("{won} of {} battles won", BATTLES.len()),
        style.colour(MUTED),
    );
}

fn star(pen: Pen, centre: Vec2, radius: f32, colour: Color) {
    let points: [Vec2; 10] = std::array::from_fn(|point| {
        Vec2::from_angle(point as f32 * PI / 5.0 - FRAC_PI_2) * [1.0, 0.48][point % 2]
    });
    pen.at(centre, radius).polygon(&points, colour);
}
