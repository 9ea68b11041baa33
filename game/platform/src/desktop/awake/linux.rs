//! Keeps the screen on, which a gamepad does not. The X server has one screen saver, and a
//! desktop such as GNOME or KDE has another, which it offers on D-Bus.

#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ptr::null;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{JoinHandle, spawn};
use std::time::Duration;

use x11_dl::xlib::Xlib;
use zbus::Connection;

use super::dbus;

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
        dbus::in_background(move |bus| inhibit(bus, dbus_end));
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
async fn inhibit(bus: Connection, end: Receiver<()>) -> zbus::Result<()> {
    const SERVICE: Option<&str> = Some("org.freedesktop.ScreenSaver");
    let (path, who_and_why) = (
        "/org/freedesktop/ScreenSaver",
        ("Bulwark", "Playing a game"),
    );
    bus.call_method(SERVICE, path, SERVICE, "Inhibit", &who_and_why)
        .await?;
    end.recv().ok();
    bus.close().await
}
