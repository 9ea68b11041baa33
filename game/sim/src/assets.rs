/// The text of `assets/FOLDER/NAME.toml`.
macro_rules! asset {
    ($folder:literal, $name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/",
            env!("ASSETS"),
            "/",
            $folder,
            "/",
            $name,
            ".toml"
        ))
    };
}

pub(crate) use asset;

/// The comment on a file's first line.
pub(crate) fn description(file: &str) -> &str {
    let first = file.lines().next().unwrap_or_default();
    first.trim_start_matches('#').trim()
}
