//! The layout that docs/architecture.md promises.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The files under `folder` that are not built, each with its text.
pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    paths
        .filter(|path| !path.ends_with("target"))
        .flat_map(|path| match fs::read_to_string(&path) {
            Ok(text) => vec![(path, text)],
            Err(_) if path.is_dir() => sources(&path),
            Err(_) => Vec::new(),
        })
        .collect()
}

/// Every crate that `package` is built from on this machine or for a browser.
fn dependencies(package: &str) -> BTreeSet<String> {
    let lock = fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap();
    let lock: toml::Table = lock.parse().unwrap();
    let (mut found, mut waiting) = (BTreeSet::new(), vec![package.to_owned()]);
    while let Some(name) = waiting.pop() {
        let entries = lock["package"].as_array().unwrap().iter();
        let needs = entries
            .filter(|entry| entry["name"].as_str() == Some(&name))
            .filter_map(|entry| entry.get("dependencies")?.as_array())
            .flatten()
            .filter_map(|need| need.as_str()?.split(' ').next());
        waiting.extend(
            needs
                .filter(|need| found.insert(need.to_string()))
                .map(String::from),
        );
    }
    found
}

#[test]
fn each_crate_reaches_no_further_than_its_job() {
    for (package, needed, barred) in [
        (
            "bulwark-client",
            "bulwark-session",
            &["macroquad", "miniquad", "bulwark-kit"][..],
        ),
        (
            "bulwark-kit",
            "macroquad",
            &["bulwark-sim", "bulwark-client", "bulwark-session"],
        ),
        (
            "bulwark-platform",
            "tracing",
            &["macroquad", "bulwark-sim", "bulwark-transport"],
        ),
    ] {
        let found = dependencies(package);
        assert!(found.contains(needed), "{package} lacks {needed}");
        for name in barred {
            assert!(!found.contains(*name), "{package} depends on {name}");
        }
    }
}

#[test]
fn few_files_outside_the_platform_ask_which_target_they_are_on() {
    let game = Path::new(ROOT).join("game");
    let asking: Vec<_> = sources(&game)
        .into_iter()
        .filter(|(path, text)| {
            text.contains("target_arch") && !path.starts_with(game.join("platform"))
        })
        .map(|(path, _)| path)
        .collect();
    assert!((1..=10).contains(&asking.len()), "{asking:#?}");
}

/// The modules directly in `folder`, each with those of them that it names by `crate::PREFIX` or `super::`.
fn uses_between_modules(folder: &Path, prefix: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, text) in sources(folder) {
        let inner = path.strip_prefix(folder).unwrap().with_extension("");
        let module = inner.iter().next().unwrap().display().to_string();
        let depth = inner.iter().filter(|part| *part != "mod").count();
        let starts = [
            format!("crate::{prefix}"),
            format!(" {}", "super::".repeat(depth)),
        ];
        let paths = starts.iter().flat_map(|start| text.split(start).skip(1));
        let named = paths.flat_map(|rest| match rest.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
        let first_word = |path: &str| {
            path.trim()
                .chars()
                .take_while(|c| c.is_alphanumeric() || *c == '_')
                .collect::<String>()
        };
        let others: Vec<_> = named
            .map(first_word)
            .filter(|name| *name != module)
            .collect();
        uses.entry(module).or_default().extend(others);
    }
    uses
}

#[test]
fn the_apps_folders_form_no_cycle() {
    for (folder, prefix, user, used) in [
        ("game/app", "", "screens", "window"),
        ("game/app/screens", "screens::", "online", "arena"),
        ("game/app/commands", "commands::", "lab", "shared"),
    ] {
        let mut uses = uses_between_modules(&Path::new(ROOT).join(folder), prefix);
        assert!(
            uses[user].contains(used),
            "the imports of {folder} were not read"
        );
        let is_leaf = |used: &BTreeSet<String>, left: &BTreeMap<_, _>| {
            !used.iter().any(|name| left.contains_key(name))
        };
        while let Some((leaf, _)) = uses.iter().find(|(_, used)| is_leaf(used, &uses)) {
            uses.remove(&leaf.clone());
        }
        assert!(uses.is_empty(), "a cycle in {folder}, among {uses:#?}");
    }
}
