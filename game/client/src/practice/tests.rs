use bulwark_sim::{Assists, Input, Mulberry32, RAIL_END, TICKS_PER_SECOND};

use super::range::distance;
use super::*;

fn play(skill: Skill, seed: u32, mut hand: impl FnMut(&Drill) -> Input) -> Drill {
    let mut drill = Drill::new(skill, Assists::default(), seed);
    for _ in 0..300 * TICKS_PER_SECOND {
        drill.tick(hand(&drill));
        assert!(drill.state().corners().iter().all(|corner| corner.alive));
        if drill.is_done() {
            return drill;
        }
    }
    panic!("{skill:?} is stuck after {:?}", drill.outcomes());
}

/// Stands `aside` of each blaze, and presses for three ticks at each of `leads` before it lands.
fn parrying(aside: u16, leads: &[i32]) -> Vec<Outcome> {
    let (mut target, mut lands_at) = (0, 0);
    let drill = play(Skill::Parry, 1, |drill| {
        let state = drill.state();
        let next = state.tick() as i32 + 1;
        if let Some(warning) = state.warning(0).filter(|warning| warning.seat == PUPIL) {
            lands_at = (state.tick() + warning.ticks) as i32;
            target = match warning.position {
                near @ ..5_000 => near + aside,
                far => far - aside,
            };
        }
        let presses = |lead: &i32| (0..3).contains(&(next - (lands_at - lead)));
        let button = leads.iter().any(presses);
        Input { target, button }
    });
    drill.outcomes().to_vec()
}

#[test]
fn the_parry_drill_measures_each_press_to_the_tick() {
    let setup = *Drill::new(Skill::Parry, Assists::default(), 1)
        .state()
        .setup();
    let last = i32::from(setup.tuning.siege.unwrap().parry_ticks) - 1;
    for (leads, outcome) in [
        (&[6][..], Outcome::Parried { millis: 50 }),
        (&[0], Outcome::Parried { millis: 0 }),
        (&[last + 1], Outcome::Early { millis: 8 }),
        (&[last + 12], Outcome::Early { millis: 100 }),
        (&[-1], Outcome::Late { millis: 8 }),
        (&[-24], Outcome::Late { millis: 200 }),
        (&[last + 12, 6], Outcome::Hasty),
        (&[], Outcome::NotPressed),
    ] {
        assert_eq!(parrying(0, leads), [outcome; BALLS_IN_DRILL], "{leads:?}");
    }
}

#[test]
fn a_shield_that_stands_aside_is_told_how_far() {
    // 3,800 positions are 161 units. A shield and a ball reach 81, which leaves 5 widths of 18.
    assert_eq!(parrying(3_800, &[6]), [Outcome::Wide { widths: 5 }; 10]);
}

/// Catches, and throws from the place whose path of so many `points` ends nearest to the ring.
fn throwing(skill: Skill, seed: u32, points: usize, error: i16) -> Drill {
    const AIMING_TICKS: u32 = 130;
    let mut plan = None;
    play(skill, seed, |drill| {
        let state = drill.state();
        if state.held_ball(PUPIL).is_none() {
            plan = None;
            let target = state.corners()[PUPIL].shield;
            return Input {
                target,
                button: true,
            };
        }
        let (target, at) = *plan.get_or_insert_with(|| {
            let miss = |position: &u16| {
                let path = state.trajectory(PUPIL, *position);
                let end = path[path.len() - 1];
                // By then the ball blazes, and covers about 12 units a tick.
                let flight = distance(path[0], end) as u32 / 12_400;
                let ring = drill.ring_in(AIMING_TICKS + flight).unwrap();
                (path.len() != points, distance(end, ring.centre))
            };
            let best = (0..=RAIL_END).step_by(25).min_by_key(miss).unwrap();
            (
                best.saturating_add_signed(error),
                state.tick() + AIMING_TICKS,
            )
        });
        let button = state.tick() < at;
        Input { target, button }
    })
}

#[test]
fn every_ring_can_be_hit_and_a_poor_aim_wins_no_medal() {
    for seed in 0..4 {
        for (skill, points) in [(Skill::Throw, 2), (Skill::Bank, 3)] {
            let exact = throwing(skill, seed, points, 0);
            assert!(exact.points() > 900, "{skill:?}: {:?}", exact.outcomes());
            let poor = throwing(skill, seed, points, 1_100);
            assert_eq!(Medal::of(poor.points()), None, "{:?}", poor.outcomes());
        }
    }
    let direct = throwing(Skill::Bank, 1, 2, 0);
    assert_eq!(direct.outcomes(), [Outcome::Straight; BALLS_IN_DRILL]);
}

#[test]
fn a_ball_that_is_not_caught_costs_nothing() {
    let mut drill = Drill::new(Skill::Throw, Assists::default(), 1);
    for _ in 0..30 * TICKS_PER_SECOND {
        drill.tick(Input::default());
    }
    assert_eq!(drill.news(), Some(Outcome::NotCaught));
    assert_eq!(drill.outcomes(), []);
}

#[test]
fn flailing_ends_every_drill_and_wins_no_gold() {
    for (seed, skill) in (0..30).zip(Skill::ALL.into_iter().cycle()) {
        let (mut random, mut input) = (Mulberry32::new(seed), Input::default());
        let drill = play(skill, seed, |drill| {
            if random.below(30) == 0 {
                input.button = random.below(3) > 0;
                if skill == Skill::Parry || drill.state().held_ball(PUPIL).is_some() {
                    input.target = random.below(RAIL_END.into()) as u16;
                }
            }
            input
        });
        assert!(Medal::of(drill.points()) < Some(Medal::Silver), "{seed}");
    }
}

#[test]
fn medals_begin_at_their_points() {
    let medals = [349, 350, 599, 600, 799, 800].map(Medal::of);
    let [bronze, silver, gold] = Medal::ALL.map(Some);
    assert_eq!(medals, [None, bronze, bronze, silver, silver, gold]);
}
