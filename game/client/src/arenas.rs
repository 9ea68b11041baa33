//! A player's own arenas. Each is a file in the data folder, which `--arena` takes too.

use anyhow::{Context, Result, ensure};
use bulwark_platform::storage;
use bulwark_sim::{MAX_ARENA_BYTES, MAX_ARENA_NAME_BYTES, Plan};
use bulwark_words::text;

use crate::clean_text;

pub const FOLDER: &str = "arenas";
/// What windows take turns at. A folder itself cannot be locked.
const SHELF: &str = "arenas/shelf";
pub const MAX_BYTES: usize = MAX_ARENA_BYTES;
pub const MAX_ARENAS: usize = 200;

/// The folder, as it was when it was last read.
#[derive(Default)]
pub struct OwnArenas {
    plans: Vec<Plan>,
    /// The item that holds each plan.
    files: Vec<String>,
    /// Every item's name, in lower case, since some systems do not tell cases apart.
    taken: Vec<String>,
    problems: Vec<String>,
}

impl OwnArenas {
    pub fn open() -> Self {
        let (mut arenas, mut found) = (Self::default(), Vec::new());
        let entries = storage::list(FOLDER).unwrap_or_else(|error| {
            arenas.problems.push(clean_text::sentence(error));
            Vec::new()
        });
        arenas.taken = entries
            .iter()
            .map(|entry| entry.name.to_lowercase())
            .collect();
        let is_arena = |name: &String| name.to_lowercase().ends_with(".toml");
        let mut files = entries.into_iter().map(|entry| entry.name).filter(is_arena);
        // An imported profile can bring as many again.
        for file in files.by_ref().take(2 * MAX_ARENAS) {
            match read(&file) {
                Ok(plan) => found.extend(plan.map(|plan| (plan, file))),
                Err(error) => arenas.problems.push(clean_text::sentence(error)),
            }
        }
        if files.next().is_some() {
            arenas
                .problems
                .push(text!("shelf-too-many", folder = storage::describe(FOLDER)).into());
        }
        found.sort_by_key(|(plan, _)| plan.name.to_lowercase());
        (arenas.plans, arenas.files) = found.into_iter().unzip();
        arenas
    }

    /// In the order of their names.
    pub fn list(&self) -> &[Plan] {
        &self.plans
    }

    /// A sentence for each file that could not be read. Such a file is left as it is.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Whether it is here, under any name.
    pub fn contains(&self, plan: &Plan) -> bool {
        self.twin_of(plan).is_some()
    }

    /// Adds a plan, unless it is here already. Gives it as it is stored: a namesake gets a number.
    pub fn keep(&mut self, plan: &Plan) -> Result<Plan> {
        self.change(|now| match now.twin_of(plan) {
            Some(twin) => Ok(twin.clone()),
            None => now.write(plan, None),
        })
    }

    /// Stores `plan` in place of `old`. If another window has changed that, both versions stay.
    pub fn save(&mut self, plan: &Plan, old: Option<&Plan>) -> Result<Plan> {
        self.change(|now| now.write(plan, old.and_then(|old| now.index_of(old))))
    }

    /// Deletes it, unless another window has changed it.
    pub fn delete(&mut self, plan: &Plan) -> Result<()> {
        self.change(|now| {
            (now.index_of(plan)).map_or(Ok(()), |index| storage::remove(&now.files[index]))
        })
    }

    fn change<T>(&mut self, change: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let outcome = storage::exclusively(SHELF, || change(&Self::open()));
        *self = Self::open();
        outcome
    }

    fn index_of(&self, plan: &Plan) -> Option<usize> {
        self.plans.iter().position(|own| own == plan)
    }

    fn twin_of(&self, plan: &Plan) -> Option<&Plan> {
        let named = |name: &String| Plan {
            name: name.clone(),
            ..plan.clone()
        };
        self.plans.iter().find(|own| **own == named(&own.name))
    }

