//! NSAccessibility, on the view that miniquad draws in.

#![allow(unsafe_code, reason = "AppKit is an Objective-C library")]

use accesskit::TreeUpdate;
use accesskit_macos::SubclassingAdapter;
use objc2::runtime::{AnyClass, AnyObject};
use objc2::{class, msg_send};

use super::{Handler, Window};

pub struct Adapter(SubclassingAdapter);

impl Adapter {
    pub(super) fn attach(_window: &Window, handler: &Handler) -> Option<Self> {
        // SAFETY: the messages have these types, none goes to nil, and this is the main thread.
        unsafe {
            let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
            let windows: *mut AnyObject = msg_send![application.as_ref()?, windows];
            let window: *mut AnyObject = msg_send![windows.as_ref()?, firstObject];
            let view: *mut AnyObject = msg_send![window.as_ref()?, contentView];
            let named_class: *const AnyClass = msg_send![view.as_ref()?, class];
            // Key-value observing changes a view's class, and the adapter panics at such a view.
            if !std::ptr::eq(named_class, view.as_ref()?.class()) {
                tracing::warn!("the view is observed, so no screen reader can be attached");
                return None;
            }
            let adapter = SubclassingAdapter::new(view.cast(), handler.clone(), handler.clone());
            Some(Self(adapter))
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        if let Some(events) = self.0.update_view_focus_state(has_focus) {
            events.raise();
        }
    }

    pub fn update(&mut self, _window: &Window, tree: TreeUpdate) {
        if let Some(events) = self.0.update_if_active(|| tree) {
            events.raise();
        }
    }
}
