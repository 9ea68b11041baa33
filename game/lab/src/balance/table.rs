//! Which line-ups are played, and the target for each measure of them.

use bulwark_sim::Warlord::{Champion, Easy, Hard, Medium};
use bulwark_sim::{Arena, Mode, SEATS, Setup};

use super::Skill::{Casual, Novice, Skilled};
use super::round::{Player, Round};

/// Rounds of one line-up, and what is measured on them.
pub(super) struct Trial {
    pub line_up: String,
    pub players: [Player; SEATS],
    pub catches: bool,
    pub arena: Arena,
    pub measures: Vec<Measure>,
}

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub name: &'static str,
    pub unit: &'static str,
    pub least: Option<f64>,
    pub most: Option<f64>,
    pub values: fn(&[Round]) -> Vec<f64>,
}

const PACE: [Measure; 4] = [
    Measure {
        name: "Bricks taken by a ball",
        unit: "%",
        least: Some(90.0),
        most: None,
        values: |rounds| {
            let share = ratio(rounds, |round| {
                [round.bricks_hit, round.bricks_lost].map(f64::from)
            });
            vec![100.0 * share]
        },
    },
    Measure {
        name: "Median round",
        unit: "s",
        least: Some(40.0),
        most: Some(90.0),
        values: |rounds| vec![median(rounds, |round| round.seconds)],
    },
    Measure {
        name: "Mean time between a living person's touches",
        unit: "s",
        least: None,
        most: Some(3.0),
        values: |rounds| {
            vec![ratio(rounds, |round| {
                [round.seconds_alive, round.touches.into()]
            })]
        },
    },
    Measure {
        name: "Median time from the first fall to the end",
        unit: "s",
        least: None,
        most: Some(25.0),
        values: |rounds| vec![median(rounds, |round| round.seconds_after_first_fall)],
    },
];

const CORNERS: Measure = Measure {
    name: "Wins of each corner",
    unit: "%",
    least: Some(21.0),
    most: Some(29.0),
    values: |rounds| {
        let wins = |corner| percent(rounds, |round| round.winning_corner == corner);
        (0..SEATS).map(wins).collect()
    },
};

const WON_BY_A_BALL: Measure = Measure {
    name: "Rounds won before the clock acts",
    unit: "%",
    least: Some(80.0),
    most: None,
    values: |rounds| vec![percent(rounds, |round| !round.clock_acted)],
};

fn first_wins(least: Option<f64>, most: Option<f64>) -> Measure {
    Measure {
        name: "Wins of the first",
        unit: "%",
        least,
        most,
        values: |rounds| vec![percent(rounds, |round| round.first_won)],
    }
}

pub(super) fn trials(setup: &Setup) -> Vec<Trial> {
    use Player::{Idle, Person, Warlord};
    let against = |one, three| [one, three, three, three];
    let quick_play = |one| [one, Warlord(Easy), Warlord(Medium), Warlord(Easy)];
    let trial = |line_up: &str, players, measures: &[Measure]| Trial {
        line_up: line_up.into(),
        players,
        catches: false,
        arena: setup.options.arena,
        measures: measures.to_vec(),
    };
    let mut trials = Vec::new();
    for (line_up, players, measures) in [
        ("four novices", [Person(Novice); SEATS], &PACE[..]),
        ("four casual", [Person(Casual); SEATS], &PACE),
        ("four skilled", [Person(Skilled); SEATS], &PACE),
        (
            "novice, easy, medium, easy",
            quick_play(Person(Novice)),
            &PACE,
        ),
        (
            "skilled, three casual",
            against(Person(Skilled), Person(Casual)),
            &[first_wins(Some(55.0), None)],
        ),
    ] {
        trials.push(trial(line_up, players, measures));
        trials.push(Trial {
            catches: true,
            ..trial(&format!("{line_up} (catching)"), players, measures)
        });
    }
    for (one, three, least) in [
        (Medium, Easy, 40.0),
        (Hard, Medium, 50.0),
        (Champion, Hard, 75.0),
    ] {
        let players = against(Warlord(one), Warlord(three));
        let measure = first_wins(Some(least), None);
        trials.push(trial(&format!("{one}, three {three}"), players, &[measure]));
    }
    let idle = [first_wins(None, Some(3.0))];
    trials.push(trial("idle, easy, medium, easy", quick_play(Idle), &idle));
    trials.push(trial(
        "four champions",
        [Warlord(Champion); SEATS],
        &[WON_BY_A_BALL],
    ));
    let arenas = match setup.options.mode {
        Mode::Classic => &[Arena::COURTYARD][..],
        _ => &Arena::ALL,
    };
    for &arena in arenas {
        for (name, player) in [("casual", Person(Casual)), ("hard", Warlord(Hard))] {
            trials.push(Trial {
                arena,
                ..trial(
                    &format!("four {name}, {arena}"),
                    [player; SEATS],
                    &[CORNERS],
                )
            });
        }
    }
    trials
}

/// The sum of each round's first number over the sum of its second.
fn ratio(rounds: &[Round], parts: impl Fn(&Round) -> [f64; 2]) -> f64 {
    let sum = |part: usize| rounds.iter().map(|round| parts(round)[part]).sum::<f64>();
    sum(0) / sum(1).max(1.0)
}

fn percent(rounds: &[Round], counts: impl Fn(&Round) -> bool) -> f64 {
    100.0 * ratio(rounds, |round| [u8::from(counts(round)).into(), 1.0])
}

fn median(rounds: &[Round], value: impl Fn(&Round) -> f64) -> f64 {
    let mut values: Vec<f64> = rounds.iter().map(value).collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
