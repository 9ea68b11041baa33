//! macOS needs no help, and miniquad gives no way to ask it anything.

pub struct Window;

impl Window {
    pub fn attach() -> Self {
        Self
    }

    pub fn update(&mut self, _mouse_held: bool) {}

    pub fn set_full_screen(&mut self, wanted: bool, usual_way: fn(bool)) {
        usual_way(wanted);
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        None
    }
}
