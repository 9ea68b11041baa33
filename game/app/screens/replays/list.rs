//! The stored replays, newest first, a page at a time.

use anyhow::Result;
use bulwark_client::clean_text::{self, sentence};
use bulwark_client::practice::{Claim, Daily};
use bulwark_client::replay_store;
use bulwark_kit::ui::{Ui, cut_left, cut_right, inset};
use bulwark_platform::storage::Entry;
use bulwark_platform::{ABILITIES, page};
use bulwark_sim::{SEATS, Seat};
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::math::Rect;

use super::manage::ManagePage;
use super::{OpenScreen, Viewer, date_words, read};
use crate::look::palette::{BAD, GOLD, MUTED};
use crate::look::{self, Pen, Plate, Text};
use crate::scene;
use crate::window::{App, Next, Screen};

/// Of a row with a crest before its words.
const LEAST_ROW_WIDTH: f32 = 280.0;
const PAGE_ROWS: usize = 7;
/// Reading a replay plays all of it, so a larger one is read only when it is opened.
const MAX_PREVIEW_BYTES: u64 = 4 << 20;

/// The screen that lists replays.
pub struct ReplayList {
    rows: Result<Vec<Row>>,
    page: usize,
    managing: Option<ManagePage>,
    /// Another screen may have stored a replay.
    is_stale: bool,
}

struct Row {
    entry: Entry,
    title: Words,
    /// Filled in once the row has been in sight.
    preview: Option<Preview>,
}

#[derive(Default)]
struct Preview {
    subject: Words,
    detail: Words,
    /// Added to the detail where there is room.
    players: Words,
    length: String,
    winner: Option<usize>,
    damaged: bool,
}

impl ReplayList {
    pub fn new() -> Self {
        let rows =
            replay_store::stored().map(|entries| entries.into_iter().map(Row::new).collect());
        Self {
            rows,
            page: 0,
            managing: None,
            is_stale: false,
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, body: &mut Rect) -> Next {
        let mut next = Next::Stay;
        let rows = match &mut self.rows {
            Ok(rows) if !rows.is_empty() => rows,
            Ok(_) => {
                ui.paragraph(body, &text!("replays-none"));
                return next;
            }
            Err(error) => {
                ui.paragraph(body, &sentence(&*error));
                return next;
            }
        };
        let pages = rows.len().div_ceil(PAGE_ROWS);
        self.page = self.page.min(pages - 1);
        let shown = rows
            .chunks_mut(PAGE_ROWS)
            .nth(self.page)
            .unwrap_or_default();
        // One a frame keeps the menu moving.
        if let Some(row) = shown.iter_mut().find(|row| row.preview.is_none()) {
            row.preview = Some(Preview::of(&row.entry));
        }
        for row in &*shown {
            let (rect, download, more) = places(ui, body);
            if download.is_some_and(|button| ui.button(button, &text!("replays-download")))
                && let Err(error) = page::download(&row.entry.name)
            {
                ui.toast(sentence(error));
            }
            match row.draw(ui, rect).then(|| read(&row.entry)) {
                Some(Ok(replay)) => next = Next::Push(Box::new(Viewer::new(replay))),
                Some(Err(error)) => ui.toast(sentence(error)),
                None => {}
            }
            let label = match replay_store::is_kept(&row.entry) {
                true => text!("replays-kept"),
                false => text!("replays-more"),
            };
            if ui.button(more, &label) {
                self.managing = Some(ManagePage::new(row.entry.clone(), row.title.clone()));
            }
        }
        if pages > 1 {
            // A short last page keeps the others' height, so that the picker stays put.
            for _ in shown.len()..PAGE_ROWS {
                places(ui, body);
            }
            let names: Vec<_> = (1..=pages)
                .map(|page| text!("replays-page-of", page, pages))
                .collect();
            let rect = ui.row(body);
            ui.picker(rect, &text!("replays-page"), &mut self.page, &names);
        }
        next
    }
}

impl Screen for ReplayList {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let ui = &mut app.ui;
        if let Some(managing) = &mut self.managing {
            if managing.show(ui) {
                (self.managing, self.is_stale) = (None, true);
                ui.reset_view();
            }
            return Next::Stay;
        }
        if self.is_stale {
            *self = Self {
                page: self.page,
                ..Self::new()
            };
        }
        let mut body = ui.page(&text!("replays-title"), 820.0);
        let mut next = self.show_rows(ui, &mut body);
        let [back, open] = ui.split(ui.row(&mut body));
        if ui.button(back, &text!("common-back")) || ui.back() {
            next = Next::Back;
        }
        if ui.button(open, &text!("replays-open")) {
            next = Next::Push(Box::new(OpenScreen::new()));
        }
        ui.end_page(body);
        if self.managing.is_some() {
            ui.reset_view();
        }
        self.is_stale = matches!(next, Next::Push(_));
        next
    }
}

