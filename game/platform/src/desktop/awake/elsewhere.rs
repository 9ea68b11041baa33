//! Keeps the screen on, which a gamepad does not.

use keepawake::{Builder, KeepAwake};

/// The screen stays on while this lives.
pub struct Awake {
    _request: Option<KeepAwake>,
}

impl Awake {
    pub fn begin() -> Self {
        let request = Builder::default().display(true).reason("Bulwark").create();
        Self {
            _request: request.ok(),
        }
    }
}
