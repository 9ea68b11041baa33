//! Siege from outside: whole matches, its physics at any speed, and its files.

mod any;
mod arenas;
mod files;
mod physics;
mod variants;

use bulwark_sim::{
    Arena, Autopilot, BrickLoss, Event, Input, Mode, NO_INPUTS, SEATS, Seat, Setup, State, Warlord,
};

fn siege(seed: u32, warlords: [Warlord; SEATS], arena: Arena) -> Setup {
    let mut setup = Setup::new(seed, warlords.map(Seat::Warlord));
    setup.options.mode = Mode::Siege;
    setup.options.arena = arena;
    setup.settled()
}

const MIXED: [Warlord; SEATS] = [
    Warlord::Champion,
    Warlord::Tron,
    Warlord::Hard,
    Warlord::Random,
];

#[test]
fn a_tick_and_a_checksum_allocate_nothing() {
    for &arena in Arena::ALL {
        let mut state = State::new(siege(1, MIXED, arena)).unwrap();
        let allocations = allocation_counter::measure(|| {
            while state.winner().is_none() {
                state.step(&NO_INPUTS);
                std::hint::black_box(state.checksum());
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}

/// Its shield is at every ball as it comes, as the engine itself foretells it.
fn flawless(state: &State, seat: usize) -> Input {
    let warnings = (0..2).filter_map(|ball| state.warning(ball));
    let soonest = warnings
        .filter(|warning| warning.seat == seat)
        .min_by_key(|warning| warning.ticks);
    Input {
        target: soonest.map_or(5_000, |warning| warning.position),
        button: false,
    }
}

#[test]
fn charged_throws_beat_a_flawless_defence_before_the_clock_acts() {
    for seed in 0..5 {
        let mut setup = siege(seed, MIXED, Arena::COURTYARD);
        setup.seats = [Seat::PERSON, Seat::Empty, Seat::PERSON, Seat::Empty];
        setup.options.balls = 1;
        let mut state = State::new(setup).unwrap();
        let mut attacker = Autopilot::new(Warlord::Champion, seed);
        while state.winner().is_none() {
            let inputs = [
                Some(attacker.input(&state, 0)),
                None,
                Some(flawless(&state, 2)),
                None,
            ];
            let is_clock = |event: &Event| {
                matches!(
                    event,
                    Event::BrickLost {
                        cause: BrickLoss::Crumbled,
                        ..
                    }
                )
            };
            assert!(!state.step(&inputs).iter().any(is_clock), "seed {seed}");
        }
        assert_eq!(state.winner(), Some(0), "seed {seed}");
    }
}

#[test]
fn tron_learns_in_every_arena() {
    for &arena in Arena::ALL {
        let learned = (0..4).map(|seed| {
            let mut state = State::new(siege(seed, [Warlord::Tron; SEATS], arena)).unwrap();
            while state.winner().is_none() {
                state.step(&NO_INPUTS);
            }
            state.tron_memory().strikes()
        });
        assert!(learned.sum::<usize>() > 0, "{arena}");
    }
}

#[test]
fn the_champion_beats_three_hard_in_classic_too() {
    let wins = (0..200).filter(|&seed| {
        let mut seats = [Seat::Warlord(Warlord::Hard); SEATS];
        seats[seed % SEATS] = Seat::Warlord(Warlord::Champion);
        let mut state = State::new(Setup::new(seed as u32, seats)).unwrap();
        while state.winner().is_none() {
            state.step(&NO_INPUTS);
        }
        state.winner() == Some(seed % SEATS)
    });
    let wins = wins.count();
    assert!(wins >= 130, "{wins} of 200");
}
