//! A connection of our own to the X server, and the game's window on it.

#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::c_int;
use std::mem::zeroed;
use std::ptr::null;

use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Display, Window, Xlib};

/// How many ids miniquad and the driver may take between making the window and its drawable.
const IDS_TO_SEARCH: Window = 64;

/// It lasts as long as the process, so `display` is valid in every call.
pub struct Connection {
    pub x: Xlib,
    pub display: *mut Display,
    pub window: Window,
    /// miniquad's own connection.
    pub miniquad: *mut Display,
}

impl Connection {
    /// Call this on the window's thread. `None` without GLX.
    pub fn open() -> Option<Self> {
        let (x, glx) = (Xlib::open().ok()?, Glx::open().ok()?);
        // SAFETY: no call takes anything that could be invalid.
        let (display, drawable, miniquad) = unsafe {
            (
                (x.XOpenDisplay)(null()),
                (glx.glXGetCurrentDrawable)(),
                (glx.glXGetCurrentDisplay)(),
            )
        };
        if display.is_null() || miniquad.is_null() {
            return None;
        }
        let window = window_of(&x, display, drawable)?;
        Some(Self {
            x,
            display,
            window,
            miniquad,
        })
    }
}

/// miniquad does not name its window. A client's ids count upward, so it lies just below its drawable.
fn window_of(x: &Xlib, display: *mut Display, drawable: Window) -> Option<Window> {
    extern "C" fn ignore(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
        0
    }
    // SAFETY: the attributes are plain data, and an id that is no window goes to `ignore`.
    unsafe {
        let usual = (x.XSetErrorHandler)(Some(ignore));
        let takes_keys = |id: &Window| {
            let mut attributes: xlib::XWindowAttributes = zeroed();
            (x.XGetWindowAttributes)(display, *id, &mut attributes) != 0
                && attributes.all_event_masks & xlib::KeyPressMask != 0
        };
        let lowest = drawable.saturating_sub(IDS_TO_SEARCH);
        let window = (lowest..=drawable).rev().find(takes_keys);
        (x.XSetErrorHandler)(usual);
        window
    }
}
