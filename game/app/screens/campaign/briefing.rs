//! What a battle holds: its story, its ground and its rivals.

use bulwark_client::campaign::{BATTLES, PLAYER, Progress};
use bulwark_kit::ui::{Ui, cut_left, cut_right};
use bulwark_sim::{State, TICKS_PER_SECOND};
use macroquad::math::Rect;

use crate::look::palette::{GOLD, GOOD, MUTED};
use crate::look::{self, Pen, Text};
use crate::screens::lobby::{capitalised, map};

pub fn show(ui: &mut Ui, body: &mut Rect, index: usize, progress: &Progress) {
    let battle = &BATTLES[index];
    let mut row = ui.take(body, 33.0);
    if let Some(record) = progress.record(battle) {
        let best = format!("Best: {} s", record.ticks.div_ceil(TICKS_PER_SECOND));
        let style = Text::body(ui.px(16.0)).colour(MUTED).right();
        ui.text(cut_right(&mut row, ui.px(90.0)), &best, style);
    }
    ui.text(row, battle.title, Text::display(ui.px(32.0)));
    // Each part has a fixed height, so that the buttons stay put from one battle to the next.
    let mut story = ui.take(body, 50.0);
    ui.paragraph(&mut story, battle.story);

    let mut field = ui.take(body, 186.0);
    let side = field.h;
    let state = State::new(battle.setup(0)).expect("every battle's set-up is valid");
    map::draw(cut_left(&mut field, side), &state, ui.px(1.0));
    cut_left(&mut field, ui.px(14.0));
    let row = ui.take(&mut field, 20.0);
    let style = Text::bold(ui.px(18.0)).colour(GOLD);
    ui.text(row, &capitalised(battle.arena), style);
    for (seat, rival) in battle.rivals.iter().enumerate() {
        let Some(rival) = rival else { continue };
        let mut row = Rect {
            h: ui.px(45.0),
            ..field
        };
        field.y += ui.px(53.0);
        let crest = cut_left(&mut row, ui.px(36.0));
        look::crest(Pen::SCREEN, seat, crest.center(), ui.px(19.0));
        cut_left(&mut row, ui.px(10.0));
        let is_ally = state.setup().allied(seat, PLAYER);
        let (rank, colour) = if is_ally {
            ("Your ally".to_owned(), GOOD)
        } else {
            (capitalised(rival.warlord.name()), MUTED)
        };
        let name = ui.take(&mut row, 24.0);
        ui.text(name, rival.name, Text::bold(ui.px(21.0)));
        let detail = Rect {
            y: name.bottom(),
            h: ui.px(19.0),
            ..name
        };
        let words = format!("{rank}, {} bricks", rival.bricks);
        ui.text(detail, &words, Text::body(ui.px(16.0)).colour(colour));
    }
    let mut advice = ui.take(body, 46.0);
    let style = Text::body(ui.px(17.0)).colour(look::mix(GOLD, MUTED, 0.3));
    ui.wrapped(&mut advice, battle.advice, style);
}
