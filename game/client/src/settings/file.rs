//! Reads and writes `settings.toml`, and never replaces one that it cannot read.

use std::ops::Range;

use bulwark_platform::{console, storage};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::Spanned;

use super::{Settings, VERSION};
use crate::{clean_text, format::check_version};

const NAME: &str = "settings.toml";
const MAX_BYTES: usize = 64 * 1024;
const HEADER: &str = "# Bulwark's settings. Leave a line out to get its default.\n";

pub struct SettingsFile<Keys: Default> {
    /// As last read or written, so that the file is only touched for a change.
    stored: Settings<Keys>,
    problem: Option<String>,
}

impl<Keys: Clone + Default + PartialEq + Serialize + DeserializeOwned> SettingsFile<Keys> {
    /// Gives the defaults if the file is missing or has a mistake.
    pub fn open() -> (Self, Settings<Keys>) {
        let (stored, problem) = match read() {
            Ok(settings) => (settings, None),
            Err(problem) => {
                console::remark(&problem);
                (Settings::default(), Some(problem))
            }
        };
        (
            Self {
                stored: stored.clone(),
                problem,
            },
            stored,
        )
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn save(&mut self, settings: &Settings<Keys>) -> Result<(), String> {
        if *settings == self.stored || self.problem.is_some() {
            return Ok(());
        }
        // The file may have been edited while the game ran.
        read::<Keys>().inspect_err(|problem| self.problem = Some(problem.clone()))?;
        let text = toml::to_string(settings).expect("settings are plain TOML");
        storage::write(NAME, &format!("{HEADER}{text}"))
            .map_err(|error| format!("The settings were not saved: {error:#}"))?;
        self.stored = settings.clone();
        Ok(())
    }
}

fn read<Keys: Default + DeserializeOwned>() -> Result<Settings<Keys>, String> {
    let problem = match storage::read(NAME, MAX_BYTES) {
        Ok(text) => match parse(&text.unwrap_or_default()) {
            Ok(settings) => return Ok(settings),
            Err(mistake) => format!("{}, {mistake}", storage::describe(NAME)),
        },
        Err(error) => format!("{error:#}"),
    };
    Err(format!(
        "{problem}. Correct or delete the file and start again: until then it is left as it is, and no settings are saved."
    ))
}

/// The settings in a file's text, or its first mistake with the line.
pub fn parse<Keys: Default + DeserializeOwned>(text: &str) -> Result<Settings<Keys>, String> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<Spanned<i64>>,
    }
    let mistake = |span: Option<Range<usize>>, message: &str| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
        let line = 1 + before.iter().filter(|byte| **byte == b'\n').count();
        // The message quotes the file, which may hold anything.
        format!("line {line}: {}", clean_text::line(message, 300))
    };
    let in_toml = |error: toml::de::Error| mistake(error.span(), error.message());
    // The version comes first, since a newer release may have added keys.
    if let Some(version) = toml::from_str::<Header>(text).map_err(in_toml)?.version {
        check_version(*version.get_ref(), VERSION)
            .map_err(|error| mistake(Some(version.span()), &error.to_string()))?;
    }
    toml::from_str(text).map_err(in_toml)
}
