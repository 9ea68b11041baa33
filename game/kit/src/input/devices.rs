//! What the keyboard, mouse, touch screen and gamepads did during one frame.

use bulwark_platform::gamepads::{PadButton, PadMap};
use bulwark_platform::input::{FOCUS_FLICKERS, WHEEL_NOTCH, is_touch_screen};
use macroquad::input::{KeyCode, MouseButton, utils};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::clipboard::Clipboard;
use super::key::Key;
use super::pad::Pad;

/// A button's state, with the edges that a short tap would otherwise hide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Button {
    pub held: bool,
    pub pressed: bool,
    pub released: bool,
}

impl Button {
    pub fn set(&mut self, down: bool) {
        self.pressed |= down && !self.held;
        self.released |= !down && self.held;
        self.held = down;
    }

    pub fn forget_edges(&mut self) {
        (self.pressed, self.released) = (false, false);
    }
}

/// A finger on the screen. One that lifts stays for the rest of that frame.
#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub id: u64,
    pub start: Vec2,
    pub position: Vec2,
    pub moved: Vec2,
    pub contact: Button,
}

/// All input devices. Positions are in window pixels.
#[derive(Default)]
pub struct Devices {
    /// In the order in which they went down.
    pub held: Vec<Key>,
    pub presses: Vec<Key>,
    pub releases: Vec<Key>,
    /// Presses and their auto-repeats, each with its modifiers, and typed text, in order.
    pub strokes: Vec<Stroke>,
    /// Keys that have shown what they type on the player's keyboard.
    pub labels: Vec<(Key, char)>,
    /// What an input method is putting together.
    pub composing: String,
    /// Where typed text would go. The widgets set it, and input methods work only then.
    pub caret: Option<Vec2>,
    pub mouse: Vec2,
    pub mouse_moved: bool,
    pub mouse_button: Button,
    /// Where the mouse button last went down.
    pub mouse_start: Vec2,
    /// In notches. A trackpad gives parts of one.
    pub wheel: f32,
    pub fingers: Vec<Finger>,
    /// Whether a finger was used more recently than a key or the mouse, or nothing yet on a phone.
    pub touch_screen: bool,
    pub pads: [Pad; 4],
    /// What each player's gamepad means, in menus too.
    pub pad_maps: [PadMap; 4],
    pub lost_focus: bool,
    /// Whether the focus is elsewhere.
    pub unfocused: bool,
    /// The player whose gamepad has gone in this frame.
    pub unplugged: Option<usize>,
    pub clipboard: Clipboard,
    /// Device pixels in one window pixel.
    density: f32,
    /// The platform gives the keys, so miniquad's only say that there are some.
    keys_elsewhere: bool,
    pub(super) stirred: bool,
}

/// One step of typing or of moving through a menu.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Key {
        code: KeyCode,
        modifiers: KeyMods,
        repeat: bool,
    },
    Text(char),
}

/// Whether a key with these is a command, and types nothing. Windows reports AltGr as Ctrl with Alt.
pub fn is_shortcut(modifiers: KeyMods) -> bool {
    modifiers.logo || (modifiers.ctrl && !modifiers.alt)
}

impl Devices {
    /// Replaces the last frame's events with those that arrived since.
    pub(super) fn poll(&mut self, subscriber: usize, with_keys: bool) {
        self.forget_edges();
        let is_first = self.density == 0.0;
        self.touch_screen |= is_first && is_touch_screen();
        self.density = macroquad::window::screen_dpi_scale();
        self.keys_elsewhere = !with_keys;
        utils::repeat_all_miniquad_input(self, subscriber);
        self.labels.extend(self.key_with_letter());
    }

    pub fn forget_edges(&mut self) {
        self.presses.clear();
        self.releases.clear();
        self.strokes.clear();
        self.labels.clear();
        (self.stirred, self.unplugged) = (false, None);
        self.mouse_button.forget_edges();
        (self.mouse_moved, self.lost_focus, self.wheel) = (false, false, 0.0);
        self.fingers.retain(|finger| finger.contact.held);
        for finger in &mut self.fingers {
            finger.moved = Vec2::ZERO;
            finger.contact.forget_edges();
        }
        self.pads.iter_mut().for_each(Pad::forget_edges);
    }

    /// Whether someone has just lost the means to play, so that a local match must pause.
    pub fn interrupted(&self) -> bool {
        self.lost_focus || self.unplugged.is_some()
    }

