//! The `bulwark` binary: its commands, its screens and the scene.
//!
//! Each module uses only those below it: `commands` or `web`, `screens`, `window`, `scene`,
//! `settings`, then `controls`, `look` and `sound`.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
mod controls;
mod look;
mod scene;
mod screens;
mod settings;
mod sound;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
use commands::cli::run;
#[cfg(target_arch = "wasm32")]
use web::run;

fn main() -> std::process::ExitCode {
    bulwark_words::install(include!(concat!(env!("OUT_DIR"), "/languages.rs")));
    bulwark_platform::log::start();
    bulwark_platform::storage::protect_old_secrets();
    run()
}
