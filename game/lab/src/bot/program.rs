//! Which program stood behind a bot's name, so that runs of two programs are not taken for one.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

/// A larger file is known by so much of its start, and by its length.
const MAX_HASHED_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Program {
    /// `tcp` for a bot on a port, of which no more is known.
    command: String,
    /// The digest of each file that the command names.
    files: BTreeMap<String, String>,
    time_limit_ms: u64,
}

impl Program {
    pub(super) fn new(command: Option<&str>, time_limit_ms: u64) -> Self {
        let words = command.map(words).unwrap_or_default();
        let files = inputs(&words)
            .filter_map(|path| Some((path.to_owned(), digest(Path::new(path))?)))
            .collect();
        Self {
            command: command.unwrap_or("tcp").into(),
            files,
            time_limit_ms,
        }
    }

    /// The first way in which the two differ, in words.
    pub fn difference(&self, other: &Self) -> Option<String> {
        if words(&self.command) != words(&other.command) {
            return Some(format!(
                "its command was `{}` in one run and `{}` in the other",
                self.command, other.command
            ));
        }
        // A file that only one run found is most likely one that the bot writes.
        for (path, ours) in &self.files {
            if let Some(theirs) = other.files.get(path).filter(|&theirs| theirs != ours) {
                return Some(format!(
                    "its file {path} changed between the runs (from digest {ours} to {theirs})"
                ));
            }
        }
        (self.time_limit_ms != other.time_limit_ms).then(|| {
            format!(
                "its time limit was {} ms in one run and {} ms in the other",
                self.time_limit_ms, other.time_limit_ms
            )
        })
    }
}

fn words(command: &str) -> Vec<String> {
    // On Windows a backslash belongs to a path.
    let command = if cfg!(windows) {
        command.replace('\\', "/")
    } else {
        command.into()
    };
    shlex::split(&command).unwrap_or_else(|| command.split_whitespace().map(Into::into).collect())
}

/// The words that may name a file which the bot reads: not those that its output is sent to.
fn inputs(words: &[String]) -> impl Iterator<Item = &str> {
    let before = std::iter::once("").chain(words.iter().map(String::as_str));
    before
        .zip(words)
        .filter(|(before, _)| !before.ends_with('>'))
        .flat_map(|(_, word)| [Some(&word[..]), word.split_once('=').map(|(_, path)| path)])
        .flatten()
        .map(|word| word.trim_end_matches(';'))
}

fn digest(path: &Path) -> Option<String> {
    // Opening a pipe or a device could wait for ever.
    let length = path.metadata().ok().filter(|file| file.is_file())?.len();
    let mut file = File::open(path).ok()?.take(MAX_HASHED_BYTES);
    let mut hasher = Xxh3::with_seed(length);
    let mut buffer = vec![0; 1 << 16];
    loop {
        match file.read(&mut buffer).ok()? {
            0 => return Some(format!("{:016x}", hasher.digest())),
            count => hasher.update(&buffer[..count]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_names_what_it_reads_and_not_where_its_output_goes() {
        let words = words("python3 'my bot.py' --net=a.npz 2> errors.txt >>out.txt");
        let found: Vec<&str> = inputs(&words).collect();
        assert!(found.contains(&"my bot.py") && found.contains(&"a.npz"));
        assert!(!found.contains(&"errors.txt") && !found.contains(&"out.txt"));
    }
}
