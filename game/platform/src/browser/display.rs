//! The page's canvas.

use anyhow::Result;
use bulwark_words::text;

use super::bridge;

/// Runs `open`, which must call its argument once the window is up.
pub fn open_window(open: impl FnOnce(Box<dyn FnOnce()>)) -> Result<()> {
    // No sooner, because miniquad sets a hook of its own as it starts.
    open(Box::new(explain_panics));
    Ok(())
}

/// `None` while the browser has taken the graphics context away. The number then rises, and every
/// texture has lost its picture.
pub fn graphics_generation() -> Option<u32> {
    bridge::graphics_generation()
}

/// A page is closed, never asked to end.
pub fn interrupted() -> bool {
    false
}

fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| {
        bridge::log(&panic.to_string());
        bridge::show_failure(&text!("page-fault"));
        tracing::error!("{panic}");
    }));
}
