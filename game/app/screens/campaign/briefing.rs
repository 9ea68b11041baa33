//! What a battle holds: its story, its ground and its rivals.

use bulwark_client::campaign::{Battle, Company, PLAYER, Wins};
use bulwark_client::names;
use bulwark_kit::ui::Ui;
use bulwark_sim::{Setup, TICKS_PER_SECOND};
use bulwark_words::{comma_list, text};
use macroquad::math::{Rect, vec2};

use crate::look::palette::{GOLD, GOOD, MUTED};
use crate::look::{self, Pen, Text};
use crate::scene;
use crate::screens::lobby::rules;

pub fn show(ui: &mut Ui, body: &mut Rect, battle: &Battle, company: Company, wins: &Wins) {
    let (top, setup) = (body.y, battle.setup(company, 0));
    ui.wrapped(body, &battle.title(), Text::display(ui.px(32.0)));
    ui.paragraph(body, &battle.story());
    let side = ui.px(186.0).min(0.42 * body.w);
    scene::draw_arena(
        Rect {
            w: side,
            h: side,
            ..*body
        },
        &battle.arena,
        0.0,
    );
    rules::beside(ui, body, side, |ui, column| {
        let style = Text::bold(ui.px(18.0)).colour(GOLD);
        ui.wrapped(column, &look::arena_title(&battle.arena), style);
        show_rivals(ui, column, battle, company, &setup);
    });
    let extras = rules::extra_names(&setup.options);
    if !extras.is_empty() {
        let words = text!("rules-with", rules = comma_list(extras));
        ui.wrapped(body, &words, Text::bold(ui.px(17.0)));
    }
    let style = Text::body(ui.px(17.0)).colour(look::mix(GOLD, MUTED, 0.3));
    ui.wrapped(body, &battle.advice(), style);
    let best = |is_assisted| {
        Some(
            wins.record(battle, is_assisted)?
                .ticks
                .div_ceil(TICKS_PER_SECOND),
        )
    };
    let bests = [
        best(false).map(|seconds| text!("campaign-best", seconds)),
        best(true).map(|seconds| text!("campaign-best-assisted", seconds)),
    ];
    for words in bests.iter().flatten() {
        ui.hint(body, words);
    }
    // So that the buttons stay put from one battle to the next.
    if !ui.short() {
        body.y = body.y.max(top + ui.px(440.0));
    }
}

fn show_rivals(ui: &mut Ui, body: &mut Rect, battle: &Battle, company: Company, setup: &Setup) {
    for rival in battle.rivals(company) {
        let (side, bricks) = (ui.px(34.0), rival.bricks);
        let centre = body.point() + vec2(side / 2.0, 0.65 * side);
        look::crest(Pen::SCREEN, rival.corner, centre, ui.px(19.0));
        let (words, colour) = match setup.allied(rival.corner, PLAYER) {
            true => (text!("campaign-ally", bricks), GOOD),
            false => (
                text!(
                    "campaign-rival",
                    rank = names::warlord_rank(rival.warlord),
                    bricks
                ),
                MUTED,
            ),
        };
        rules::beside(ui, body, side, |ui, column| {
            ui.wrapped(column, &rival.name(), Text::bold(ui.px(20.0)));
            column.y -= ui.px(10.0);
            ui.wrapped(column, &words, Text::body(ui.px(16.0)).colour(colour));
        });
    }
}
