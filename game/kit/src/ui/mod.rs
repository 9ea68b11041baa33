//! Immediate-mode widgets that mouse, keyboard, gamepad and touch can each work.
//!
//! A screen lays its widgets out afresh every frame, in window pixels. The focus moves over the
//! rectangles of the frame before, so no screen has to describe its own navigation.

mod confirm;
mod controls;
mod fit;
mod focus;
mod intent;
mod keyboard;
mod label;
mod layout;
mod outline;
mod reading;
mod rows;
mod scroll;
#[cfg(test)]
mod tests;
mod text_field;
mod widgets;

use std::cell::RefCell;

use bulwark_platform::reader::Role;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::window::{screen_height, screen_width};

use crate::input::Devices;
use confirm::Asking;
pub use confirm::Question;
use focus::{Nav, Placed};
use intent::{Edit, Intents, Pointer, Typing};
pub use label::{Label, Named};
use layout::Sheet;
pub use layout::{FINGER, column_of, cut_left, cut_right, inset};
use text_field::Editing;
pub use text_field::Field;

const TOAST_SECONDS: f32 = 4.0;

/// What a player did in a menu, for the game to give a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Move,
    Select,
    Back,
}

/// What a player did to a widget in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub clicked: bool,
    pub focused: bool,
    /// Where the pointer is, while a press that began on the widget lasts.
    pub dragged: Option<Vec2>,
    /// Left (-1) or right (1), from a key or gamepad.
    pub nudge: i32,
}

/// A screen's focus and scroll position, which it gets back when the player returns to it.
#[derive(Default)]
pub struct View {
    focus: usize,
    sheet: Sheet,
    /// The text size at which it last lay still.
    text_size: f32,
    /// That has changed, so the focus must be brought back into sight.
    seeks_focus: bool,
    widgets: Vec<Placed>,
}

#[derive(Default)]
pub struct Ui {
    pub devices: Devices,
    /// From 1 for the usual size. A `Ui` that was never given one has 0, which means the same.
    text_size: f32,
    window: Vec2,
    seconds: f32,
    view: View,
    placed: Vec<Placed>,
    page_top: f32,
    /// Whether this frame has a page, which can scroll.
    has_page: bool,
    /// Whether a page has been started and not yet ended.
    is_in_page: bool,
    rows: RefCell<rows::Rows>,
    /// The page has changed its height, so it will lie elsewhere in the next frame.
    settling: bool,
    intents: Intents,
    nav: Option<Nav>,
    edits: Vec<Edit>,
    pointer: Pointer,
    /// The label of what the player saw under the pointer as the press began. Nothing else takes it.
    pressed_on: Option<String>,
    /// The buttons over a running match.
    overlay: Vec<Rect>,
    last_overlay: Vec<Rect>,
    /// The label of what the last click pressed, which alone takes the second of a double click.
    last_clicked: Option<String>,
    editing: Option<Editing>,
    /// The field that was last typed in. It keeps the focus until a click or key moves that.
    held_field: Option<String>,
    asking: Option<Asking>,
    /// Set while widgets are only drawn, because something lies over them.
    covered: bool,
    focus_before_step: usize,
    wanted_focus: Option<usize>,
    feedback: Option<Feedback>,
    toast: Option<(String, f32)>,
    outline: outline::Outline,
    reading: reading::Reading,
}

impl Ui {
    /// Turns what the devices did into this frame's one step of navigation.
    pub fn begin_frame(&mut self, seconds: f32) {
        self.begin_frame_in(vec2(screen_width(), screen_height()), seconds);
    }

    fn begin_frame_in(&mut self, window: Vec2, seconds: f32) {
        self.window = window;
        self.seconds += seconds;
        self.intents.gather(&self.devices, seconds);
        // Keys that share a slow frame with a click wait until the click has moved the focus.
        (self.edits, self.nav) =
            if self.devices.mouse_button.pressed || self.devices.mouse_button.released {
                Default::default()
            } else {
                self.intents.take(self.where_text_goes())
            };
        self.pointer.follow(&self.devices, self.px(14.0), seconds);
        if self.pointer.pressed {
            self.with_top_sheet(Self::begin_press);
        }
        if self.holds_focus_still() {
            self.nav = None;
        }
        let asked_for = self.follow_request();
        self.begin_editing_frame();
        self.with_top_sheet(|ui| ui.move_focus(asked_for));
        self.begin_asking_frame();
        if let Some((_, left)) = &mut self.toast {
            *left -= seconds;
        }
        self.toast.take_if(|(_, left)| *left <= 0.0);
    }

