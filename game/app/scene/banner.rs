//! Words over the arena: the countdown, news, and who has won a round.

use bulwark_sim::{Arena, Phase, Pressure, SEATS, Seat, State, TICKS_PER_SECOND};
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::layout::{CENTRE, Layout, SIDE};
use super::{Scene, View};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
};

const NOTICE_SECONDS: f32 = 3.2;
const MAX_NOTICES: usize = 3;
/// A name in a sentence is cut to this many characters, so that the rest still fits.
const SHORT_NAME: usize = 14;

/// A line of news.
pub struct Notice {
    pub(super) text: Words,
    colour: Color,
    seconds: f32,
}

impl Notice {
    /// Lets time pass, and says whether the notice still shows.
    pub fn age(&mut self, seconds: f32) -> bool {
        self.seconds += seconds;
        self.seconds < NOTICE_SECONDS
    }
}

/// Draws a title and a line of detail across the arena in `area`, as for a pause.
pub fn banner(area: Rect, title: &str, detail: &str) {
    draw_banner(Layout::new(area).pen(), title, detail, 1.0);
}

fn draw_banner(pen: Pen, title: &str, detail: &str, opacity: f32) {
    let unit = pen.scale();
    draw_band(pen.faded(opacity), CENTRE, vec2(SIDE / 2.0, 92.0), GOLD);
    let lift = if detail.is_empty() { 0.0 } else { 22.0 };
    title_within(title, 84.0 * unit, 880.0 * unit)
        .faded(opacity)
        .draw(title, pen.point(CENTRE - vec2(0.0, lift)));
    Text::body(31.0 * unit)
        .centred()
        .within(880.0 * unit)
        .shrunk_for(detail)
        .faded(opacity)
        .draw(detail, pen.point(CENTRE + vec2(0.0, 54.0)));
}

fn draw_notice(pen: Pen, row: usize, text: &str, colour: Color, opacity: f32) {
    let (unit, scale) = (pen.scale(), look::sight().text_scale());
    let style = line_within(text, 29.0 * scale * unit, 900.0 * unit).faded(opacity);
    let at = vec2(CENTRE.x, 205.0 + 56.0 * scale * row as f32);
    let half = vec2(style.width(text) / unit / 2.0 + 90.0, 23.0 * scale);
    draw_band(pen.faded(opacity * 0.8), at, half, colour);
    style.draw(text, pen.point(at));
}

/// A centred title that shrinks, to half of `size` at most, before it is cut to `width`.
pub fn title_within(text: &str, size: f32, width: f32) -> Text {
    let fit = (0.96 * width / Text::display(size).width(text)).clamp(0.5, 1.0);
    Text::display(size * fit).centred().within(width)
}

/// The same for a line of bold text.
pub fn line_within(text: &str, size: f32, width: f32) -> Text {
    let fit = (0.96 * width / Text::bold(size).width(text)).clamp(0.3, 1.0);
    Text::bold(size * fit).centred().shadowed().within(width)
}

/// A dark band between two lines, which fades out at both ends.
pub fn draw_band(pen: Pen, centre: Vec2, half: Vec2, edge: Color) {
    let (dark, clear) = (fade(NIGHT, 0.82), fade(NIGHT, 0.0));
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32| centre + half * vec2(side * x, y);
        pen.quad([
            (at(0.0, -1.0), dark),
            (at(0.55, -1.0), dark),
            (at(0.55, 1.0), dark),
            (at(0.0, 1.0), dark),
        ]);
        pen.quad([
            (at(0.55, -1.0), dark),
            (at(1.0, -1.0), clear),
            (at(1.0, 1.0), clear),
            (at(0.55, 1.0), dark),
        ]);
        for y in [-1.0, 1.0] {
            pen.ribbon(&[at(0.0, y), at(1.0, y)], |along| {
                (2.0, fade(edge, 1.0 - along))
            });
        }
    }
}

impl Scene {
    pub(super) fn notify(&mut self, text: Words, colour: Color) {
        self.news.push(text.clone());
        if self.notices.len() == MAX_NOTICES {
            self.notices.remove(0);
        }
        self.notices.push(Notice {
            text,
            colour,
            seconds: 0.0,
        });
    }

    pub(super) fn short_name(&self, seat: usize) -> String {
        let name = self.name(seat);
        match name.grapheme_indices(true).nth(SHORT_NAME) {
            Some((cut, _)) => format!("{}…", name[..cut].trim_end()),
            None => name,
        }
    }

    pub(super) fn news_of_fall(&self, seat: usize, by: Option<usize>) -> Words {
        let fallen = self.short_name(seat);
        match by.filter(|&by| by != seat) {
            Some(by) => text!("scene-fells", victor = self.short_name(by), fallen),
            None => text!("scene-has-fallen", fallen),
        }
    }

    /// "Ada wins", or "Ada and Bo win".
    pub(super) fn winners(&self, state: &State, winner: usize) -> Words {
        let name = self.short_name(side(state, winner).next().unwrap_or(winner));
        match side(state, winner).nth(1) {
            Some(partner) => text!("scene-team-wins", name, partner = self.short_name(partner)),
            None => text!("scene-wins", name),
        }
    }

