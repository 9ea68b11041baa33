//! Sets words in their room: a little smaller, else on more lines, else with more room in the next frame.

use macroquad::math::Rect;

use super::Ui;
use crate::look::Text;

/// A line shrinks in steps of this share, which keeps the sizes in the atlas few.
const STEP: f32 = 0.07;
/// The smallest share of its size at which a line is set before it wraps.
pub const LEAST: f32 = 0.79;
/// The same for someone who has asked for larger text.
const LEAST_WHEN_LARGE: f32 = 0.86;
/// More is a paragraph, or a player's own text, and is cut.
const MOST_LINES: usize = 5;
const NARROWEST_PARAGRAPH: f32 = 150.0;
/// From here on, scripts may break a line between any two letters.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

/// Words in one style, and how far they may shrink to stay on one line.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub text: &'a str,
    style: Text,
    least: f32,
    /// How far they may shrink where nothing else helps.
    last_resort: f32,
}

impl Words<'_> {
    fn styles(self, least: f32) -> impl Iterator<Item = Text> {
        let shares = (0..).map(|steps| 1.0 - STEP * steps as f32);
        (shares.take_while(move |share| *share > least - 0.01)).map(move |it| self.style.scaled(it))
    }

    pub fn on_one_line(self, width: f32) -> Option<Text> {
        (self.styles(self.least)).find(|style| style.width(self.text) <= width)
    }

    pub fn width(self) -> f32 {
        self.style.width(self.text)
    }

    fn breaks_no_word(self, style: Text, width: f32) -> bool {
        let words = (self.text).split(|it: char| it == ' ' || it >= FIRST_IDEOGRAPH);
        words.into_iter().all(|word| style.width(word) <= width)
    }

    /// The largest style that breaks no word, and the height of its lines.
    fn wrapped(self, width: f32, most_height: f32) -> Option<(Text, f32)> {
        let whole = |style: &Text| self.breaks_no_word(*style, width);
        let with_height = |style: Text| (style, self.height_in(style, width));
        let mut choices = self.styles(self.last_resort).filter(whole).map(with_height);
        choices.find(|(_, height)| *height <= most_height)
    }

    fn height_in(self, style: Text, width: f32) -> f32 {
        style.wrap(self.text, width).len().min(MOST_LINES) as f32 * style.line_height()
    }

    /// How high they are when they have all the height that they want.
    pub fn height(self, width: f32) -> f32 {
        match self.on_one_line(width) {
            Some(style) => style.line_height(),
            None => (self.wrapped(width, f32::INFINITY))
                .map_or_else(|| self.height_in(self.style, width), |(_, height)| height),
        }
    }

    /// Whether they would need a broken word, or more than `lines`.
    fn are_cramped(self, width: f32, lines: usize) -> bool {
        let style = self.style.scaled(self.least);
        !self.breaks_no_word(style, width) || style.wrap(self.text, width).len() > lines
    }

    /// Centred in the height of `rect`.
    pub fn draw(self, rect: Rect) {
        if let Some(style) = self.on_one_line(rect.w) {
            style.draw_in(self.text, rect);
            return;
        }
        let fits_broken = |style: &Text| self.height_in(*style, rect.w) <= rect.h + 1.0;
        let lines = self.wrapped(rect.w, rect.h + 1.0).or_else(|| {
            let style = self.styles(self.last_resort).find(fits_broken)?;
            Some((style, self.height_in(style, rect.w)))
        });
        match lines {
            Some((style, h)) => {
                let y = rect.y + (rect.h - h) / 2.0;
                style.draw_wrapped(self.text, Rect { y, h, ..rect })
            }
            None => self.style.scaled(self.last_resort).draw_in(self.text, rect),
        };
    }
}

impl Ui {
    pub(super) fn words<'a>(&self, text: &'a str, style: Text, least: f32) -> Words<'a> {
        let is_large = self.zoom() > 1.0;
        Words {
            text,
            style: style.within(f32::INFINITY),
            least: if is_large { LEAST_WHEN_LARGE } else { least },
            last_resort: least / self.zoom(),
        }
    }

    /// Draws words in `rect`, which is as high as their widget, and asks for the room that they lack.
    pub(super) fn fit(&self, words: Words, rect: Rect, padding: f32) {
        self.ask_for_width(words, rect);
        if words.on_one_line(rect.w).is_none() {
            self.ask_for_height(rect, words.height(rect.w) + padding);
        }
        self.enlarged(words, rect).draw(rect);
    }

    /// Outside a page nothing can move, so words grow only as far as their room allows.
    pub(super) fn enlarged<'a>(&self, words: Words<'a>, rect: Rect) -> Words<'a> {
        let room = (0.9 * rect.h / words.style.line_height()).min(self.text_size / self.zoom());
        if room <= 1.0 {
            return words;
        }
        let larger = Words {
            style: words.style.scaled(room),
            least: 1.0 / room,
            ..words
        };
        larger.on_one_line(rect.w).map_or(words, |_| larger)
    }

    /// Stacks the parts of a row that has a paragraph in a column of a few letters.
    pub(super) fn ask_for_lines(&self, text: &str, style: Text, rect: Rect) {
        let mut rows = self.rows.borrow_mut();
        if let Some(place) = rows.occupy(rect).filter(|_| self.zoom() > 1.0)
            && let Some(width) = place.gained_width.map(|gained| rect.w - gained)
            && width < style.width(text).min(self.px(NARROWEST_PARAGRAPH))
        {
            rows.ask_for_stack(place);
        }
    }

    /// Returns whether it will get that height.
    pub(super) fn ask_for_height(&self, rect: Rect, height: f32) -> bool {
        let mut rows = self.rows.borrow_mut();
        rows.occupy(rect).is_some_and(|place| {
            rows.ask_for_height(place, height);
            place.can_grow
        })
    }

    /// Stacks the parts of the row, if the words are cramped while those lie side by side.
    pub(super) fn ask_for_width(&self, words: Words, rect: Rect) {
        let mut rows = self.rows.borrow_mut();
        let Some(place) = rows.occupy(rect) else {
            return;
        };
        let lines = match () {
            () if place.can_grow => 2,
            () if self.zoom() > 1.0 => 1,
            // At the usual size, a long name on a card is cut, and does not move the cards.
            () => return,
        };
        if let Some(width) = place.gained_width.map(|gained| rect.w - gained)
            && words.on_one_line(width).is_none()
            && words.are_cramped(width, lines)
        {
            rows.ask_for_stack(place);
        }
    }
}
