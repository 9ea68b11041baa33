//! Names for X11's key codes and symbols.

use xkeysym::{Keysym, key};

use crate::input::Place;

/// The keys that type, row by row from the first one's code. All of X11's PC keyboards agree on these.
const ROWS: [(u8, &str); 5] = [
    (
        10,
        "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal",
    ),
    (
        24,
        "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight",
    ),
    (
        38,
        "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote",
    ),
    (
        51,
        "Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash",
    ),
    (94, "IntlBackslash"),
];
/// The code of Return on such a keyboard.
pub const RETURN: u8 = 36;

/// Each key that types, with its name.
pub fn typing_keys() -> impl Iterator<Item = (u8, &'static str)> {
    ROWS.into_iter()
        .flat_map(|(first, names)| (first..).zip(names.split(' ')))
}

/// A key that types goes by its place. Any other goes by its symbol, since people swap those on purpose.
pub fn place(keycode: u8, symbol: Keysym) -> Place {
    let typing = || typing_keys().find(|(known, _)| *known == keycode);
    let code = match symbol.raw() {
        raw @ key::F1..=key::F12 => format!("F{}", raw - key::F1 + 1),
        raw => name(raw)
            .or_else(|| Some(typing()?.1))
            .unwrap_or_default()
            .to_owned(),
    };
    let letter = match symbol.raw() {
        key::dead_grave => Some('`'),
        key::dead_acute => Some('´'),
        key::dead_circumflex => Some('^'),
        key::dead_tilde => Some('~'),
        key::dead_diaeresis => Some('¨'),
        _ => symbol.key_char().filter(|letter| !letter.is_control()),
    };
    Place { code, letter }
}

fn name(symbol: u32) -> Option<&'static str> {
    Some(match symbol {
        key::space => "Space",
        key::Escape => "Escape",
        key::Tab => "Tab",
        key::Return => "Enter",
        key::BackSpace => "Backspace",
        key::Insert => "Insert",
        key::Delete => "Delete",
        key::Home => "Home",
        key::End => "End",
        key::Page_Up => "PageUp",
        key::Page_Down => "PageDown",
        key::Left => "ArrowLeft",
        key::Right => "ArrowRight",
        key::Up => "ArrowUp",
        key::Down => "ArrowDown",
        key::Caps_Lock => "CapsLock",
        key::Menu => "ContextMenu",
        key::Shift_L => "ShiftLeft",
        key::Shift_R => "ShiftRight",
        key::Control_L => "ControlLeft",
        key::Control_R => "ControlRight",
        key::Alt_L | key::Meta_L => "AltLeft",
        key::Alt_R | key::Meta_R | key::Mode_switch | key::ISO_Level3_Shift => "AltRight",
        key::KP_0 | key::KP_Insert => "Numpad0",
        key::KP_1 | key::KP_End => "Numpad1",
        key::KP_2 | key::KP_Down => "Numpad2",
        key::KP_3 | key::KP_Page_Down => "Numpad3",
        key::KP_4 | key::KP_Left => "Numpad4",
        key::KP_5 | key::KP_Begin => "Numpad5",
        key::KP_6 | key::KP_Right => "Numpad6",
        key::KP_7 | key::KP_Home => "Numpad7",
        key::KP_8 | key::KP_Up => "Numpad8",
        key::KP_9 | key::KP_Page_Up => "Numpad9",
        key::KP_Decimal | key::KP_Delete => "NumpadDecimal",
        key::KP_Divide => "NumpadDivide",
        key::KP_Multiply => "NumpadMultiply",
        key::KP_Subtract => "NumpadSubtract",
        key::KP_Add => "NumpadAdd",
        key::KP_Enter => "NumpadEnter",
        _ => return None,
    })
}
