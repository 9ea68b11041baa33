//! Switches, choices and sliders: a name, and a value beside it or, where there is no room, below it.

use bulwark_platform::reader::{Request, Role};
use bulwark_words::text;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::fit::{LEAST, Words};
use super::widgets::BODY_SIZE;
use super::{Label, Ui, cut_left, cut_right, inset};
use crate::look::palette::{GOLD, MUTED, NIGHT, PARCHMENT};
use crate::look::{Pen, Text};

const SLIDER_STEPS: f32 = 20.0;
/// From a control's side to its name.
const INDENT: f32 = 14.0;
/// Above and below words that take several lines, in all.
const PADDING: f32 = 10.0;
const ARROW_WIDTH: f32 = 32.0;
/// The height of a value that lies below its name.
const VALUE_HEIGHT: f32 = 34.0;

impl Ui {
    /// Returns whether the value changed.
    pub fn toggle(&mut self, rect: Rect, label: &(impl Label + ?Sized), on: &mut bool) -> bool {
        let clicked = self.control(rect, label, false).clicked;
        *on ^= clicked;
        let state = match *on {
            true => text!("common-on"),
            false => text!("common-off"),
        };
        self.note_value(Role::Switch { on: *on }, label.words(), &state);
        let mut inner = inset(rect, self.plain_px(INDENT), 0.0);
        let radius = self.plain_px(11.0) * self.zoom().sqrt();
        let track = inset(
            cut_right(&mut inner, 4.2 * radius),
            0.0,
            rect.h / 2.0 - radius,
        );
        cut_right(&mut inner, self.plain_px(4.0));
        self.fit(self.name(label.words()), inner, self.px(PADDING));
        Pen::SCREEN.rounded(track, radius, if *on { GOLD } else { NIGHT });
        let (x, colour) = match *on {
            true => (track.right() - radius, NIGHT),
            false => (track.x + radius, MUTED),
        };
        Pen::SCREEN.disc(vec2(x, track.center().y), radius * 0.72, colour);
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
        let (name, widest) = (self.name(label.words()), self.widest(names));
        let arrows = 2.0 * self.plain_px(ARROW_WIDTH);
        let beside_name = rect.w - self.plain_px(INDENT + 4.0) - name.width();
        let usual = (rect.w * 0.5).min(self.px(210.0));
        let width = usual.max(beside_name.min(widest.width() + arrows + 1.0));
        let fits = widest.on_one_line(width - arrows).is_some();
        let height = widest.height(rect.w - arrows) + self.px(PADDING);
        let (name_rect, value) = self.arrange(rect, name, fits, width, height);
        let changed = self.choose(rect, value, label, index, names);
        self.enlarged(name, name_rect).draw(name_rect);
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
        let (widest, room) = (
            self.widest(names),
            inset(rect, self.plain_px(ARROW_WIDTH), 0.0),
        );
        self.ask_for_width(widest, room);
        if widest.on_one_line(room.w).is_none() {
            self.ask_for_height(rect, widest.height(room.w) + self.px(PADDING));
        }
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
        let (response, count) = (self.control(rect, label, true), names.len());
        let backward = Rect {
            w: value.w / 3.0,
            ..value
        };
        let step = match response.clicked {
            true if self.tapped(backward) => -1,
            true => 1,
            false => response.nudge,
        };
        *index = (*index as i32 + step).rem_euclid(count as i32) as usize;
        let (colour, width) = (
            if response.focused { GOLD } else { MUTED },
            self.plain_px(ARROW_WIDTH),
        );
        self.arrow(cut_left(&mut value, width).center(), Vec2::NEG_X, colour);
        self.arrow(cut_right(&mut value, width).center(), Vec2::X, colour);
        let (shown, index) = (names[*index].as_ref(), *index);
        self.enlarged(self.value(shown), value).draw(value);
        self.note_value(Role::Choice { index, count }, label.words(), shown);
        step != 0
    }

