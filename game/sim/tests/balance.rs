//! The balance targets, each over 2,000 seeded rounds.

use bulwark_sim::{
    BallSpeed, Mulberry32, NO_INPUTS, SEATS, Seat, Setup, State, TICKS_PER_SECOND, Warlord,
};

const ROUNDS: u32 = 2_000;
const EASY: Seat = Seat::Warlord(Warlord::Easy);
const MEDIUM: Seat = Seat::Warlord(Warlord::Medium);
const HARD: Seat = Seat::Warlord(Warlord::Hard);

/// Plays a round, which must end within six minutes, and gives its winner and seconds.
fn play(setup: Setup) -> (usize, u32) {
    let mut state = State::new(setup).unwrap();
    while state.winner().is_none() {
        assert!(state.tick() < 6 * 60 * TICKS_PER_SECOND, "{setup:?}");
        state.step(&NO_INPUTS);
    }
    (state.winner().unwrap(), state.tick() / TICKS_PER_SECOND)
}

/// The percentage of rounds won by `one` against three `others`, and by each corner.
fn contest(one: Seat, others: Seat) -> (f64, [f64; SEATS]) {
    let (mut won, mut by_corner, mut seconds) = (0, [0; SEATS], Vec::new());
    for seed in 0..ROUNDS {
        let corner = seed as usize % SEATS;
        let mut seats = [others; SEATS];
        seats[corner] = one;
        let (winner, length) = play(Setup::new(seed, seats));
        won += u32::from(winner == corner);
        by_corner[winner] += 1;
        seconds.push(length);
    }
    seconds.sort();
    let median = seconds[seconds.len() / 2];
    assert!((60..=180).contains(&median), "median {median} s");
    let percent = |wins: u32| f64::from(wins) * 100.0 / f64::from(ROUNDS);
    (percent(won), by_corner.map(percent))
}

#[test]
fn medium_beats_three_easy() {
    let (percent, _) = contest(MEDIUM, EASY);
    assert!(percent >= 40.0, "{percent}");
}

#[test]
fn hard_beats_three_medium() {
    let (percent, _) = contest(HARD, MEDIUM);
    assert!(percent >= 55.0, "{percent}");
}

#[test]
fn no_corner_is_favoured_among_equals() {
    for tier in [EASY, MEDIUM, HARD] {
        let (_, corners) = contest(tier, tier);
        assert!(
            corners
                .iter()
                .all(|percent| (21.0..=29.0).contains(percent)),
            "{tier:?}: {corners:?}"
        );
    }
}

#[test]
fn every_round_ends_with_any_seats_and_options() {
    let kinds: Vec<Seat> = Warlord::ALL
        .iter()
        .map(|&warlord| Seat::Warlord(warlord))
        .chain([Seat::Idle, Seat::Empty])
        .collect();
    let mut rng = Mulberry32::new(0);
    let setups = (0..).map(|seed| {
        let mut setup = Setup::new(
            seed,
            [(); SEATS].map(|()| kinds[rng.below(kinds.len() as u32) as usize]),
        );
        setup.options.ball_speed =
            [BallSpeed::Slow, BallSpeed::Normal, BallSpeed::Fast][rng.below(3) as usize];
        setup.options.balls = 1 + rng.below(2) as u8;
        [
            setup.options.catching,
            setup.options.teams,
            setup.options.ghosts,
        ] = [(); 3].map(|()| rng.below(2) == 0);
        setup
    });
    for setup in setups
        .filter(|setup| setup.validate().is_ok())
        .take(ROUNDS as usize)
    {
        let (winner, _) = play(setup);
        assert_ne!(setup.seats[winner], Seat::Empty);
    }
}
