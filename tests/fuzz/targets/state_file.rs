//! Saved states.
#![no_main]

use bulwark_sim::State;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(state) = State::from_json(&String::from_utf8_lossy(data)) {
        assert_eq!(
            State::from_json(&state.to_json()).unwrap().checksum(),
            state.checksum()
        );
        bulwark_fuzz::play_on(state);
    }
});
