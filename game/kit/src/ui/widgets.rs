//! Buttons and text.

use bulwark_platform::reader::Role;
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::fit::LEAST;
use super::text_field::Caret;
use super::{Label, Response, Ui, inset};
use crate::look::palette::{GOLD, IRON, MUTED, NIGHT, PARCHMENT};
use crate::look::{self, Pen, Plate, Text};

const LABEL_SIZE: f32 = 20.0;
pub(super) const BODY_SIZE: f32 = 18.0;
/// The smallest share of its size at which a button's label is set before it wraps.
const LEAST_CAPTION: f32 = 0.72;

impl Ui {
    pub fn button(&mut self, rect: Rect, label: &(impl Label + ?Sized)) -> bool {
        let response = self.control(rect, label, false);
        self.caption(rect, label.words(), PARCHMENT);
        response.clicked
    }

    /// The button that the player most likely wants.
    pub fn primary(&mut self, rect: Rect, label: &(impl Label + ?Sized)) -> bool {
        let response = self.hotspot(rect, label);
        look::plate(rect, self.plain_px(1.0), Plate::Primary);
        self.ring(rect, response.focused);
        self.caption(rect, label.words(), NIGHT);
        response.clicked
    }

    /// A primary button that, once `given`, turns into a plain one for taking it back.
    pub fn pledge(
        &mut self,
        rect: Rect,
        [give, take_back]: [&(impl Label + ?Sized); 2],
        given: bool,
    ) -> bool {
        if given {
            self.button(rect, take_back)
        } else {
            self.primary(rect, give)
        }
    }

    /// A button that cannot be pressed now, and so takes no focus.
    pub fn disabled(&mut self, rect: Rect, label: &str) {
        look::plate(rect, self.plain_px(1.0), Plate::Disabled);
        self.caption(rect, label, MUTED);
        self.tell(Role::Disabled, rect, label);
    }

    /// One centred line of ordinary text.
    pub fn label(&mut self, rect: Rect, text: &str) {
        self.text(rect, text, Text::body(self.px(BODY_SIZE)).centred());
    }

    /// A line in any style. It shrinks a little to fit, or else wraps, or else is cut.
    pub fn text(&mut self, rect: Rect, text: &str, style: Text) {
        self.fit(self.words(text, style, LEAST), rect, 0.0);
        self.tell(Role::Text, rect, text);
    }

    /// Wrapped text, cut from the top of `body`.
    pub fn paragraph(&mut self, body: &mut Rect, text: &str) {
        self.wrapped(body, text, Text::body(self.px(BODY_SIZE)));
    }

    /// A quieter paragraph, which explains the widget above it.
    pub fn hint(&mut self, body: &mut Rect, text: &str) {
        self.explain(text);
        self.wrapped(body, text, Text::body(self.px(16.0)).colour(MUTED));
    }

    pub fn wrapped(&mut self, body: &mut Rect, text: &str, style: Text) {
        let height = style.draw_wrapped(
            text,
            Rect {
                h: 40.0 * self.zoom().powi(2) * style.line_height(),
                ..*body
            },
        );
        let rect = self.take_pixels(body, height);
        self.ask_for_lines(text, style, rect);
        self.tell(Role::Text, rect, text);
    }

    /// The name of a group of widgets, cut from the top of `body`.
    pub fn section(&mut self, body: &mut Rect, text: &str) {
        let (rect, style) = (self.take(body, 26.0), Text::bold(self.px(BODY_SIZE)));
        let words = self.words(text, style.colour(GOLD), LEAST);
        self.ask_for_height(rect, words.height(rect.w));
        words.draw(rect.offset(vec2(0.0, self.px(4.0))));
        self.tell(Role::Text, rect, text);
    }

    pub(super) fn heading(&mut self, rect: Rect, title: &str) {
        // It is large already, and a phone has no room for its words at twice the size.
        let style = Text::display(self.plain_px(34.0) * self.zoom().sqrt()).centred();
        let words = self.words(title, style, LEAST);
        self.ask_for_height(rect, words.height(rect.w) + self.px(8.0));
        words.draw(inset(rect, 0.0, self.px(3.0)).offset(vec2(0.0, self.px(-2.0))));
        self.tell(Role::Heading, rect, title);
        look::divider(
            vec2(rect.center().x, rect.bottom() - self.px(3.0)),
            rect.w.min(self.px(380.0)),
            self.plain_px(1.0),
        );
    }

