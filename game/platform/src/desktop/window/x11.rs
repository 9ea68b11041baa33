//! A window manager has its own keys and menu for full screen, of which miniquad hears nothing.

#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::CStr;
use std::ptr::null_mut;

use x11_dl::xlib::{self, Atom};

use crate::target::x11::Connection;

const MAX_STATES: i64 = 32;

pub struct Window(Option<Connection>);

impl Window {
    /// Call this on the window's thread, once it is open.
    pub fn attach() -> Self {
        Self(Connection::open())
    }

    /// Call this in every frame.
    pub fn update(&mut self, _mouse_held: bool) {}

    /// `usual_way` is miniquad's.
    pub fn set_full_screen(&mut self, wanted: bool, usual_way: fn(bool)) {
        usual_way(wanted);
    }

    /// `None` where that cannot be known. It waits for the server's answer.
    pub fn is_full_screen(&self) -> Option<bool> {
        let Connection { x, display, window } = self.0.as_ref()?;
        // SAFETY: the name ends in NUL.
        let atom = |name: &CStr| unsafe { (x.XInternAtom)(*display, name.as_ptr(), xlib::False) };
        let (mut kind, mut bits, mut count, mut rest, mut data) = (0, 0, 0, 0, null_mut());
        // SAFETY: Xlib gives `count` items of `bits` each, and widens those of 32 to an `Atom`.
        unsafe {
            (x.XGetWindowProperty)(
                *display,
                *window,
                atom(c"_NET_WM_STATE"),
                0,
                MAX_STATES as _,
                xlib::False,
                xlib::XA_ATOM,
                &mut kind,
                &mut bits,
                &mut count,
                &mut rest,
                &mut data,
            );
            if data.is_null() {
                return Some(false);
            }
            let is_full = bits == 32
                && std::slice::from_raw_parts(data.cast::<Atom>(), count as usize)
                    .contains(&atom(c"_NET_WM_STATE_FULLSCREEN"));
            (x.XFree)(data.cast());
            Some(is_full)
        }
    }
}
