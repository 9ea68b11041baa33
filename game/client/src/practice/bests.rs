//! The best results of practice, as `practice.json` keeps them.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Daily, MOST_POINTS, Score, Skill};
use crate::stored::Mergeable;

pub const NAME: &str = "practice.json";
/// Room for more than 25 years of daily results.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bests {
    plain: Results,
    /// With an assist, or in a slowed game.
    assisted: Results,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Results {
    /// Points, by the drills' ids. One that this release does not have is kept all the same.
    drills: BTreeMap<String, u32>,
    /// By the date.
    days: BTreeMap<String, Score>,
}

impl Results {
    fn add_drill(&mut self, id: &str, points: u32) {
        let best = self.drills.entry(id.to_owned()).or_default();
        *best = points.max(*best);
    }

    fn add_day(&mut self, date: &str, score: Score) {
        let best = self.days.entry(date.to_owned()).or_insert(score);
        *best = std::cmp::max_by_key(*best, score, |score| score.rank());
    }

    fn add_all(&mut self, other: &Self) {
        (other.drills.iter()).for_each(|(id, points)| self.add_drill(id, *points));
        (other.days.iter()).for_each(|(date, score)| self.add_day(date, *score));
    }
}

impl Mergeable for Bests {
    const NAME: &str = NAME;
    const FORMAT: &str = "bulwark-practice";
    const VERSION: u32 = 1;
    const MAX_BYTES: usize = MAX_BYTES;

    fn check(&self) -> Result<()> {
        for Results { drills, days } in [&self.plain, &self.assisted] {
            for (id, &points) in drills {
                ensure!(
                    points <= MOST_POINTS,
                    "`{id}` has {points} points, of {MOST_POINTS}"
                );
            }
            for day in days.keys() {
                let is_date = day
                    .parse::<Date>()
                    .is_ok_and(|date| date.to_string() == *day);
                ensure!(is_date, "`{day}` is not a date such as 2027-03-14");
            }
        }
        Ok(())
    }

    fn add_all(&mut self, other: &Self) {
        self.plain.add_all(&other.plain);
        self.assisted.add_all(&other.assisted);
    }
}

/// The text of a `practice.json` with all that two others hold.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    Bests::merge(ours, theirs)
}

impl Bests {
    pub fn drill(&self, skill: Skill, is_assisted: bool) -> Option<u32> {
        self.results(is_assisted).drills.get(skill.id()).copied()
    }

    pub fn day(&self, daily: Daily, is_assisted: bool) -> Option<Score> {
        let days = &self.results(is_assisted).days;
        days.get(&daily.0.to_string()).copied()
    }

    /// How many days running the challenge has been won, up to `today` or the day before.
    pub fn streak(&self, today: Daily) -> usize {
        let is_won = |date: &Date| {
            let scores = [false, true].map(|is_assisted| self.day(Daily(*date), is_assisted));
            scores.into_iter().flatten().any(|score| score.won)
        };
        let earlier = std::iter::successors(today.0.yesterday().ok(), |day| day.yesterday().ok());
        earlier.take_while(is_won).count() + usize::from(is_won(&today.0))
    }

    pub fn add_drill(&mut self, skill: Skill, points: u32, is_assisted: bool) {
        self.results_mut(is_assisted).add_drill(skill.id(), points);
    }

    pub fn add_day(&mut self, daily: Daily, score: Score, is_assisted: bool) {
        (self.results_mut(is_assisted)).add_day(&daily.0.to_string(), score);
    }

    fn results(&self, is_assisted: bool) -> &Results {
        if is_assisted {
            &self.assisted
        } else {
            &self.plain
        }
    }

    fn results_mut(&mut self, is_assisted: bool) -> &mut Results {
        if is_assisted {
            &mut self.assisted
        } else {
            &mut self.plain
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/practice-v1.json");

    fn march(day: i8) -> Daily {
        Daily(date(2027, 3, day))
    }

    #[test]
    fn version_1_is_read_also_as_notepad_saves_it() {
        let notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        for text in [VERSION_1, &notepad] {
            let bests = Bests::parse(text).unwrap();
            assert_eq!(
                Skill::ALL.map(|it| bests.drill(it, false)),
                [Some(812), Some(430), None]
            );
            assert_eq!(bests.drill(Skill::Bank, true), Some(655));
            assert_eq!(bests.day(march(13), false).unwrap().ticks, 5120);
            assert_eq!(
                [12, 13, 14, 15, 16].map(|day| bests.streak(march(day))),
                [0, 1, 2, 2, 0]
            );
        }
    }

    #[test]
    fn a_merge_keeps_the_better_of_each() {
        let score = |won, ticks, bricks| Score { won, ticks, bricks };
        let mut other = Bests::default();
        other.add_drill(Skill::Parry, 700, false);
        other.add_drill(Skill::Throw, 500, false);
        other.add_day(march(12), score(false, 9000, 20), false);
        other.add_day(march(13), score(true, 4000, 1), false);
        other.add_day(march(14), score(false, 100, 60), true);
        let other = other.to_text().unwrap();
        let both = merge(VERSION_1, &other).unwrap();
        assert_eq!(both, merge(&other, VERSION_1).unwrap());
        assert_eq!(both, merge(&both, &other).unwrap());
        let both = Bests::parse(&both).unwrap();
        assert_eq!(
            Skill::ALL.map(|it| both.drill(it, false)),
            [Some(812), Some(500), None]
        );
        let days = [(12, false), (13, false), (14, true)];
        let ticks = days.map(|(day, is_assisted)| both.day(march(day), is_assisted).unwrap().ticks);
        assert_eq!(ticks, [9000, 4000, 6400]);
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        for (right, wrong, cause) in [
            ("\"version\": 1", "\"version\": 2", "newer release"),
            ("812", "1001", "`parry` has 1001 points"),
            ("2027-03-13", "2027-13-03", "`2027-13-03` is not a date"),
            ("\"days\"", "\"daze\"", "unknown field `daze`"),
        ] {
            let error = Bests::parse(&VERSION_1.replace(right, wrong)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
