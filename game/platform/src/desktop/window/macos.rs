//! macOS: whether the window can be seen.

#![allow(unsafe_code, reason = "AppKit is an Objective-C library")]

use std::time::{Duration, Instant};

use objc2::runtime::AnyObject;
use objc2::{class, msg_send};

/// `NSApplicationOcclusionStateVisible`.
const VISIBLE: usize = 1 << 1;

pub struct Window;

impl Window {
    pub fn attach() -> Self {
        Self
    }

    pub fn update(&mut self, _mouse_held: bool) {}

    pub fn is_hidden(&self) -> bool {
        // SAFETY: both messages have these types, and the window's thread is the main one.
        let state: usize = unsafe {
            let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
            msg_send![application, occlusionState]
        };
        state & VISIBLE == 0
    }

    pub fn idle(&self, since: Instant, period: Duration) -> bool {
        std::thread::sleep(period.saturating_sub(since.elapsed()));
        false
    }

    pub fn set_full_screen(&mut self, wanted: bool, usual_way: fn(bool)) {
        usual_way(wanted);
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        None
    }
}
