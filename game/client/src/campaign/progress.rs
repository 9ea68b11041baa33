//! How far the player has come, as `campaign.json` keeps it.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Battle, MOST_STARS};
use crate::stored::{Mergeable, Stored};

pub const NAME: &str = "campaign.json";
pub const MAX_BYTES: usize = 64 * 1024;

pub type Progress = Stored<Wins>;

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
pub struct Wins {
    /// Whether the lesson was finished or skipped.
    lesson: bool,
    /// By the battles' ids. One that this release does not have is kept all the same.
    won: BTreeMap<String, Record>,
    /// The same for wins with an assist, or in a slowed game. It came with version 2.
    #[serde(default)]
    assisted: BTreeMap<String, Record>,
}

impl Mergeable for Wins {
    const NAME: &str = NAME;
    const FORMAT: &str = "bulwark-campaign";
    const VERSION: u32 = 2;
    const MAX_BYTES: usize = MAX_BYTES;

    fn check(&self) -> Result<()> {
        for (id, Record { stars, .. }) in self.won.iter().chain(&self.assisted) {
            ensure!(
                (1..=MOST_STARS).contains(stars),
                "`{id}` has {stars} stars, which is not from 1 to {MOST_STARS}"
            );
        }
        Ok(())
    }

    fn add_all(&mut self, other: &Self) {
        self.lesson |= other.lesson;
        for (is_assisted, records) in [(false, &other.won), (true, &other.assisted)] {
            (records.iter()).for_each(|(id, record)| self.add(id, *record, is_assisted));
        }
    }
}

/// The text of a `campaign.json` with all that two others hold.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    Wins::merge(ours, theirs)
}

impl Wins {
    /// Whether to lead the player to the lesson.
    pub fn is_newcomer(&self) -> bool {
        !self.lesson && self.won.is_empty() && self.assisted.is_empty()
    }

    pub fn record(&self, battle: &Battle, is_assisted: bool) -> Option<Record> {
        let records = if is_assisted {
            &self.assisted
        } else {
            &self.won
        };
        records.get(&battle.id).copied()
    }

    /// The most stars that a battle has earned, with assists or without.
    pub fn stars(&self, battle: &Battle) -> u8 {
        let stars = |is_assisted| self.record(battle, is_assisted).map_or(0, |it| it.stars);
        stars(false).max(stars(true))
    }

    /// The index of the first battle that is not won.
    pub fn next_battle(&self, battles: &[Battle]) -> Option<usize> {
        battles.iter().position(|battle| self.stars(battle) == 0)
    }

    /// How many battles are open: all up to the one after the furthest win. So a battle that a
    /// later release puts in the middle of the road closes none.
    pub fn open_battles(&self, battles: &[Battle]) -> usize {
        let furthest = battles.iter().rposition(|battle| self.stars(battle) > 0);
        furthest.map_or(1, |won| won + 2).min(battles.len())
    }

    pub fn pass_lesson(&mut self) {
        self.lesson = true;
    }

    pub fn add(&mut self, id: &str, record: Record, is_assisted: bool) {
        let records = if is_assisted {
            &mut self.assisted
        } else {
            &mut self.won
        };
        let best = records.entry(id.to_owned()).or_insert(record);
        (best.stars, best.ticks) = (best.stars.max(record.stars), best.ticks.min(record.ticks));
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::battles;
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/campaign-v1.json");
    const VERSION_2: &str = include_str!("../../../../tests/fixtures/campaign-v2.json");

    fn stars(text: &str) -> Vec<u8> {
        let wins = Wins::parse(text).unwrap();
        battles()[..5].iter().map(|it| wins.stars(it)).collect()
    }

    #[test]
    fn version_1_keeps_its_stars_also_as_notepad_saves_it() {
        let notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        for text in [VERSION_1, &notepad, &merge(VERSION_1, VERSION_1).unwrap()] {
            let (wins, battles) = (Wins::parse(text).unwrap(), battles());
            assert_eq!(stars(text), [3, 2, 1, 0, 0]);
            assert_eq!(wins.next_battle(&battles), Some(3));
            assert_eq!(wins.open_battles(&battles), 4);
            assert_eq!(wins.record(&battles[0], false).unwrap().ticks, 2210);
            assert!(!wins.is_newcomer());
        }
    }

    #[test]
    fn whoever_won_the_first_twelve_battles_keeps_them_all_open() {
        let (mut wins, battles) = (Wins::default(), battles());
        let ids = "gate twins ruin forge mill strait cloister feud furnace machine champion crown";
        for id in ids.split(' ') {
            wins.add(id, Record { stars: 3, ticks: 1 }, false);
        }
        assert_eq!(battles.iter().map(|it| wins.stars(it)).sum::<u8>(), 36);
        assert_eq!(wins.open_battles(&battles), battles.len());
    }

    #[test]
    fn a_merge_keeps_the_best_of_each_and_assisted_wins_apart() {
        assert_eq!(stars(VERSION_2), [1, 3, 0, 2, 0]);
        let both = merge(VERSION_1, VERSION_2).unwrap();
        assert_eq!(both, merge(VERSION_2, VERSION_1).unwrap());
        assert_eq!(both, merge(&both, VERSION_2).unwrap());
        assert_eq!(stars(&both), [3, 3, 1, 2, 0]);
        let wins = Wins::parse(&both).unwrap();
        let of = |record: Record| (record.stars, record.ticks);
        assert_eq!(of(wins.won["gate"]), (3, 1900));
        assert_eq!(of(wins.won["twins"]), (2, 4305));
        assert_eq!(of(wins.assisted["twins"]), (3, 3800));
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        for (right, wrong, cause) in [
            (
                "\"version\": 1",
                "\"novel\": 0, \"version\": 3",
                "newer release",
            ),
            ("bulwark-campaign", "bulwark-state", "another kind"),
            ("\"stars\": 3", "\"stars\": 4", "`gate` has 4 stars"),
            ("\"lesson\"", "\"leson\"", "unknown field `leson`"),
            (VERSION_1, &VERSION_1[..90], "EOF"),
            (VERSION_1, &"[".repeat(MAX_BYTES), "line 1"),
        ] {
            let error = Wins::parse(&VERSION_1.replace(right, wrong)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
