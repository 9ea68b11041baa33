//! The wish for less motion: "Animation effects" in Windows' settings.

#![allow(unsafe_code, reason = "Win32 is a C interface")]

use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW,
};

pub fn is_reduced() -> bool {
    let mut animates: i32 = 1;
    // SAFETY: the answer is one BOOL.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    animates == 0
}
