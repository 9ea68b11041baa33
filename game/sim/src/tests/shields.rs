use super::*;
use crate::geometry::KING;

fn incoming(seat: Seat) -> State {
    scene(seat).with_ball(0, (260, 260), (-3, -3))
}

#[test]
fn a_shield_slides_at_its_speed_and_stops_at_the_rail_end() {
    let mut state = scene(Seat::PERSON);
    state.run(2, u16::MAX, false);
    assert_eq!(
        state.corners()[0].shield,
        MIDDLE + 2 * state.setup.tuning.shield_speed
    );
    state.run(SECOND, u16::MAX, false);
    assert_eq!(state.corners()[0].shield, RAIL_END);
}

#[test]
fn the_angle_depends_on_where_the_ball_meets_the_shield() {
    let slopes = [MIDDLE + 1_000, MIDDLE, MIDDLE - 1_000].map(|shield| {
        let mut state = incoming(Seat::PERSON);
        assert!(matches!(
            state.next_events(shield, false)[..],
            [Event::Deflected {
                ball: 0,
                seat: 0,
                ..
            }]
        ));
        let velocity = state.balls()[0].velocity;
        velocity.along() * 10 / velocity.depth()
    });
    assert_eq!(slopes, [-9, 0, 9]);
}

#[test]
fn the_button_catches_carries_and_throws_along_the_line_from_the_king() {
    let mut state = incoming(Seat::PERSON);
    assert!(matches!(
        state.next_events(MIDDLE, true)[..],
        [Event::Caught {
            ball: 0,
            seat: 0,
            ..
        }]
    ));
    assert_eq!(state.run(SECOND / 2, 2_000, true), []);
    assert!(matches!(
        state.run(1, 2_000, false)[..],
        [Event::Thrown {
            ball: 0,
            seat: 0,
            ..
        }]
    ));
    let line = rail_point(2_000) - KING;
    assert_eq!(
        state.balls()[0].velocity,
        line.with_length(state.board.ball_step(&state.setup, true))
    );
}

#[test]
fn with_catching_off_or_a_full_hand_the_button_only_deflects() {
    let mut no_catching = incoming(Seat::PERSON);
    no_catching.setup.options.catching = false;
    let full_hand = scene(Seat::PERSON)
        .holding()
        .with_ball(1, (260, 260), (-3, -3));
    for mut state in [no_catching, full_hand] {
        assert!(matches!(
            state.next_events(MIDDLE, true)[..],
            [Event::Deflected { .. }]
        ));
    }
}

#[test]
fn holding_too_long_burns_the_wall_and_then_throws() {
    let mut state = scene(Seat::PERSON).holding();
    let tuning = state.setup.tuning;
    assert_eq!(state.run(tuning.burn_after_ticks - 1, MIDDLE, true), []);
    let events = state.run(
        tuning.hold_limit_ticks - tuning.burn_after_ticks + 1,
        MIDDLE,
        true,
    );
    let (last, burns) = events.split_last().unwrap();
    assert_eq!(burns.len(), 5);
    assert!(burns.iter().all(|event| matches!(
        event,
        Event::BrickLost {
            seat: 0,
            cause: BrickLoss::Burnt,
            ..
        }
    )));
    assert!(matches!(last, Event::Thrown { .. }));
}

#[test]
fn a_falling_king_lets_go_of_his_ball() {
    let mut state = scene(Seat::PERSON)
        .holding()
        .with_ball(1, (120, 50), (-4, 0));
    state.board.corners[0].bricks = 0;
    assert!(matches!(
        state.next_events(MIDDLE, true)[..],
        [
            Event::KingFell { seat: 0, .. },
            Event::Thrown { ball: 0, .. }
        ]
    ));
    assert_eq!(state.balls()[0].status, BallStatus::Flying);
}

#[test]
fn a_throw_from_anywhere_follows_its_trajectory_to_another_corner() {
    for position in (0..=RAIL_END).step_by(50) {
        let mut state = scene(Seat::PERSON).holding();
        state.board.corners[0].bricks = 0;
        state.board.corners[0].shield = position;
        let trajectory = state.trajectory(0, position);
        let mut passed = Vec::new();
        loop {
            for event in state.run(1, position, false) {
                match event {
                    Event::Thrown { at, .. }
                    | Event::Bounced { at, .. }
                    | Event::Deflected { at, .. } => passed.push(at),
                    other => panic!("{other:?}"),
                }
            }
            let ball = state.balls()[0];
            let quarter = ball.position.quarter();
            if ball.sent_by != Some(0) {
                break;
            } else if quarter != 0
                && ball.position.point_to_own(quarter).depth() <= crate::shield::FACE_DEPTH
            {
                passed.truncate(trajectory.len() - 1);
                passed.push(ball.position);
                break;
            }
        }
        assert_ne!(trajectory.last().unwrap().quarter(), 0, "from {position}");
        assert_eq!(passed.len(), trajectory.len(), "from {position}");
        for (index, (real, foreseen)) in passed.iter().zip(&trajectory).enumerate() {
            // The last point is passed in the middle of a tick.
            let slack = if index + 1 == passed.len() {
                6 * UNIT
            } else {
                20
            };
            assert!(
                (*real - *foreseen).length_squared().isqrt() <= slack.into(),
                "from {position}: {passed:?} {trajectory:?}"
            );
        }
    }
}

#[test]
fn a_ghost_deflects_but_cannot_catch() {
    let mut state = incoming(Seat::PERSON);
    state.fell_king(0, None, &mut Events::default());
    assert_eq!(
        (state.shield_half_length(0), state.candidates(0)),
        (0, &[][..])
    );
    state.setup.options.ghosts = true;
    assert!(state.shield_half_length(0) < state.shield_half_length(1));
    assert!(matches!(
        state.next_events(MIDDLE, true)[..],
        [Event::Deflected { seat: 0, .. }]
    ));
}

#[test]
fn candidates_are_moves_or_with_a_ball_in_hand_the_eleven_throws() {
    let moves = [false, true]
        .map(|button| RAIL_STOPS.map(|target| Candidate::Move(Input { target, button })));
    assert_eq!(scene(Seat::PERSON).candidates(0), moves.concat());
    assert_eq!(
        scene(Seat::PERSON).holding().candidates(0),
        RAIL_STOPS.map(Candidate::Throw)
    );
}
