//! A JSON file of achievements that any window adds to, and that is never replaced if it cannot be read.

use anyhow::{Context, Result, ensure};
use bulwark_platform::storage;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::clean_text;
use crate::format::Header;

/// What such a file holds, beside its kind and version.
pub trait Mergeable: Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const FORMAT: &str;
    const VERSION: u32;
    const MAX_BYTES: usize;

    /// Refuses values that no release writes.
    fn check(&self) -> Result<()>;

    /// Loses nothing of either, and changes nothing the second time.
    fn add_all(&mut self, other: &Self);

    fn parse(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        Header::new(Self::FORMAT, Self::VERSION).check(text)?;
        let mut fields: Map<String, Value> = serde_json::from_str(text)?;
        fields.retain(|name, _| name != "format" && name != "version");
        let content: Self = serde_json::from_value(fields.into())?;
        content.check()?;
        Ok(content)
    }

    fn to_text(&self) -> Result<String> {
        #[derive(Serialize)]
        struct File<'a, T> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            content: &'a T,
        }
        let text = serde_json::to_string_pretty(&File {
            header: Header::new(Self::FORMAT, Self::VERSION),
            content: self,
        })? + "\n";
        ensure!(
            text.len() <= Self::MAX_BYTES,
            "{} would be over the limit of {} bytes",
            Self::NAME,
            Self::MAX_BYTES
        );
        Ok(text)
    }

    /// The text of a file with all that two others hold.
    fn merge(ours: &str, theirs: &str) -> Result<String> {
        let mut content = Self::parse(ours)?;
        content.add_all(&Self::parse(theirs)?);
        content.to_text()
    }
}

/// Why nothing is being saved.
pub struct Problem {
    pub cause: String,
    /// The stored file is damaged, or from a newer release.
    pub is_unreadable: bool,
}

impl Problem {
    fn new(error: &anyhow::Error, is_unreadable: bool) -> Self {
        Self {
            // The message quotes the file, which may hold anything.
            cause: clean_text::line(&format!("{error:#}"), 500),
            is_unreadable,
        }
    }
}

/// An open file. What cannot be stored still lasts until the game closes.
#[derive(Default)]
pub struct Stored<T> {
    content: T,
    problem: Option<Problem>,
}

impl<T> std::ops::Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}

impl<T: Mergeable> Stored<T> {
    pub fn open() -> Self {
        let mut stored = Self::default();
        stored.take_in_file();
        stored
    }

    /// Takes in what another window has stored.
    pub fn reload(&mut self) {
        if let Ok(stored) = Self::read() {
            self.content.add_all(&stored);
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Puts the file aside, and saves this content in its place. Says where the old one is now.
    pub fn start_afresh(&mut self) -> Result<String> {
        let aside = T::NAME.replace(".json", ".damaged.json");
        storage::rename(T::NAME, &aside)?;
        self.change(|_| {});
        Ok(storage::describe(&aside))
    }

    /// Makes a change, and saves it.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.content);
        let saved = storage::exclusively(T::NAME, || {
            self.take_in_file();
            if self.problem.is_some() {
                return Ok(());
            }
            storage::write(T::NAME, &self.content.to_text()?)
        });
        if let Err(error) = saved {
            self.problem = Some(Problem::new(&error, false));
        }
    }

    fn read() -> Result<T> {
        storage::read(T::NAME, T::MAX_BYTES)?.map_or(Ok(T::default()), |text| {
            T::parse(&text).with_context(|| format!("cannot use {}", storage::describe(T::NAME)))
        })
    }

    fn take_in_file(&mut self) {
        let added = Self::read().map(|stored| self.content.add_all(&stored));
        self.problem = added.err().map(|error| Problem::new(&error, true));
    }
}
