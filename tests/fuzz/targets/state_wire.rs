//! States as peers send them. The input is a list of edits to a real one.
#![no_main]

use std::sync::LazyLock;

use bulwark_sim::{NO_INPUTS, Seat, Setup, State, Warlord};

/// One state every four seconds of a match.
static REAL: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let hard = Seat::Warlord(Warlord::Hard);
    let person = Seat::Person {
        stand_in: Warlord::Medium,
    };
    let seats = [person, hard, Seat::Warlord(Warlord::Tron), person];
    let mut state = State::new(Setup::new(1, seats)).unwrap();
    let later = |_| {
        let bytes = postcard::to_stdvec(&state).unwrap();
        for _ in 0..480 {
            state.step(&NO_INPUTS);
        }
        bytes
    };
    (0..64).map(later).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&moment, edits)) = data.split_first() else {
        return;
    };
    let mut bytes = REAL[usize::from(moment) % REAL.len()].clone();
    for &[low, high, value, inserts] in edits.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        // Inserting lengthens a variable-length number, which is how large values are reached.
        bytes[at] = value;
        bytes.splice(
            at..at,
            std::iter::repeat_n(value | 0x80, usize::from(inserts % 5)),
        );
    }
    if let Ok(state) = postcard::from_bytes::<State>(&bytes)
        && state.validate().is_ok()
    {
        bulwark_fuzz::play_on(state);
    }
});
