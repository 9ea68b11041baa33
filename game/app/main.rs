//! The `bulwark` binary: the window, the commands, and the glue between the game and its netcode.

mod clean_text;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod commands;
mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod look;
mod online;
mod recording;
mod replays;
mod scene;
mod screens;
mod seats;
mod settings;
mod sound;
mod storage;
mod tron;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    web::main();
}
