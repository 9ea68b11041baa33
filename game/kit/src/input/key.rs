//! Keys, with the names that they have in the settings file and on screen.

use bulwark_platform::input::{CTRL_IS_FREE, Place};
use bulwark_words::{Text, text};
use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};

/// One key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    /// A key by its place, named for what a US keyboard has there.
    Code(KeyCode),
    /// A key whose place is not known, by the letter that it types.
    Letter(char),
}

macro_rules! named_keys {
    ($($code:ident $name:literal)*) => { &[$((KeyCode::$code, $name)),*] };
}

/// Every key that can be bound. Escape and the function keys belong to the window.
const NAMES: &[(KeyCode, &str)] = named_keys! {
    A "A" B "B" C "C" D "D" E "E" F "F" G "G" H "H" I "I" J "J" K "K" L "L" M "M"
    N "N" O "O" P "P" Q "Q" R "R" S "S" T "T" U "U" V "V" W "W" X "X" Y "Y" Z "Z"
    Key0 "0" Key1 "1" Key2 "2" Key3 "3" Key4 "4" Key5 "5" Key6 "6" Key7 "7" Key8 "8" Key9 "9"
    Left "Left" Right "Right" Up "Up" Down "Down" Space "Space" Enter "Enter" Tab "Tab"
    Backspace "Backspace" Insert "Insert" Delete "Delete" Home "Home" End "End"
    PageUp "Page Up" PageDown "Page Down" CapsLock "Caps Lock" Menu "Menu"
    LeftShift "Left Shift" RightShift "Right Shift" LeftControl "Left Ctrl"
    RightControl "Right Ctrl" LeftAlt "Left Alt" RightAlt "Right Alt"
    Apostrophe "'" Comma "," Minus "-" Period "." Slash "/" Semicolon ";" Equal "="
    LeftBracket "[" RightBracket "]" Backslash "\\" GraveAccent "`" World1 "<"
    Kp0 "Num 0" Kp1 "Num 1" Kp2 "Num 2" Kp3 "Num 3" Kp4 "Num 4" Kp5 "Num 5" Kp6 "Num 6"
    Kp7 "Num 7" Kp8 "Num 8" Kp9 "Num 9" KpDecimal "Num ." KpDivide "Num /" KpMultiply "Num *"
    KpSubtract "Num -" KpAdd "Num +" KpEnter "Num Enter"
};

/// The W3C's names, where they are not those above without spaces, or after `Key` or `Digit`.
const W3C_NAMES: &[(KeyCode, &str)] = named_keys! {
    Left "ArrowLeft" Right "ArrowRight" Up "ArrowUp" Down "ArrowDown" Menu "ContextMenu"
    LeftShift "ShiftLeft" RightShift "ShiftRight" LeftControl "ControlLeft"
    RightControl "ControlRight" LeftAlt "AltLeft" RightAlt "AltRight"
    Apostrophe "Quote" Comma "Comma" Minus "Minus" Period "Period" Slash "Slash"
    Semicolon "Semicolon" Equal "Equal" LeftBracket "BracketLeft" RightBracket "BracketRight"
    Backslash "Backslash" GraveAccent "Backquote" World1 "IntlBackslash"
    KpDecimal "NumpadDecimal" KpDivide "NumpadDivide" KpMultiply "NumpadMultiply"
    KpSubtract "NumpadSubtract" KpAdd "NumpadAdd" Escape "Escape"
    F1 "F1" F2 "F2" F3 "F3" F4 "F4" F6 "F6" F7 "F7" F8 "F8" F9 "F9" F10 "F10" F11 "F11"
};

impl Key {
    pub(super) fn at(place: &Place) -> Self {
        let listed = W3C_NAMES.iter().find(|(_, name)| *name == place.code);
        let plain = || {
            let name = place.code.replace("Key", "").replace("Digit", "");
            Self::try_from(name.replace("Numpad", "Num")).ok()
        };
        listed
            .map(|(code, _)| Self::Code(*code))
            .or_else(plain)
            .or(place.letter.map(Self::letter))
            .unwrap_or(Self::Code(KeyCode::Unknown))
    }

    /// The key that types `letter` on a US keyboard, or else that letter.
    pub fn named(letter: char) -> Self {
        Self::try_from(letter.to_string()).unwrap_or(Self::letter(letter))
    }

    /// Why the key cannot be bound, if so.
    pub fn refusal(self) -> Option<Text> {
        let is_ctrl = matches!(
            self,
            Self::Code(KeyCode::LeftControl | KeyCode::RightControl)
        );
        if is_ctrl && !CTRL_IS_FREE {
            Some(text!("keys-refused-ctrl"))
        } else if self.name().is_none() {
            Some(text!("keys-refused"))
        } else {
            None
        }
    }

    /// The key for a letter, whichever case it was typed in.
    pub fn letter(typed: char) -> Self {
        Self::Letter(typed.to_lowercase().next().unwrap_or(typed))
    }

    /// The key's name on a US keyboard, or `None` if it cannot be bound.
    pub fn name(self) -> Option<String> {
        match self {
            Self::Code(code) => NAMES
                .iter()
                .find(|(known, _)| *known == code)
                .map(|(_, name)| (*name).to_owned()),
            Self::Letter(letter) => Some(key_cap(letter)),
        }
    }
}

/// What is printed on the key that types `letter`.
pub fn key_cap(letter: char) -> String {
    let upper = letter.to_uppercase();
    // "ß" would become "SS", which no key shows.
    if upper.len() == 1 {
        upper.to_string()
    } else {
        letter.to_string()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().unwrap_or_default()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let squeeze = |name: &str| name.to_lowercase().replace([' ', '_'], "");
        let wanted = squeeze(&text);
        if let Some((code, _)) = NAMES.iter().find(|(_, name)| squeeze(name) == wanted) {
            return Ok(Self::Code(*code));
        }
        match wanted.parse::<char>() {
            Ok(letter) if !letter.is_control() => Ok(Self::Letter(letter)),
            _ => Err(text!("settings-no-key", typed = text).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_as_its_key() {
        let letters = ['é', 'ф', 'ß'].map(Key::letter);
        for key in NAMES
            .iter()
            .map(|(code, _)| Key::Code(*code))
            .chain(letters)
        {
            assert_eq!(Key::try_from(String::from(key)), Ok(key));
        }
    }

    #[test]
    fn a_place_means_one_key_whatever_it_types() {
        let at = |code: &str| {
            let (code, letter) = (code.to_owned(), Some('ф'));
            String::from(Key::at(&Place { code, letter }))
        };
        assert_eq!(
            [
                "KeyA",
                "Digit4",
                "Numpad4",
                "NumpadEnter",
                "PageUp",
                "Quote",
                "IntlRo",
                ""
            ]
            .map(at),
            ["A", "4", "Num 4", "Num Enter", "Page Up", "'", "Ф", "Ф"]
        );
    }

    #[test]
    fn names_ignore_case_and_spaces() {
        let shift = Ok(Key::Code(KeyCode::LeftShift));
        assert_eq!(Key::try_from(" left_SHIFT ".to_owned()), shift);
        assert!(Key::try_from("Lefty".to_owned()).is_err());
    }
}
