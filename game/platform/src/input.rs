//! Keys by their place, composed text and the browser's Back, where miniquad cannot give them.

use serde::Deserialize;

pub use crate::target::input::*;

/// A key, named as the W3C names it: by what is printed there on a US keyboard, such as `KeyA`.
#[derive(Clone, Debug, Deserialize)]
pub struct Place {
    /// Empty for a key that has no such name.
    pub code: String,
    /// What it types on the player's keyboard, if that is known.
    pub letter: Option<char>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    pub logo: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub enum KeyEvent {
    /// Comes again and again while the key is held.
    Down(Place, Modifiers),
    Up(Place),
    /// The keys now go elsewhere, so no `Up` will come.
    LetGo,
    Text(String),
    /// What an input method is putting together. It is empty once that is done.
    Composing(String),
    /// What is printed on a key.
    Label(Place),
    /// The browser's Back.
    Back,
}
