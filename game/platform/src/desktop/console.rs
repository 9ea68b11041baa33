//! Lines for scripts and developers. A reader that has gone away is no reason to stop playing.

use std::io::{Write, stderr, stdout};

/// Whether a test or tool has asked for a description of the screen.
pub fn wants_outline() -> bool {
    std::env::var_os("BULWARK_OUTLINE").is_some()
}

/// Writes a line to the standard output.
pub fn print(line: &str) {
    writeln!(stdout().lock(), "{line}").ok();
}

/// Writes a line to the standard error, in one piece.
pub fn remark(line: &str) {
    stderr().write_all(format!("{line}\n").as_bytes()).ok();
}
