//! Seeded simulations, in which the entrants' true strengths are known.

use bulwark_sim::{Mulberry32, Warlord};

use super::ratings::{Orders, Ratings, SCALE};
use super::sprt::{Scores, score};
use super::*;
use crate::contest::seeds;

/// Draws a finishing order: each seat's performance is its rating plus `luck`, in log strength.
fn finish(table: Order, truth: &[f64], mut luck: impl FnMut(usize) -> f64) -> Vec<u8> {
    let mut seats = table.map(|entrant| (truth[entrant] / SCALE + luck(entrant), entrant as u8));
    seats.sort_by(|a, b| b.0.total_cmp(&a.0));
    seats.map(|(_, entrant)| entrant).into()
}

/// Luck of this kind makes the order follow Plackett-Luce exactly.
fn gumbel(rng: &mut Mulberry32) -> f64 {
    -(-((f64::from(rng.next_u32()) + 0.5) / 2_f64.powi(32)).ln()).ln()
}

/// Entrant 0 is brilliant or hopeless in all its seats at once, which the model does not allow for.
fn moody(table: Order, truth: &[f64], rng: &mut Mulberry32) -> Vec<u8> {
    let mood = if rng.below(2) == 0 { 50.0 } else { -50.0 };
    finish(table, truth, |entrant| {
        gumbel(rng) + if entrant == 0 { mood } else { 0.0 }
    })
}

fn true_to_the_model(table: Order, truth: &[f64], rng: &mut Mulberry32) -> Vec<u8> {
    finish(table, truth, |_| gumbel(rng))
}

type Draw = fn(Order, &[f64], &mut Mulberry32) -> Vec<u8>;

fn simulate(
    schedule: &Schedule,
    truth: &[f64],
    matches: u32,
    draw: Draw,
    rng: &mut Mulberry32,
) -> LeagueReport {
    let entrant =
        |index: usize| Entrant::new(index.to_string(), Seat::Warlord(Warlord::Easy), None);
    let entrants = (0..truth.len()).map(entrant).collect();
    let mut results = LeagueResults::new(&League::new(
        Setup::new(0, [Seat::Idle; SEATS]),
        entrants,
        matches,
    ));
    results.seeds = seeds::span(0, matches.into());
    for seed in 0..matches {
        *results
            .orders
            .entry(draw(schedule.table(seed), truth, rng))
            .or_default() += 1;
    }
    results.report(0)
}

#[test]
fn intervals_cover_known_strengths_95_times_in_100() {
    const LEAGUES: usize = 600;
    let cases: [(&str, &[f64], u32, Draw); 5] = [
        ("two, close", &[15.0, -15.0], 100, true_to_the_model),
        ("three, small", &[100.0, 0.0, -100.0], 30, true_to_the_model),
        (
            "five, far apart",
            &[500.0, 200.0, 0.0, -250.0, -450.0],
            200,
            true_to_the_model,
        ),
        (
            "eight",
            &[140.0, 100.0, 60.0, 20.0, -20.0, -60.0, -100.0, -140.0],
            80,
            true_to_the_model,
        ),
        ("two, one moody", &[0.0, 0.0], 100, moody),
    ];
    let mut rng = Mulberry32::new(1);
    for (case, truth, matches, draw) in cases {
        let schedule = Schedule::new(truth.len(), false);
        let mut covered = 0;
        for _ in 0..LEAGUES {
            for Rating { name, ci95, .. } in
                simulate(&schedule, truth, matches, draw, &mut rng).entrants
            {
                covered +=
                    u32::from((ci95[0]..=ci95[1]).contains(&truth[name.parse::<usize>().unwrap()]));
            }
        }
        let share = f64::from(covered) / (LEAGUES * truth.len()) as f64;
        println!("{case}, {matches} matches: {:.1}% covered", 100.0 * share);
        assert!((0.93..=0.975).contains(&share), "{case}: {share}");
    }
}

