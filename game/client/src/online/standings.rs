//! A lasting room's results, one a line, and the table that they add up to.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use bulwark_platform::storage;
use bulwark_ratings::{MAX_TABLE, Orders};
use bulwark_sim::Mode;
use bulwark_transport::RoomCode;
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use super::{MatchResult, PersonId, ResultId};
use crate::{clean_text, format::Header};

pub const FOLDER: &str = "standings";
pub const MAX_BYTES: usize = 128 << 20;
const FORMAT: &str = "bulwark-standings";
const VERSION: u32 = 1;
/// The mean rating, and that of someone who has met no other person.
const MEAN_RATING: f64 = 1000.0;
/// A fit takes memory by the square of this. Those who have played least keep the mean.
const MAX_RATED: usize = 2000;

#[derive(Serialize, Deserialize)]
struct Line {
    id: ResultId,
    at: u64,
    mode: Mode,
    arena: String,
    /// In finishing order: who, under what name, whether they won, and whether with assists.
    people: Vec<(PersonId, String, bool, bool)>,
}

/// One person's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// From 1.
    pub place: u32,
    pub person: PersonId,
    /// As in their last match.
    pub name: String,
    pub rating: i32,
    pub wins: u32,
    pub played: u32,
    /// How many of those matches they played with assists.
    pub assisted: u32,
}

#[derive(Default)]
pub struct Standings {
    /// The stored item.
    name: String,
    /// The length of its whole lines.
    bytes: usize,
    /// A crash has cut its last line short.
    is_torn: bool,
    seen: HashSet<ResultId>,
    last: Option<(ResultId, u64)>,
    /// In the order of their first matches, which is how `orders` numbers them.
    people: Vec<Row>,
    numbers: HashMap<PersonId, usize>,
    orders: Orders<usize>,
}

impl Standings {
    /// A file that cannot be read is named, and left as it is.
    pub(super) fn open(code: RoomCode) -> Result<Self> {
        let name = item_name(code);
        let text = storage::read(&name, MAX_BYTES)?;
        let read = text.map_or(Ok(Self::default()), |text| Self::parse(&text));
        let damaged = || text!("room-file-damaged", file = storage::describe(&name));
        let read = read.with_context(damaged)?;
        Ok(Self { name, ..read })
    }

    fn parse(text: &str) -> Result<Self> {
        let whole = whole_lines(text);
        let mut standings = Self {
            bytes: whole.len(),
            is_torn: !whole.ends_with('\n') || whole.len() < text.len(),
            ..Self::default()
        };
        for line in lines(whole)? {
            standings.add(line?);
        }
        Ok(standings)
    }

    /// Returns whether it is new.
    fn add(&mut self, line: Line) -> bool {
        if !self.seen.insert(line.id) {
            return false;
        }
        self.last = Some((line.id, line.at));
        let mut order = Vec::new();
        for (person, name, won, assisted) in line.people {
            let number = *self.numbers.entry(person).or_insert(self.people.len());
            if number == self.people.len() {
                self.people.push(Row::new(person));
            }
            let row = &mut self.people[number];
            (row.name, row.played) = (name, row.played + 1);
            (row.wins, row.assisted) = (
                row.wins + u32::from(won),
                row.assisted + u32::from(assisted),
            );
            // Two tabs of one browser are one person.
            order.extend((!order.contains(&number)).then_some(number));
        }
        if order.len() > 1 {
            *self.orders.entry(order).or_default() += 1;
        }
        true
    }

    pub(super) fn has(&self, id: ResultId) -> bool {
        self.seen.contains(&id)
    }

    /// Counts a new result, even if it cannot be stored.
    pub(super) fn record(&mut self, result: &MatchResult) -> Result<()> {
        let people = (result.people()).map(|(id, it)| (id, it.name.clone(), it.won, it.assisted));
        let line = Line {
            id: result.id,
            at: result.at,
            mode: result.mode,
            arena: result.arena.clone(),
            people: people.collect(),
        };
        let text = serde_json::to_string(&line)? + "\n";
        self.add(line);
        let full = || text!("room-standings-full", file = storage::describe(&self.name));
        ensure!(self.bytes + text.len() <= MAX_BYTES, full());
        let stored = storage::exclusively(&self.name, || self.append(&text));
        // A full disk may have taken a part of the line.
        self.is_torn = stored.is_err();
        self.bytes += text.len();
        stored
    }

    fn append(&self, line: &str) -> Result<()> {
        storage::create(&self.name, &header()?)?;
        if !self.is_torn {
            return storage::append(&self.name, line);
        }
        let text = storage::read(&self.name, MAX_BYTES)?.unwrap_or_default();
        storage::write(
            &self.name,
            &format!("{}\n{line}", whole_lines(&text).trim_end()),
        )
    }

    pub fn matches(&self) -> usize {
        self.seen.len()
    }

    /// The last result, and when it came about.
    pub(super) fn last(&self) -> Option<(ResultId, u64)> {
        self.last
    }

