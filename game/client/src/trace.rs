//! The file of `--trace`: the balls as they were drawn, and as they truly were.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use bulwark_platform::files;
use bulwark_sim::geometry::UNIT;
use bulwark_sim::{BallStatus, State};
use serde_json::{Value, json};

use crate::picture::Drawn;

/// About a second of lines.
const BATCH_BYTES: usize = 24_000;

pub struct Trace {
    path: PathBuf,
    unwritten: String,
    has_begun: bool,
}

impl Trace {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            unwritten: String::new(),
            has_begun: false,
        }
    }

    pub fn drawn(&mut self, drawn: &Drawn) {
        let (tick, balls, guess) = (drawn.tick, balls(drawn.state), balls(drawn.guess));
        let _ = writeln!(
            self.unwritten,
            r#"{{"frame":{tick},"balls":{balls},"guess":{guess}}}"#
        );
    }

    pub fn confirmed(&mut self, state: &State) {
        let (tick, balls) = (state.tick(), balls(state));
        let _ = writeln!(self.unwritten, r#"{{"confirmed":{tick},"balls":{balls}}}"#);
    }

    pub fn is_due(&self) -> bool {
        self.unwritten.len() >= BATCH_BYTES
    }

    pub fn write(&mut self) -> Result<()> {
        let text = std::mem::take(&mut self.unwritten);
        match std::mem::replace(&mut self.has_begun, true) {
            true => files::append(&self.path, &text),
            false => files::write_atomically(&self.path, text),
        }
    }
}

fn balls(state: &State) -> Value {
    json!(state.balls().map(|ball| {
        let point = [ball.position.x, ball.position.y];
        (ball.status != BallStatus::Absent)
            .then(|| point.map(|part| f64::from(part) / f64::from(UNIT)))
    }))
}
