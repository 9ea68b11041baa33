//! The panel at the end of a match: the finishing order, the awards and the figures.

use bulwark_sim::{Award, Corner, State};
use bulwark_words::{Text as Words, text, text_of};
use macroquad::prelude::*;

use super::{Scene, banner, hud::clock, is_siege};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
    seat_colour,
};

/// Sizes are in design pixels, as for the menus.
const WIDTH: f32 = 720.0;
const PADDING: f32 = 24.0;
const ROW: f32 = 56.0;
const BUTTON_HEIGHT: f32 = 46.0;
/// A finger needs a button this tall, however small the panel is.
pub const FINGER_PIXELS: f32 = 44.0;
/// Of each of the two buttons in the panel's top corners.
const EXTRA_WIDTH: f32 = 150.0;
/// How far the winner's crest stands above the panel.
const CREST: f32 = 46.0;
const MAX_NOTE_LINES: usize = 4;
/// A lower area gets a flat head, with the title between the buttons and no crest.
const LOW_AREA_PIXELS: f32 = 480.0;

type Column = (&'static str, fn(&Corner) -> u32);

const ROUNDS: Column = ("rounds", |corner| corner.wins.into());
const KINGS: Column = ("kings", |corner| corner.statistics.kings_felled);
const BRICKS: Column = ("bricks", |corner| corner.statistics.bricks_broken);
const SAVES: Column = ("saves", |corner| corner.statistics.saves);
const CATCHES: Column = ("catches", |corner| corner.statistics.catches);
const PARRIES: Column = ("parries", |corner| corner.feats.parries);

/// Where the result leaves room for buttons, in window pixels.
pub struct ResultPlaces {
    pub buttons: Rect,
    pub extras: [Rect; 2],
}

/// The panel's measures. Its origin is the top of its contents' left edge.
struct Sheet {
    pen: Pen,
    is_flat: bool,
    inner: f32,
    button: f32,
    head: f32,
    table_end: f32,
    note_height: f32,
    height: f32,
}

impl Sheet {
    fn new(state: &State, area: Rect, note: &str) -> Self {
        let is_flat = area.h < LOW_AREA_PIXELS && area.w > area.h * 1.2;
        let (head, crest, room) = if is_flat {
            (52.0, 0.0, 470.0)
        } else {
            (138.0, CREST, 700.0)
        };
        let measure = |unit: f32| {
            let button = (FINGER_PIXELS / unit).clamp(BUTTON_HEIGHT, 1.5 * BUTTON_HEIGHT);
            let head = head + button;
            let table_end = head + ROW * state.finishing_order().len() as f32 + 8.0;
            let inner = WIDTH.min(area.w / unit - 12.0) - 2.0 * PADDING;
            let lines = note_style(unit)
                .wrap(note, inner * unit)
                .len()
                .min(MAX_NOTE_LINES);
            let note_height = lines as f32 * note_style(unit).line_height() / unit;
            let height = table_end + note_height + 8.0 + button + PADDING;
            let origin = area.center() - vec2(inner, height - crest) * unit / 2.0;
            Self {
                pen: Pen::SCREEN.at(origin, unit),
                is_flat,
                inner,
                button,
                head,
                table_end,
                note_height,
                height,
            }
        };
        let unit = (area.h / room).min(area.w / 540.0);
        measure(unit.min(area.h / (measure(unit).height + 2.0 * crest + 8.0)))
    }

    fn place(&self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        let size = vec2(width, height) * self.pen.scale();
        Rect::new(0.0, 0.0, size.x, size.y).offset(self.pen.point(vec2(x, y)))
    }
}

fn note_style(unit: f32) -> Text {
    Text::body(18.0 * unit).centred()
}

impl Scene {
    /// Where [`draw_result`](Self::draw_result) leaves room, given the same arguments.
    pub fn result_places(&self, state: &State, area: Rect, note: &str) -> ResultPlaces {
        let sheet = Sheet::new(state, area, note);
        ResultPlaces {
            buttons: sheet.place(
                0.0,
                sheet.height - PADDING - sheet.button,
                sheet.inner,
                sheet.button,
            ),
            extras: [0.0, sheet.inner - EXTRA_WIDTH]
                .map(|x| sheet.place(x, 16.0, EXTRA_WIDTH, sheet.button)),
        }
    }

    /// Draws the result of the finished match `state` in the middle of `area`, with a `note` such
    /// as what Tron learned. Gives its rows and its note in words.
    pub fn draw_result(&self, state: &State, area: Rect, note: &str) -> Vec<String> {
        let sheet = Sheet::new(state, area, note);
        let (unit, inner) = (sheet.pen.scale(), sheet.inner);
        Pen::SCREEN.rect(area, fade(NIGHT, 0.5));
        look::panel(
            sheet.place(-PADDING, 0.0, inner + 2.0 * PADDING, sheet.height),
            unit,
        );
        self.draw_head(&sheet, state);
        let mut lines = self.draw_table(&sheet, state);
        note_style(unit).draw_wrapped(
            note,
            sheet.place(0.0, sheet.table_end, inner, sheet.note_height),
        );
        lines.push(note.into());
        lines
    }

    fn draw_head(&self, sheet: &Sheet, state: &State) {
        let Sheet {
            pen, inner, button, ..
        } = *sheet;
        let Some(winner) = state.winner() else { return };
        let title = self.winners(state, winner);
        let (title_place, summary_place) = if sheet.is_flat {
            let between = inner - 2.0 * EXTRA_WIDTH - 16.0;
            (
                sheet.place(EXTRA_WIDTH + 8.0, 16.0, between, button),
                sheet.place(0.0, button + 20.0, inner * 0.45, 28.0),
            )
        } else {
            let top = vec2(inner / 2.0, 0.0);
            pen.glow(top, 150.0, fade(seat_colour(winner), 0.45));
            banner::draw_crests(pen.at(top, CREST * 0.85), state, winner);
            look::crown(pen, top - vec2(0.0, CREST + 8.0), 21.0, GOLD);
            (
                sheet.place(0.0, button + 18.0, inner, 54.0),
                sheet.place(0.0, button + 74.0, inner, 24.0),
            )
        };
        banner::title_within(&title, 50.0 * pen.scale(), title_place.w)
            .draw_in(&title, title_place);
        let length = clock(state.round_ticks());
        let summary = match state.round() {
            1 => text!("result-one-round", length),
            rounds => text!("result-rounds", rounds, length),
        };
        let style = Text::body(17.0 * pen.scale()).colour(MUTED);
        if sheet.is_flat {
            style
        } else {
            style.centred()
        }
        .draw_in(&summary, summary_place);
    }

    fn draw_table(&self, sheet: &Sheet, state: &State) -> Vec<String> {
        let (pen, unit, inner) = (sheet.pen, sheet.pen.scale(), sheet.inner);
        // No text is set below a least size, so a small panel needs wider columns for its headings.
        let column_width = (46.0 / unit).max(70.0);
        let columns = [
            ROUNDS,
            KINGS,
            BRICKS,
            SAVES,
            if is_siege(state) { PARRIES } else { CATCHES },
        ];
        // A narrow panel gives the awards their room.
        let columns = &columns[..if inner - 5.0 * column_width < 290.0 {
            3
        } else {
            5
        }];
        let names_end = inner - column_width * columns.len() as f32;
        let cell = |column: usize, y: f32, height: f32| {
            sheet.place(
                names_end + column as f32 * column_width,
                y,
                column_width,
                height,
            )
        };
        for (column, (heading, _)) in columns.iter().enumerate() {
            let style = Text::bold(15.0 * unit).colour(MUTED).centred();
            let (heading, place) = (
                text_of("result-column", heading),
                cell(column, sheet.head - 32.0, 28.0),
            );
            style
                .within(place.w)
                .shrunk_for(&heading)
                .draw_in(&heading, place);
        }
        let (awards, mut lines) = (state.awards(), Vec::new());
        let award_style = Text::body(16.5 * unit).colour(mix(EMBER, PARCHMENT, 0.55));
        // Where an award is too long for the names' column, all run on under the figures.
        let runs_on = (awards.iter())
            .any(|award| award_style.width(&award_in_words(award)) > (names_end - 78.0) * unit);
        let awards_end = if runs_on { inner - 6.0 } else { names_end };
        for (row, (place, seat)) in places(state).into_iter().enumerate() {
            let (y, height) = (sheet.head + ROW * row as f32, ROW - 4.0);
            let ground = if place == 1 {
                fade(seat_colour(seat), 0.26)
            } else {
                fade(IRON, 0.3)
            };
            pen.rounded(Rect::new(0.0, y, inner, height), 5.0, ground);
            Text::bold(25.0 * unit)
                .colour(if place == 1 { GOLD } else { MUTED })
                .centred()
                .draw_in(&place.to_string(), sheet.place(2.0, y, 32.0, height));
            look::crest(pen, seat, vec2(52.0, y + height / 2.0), 17.0);
            let award = awards
                .iter()
                .find(|award| award.seat == seat)
                .map(award_in_words);
            let name_height = if award.is_some() { 34.0 } else { height };
            let figures_height = if runs_on { name_height } else { height };
            Text::bold(21.0 * unit)
                .colour(if self.own[seat] { GOLD } else { PARCHMENT })
                .draw_in(
                    &self.name(seat),
                    sheet.place(78.0, y, names_end - 78.0, name_height),
                );
            let award = award.unwrap_or_else(|| Words::plain(""));
            let line = sheet.place(78.0, y + 27.0, awards_end - 78.0, 22.0);
            award_style
                .within(line.w)
                .shrunk_for(&award)
                .draw_in(&award, line);
            for (column, (_, figure)) in columns.iter().enumerate() {
                let value = figure(&state.corners()[seat]);
                let best = value > 0 && state.corners().iter().all(|other| figure(other) <= value);
                let style = if best {
                    Text::bold(21.0 * unit).colour(GOLD)
                } else {
                    Text::body(21.0 * unit)
                };
                style
                    .centred()
                    .draw_in(&value.to_string(), cell(column, y, figures_height));
            }
            lines.push(text!("result-row", place, name = self.name(seat), award).into());
        }
        lines
    }
}

fn award_in_words(award: &Award) -> Words {
    text_of("award", award.title).with("count", award.count)
}

/// Each seat with its place, best first. Partners share a place, and so do seats that classic cannot
/// tell apart, since it does not record who fell first.
fn places(state: &State) -> Vec<(usize, usize)> {
    let standing = |seat: usize| {
        let corner = &state.corners()[seat];
        (corner.wins, corner.alive, corner.siege.fall_number)
    };
    let mut places: Vec<(usize, usize)> = Vec::new();
    for seat in state.finishing_order() {
        let place = match places.last() {
            Some(&(place, above))
                if state.setup().allied(seat, above) || standing(seat) == standing(above) =>
            {
                place
            }
            above => above.map_or(1, |&(place, _)| place + 1),
        };
        places.push((place, seat));
    }
    places
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Event, Mode, NO_INPUTS, SEATS, Seat, Setup, Warlord};

    use super::*;

    /// The end of a match of siege, and all that happened in it.
    fn played(seed: u32, teams: bool) -> (State, Vec<Event>) {
        let mut setup = Setup::new(seed, [Seat::Warlord(Warlord::Champion); SEATS]);
        (setup.options.mode, setup.options.teams) = (Mode::Siege, teams);
        let (mut state, mut events) = (State::new(setup).unwrap(), Vec::new());
        while state.winner().is_none() {
            events.extend_from_slice(&state.step(&NO_INPUTS));
        }
        (state, events)
    }

    /// The seat that `event` brings closer to the award of this title.
    fn earner(title: &str, event: Event) -> Option<u8> {
        match (title, event) {
            ("Revenant", Event::KingRose { seat })
            | ("Duellist", Event::Parried { seat, .. })
            | ("Safe Hands", Event::Caught { seat, .. })
            | ("Iron Wall", Event::Caught { seat, .. } | Event::Deflected { seat, .. }) => {
                Some(seat)
            }
            ("Kingslayer", Event::KingFell { seat, by }) => by.filter(|&by| by != seat),
            ("Firestarter", Event::Ignited { by, .. }) => by,
            _ => None,
        }
    }

    fn earned(title: &str, seat: usize, events: &[Event]) -> u32 {
        let is_theirs = |by: Option<u8>| by == Some(seat as u8);
        let blows = events.iter().filter_map(|event| match *event {
            Event::Blasted {
                seat, by, bricks, ..
            } if is_theirs(by) && by != Some(seat) => Some(u32::from(bricks)),
            _ => None,
        });
        match title {
            "Wrecker" => blows.sum(),
            "Battering Ram" => blows.max().unwrap_or(0),
            _ => events
                .iter()
                .filter(|&&event| is_theirs(earner(title, event)))
                .count() as u32,
        }
    }

    #[test]
    fn each_award_goes_to_the_one_seat_that_the_events_name() {
        let mut titles = std::collections::BTreeSet::new();
        for seed in 0..40 {
            let (state, events) = played(seed, false);
            let mut seats = std::collections::BTreeSet::new();
            for Award {
                seat, title, count, ..
            } in state.awards()
            {
                assert!(seats.insert(seat), "two awards for one seat");
                for other in 0..SEATS {
                    let theirs = earned(title, other, &events);
                    assert!(
                        if other == seat {
                            theirs == count
                        } else {
                            theirs < count
                        },
                        "seed {seed}: {title}"
                    );
                }
                titles.insert(title);
            }
            assert!(!seats.is_empty(), "seed {seed}");
        }
        assert!(titles.len() >= 6, "{titles:?}");
    }

    #[test]
    fn places_follow_the_last_falls_backward_and_partners_share_one() {
        for seed in 0..10 {
            let (state, events) = played(seed, false);
            let mut order = vec![state.winner().unwrap()];
            for event in events.iter().rev() {
                if let Event::KingFell { seat, .. } = *event
                    && !order.contains(&seat.into())
                {
                    order.push(seat.into());
                }
            }
            assert_eq!(places(&state), (1..).zip(order).collect::<Vec<_>>());

            let (state, _) = played(seed, true);
            for (place, seat) in places(&state) {
                let has_won = state.setup().allied(seat, state.winner().unwrap());
                assert_eq!(place, if has_won { 1 } else { 2 });
            }
        }
    }
}
