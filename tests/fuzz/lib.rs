//! What the targets for the game's own decoders share.

use bulwark_sim::{Input, RAIL_END, SEATS, State};

/// Uses a state that a decoder accepted, as the game would. None of it may panic.
pub fn play_on(mut state: State) {
    for seat in 0..SEATS {
        state.thinking(seat);
        state.candidates(seat);
        state.trajectory(seat, RAIL_END / 2);
    }
    let start = state;
    for tick in 0..240 {
        let person = Input {
            target: tick * 40,
            button: tick % 100 < 50,
        };
        state.step(&[Some(person), None, None, Some(person)]);
    }
    state.differences(&start);
    // Peers would refuse it at the next restart, and its replay could not be resumed.
    state.validate().expect("a valid state stays valid");
}
