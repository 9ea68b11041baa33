//! On Windows and macOS miniquad already names keys by their place. It passes composed text on
//! only on Windows.

#[cfg(target_os = "linux")]
mod places;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub use elsewhere::Keyboard;
#[cfg(target_os = "linux")]
pub use x11::Keyboard;

/// What miniquad reports for one notch of the wheel, or for a row's worth of a trackpad's pixels.
pub const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    1.0
};
pub const CTRL_IS_FREE: bool = true;
/// X11 takes the focus and gives it straight back when a window that the mouse is over gets it.
pub const FOCUS_FLICKERS: bool = cfg!(target_os = "linux");

pub fn is_touch_screen() -> bool {
    false
}

pub fn catch_back(_wanted: bool) {}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use crate::input::{KeyEvent, Place};

    /// None can be opened.
    pub enum Keyboard {}

    impl Keyboard {
        pub fn open() -> Option<Self> {
            None
        }

        pub fn expect_text(&mut self, _at: Option<[f32; 2]>) {
            match *self {}
        }

        pub fn poll(&mut self, _stirred: bool) -> Vec<KeyEvent> {
            match *self {}
        }

        pub fn first_layout(&self) -> Vec<Place> {
            match *self {}
        }
    }
}
