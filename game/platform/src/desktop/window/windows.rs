//! Windows: the console, the display's scale, the mouse outside the window, and full screen.

#![allow(unsafe_code, reason = "Win32 is a C interface")]

#[path = "shift_shortcuts.rs"]
mod shift_shortcuts;

use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{HWND, RECT, WAIT_OBJECT_0};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::HiDpi::GetDpiForWindow;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetClientRect, GetForegroundWindow, GetWindowLongW, GetWindowPlacement,
    GetWindowRect, IsIconic, MsgWaitForMultipleObjects, QS_INPUT, SWP_FRAMECHANGED, SWP_NOACTIVATE,
    SWP_NOZORDER, SetWindowLongW, SetWindowPlacement, SetWindowPos, USER_DEFAULT_SCREEN_DPI,
    WINDOWPLACEMENT, WS_MAXIMIZE, WS_OVERLAPPEDWINDOW,
};

use shift_shortcuts::Suspended;

/// Every call takes `handle`, and Win32 answers one that is no window with an error.
pub struct Window {
    handle: HWND,
    has_mouse: bool,
    /// In full screen, the style and place to go back to.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
    shift_shortcuts: Option<Suspended>,
}

impl Window {
    /// Call this on the window's thread, once it is open.
    pub fn attach() -> Self {
        close_own_console();
        let window = Self {
            // SAFETY: neither call takes anything that could be invalid.
            handle: unsafe { WindowFromDC(wglGetCurrentDC()) },
            has_mouse: false,
            windowed: None,
            shift_shortcuts: None,
        };
        // miniquad reads whatever is dropped on the window, and panics at a folder.
        // SAFETY: the call takes no pointer.
        unsafe { DragAcceptFiles(window.handle, false.into()) };
        window.fit_to_display();
        window
    }

    pub(crate) fn handle(&self) -> HWND {
        self.handle
    }

    /// Call this in every frame.
    pub fn update(&mut self, mouse_held: bool) {
        // SAFETY: no call takes a pointer.
        let is_in_front = unsafe {
            // Without the capture, a button that is let go outside the window stays down.
            match (
                std::mem::replace(&mut self.has_mouse, mouse_held),
                mouse_held,
            ) {
                (false, true) => _ = SetCapture(self.handle),
                (true, false) => _ = ReleaseCapture(),
                _ => {}
            }
            GetForegroundWindow() == self.handle
        };
        if is_in_front != self.shift_shortcuts.is_some() {
            self.shift_shortcuts = is_in_front.then(Suspended::new);
        }
    }

    pub fn is_hidden(&self) -> bool {
        // SAFETY: the call takes no pointer.
        unsafe { IsIconic(self.handle) != 0 }
    }

    pub fn idle(&self, since: Instant, period: Duration) -> bool {
        let millis = period.saturating_sub(since.elapsed()).as_millis() as u32;
        // SAFETY: a list of no handles may be null.
        millis > 0
            && unsafe { MsgWaitForMultipleObjects(0, null(), 0, millis, QS_INPUT) } == WAIT_OBJECT_0
    }

    /// miniquad's way knows only the first monitor, and comes back at that monitor's size.
    pub fn set_full_screen(&mut self, wanted: bool, _usual_way: fn(bool)) {
        if wanted == self.windowed.is_some() {
            return;
        }
        // SAFETY: a placement is plain data, and says its own length.
        unsafe {
            if let Some((style, placement)) = self.windowed.take() {
                SetWindowLongW(self.handle, GWL_STYLE, style & !WS_MAXIMIZE as i32);
                self.place(self.bounds());
                SetWindowPlacement(self.handle, &placement);
                return;
            }
            let mut placement = WINDOWPLACEMENT {
                length: size_of::<WINDOWPLACEMENT>() as u32,
                ..WINDOWPLACEMENT::default()
            };
            GetWindowPlacement(self.handle, &mut placement);
            let style = GetWindowLongW(self.handle, GWL_STYLE);
            self.windowed = Some((style, placement));
            let frame = (WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) as i32;
            SetWindowLongW(self.handle, GWL_STYLE, style & !frame);
        }
        self.place(self.monitor().rcMonitor);
    }

    /// `None` where that cannot be known.
    pub fn is_full_screen(&self) -> Option<bool> {
        Some(self.windowed.is_some())
    }

    /// miniquad takes the window's size for device pixels, whatever the display's scale and size.
    fn fit_to_display(&self) {
        let (outer, room, mut inner) = (self.bounds(), self.monitor().rcWork, RECT::default());
        // SAFETY: the rectangle is plain data.
        let dpi = unsafe {
            GetClientRect(self.handle, &mut inner);
            GetDpiForWindow(self.handle).max(USER_DEFAULT_SCREEN_DPI)
        };
        let centred = |outer: i32, inner: i32, from: i32, to: i32| {
            let scaled = inner * dpi as i32 / USER_DEFAULT_SCREEN_DPI as i32;
            let length = (outer - inner + scaled).min(to - from);
            let start = (from + to - length) / 2;
            (start, start + length)
        };
        let (left, right) = centred(outer.right - outer.left, inner.right, room.left, room.right);
        let (top, bottom) = centred(
            outer.bottom - outer.top,
            inner.bottom,
            room.top,
            room.bottom,
        );
        self.place(RECT {
            left,
            top,
            right,
            bottom,
        });
    }

    fn bounds(&self) -> RECT {
        let mut bounds = RECT::default();
        // SAFETY: the rectangle is plain data.
        unsafe { GetWindowRect(self.handle, &mut bounds) };
        bounds
    }

    fn monitor(&self) -> MONITORINFO {
        let mut info = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..MONITORINFO::default()
        };
        // SAFETY: the answer is plain data, and says its own length.
        unsafe {
            let monitor = MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST);
            GetMonitorInfoW(monitor, &mut info);
        }
        info
    }

    fn place(&self, at: RECT) {
        let (width, height) = (at.right - at.left, at.bottom - at.top);
        let how = SWP_FRAMECHANGED | SWP_NOACTIVATE | SWP_NOZORDER;
        // SAFETY: with SWP_NOZORDER the null window is not used.
        unsafe { SetWindowPos(self.handle, null_mut(), at.left, at.top, width, height, how) };
    }
}

/// The commands need a console, so a double click opens one too. One that a shell shares stays.
fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list has that much room, and Rust drops what is written to a closed console.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