    /// Call this between frames. 1 is the usual size.
    pub fn set_text_size(&mut self, size: f32) {
        self.text_size = size;
    }

    /// Takes this frame's step from the widget that has the focus, or from one that a reader asked for.
    fn move_focus(&mut self, asked_for: Option<usize>) {
        let from = asked_for.unwrap_or(self.view.focus);
        let to = (self.nav).map_or(from, |nav| focus::step(&self.view.widgets, from, nav));
        let leaf = self.leaf_before(to);
        let focus = if leaf.is_some() { from } else { to };
        self.focus_before_step = std::mem::replace(&mut self.view.focus, focus);
        let has_moved = focus != self.focus_before_step;
        self.feedback = has_moved.then_some(Feedback::Move);
        let is_sought = std::mem::take(&mut self.view.seeks_focus);
        self.scroll(has_moved || is_sought, leaf.unwrap_or(0.0));
    }

    /// Draws what floats over the screen. Returns what the player did.
    pub fn end_frame(&mut self) -> Option<Feedback> {
        self.end_asking_frame();
        (self.is_in_page, self.rows) = Default::default();
        let mut hidden = [0.0; 2];
        self.with_top_sheet(|ui| {
            hidden = ui.draw_scroll_cue();
            ui.view.sheet.hidden = hidden;
        });
        self.last_overlay = std::mem::take(&mut self.overlay);
        self.end_editing_frame();
        self.draw_toast();
        if let Some(index) = self.wanted_focus.take() {
            self.view.focus = index;
        } else if self.placed.len() != self.view.widgets.len() {
            let old = self.view.widgets.get(self.view.focus);
            self.view.focus = old.map_or(0, |old| focus::follow(&self.placed, old));
        }
        self.view.widgets = std::mem::take(&mut self.placed);
        self.place_caret();
        if self.view.widgets.is_empty() {
            // Keys that played the game must not work the menu that follows.
            self.intents.clear();
        }
        if !std::mem::take(&mut self.settling) {
            self.outline.publish(self.window, &self.view, hidden);
            self.finish_page_for_reader();
            let before = std::mem::replace(&mut self.view.text_size, self.text_size);
            self.view.seeks_focus = before != self.text_size && before != 0.0;
        }
        self.reading.clear();
        self.outline.clear();
        self.feedback.take()
    }

    /// Changes to another screen's view, or to a fresh one, and returns the old.
    pub fn swap_view(&mut self, view: View) -> View {
        self.stop_asking();
        self.disown_press();
        self.placed.clear();
        self.forget_reader_widgets();
        (self.editing, self.held_field, self.last_clicked) = (None, None, None);
        std::mem::replace(&mut self.view, view)
    }

    /// Starts afresh, for a screen that changes to another of its pages.
    pub fn reset_view(&mut self) {
        self.swap_view(View::default());
        self.wanted_focus = None;
    }

    /// Gives the focus to the widget that was laid out last.
    pub fn focus_last(&mut self) {
        self.wanted_focus = self.placed.len().checked_sub(1);
    }

    /// Gives the focus to the widget that is laid out next.
    pub fn focus_next(&mut self) {
        self.wanted_focus = Some(self.placed.len());
    }

    /// Whether this is the first frame in which the screen has widgets.
    pub fn appearing(&self) -> bool {
        self.view.widgets.is_empty()
    }

    /// Whether a question or the on-screen keyboard lies over the screen.
    pub fn is_covered(&self) -> bool {
        self.covered
    }

    /// Whether the player asked to go back, with Escape or the gamepad's right face button.
    pub fn back(&mut self) -> bool {
        let back = self.nav.take_if(|nav| *nav == Nav::Back).is_some();
        self.feedback = self.feedback.or(back.then_some(Feedback::Back));
        back
    }

