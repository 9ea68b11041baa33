//! The record's files. Each month has its own, so that none grows without end and nothing is pruned.

use anyhow::{Context, Result, ensure};
use bulwark_platform::{clock, storage};
use bulwark_sim::SEATS;
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use super::Played;
use crate::format::Header;

pub const FOLDER: &str = "record";
/// About 15,000 matches.
pub const MAX_BYTES: usize = 4 << 20;
const FORMAT: &str = "bulwark-record";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    matches: Vec<Played>,
}

/// All that is stored.
#[derive(Default)]
pub struct Record {
    /// The oldest first.
    pub matches: Vec<Played>,
    /// Why some files cannot be read. They are left as they are.
    pub problems: Vec<anyhow::Error>,
}

pub fn read() -> Record {
    let mut record = Record::default();
    let files = storage::list(FOLDER).unwrap_or_else(|error| {
        record.problems.push(error);
        Vec::new()
    });
    for file in files.iter().filter(|file| file.name.ends_with(".json")) {
        match read_month(&file.name) {
            Ok(matches) => record.matches.extend(matches),
            Err(error) => record.problems.push(error),
        }
    }
    put_in_order(&mut record.matches);
    record
}

pub fn add(played: Played) -> Result<()> {
    let name = format!("{FOLDER}/{}.json", clock::now().strftime("%Y-%m"));
    storage::exclusively(&name, || {
        let mut matches = read_month(&name)?;
        matches.push(played);
        storage::write(&name, &to_text(matches)?)
    })
}

/// The matches of both, each once.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    to_text([parse(ours)?, parse(theirs)?].concat())
}

fn read_month(name: &str) -> Result<Vec<Played>> {
    let text = storage::read(name, MAX_BYTES)?;
    (text.map_or(Ok(Vec::new()), |text| parse(&text)))
        .with_context(|| text!("record-cannot-use", file = storage::describe(name)))
}

fn parse(text: &str) -> Result<Vec<Played>> {
    Header::new(FORMAT, VERSION).check(text)?;
    let File { matches, .. } = serde_json::from_str(text)?;
    let is_possible = |it: &Played| it.parries.made <= it.parries.tried && it.rivals.len() < SEATS;
    ensure!(matches.iter().all(is_possible), text!("record-impossible"));
    Ok(matches)
}

fn put_in_order(matches: &mut Vec<Played>) {
    matches.sort_by(|one, other| (one.at, &one.checksum).cmp(&(other.at, &other.checksum)));
    matches.dedup();
}

fn to_text(mut matches: Vec<Played>) -> Result<String> {
    put_in_order(&mut matches);
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        matches,
    };
    let text = serde_json::to_string(&file)? + "\n";
    ensure!(text.len() <= MAX_BYTES, text!("record-month-full"));
    Ok(text)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/record-v1.json");

    pub fn fixture() -> Vec<Played> {
        parse(VERSION_1).unwrap()
    }

    #[test]
    fn version_1_is_read_whole() {
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&to_text(fixture()).unwrap()), json(VERSION_1));
    }

    #[test]
    fn a_merge_has_each_match_of_either_side_once() {
        let all = fixture();
        let [ours, theirs] = [&all[..4], &all[2..]].map(|part| to_text(part.to_vec()).unwrap());
        let merged = merge(&theirs, &ours).unwrap();
        assert_eq!(parse(&merged).unwrap(), all);
        assert_eq!(merge(&merged, &ours).unwrap(), merged);
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        for (right, wrong, cause) in [
            ("\"version\": 1", "\"version\": 2", "newer release"),
            ("\"made\": 3", "\"made\": 30", "cannot have been played"),
            ("\"won\"", "\"one\"", "unknown field `one`"),
            (VERSION_1, &VERSION_1[..90], "EOF"),
        ] {
            let error = parse(&VERSION_1.replace(right, wrong)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