    /// Device pixels in one window pixel.
    pub fn density(&self) -> f32 {
        self.density
    }

    /// Whether anyone is doing anything.
    pub fn are_in_use(&self) -> bool {
        let keys = !(self.held.is_empty() && self.strokes.is_empty() && self.composing.is_empty());
        let mouse = self.mouse_moved || self.mouse_button.held || self.wheel != 0.0;
        let others = !self.fingers.is_empty() || self.pads.iter().any(Pad::is_in_use);
        self.stirred || keys || mouse || others || self.clipboard.is_busy()
    }

    /// Whether this key went down during the frame. Auto-repeat does not count.
    pub fn pressed(&self, code: KeyCode) -> bool {
        self.presses.contains(&Key::Code(code))
    }

    /// Whether this button went down on any gamepad during the frame.
    pub fn pad_pressed(&self, button: PadButton) -> bool {
        self.pads.iter().any(|pad| pad.button(button).pressed)
    }

    pub fn key(&self, key: Key) -> Button {
        Button {
            held: self.held.contains(&key),
            pressed: self.presses.contains(&key),
            released: self.releases.contains(&key),
        }
    }

    /// The frame's one key press and the letter that it typed, which shows the keyboard's layout.
    fn key_with_letter(&self) -> Option<(Key, char)> {
        match self.strokes[..] {
            [
                Stroke::Key {
                    code, modifiers, ..
                },
                Stroke::Text(letter),
            ]
            | [
                Stroke::Text(letter),
                Stroke::Key {
                    code, modifiers, ..
                },
            ] if modifiers == KeyMods::default() => Some((Key::Code(code), letter)),
            _ => None,
        }
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.density
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.stirred = true;
        if self.keys_elsewhere {
            return;
        }
        let key = match (code, self.strokes.last()) {
            (KeyCode::Unknown, Some(Stroke::Text(letter))) => Key::letter(*letter),
            _ => Key::Code(code),
        };
        self.press(key, code, modifiers, repeat);
        self.touch_screen = false;
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.stirred = true;
        if self.keys_elsewhere {
            return;
        }
        // A release carries no letter, so among keys without a code the oldest is the best guess.
        let matches = |key: &Key| match key {
            Key::Code(held) => *held == code,
            Key::Letter(_) => code == KeyCode::Unknown,
        };
        self.release(matches);
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        // macOS types its arrow and function keys as private-use characters.
        let function_key = ('\u{f700}'..='\u{f8ff}').contains(&letter);
        if !letter.is_control() && !is_shortcut(modifiers) && !function_key && !self.keys_elsewhere
        {
            self.strokes.push(Stroke::Text(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse_moved |= self.mouse != self.point(x, y);
        self.mouse = self.point(x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.wheel += y / WHEEL_NOTCH;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        (self.touch_screen, self.stirred) = (false, true);
        if button == MouseButton::Left {
            self.mouse_start = self.mouse;
            self.mouse_button.set(true);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.mouse_button.set(false);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let position = self.point(x, y);
        self.touch_screen = true;
        if phase == TouchPhase::Started {
            let contact = Button {
                held: true,
                pressed: true,
                released: false,
            };
            self.fingers.push(Finger {
                id,
                start: position,
                position,
                moved: Vec2::ZERO,
                contact,
            });
        } else if let Some(finger) = self.fingers.iter_mut().rfind(|finger| finger.id == id) {
            finger.moved += position - finger.position;
            finger.position = position;
            finger.contact.set(phase == TouchPhase::Moved);
        }
    }

    /// Also called when the window loses the focus, after which no release would reach it.
    fn window_minimized_event(&mut self) {
        (self.lost_focus, self.unfocused, self.stirred) = (true, true, true);
        self.releases.append(&mut self.held);
        self.mouse_button.held = false;
        self.fingers.clear();
    }

    /// A hidden tab has no frames, so this may share one with the loss, which must still be seen.
    fn window_restored_event(&mut self) {
        self.lost_focus &= !FOCUS_FLICKERS;
        (self.unfocused, self.stirred) = (false, true);
    }
}

impl Devices {
    /// Devices that are fed their events directly, at one device pixel to a window pixel.
    pub fn without_window() -> Self {
        Self {
            density: 1.0,
            ..Self::default()
        }
    }
}
