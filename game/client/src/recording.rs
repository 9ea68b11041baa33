//! Saves a match as a replay while it is played, so that a crash loses a second at most.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_platform::{files, storage};
use bulwark_sim::{Inputs, ReplayWriter, SEATS, State, TICKS_PER_SECOND};

use crate::replay_store;

enum Destination {
    Stored(String),
    File(PathBuf),
}

impl Destination {
    fn write(&self, text: &str, is_first: bool) -> Result<()> {
        match self {
            Self::Stored(name) if is_first => {
                replay_store::make_room()?;
                storage::write(name, text)
            }
            Self::Stored(name) => replay_store::append(name, text),
            Self::File(path) if is_first => files::write_atomically(path, text),
            Self::File(path) => files::append(path, text),
        }
    }
}

/// Why a replay could not be written.
pub struct Failure {
    pub cause: anyhow::Error,
    /// Whether it is the file of `--record`, and not the automatic one.
    pub was_asked_for: bool,
}

/// The replay of one match. A full disk must not end a match, so a failure only stops the writing,
/// and waits in [`Recorder::take_failure`]. Dropping a recorder closes its replay.
pub struct Recorder {
    writer: Option<ReplayWriter>,
    destinations: Vec<Destination>,
    /// The automatic replay's name and text, until the match has lasted a second and is worth keeping.
    unstored: Option<(String, String)>,
    ticks: u32,
    failures: Vec<Failure>,
}

impl Recorder {
    /// Records into the replay folder, and also into the file of `--record`, if there is one.
    pub fn start(state: &State, names: [String; SEATS], file: Option<PathBuf>) -> Self {
        let mut recorder = Self::new(state, names);
        recorder.unstored = Some((replay_store::new_name(), String::new()));
        recorder.begin(file)
    }

    /// Records into `file` alone.
    pub fn to_file(state: &State, names: [String; SEATS], file: PathBuf) -> Self {
        Self::new(state, names).begin(Some(file))
    }

    fn new(state: &State, names: [String; SEATS]) -> Self {
        Self {
            writer: Some(ReplayWriter::new(state, names)),
            destinations: Vec::new(),
            unstored: None,
            ticks: 0,
            failures: Vec::new(),
        }
    }

    fn begin(mut self, file: Option<PathBuf>) -> Self {
        let header = self
            .writer
            .as_mut()
            .map(ReplayWriter::take_text)
            .unwrap_or_default();
        self.write(&header);
        if let Some(file) = file {
            self.open(Destination::File(file), &header);
        }
        self
    }

    /// Records one confirmed tick: its inputs, and the state after it.
    pub fn record(&mut self, inputs: &Inputs, after: &State) {
        self.ticks += 1;
        self.extend(|writer| writer.record(inputs, after));
    }

    /// Records that play goes on from `state`, as after a rejoin or a repair.
    pub fn restore(&mut self, state: &State) {
        self.extend(|writer| writer.restore(state));
    }

    /// Closes the replay. Later ticks are not recorded.
    pub fn finish(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.write(&writer.finish());
        }
    }

    /// Why a replay could not be written, once.
    pub fn take_failure(&mut self) -> Option<Failure> {
        self.failures.pop()
    }

    fn extend(&mut self, add: impl FnOnce(&mut ReplayWriter)) {
        let Some(writer) = &mut self.writer else {
            return;
        };
        add(writer);
        let text = writer.take_text();
        if !text.is_empty() {
            self.write(&text);
        }
    }

    fn open(&mut self, destination: Destination, text: &str) {
        if attempt(&destination, text, true, &mut self.failures) {
            self.destinations.push(destination);
        }
    }

    fn write(&mut self, text: &str) {
        self.destinations
            .retain(|destination| attempt(destination, text, false, &mut self.failures));
        if let Some((_, so_far)) = &mut self.unstored {
            *so_far += text;
        }
        if let Some((name, so_far)) = self.unstored.take_if(|_| self.ticks >= TICKS_PER_SECOND) {
            self.open(Destination::Stored(name), &so_far);
        }
    }
}

/// Says whether the destination can take more.
fn attempt(
    destination: &Destination,
    text: &str,
    is_first: bool,
    failures: &mut Vec<Failure>,
) -> bool {
    let was_asked_for = matches!(destination, Destination::File(_));
    let written = destination.write(text, is_first);
    written
        .map_err(|cause| {
            failures.push(Failure {
                cause,
                was_asked_for,
            })
        })
        .is_ok()
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.finish();
    }
}