    /// Keeps this frame's keys from the widgets, because the screen has used them.
    pub fn swallow_input(&mut self) {
        self.intents.clear();
        (self.nav, self.view.focus) = (None, self.focus_before_step);
    }

    /// Adds something that the screen drew itself to the outline. A screen reader does not get it.
    pub fn note(&mut self, text: &str) {
        self.outline.note(text);
    }

    /// Shows a message for a few seconds, whatever screen comes next.
    pub fn toast(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.toast.as_ref().is_none_or(|(shown, _)| *shown != text) {
            self.announce(&text);
        }
        let reading_seconds = text.len() as f32 / 25.0;
        self.toast = Some((text, TOAST_SECONDS + reading_seconds));
    }

    /// An area that can be focused and clicked, for the caller to draw. `label` names it.
    pub fn hotspot(&mut self, rect: Rect, label: &(impl Label + ?Sized)) -> Response {
        self.place(rect, label, false)
    }

    /// A hotspot that also takes left and right, and a drag.
    pub fn adjustable(&mut self, rect: Rect, label: &(impl Label + ?Sized)) -> Response {
        self.place(rect, label, true)
    }

    /// An area for the mouse and fingers alone, where keys and gamepads have another way.
    pub fn tapped(&self, rect: Rect) -> bool {
        !self.covered && self.pointer.clicked(rect)
    }

    /// A button over a running match, for the mouse and fingers. Returns whether it was tapped.
    pub fn overlay_button(&mut self, rect: Rect) -> bool {
        self.overlay.push(rect);
        self.tapped(rect)
    }

    /// Where the last frame had such buttons. A press that begins on one is not for the match.
    pub fn overlay_buttons(&self) -> &[Rect] {
        &self.last_overlay
    }

    fn begin_press(&mut self) {
        if !self.pointer.is_second {
            self.last_clicked = None;
        }
        let mut widgets = self.view.widgets.iter();
        let under = widgets.find(|widget| self.pointer.began_in(widget.rect));
        self.pressed_on = under
            .map(|widget| widget.label.clone())
            .filter(|label| !self.pointer.is_second || self.last_clicked.as_ref() == Some(label))
            .filter(|_| self.pressed_arrow().is_none());
    }

    /// The press that is under way began on something that has gone, so nothing takes it.
    fn disown_press(&mut self) {
        self.pointer.use_up();
        self.pressed_on = None;
    }

    fn where_text_goes(&self) -> Typing {
        match self.view.widgets.get(self.view.focus) {
            _ if self.editing.is_some() => Typing::Open,
            Some(widget) if widget.takes_text => Typing::Ready,
            _ => Typing::Nowhere,
        }
    }

    fn place(&mut self, rect: Rect, label: &(impl Label + ?Sized), adjustable: bool) -> Response {
        self.rows.get_mut().occupy(rect);
        if self.covered {
            return Response::default();
        }
        let (index, id, label) = (self.placed.len(), label.id(), label.words());
        self.reading.add(Role::Button, id, label, rect);
        self.placed.push(Placed {
            rect,
            id: id.to_owned(),
            label: label.to_owned(),
            adjustable,
            takes_text: false,
        });
        // What has only now come under the pointer, or the focus, was not what the player meant.
        let pointer = if self.pressed_on.as_deref() == Some(label) {
            self.pointer
        } else {
            self.pointer.without_press()
        };
        let before = self.view.widgets.get(index);
        let was_here = before.is_some_and(|old| old.label == label || old.rect == rect);
        if pointer.points_at(rect, self.held_field.is_none()) {
            self.view.focus = index;
        }
        if pointer.clicked(rect) {
            self.last_clicked = Some(label.to_owned());
        }
        let focused = self.view.focus == index;
        let nav = self.nav.filter(|_| focused && was_here);
        let response = Response {
            clicked: nav == Some(Nav::Accept) || pointer.clicked(rect),
            focused: focused && (!self.devices.touch_screen || pointer.dragging(rect).is_some()),
            dragged: pointer.dragging(rect),
            nudge: match nav {
                Some(Nav::Toward(way)) if adjustable => way.x as i32,
                _ => 0,
            },
        };
        if response.clicked || response.nudge != 0 {
            self.feedback = Some(Feedback::Select);
        }
        response
    }
}
