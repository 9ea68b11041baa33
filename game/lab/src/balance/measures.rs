//! What is measured of a line-up's rounds, each with its target.

use bulwark_sim::SEATS;

use super::round::Round;

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub name: &'static str,
    pub unit: &'static str,
    pub least: Option<f64>,
    pub most: Option<f64>,
    pub values: fn(&[Round]) -> Vec<f64>,
}

pub(super) const PACE: [Measure; 4] = [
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

pub(super) const CORNERS: Measure = Measure {
    name: "Wins of each corner",
    unit: "%",
    least: Some(21.0),
    most: Some(29.0),
    values: |rounds| {
        let wins = |corner| percent(rounds, |round| round.winning_corner == corner);
        (0..SEATS).map(wins).collect()
    },
};

pub(super) const PLAYERS: Measure = Measure {
    name: "Wins of each player",
    unit: "%",
    least: None,
    most: None,
    values: |rounds| {
        let wins = |player: usize| percent(rounds, |round| round.won[player]);
        (0..SEATS).map(wins).collect()
    },
};

pub(super) const WON_BY_A_BALL: Measure = Measure {
    name: "Rounds won before the clock acts",
    unit: "%",
    least: Some(80.0),
    most: None,
    values: |rounds| vec![percent(rounds, |round| !round.clock_acted)],
};

pub(super) fn first_wins(least: Option<f64>, most: Option<f64>) -> Measure {
    Measure {
        name: "Wins of the first",
        unit: "%",
        least,
        most,
        values: |rounds| vec![percent(rounds, |round| round.won[0])],
    }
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
