//! The wish for less motion: "Reduce motion" in macOS' settings.

#![allow(unsafe_code, reason = "AppKit is an Objective-C library")]

use objc2::runtime::AnyObject;
use objc2::{class, msg_send};

pub fn is_reduced() -> bool {
    // SAFETY: both messages have these types, and any thread may send them.
    unsafe {
        let workspace: *mut AnyObject = msg_send![class!(NSWorkspace), sharedWorkspace];
        msg_send![workspace, accessibilityDisplayShouldReduceMotion]
    }
}
