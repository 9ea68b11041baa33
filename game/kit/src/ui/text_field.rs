//! One line of text, typed, pasted, or picked from the on-screen keyboard.

use bulwark_platform::clipboard;
use bulwark_platform::page::TextBox;
use bulwark_platform::reader::{Request, Role};
use macroquad::math::{Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::focus::{Nav, Placed};
use super::intent::Edit;
use super::keyboard::Keyboard;
use super::{Label, Response, Ui, View};
use crate::input::Clipboard;

/// What a text field is for.
pub struct Field<L = &'static str> {
    /// Shown while the field is empty.
    pub label: L,
    pub max_chars: usize,
    /// Going back leaves a draft as it is. Any other field gets its old text again.
    pub is_draft: bool,
}

/// Where the next edit of a field goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Caret {
    Absent,
    AtEnd,
    /// All of the text is selected.
    OverAll,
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
    /// What the field held when it was opened.
    before: String,
    cancelled: bool,
    caret: Caret,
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
        Some(self.devices.clipboard.text.clone())
    }

    /// A button that copies `text`, and says `done` if that has worked.
    pub fn copy_button(
        &mut self,
        rect: Rect,
        label: &(impl Label + ?Sized),
        text: &str,
        done: &str,
    ) {
        if !self.covered {
            clipboard::expect_copy_at([rect.x, rect.y, rect.w, rect.h], text);
        }
        if self.button(rect, label) {
            self.devices.clipboard.copy(text, Some(done));
        }
    }

    /// Returns whether the player pressed Enter in it.
    pub fn text_field(&mut self, rect: Rect, field: &Field<impl Label>, text: &mut String) -> bool {
        let (response, caret, entered) = self.edit_field(rect, field, text);
        let composing = match caret {
            Caret::Absent => "",
            _ => &self.devices.composing,
        };
        let shown = format!("{text}{composing}");
        self.draw_field(rect, field.label.words(), &shown, caret, response.focused);
        entered
    }

    /// All that a field does but draw. Also says whether the player pressed Enter in it.
    pub(super) fn edit_field(
        &mut self,
        rect: Rect,
        field: &Field<impl Label>,
        text: &mut String,
    ) -> (Response, Caret, bool) {
        let response = self.hotspot(rect, &field.label);
        if let Some(placed) = self.placed.last_mut().filter(|_| !self.covered) {
            placed.takes_text = true;
        }
        if let Some(Request::SetText(new)) = self.request_for_last() {
            let letters = new.chars().filter(|letter| !letter.is_control());
            *text = letters.take(field.max_chars).collect();
        }
        let typed = !self.edits.is_empty() || !self.devices.composing.is_empty();
        let begins = response.clicked || (response.focused && typed);
        if begins
            && self
                .editing
                .as_ref()
                .is_none_or(|editing| editing.label != field.label.words())
        {
            self.begin_editing(field, text, typed && self.nav == Some(Nav::Accept));
        }
        let mut entered = false;
        let editing = self
            .editing
            .as_mut()
            .filter(|editing| editing.label == field.label.words());
        let mut caret = Caret::Absent;
        if let Some(editing) = editing {
            for edit in self.edits.drain(..) {
                let clipboard = &mut self.devices.clipboard;
                editing.caret = apply(edit, editing.caret, text, field.max_chars, clipboard);
            }
            caret = editing.caret;
            editing.text.clone_from(text);
            editing.seen = true;
            if let Some(page_box) = &editing.page_box {
                *text = page_box.text();
                editing.entered = page_box.outcome() == Some(true);
                editing.seen = page_box.outcome().is_none();
                editing.cancelled |= page_box.was_cancelled();
            }
            if editing.cancelled && !field.is_draft {
                text.clone_from(&editing.before);
            }
            entered = editing.entered;
        }
        self.tell_value(Role::Field, text);
        (response, caret, entered)
    }

    /// Opens the field that is laid out next, for a shortcut. This frame's keys were not meant for it.
    pub fn start_typing(&mut self, field: &Field<impl Label>, text: &str) {
        (self.edits, self.nav) = Default::default();
        self.focus_next();
        self.begin_editing(field, text, false);
    }

    fn begin_editing(&mut self, field: &Field<impl Label>, text: &str, entered: bool) {
        let by_finger = self.devices.touch_screen;
        let page_box = by_finger
            .then(|| TextBox::open(field.label.words(), text, field.max_chars))
            .flatten();
        self.editing = Some(Editing {
            label: field.label.words().to_owned(),
            keyboard: None,
            wants_keyboard: self.intents.from_pad || (by_finger && page_box.is_none()),
            page_box,
            text: String::new(),
            before: text.to_owned(),
            cancelled: false,
            caret: Caret::AtEnd,
            seen: true,
            entered,
        });
        self.held_field = Some(field.label.words().to_owned());
    }

    /// While a field is being typed in, navigation ends the typing and does nothing else.
    pub(super) fn begin_editing_frame(&mut self) {
        let Some(editing) = &mut self.editing else {
            return;
        };
        editing.seen = false;
        editing.cancelled = self.nav.take_if(|nav| *nav == Nav::Back).is_some();
        if let Some((keyboard, _)) = &mut editing.keyboard {
            self.covered = true;
            self.edits.extend(keyboard.picked.take());
            editing.entered = keyboard.done;
        } else if self.nav == Some(Nav::Accept) {
            (editing.entered, self.nav) = (true, None);
        }
    }

    pub(super) fn end_editing_frame(&mut self) {
        self.covered = false;
        let is_held = |widget: &&Placed| Some(&widget.label) == self.held_field.as_ref();
        let held = self.placed.iter().find(is_held).map(|field| field.rect);
        if held.is_none_or(|rect| self.moved_on() || self.clicked_outside(rect)) {
            self.held_field = None;
        }
        let Some(mut editing) = self.editing.take() else {
            return;
        };
        let field = self
            .placed
            .iter()
            .find(|widget| widget.label == editing.label);
        let clicked_away = field.is_some_and(|field| self.clicked_outside(field.rect));
        let left = editing.keyboard.is_none() && (clicked_away || self.moved_on());
        let over = editing.entered || editing.cancelled || !editing.seen || left;
        if std::mem::take(&mut editing.wants_keyboard) {
            let page = View {
                widgets: std::mem::take(&mut self.placed),
                sheet: self.view.sheet.clone(),
                ..self.view
            };
            (self.view.widgets, self.view.focus, self.held_field) = Default::default();
            self.disown_press();
            self.reading.clear();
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

    /// Tells the input method where the field with the focus is. A finger has another keyboard.
    pub(super) fn place_caret(&mut self) {
        let focused = self.view.widgets.get(self.view.focus);
        let field = focused.filter(|widget| widget.takes_text && !self.devices.touch_screen);
        self.devices.caret = field.map(|field| vec2(field.rect.x, field.rect.center().y));
        let fields = self.view.widgets.iter().filter(|widget| widget.takes_text);
        let corners = |Placed { rect, .. }: &Placed| [rect.x, rect.y, rect.w, rect.h];
        TextBox::expect_at(&fields.map(corners).collect::<Vec<_>>());
    }

    fn clicked_outside(&self, rect: Rect) -> bool {
        self.pointer.pressed && !self.pointer.began_in(rect)
    }

    fn moved_on(&self) -> bool {
        matches!(self.nav, Some(Nav::Next | Nav::Previous | Nav::Toward(_)))
    }

    /// Ends typing that has no keyboard on the screen, and keeps the text.
    pub(super) fn leave_field(&mut self) {
        self.editing.take_if(|editing| editing.keyboard.is_none());
        self.held_field = None;
    }

    fn stop_editing(&mut self) {
        if let Some((_, page)) = self.editing.take().and_then(|editing| editing.keyboard) {
            if !self.covered {
                self.placed.clone_from(&page.widgets);
            }
            (self.view, self.covered, self.settling) = (page, false, true);
        }
    }
}

/// Returns where the caret is afterwards.
fn apply(
    edit: Edit,
    caret: Caret,
    text: &mut String,
    max_chars: usize,
    clipboard: &mut Clipboard,
) -> Caret {
    if caret == Caret::OverAll {
        if matches!(edit, Edit::Copy | Edit::Cut) {
            clipboard.copy(text, None);
        }
        if !matches!(edit, Edit::Copy | Edit::SelectAll) {
            text.clear();
        }
    }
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
        Edit::Paste => append(clipboard.text.trim()),
        Edit::Erase => text.truncate(
            text.grapheme_indices(true)
                .next_back()
                .map_or(0, |(start, _)| start),
        ),
        Edit::Clear => text.clear(),
        Edit::SelectAll if !text.is_empty() => return Caret::OverAll,
        Edit::Copy => return caret,
        Edit::SelectAll | Edit::Cut => {}
    }
    Caret::AtEnd
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_stops_at_the_limit_and_erasing_takes_a_whole_letter() {
        let (mut text, clipboard) = (String::new(), &mut Clipboard::default());
        for letter in "Zoe\u{308}\u{1b}xyz".chars() {
            apply(Edit::Type(letter), Caret::AtEnd, &mut text, 4, clipboard);
        }
        assert_eq!(text, "Zoe\u{308}");
        apply(Edit::Erase, Caret::AtEnd, &mut text, 4, clipboard);
        assert_eq!(text, "Zo");
    }
}
