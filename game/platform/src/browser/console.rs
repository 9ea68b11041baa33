//! Lines for scripts and developers, on the browser's console.

use super::bridge;

/// Whether a test or tool has asked for a description of the screen.
pub fn wants_outline() -> bool {
    !bridge::parameter("outline").is_empty()
}

pub fn print(line: &str) {
    bridge::log(line);
}

pub use print as remark;
