use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::geometry::{ARENA_SIZE, BALL_RADIUS, BRICK_SIZE, RAIL_DEPTH, brick_centre};
use crate::tuning::SPEED_LIMIT;

const TOP_STEP: i32 = (SPEED_LIMIT / SECOND) as i32 * UNIT;

#[test]
fn a_ball_bounces_off_a_side() {
    let mut state = scene(Seat::Idle).with_ball(0, (500, 19), (1, -4));
    assert_eq!(
        state.next_events(0, false),
        [Event::Bounced {
            ball: 0,
            at: Vector::new(502_500, 9_000)
        }]
    );
    assert_eq!(state.balls()[0].velocity, at(1, 4));
    assert_eq!(state.balls()[0].position, at(503, 11));
}

#[test]
fn a_ball_breaks_the_one_brick_that_it_hits() {
    let mut state = scene(Seat::Idle).with_ball(0, (240, 48), (-4, 0));
    state.board.balls[0].sent_by = Some(2);
    assert_eq!(
        state.next_events(0, false),
        [Event::BrickLost {
            seat: 0,
            brick: 5,
            cause: BrickLoss::Hit
        }]
    );
    assert_eq!(state.corners()[0].standing_bricks().count(), 20);
    assert_eq!(state.balls()[0].velocity, at(4, 0));
    assert_eq!(state.corners()[2].statistics.bricks_broken, 1);
}

#[test]
fn a_ball_kills_the_king_that_it_reaches() {
    let mut state = scene(Seat::Idle).with_ball(0, (240, 50), (-4, 0));
    state.board.corners[0].bricks = 0;
    state.board.balls[0].sent_by = Some(3);
    assert_eq!(
        state.next_events(0, false),
        [Event::KingFell {
            seat: 0,
            by: Some(3)
        }]
    );
    assert!(!state.corners()[0].alive);
    assert_eq!(state.corners()[3].statistics.kings_felled, 1);
}

#[test]
fn a_ball_in_a_loop_is_sent_at_a_king() {
    for velocity in [(4, 0), (0, 4)] {
        let events =
            scene(Seat::Idle)
                .with_ball(0, (500, 500), velocity)
                .run(12 * SECOND, 0, false);
        assert!(
            events
                .iter()
                .any(|event| !matches!(event, Event::Bounced { .. })),
            "{events:?}"
        );
    }
}

fn at_top_speed(seat: Seat) -> State {
    let mut state = scene(seat);
    state.setup.tuning.ball_speed = SPEED_LIMIT;
    state
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn at_top_speed_no_ball_passes_a_shield(shield in 1_500..8_500u16, off_middle in -25_000..25_000i32, slope in -600..600, lead in 1..TOP_STEP) {
        let mut state = at_top_speed(Seat::PERSON);
        state.board.corners[0].shield = shield;
        let velocity = Vector::new(-1_000 + slope, -1_000 - slope).with_length(TOP_STEP);
        let aim = rail_point(shield) + Vector::new(-off_middle, off_middle);
        state.board.balls[0] = Ball::flying(aim - velocity.with_length(2 * TOP_STEP + lead), velocity);
        let deflected = matches!(state.next_events(shield, false)[0], Event::Deflected { seat: 0, at, .. } if at.depth() > RAIL_DEPTH);
        prop_assert!(deflected);
    }

    #[test]
    fn at_top_speed_no_ball_enters_a_brick_or_leaves_the_arena(x in -1_000..1_000, y in 1..1_000) {
        let mut state = at_top_speed(Seat::Idle);
        state.launch_ball(at(500, 500), Vector::new(x, y)).unwrap();
        while state.winner().is_none() && state.tick() < 10 * SECOND {
            let before = state;
            let events = state.step(&NO_INPUTS);
            let (from, to) = (before.balls()[0].position, state.balls()[0].position);
            prop_assert!([to.x, to.y].iter().all(|part| (BALL_RADIUS..=ARENA_SIZE - BALL_RADIUS).contains(part)));
            // A tick without events is one straight line, so every point of it can be tried.
            let samples = if events.is_empty() { 0..=10 } else { 10..=10 };
            let seat = to.quarter();
            for point in samples.map(|tenth| (from + (to - from).scaled(tenth, 10)).point_to_own(seat)) {
                for offset in state.corners()[seat].standing_bricks().map(|brick| point - brick_centre(brick)) {
                    prop_assert!(offset.x.abs().max(offset.y.abs()) >= BRICK_SIZE / 2 + BALL_RADIUS - 5);
                }
            }
        }
    }
}
