//! Screen readers, through AccessKit.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
mod tree;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};

use super::window::Window;
use crate::reader::{Page, Request};

const MAX_WAITING_REQUESTS: usize = 64;

/// The way back from the system's adapter, which may call it on any thread.
#[derive(Clone)]
struct Handler {
    is_listening: Arc<AtomicBool>,
    /// A reader has come, and has not been sent the page yet.
    is_new: Arc<AtomicBool>,
    requests: SyncSender<(u32, Request)>,
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.is_new.store(true, Relaxed);
        self.is_listening.store(true, Relaxed);
        None
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.is_listening.store(false, Relaxed);
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        if let Some(request) = tree::request(request) {
            self.requests.try_send(request).ok();
        }
    }
}

pub struct ScreenReader {
    adapter: Option<system::Adapter>,
    handler: Handler,
    requests: Receiver<(u32, Request)>,
    shown: Page,
    has_focus: Option<bool>,
}

impl ScreenReader {
    /// Call this on the window's thread. It waits for nothing.
    pub fn attach(window: &Window) -> Self {
        let (sender, requests) = sync_channel(MAX_WAITING_REQUESTS);
        let handler = Handler {
            is_listening: Arc::default(),
            is_new: Arc::default(),
            requests: sender,
        };
        Self {
            adapter: system::Adapter::attach(window, &handler),
            handler,
            requests,
            shown: Page::default(),
            has_focus: None,
        }
    }

    /// Whether a page is worth making.
    pub fn is_listening(&self) -> bool {
        self.handler.is_listening.load(Relaxed)
    }

    /// The oldest request that waits, with its item's id.
    pub fn take_request(&mut self) -> Option<(u32, Request)> {
        self.requests.try_recv().ok()
    }

    /// Cheap if nothing has changed.
    pub fn show(&mut self, window: &Window, has_focus: bool, page: Page) {
        let Some(adapter) = &mut self.adapter else {
            return;
        };
        if self.has_focus.replace(has_focus) != Some(has_focus) {
            adapter.set_focus(has_focus);
        }
        if self.handler.is_new.swap(false, Relaxed) || page != self.shown {
            adapter.update(window, tree::of(&page));
            self.shown = page;
        }
    }
}
