use bulwark_sim::{Autopilot, BallStatus, Event, Seat, Setup, Warlord};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::*;

/// The first moment from `tick` on, in this match or a later one, with or without a ball in hand.
fn moment(mut seed: u32, seat: usize, tick: u32, holding: bool) -> ArenaTurn {
    loop {
        let mut seats = [Seat::Warlord(Warlord::Medium); 4];
        seats[seat] = Seat::PERSON;
        let mut state = State::new(Setup::new(seed, seats)).unwrap();
        let mut pilot = Autopilot::new(Warlord::Hard, seed);
        while !state.candidates(seat).is_empty() {
            if state.tick() >= tick && state.held_ball(seat).is_some() == holding {
                return ArenaTurn { state, seat };
            }
            state.step(&[Some(pilot.input(&state, seat)); 4]);
        }
        seed = seed.wrapping_add(1);
    }
}

fn moments(holding: impl Strategy<Value = bool>) -> impl Strategy<Value = (u32, usize, u32, bool)> {
    (any::<u32>(), 0..4_usize, 0..9_000_u32, holding)
}

fn offered(turn: &ArenaTurn) -> Vec<Value> {
    serde_json::from_value(json!(turn.candidates())).unwrap()
}

fn by_index(index: i64) -> Answer {
    Answer {
        candidate: Some(index),
        ..Answer::default()
    }
}

fn distance_to_path([x, y]: [f64; 2], path: &[[f64; 2]]) -> f64 {
    let to_segment = |ends: &[[f64; 2]]| {
        let ([ax, ay], [bx, by]) = (ends[0], ends[1]);
        let (dx, dy) = (bx - ax, by - ay);
        let share = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (ax + share * dx - x).hypot(ay + share * dy - y)
    };
    path.windows(2)
        .map(to_segment)
        .fold(f64::INFINITY, f64::min)
}

#[test]
fn an_exact_action_lasts_for_its_hold_and_may_keep_the_last_input() {
    let exact = |candidate| Answer {
        candidate,
        hold: Some(50),
        exact: true,
        ..Answer::default()
    };
    for (candidate, still_holds) in [(Some(0), false), (None, true)] {
        let mut turn = moment(1, 0, 0, true);
        let began = turn.state.tick();
        turn.play(turn.choose(&exact(candidate)).unwrap());
        assert_eq!(turn.state.tick(), began + 50);
        assert_eq!(turn.state.held_ball(0).is_some(), still_holds);
    }
    let status = |answer| moment(1, 0, 0, true).choose(&answer).unwrap_err().status;
    assert_eq!(status(exact(Some(11))), Status::NotACandidate);
    let charged_in_classic = Answer {
        charge: true,
        ..exact(Some(0))
    };
    assert_eq!(status(charged_in_classic), Status::Malformed);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_candidate_is_accepted_by_index_and_by_description((seed, seat, tick, holding) in moments(any::<bool>())) {
        let turn = moment(seed, seat, tick, holding);
        prop_assert_eq!(offered(&turn).len(), if holding { 11 } else { 22 });
        for (shown, &candidate) in offered(&turn).iter().zip(turn.state.candidates(seat)) {
            let described = Answer { position: shown["position"].as_f64(), button: shown["button"].as_bool(), ..Answer::default() };
            for answer in [by_index(shown["candidate"].as_i64().unwrap()), described] {
                prop_assert_eq!(turn.choose(&answer).map(|plan| plan.candidate), Ok(candidate));
            }
        }
    }

    /// `choose` cannot change the state, which it only borrows.
    #[test]
    fn nothing_else_is_accepted(
        (seed, seat, tick, holding) in moments(any::<bool>()),
        index in prop_oneof![-30..60_i64, any::<i64>()],
        twentieths in -10..30_i32,
        button: bool,
    ) {
        let turn = moment(seed, seat, tick, holding);
        let status = |answer: &Answer| turn.choose(answer).map_or_else(|refusal| refusal.status, |_| Status::Ok);
        let expected = |is_legal| if is_legal { Status::Ok } else { Status::NotACandidate };
        prop_assert_eq!(status(&by_index(index)), expected((0..offered(&turn).len() as i64).contains(&index)));
        let described = Answer { position: Some(f64::from(twentieths) / 20.0), button: Some(button), ..Answer::default() };
        let is_stop = (0..=20).contains(&twentieths) && twentieths % 2 == 0;
        prop_assert_eq!(status(&described), expected(is_stop && !(holding && button)));
    }

    #[test]
    fn a_throw_follows_its_trajectory_unless_something_intervenes((seed, seat, tick, holding) in moments(Just(true)), throw in 0..11_usize) {
        let mut turn = moment(seed, seat, tick, holding);
        let path: Vec<[f64; 2]> = serde_json::from_value(offered(&turn)[throw]["trajectory"].take()).unwrap();
        let index = turn.state.held_ball(seat).unwrap();
        turn.play(turn.choose(&by_index(throw as i64)).unwrap());
        prop_assume!(turn.state.winner().is_none() && turn.state.corners()[seat].alive);

        let mut state = turn.state;
        let end = path[path.len() - 1];
        loop {
            let ball = state.balls()[index];
            let at = point(ball.position, seat);
            prop_assert_eq!(ball.status, BallStatus::Flying);
            prop_assert!(distance_to_path(at, &path) < 0.1, "{:?} is off {:?}", at, path);
            let step = f64::from(ball.velocity.x).hypot(ball.velocity.y.into()) / 1_000.0;
            let has_arrived = (at[0] - end[0]).hypot(at[1] - end[1]) <= step + 0.1;
            if has_arrived || state.step(&NO_INPUTS).iter().any(|event| matches!(event, Event::RoundWon { .. })) {
                break;
            }
        }
    }
}
