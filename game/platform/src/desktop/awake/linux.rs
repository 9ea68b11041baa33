//! Keeps the screen on, which a gamepad does not. The X server has one screen saver, and a
//! desktop such as GNOME or KDE has another, which it offers on D-Bus.

#![allow(unsafe_code, reason = "Xlib and libdbus are C libraries")]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::mem::transmute_copy;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{JoinHandle, spawn};
use std::time::Duration;

use x11_dl::xlib::Xlib;

const RESET_INTERVAL: Duration = Duration::from_secs(1);

/// The screen stays on while this lives.
pub struct Awake {
    /// Each service has a thread, which ends with its sender. So a frozen bus holds nothing up.
    senders: Vec<Sender<()>>,
    x11_thread: Option<JoinHandle<Option<()>>>,
}

impl Awake {
    pub fn begin() -> Self {
        let ((to_x11, x11_end), (to_dbus, dbus_end)) = (channel(), channel());
        spawn(move || inhibit_on_dbus(dbus_end));
        Self {
            senders: vec![to_x11, to_dbus],
            x11_thread: Some(spawn(move || reset_x11_timer(x11_end))),
        }
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        self.senders.clear();
        // Xlib frees its locks as the process ends, so no thread may still be inside it.
        if let Some(thread) = self.x11_thread.take() {
            thread.join().ok();
        }
    }
}

fn reset_x11_timer(end: Receiver<()>) -> Option<()> {
    let x = Xlib::open().ok()?;
    // SAFETY: the connection is this thread's alone, and is used only while it is open.
    unsafe {
        let display = (x.XOpenDisplay)(null()).as_mut()?;
        loop {
            (x.XResetScreenSaver)(display);
            (x.XFlush)(display);
            if end.recv_timeout(RESET_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
        (x.XCloseDisplay)(display);
    }
    Some(())
}

/// The desktop drops the request when the connection closes, also after a crash.
fn inhibit_on_dbus(end: Receiver<()>) -> Option<()> {
    type Object = *mut c_void;
    type Text = *const c_char;
    const SERVICE: Text = c"org.freedesktop.ScreenSaver".as_ptr();
    const PATH: Text = c"/org/freedesktop/ScreenSaver".as_ptr();
    const STRING: c_int = b's' as c_int;
    const DEFAULT_TIMEOUT: c_int = -1;

    let address = CString::new(std::env::var("DBUS_SESSION_BUS_ADDRESS").ok()?).ok()?;
    // SAFETY: each type is that of libdbus's headers, each string ends in NUL, an error may be
    // null, and no object is used unless it was made.
    unsafe {
        let library = libc::dlopen(c"libdbus-1.so.3".as_ptr(), libc::RTLD_NOW).as_mut()?;
        let open: unsafe extern "C" fn(Text, Object) -> Object =
            function(library, c"dbus_connection_open_private")?;
        let register: unsafe extern "C" fn(Object, Object) -> u32 =
            function(library, c"dbus_bus_register")?;
        let new_call: unsafe extern "C" fn(Text, Text, Text, Text) -> Object =
            function(library, c"dbus_message_new_method_call")?;
        let append: unsafe extern "C" fn(Object, c_int, ...) -> u32 =
            function(library, c"dbus_message_append_args")?;
        let call: unsafe extern "C" fn(Object, Object, c_int, Object) -> Object =
            function(library, c"dbus_connection_send_with_reply_and_block")?;
        let free_message: unsafe extern "C" fn(Object) = function(library, c"dbus_message_unref")?;
        let close: unsafe extern "C" fn(Object) = function(library, c"dbus_connection_close")?;
        let free: unsafe extern "C" fn(Object) = function(library, c"dbus_connection_unref")?;

        let bus: Object = open(address.as_ptr(), null_mut()).as_mut()?;
        if register(bus, null_mut()) != 0
            && let Some(request) = new_call(SERVICE, PATH, SERVICE, c"Inhibit".as_ptr()).as_mut()
        {
            let (who, why) = (c"Bulwark".as_ptr(), c"Playing a game".as_ptr());
            append(request, STRING, &raw const who, STRING, &raw const why, 0);
            if let Some(reply) = call(bus, request, DEFAULT_TIMEOUT, null_mut()).as_mut() {
                free_message(reply);
            }
            free_message(request);
            end.recv().ok();
        }
        close(bus);
        free(bus);
    }
    Some(())
}

/// # Safety
///
/// `F` must be a pointer to a function of the type that `name` has in the open `library`.
unsafe fn function<F>(library: *mut c_void, name: &CStr) -> Option<F> {
    // SAFETY: as the caller has promised.
    unsafe {
        let address = libc::dlsym(library, name.as_ptr());
        (!address.is_null()).then(|| transmute_copy(&address))
    }
}
