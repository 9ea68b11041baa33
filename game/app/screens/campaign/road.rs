//! The battles, as stops on a road that winds down the page.

use std::f32::consts::{FRAC_PI_2, PI};

use bulwark_client::campaign::{MOST_STARS, Wins};
use bulwark_kit::ui::{Named, Ui, cut_right, inset};
use bulwark_words::text;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::BATTLES;
use crate::look::palette::{BRONZE, GOLD, IRON, MUTED, NIGHT, PARCHMENT, SLATE};
use crate::look::{self, Pen, Text};

const COLUMNS: usize = 5;

/// Lets the player choose an open battle. Returns whether they confirmed the one already chosen.
pub fn show(ui: &mut Ui, body: &mut Rect, wins: &Wins, chosen: &mut usize) -> bool {
    let open = wins.open_battles(&BATTLES);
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
        let colour = if battle < open {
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
        if battle < open {
            let number = battle + 1;
            let label = Named(
                format!("campaign-battle-{number}"),
                text!("campaign-battle", number),
            );
            let response = ui.hotspot(cell(battle), &label);
            if response.clicked {
                confirmed = std::mem::replace(chosen, battle) == battle;
            }
            if response.focused {
                pen.ring(Vec2::ZERO, 1.2, 0.08, PARCHMENT);
            }
        }
        draw_stop(pen, battle, wins, battle == *chosen);
    }
    tally(ui, body, wins);
    confirmed
}

/// Draws a battle's medallion, whose radius is the pen's unit.
fn draw_stop(pen: Pen, battle: usize, wins: &Wins, is_chosen: bool) {
    let is_open = battle < wins.open_battles(&BATTLES);
    let (rim, face, ink) = match () {
        () if is_chosen => (look::shade(GOLD, 0.5), GOLD, NIGHT),
        () if is_open => (BRONZE, IRON, PARCHMENT),
        () => (IRON, SLATE, look::mix(MUTED, IRON, 0.5)),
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
    let unassisted = wins
        .record(&BATTLES[battle], false)
        .map_or(0, |it| it.stars);
    for place in (0..MOST_STARS).filter(|_| is_open) {
        let centre = vec2(
            0.66 * (f32::from(place) - 1.0),
            if place == 1 { 1.5 } else { 1.38 },
        );
        if place >= wins.stars(&BATTLES[battle]) {
            pen.disc(centre, 0.12, IRON);
            continue;
        }
        star(pen, centre, 0.35, GOLD);
        // A star that was won only with assists is hollow.
        if place >= unassisted {
            pen.disc(centre, 0.11, NIGHT);
        }
    }
}

fn tally(ui: &mut Ui, body: &mut Rect, wins: &Wins) {
    let stars = BATTLES.iter().map(|battle| usize::from(wins.stars(battle)));
    let won = stars.clone().filter(|stars| *stars > 0).count();
    let all = usize::from(MOST_STARS) * BATTLES.len();
    let stars = text!("campaign-stars", stars = stars.sum::<usize>(), all);
    let (mut row, style) = (ui.take(body, 26.0), Text::bold(ui.px(18.0)));
    let count = cut_right(&mut row, style.width(&stars) + 2.0);
    ui.text(count, &stars, style.colour(GOLD));
    let picture = cut_right(&mut row, ui.px(28.0)).center();
    star(Pen::SCREEN, picture, ui.px(10.0), GOLD);
    let words = text!("campaign-won", won, all = BATTLES.len());
    ui.text(row, &words, style.colour(MUTED));
}

pub fn star(pen: Pen, centre: Vec2, radius: f32, colour: Color) {
    let points: [Vec2; 10] = std::array::from_fn(|point| {
        Vec2::from_angle(point as f32 * PI / 5.0 - FRAC_PI_2) * [1.0, 0.48][point % 2]
    });
    pen.at(centre, radius).polygon(&points, colour);
}
