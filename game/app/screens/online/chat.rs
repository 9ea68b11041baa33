//! What people have said, and the news of who came and went.

use std::collections::VecDeque;
use std::time::Duration;

use bulwark_client::clean_text;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::Online;
use bulwark_kit::ui::{Field, Ui, inset};
use macroquad::math::Rect;
use web_time::Instant;

use crate::look::palette::{GOLD, MUTED, PARCHMENT};
use crate::look::{self, Text};

const FIELD: Field = Field {
    label: "Say something",
    max_chars: 200,
};
const MAX_LINES: usize = 50;
const MAX_LINE_LETTERS: usize = 400;
/// How long a line stays over the arena.
const FRESH: Duration = Duration::from_secs(7);

struct Line {
    text: String,
    is_news: bool,
    at: Instant,
}

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<Line>,
    draft: String,
}

impl Chat {
    /// A line that someone said, or with no `name`, a piece of news.
    pub fn add(&mut self, name: Option<&str>, text: &str) {
        let text = clean_text::line(text, MAX_LINE_LETTERS);
        let text = name.map_or_else(
            || sentence(&text),
            |name| format!("{}: {text}", clean_text::name(name)),
        );
        self.lines.push_front(Line {
            text,
            is_news: name.is_none(),
            at: Instant::now(),
        });
        self.lines.truncate(MAX_LINES);
    }

    /// The newest lines, over a field to write in.
    pub fn show(&mut self, ui: &mut Ui, body: &mut Rect, height: f32, online: &mut Online) {
        let log = ui.take(body, height);
        look::well(log, ui.px(1.0));
        let inner = inset(log, ui.px(12.0), ui.px(6.0));
        if self.lines.is_empty() {
            ui.text(
                inner,
                "Chat and news appear here",
                Text::body(ui.px(16.0))
                    .colour(look::fade(MUTED, 0.6))
                    .centred(),
            );
        }
        draw_upward(ui, inner, Text::body(ui.px(16.0)), self.lines.iter());
        let row = ui.take(body, 38.0);
        if ui.text_field(row, &FIELD, &mut self.draft) && !self.draft.trim().is_empty() {
            match online.session_mut().chat(&self.draft) {
                Ok(()) => self.draft.clear(),
                Err(denied) => ui.toast(sentence(denied)),
            }
        }
    }

    /// Recent lines at the foot of the arena, between the two castles there.
    pub fn show_fresh(&self, ui: &mut Ui, arena: Rect) {
        let room = Rect::new(
            arena.x + arena.w * 0.28,
            arena.y + arena.h * 0.82,
            arena.w * 0.44,
            arena.h * 0.16,
        );
        let fresh = self
            .lines
            .iter()
            .take_while(|line| line.at.elapsed() < FRESH);
        draw_upward(
            ui,
            room,
            Text::body(ui.px(17.0)).centred().shadowed(),
            fresh,
        );
    }
}

fn draw_upward<'a>(
    ui: &mut Ui,
    room: Rect,
    style: Text,
    newest_first: impl Iterator<Item = &'a Line>,
) {
    let height = style.line_height();
    let rows = newest_first.flat_map(|line| {
        style
            .wrap(&line.text, room.w)
            .into_iter()
            .rev()
            .map(move |row| (row, line))
    });
    for (index, (text, line)) in rows.take((room.h / height) as usize).enumerate() {
        let rect = Rect {
            y: room.bottom() - height * (index + 1) as f32,
            h: height,
            ..room
        };
        ui.text(
            rect,
            text,
            style.colour(if line.is_news { GOLD } else { PARCHMENT }),
        );
    }
}
