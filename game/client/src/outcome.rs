//! Where a run ended, for scripts and for people.

use bulwark_sim::{Mode, SEATS, Seat, State};
use serde_json::{Value, json};

/// Where a run ended, as the fields of `--json`.
pub fn outcome_json(state: &State) -> Value {
    let options = state.setup().options;
    let mut outcome = json!({
        "mode": options.mode, "arena": options.arena.name(), "seed": state.setup().seed,
        "tick": state.tick(), "checksum": state.checksum(), "winner": state.winner(),
    });
    if options.mode == Mode::Siege && state.winner().is_some() {
        outcome["finishing_order"] = state.finishing_order().into();
    }
    outcome
}

/// Where a run ended, for people.
pub fn outcome_words(state: &State) -> String {
    let result = state
        .winner()
        .map_or("no winner yet".into(), |seat| format!("seat {seat} wins"));
    words(state, &result)
}

/// The same, with the winner or the winning team by the names that the window shows.
pub fn outcome_by_name(state: &State, names: [&str; SEATS]) -> String {
    let Some(winner) = state.winner() else {
        return outcome_words(state);
    };
    let (setup, partner) = (state.setup(), (winner + 2) % SEATS);
    let result = if setup.options.teams && setup.seats[partner] != Seat::Empty {
        let (first, second) = (winner.min(partner), winner.max(partner));
        let (one, other) = (names[first], names[second]);
        format!("{one} and {other} (seats {first} and {second}) win")
    } else {
        format!("{} (seat {winner}) wins", names[winner])
    };
    words(state, &result)
}

fn words(state: &State, result: &str) -> String {
    format!(
        "Seed {}: {result} at tick {}, checksum {}.",
        state.setup().seed,
        state.tick(),
        state.checksum()
    )
}
