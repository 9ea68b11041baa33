//! A long output that appears under its name only once it is whole.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The draft has no name while it is written, so an interrupted run leaves nothing behind.
pub struct Draft {
    file: File,
    folder: PathBuf,
    path: PathBuf,
}

impl Draft {
    /// Fails at once if the file could not be written in the end.
    pub fn create(path: &Path) -> Result<Self> {
        let create = || -> Result<Self> {
            ensure!(
                path.is_file() || !path.exists(),
                "it is not an ordinary file"
            );
            let path = std::path::absolute(path)?;
            let folder = path
                .parent()
                .filter(|folder| folder.is_dir())
                .context("its folder does not exist")?
                .to_owned();
            Ok(Self {
                file: tempfile::tempfile_in(&folder)?,
                folder,
                path,
            })
        };
        create().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn publish(mut self) -> Result<()> {
        let mut publish = || -> Result<()> {
            let mut named =
                tempfile::Builder::new().make_in(&self.folder, |name| File::create_new(name))?;
            self.file.rewind()?;
            io::copy(&mut self.file, named.as_file_mut())?;
            named.as_file().sync_all()?;
            named.persist(&self.path)?;
            Ok(())
        };
        publish().with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn publish_text(mut self, text: &str) -> Result<()> {
        self.write_all(text.as_bytes())?;
        self.publish()
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot write {}: {error}", self.path.display()),
            )
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
