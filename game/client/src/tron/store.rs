//! Tron's memory between runs: one JSON file for the arena and every kind of duel.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bulwark_platform::{files, storage};
use bulwark_sim::{Seat, Setup, State, TronMemory, Warlord};
use bulwark_tron::duel::{Duel, Grid, Lessons, Outcome, Rules};
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use crate::format::Header;
use crate::problem::Problem;

pub const STORED_NAME: &str = "tron.json";
const DAMAGED_NAME: &str = "tron.damaged.json";
const FORMAT: &str = "bulwark-tron";
const VERSION: u32 = 1;
/// Above the size of a file with all 2,555 pairs of an enemy and a set of moves.
pub const MAX_BYTES: usize = 1 << 20;
/// More than any position has, since in the duel all of a position's moves may be struck out.
const ANY_NUMBER_OF_MOVES: u8 = u8::MAX;

/// Tron's history with one enemy and one set of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    #[serde(flatten)]
    pub rules: Rules,
    pub games: u32,
    pub losses: u32,
    #[serde(rename = "struck")]
    pub lessons: Lessons,
    /// The games, losses and lessons that the file had, so that only what is new is added to it.
    #[serde(skip)]
    stored: (u32, u32, Lessons),
}

impl Rivalry {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            games: 0,
            losses: 0,
            lessons: Lessons::BLANK,
            stored: Default::default(),
        }
    }

    pub fn count(&mut self, games: u32, losses: u32) {
        self.games = self.games.saturating_add(games);
        self.losses = self.losses.saturating_add(losses);
    }

    /// Takes in a duel that is over.
    pub fn record(&mut self, duel: &Duel) {
        self.lessons = *duel.lessons();
        self.count(1, (duel.outcome() == Some(Outcome::EnemyWon)).into());
    }

    pub fn grids(&self) -> Vec<Grid> {
        Grid::table(self.rules, &self.lessons)
    }

    /// Moves struck out, counted up to symmetry.
    pub fn strikes(&self) -> usize {
        self.grids().iter().map(Grid::strikes).sum()
    }
}

/// All that Tron knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub arena: TronMemory,
    pub duels: Vec<Rivalry>,
}

impl Memory {
    pub fn rivalry(&self, rules: Rules) -> Rivalry {
        let known = self.duels.iter().find(|rivalry| rivalry.rules == rules);
        let known = known.copied().unwrap_or(Rivalry::new(rules));
        Rivalry {
            stored: (known.games, known.losses, known.lessons),
            ..known
        }
    }

    pub fn forget(&mut self, rules: Rules) {
        self.duels.retain(|rivalry| rivalry.rules != rules);
    }

    fn from_json(text: &str) -> Result<Self> {
        Header::new(FORMAT, VERSION).check(text)?;
        Ok(serde_json::from_str(text)?)
    }

    fn to_json(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Stored<'a> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            memory: &'a Memory,
        }
        let header = Header::new(FORMAT, VERSION);
        Ok(serde_json::to_string_pretty(&Stored {
            header,
            memory: self,
        })? + "\n")
    }
}

/// Where the memory is kept. A file that cannot be understood is never written over.
#[derive(Clone, Debug, Default)]
pub struct MemoryFile {
    /// Without one, it is in the usual place.
    pub path: Option<PathBuf>,
}

impl MemoryFile {
    /// Where a person can find it.
    pub fn describe(&self) -> String {
        let given = self.path.as_ref().map(|path| path.display().to_string());
        given.unwrap_or_else(|| storage::describe(STORED_NAME))
    }

    /// What the file holds. Where there is none yet, Tron knows nothing.
    pub fn load(&self) -> Result<Memory> {
        let parse = |text: Option<String>| {
            text.map_or(Ok(Memory::default()), |text| Memory::from_json(&text))
        };
        self.read().and_then(parse).map_err(|cause| {
            text!(
                "tron-cannot-load",
                file = self.describe(),
                cause = cause.text()
            )
            .into()
        })
    }

    /// Changes the memory as it is now, so that what another window or process saves is kept.
    pub fn update<T>(&self, change: impl FnOnce(&mut Memory) -> T) -> Result<T> {
        self.exclusively(|| {
            let mut memory = self.load()?;
            let outcome = change(&mut memory);
            self.write(&memory.to_json()?)
                .context(text!("tron-cannot-save"))?;
            Ok(outcome)
        })
    }

    /// Adds what is new in `rivalry` to the file, and gives it what others have added meanwhile.
    pub fn save_rivalry(&self, rivalry: &mut Rivalry) -> Result<()> {
        let (games, losses, lessons) = rivalry.stored;
        *rivalry = self.update(|memory| {
            let mut merged = memory.rivalry(rivalry.rules);
            merged.count(rivalry.games - games, rivalry.losses - losses);
            merged
                .lessons
                .merge(&lessons, &rivalry.lessons, ANY_NUMBER_OF_MOVES);
            memory.forget(rivalry.rules);
            memory.duels.insert(0, merged);
            memory.rivalry(rivalry.rules)
        })?;
        Ok(())
    }

    /// Adds what Tron learned between two moments.
    pub fn add_to_arena(&self, before: &TronMemory, after: &TronMemory) -> Result<()> {
        self.update(|memory| memory.arena.merge(before, after))
    }

    /// Puts the usual file aside, for when it cannot be used. Says where it is now.
    pub fn set_aside(&self) -> Result<String> {
        ensure!(
            self.path.is_none(),
            "move or delete {} yourself",
            self.describe()
        );
        storage::rename(STORED_NAME, DAMAGED_NAME)?;
        Ok(storage::describe(DAMAGED_NAME))
    }

    /// The start of a match, with this memory if Tron plays in it.
    pub fn start(&self, setup: Setup) -> Result<State> {
        let memory = if seats_tron(&setup) {
            self.load()?.arena
        } else {
            TronMemory::default()
        };
        Ok(State::with_tron_memory(setup, memory)?)
    }

    fn exclusively<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        match &self.path {
            Some(path) => files::exclusively(path, work),
            None => storage::exclusively(STORED_NAME, work),
        }
    }

    fn read(&self) -> Result<Option<String>> {
        match &self.path {
            Some(path) => files::read_text_if_present(path, MAX_BYTES),
            None => storage::read(STORED_NAME, MAX_BYTES),
        }
    }

    fn write(&self, text: &str) -> Result<()> {
        match &self.path {
            Some(path) => files::write_atomically(path, text),
            None => storage::write(STORED_NAME, text),
        }
    }
}

/// What either has learned. The two may have counted the same games, so the higher count stands.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    let (mut merged, theirs) = (Memory::from_json(ours)?, Memory::from_json(theirs)?);
    merged.arena.merge(&TronMemory::default(), &theirs.arena);
    for other in theirs.duels {
        let Some(own) = merged.duels.iter_mut().find(|own| own.rules == other.rules) else {
            merged.duels.push(other);
            continue;
        };
        (own.games, own.losses) = (own.games.max(other.games), own.losses.max(other.losses));
        (own.lessons).merge(&Lessons::BLANK, &other.lessons, ANY_NUMBER_OF_MOVES);
    }
    merged.to_json()
}

/// Whether Tron plays a corner, as its warlord or as a stand-in.
pub fn seats_tron(setup: &Setup) -> bool {
    let tron = Warlord::Tron;
    setup.seats.contains(&Seat::Warlord(tron))
        || setup.seats.contains(&Seat::Person { stand_in: tron })
}
