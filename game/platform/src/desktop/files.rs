//! Reading and writing files by path, with errors that name the file.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use bulwark_words::{Text, text};
use tempfile::NamedTempFile;

const MAX_LINKS: usize = 40;
/// A lock is held for one read and one write.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_PAUSE: Duration = Duration::from_millis(2);

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    /// As the file that it replaces, or else as the umask says.
    Usual,
    Owner,
}

/// A text file of at most `max_bytes`, without the byte order mark that some editors add.
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String> {
    let read = || -> Result<String> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(max_bytes as u64 + 1)
            .read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() <= max_bytes,
            text!("file-too-large", bytes = max_bytes)
        );
        let text = String::from_utf8(bytes).context(text!("file-not-text"))?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    };
    read().with_context(|| text!("file-cannot-read", file = path.display()))
}

/// The same, or `None` if there is no such file.
pub fn read_text_if_present(path: &Path, max_bytes: usize) -> Result<Option<String>> {
    path.exists()
        .then(|| read_text(path, max_bytes))
        .transpose()
}

/// Replaces a file in one step, so that a crash leaves either the old one or the new.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), Access::Usual).with_context(|| cannot_write(path))
}

/// The same, for a file that no other user can read at any moment.
pub fn write_privately(path: &Path, contents: &str) -> Result<()> {
    replace(path, contents.as_bytes(), Access::Owner).with_context(|| cannot_write(path))
}

/// Takes all rights to a file from other users. On Windows its folder decides those.
pub fn make_private(path: &Path) -> io::Result<()> {
    let permissions = path.metadata()?.permissions();
    #[cfg(unix)]
    let permissions = {
        use std::os::unix::fs::PermissionsExt;
        if permissions.mode() & 0o077 == 0 {
            return Ok(());
        }
        PermissionsExt::from_mode(permissions.mode() & 0o700)
    };
    std::fs::set_permissions(path, permissions)
}

/// Writes a private file in one step, unless it exists. Of two processes that try at once, one wins.
pub fn create_privately(path: &Path, contents: &str) -> Result<()> {
    let create = || {
        let file = destination(path)?;
        match copy_beside(&file, contents.as_bytes(), Access::Owner)?.persist_noclobber(file) {
            Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => Err(refusal.into()),
            _ => anyhow::Ok(()),
        }
    };
    create().with_context(|| cannot_write(path))
}

/// Runs `work` while no other process does so for this file.
pub fn exclusively<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let lock = || {
        // The file itself cannot carry the lock, since each write replaces it.
        let lock = File::create(destination(path)?.with_added_extension("lock"))?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => sleep(LOCK_PAUSE),
                Err(TryLockError::WouldBlock) => {
                    bail!(text!("file-locked"))
                }
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
    };
    let _held = lock().with_context(|| cannot_write(path))?;
    work()
}

/// The file that writing to `path` would make or replace, past any symbolic links.
pub fn destination(path: &Path) -> Result<PathBuf> {
    let mut file = std::path::absolute(path)?;
    // One by one, since the last may lead to a file that is not there yet.
    for _ in 0..MAX_LINKS {
        let Ok(target) = file.read_link() else {
            ensure!(file.is_file() || !file.exists(), text!("file-not-ordinary"));
            let folder = file
                .parent()
                .and_then(|folder| folder.canonicalize().ok())
                .filter(|folder| folder.is_dir());
            return Ok(folder
                .context(text!("file-no-folder"))?
                .join(file.file_name().unwrap_or_default()));
        };
        file = file.with_file_name(target);
    }
    bail!(text!("file-link-loop"))
}

/// A long output that appears under its name only once it is whole.
///
/// It has no name while it is written, so an interrupted run leaves nothing behind.
pub struct Draft {
    file: File,
    path: PathBuf,
}

impl Draft {
    /// Fails at once if the file could not be written in the end.
    pub fn create(path: &Path) -> Result<Self> {
        let create = || {
            anyhow::Ok(tempfile::tempfile_in(
                destination(path)?.with_file_name(""),
            )?)
        };
        Ok(Self {
            file: create().with_context(|| cannot_write(path))?,
            path: path.to_owned(),
        })
    }

    pub fn publish(mut self) -> Result<()> {
        self.file.rewind()?;
        replace(&self.path, &self.file, Access::Usual).with_context(|| cannot_write(&self.path))
    }

    pub fn publish_text(self, text: &str) -> Result<()> {
        write_atomically(&self.path, text)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let named = |error: io::Error| {
            io::Error::new(
                error.kind(),
                format!("{}: {error}", cannot_write(&self.path)),
            )
        };
        self.file.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn replace(path: &Path, contents: impl Read, access: Access) -> Result<()> {
    let file = destination(path)?;
    copy_beside(&file, contents, access)?.persist(file)?;
    Ok(())
}

fn copy_beside(file: &Path, mut contents: impl Read, access: Access) -> Result<NamedTempFile> {
    let folder = file.with_file_name("");
    let mut copy = match access {
        Access::Usual => tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?,
        // A temporary file is private from the start.
        Access::Owner => NamedTempFile::new_in(folder)?,
    };
    if access == Access::Usual
        && let Ok(old) = file.metadata()
    {
        copy.as_file().set_permissions(old.permissions())?;
    }
    io::copy(&mut contents, copy.as_file_mut())?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

fn cannot_write(path: &Path) -> Text {
    text!("file-cannot-write", file = path.display())
}

/// Adds to the end of a file that exists.
pub fn append(path: &Path, text: &str) -> Result<()> {
    OpenOptions::new()
        .append(true)
        .open(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| cannot_write(path))
}
