//! Says where the built-in arenas and variants are.
//!
//! `assets/` here holds links to the repository's, so that `cargo package` takes a copy. Git on
//! Windows may check a link out as a text file, so a checkout reads the originals.

use std::path::Path;

fn main() {
    let is_linked = Path::new("assets/arenas").is_dir();
    let folder = if is_linked { "assets" } else { "../../assets" };
    println!("cargo::rustc-env=ASSETS={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