    /// What is special about this match, or else about this round.
    fn briefing(&self, state: &State) -> Vec<Words> {
        let (setup, options) = (state.setup(), &state.setup().options);
        if state.round() > 1 {
            let is_near = (state.corners().iter()).any(|corner| corner.wins + 1 == options.wins);
            return is_near
                .then(|| text!("scene-match-point"))
                .into_iter()
                .collect();
        }
        let arena = look::arena_description(&options.arena)
            .unwrap_or_else(|| look::arena_title(&options.arena));
        let mut lines = Vec::from_iter((options.arena != Arena::COURTYARD).then_some(arena));
        let variants: Vec<_> = options.variants.iter().collect();
        if variants.len() <= 2 {
            lines.extend(variants.into_iter().map(look::variant_description));
        } else {
            lines.extend(
                variants
                    .chunks(4)
                    .map(|some| comma_list(some.iter().map(|&it| look::variant_title(it)))),
            );
        }
        let assisted = (0..SEATS).filter(|&seat| setup.assists[seat].any());
        lines.extend(assisted.map(|seat| text!("scene-assisted", name = self.short_name(seat))));
        lines
    }

    pub(super) fn prepare_announcements(&self, pen: Pen, state: &State) {
        let pressures = [
            Pressure::Crumble,
            Pressure::Haste,
            Pressure::Shrink,
            Pressure::Collapse,
        ];
        for (seat, pressure) in pressures.into_iter().enumerate() {
            let falls = [None, Some((seat + 1) % SEATS)].map(|by| self.news_of_fall(seat, by));
            for news in falls.into_iter().chain([super::react::warning(pressure)]) {
                draw_notice(pen, 0, &news, GOLD, 0.0);
            }
            let detail = text!(
                "scene-round-of",
                round = seat + 1,
                wins = state.setup().options.wins
            );
            draw_banner(pen, &self.winners(state, seat), &detail, 0.0);
        }
    }

    pub(super) fn draw_announcements(&self, layout: &Layout, view: &View) {
        let pen = layout.pen();
        for (row, notice) in self.notices.iter().enumerate() {
            let opacity = (notice.seconds * 6.0).min((NOTICE_SECONDS - notice.seconds) * 2.0);
            draw_notice(pen, row, &notice.text, notice.colour, opacity);
        }
        match (view.current.phase(), view.confirmed.phase()) {
            (Phase::Countdown { ticks_left }, _) => {
                draw_countdown(pen, view.current, ticks_left, &self.briefing(view.current))
            }
            (_, Phase::RoundOver { winner, .. }) => {
                let opacity = self.decided_seconds * 4.0 - 1.2;
                let detail = text!(
                    "scene-round-of",
                    round = view.confirmed.round(),
                    wins = view.confirmed.setup().options.wins
                );
                draw_banner(
                    pen,
                    &self.winners(view.confirmed, winner.into()),
                    &detail,
                    opacity,
                );
                draw_crests(
                    pen.at(CENTRE - vec2(0.0, 122.0), 46.0).faded(opacity),
                    view.confirmed,
                    winner.into(),
                );
            }
            _ => {}
        }
    }
}

/// The seats that win with `winner`.
pub fn side(state: &State, winner: usize) -> impl Iterator<Item = usize> + Clone {
    (0..SEATS).filter(move |&seat| {
        state.setup().allied(seat, winner) && state.setup().seats[seat] != Seat::Empty
    })
}

/// The winners' crests side by side, each of radius 1.
pub fn draw_crests(pen: Pen, state: &State, winner: usize) {
    let winners = side(state, winner);
    let middle = (winners.clone().count() - 1) as f32 / 2.0;
    for (place, seat) in winners.enumerate() {
        look::crest(pen, seat, vec2((place as f32 - middle) * 2.1, 0.0), 1.0);
    }
}

fn draw_countdown(pen: Pen, state: &State, ticks_left: u32, lines: &[Words]) {
    let line_height = (38.0 * look::sight().text_scale()).min(290.0 / lines.len() as f32);
    let (unit, number) = (pen.scale(), ticks_left.div_ceil(TICKS_PER_SECOND).max(1));
    let gone = number as f32 - ticks_left as f32 / TICKS_PER_SECOND as f32;
    let drop = if look::sight().reduced_motion {
        0.0
    } else {
        (1.0 - gone).powi(6)
    };
    let at = CENTRE - vec2(0.0, 165.0 + 22.0 * drop);
    pen.glow(at, 170.0, fade(NIGHT, 0.7));
    Text::display(200.0 * unit)
        .centred()
        .faded(4.0 - 3.6 * gone)
        .draw(&number.to_string(), pen.point(at));
    pen.ring(
        CENTRE,
        24.0 + 56.0 * (1.0 - gone),
        3.0,
        fade(GOLD, 0.2 + 0.6 * gone),
    );

    let title = match state.setup().options.wins {
        1 => text!("scene-defend"),
        _ => text!("scene-round", round = state.round()),
    };
    if !lines.is_empty() {
        let half = vec2(460.0, 42.0 + line_height / 2.0 * lines.len() as f32);
        draw_band(pen, CENTRE + vec2(0.0, 108.0 + half.y), half, BRONZE);
    }
    title_within(&title, 58.0 * unit, 880.0 * unit)
        .draw(&title, pen.point(CENTRE + vec2(0.0, 150.0)));
    for (row, line) in lines.iter().enumerate() {
        let at = CENTRE + vec2(0.0, 186.0 + line_height * (row as f32 + 0.5));
        line_within(line, 0.74 * line_height * unit, 960.0 * unit).draw(line, pen.point(at));
    }
}
