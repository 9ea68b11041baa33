//! Tron's memory between runs: one JSON file for the arena and every kind of duel.

use std::path::PathBuf;

use anyhow::{Context, Result};
use bulwark_platform::{files, storage};
use bulwark_sim::{Seat, Setup, State, TronMemory, Warlord};
use bulwark_tron::duel::{Duel, Grid, Lessons, Outcome, Rules};
use serde::{Deserialize, Serialize};

use crate::format::Header;

const STORED_NAME: &str = "tron.json";
const FORMAT: &str = "bulwark-tron";
const VERSION: u32 = 1;
/// Above the size of a file with all 2,555 pairs of an enemy and a set of moves.
const MAX_BYTES: usize = 1 << 20;

/// Tron's history with one enemy and one set of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    #[serde(flatten)]
    pub rules: Rules,
    pub games: u32,
    pub losses: u32,
    #[serde(rename = "struck")]
    pub lessons: Lessons,
}

impl Rivalry {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            games: 0,
            losses: 0,
            lessons: Lessons::BLANK,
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
        known.copied().unwrap_or(Rivalry::new(rules))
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
            anyhow::anyhow!(
                "cannot use Tron's memory in {} ({cause:#}). The file is left as it is: move or delete it to start afresh",
                self.describe()
            )
        })
    }

    /// Changes the memory as it is now, so that what another window saved meanwhile is kept.
    pub fn update(&self, change: impl FnOnce(&mut Memory)) -> Result<()> {
        let mut memory = self.load()?;
        change(&mut memory);
        self.write(&memory.to_json()?)
            .context("cannot save Tron's memory")
    }

    pub fn save_rivalry(&self, rivalry: Rivalry) -> Result<()> {
        self.update(|memory| {
            memory.forget(rivalry.rules);
            memory.duels.insert(0, rivalry);
        })
    }

    pub fn load_arena(&self) -> Result<TronMemory> {
        Ok(self.load()?.arena)
    }

    pub fn save_arena(&self, arena: &TronMemory) -> Result<()> {
        self.update(|memory| memory.arena = *arena)
    }

    /// The start of a match, with this memory if Tron plays in it.
    pub fn start(&self, setup: Setup) -> Result<State> {
        let memory = if seats_tron(&setup) {
            self.load_arena()?
        } else {
            TronMemory::default()
        };
        Ok(State::with_tron_memory(setup, memory)?)
    }

    /// Saves what Tron knows in a confirmed state of a match that `start` began.
    pub fn keep(&self, state: &State) -> Result<()> {
        if seats_tron(state.setup()) {
            self.save_arena(state.tron_memory())
        } else {
            Ok(())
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

fn seats_tron(setup: &Setup) -> bool {
    let tron = Warlord::Tron;
    setup.seats.contains(&Seat::Warlord(tron))
        || setup.seats.contains(&Seat::Person { stand_in: tron })
}
