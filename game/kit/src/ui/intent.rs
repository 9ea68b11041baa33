//! Reduces the devices to what menus need: steps of navigation, edits, and one pointer.

use std::collections::VecDeque;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::KeyMods;

use super::focus::Nav;
use crate::input::{Devices, PadButton, Stroke, is_shortcut};

const MAX_WAITING_STROKES: usize = 512;
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
/// Space and Enter this soon after a letter are part of what is being typed.
const TYPING_PAUSE_SECONDS: f32 = 1.5;
const DOUBLE_CLICK_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Type(char),
    Erase,
    Clear,
    Paste,
    SelectAll,
    Copy,
    Cut,
}

/// Where typed text goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Nowhere,
    /// A field has the focus, and the first letter will open it.
    Ready,
    Open,
}

/// Strokes wait here and menus take one step a frame, so quick typing survives a slow frame.
#[derive(Default)]
pub struct Intents {
    strokes: VecDeque<Stroke>,
    pad_steps: VecDeque<Nav>,
    /// The way that a gamepad is being held, and the time until it repeats.
    pad_hold: (Vec2, f32),
    /// Whether the last step came from a gamepad.
    pub from_pad: bool,
    /// The time for which the last letter still counts as typing.
    in_word: f32,
}

impl Intents {
    pub fn gather(&mut self, devices: &Devices, seconds: f32) {
        self.strokes.extend(&devices.strokes);
        self.strokes.truncate(MAX_WAITING_STROKES);
        self.in_word -= seconds;

        let push: Vec2 = devices.pads.iter().map(|pad| pad.push()).sum();
        let way = match push.abs() {
            size if size.max_element() < 0.5 => Vec2::ZERO,
            size if size.x > size.y => Vec2::X * push.x.signum(),
            _ => Vec2::Y * push.y.signum(),
        };
        self.pad_hold.1 -= seconds;
        let fresh = way != self.pad_hold.0;
        if fresh || self.pad_hold.1 <= 0.0 {
            self.pad_hold = (
                way,
                if fresh {
                    FIRST_REPEAT_SECONDS
                } else {
                    REPEAT_SECONDS
                },
            );
            self.pad_steps
                .extend((way != Vec2::ZERO).then_some(Nav::Toward(way)));
        }
        for (button, nav) in [
            (PadButton::Accept, Nav::Accept),
            (PadButton::StickPress, Nav::Accept),
            (PadButton::Cancel, Nav::Back),
        ] {
            self.pad_steps
                .extend(devices.pad_pressed(button).then_some(nav));
        }
    }

    /// The edits up to the next step of navigation, and that step.
    pub fn take(&mut self, typing: Typing) -> (Vec<Edit>, Option<Nav>) {
        let mut edits = Vec::new();
        while let Some(stroke) = self.strokes.pop_front() {
            self.from_pad = false;
            let open = typing == Typing::Open || (typing == Typing::Ready && !edits.is_empty());
            match stroke {
                _ if stroke.is_paste() => edits.push(Edit::Paste),
                Stroke::Text(' ') if !open => {}
                Stroke::Text(letter) => {
                    edits.push(Edit::Type(letter));
                    if typing == Typing::Nowhere {
                        self.in_word = TYPING_PAUSE_SECONDS;
                    }
                }
                Stroke::Key {
                    code,
                    modifiers,
                    repeat,
                } => match nav_for(code, modifiers, open) {
                    Some(Nav::Accept | Nav::Back) if repeat => {}
                    Some(Nav::Accept) if typing == Typing::Nowhere && self.in_word > 0.0 => {}
                    Some(nav) => {
                        self.in_word = 0.0;
                        return (edits, Some(nav));
                    }
                    None => edits.extend(edit_for(code, modifiers)),
                },
            }
        }
        self.from_pad |= !self.pad_steps.is_empty();
        (edits, self.pad_steps.pop_front())
    }

    pub fn clear(&mut self) {
        self.strokes.clear();
        self.pad_steps.clear();
        self.in_word = 0.0;
    }
}