    fn write(&self, plan: &Plan, replacing: Option<usize>) -> Result<Plan> {
        ensure!(
            replacing.is_some() || self.plans.len() < MAX_ARENAS,
            text!("shelf-full", most = MAX_ARENAS)
        );
        let name = self.free_name(plan.name.trim(), replacing);
        let file =
            replacing.map_or_else(|| self.free_file(&name), |index| self.files[index].clone());
        let text = Plan {
            name,
            ..plan.clone()
        }
        .to_toml();
        let stored = Plan::from_toml(&text)?;
        storage::write(&file, &text)?;
        Ok(stored)
    }

    fn free_name(&self, wanted: &str, replacing: Option<usize>) -> String {
        let numbered = |number: usize| {
            let ending = format!(" {number}");
            let room = wanted.floor_char_boundary(MAX_ARENA_NAME_BYTES - ending.len());
            format!("{}{ending}", wanted[..room].trim_end())
        };
        let is_free = |name: &String| {
            let mut plans = self.plans.iter().enumerate();
            plans.all(|(index, own)| {
                Some(index) == replacing || own.name.to_lowercase() != name.to_lowercase()
            })
        };
        let mut names = std::iter::once(wanted.to_owned()).chain((2..).map(numbered));
        names.find(is_free).expect("the numbers never run out")
    }

    /// The number keeps a name such as "con" from being one that Windows reserves.
    fn free_file(&self, name: &str) -> String {
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        let stem = words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-");
        let stem = if stem.is_empty() {
            "arena".into()
        } else {
            stem.to_lowercase()
        };
        let mut files = (1..).map(|number| format!("{FOLDER}/{stem}-{number}.toml"));
        files
            .find(|file| !self.taken.contains(file))
            .expect("the numbers never run out")
    }
}

fn read(file: &str) -> Result<Option<Plan>> {
    let text = storage::read(file, MAX_BYTES)?;
    (text.map(|text| Plan::from_toml(&text)).transpose())
        .with_context(|| text!("shelf-damaged", file = storage::describe(file)))
}

/// For a profile that is imported: one file's text, if the two hold the same arena.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    ensure!(
        Plan::from_toml(ours)? == Plan::from_toml(theirs)?,
        "they are different arenas"
    );
    Ok(ours.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Plan {
        Plan {
            name: name.into(),
            ..Plan::default()
        }
    }

    #[test]
    fn a_namesake_gets_a_number_within_the_limit_but_keeps_its_own_name() {
        let long = "城".repeat(10) + "ab";
        let arenas = OwnArenas {
            plans: ["Maze", "maze 2", &long].map(named).into(),
            ..OwnArenas::default()
        };
        assert_eq!(arenas.free_name("maze", None), "maze 3");
        assert_eq!(arenas.free_name("maze", Some(0)), "maze");
        assert_eq!(arenas.free_name(&long, None), "城".repeat(10) + " 2");
        assert!(arenas.contains(&named("any other name")));
        assert!(!arenas.contains(&Plan {
            runes: true,
            ..named("Maze")
        }));
    }

    #[test]
    fn no_name_leads_out_of_the_folder_or_onto_a_file() {
        let arenas = OwnArenas {
            taken: vec!["arenas/maze-1.toml".into()],
            ..OwnArenas::default()
        };
        for (name, file) in [
            ("Maze", "maze-2"),
            ("../../A b", "a-b-1"),
            ("城", "arena-1"),
            ("CON", "con-1"),
        ] {
            assert_eq!(arenas.free_file(name), format!("arenas/{file}.toml"));
        }
    }

    #[test]
    fn only_the_same_arena_merges() {
        let (one, other) = (named("one").to_toml(), named("other").to_toml());
        let notepad = format!("\u{feff}{}", one.replace('\n', "\r\n"));
        assert_eq!(merge(&one, &notepad).unwrap(), one);
        assert!(merge(&one, &other).is_err() && merge(&one, "version = 9").is_err());
    }
}
