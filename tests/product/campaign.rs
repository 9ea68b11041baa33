//! The campaign's battles, played by the model of a person.

use bulwark_client::campaign::{BATTLES, Battle, PLAYER, stars};
use bulwark_lab::{Person, Skill};
use bulwark_sim::{NO_INPUTS, State, TICKS_PER_SECOND};

const MATCHES: u32 = 200;

/// The percentage that the person wins, and the seconds of the median battle.
fn play(battle: &Battle, skill: Skill) -> (u32, u32) {
    let (mut wins, mut lengths) = (0, Vec::new());
    for seed in 0..MATCHES {
        let mut state = State::new(battle.setup(seed)).unwrap();
        let (mut person, mut inputs) = (Person::new(PLAYER, skill, true, !seed), NO_INPUTS);
        while state.winner().is_none() {
            inputs[PLAYER] = Some(person.input(&state));
            state.step(&inputs);
        }
        wins += u32::from(stars(&state) > 0);
        lengths.push(state.round_ticks() / TICKS_PER_SECOND);
    }
    lengths.sort_unstable();
    (100 * wins / MATCHES, lengths[lengths.len() / 2])
}

#[test]
fn the_battles_are_short_and_grow_harder() {
    let skills = [Skill::Novice, Skill::Casual, Skill::Skilled];
    let table = BATTLES.each_ref().map(|battle| {
        let row = skills.map(|skill| play(battle, skill));
        println!(
            "{:24} (% won, median s) of {skills:?}: {row:?}",
            battle.title
        );
        row
    });
    assert!(
        table
            .as_flattened()
            .iter()
            .all(|(_, seconds)| *seconds <= 90)
    );
    let wins = table.map(|row| row.map(|(percent, _)| percent));
    let overall = wins.map(|row| row.iter().sum::<u32>() / 3);
    // Neighbours may be too close for so few matches to tell apart.
    for three in overall.windows(3) {
        assert!(
            three[2] < three[0] && three[1] < three[0] + 5,
            "{overall:?}"
        );
    }
    let ([novice, ..], [.., skilled]) = (wins[0], wins[BATTLES.len() - 1]);
    assert!(novice >= 75, "a novice wins {novice}% of the first");
    assert!(
        (10..=45).contains(&skilled),
        "a skilled person wins {skilled}% of the last"
    );
}
