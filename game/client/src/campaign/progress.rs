//! Keeps `campaign.json`, and never replaces one that it cannot read.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use bulwark_platform::storage;
use serde::{Deserialize, Serialize};

use super::{BATTLES, Battle, MOST_STARS};
use crate::clean_text;
use crate::format::Header;

const NAME: &str = "campaign.json";
const DAMAGED_NAME: &str = "campaign.damaged.json";
const FORMAT: &str = "bulwark-campaign";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 64 * 1024;

/// The best that has been done in a battle. The two may come from different wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub stars: u8,
    /// The quickest win, from the first serve.
    pub ticks: u32,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    /// Whether the lesson was finished or skipped.
    lesson: bool,
    /// By the battles' ids. One that this release does not have is kept all the same.
    won: BTreeMap<String, Record>,
}

impl File {
    fn parse(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        Header::new(FORMAT, VERSION).check(text)?;
        let file: Self = serde_json::from_str(text)?;
        for (id, Record { stars, .. }) in &file.won {
            ensure!(
                (1..=MOST_STARS).contains(stars),
                "`{id}` has {stars} stars, which is not from 1 to {MOST_STARS}"
            );
        }
        Ok(file)
    }

    fn read() -> Result<Self> {
        storage::read(NAME, MAX_BYTES)?.map_or(Ok(Self::default()), |text| {
            Self::parse(&text).with_context(|| format!("cannot use {}", storage::describe(NAME)))
        })
    }

    fn add_all(&mut self, other: &Self) {
        self.lesson |= other.lesson;
        (other.won.iter()).for_each(|(id, record)| self.add(id, *record));
    }

    fn add(&mut self, id: &str, record: Record) {
        let best = self.won.entry(id.to_owned()).or_insert(record);
        (best.stars, best.ticks) = (best.stars.max(record.stars), best.ticks.min(record.ticks));
    }
}

/// How far the player has come. If it cannot be stored, it still lasts until the game closes.
#[derive(Default)]
pub struct Progress {
    file: File,
    problem: Option<String>,
    is_unreadable: bool,
}

impl Progress {
    pub fn open() -> Self {
        let mut progress = Self::default();
        progress.take_in_stored();
        progress
    }

    /// Takes in what another window has won.
    pub fn reload(&mut self) {
        if let Ok(stored) = File::read() {
            self.file.add_all(&stored);
        }
    }

    /// Why it is not being saved, if so.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Whether that is because the stored file is damaged, or from a newer release.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// Puts the stored file aside, and saves this progress in its place. Says where it is now.
    pub fn start_afresh(&mut self) -> Result<String> {
        storage::rename(NAME, DAMAGED_NAME)?;
        self.save();
        Ok(storage::describe(DAMAGED_NAME))
    }

    /// Whether to lead the player to the lesson.
    pub fn is_newcomer(&self) -> bool {
        !self.file.lesson && self.file.won.is_empty()
    }

    pub fn record(&self, battle: &Battle) -> Option<Record> {
        self.file.won.get(battle.id).copied()
    }

    /// The index of the first battle that is not won. Those after it are closed.
    pub fn next_battle(&self) -> Option<usize> {
        BATTLES
            .iter()
            .position(|battle| self.record(battle).is_none())
    }

    pub fn is_open(&self, battle: usize) -> bool {
        self.next_battle().is_none_or(|next| battle <= next)
    }

    pub fn stars(&self) -> u8 {
        let records = BATTLES.iter().filter_map(|battle| self.record(battle));
        records.map(|record| record.stars).sum()
    }

    pub fn pass_lesson(&mut self) {
        self.file.lesson = true;
        self.save();
    }

    pub fn win(&mut self, battle: &Battle, record: Record) {
        self.file.add(battle.id, record);
        self.save();
    }

    /// Adds what the file holds, which another window may have changed.
    fn take_in_stored(&mut self) {
        self.problem = match File::read() {
            Ok(stored) => {
                self.file.add_all(&stored);
                None
            }
            // The message quotes the file, which may hold anything.
            Err(error) => Some(format!(
                "Progress is not saved: {}. The file is left as it is.",
                clean_text::line(&format!("{error:#}"), 500)
            )),
        };
        self.is_unreadable = self.problem.is_some();
    }

    fn save(&mut self) {
        let saved = storage::exclusively(NAME, || {
            self.take_in_stored();
            if self.problem.is_some() {
                return Ok(());
            }
            (self.file.format, self.file.version) = (FORMAT.into(), VERSION);
            storage::write(NAME, &(serde_json::to_string_pretty(&self.file)? + "\n"))
        });
        if let Err(error) = saved {
            self.problem = Some(format!("Progress is not saved: {error:#}."));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/campaign-v1.json");

    #[test]
    fn version_1_is_read_also_as_notepad_saves_it() {
        let notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        for text in [VERSION_1, &notepad] {
            let file = File::parse(text).unwrap();
            let progress = Progress {
                file,
                ..Progress::default()
            };
            assert_eq!((progress.next_battle(), progress.stars()), (Some(3), 6));
            assert!(progress.is_open(3) && !progress.is_open(4) && !progress.is_newcomer());
            assert_eq!(progress.record(&BATTLES[0]).unwrap().ticks, 2210);
        }
    }

    #[test]
    fn a_worse_win_takes_nothing_away() {
        let mut file = File::default();
        for (stars, ticks) in [(1, 500), (3, 900), (2, 700)] {
            file.add("gate", Record { stars, ticks });
        }
        assert_eq!((file.won["gate"].stars, file.won["gate"].ticks), (3, 500));
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        for (right, wrong, cause) in [
            (
                "\"version\": 1",
                "\"novel\": 0, \"version\": 2",
                "newer release",
            ),
            ("bulwark-campaign", "bulwark-state", "another kind"),
            ("\"stars\": 3", "\"stars\": 4", "`gate` has 4 stars"),
            ("\"lesson\"", "\"leson\"", "unknown field `leson`"),
            (VERSION_1, &VERSION_1[..90], "EOF"),
            (VERSION_1, &"[".repeat(MAX_BYTES), "line 1"),
        ] {
            let error = File::parse(&VERSION_1.replace(right, wrong)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
