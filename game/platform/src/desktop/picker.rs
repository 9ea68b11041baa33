//! Finding a file that the player wants to open. A desktop has no dialog for it, but has paths.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use directories::UserDirs;

pub fn open_dialog(_extension: &str, _max_bytes: usize) {}

pub fn take_chosen() -> Option<Option<String>> {
    None
}

/// The files among the downloads and on the desktop whose names start and end so, the newest first.
pub fn nearby(start: &str, end: &str) -> Vec<PathBuf> {
    let Some(user) = UserDirs::new() else {
        return Vec::new();
    };
    let folders = [user.download_dir(), user.desktop_dir()];
    let listings = folders.into_iter().flatten().flat_map(Path::read_dir);
    let suits = |name: &str| name.starts_with(start) && name.ends_with(end);
    let mut files: Vec<_> = (listings.flatten().flatten())
        .filter(|file| file.file_name().to_str().is_some_and(suits))
        .collect();
    files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
    files.into_iter().map(|file| file.path()).collect()
}

/// A path as people type or paste one: perhaps in quotes, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let from_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    from_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}
