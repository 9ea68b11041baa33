//! Five taps of Shift open Windows' Sticky Keys dialog, and holding it that of Filter Keys.
//! Shift may be a catch key, so both shortcuts are off while the game is in front.

#![allow(unsafe_code, reason = "Win32 is a C interface")]

use windows_sys::Win32::UI::Accessibility::{FILTERKEYS, STICKYKEYS};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_SETFILTERKEYS, SPI_SETSTICKYKEYS,
    SystemParametersInfoW,
};

/// The bits of both features' flags.
const FEATURE_ON: u32 = 1;
const SHORTCUT_ON: u32 = 4;

/// Both features' settings are words: their size in bytes, their flags, and perhaps more.
type Words = [u32; size_of::<FILTERKEYS>() / 4];

/// Dropping it puts the settings back. They are never saved, so after a crash signing out does too.
pub struct Suspended(Vec<(u32, Words)>);

impl Suspended {
    pub fn new() -> Self {
        let features = [
            (
                SPI_GETSTICKYKEYS,
                SPI_SETSTICKYKEYS,
                size_of::<STICKYKEYS>(),
            ),
            (
                SPI_GETFILTERKEYS,
                SPI_SETFILTERKEYS,
                size_of::<FILTERKEYS>(),
            ),
        ];
        let mut changed = Vec::new();
        for (get, set, bytes) in features {
            let mut words = Words::default();
            words[0] = bytes as u32;
            // Someone who has the feature on needs its shortcut.
            if exchange(get, &mut words) && words[1] & (FEATURE_ON | SHORTCUT_ON) == SHORTCUT_ON {
                changed.push((set, words));
                words[1] &= !SHORTCUT_ON;
                exchange(set, &mut words);
            }
        }
        Self(changed)
    }
}

impl Drop for Suspended {
    fn drop(&mut self) {
        for (set, words) in &mut self.0 {
            exchange(*set, words);
        }
    }
}

fn exchange(action: u32, words: &mut Words) -> bool {
    // SAFETY: the first word is a size that `words` has room for.
    unsafe { SystemParametersInfoW(action, words[0], words.as_mut_ptr().cast(), 0) != 0 }
}