    /// A value from 0 to 1, in steps of a twentieth and shown in percent. Returns whether it changed.
    pub fn slider(&mut self, rect: Rect, label: &(impl Label + ?Sized), value: &mut f32) -> bool {
        let response = self.control(rect, label, true);
        let (name, indent) = (self.name(label.words()), self.plain_px(INDENT));
        let width = rect.w * 0.4 + self.px(50.0) + indent;
        let (name_rect, mut grip) = self.arrange(rect, name, true, width, 0.0);
        self.enlarged(name, name_rect).draw(name_rect);
        if grip.x == rect.x {
            cut_left(&mut grip, indent);
        }
        cut_right(&mut grip, indent);
        let number = cut_right(&mut grip, self.px(50.0));
        let track = inset(grip, self.px(8.0), grip.h / 2.0 - self.px(4.0));
        let before = *value;
        let is_gripped = self.pointer.began_in(inset(grip, -indent, 0.0));
        let wanted = match (response.dragged, self.request_for_last()) {
            (_, Some(Request::SetNumber(percent))) if percent.is_finite() => Some(percent / 100.0),
            (Some(pointer), _) if is_gripped => Some((pointer.x - track.x) / track.w),
            _ => (response.nudge != 0).then(|| before + response.nudge as f32 / SLIDER_STEPS),
        };
        if let Some(wanted) = wanted {
            *value = (wanted.clamp(0.0, 1.0) * SLIDER_STEPS).round() / SLIDER_STEPS;
        }
        let now = (*value * 100.0).round() as u16;
        let percent = text!("common-percent", value = now);
        let style = Text::bold(self.px(BODY_SIZE)).colour(GOLD).right();
        self.words(&percent, style, LEAST).draw(number);
        let (min, max) = (0, 100);
        self.note_value(Role::Slider { now, min, max }, label.words(), &percent);
        self.draw_track(track, *value);
        *value != before
    }

    fn draw_track(&self, track: Rect, share: f32) {
        let filled = Rect {
            w: (track.w * share).max(track.h),
            ..track
        };
        Pen::SCREEN.rounded(track, track.h / 2.0, NIGHT);
        Pen::SCREEN.rounded(filled, track.h / 2.0, GOLD);
        let knob = vec2(track.x + track.w * share, track.center().y);
        Pen::SCREEN.disc(knob, self.px(9.0), PARCHMENT);
    }

    /// The places of a name and its value, which is `width` wide beside it or `height` high below it.
    fn arrange(
        &self,
        rect: Rect,
        name: Words,
        fits: bool,
        width: f32,
        height: f32,
    ) -> (Rect, Rect) {
        let (indent, mut beside) = (self.plain_px(INDENT), rect);
        let value = cut_right(&mut beside, width);
        cut_left(&mut beside, indent);
        let mut above = inset(rect, indent, 0.0);
        self.ask_for_width(name, above);
        if fits && name.on_one_line(beside.w).is_some() {
            return (beside, value);
        }
        let (top, h) = (self.px(PADDING / 2.0), height.max(self.px(VALUE_HEIGHT)));
        if !self.ask_for_height(rect, top + name.height(above.w) + h) {
            return (beside, value);
        }
        (above.y, above.h) = (rect.y + top, rect.h - top - h);
        let y = above.bottom();
        (above, Rect { y, h, ..rect })
    }

    fn name<'a>(&self, text: &'a str) -> Words<'a> {
        self.words(text, Text::bold(self.px(BODY_SIZE)), LEAST)
    }

    fn value<'a>(&self, text: &'a str) -> Words<'a> {
        let style = Text::bold(self.px(BODY_SIZE)).colour(GOLD).centred();
        self.words(text, style, LEAST)
    }

    /// Room is made for this one, so that nothing moves as the player goes through them.
    fn widest<'a>(&self, names: &'a [impl AsRef<str>]) -> Words<'a> {
        let values = names.iter().map(|name| self.value(name.as_ref()));
        let widest = values.max_by_key(|value| value.width() as u32);
        widest.unwrap_or_else(|| self.value(""))
    }

    fn note_value(&mut self, role: Role, name: &str, value: &str) {
        self.outline.note(&text!("common-setting", name, value));
        self.tell_value(role, value);
    }

    fn arrow(&self, centre: Vec2, way: Vec2, colour: Color) {
        let corners = [vec2(5.0, 0.0), vec2(-4.0, 7.0), vec2(-4.0, -7.0)];
        Pen::SCREEN
            .at(centre, self.plain_px(1.0) * self.zoom().sqrt())
            .facing(way)
            .polygon(&corners, colour);
    }
}