    pub(super) fn draw_field(
        &mut self,
        rect: Rect,
        label: &str,
        text: &str,
        caret: Caret,
        focused: bool,
    ) {
        look::well(rect, self.plain_px(1.0));
        let active = caret != Caret::Absent;
        self.ring(rect, focused || active);
        let (inner, style) = (
            inset(rect, self.plain_px(12.0), 0.0),
            Text::body(self.px(BODY_SIZE)),
        );
        // While it is being typed, the end of a long text matters more than its start.
        let starts: Vec<_> = text
            .grapheme_indices(true)
            .map(|(start, _)| start)
            .collect();
        let hidden =
            starts.partition_point(|start| active && style.width(&text[*start..]) > inner.w);
        let shown = starts.get(hidden).map_or("", |start| &text[*start..]);
        if text.is_empty() {
            let faint = style.colour(look::mix(MUTED, IRON, 0.3));
            self.fit(self.words(label, faint, LEAST), inner, self.px(10.0));
        }
        if caret == Caret::OverAll {
            let marked = Rect {
                w: style.width(shown),
                ..inner
            };
            Pen::SCREEN.rect(inset(marked, 0.0, rect.h * 0.2), look::fade(GOLD, 0.35));
        }
        let end = match active || text.is_empty() {
            true => inner.x + style.draw_in(shown, inner),
            false => {
                self.words(text, style, 1.0).draw(inner);
                inner.right()
            }
        };
        self.outline.note(text);
        if caret == Caret::AtEnd && self.seconds.fract() < 0.6 {
            Pen::SCREEN.rect(
                inset(
                    Rect {
                        x: end,
                        w: self.px(2.0),
                        ..inner
                    },
                    0.0,
                    rect.h * 0.25,
                ),
                GOLD,
            );
        }
    }

    pub(super) fn draw_toast(&mut self) {
        let Some((text, _)) = self.toast.clone() else {
            return;
        };
        let padding = self.px(16.0);
        let most_width =
            (self.px(760.0) * self.text_size.max(1.0)).min(self.window.x - 4.0 * padding);
        let set = |size: f32| {
            let style = Text::body(self.px(BODY_SIZE) * size.max(1.0)).centred();
            let width = (style.width(&text) + 1.0).min(most_width);
            let lines = style.wrap(&text, width).len();
            (style, width, lines as f32 * style.line_height())
        };
        // It cannot scroll, so a long one is set smaller.
        let sizes = [1.0, 0.85, 0.7].map(|share| share * self.text_size);
        let fitting = sizes
            .into_iter()
            .map(set)
            .find(|it| it.2 < 0.6 * self.window.y);
        let (style, width, height) = fitting.unwrap_or_else(|| set(1.0));
        let mut inner = Rect::new(
            (self.window.x - width) / 2.0,
            self.window.y - height - 1.5 * padding,
            width,
            height,
        );
        look::panel(inset(inner, -padding, -0.7 * padding), self.px(0.7));
        self.wrapped(&mut inner, &text, style);
    }

    pub(super) fn control(
        &mut self,
        rect: Rect,
        label: &(impl Label + ?Sized),
        adjustable: bool,
    ) -> Response {
        let response = self.place(rect, label, adjustable);
        look::plate(rect, self.plain_px(1.0), Plate::lit_if(response.focused));
        self.ring(rect, response.focused);
        response
    }

    fn ring(&self, rect: Rect, focused: bool) {
        if focused {
            look::focus_ring(rect, self.px(1.0));
        }
    }

    fn caption(&self, rect: Rect, label: &str, colour: Color) {
        // Words that grew with their row would need yet more room.
        let place = self.rows.borrow_mut().occupy(rect).filter(|it| it.can_grow);
        let height = place.map_or(rect.h, |place| place.usual_height);
        let size = self.px(LABEL_SIZE).min(height * 0.5);
        let style = Text::bold(size).colour(colour).centred();
        let inner = inset(rect, self.plain_px(5.0) + 0.02 * rect.w, 0.0);
        self.fit(
            self.words(label, style, LEAST_CAPTION),
            inner,
            self.px(10.0),
        );
    }
}
