//! The web client: the game as wasm, the glue around it, and the page.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;

use crate::toolchain::{WASM, cargo_for_wasm};
use crate::{Workspace, files_under, output, read, reorder, words};

/// File contents by name.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("web")
}

pub fn clippy(workspace: &Workspace) -> Result<()> {
    output(cargo(workspace, "clippy")?.args(["--", "--deny", "warnings"])).map(drop)
}

pub fn build(workspace: &Workspace) -> Result<()> {
    output(&mut cargo(workspace, "build")?)?;
    let compiled = workspace
        .target
        .join("wasm")
        .join(WASM)
        .join("web/bulwark.wasm");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?;
    let mut bound = bindgen
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate_output()?;

    let wasm = reorder::for_gzip(&bound.wasm_mut().emit_wasm())?;
    let wasm_file = format!("bulwark-{:016x}.wasm", xxh3_64(&wasm));
    let facts = format!(
        "export const WASM_FILE = {wasm_file:?};\nexport const WASM_BYTES = {};\n",
        wasm.len()
    );
    let mut site = page(workspace)?;
    let languages = words::add(&mut site, &workspace.root.join("assets/words"))?;
    site.insert("build.js".into(), (facts + &languages).into());
    site.insert("bulwark.js".into(), fit_to_miniquad(bound.js())?.into());
    stamp_references(&mut site);
    site.insert(wasm_file, wasm);

    let folder = folder(workspace);
    let download_bytes = publish(&site, &folder)?;
    println!(
        "Built the web client in {} ({} kB gzipped).",
        folder.display(),
        download_bytes / 1000
    );
    Ok(())
}

/// It builds in a folder of its own, since the compiler may not be that of the native builds.
fn cargo(workspace: &Workspace, subcommand: &str) -> Result<Command> {
    let mut cargo = cargo_for_wasm(workspace)?;
    cargo
        .current_dir(&workspace.root)
        .args([subcommand, "--locked", "--package", "bulwark"]);
    cargo
        .args(["--profile", "web", "--target", WASM, "--target-dir"])
        .arg(workspace.target.join("wasm"));
    // Flags meant for this machine would not suit a browser.
    cargo.env_remove("RUSTFLAGS");
    Ok(cargo)
}

/// The files that do not depend on the compiled game.
fn page(workspace: &Workspace) -> Result<Site> {
    let mut site = Site::new();
    for path in files_under(&workspace.root.join("assets/web"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !name.ends_with(".d.ts") {
            site.insert(name.into_owned(), read(&path)?);
        }
    }
    let (fonts, miniquad) = (
        workspace.root.join("assets/fonts"),
        workspace.sources_of("miniquad")?,
    );
    let licences = [
        fonts.join("AlegreyaSans-OFL.txt"),
        fonts.join("GrenzeGotisch-OFL.txt"),
        miniquad.join("LICENSE-MIT"),
    ];
    // The bundle in the macroquad crate throws as it loads, so the page takes the part that it needs.
    site.insert("miniquad.js".into(), read(&miniquad.join("js/gl.js"))?);
    site.insert("licences.txt".into(), concatenate(&licences)?);
    site.insert(
        "title.ttf".into(),
        read(&fonts.join("GrenzeGotisch-Name.ttf"))?,
    );
    Ok(site)
}

fn concatenate(paths: &[PathBuf]) -> Result<Vec<u8>> {
    Ok(paths
        .iter()
        .map(|path| read(path))
        .collect::<Result<Vec<_>>>()?
        .join(&b'\n'))
}

/// Gives wasm-bindgen's module miniquad's imports, and leaves the start to the page.
fn fit_to_miniquad(glue: &str) -> Result<String> {
    let (mut imports, mut starts) = (0, 0);
    let mut fitted = String::new();
    for line in glue.lines() {
        let import = line.trim_end_matches(';').strip_prefix("import * as ");
        if let Some(name) = import.and_then(|rest| rest.strip_suffix(" from \"env\"")) {
            imports += 1;
            fitted += &format!("const {name} = importObject.env;\n");
        } else if line.trim() == "wasm.__wbindgen_start();" {
            starts += 1;
        } else {
            fitted.extend([line, "\n"]);
        }
    }
    ensure!(
        imports > 0 && starts == 1,
        "wasm-bindgen's output has changed shape; adapt fit_to_miniquad to it"
    );
    Ok(fitted)
}

/// Adds the build's hash to each `"./FILE"`, so that no cache can mix the files of two builds.
fn stamp_references(site: &mut Site) {
    let stamp = site.values().fold(0, |stamp: u64, contents| {
        stamp.rotate_left(1) ^ xxh3_64(contents)
    });
    let names: Vec<String> = site.keys().cloned().collect();
    for contents in site.values_mut() {
        let Ok(mut text) = String::from_utf8(contents.clone()) else {
            continue;
        };
        for (name, quote) in names.iter().flat_map(|name| [(name, '"'), (name, '\'')]) {
            text = text.replace(
                &format!("./{name}{quote}"),
                &format!("./{name}?v={stamp:x}{quote}"),
            );
        }
        // As a key among the wasm's imports, the name must stay as it was compiled.
        *contents = text.replace(&format!("?v={stamp:x}\":"), "\":").into();
    }
}

/// Replaces `folder` with the site and a gzipped twin of each file. Returns the most that
/// a first visit downloads of the twins.
fn publish(site: &Site, folder: &Path) -> Result<usize> {
    let staging = folder.with_extension("partial");
    remove_folder(&staging)?;
    fs::create_dir_all(&staging)?;
    let (mut packed_bytes, mut largest_language) = (0, 0);
    let mut compressor = Compressor::new(CompressionLvl::best());
    for (name, contents) in site {
        let mut packed = vec![0; compressor.gzip_compress_bound(contents.len())];
        let length = compressor.gzip_compress(contents, &mut packed)?;
        packed.truncate(length);
        match words::is_language(name) {
            true => largest_language = largest_language.max(length),
            false => packed_bytes += length,
        }
        fs::write(staging.join(name), contents)?;
        fs::write(staging.join(format!("{name}.gz")), packed)?;
    }
    remove_folder(folder)?;
    fs::rename(staging, folder)?;
    Ok(packed_bytes + largest_language)
}

fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}