fn nav_for(code: KeyCode, modifiers: KeyMods, typing: bool) -> Option<Nav> {
    Some(match code {
        KeyCode::Up => Nav::Toward(Vec2::NEG_Y),
        KeyCode::Down => Nav::Toward(Vec2::Y),
        KeyCode::Left if !typing => Nav::Toward(Vec2::NEG_X),
        KeyCode::Right if !typing => Nav::Toward(Vec2::X),
        KeyCode::Tab if modifiers.shift => Nav::Previous,
        KeyCode::Tab => Nav::Next,
        KeyCode::Enter | KeyCode::KpEnter if !modifiers.alt => Nav::Accept,
        KeyCode::Space if !typing => Nav::Accept,
        KeyCode::Escape => Nav::Back,
        _ => return None,
    })
}

fn edit_for(code: KeyCode, modifiers: KeyMods) -> Option<Edit> {
    let shortcut = is_shortcut(modifiers);
    match code {
        KeyCode::Backspace if shortcut => Some(Edit::Clear),
        KeyCode::Backspace => Some(Edit::Erase),
        KeyCode::Delete => Some(Edit::Clear),
        KeyCode::A if shortcut => Some(Edit::SelectAll),
        KeyCode::C if shortcut => Some(Edit::Copy),
        KeyCode::X if shortcut => Some(Edit::Cut),
        _ => None,
    }
}

/// The mouse, or the finger that came down last.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub position: Vec2,
    finger: Option<u64>,
    /// Where the press began, until it is used up.
    start: Option<Vec2>,
    moved: bool,
    held: bool,
    pub pressed: bool,
    released: bool,
    /// A finger that travels up or down scrolls the page, and clicks nothing.
    scrolling: bool,
    pub scrolled: f32,
    /// This press is the second of a double click.
    pub is_second: bool,
    /// Where the last single click was, and the time left for a second.
    first: (Vec2, f32),
}

impl Pointer {
    pub fn follow(&mut self, devices: &Devices, slop: f32, seconds: f32) {
        if self.released && !self.scrolling && !self.is_second {
            self.first = (self.position, DOUBLE_CLICK_SECONDS);
        }
        let (first, time_left) = self.first;
        let fingers = || devices.fingers.iter();
        let finger = fingers()
            .rfind(|finger| finger.contact.pressed)
            .or_else(|| fingers().find(|finger| Some(finger.id) == self.finger));
        let (start, position, button) = match finger {
            Some(finger) => (finger.start, finger.position, finger.contact),
            None => (devices.mouse_start, devices.mouse, devices.mouse_button),
        };
        let travel = (position - start).abs();
        let scrolling = finger.is_some()
            && ((self.scrolling && !button.pressed) || travel.y > slop.max(travel.x));
        *self = Self {
            position,
            finger: finger.map(|finger| finger.id),
            start: button.pressed.then_some(start).or(self.start),
            moved: devices.mouse_moved,
            held: button.held,
            pressed: button.pressed,
            released: button.released,
            scrolling,
            is_second: (self.is_second && self.held && !button.pressed)
                || (time_left > 0.0 && first.distance(start) < 2.0 * slop),
            first: (first, time_left - seconds),
            scrolled: finger
                .filter(|_| scrolling)
                .map_or(0.0, |finger| finger.moved.y),
        };
    }

    /// Whether it has come to point at `rect`. Without `hover`, only a press counts.
    pub fn points_at(&self, rect: Rect, hover: bool) -> bool {
        (hover && self.moved && rect.contains(self.position))
            || (self.pressed && self.began_in(rect))
    }

    /// Keeps the press that is under way, and its release, from whatever is laid out from now on.
    pub fn use_up(&mut self) {
        (self.start, self.moved) = (None, false);
    }

    /// As a widget sees it on which the press did not begin.
    pub fn without_press(self) -> Self {
        Self {
            start: None,
            moved: self.moved && !self.is_second,
            ..self
        }
    }

    pub fn began_in(&self, rect: Rect) -> bool {
        self.start.is_some_and(|start| rect.contains(start))
    }

