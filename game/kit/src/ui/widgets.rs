//! Buttons, switches, sliders and text.

use bulwark_words::text;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::text_field::Caret;
use super::{Label, Response, Ui, cut_left, cut_right, inset};
use crate::look::palette::{GOLD, IRON, MUTED, NIGHT, PARCHMENT};
use crate::look::{self, Pen, Plate, Text};

const LABEL_SIZE: f32 = 20.0;
pub(super) const BODY_SIZE: f32 = 18.0;
const SLIDER_STEPS: f32 = 20.0;

impl Ui {
    pub fn button(&mut self, rect: Rect, label: &(impl Label + ?Sized)) -> bool {
        let response = self.control(rect, label, false);
        self.caption(rect, label.words(), PARCHMENT);
        response.clicked
    }

    /// The button that the player most likely wants.
    pub fn primary(&mut self, rect: Rect, label: &(impl Label + ?Sized)) -> bool {
        let response = self.hotspot(rect, label);
        look::plate(rect, self.px(1.0), Plate::Primary);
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
        look::plate(rect, self.px(1.0), Plate::Disabled);
        self.caption(rect, label, MUTED);
        self.outline.note(label);
    }

    /// Returns whether the value changed.
    pub fn toggle(&mut self, rect: Rect, label: &(impl Label + ?Sized), on: &mut bool) -> bool {
        let clicked = self.control(rect, label, false).clicked;
        *on ^= clicked;
        let state = if *on {
            text!("common-on")
        } else {
            text!("common-off")
        };
        self.note_value(label.words(), &state);
        let mut inner = inset(rect, self.px(14.0), 0.0);
        let radius = self.px(11.0);
        let track = inset(
            cut_right(&mut inner, 4.2 * radius),
            0.0,
            rect.h / 2.0 - radius,
        );
        self.name(inner, label.words());
        Pen::SCREEN.rounded(track, radius, if *on { GOLD } else { NIGHT });
        let knob = vec2(
            if *on {
                track.right() - radius
            } else {
                track.x + radius
            },
            track.center().y,
        );
        Pen::SCREEN.disc(knob, radius * 0.72, if *on { NIGHT } else { MUTED });
        clicked
    }

    /// One of several values between two arrows. Returns whether it changed.
    pub fn choice(
        &mut self,
        rect: Rect,
        label: &(impl Label + ?Sized),
        index: &mut usize,
        names: &[impl AsRef<str>],
    ) -> bool {
        let mut value = rect;
        let name = cut_left(&mut value, (rect.w * 0.5).max(rect.w - self.px(210.0)));
        let changed = self.choose(rect, value, label, index, names);
        self.name(
            Rect {
                x: name.x + self.px(14.0),
                w: name.w - self.px(14.0),
                ..name
            },
            label.words(),
        );
        changed
    }

    /// A choice whose values speak for themselves, so that `label` is not shown.
    pub fn picker(
        &mut self,
        rect: Rect,
        label: &(impl Label + ?Sized),
        index: &mut usize,
        names: &[impl AsRef<str>],
    ) -> bool {
        self.choose(rect, rect, label, index, names)
    }

    fn choose(
        &mut self,
        rect: Rect,
        mut value: Rect,
        label: &(impl Label + ?Sized),
        index: &mut usize,
        names: &[impl AsRef<str>],
    ) -> bool {
        let response = self.control(rect, label, true);
        let backward = Rect {
            w: value.w / 3.0,
            ..value
        };
        let step = match response.clicked {
            true if self.tapped(backward) => -1,
            true => 1,
            false => response.nudge,
        };
        *index = (*index as i32 + step).rem_euclid(names.len() as i32) as usize;
        let colour = if response.focused { GOLD } else { MUTED };
        self.arrow(
            cut_left(&mut value, self.px(32.0)).center(),
            Vec2::NEG_X,
            colour,
        );
        self.arrow(
            cut_right(&mut value, self.px(32.0)).center(),
            Vec2::X,
            colour,
        );
        let shown = names[*index].as_ref();
        let style = Text::bold(self.px(BODY_SIZE)).colour(GOLD).centred();
        draw_fitted(style, shown, value);
        self.note_value(label.words(), shown);
        step != 0
    }

    /// A value from 0 to 1, in steps of a twentieth and shown in percent. Returns whether it changed.
    pub fn slider(&mut self, rect: Rect, label: &(impl Label + ?Sized), value: &mut f32) -> bool {
        let response = self.control(rect, label, true);
        let mut inner = inset(rect, self.px(14.0), 0.0);
        let number = cut_right(&mut inner, self.px(50.0));
        let grip = cut_right(&mut inner, rect.w * 0.4);
        let track = inset(grip, self.px(8.0), rect.h / 2.0 - self.px(4.0));
        let before = *value;
        let wanted = match response
            .dragged
            .filter(|_| self.pointer.began_in(inset(grip, self.px(-14.0), 0.0)))
        {
            Some(pointer) => Some((pointer.x - track.x) / track.w),
            None => (response.nudge != 0).then(|| before + response.nudge as f32 / SLIDER_STEPS),
        };
        if let Some(wanted) = wanted {
            *value = (wanted.clamp(0.0, 1.0) * SLIDER_STEPS).round() / SLIDER_STEPS;
        }
        self.name(inner, label.words());
        let percent = text!("common-percent", value = (*value * 100.0).round());
        Text::bold(self.px(BODY_SIZE))
            .colour(GOLD)
            .right()
            .draw_in(&percent, number);
        self.note_value(label.words(), &percent);
        Pen::SCREEN.rounded(track, track.h / 2.0, NIGHT);
        Pen::SCREEN.rounded(
            Rect {
                w: (track.w * *value).max(track.h),
                ..track
            },
            track.h / 2.0,
            GOLD,
        );
        Pen::SCREEN.disc(
            vec2(track.x + track.w * *value, track.center().y),
            self.px(9.0),
            PARCHMENT,
        );
        *value != before
    }

