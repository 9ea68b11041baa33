//! X11: what a window manager does to the window, of which miniquad hears nothing, and waiting for input.

#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::{CStr, c_char, c_int};
use std::mem::zeroed;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use x11_dl::xlib::{self, Atom, Display, XEvent};

use crate::target::x11::Connection;

const MAX_STATES: i64 = 32;

pub struct Window(Option<Connection>);

impl Window {
    /// Call this on the window's thread, once it is open.
    pub fn attach() -> Self {
        let connection = Connection::open();
        if let Some(it) = &connection {
            // miniquad would read any file that is dropped on the window, however large, within a frame.
            // SAFETY: the window has just answered.
            unsafe { (it.x.XDeleteProperty)(it.display, it.window, atom(it, c"XdndAware")) };
        }
        Self(connection)
    }

    /// Call this in every frame.
    pub fn update(&mut self, _mouse_held: bool) {}

    /// Whether it is minimised or on another desktop. It waits for the server's answer.
    pub fn is_hidden(&self) -> bool {
        self.0.as_ref().is_some_and(|it| {
            // SAFETY: the attributes are plain data.
            let map_state = unsafe {
                let mut attributes: xlib::XWindowAttributes = zeroed();
                (it.x.XGetWindowAttributes)(it.display, it.window, &mut attributes);
                attributes.map_state
            };
            // A compositor keeps a minimised window mapped.
            map_state != xlib::IsViewable || has_state(it, c"_NET_WM_STATE_HIDDEN")
        })
    }

    /// Left, top, width and height on the screen. It waits for the server's answer.
    pub(crate) fn bounds(&self) -> Option<[c_int; 4]> {
        let it = self.0.as_ref()?;
        let (mut x, mut y) = (0, 0);
        // SAFETY: every answer is plain data.
        unsafe {
            let mut own: xlib::XWindowAttributes = zeroed();
            (it.x.XGetWindowAttributes)(it.display, it.window, &mut own);
            let translate = it.x.XTranslateCoordinates;
            translate(
                it.display, it.window, own.root, 0, 0, &mut x, &mut y, &mut 0,
            );
            Some([x, y, own.width, own.height])
        }
    }

    /// Keeps frames `period` apart, of which the last began at `since`. Input ends the wait, and
    /// the answer says whether it did.
    pub fn idle(&self, since: Instant, period: Duration) -> bool {
        while let Some(left) = period.checked_sub(since.elapsed()) {
            let Some(it) = &self.0 else {
                std::thread::sleep(left);
                break;
            };
            if has_input(it) {
                return true;
            }
            // SAFETY: the list has one entry.
            unsafe {
                let mut socket = libc::pollfd {
                    fd: (it.x.XConnectionNumber)(it.miniquad),
                    events: libc::POLLIN,
                    revents: 0,
                };
                libc::poll(&mut socket, 1, left.as_millis() as c_int + 1);
            }
        }
        false
    }

    /// `usual_way` is miniquad's.
    pub fn set_full_screen(&mut self, wanted: bool, usual_way: fn(bool)) {
        usual_way(wanted);
    }

    /// `None` where that cannot be known. It waits for the server's answer.
    pub fn is_full_screen(&self) -> Option<bool> {
        Some(has_state(self.0.as_ref()?, c"_NET_WM_STATE_FULLSCREEN"))
    }
}

/// Looks through the events that wait for miniquad, and takes none.
fn has_input(it: &Connection) -> bool {
    unsafe extern "C" fn note(_: *mut Display, event: *mut XEvent, found: *mut c_char) -> c_int {
        // miniquad also hears of every move of the mouse over other windows, as a generic event.
        // SAFETY: Xlib gives a valid event, and the flag that it was given.
        unsafe { *found.cast::<bool>() |= (*event).get_type() < xlib::GenericEvent };
        xlib::False
    }
    let mut found = false;
    // SAFETY: an event is plain data, and miniquad uses its connection only on this thread.
    unsafe {
        (it.x.XCheckIfEvent)(
            it.miniquad,
            &mut zeroed(),
            Some(note),
            (&raw mut found).cast(),
        );
    }
    found
}

fn atom(it: &Connection, name: &CStr) -> Atom {
    // SAFETY: the name ends in NUL.
    unsafe { (it.x.XInternAtom)(it.display, name.as_ptr(), xlib::False) }
}

fn has_state(it: &Connection, state: &CStr) -> bool {
    let (mut kind, mut bits, mut count, mut rest, mut data) = (0, 0, 0, 0, null_mut());
    // SAFETY: Xlib gives `count` items of `bits` each, and widens those of 32 to an `Atom`.
    unsafe {
        (it.x.XGetWindowProperty)(
            it.display,
            it.window,
            atom(it, c"_NET_WM_STATE"),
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
            return false;
        }
        let has_it = bits == 32
            && std::slice::from_raw_parts(data.cast::<Atom>(), count as usize)
                .contains(&atom(it, state));
        (it.x.XFree)(data.cast());
        has_it
    }
}
