//! Plays one round, and notes what a player would notice of it.

use bulwark_person::Person;
use bulwark_sim::{BrickLoss, Event, Mulberry32, Phase, SEATS, Setup, State, TICKS_PER_SECOND};

use super::Contender;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Round {
    pub winning_corner: usize,
    /// Whether each player of the line-up won.
    pub won: [bool; SEATS],
    /// From the first serve.
    pub seconds: f64,
    pub seconds_after_first_fall: f64,
    pub bricks_hit: u32,
    pub bricks_lost: u32,
    /// Summed over the people, while their kings stood.
    pub seconds_alive: f64,
    pub touches: u32,
    /// Whether any of the clock's stages had begun.
    pub clock_acted: bool,
}

/// The line-up is turned by one corner for each seed. `setup` must be valid.
pub(super) fn play(mut setup: Setup, mut players: [Contender; SEATS], clumsiness: f64) -> Round {
    let first_corner = setup.seed as usize % SEATS;
    players.rotate_right(first_corner);
    setup.seats = players.map(|player| player.seat);
    setup.assists = players.map(|player| player.assists);
    let mut seeds = Mulberry32::new(!setup.seed);
    let mut people: [Option<Person>; SEATS] = std::array::from_fn(|seat| {
        let mut character = players[seat].person?;
        character.clumsiness = clumsiness;
        Some(Person::of(seat, character, seeds.next_u32()))
    });
    let mut state = State::new(setup).expect("the set-up was checked");
    let (mut round, mut first_fall, mut ticks_alive) = (Round::default(), None, 0);
    let winner = loop {
        let is_living_person: [bool; SEATS] =
            std::array::from_fn(|seat| people[seat].is_some() && state.corners()[seat].alive);
        match state.phase() {
            Phase::RoundOver { winner, .. } | Phase::MatchOver { winner } => break winner.into(),
            Phase::Playing => ticks_alive += is_living_person.map(u32::from).iter().sum::<u32>(),
            Phase::Countdown { .. } => {}
        }
        let inputs = people
            .each_mut()
            .map(|person| Some(person.as_mut()?.input(&state)));
        for event in state.step(&inputs).iter() {
            match *event {
                Event::Deflected { seat, .. } | Event::Caught { seat, .. } => {
                    round.touches += u32::from(is_living_person[usize::from(seat)]);
                }
                Event::BrickLost { cause, .. } => {
                    round.bricks_lost += 1;
                    round.bricks_hit += u32::from(cause == BrickLoss::Hit);
                }
                Event::KingFell { .. } => first_fall = first_fall.or(Some(state.round_ticks())),
                Event::PressureRose(_) => round.clock_acted = true,
                _ => {}
            }
        }
    };
    let seconds = |ticks: u32| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    Round {
        winning_corner: winner,
        won: std::array::from_fn(|player| setup.allied(winner, (first_corner + player) % SEATS)),
        seconds: seconds(state.round_ticks()),
        seconds_after_first_fall: seconds(state.round_ticks() - first_fall.unwrap_or(0)),
        seconds_alive: seconds(ticks_alive),
        ..round
    }
}
