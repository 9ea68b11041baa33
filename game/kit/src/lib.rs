//! What any macroquad game would need: text, shapes, widgets, focus and input devices.
//!
//! This crate is internal to Bulwark: any release may change it.

#![allow(
    missing_docs,
    reason = "internal, so a name that explains itself is enough"
)]

pub mod input;
pub mod look;
pub mod ui;