    /// Everyone, by rating, then by wins, then by fewest matches.
    pub fn table(&self) -> Vec<Row> {
        let mut rated: Vec<usize> = (0..self.people.len()).collect();
        rated.sort_by_key(|&number| std::cmp::Reverse(self.people[number].played));
        rated.truncate(MAX_RATED);
        let mut entrants = vec![None; self.people.len()];
        (rated.iter().enumerate()).for_each(|(entrant, &number)| entrants[number] = Some(entrant));
        let mut orders = Orders::new();
        for (order, count) in &self.orders {
            let order: Vec<usize> = order.iter().filter_map(|&it| entrants[it]).collect();
            *orders.entry(order).or_default() += count;
        }
        let points = bulwark_ratings::points(rated.len(), &orders);
        let mut rows = self.people.clone();
        for (row, entrant) in rows.iter_mut().zip(entrants) {
            row.rating = (MEAN_RATING + entrant.map_or(0.0, |it| points[it])).round() as i32;
            row.name = clean_text::name(&row.name);
        }
        rows.sort_by_key(|row| (std::cmp::Reverse((row.rating, row.wins)), row.played));
        (rows.iter_mut().zip(1..)).for_each(|(row, place)| row.place = place);
        rows
    }
}

impl Row {
    pub(super) fn new(person: PersonId) -> Self {
        Self {
            place: 0,
            person,
            name: String::new(),
            rating: 0,
            wins: 0,
            played: 0,
            assisted: 0,
        }
    }
}

/// It gives the room's code away no more than a server's log does.
pub(super) fn item_name(code: RoomCode) -> String {
    format!("{FOLDER}/{}.jsonl", code.public_name())
}

fn header() -> Result<String> {
    Ok(serde_json::to_string(&Header::new(FORMAT, VERSION))? + "\n")
}

/// All but a last line that a crash has cut short.
fn whole_lines(text: &str) -> &str {
    match text.rsplit_once('\n') {
        Some((whole, last)) if serde_json::from_str::<Line>(last).is_err() => &text[..=whole.len()],
        _ => text,
    }
}

fn lines(text: &str) -> Result<impl Iterator<Item = Result<Line>>> {
    let mut lines = (text.lines().zip(1_usize..)).filter(|(line, _)| !line.trim().is_empty());
    Header::new(FORMAT, VERSION).check(lines.next().map_or("", |(line, _)| line))?;
    Ok(lines.map(|(line, number)| {
        let line = serde_json::from_str::<Line>(line).ok();
        (line.filter(|line| line.people.len() <= MAX_TABLE))
            .with_context(|| text!("room-line-damaged", number))
    }))
}

/// The results of both, each once, in the order of time.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    let both = lines(whole_lines(ours))?.chain(lines(whole_lines(theirs))?);
    let (mut all, mut seen) = (both.collect::<Result<Vec<_>>>()?, HashSet::new());
    all.retain(|line| seen.insert(line.id));
    all.sort_by_key(|line| line.at);
    let mut text = header()?;
    for line in all {
        text += &(serde_json::to_string(&line)? + "\n");
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../../../tests/fixtures/standings-v1.jsonl");

    fn rows(text: &str) -> Vec<(String, u32, u32, u32)> {
        let table = Standings::parse(text).unwrap().table().into_iter();
        (table.map(|row| (row.name, row.wins, row.played, row.assisted))).collect()
    }

    #[test]
    fn version_1_is_read_whole_a_rename_keeps_its_record_and_a_namesake_gets_none_of_it() {
        let expected = [("Queen Ada", 3, 4, 0), ("Bo", 1, 4, 2), ("Ada", 0, 2, 0)];
        let expected = expected.map(|(name, a, b, c)| (name.to_owned(), a, b, c));
        assert_eq!(rows(STORED), expected);
        assert_eq!(rows(&STORED.replace('\n', "\r\n\r\n")), expected);
        assert_eq!(rows(STORED.trim_end()), expected);
        assert_eq!(merge(STORED, STORED).unwrap(), STORED);
    }

    #[test]
    fn the_ratings_are_those_that_a_league_gives_the_same_orders() {
        let orders = [(vec![0_u8, 1], 1), (vec![1, 0], 1), (vec![0, 1, 2], 2)];
        let league = bulwark_ratings::Ratings::fit(3, &orders.into()).points;
        let table = Standings::parse(STORED).unwrap().table();
        for (row, points) in table.iter().zip(league) {
            assert!((f64::from(row.rating) - MEAN_RATING - points).abs() < 1.0);
        }
    }

    #[test]
    fn a_last_line_that_a_crash_cut_short_is_passed_over_and_any_other_is_named() {
        let torn = Standings::parse(&STORED[..STORED.len() - 9]).unwrap();
        assert!(torn.is_torn && torn.matches() == 3);
        let damaged = STORED.replacen("true", "maybe", 1);
        let error = Standings::parse(&damaged).err().unwrap();
        assert!(error.to_string().contains("line 2"), "{error}");
        assert!(Standings::parse("").is_err());
    }

    #[test]
    fn merging_loses_no_result_of_either_side() {
        let lines: Vec<_> = STORED.split_inclusive('\n').collect();
        let part = |numbers: &[usize]| numbers.iter().map(|&at| lines[at]).collect::<String>();
        assert_eq!(
            merge(&part(&[0, 1, 3]), &part(&[0, 2, 3, 4])).unwrap(),
            STORED
        );
    }
}