    /// One centred line of ordinary text.
    pub fn label(&mut self, rect: Rect, text: &str) {
        self.text(rect, text, Text::body(self.px(BODY_SIZE)).centred());
    }

    /// One line in any style, shrunk a little or else cut to fit.
    pub fn text(&mut self, rect: Rect, text: &str, style: Text) {
        draw_fitted(style, text, rect);
        self.outline.note(text);
    }

    /// Wrapped text, cut from the top of `body`.
    pub fn paragraph(&mut self, body: &mut Rect, text: &str) {
        self.wrapped(body, text, Text::body(self.px(BODY_SIZE)));
    }

    /// A quieter paragraph, which explains the widget above it.
    pub fn hint(&mut self, body: &mut Rect, text: &str) {
        self.wrapped(body, text, Text::body(self.px(16.0)).colour(MUTED));
    }

    pub fn wrapped(&mut self, body: &mut Rect, text: &str, style: Text) {
        let height = style.draw_wrapped(
            text,
            Rect {
                h: 40.0 * style.line_height(),
                ..*body
            },
        );
        self.take_pixels(body, height);
        self.outline.note(text);
    }

    /// The name of a group of widgets, cut from the top of `body`.
    pub fn section(&mut self, body: &mut Rect, text: &str) {
        let rect = self.take(body, 26.0).offset(vec2(0.0, self.px(4.0)));
        self.text(rect, text, Text::bold(self.px(BODY_SIZE)).colour(GOLD));
    }

    pub(super) fn heading(&mut self, rect: Rect, title: &str) {
        self.text(
            inset(rect, 0.0, self.px(6.0)).offset(vec2(0.0, self.px(-2.0))),
            title,
            Text::display(self.px(34.0)).centred(),
        );
        look::divider(
            vec2(rect.center().x, rect.bottom() - self.px(3.0)),
            rect.w.min(self.px(380.0)),
            self.px(1.0),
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
        look::well(rect, self.px(1.0));
        let active = caret != Caret::Absent;
        self.ring(rect, focused || active);
        let (inner, style) = (
            inset(rect, self.px(12.0), 0.0),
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
            style
                .colour(look::mix(MUTED, IRON, 0.3))
                .draw_in(label, inner);
        }
        if caret == Caret::OverAll {
            let marked = Rect {
                w: style.width(shown),
                ..inner
            };
            Pen::SCREEN.rect(inset(marked, 0.0, rect.h * 0.2), look::fade(GOLD, 0.35));
        }
        let end = inner.x + style.draw_in(shown, inner);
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
        let style = Text::body(self.px(BODY_SIZE)).centred();
        let padding = self.px(16.0);
        let width = (style.width(&text) + 1.0)
            .min(self.px(760.0))
            .min(self.window.x - 4.0 * padding);
        let height = style.wrap(&text, width).len() as f32 * style.line_height();
        let mut inner = Rect::new(
            (self.window.x - width) / 2.0,
            self.window.y - height - 1.5 * padding,
            width,
            height,
        );
        look::panel(inset(inner, -padding, -0.7 * padding), self.px(0.7));
        self.wrapped(&mut inner, &text, style);
    }

    fn control(&mut self, rect: Rect, label: &(impl Label + ?Sized), adjustable: bool) -> Response {
        let response = self.place(rect, label, adjustable);
        look::plate(
            rect,
            self.px(1.0),
            if response.focused {
                Plate::Lit
            } else {
                Plate::Plain
            },
        );
        self.ring(rect, response.focused);
        response
    }

    fn note_value(&mut self, name: &str, value: &str) {
        self.outline.note(&text!("common-setting", name, value));
    }

    fn ring(&self, rect: Rect, focused: bool) {
        if focused {
            look::focus_ring(rect, self.px(1.0));
        }
    }

    /// A label shrinks a little before it is cut short.
    fn caption(&self, rect: Rect, label: &str, colour: Color) {
        let (inner, size) = (
            inset(rect, self.px(5.0), 0.0),
            self.px(LABEL_SIZE).min(rect.h * 0.5),
        );
        let fit = (0.95 * inner.w / Text::bold(size).width(label).max(1.0)).clamp(0.7, 1.0);
        Text::bold(size * fit)
            .colour(colour)
            .centred()
            .draw_in(label, inner);
    }

    fn name(&self, rect: Rect, label: &str) {
        draw_fitted(Text::bold(self.px(BODY_SIZE)), label, rect);
    }

    fn arrow(&self, centre: Vec2, way: Vec2, colour: Color) {
        let corners = [vec2(5.0, 0.0), vec2(-4.0, 7.0), vec2(-4.0, -7.0)];
        Pen::SCREEN
            .at(centre, self.px(1.0))
            .facing(way)
            .polygon(&corners, colour);
    }
}

fn draw_fitted(style: Text, text: &str, rect: Rect) {
    style.within(rect.w).shrunk_for(text).draw_in(text, rect);
}
