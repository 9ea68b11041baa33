//! Where a run ended, for scripts and for people.

use bulwark_sim::{Mode, State};
use serde_json::{Value, json};

/// Where a run ended, as the fields of `--json`.
pub fn outcome_json(state: &State) -> Value {
    let mut outcome = json!({ "seed": state.setup().seed, "tick": state.tick(), "checksum": state.checksum(), "winner": state.winner() });
    if state.setup().options.mode == Mode::Siege && state.winner().is_some() {
        outcome["finishing_order"] = state.finishing_order().into();
    }
    outcome
}

/// Where a run ended, for people.
pub fn outcome_words(state: &State) -> String {
    let result = state
        .winner()
        .map_or("no winner yet".into(), |seat| format!("seat {seat} wins"));
    format!(
        "Seed {}: {result} at tick {}, checksum {}.",
        state.setup().seed,
        state.tick(),
        state.checksum()
    )
}
