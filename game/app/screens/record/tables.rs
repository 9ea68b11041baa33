//! Wins by mode, arena, warlord and friend, each with a bar.

use bulwark_client::names;
use bulwark_client::record::{Friend, Score, Summary};
use bulwark_kit::ui::{Named, Ui, inset};
use bulwark_words::{Text as Words, text, try_text_of};
use macroquad::math::Rect;

use crate::look::palette::{GOLD, MUTED, NIGHT};
use crate::look::{self, Pen, Text};

/// A table shows this many rows at first, and as many more for each press.
const ROWS: usize = 6;

/// How often each table has been asked for more.
#[derive(Default)]
pub struct Tables([usize; 4]);

impl Tables {
    pub fn modes(&mut self, ui: &mut Ui, body: &mut Rect, summary: &Summary) {
        let [modes, ..] = &mut self.0;
        let mode = |mode: &_| names::mode(*mode);
        table(ui, body, text!("record-modes"), &summary.modes, mode, modes);
    }

    pub fn rivals_and_arenas(&mut self, ui: &mut Ui, body: &mut Rect, summary: &Summary) {
        let friend = |friend: &Friend| match friend.key {
            Some(_) => Words::plain(&friend.name),
            None => text!("record-friend-here", name = friend.name),
        };
        let arena = |name: &String| try_text_of("arena-name", name).unwrap_or(Words::plain(name));
        let [_, arenas, friends, warlords] = &mut self.0;
        let warlord = |warlord: &_| names::warlord(*warlord);
        table(
            ui,
            body,
            text!("record-friends"),
            &summary.friends,
            friend,
            friends,
        );
        table(
            ui,
            body,
            text!("record-warlords"),
            &summary.warlords,
            warlord,
            warlords,
        );
        table(
            ui,
            body,
            text!("record-arenas"),
            &summary.arenas,
            arena,
            arenas,
        );
    }
}

fn table<T>(
    ui: &mut Ui,
    body: &mut Rect,
    title: Words,
    rows: &[(T, Score)],
    name: impl Fn(&T) -> Words,
    asked: &mut usize,
) {
    if rows.is_empty() {
        return;
    }
    ui.section(body, &title);
    let shown = ROWS * (1 + *asked);
    for (label, score) in rows.iter().take(shown) {
        draw_row(ui, body, &name(label), score);
    }
    if rows.len() > shown {
        let (row, more) = (ui.take(body, 36.0), text!("record-more"));
        *asked += usize::from(ui.button(row, &Named(format!("{}-more", title.id()), &more)));
    }
}

fn draw_row(ui: &mut Ui, body: &mut Rect, name: &str, score: &Score) {
    let (won, played, assisted) = (score.won, score.played, score.assisted);
    let wins = match assisted {
        0 => text!("record-wins", won, played),
        _ => text!("record-wins-assisted", won, played, assisted),
    };
    let row = ui.take(body, if ui.phone() { 34.0 } else { 20.0 });
    // Keys and pads scroll a page by its focus.
    if ui.hotspot(row, name).focused {
        look::focus_ring(inset(row, -ui.px(2.0), -ui.px(2.0)), ui.px(0.6));
    }
    let [left, right] = ui.split(row);
    ui.text(left, name, Text::bold(ui.px(17.0)));
    ui.text(right, &wins, Text::body(ui.px(16.0)).colour(MUTED).right());
    body.y -= ui.px(6.0).round();
    let track = ui.take(body, 4.0);
    let w = track.w * score.win_share().unwrap_or(0.0);
    Pen::SCREEN.rect(track, NIGHT);
    Pen::SCREEN.rect(Rect { w, ..track }, GOLD);
}
