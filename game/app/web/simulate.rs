//! `bulwark.simulate` in the browser's console, to compare its arithmetic with a native build's.

use bulwark_client::outcome::outcome_json;
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_sim::{NO_INPUTS, Setup, State};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Plays a whole match, and returns what `bulwark simulate --json` prints for it.
#[wasm_bindgen]
pub fn simulate(seats: &str, seed: u32, options_json: Option<String>) -> Result<String, JsError> {
    let seats: SeatList = seats
        .parse()
        .map_err(|cause: String| JsError::new(&cause))?;
    let mut setup = Setup::new(seed, seats.0.each_ref().map(SeatName::seat));
    setup.options = serde_json::from_str(options_json.as_deref().unwrap_or("{}"))?;
    let mut state = State::new(setup)?;
    while state.winner().is_none() {
        state.step(&NO_INPUTS);
    }
    Ok(outcome_json(&state).to_string())
}
