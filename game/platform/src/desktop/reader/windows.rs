//! UI Automation. AccessKit's own subclassing refuses a window that is already shown, as miniquad's is.

#![allow(unsafe_code, reason = "Win32 is a C interface")]

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_windows::{self as uia, QueuedEvents};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Accessibility::NotifyWinEvent;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EVENT_OBJECT_FOCUS, GetForegroundWindow, OBJID_CLIENT, WM_GETOBJECT,
};

use super::{Handler, Window};

const SUBCLASS_ID: usize = 1;

thread_local! {
    /// Never borrowed while UI Automation is called, since that may send the window a message.
    static ATTACHED: RefCell<Option<(uia::Adapter, Handler)>> = const { RefCell::new(None) };
}

pub struct Adapter(HWND);

impl Adapter {
    pub(super) fn attach(window: &Window, handler: &Handler) -> Option<Self> {
        let handle = window.handle();
        let adapter = uia::Adapter::new(uia::HWND(handle), false, handler.clone());
        ATTACHED.set(Some((adapter, handler.clone())));
        // SAFETY: this is the window's thread, and Win32 answers a handle that is none with an error.
        unsafe {
            let is_attached = SetWindowSubclass(handle, Some(answer), SUBCLASS_ID, 0) != 0;
            // A reader that is running has looked at the window already, and must look again.
            if GetForegroundWindow() == handle {
                NotifyWinEvent(EVENT_OBJECT_FOCUS, handle, OBJID_CLIENT, 0);
            }
            is_attached.then(|| Self(handle))
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        change(|adapter| adapter.update_window_focus_state(has_focus));
    }

    pub fn update(&mut self, _window: &Window, tree: TreeUpdate) {
        change(|adapter| adapter.update_if_active(|| tree));
    }
}

impl Drop for Adapter {
    fn drop(&mut self) {
        // SAFETY: Win32 answers a window that has gone with an error.
        unsafe { RemoveWindowSubclass(self.0, Some(answer), SUBCLASS_ID) };
    }
}

fn change(apply: impl FnOnce(&mut uia::Adapter) -> Option<QueuedEvents>) {
    if let Some(events) = ATTACHED.with_borrow_mut(|attached| apply(&mut attached.as_mut()?.0)) {
        events.raise();
    }
}

unsafe extern "system" fn answer(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if message == WM_GETOBJECT {
        let found = ATTACHED.with_borrow_mut(|attached| {
            let (adapter, handler) = attached.as_mut()?;
            adapter.handle_wm_getobject(uia::WPARAM(wparam), uia::LPARAM(lparam), handler)
        });
        if let Some(found) = found {
            let result: uia::LRESULT = found.into();
            return result.0;
        }
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}
