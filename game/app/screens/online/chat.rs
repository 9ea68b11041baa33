//! What people have said, and the news of who came and went.

use std::collections::VecDeque;
use std::time::Duration;

use bulwark_client::clean_text;
use bulwark_client::online::{Online, Phrase};
use bulwark_kit::ui::{Field, Ui, cut_right, inset};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;
use web_time::Instant;

use crate::look::palette::{GOLD, MUTED, PARCHMENT};
use crate::look::{self, Text};

/// The least height of the lines, at which a finger can still pick a phrase in their place.
pub const LOG_HEIGHT: f32 = 118.0;
const MAX_LINES: usize = 50;
const MAX_LINE_LETTERS: usize = 400;
/// How long a line stays over the arena.
const FRESH: Duration = Duration::from_secs(7);

struct Line {
    text: String,
    is_news: bool,
    at: Instant,
}

impl Line {
    fn is_fresh(&self) -> bool {
        self.at.elapsed() < FRESH
    }
}

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<Line>,
    draft: String,
    /// Whether the phrases are on show, in place of the lines.
    pub offers_phrases: bool,
}

impl Chat {
    pub fn add_said(&mut self, ui: &mut Ui, name: &str, text: &Words) {
        self.add(ui, &text!("chat-line", name, text), false);
    }

    pub fn add_news(&mut self, ui: &mut Ui, text: &str) {
        self.add(ui, text, true);
    }

    fn add(&mut self, ui: &mut Ui, text: &str, is_news: bool) {
        let (text, at) = (clean_text::line(text, MAX_LINE_LETTERS), Instant::now());
        ui.announce(&text);
        self.lines.push_front(Line { text, is_news, at });
        self.lines.truncate(MAX_LINES);
    }

    /// The newest lines, over a field to write in. Returns whether the player is done with a line.
    pub fn show(&mut self, ui: &mut Ui, body: &mut Rect, height: f32, online: &mut Online) -> bool {
        let log = ui.take(body, height);
        let row = ui.take(body, 38.0);
        self.show_in(ui, log, row, online)
    }

    /// The same, in places that the caller has measured.
    pub fn show_in(&mut self, ui: &mut Ui, log: Rect, mut row: Rect, online: &mut Online) -> bool {
        let phrase = if self.offers_phrases {
            pick_phrase(ui, log)
        } else {
            self.draw_log(ui, log);
            None
        };
        let button = cut_right(&mut row, ui.px(100.0).min(log.w * 0.4));
        cut_right(&mut row, ui.px(8.0));
        let entered = ui.text_field(row, &field(), &mut self.draft);
        if entered && (self.draft.trim().is_empty() || is_sent(ui, send(online, &self.draft))) {
            self.draft.clear();
        }
        let label = match self.offers_phrases {
            true => text!("chat-lines"),
            false => text!("chat-phrases"),
        };
        self.offers_phrases ^= ui.button(button, &label);
        if let Some(phrase) = phrase {
            self.offers_phrases = !is_sent(ui, online.say_phrase(phrase));
        }
        entered || phrase.is_some()
    }

    /// Puts the caret in the field, which must be the next thing laid out.
    pub fn start_typing(&mut self, ui: &mut Ui) {
        self.offers_phrases = false;
        ui.start_typing(&field(), &self.draft);
    }

    pub fn draw_log(&self, ui: &mut Ui, log: Rect) {
        look::well(log, ui.px(1.0));
        let (inner, size) = (inset(log, ui.px(12.0), ui.px(6.0)), ui.px(16.0));
        let Some(newest) = self.lines.front() else {
            let style = Text::body(size).colour(look::fade(MUTED, 0.6)).centred();
            return ui.text(inner, &text!("chat-empty"), style);
        };
        let fits = |style: &Text| height(*style, newest, inner) <= inner.h;
        let styles = [1.0, 0.9, 0.8, 0.7].map(|share| Text::body(size * share));
        let style = styles.into_iter().find(fits).unwrap_or(styles[3]);
        draw_upward(ui, inner, style, self.lines.iter());
    }

    /// Keeps the recent lines recent, for as long as something else has their place.
    pub fn hold_back(&mut self, seconds: f32) {
        for line in self.lines.iter_mut().take_while(|line| line.is_fresh()) {
            line.at += Duration::from_secs_f32(seconds);
        }
    }

    /// Recent lines at the foot of the arena, between the two castles there, or above an overlay that has
    /// that place.
    pub fn show_fresh(&self, ui: &mut Ui, arena: Rect, has_overlay: bool) {
        let room = Rect::new(
            arena.x + arena.w * 0.26,
            arena.y + arena.h * if has_overlay { 0.34 } else { 0.7 },
            arena.w * 0.48,
            arena.h * 0.28,
        );
        let fresh = self.lines.iter().take_while(|line| line.is_fresh());
        let style = Text::body(ui.px(17.0)).centred().shadowed();
        draw_upward(ui, room, style, fresh);
    }
}

fn field() -> Field<Words> {
    Field {
        label: text!("chat-field"),
        max_chars: 300,
        is_draft: true,
    }
}

/// A line that starts with a slash is a command.
fn send(online: &mut Online, line: &str) -> Result<(), Words> {
    match line.trim_start().starts_with('/') {
        true => online.obey_line(line),
        false => online.say(line),
    }
}

fn is_sent(ui: &mut Ui, outcome: Result<(), Words>) -> bool {
    let is_sent = outcome.is_ok();
    super::report(ui, outcome);
    is_sent
}

fn pick_phrase(ui: &mut Ui, place: Rect) -> Option<Phrase> {
    let columns = if place.h > ui.px(180.0) { 2 } else { 3 };
    let rows = Phrase::ALL.len() / columns;
    let pitch = ((place.h + ui.px(8.0)) / rows as f32).min(ui.px(66.0));
    let mut picked = None;
    for (index, phrase) in Phrase::ALL.into_iter().enumerate() {
        let h = pitch - ui.px(8.0);
        let y = place.bottom() - h - pitch * (rows - 1 - index / columns) as f32;
        let rect = ui.part(Rect { y, h, ..place }, index % columns, columns);
        picked = picked.or(ui.button(rect, &phrase.text()).then_some(phrase));
    }
    picked
}

fn height(style: Text, line: &Line, room: Rect) -> f32 {
    style.wrap(&line.text, room.w).len() as f32 * style.line_height()
}

/// Draws as many lines as fit whole. The newest is drawn in any case.
fn draw_upward<'a>(
    ui: &mut Ui,
    room: Rect,
    style: Text,
    newest_first: impl Iterator<Item = &'a Line>,
) {
    let mut y = room.bottom();
    for (index, line) in newest_first.enumerate() {
        let h = height(style, line, room);
        y -= h;
        if index > 0 && y < room.y {
            break;
        }
        let colour = if line.is_news { GOLD } else { PARCHMENT };
        style
            .colour(colour)
            .draw_wrapped(&line.text, Rect { y, h, ..room });
        ui.note(&line.text);
    }
}
