//! The clipboard, by way of `assets/web/clipboard.js`.

use anyhow::{Result, anyhow};
use bulwark_words::text;

use super::bridge;

/// The answer to a request, which is there at once.
pub struct Reply<T>(Option<Result<T>>);

impl<T> Reply<T> {
    pub fn take(&mut self) -> Option<Result<T>> {
        self.0.take()
    }
}

pub fn write(text: &str) -> Reply<()> {
    let refusal = || anyhow!(text!("clipboard-refused"));
    Reply(Some(
        bridge::copy_text(text).then_some(()).ok_or_else(refusal),
    ))
}

/// What came with the keys for pasting. A page cannot read the clipboard at other times.
pub fn read() -> Reply<String> {
    Reply(Some(Ok(bridge::take_pasted())))
}

/// Says that a tap on this button will copy `text`: left, top, width and height. It holds for one frame.
pub fn expect_copy_at([left, top, width, height]: [f32; 4], text: &str) {
    bridge::place_copy_button(left, top, width, height, text);
}
