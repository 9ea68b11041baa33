//! AT-SPI. The adapter talks to the bus on a thread of its own, which nothing waits for.

use accesskit::{Rect, TreeUpdate};

use super::{Handler, Window};
use crate::target::dbus;

pub struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    pub(super) fn attach(_window: &Window, handler: &Handler) -> Option<Self> {
        let open =
            || accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler.clone());
        dbus::has_session().then(open).map(Self)
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.0.update_window_focus_state(has_focus);
    }

    pub fn update(&mut self, window: &Window, tree: TreeUpdate) {
        if let Some([x, y, width, height]) = window.bounds().map(|rect| rect.map(f64::from)) {
            let bounds = Rect::new(x, y, x + width, y + height);
            self.0.set_root_window_bounds(bounds, bounds);
        }
        self.0.update_if_active(|| tree);
    }
}
