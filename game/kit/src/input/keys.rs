//! Keys going down and up, from miniquad or from the platform.

use bulwark_platform::input::{KeyEvent, Modifiers};
use macroquad::input::KeyCode;
use macroquad::miniquad::KeyMods;

use super::{Devices, Key, Stroke};

impl Devices {
    /// `meaning` is what menus take the key for.
    pub(super) fn press(&mut self, key: Key, meaning: KeyCode, modifiers: KeyMods, repeat: bool) {
        // X11 calls a press a repeat when the last release went to another window.
        let repeat = repeat && self.held.contains(&key);
        self.strokes.push(Stroke::Key {
            code: meaning,
            modifiers,
            repeat,
        });
        if !repeat {
            self.held.retain(|held| *held != key);
            self.held.push(key);
            self.presses.push(key);
        }
    }

    pub(super) fn release(&mut self, matches: impl Fn(&Key) -> bool) {
        if let Some(index) = self.held.iter().position(matches) {
            self.releases.push(self.held.remove(index));
        }
    }

    pub(super) fn hear(&mut self, event: KeyEvent) {
        match event {
            KeyEvent::Down(
                place,
                Modifiers {
                    shift,
                    ctrl,
                    alt,
                    logo,
                },
            ) => {
                let key = Key::at(&place);
                // Ctrl+A is on the key that shows A, wherever that is.
                let latin = place.letter.filter(char::is_ascii_alphabetic);
                let meaning = match latin.map_or(key, Key::named) {
                    Key::Code(code) => code,
                    Key::Letter(_) => KeyCode::Unknown,
                };
                self.press(
                    key,
                    meaning,
                    KeyMods {
                        shift,
                        ctrl,
                        alt,
                        logo,
                    },
                    true,
                );
                self.touch_screen = false;
            }
            KeyEvent::Up(place) => self.release(|key| *key == Key::at(&place)),
            KeyEvent::LetGo => self.releases.append(&mut self.held),
            KeyEvent::Text(text) => {
                let letters = text.chars().filter(|letter| !letter.is_control());
                self.strokes.extend(letters.map(Stroke::Text));
            }
            KeyEvent::Composing(text) => self.composing = text,
            KeyEvent::Label(place) => {
                let label = place.letter.map(|letter| (Key::at(&place), letter));
                self.labels.extend(label);
            }
            KeyEvent::Back => {
                let escape = Key::Code(KeyCode::Escape);
                self.press(escape, KeyCode::Escape, KeyMods::default(), false);
                self.release(|key| *key == escape);
            }
        }
    }
}
