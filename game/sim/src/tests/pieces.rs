//! What each of an arena's pieces does.

use super::siege::{has, siege};
use super::*;
use crate::geometry::CENTRE;

/// A ball of seat 0's flies to the right at the height of 200, toward one piece at (500, 200).
fn shot_at(kind: PieceKind, heat: u8) -> State {
    let mut state = siege().with_ball(0, (350, 200), (1, 0));
    let plan = Plan {
        pieces: vec![Piece::new(kind, [500, 200])],
        ..Plan::default()
    };
    state.setup.options.arena = plan.arena().unwrap();
    state.board.balls[0].sent_by = Some(0);
    state.set_heat(0, heat);
    state
}

#[test]
fn a_bumper_heats_a_ball() {
    let mut state = shot_at(PieceKind::Bumper, 2);
    assert!(has(&state.next_events(MIDDLE, false), "Bumped"));
    assert!(state.balls()[0].heat == 3 && state.balls()[0].velocity.x < 0);
}

#[test]
fn a_crate_breaks_after_its_hits_and_is_back_for_the_next_round() {
    let mut state = shot_at(PieceKind::Crate, 2);
    let shot = state.board.balls[0];
    for expected in ["Cracked", "Smashed"] {
        state.board.balls[0] = shot;
        let events = state.next_events(MIDDLE, false);
        assert!(has(&events, "Bounced") && has(&events, expected));
    }
    state.board.balls[0] = shot;
    assert_eq!(
        (state.obstacles().count(), state.arrival(0).unwrap().seat),
        (3, 1)
    );
    state.board.start_round(&state.setup);
    assert!(state.placed().map(|placed| placed.hits_left).eq([2; SEATS]));
}

#[test]
fn a_blaze_smashes_straight_through_a_crate() {
    let mut state = shot_at(PieceKind::Crate, 8);
    let heading = state.balls()[0].velocity;
    assert!(matches!(
        state.next_events(MIDDLE, false)[..],
        [Event::Smashed { turn: 0, .. }]
    ));
    assert_eq!(state.balls()[0].velocity, heading);
}

#[test]
fn a_portal_passes_a_ball_to_the_opposite_side_as_its_warning_says() {
    let mut state = shot_at(PieceKind::Portal, 2);
    let warning = state.warning(0).unwrap();
    assert!(has(&state.next_events(MIDDLE, false), "Warped"));
    assert_eq!(state.balls()[0].position.y, 800 * UNIT);
    assert_eq!((warning.seat, &warning.jumps[..]), (2, &[1][..]));
    assert_eq!(warning.path[2], state.balls()[0].position);
    assert!(matches!(
        state.next_events(MIDDLE, false)[0],
        Event::Deflected { seat: 2, .. }
    ));
}

#[test]
fn pieces_orbit_either_way_and_slide_there_and_back() {
    let centres = |motion| {
        let piece = Piece {
            motion,
            ..Piece::new(PieceKind::Stone, [500, 400])
        };
        [0, 2, 4, 8].map(|seconds| {
            piece
                .placed(0, seconds * SECOND)
                .next()
                .unwrap()
                .shape
                .centre()
                - CENTRE
        })
    };
    let (up, down) = (at(0, -100), at(0, 100));
    assert_eq!(
        centres(Motion::Orbit { seconds: 8 }),
        [up, at(100, 0), down, up]
    );
    assert_eq!(
        centres(Motion::Orbit { seconds: -8 }),
        [up, at(-100, 0), down, up]
    );
    let slide = Motion::Slide {
        to: [500, 200],
        seconds: 8,
    };
    assert_eq!(centres(slide), [up, at(0, -200), at(0, -300), up]);
}

#[test]
fn currents_cannot_hold_a_ball_for_ever() {
    let mut state = siege().with_ball(0, (500, 200), (1, 0));
    let eddy = |at| Piece {
        radius: 120,
        ..Piece::new(PieceKind::Current, at)
    };
    let plan = Plan {
        pieces: [[500, 200], [400, 250], [600, 250], [320, 320]]
            .map(eddy)
            .into(),
        ..Plan::default()
    };
    state.setup.options.arena = plan.arena().unwrap();
    state.setup.tuning.siege.as_mut().unwrap().current_radius = 300;
    state.set_heat(0, 1);
    assert_eq!(state.run(9 * SECOND, MIDDLE, false), []);
    assert!(has(&state.run(2 * SECOND, MIDDLE, false), "Served"));
}
