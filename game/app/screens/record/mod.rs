//! Your record: how the play at this machine has gone over time.

mod plot;
mod profile;
mod rooms;
mod tables;

use bulwark_client::clean_text::sentence;
use bulwark_client::online::recent::{self, RecentRoom};
use bulwark_client::record::{self, Played, Record, Score, Summary};
use bulwark_kit::ui::Ui;
use bulwark_words::text;
use macroquad::math::Rect;

use self::profile::ProfileScreen;
use self::tables::Tables;
use crate::look::Text;
use crate::look::palette::{BAD, GOLD, MUTED};
use crate::screens::OnlineScreen;
use crate::window::{App, Next, Notice, Screen};

/// Which matches are counted, in the order of the picker.
const FILTERS: [fn(&Played) -> bool; 3] = [|_| true, |it| !it.assisted, |it| it.assisted];

pub struct RecordScreen {
    record: Record,
    rooms: Vec<RecentRoom>,
    filter: usize,
    summary: Summary,
    tables: Tables,
    /// Another screen has been open, and may have added to the record.
    is_stale: bool,
}

impl RecordScreen {
    pub fn new() -> Self {
        let record = record::read();
        Self {
            summary: sum_up(&record, 0),
            record,
            rooms: recent::list(),
            filter: 0,
            tables: Tables::default(),
            is_stale: false,
        }
    }

    fn offer_filter(&mut self, ui: &mut Ui, body: &mut Rect) {
        let names = [
            text!("record-all"),
            text!("record-unassisted"),
            text!("record-assisted"),
        ];
        let row = ui.take(body, 38.0);
        if ui.picker(row, &text!("record-filter"), &mut self.filter, &names) {
            self.summary = sum_up(&self.record, self.filter);
        }
    }

    fn show_sums(&mut self, ui: &mut Ui, body: &mut Rect) {
        if self.record.matches.is_empty() {
            return ui.paragraph(body, &text!("record-empty"));
        }
        ui.two_columns(body, 0.52, |ui, column, body| {
            if column == 0 {
                if self.record.matches.iter().any(|played| played.assisted) {
                    self.offer_filter(ui, body);
                }
                totals(ui, body, &self.summary.total);
                plot::show(ui, body, &self.summary.trend);
                self.tables.modes(ui, body, &self.summary);
            } else {
                self.tables.rivals_and_arenas(ui, body, &self.summary);
            }
        });
    }
}

fn sum_up(record: &Record, filter: usize) -> Summary {
    let counted = record.matches.iter().filter(|it| FILTERS[filter](it));
    Summary::of(&counted.collect::<Vec<_>>())
}

fn totals(ui: &mut Ui, body: &mut Rect, total: &Score) {
    let wins = text!("record-total", won = total.won, played = total.played);
    ui.wrapped(body, &wins, Text::display(ui.px(30.0)).colour(GOLD));
    let (made, tried) = (total.parries_made, total.parries_tried);
    ui.paragraph(body, &text!("record-parries", made, tried));
    if total.assisted > 0 {
        let assisted = text!("record-total-assisted", count = total.assisted);
        ui.wrapped(body, &assisted, Text::body(ui.px(16.0)).colour(MUTED));
    }
}

impl Screen for RecordScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        if self.is_stale {
            *self = Self::new();
        }
        app.backdrop();
        let ui = &mut app.ui;
        let width = if self.record.matches.is_empty() {
            580.0
        } else {
            920.0
        };
        let mut body = ui.page(&text!("record-title"), width);
        let [back, profile] = ui.split(ui.row(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let profile = ui.button(profile, &text!("record-profile"));
        let room = rooms::show(ui, &mut body, &self.rooms);
        let room = room.map(|room| OnlineScreen::revisit(room, &app.settings));
        for problem in &self.record.problems {
            ui.wrapped(
                &mut body,
                &sentence(problem),
                Text::body(ui.px(16.0)).colour(BAD),
            );
        }
        self.show_sums(ui, &mut body);
        ui.end_page(body);
        self.is_stale = profile || room.is_some();
        match room {
            Some(room) => Next::Push(room.unwrap_or_else(|error| Notice::boxed(&error))),
            None if profile => Next::Push(Box::new(ProfileScreen::new())),
            None if back => Next::Back,
            None => Next::Stay,
        }
    }
}