/// Where a replay goes, and its two buttons. On an upright phone two need a row of their own, and with large text one does.
fn places(ui: &Ui, body: &mut Rect) -> (Rect, Option<Rect>, Rect) {
    let mut rect = ui.take(body, if ui.narrow() { 78.0 } else { 60.0 });
    if ABILITIES.download && ui.narrow() {
        let [download, more] = ui.split(ui.row(body));
        return (rect, Some(download), more);
    }
    if rect.w < ui.px(LEAST_ROW_WIDTH) {
        return (rect, None, ui.row(body));
    }
    let mut beside = |width: f32| {
        let button = cut_right(&mut rect, ui.px(width));
        cut_right(&mut rect, ui.px(8.0));
        button
    };
    let (more, download) = (beside(80.0), ABILITIES.download.then(|| beside(120.0)));
    (rect, download, more)
}

impl Row {
    fn new(entry: Entry) -> Self {
        let title = match replay_store::started_at(&entry) {
            Some(time) => {
                let (date, clock) = (date_words(Daily(time.date())), time.strftime("%H:%M"));
                text!("replays-time", date, clock = clock.to_string())
            }
            None if replay_store::is_received(&entry) => text!("replays-received"),
            None => Words::plain(clean_text::line(
                entry.name.rsplit('/').next().unwrap_or_default(),
                80,
            )),
        };
        Self {
            entry,
            title,
            preview: None,
        }
    }

    /// Says whether the row was chosen.
    fn draw(&self, ui: &mut Ui, rect: Rect) -> bool {
        let response = ui.hotspot(rect, &self.title);
        look::plate(rect, ui.px(1.0), Plate::lit_if(response.focused));
        if response.focused {
            look::focus_ring(rect, ui.px(1.0));
        }
        let mut inner = inset(rect, ui.px(10.0), ui.px(7.0));
        let badge = (rect.w >= ui.px(LEAST_ROW_WIDTH)).then(|| {
            cut_left(&mut inner, ui.px(46.0)).center() - macroquad::math::vec2(ui.px(4.0), 0.0)
        });
        let lines = if ui.narrow() { 3.0 } else { 2.0 };
        let line = |index: f32| Rect {
            y: inner.y + index * inner.h / lines,
            h: inner.h / lines,
            ..inner
        };
        let (mut upper, mut lower) = (line(0.0), line(lines - 1.0));
        let length = cut_right(&mut lower, ui.px(52.0));
        let (bold, quiet) = (Text::bold(ui.px(19.0)), look::shade(MUTED, 0.3));
        match self
            .preview
            .as_ref()
            .filter(|preview| !preview.subject.is_empty())
        {
            Some(preview) => {
                let style = Text::body(ui.px(16.0)).colour(quiet);
                if ui.narrow() {
                    let style = style.within(inner.w).shrunk_for(&self.title);
                    style.draw_in(&self.title, line(1.0));
                } else {
                    let width = (style.width(&self.title) + 2.0).min(upper.w / 2.0);
                    let date = cut_right(&mut upper, width);
                    style.right().draw_in(&self.title, date);
                }
                ui.text(upper, &preview.subject, bold);
            }
            None => ui.text(upper, &self.title, bold),
        }
        if let Some(preview) = &self.preview {
            match (badge, preview.winner) {
                (Some(at), Some(winner)) => look::crest(Pen::SCREEN, winner, at, ui.px(18.0)),
                (Some(at), _) => {
                    look::crown(Pen::SCREEN, at, ui.px(13.0), look::shade(MUTED, -0.3))
                }
                (None, _) => {}
            }
            let style = Text::body(ui.px(16.0)).colour(if preview.damaged { BAD } else { quiet });
            let whole = text!(
                "replays-pair",
                first = preview.detail,
                second = preview.players
            );
            let has_room = !preview.players.is_empty() && style.width(&whole) <= lower.w;
            ui.text(
                lower,
                if has_room { &whole } else { &preview.detail },
                style,
            );
            ui.text(
                length,
                &preview.length,
                Text::bold(ui.px(18.0)).colour(GOLD).right(),
            );
        }
        response.clicked
    }
}

impl Preview {
    fn of(entry: &Entry) -> Self {
        if entry.bytes > MAX_PREVIEW_BYTES {
            return Self {
                detail: text!("replays-long", megabytes = entry.bytes >> 20),
                ..Self::default()
            };
        }
        let Ok(replay) = read(entry) else {
            return Self {
                detail: text!("replays-damaged"),
                damaged: true,
                ..Self::default()
            };
        };
        let (last, names) = (replay.last_state(), super::names(&replay));
        let name = |seat: usize| scene::display_name(&names, seat);
        let players = (0..SEATS)
            .filter(|&seat| last.setup().seats[seat] != Seat::Empty)
            .map(name);
        let detail = match last.winner() {
            Some(winner) if last.setup().options.teams => {
                text!("replays-team-won", name = name(winner))
            }
            Some(winner) => text!("replays-won", name = name(winner)),
            None if replay.is_complete() => text!("replays-unfinished"),
            None => text!("replays-cut-off"),
        };
        Self {
            subject: super::subject(&replay, Claim::of(&replay)),
            detail,
            players: comma_list(players),
            length: scene::clock(replay.frames()),
            winner: last.winner(),
            damaged: false,
        }
    }
}