    pub fn clicked(&self, rect: Rect) -> bool {
        // In a slow frame the pointer may have clicked and already moved on.
        let stayed = self.pressed || rect.contains(self.position);
        self.released && !self.scrolling && self.began_in(rect) && stayed
    }

    pub fn dragging(&self, rect: Rect) -> Option<Vec2> {
        ((self.held || self.released) && !self.scrolling && self.began_in(rect))
            .then_some(self.position)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::{EventHandler, TouchPhase};

    use super::*;

    #[test]
    fn keys_of_one_slow_frame_are_taken_in_order() {
        let (mut devices, mut intents) = (Devices::without_window(), Intents::default());
        devices.key_down_event(KeyCode::Down, KeyMods::default(), false);
        devices.char_event('a', KeyMods::default(), false);
        devices.key_down_event(KeyCode::Enter, KeyMods::default(), false);
        devices.key_down_event(KeyCode::Enter, KeyMods::default(), true);
        intents.gather(&devices, 0.1);
        assert_eq!(
            intents.take(Typing::Nowhere),
            (vec![], Some(Nav::Toward(Vec2::Y)))
        );
        assert_eq!(
            intents.take(Typing::Open),
            (vec![Edit::Type('a')], Some(Nav::Accept))
        );
        assert_eq!(intents.take(Typing::Open), (vec![], None));
    }

    #[test]
    fn a_sentence_typed_at_a_button_does_not_press_it() {
        let (mut devices, mut intents) = (Devices::without_window(), Intents::default());
        let mut accepts = |letter: Option<char>, code, seconds| {
            devices.forget_edges();
            letter.inspect(|letter| devices.char_event(*letter, KeyMods::default(), false));
            devices.key_down_event(code, KeyMods::default(), false);
            intents.gather(&devices, seconds);
            intents.take(Typing::Nowhere).1 == Some(Nav::Accept)
        };
        assert!(!accepts(Some('a'), KeyCode::Space, 0.1));
        assert!(!accepts(None, KeyCode::Enter, 0.3));
        assert!(accepts(None, KeyCode::Space, 2.0));
    }

    #[test]
    fn only_a_quick_click_in_the_same_place_is_a_second_one() {
        for (idle_frames, x, is_second) in [(1, 22.0, true), (8, 22.0, false), (1, 90.0, false)] {
            let (mut devices, mut pointer) = (Devices::without_window(), Pointer::default());
            for (x, frames) in [(20.0, 1 + idle_frames), (x, 1)] {
                devices.touch_event(TouchPhase::Started, 1, x, 20.0);
                devices.touch_event(TouchPhase::Ended, 1, x, 20.0);
                for _ in 0..frames {
                    pointer.follow(&devices, 10.0, 0.1);
                    devices.forget_edges();
                }
            }
            assert_eq!(pointer.is_second, is_second, "{idle_frames} {x}");
        }
    }

    #[test]
    fn a_held_stick_steps_once_then_repeats() {
        let (mut devices, mut intents) = (Devices::without_window(), Intents::default());
        devices.pads[2].stick = Vec2::Y;
        let steps = [0.25; 4].map(|seconds| {
            intents.gather(&devices, seconds);
            intents.take(Typing::Nowhere).1 == Some(Nav::Toward(Vec2::Y))
        });
        assert_eq!(steps, [true, false, true, true]);
    }

    #[test]
    fn a_tap_clicks_and_a_swipe_scrolls() {
        for (end_y, clicked, scrolled) in [(22.0, true, 0.0), (80.0, false, 60.0)] {
            let (mut devices, mut pointer) = (Devices::without_window(), Pointer::default());
            devices.touch_event(TouchPhase::Started, 1, 20.0, 20.0);
            devices.touch_event(TouchPhase::Ended, 1, 20.0, end_y);
            pointer.follow(&devices, 10.0, 0.1);
            let button = Rect::new(0.0, 0.0, 100.0, 100.0);
            assert_eq!(
                (pointer.clicked(button), pointer.scrolled),
                (clicked, scrolled)
            );
        }
    }
}
