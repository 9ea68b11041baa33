//! Saves a match as a replay while it is played, so that a crash loses a second at most.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_platform::storage::{self, Entry};
use bulwark_platform::{clock, files};
use bulwark_sim::{Inputs, ReplayWriter, SEATS, State};
use jiff::civil::DateTime;

const FOLDER: &str = "replays";
const EXTENSION: &str = ".replay";
/// Sorts by time, and differs between two players who share a folder.
const NAME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S%.6f";
const MAX_AUTOMATIC_REPLAYS: usize = 200;

/// Every stored replay, the newest first.
pub fn stored() -> Result<Vec<Entry>> {
    Ok(storage::list(FOLDER)?
        .into_iter()
        .rev()
        .filter(|entry| entry.name.ends_with(EXTENSION))
        .collect())
}

/// The local time at which an automatic replay began. One that a person has renamed has none.
pub fn started_at(entry: &Entry) -> Option<DateTime> {
    let stem = entry
        .name
        .strip_prefix(FOLDER)?
        .strip_prefix('/')?
        .strip_suffix(EXTENSION)?;
    DateTime::strptime(NAME_FORMAT, stem).ok()
}

enum Destination {
    Stored(String),
    File(PathBuf),
}

impl Destination {
    fn write(&self, text: &str, is_first: bool) -> Result<()> {
        match self {
            Self::Stored(name) if is_first => {
                // Renaming a replay is the way to keep it.
                let automatic: Vec<Entry> = stored()?
                    .into_iter()
                    .rev()
                    .filter(|entry| started_at(entry).is_some())
                    .collect();
                storage::prune(
                    &automatic,
                    MAX_AUTOMATIC_REPLAYS - 1,
                    storage::REPLAY_BUDGET_BYTES,
                )?;
                storage::write(name, text)
            }
            Self::Stored(name) => storage::append(name, text),
            Self::File(path) if is_first => files::write_atomically(path, text),
            Self::File(path) => files::append(path, text),
        }
    }
}

/// The replay of one match. A full disk must not end a match, so a failure only stops the writing,
/// and waits in [`Recorder::take_failure`]. Dropping a recorder closes its replay.
pub struct Recorder {
    writer: Option<ReplayWriter>,
    destinations: Vec<Destination>,
    failure: Option<anyhow::Error>,
}

impl Recorder {
    /// Records into the replay folder, and also into the file of `--record`, if there is one.
    pub fn start(state: &State, names: [String; SEATS], file: Option<PathBuf>) -> Self {
        let now = clock::local_time();
        let stored =
            Destination::Stored(format!("{FOLDER}/{}{EXTENSION}", now.strftime(NAME_FORMAT)));
        Self::with_destinations(
            state,
            names,
            file.map(Destination::File)
                .into_iter()
                .chain([stored])
                .collect(),
        )
    }

    /// Records into `file` alone.
    pub fn to_file(state: &State, names: [String; SEATS], file: PathBuf) -> Self {
        Self::with_destinations(state, names, vec![Destination::File(file)])
    }

    fn with_destinations(
        state: &State,
        names: [String; SEATS],
        destinations: Vec<Destination>,
    ) -> Self {
        let mut writer = ReplayWriter::new(state, names);
        let header = writer.take_text();
        let mut recorder = Self {
            writer: Some(writer),
            destinations,
            failure: None,
        };
        recorder.write(&header, true);
        recorder
    }

    /// Records one confirmed tick: its inputs, and the state after it.
    pub fn record(&mut self, inputs: &Inputs, after: &State) {
        self.extend(|writer| writer.record(inputs, after));
    }

    /// Records that play goes on from `state`, as after a rejoin or a repair.
    pub fn restore(&mut self, state: &State) {
        self.extend(|writer| writer.restore(state));
    }

    /// Closes the replay. Later ticks are not recorded.
    pub fn finish(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.write(&writer.finish(), false);
        }
    }

    /// Why a replay could not be written, once.
    pub fn take_failure(&mut self) -> Option<anyhow::Error> {
        self.failure.take()
    }

    fn extend(&mut self, add: impl FnOnce(&mut ReplayWriter)) {
        let Some(writer) = &mut self.writer else {
            return;
        };
        add(writer);
        let text = writer.take_text();
        if !text.is_empty() {
            self.write(&text, false);
        }
    }

    fn write(&mut self, text: &str, is_first: bool) {
        self.destinations.retain(|destination| {
            destination
                .write(text, is_first)
                .map_err(|error| self.failure.get_or_insert(error))
                .is_ok()
        });
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.finish();
    }
}
