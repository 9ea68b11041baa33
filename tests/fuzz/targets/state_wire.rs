//! States as peers send them. The input is a list of edits to a real one.
#![no_main]

use std::sync::LazyLock;

use bulwark_sim::{Arena, Mode, NO_INPUTS, Seat, Setup, State, Warlord};

/// One state every four seconds of a classic match, and every four of a siege with runes in each arena.
static REAL: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let hard = Seat::Warlord(Warlord::Hard);
    let person = Seat::Person {
        stand_in: Warlord::Medium,
    };
    let seats = [person, hard, Seat::Warlord(Warlord::Tron), person];
    let classic = Setup::new(1, seats);
    let sieges = Arena::ALL.iter().flat_map(|&arena| {
        let mut siege = classic;
        siege.seats[1] = Seat::Warlord(Warlord::Champion);
        siege.options.mode = Mode::Siege;
        (siege.options.arena, siege.options.runes) = (arena, true);
        moments(siege, 480).take(14)
    });
    moments(classic, 480).take(64).chain(sieges).collect()
});

fn moments(setup: Setup, spacing_ticks: u32) -> impl Iterator<Item = Vec<u8>> {
    let mut state = State::new(setup).unwrap();
    std::iter::repeat_with(move || {
        let bytes = postcard::to_stdvec(&state).unwrap();
        for _ in 0..spacing_ticks {
            state.step(&NO_INPUTS);
        }
        bytes
    })
}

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
