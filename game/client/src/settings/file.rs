//! Reads and writes `settings.toml`, and never replaces one that it cannot read.

use anyhow::Result;
use bulwark_platform::{console, storage};
use bulwark_words::{Text, text};
use serde::{Serialize, de::DeserializeOwned};

use super::Settings;
use super::text::{merge, parse, salvage};

pub(crate) const NAME: &str = "settings.toml";
const DAMAGED_NAME: &str = "settings.damaged.toml";
pub(crate) const MAX_BYTES: usize = 64 * 1024;
const HEADER: &str = "# Bulwark's settings. Leave a line out to get its default.\n";

pub struct SettingsFile<Keys: Default> {
    /// This window's settings when they were last read or saved. Only what differs from them is written.
    saved: Settings<Keys>,
    /// The same, when saving was last tried, so that a failure is reported once.
    tried: Settings<Keys>,
    problem: Option<Text>,
}

impl<Keys: Clone + Default + PartialEq + Serialize + DeserializeOwned> SettingsFile<Keys> {
    /// Gives the default for each setting that is missing or has a mistake.
    pub fn open() -> (Self, Settings<Keys>) {
        let (settings, problem) = read();
        if let Some(problem) = &problem {
            console::remark(problem);
        }
        (
            Self {
                saved: settings.clone(),
                tried: settings.clone(),
                problem,
            },
            settings,
        )
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Adds this window's changes to the file, and keeps those of other windows. Cheap if there are none.
    pub fn save(&mut self, settings: &Settings<Keys>) -> Result<(), Text> {
        if *settings == self.tried || self.problem.is_some() {
            return Ok(());
        }
        self.tried = settings.clone();
        storage::exclusively(NAME, || self.merge_into_file(settings))
            .map_err(|error| text!("settings-not-saved", cause = format!("{error:#}")))?;
        self.problem.clone().map_or(Ok(()), Err)
    }

    /// Takes in what another window, or an editor, has changed in the file.
    pub fn reload(&mut self, settings: &mut Settings<Keys>) {
        let (stored, None) = read::<Keys>() else {
            return;
        };
        // These stay each window's own: two may be two people, or be playing two modes.
        let stored = Settings {
            name: self.saved.name.clone(),
            mode: self.saved.mode,
            full_screen: self.saved.full_screen,
            ..stored
        };
        self.problem = None;
        if stored != self.saved
            && let Ok(merged) = merge(&stored, &self.saved, settings)
        {
            (*settings, self.tried, self.saved) = (merged, stored.clone(), stored);
        }
    }

    /// Puts a file that cannot be used aside, and saves these settings in its place. Says where it is now.
    pub fn start_afresh(&mut self, settings: &Settings<Keys>) -> Result<String> {
        storage::rename(NAME, DAMAGED_NAME)?;
        (self.saved, self.problem) = (Settings::default(), None);
        storage::exclusively(NAME, || self.merge_into_file(settings))?;
        Ok(storage::describe(DAMAGED_NAME))
    }

    fn merge_into_file(&mut self, settings: &Settings<Keys>) -> Result<()> {
        let stored;
        (stored, self.problem) = read::<Keys>();
        if self.problem.is_none() {
            let merged = merge(&stored, &self.saved, settings)?;
            storage::write(NAME, &format!("{HEADER}{}", toml::to_string(&merged)?))?;
            self.saved = settings.clone();
        }
        Ok(())
    }
}

impl<Keys: Default + DeserializeOwned> Settings<Keys> {
    /// A look ahead of the window, which will itself name any mistake in the file.
    pub fn stored() -> Self {
        read().0
    }
}

/// What the file holds, and what is wrong with it.
fn read<Keys: Default + DeserializeOwned>() -> (Settings<Keys>, Option<Text>) {
    let (settings, problem) = match storage::read(NAME, MAX_BYTES).map(Option::unwrap_or_default) {
        Ok(stored) => match parse(&stored) {
            Ok(settings) => return (settings, None),
            Err(mistake) => (
                salvage(&stored),
                text!("settings-mistake", file = storage::describe(NAME), mistake).into(),
            ),
        },
        Err(error) => (Settings::default(), format!("{error:#}")),
    };
    (settings, Some(text!("settings-unusable", problem)))
}
