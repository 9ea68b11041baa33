//! The campaign's battles, played by the model of a person.

use std::ops::Range;

use bulwark_client::campaign::{self, Battle, Company, stars};
use bulwark_lab::{Person, Skill};
use bulwark_sim::{NO_INPUTS, State, TICKS_PER_SECOND};

const FILE: &str = "assets/campaign/battles.toml";
const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Casual, Skill::Skilled];

fn battles() -> Vec<Battle> {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    campaign::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The percentage that the people win, and the seconds of the median battle.
fn play(battle: &Battle, company: Company, skill: Skill, seeds: Range<u32>) -> (u32, u32) {
    let (mut wins, mut lengths) = (0, Vec::new());
    for seed in seeds {
        let mut state = State::new(battle.setup(company, seed)).unwrap();
        let person = |&seat: &usize| (seat, Person::new(seat, skill, true, !seed ^ seat as u32));
        let mut people: Vec<_> = company.seats().iter().map(person).collect();
        let mut inputs = NO_INPUTS;
        while state.winner().is_none() {
            for (seat, person) in &mut people {
                inputs[*seat] = Some(person.input(&state));
            }
            state.step(&inputs);
        }
        wins += u32::from(stars(&state) > 0);
        lengths.push(state.round_ticks() / TICKS_PER_SECOND);
    }
    lengths.sort_unstable();
    (
        100 * wins / lengths.len() as u32,
        lengths[lengths.len() / 2],
    )
}

/// Checks that each battle is short, and harder than the one `stride` before it.
fn grows_harder(company: Company, seeds: Range<u32>, stride: usize) {
    let mut wins = Vec::new();
    for battle in battles() {
        let row = SKILLS.map(|skill| play(&battle, company, skill, seeds.clone()));
        println!(
            "{:9} {company:?}: (% won, median s) of {SKILLS:?}: {row:?}",
            battle.id
        );
        wins.push((
            row.map(|(percent, _)| percent),
            row.map(|(_, seconds)| seconds),
        ));
    }
    assert!(
        wins.iter()
            .flat_map(|(_, lengths)| lengths)
            .all(|seconds| *seconds <= 90)
    );
    let overall: Vec<u32> = wins
        .iter()
        .map(|(row, _)| row.iter().sum::<u32>() / 3)
        .collect();
    // Neighbours are too close for so few matches to tell apart.
    for run in overall.windows(stride + 1) {
        assert!(run[stride] < run[0] && run[1] < run[0] + 15, "{overall:?}");
    }
    let ([novice, ..], [.., skilled]) = (wins[0].0, wins[wins.len() - 1].0);
    assert!(novice >= 75, "novices win {novice}% of the first");
    assert!(
        (10..=45).contains(&skilled),
        "skilled people win {skilled}% of the last"
    );
}

#[test]
fn the_battles_are_short_and_grow_harder() {
    grows_harder(Company::Alone, 0..70, 5);
}

#[test]
fn they_do_so_for_two_as_well() {
    grows_harder(Company::Together, 0..50, 6);
}

/// On seeds that the battles were not tuned on.
#[test]
#[ignore = "run by tests/shipping"]
fn they_do_so_over_many_other_matches() {
    for company in Company::ALL {
        grows_harder(company, 1_000_000..1_000_200, 5);
    }
}
