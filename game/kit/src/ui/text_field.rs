//! One line of text, typed, pasted, or picked from the on-screen keyboard.

use bulwark_platform::page::TextBox;
use macroquad::math::Rect;
use macroquad::miniquad::window::clipboard_get;
use unicode_segmentation::UnicodeSegmentation;

use super::focus::Nav;
use super::intent::Edit;
use super::keyboard::Keyboard;
use super::{Ui, View};

/// What a text field is for.
pub struct Field<'a> {
    /// Shown while the field is empty.
    pub label: &'a str,
    pub max_chars: usize,
}

/// The field that is being typed in.
pub struct Editing {
    label: String,
    /// Open for a gamepad or a finger, with the view of the page that it covers.
    keyboard: Option<(Keyboard, View)>,
    wants_keyboard: bool,
    /// In a browser, a finger gets the phone's own keyboard.
    page_box: Option<TextBox>,
    text: String,
    seen: bool,
    entered: bool,
}

impl Ui {
    /// Whether keys are going into a text field, and so are no shortcuts.
    pub fn typing(&self) -> bool {
        self.editing.is_some()
    }

    /// The clipboard's text, if the player pressed the keys for pasting outside a field.
    pub fn pasted(&mut self) -> Option<String> {
        let index = self
            .edits
            .iter()
            .position(|edit| *edit == Edit::Paste)
            .filter(|_| !self.typing())?;
        self.edits.remove(index);
        clipboard_get()
    }

    /// Returns whether the player pressed Enter in it.
    pub fn text_field(&mut self, rect: Rect, field: &Field, text: &mut String) -> bool {
        let response = self.hotspot(rect, field.label);
        let begins = response.clicked || (response.focused && !self.edits.is_empty());
        if begins
            && self
                .editing
                .as_ref()
                .is_none_or(|editing| editing.label != field.label)
        {
            let by_finger = self.devices.touch_screen;
            let page_box = by_finger
                .then(|| TextBox::open(field.label, text, field.max_chars))
                .flatten();
            self.editing = Some(Editing {
                label: field.label.to_owned(),
                keyboard: None,
                wants_keyboard: self.intents.from_pad || (by_finger && page_box.is_none()),
                page_box,
                text: String::new(),
                seen: true,
                entered: !response.clicked && self.nav == Some(Nav::Accept),
            });
        }
        let mut entered = false;
        let editing = self
            .editing
            .as_mut()
            .filter(|editing| editing.label == field.label);
        let active = editing.is_some();
        if let Some(editing) = editing {
            for edit in self.edits.drain(..) {
                apply(edit, text, field.max_chars);
            }
            editing.text.clone_from(text);
            editing.seen = true;
            if let Some(page_box) = &editing.page_box {
                *text = page_box.text();
                editing.entered = page_box.outcome() == Some(true);
                editing.seen = page_box.outcome().is_none();
            }
            entered = editing.entered;
        }
        self.draw_field(rect, field.label, text, active, response.focused);
        entered
    }

    /// While a field is being typed in, navigation ends the typing and does nothing else.
    pub(super) fn begin_editing_frame(&mut self) {
        let Some(editing) = &mut self.editing else {
            return;
        };
        editing.seen = false;
        if let Some((keyboard, _)) = &mut editing.keyboard {
            self.covered = true;
            self.edits.extend(keyboard.picked.take());
            editing.entered = keyboard.done;
            if self.nav.take_if(|nav| *nav == Nav::Back).is_some() {
                self.stop_editing();
            }
            return;
        }
        match self.nav {
            Some(Nav::Accept) => (editing.entered, self.nav) = (true, None),
            Some(Nav::Back) => (self.editing, self.nav) = (None, None),
            _ => {}
        }
    }

    pub(super) fn end_editing_frame(&mut self) {
        self.covered = false;
        let Some(mut editing) = self.editing.take() else {
            return;
        };
        let field = self
            .placed
            .iter()
            .find(|widget| widget.label == editing.label);
        let clicked_away = self.pointer.pressed
            && field.is_some_and(|field| !field.rect.contains(self.pointer.position));
        let left = editing.keyboard.is_none() && (clicked_away || self.moved_on());
        let over = editing.entered || !editing.seen || left;
        if std::mem::take(&mut editing.wants_keyboard) {
            let page = View {
                widgets: std::mem::take(&mut self.placed),
                ..self.view
            };
            (self.view.widgets, self.view.focus, self.pointer) = Default::default();
            editing.keyboard = Some((Keyboard::default(), page));
        }
        if let Some((keyboard, _)) = &mut editing.keyboard {
            keyboard.show(self, &editing.label, &editing.text);
        }
        self.editing = Some(editing);
        if over {
            self.stop_editing();
        }
    }

    fn moved_on(&self) -> bool {
        matches!(self.nav, Some(Nav::Next | Nav::Previous | Nav::Toward(_)))
    }

    fn stop_editing(&mut self) {
        if let Some((_, page)) = self.editing.take().and_then(|editing| editing.keyboard) {
            if !self.covered {
                self.placed.clone_from(&page.widgets);
            }
            (self.view, self.covered) = (page, false);
        }
    }
}

fn apply(edit: Edit, text: &mut String, max_chars: usize) {
    let mut append = |more: &str| {
        let room = max_chars.saturating_sub(text.chars().count());
        text.extend(
            more.chars()
                .filter(|letter| !letter.is_control())
                .take(room),
        );
    };
    match edit {
        Edit::Type(letter) => append(letter.encode_utf8(&mut [0; 4])),
        Edit::Paste => append(clipboard_get().unwrap_or_default().trim()),
        Edit::Erase => text.truncate(
            text.grapheme_indices(true)
                .next_back()
                .map_or(0, |(start, _)| start),
        ),
        Edit::Clear => text.clear(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_stops_at_the_limit_and_erasing_takes_a_whole_letter() {
        let mut text = String::new();
        for letter in "Zoe\u{308}\u{1b}xyz".chars() {
            apply(Edit::Type(letter), &mut text, 4);
        }
        assert_eq!(text, "Zoe\u{308}");
        apply(Edit::Erase, &mut text, 4);
        assert_eq!(text, "Zo");
    }
}
