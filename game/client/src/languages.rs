//! The languages on offer: the game's own, and the player's files in the data folder.

use std::sync::Arc;
use std::task::{Poll, ready};

use anyhow::{Result, bail};
use bulwark_platform::{language, storage};
use bulwark_words::{
    Catalogue, ENGLISH, Fault, Language, Mistake, Text, built_in_source, lines_starting, negotiate,
    text, tidy_tag,
};

use crate::problem::Problem;

pub(crate) const FOLDER: &str = "languages";
const MAX_FILES: usize = 32;
pub(crate) const MAX_BYTES: usize = 1 << 20;

const EXPORT_NOTE: &str = "\
### Bulwark's words, in Fluent's syntax (projectfluent.org). The game does not read this file.
###
### To correct a message, copy it into a file beside this one that is named by the language's
### tag, such as de.ftl, and change it there. To add a language, copy all of them into a file such
### as sv.ftl, and translate language-name first. Then choose the language in the game again.
";

/// A language as the list shows it.
pub struct Offer {
    pub tag: String,
    pub name: String,
    pub name_in_english: String,
}

/// The tags of the player's files, each with its name in storage.
fn own_files(problems: &mut Vec<Text>) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let entries = storage::list(FOLDER).inspect_err(|error| {
        tracing::warn!("{error:#}");
    });
    for entry in entries.unwrap_or_default() {
        let lower = entry.name[FOLDER.len() + 1..].to_lowercase();
        let Some(stem) = lower
            .strip_suffix(".ftl")
            .filter(|_| !lower.starts_with('.'))
        else {
            continue;
        };
        let file = storage::describe(&entry.name);
        match tidy_tag(stem) {
            None => problems.push(text!("language-bad-name", file)),
            Some(_) if files.len() == MAX_FILES => {
                problems.push(text!("language-too-many", file, count = MAX_FILES));
            }
            Some(tag) => files.push((tag, entry.name)),
        }
    }
    files
}

/// What can be chosen now.
pub struct Shelf {
    built_in: Vec<String>,
    own: Vec<(String, String)>,
    /// What was wrong with the files that were looked at.
    pub problems: Vec<Text>,
}

impl Shelf {
    pub fn open() -> Self {
        let mut problems = Vec::new();
        Self {
            built_in: language::tags(),
            own: own_files(&mut problems),
            problems,
        }
    }

    pub fn tags(&self) -> Vec<&String> {
        let own = self.own.iter().map(|(tag, _)| tag);
        let mut tags: Vec<_> = self.built_in.iter().chain(own).collect();
        tags.sort();
        tags.dedup();
        tags
    }

    /// The language for a tag that the player gave, or else for the system's wishes, or else English.
    pub fn choose(&mut self, given: Option<&str>) -> String {
        let chosen = given.and_then(|tag| negotiate([tag], &self.tags()));
        if let (Some(tag), None) = (given, &chosen) {
            let tag = crate::clean_text::line(tag, 35);
            self.problems.push(text!("language-unknown", tag));
        }
        let chosen = chosen.or_else(|| negotiate(language::wishes(), &self.tags()));
        chosen.unwrap_or_else(|| ENGLISH.into())
    }

    /// Each language under its own name, sorted by that.
    pub fn offers(&mut self) -> Vec<Offer> {
        let tags: Vec<_> = self.tags().into_iter().cloned().collect();
        let mut offers: Vec<_> = tags.into_iter().map(|tag| self.offer(tag)).collect();
        offers.sort_by(|one, other| one.name.cmp(&other.name));
        offers
    }

    fn offer(&mut self, tag: String) -> Offer {
        let built_in = self.built_in.contains(&tag).then(|| language::names(&tag));
        let own = self.read_own(&tag, None);
        let own = own.map(|source| lines_starting(&source, "language-name"));
        let names = Language::new(&tag, built_in.into_iter().chain(own));
        let name = |message: Text| match names.has(message.id()) {
            true => message.in_language(&names),
            false => tag.clone(),
        };
        Offer {
            name: name(text!("language-name")),
            name_in_english: name(text!("language-name-in-english")),
            tag,
        }
    }

    /// A player's file lies over the built-in language that is nearest, as `pt-PT` does over `pt`.
    pub fn load(&mut self, tag: &str) -> Poll<Result<Arc<Language>>> {
        let base = match negotiate([tag], &self.built_in) {
            Some(base) if base == ENGLISH => built_in_source(ENGLISH).unwrap_or_default().into(),
            Some(base) => ready!(language::source(&base))?,
            None => String::new(),
        };
        Poll::Ready(Ok(match self.read_own(tag, Some(&base)) {
            None if tag == ENGLISH => Language::english(),
            own => Arc::new(Language::new(tag, [base].into_iter().chain(own))),
        }))
    }

    /// The player's file for `tag`, if it is safe to use. With its `base`, its first mistake is noted.
    fn read_own(&mut self, tag: &str, base: Option<&str>) -> Option<String> {
        let (_, name) = self.own.iter().find(|(known, _)| known == tag)?;
        let checked = storage::read(name, MAX_BYTES).and_then(|source| {
            let source = source.unwrap_or_default();
            let mistake = check(&source, base.unwrap_or_default(), &storage::describe(name))?;
            Ok((source, mistake))
        });
        let (source, problem) = match checked {
            Ok((source, mistake)) => (Some(source), mistake),
            Err(error) => (None, Some(error.text())),
        };
        self.problems.extend(problem.filter(|_| base.is_some()));
        source
    }

    /// Writes out the messages of the built-in language that is nearest to `tag`. Says where they are.
    pub fn export(&self, tag: &str) -> Result<String> {
        let tag = negotiate([tag], &self.built_in).unwrap_or_else(|| ENGLISH.into());
        let source = built_in_source(&tag).unwrap_or_default();
        let name = format!("{FOLDER}/{tag}-words.txt");
        storage::export(&name, format!("{EXPORT_NOTE}\n{source}").as_bytes())
    }
}

/// The first mistake in a player's file. One that makes it unsafe to use is an error.
fn check(source: &str, base: &str, file: &str) -> Result<Option<Text>> {
    let english = built_in_source(ENGLISH).unwrap_or_default();
    let catalogue = Catalogue::read(source).with_forms_of(Catalogue::read(base));
    let mistakes = catalogue.mistakes(&Catalogue::read(&english));
    let word = |Mistake { line, fault }: &Mistake| {
        let mistake = match fault {
            Fault::TooComplex => text!("language-mistake-complex"),
            Fault::Syntax => text!("language-mistake-syntax"),
            Fault::UnknownId(id) => text!("language-mistake-id", id),
            Fault::UnknownVariable(name) => text!("language-mistake-variable", name),
        };
        text!("language-mistake", file, line, mistake)
    };
    if let Some(grave) = mistakes.iter().find(|it| it.fault == Fault::TooComplex) {
        bail!(word(grave));
    }
    Ok(mistakes.first().map(word))
}