#[test]
fn equals_are_seldom_told_apart_and_the_matches_needed_are_enough() {
    let (schedule, mut rng) = (Schedule::new(4, false), Mulberry32::new(2));
    let mut run = |truth: [f64; 4], matches| {
        simulate(&schedule, &truth, matches, true_to_the_model, &mut rng)
    };
    let is_wrong = |report: &LeagueReport| report.comparisons.iter().any(|pair| pair.real);
    assert!(
        (0..200)
            .map(|_| run([0.0; 4], 100))
            .filter(is_wrong)
            .count()
            <= 10
    );

    let small = (0..).map(|_| run([60.0, 0.0, -200.0, -200.0], 40));
    let small = small
        .into_iter()
        .find(|report| (50.0..70.0).contains(&report.comparisons[0].difference))
        .unwrap();
    let (lead, needed) = (
        small.comparisons[0].difference,
        small.matches_needed.unwrap(),
    );
    let shown = (0..200)
        .filter(|_| run([lead, 0.0, -200.0, -200.0], needed as u32).comparisons[0].real)
        .count();
    assert!(
        (130..=190).contains(&shown),
        "{shown} of 200, with {needed} matches"
    );
}

#[test]
fn a_duel_gets_the_rating_that_its_odds_give() {
    // The drawn duel adds half a win to each.
    let ratings = Ratings::fit(2, &Orders::from([(vec![0, 1], 2_995), (vec![1, 0], 995)]));
    let (wins, losses) = (2_995.5_f64, 995.5);
    assert!((ratings.points[0] - 200.0 * (wins / losses).log10()).abs() < 1e-6);
    let error = SCALE * (1.0 / wins + 1.0 / losses).sqrt();
    assert!((ratings.error_of_difference(0, 1) - error).abs() < 0.01);
}

#[test]
fn one_who_never_loses_or_never_plays_has_a_finite_rating() {
    let ratings = Ratings::fit(5, &Orders::from([(vec![0, 1, 2, 3], 4_000_000_000)]));
    assert!(ratings.points[..4].is_sorted_by(|a, b| a > b));
    assert!(
        (0..5).all(|entrant| ratings.points[entrant].abs() < 1e4 && ratings.error(entrant) < 1e6)
    );
}

#[test]
fn the_sequential_test_keeps_its_error_rates_in_fewer_matches_than_a_fixed_one() {
    const TESTS: u32 = 1_000;
    let mut rng = Mulberry32::new(3);
    let cases: [(&str, usize, [f64; 2], f64, Draw); 6] = [
        (
            "two, at the lower lead",
            2,
            [0.0, 50.0],
            0.0,
            true_to_the_model,
        ),
        (
            "two, at the higher lead",
            2,
            [0.0, 50.0],
            50.0,
            true_to_the_model,
        ),
        (
            "four, at the lower lead",
            4,
            [0.0, 80.0],
            0.0,
            true_to_the_model,
        ),
        (
            "three, at the higher lead",
            3,
            [0.0, 80.0],
            80.0,
            true_to_the_model,
        ),
        ("moody, at the lower lead", 2, [0.0, 80.0], 0.0, moody),
        ("moody, at the higher lead", 2, [-80.0, 0.0], 0.0, moody),
    ];
    for (index, (case, entrants, leads, lead, draw)) in cases.into_iter().enumerate() {
        let (schedule, test) = (
            Schedule::new(entrants, false),
            Sprt::new(leads, 0.05, 0.05).unwrap(),
        );
        let wrong = if lead == leads[0] {
            Decision::Passed
        } else {
            Decision::Failed
        };
        let (mut errors, mut matches) = (0, 0);
        for _ in 0..TESTS {
            let mut scores = Scores::default();
            let decision = (0..).find_map(|seed| {
                scores[score(&draw(
                    schedule.table(seed),
                    &[lead, 0.0, 30.0, -60.0],
                    &mut rng,
                ))
                .unwrap()] += 1;
                matches += 1;
                test.status(scores).decision
            });
            errors += u32::from(decision == Some(wrong));
        }
        println!(
            "{case}: {errors} errors in {TESTS}, after {} matches on average",
            matches / TESTS
        );
        // 5% of 1,000, and two standard errors of the simulation.
        assert!((25..=64).contains(&errors), "{case}: {errors}");
        // A test of fixed length, on the same scores and with the same error rates, needs 221.
        assert!(index > 1 || matches / TESTS < 150, "{case}: {matches}");
    }
}

#[test]
fn with_wins_and_losses_alone_the_test_is_walds() {
    let test = Sprt::new([0.0, 400.0], 0.05, 0.1).unwrap();
    for (wins, losses) in [(7, 3), (6, 0), (0, 2)] {
        let status = test.status([losses, 0, 0, 0, wins]);
        let exact = wins as f64 * (20.0_f64 / 11.0).ln() + losses as f64 * (2.0_f64 / 11.0).ln();
        assert!((status.llr - exact).abs() < 1e-6, "{status:?}");
        assert!((status.bounds[1] - 18_f64.ln()).abs() < 1e-9);
    }
}
