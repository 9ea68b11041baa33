use super::*;
use crate::geometry::project_on_rail;

const HARD: Seat = Seat::Warlord(Warlord::Hard);

fn threat(state: State) -> Option<usize> {
    state.thinking(0).unwrap().threat
}

#[test]
fn the_nearer_ball_is_the_threat_with_250_off_for_heading_in() {
    let leaving_at_300 = scene(HARD).with_ball(0, (350, 50), (4, 0));
    assert_eq!(
        threat(leaving_at_300.with_ball(1, (50, 349), (0, 4))),
        Some(1)
    );
    assert_eq!(
        threat(leaving_at_300.with_ball(1, (50, 351), (0, 4))),
        Some(0)
    );
    assert_eq!(
        threat(leaving_at_300.with_ball(1, (50, 599), (0, -4))),
        Some(1)
    );
    assert_eq!(
        threat(leaving_at_300.with_ball(1, (50, 601), (0, -4))),
        Some(0)
    );
    let coming_from_550 = scene(HARD).with_ball(0, (600, 50), (-4, 0));
    assert_eq!(
        threat(coming_from_550.with_ball(1, (50, 349), (0, 4))),
        Some(1)
    );
    assert_eq!(
        threat(coming_from_550.with_ball(1, (50, 351), (0, 4))),
        Some(0)
    );
}

#[test]
fn held_and_distant_balls_are_ignored() {
    let easy = scene(Seat::Warlord(Warlord::Easy));
    assert_eq!(threat(easy.with_ball(0, (470, 50), (-4, 0))), Some(0));
    assert_eq!(threat(easy.with_ball(0, (471, 50), (-4, 0))), None);
    assert_eq!(
        threat(easy.with_ball(0, (200, 200), (-4, 0)).holding()),
        None
    );
}

#[test]
fn it_leads_the_ball_by_120_ms_and_foresees_no_bounce() {
    for (position, velocity, lead) in [
        ((400, 300), (-5, 0), at(328, 300)),
        ((250, 20), (0, -5), at(250, -52)),
    ] {
        let mut state = scene(HARD).with_ball(0, position, velocity);
        state.setup.tuning.hard.wobble = 0;
        assert_eq!(state.thinking(0).unwrap().lead_point, Some(lead));
        state.run(1, 0, false);
        assert_eq!(state.corners()[0].input.target, project_on_rail(lead));
    }
    assert_eq!(project_on_rail(at(250, -52)), 0);
}

#[test]
fn a_wobble_is_kept_for_a_while_and_stays_within_the_tier() {
    let mut state = scene(Seat::Warlord(Warlord::Easy));
    let targets: Vec<u16> = (0..20 * SECOND)
        .map(|_| {
            state = state.with_ball(0, (300, 300), (-1, -1));
            state.run(1, 0, false);
            state.corners()[0].input.target
        })
        .collect();
    assert!(
        targets
            .chunks(state.setup.tuning.wobble_ticks as usize)
            .all(|kept| kept.iter().all(|&target| target == kept[0]))
    );
    assert!(
        (1_700..=2_000).contains(
            &targets
                .iter()
                .map(|target| target.abs_diff(MIDDLE))
                .max()
                .unwrap()
        )
    );
}

#[test]
fn the_catch_is_rolled_once_for_each_arrival() {
    for (warlord, expected) in [
        (Warlord::Easy, 0..=0),
        (Warlord::Medium, 120..=180),
        (Warlord::Hard, 455..=545),
    ] {
        let caught = (0..1_000).filter(|&seed| {
            let mut state = scene(Seat::Warlord(warlord)).with_ball(0, (300, 300), (-3, -3));
            state.setup.tuning.easy.wobble = 0;
            state.setup.tuning.medium.wobble = 0;
            state.reseed(seed);
            matches!(state.next_events(0, false)[0], Event::Caught { .. })
        });
        assert!(expected.contains(&caught.count()), "{warlord}");
    }
}

/// Holds a ball, with `weakest` short of a brick, and gives the rail position that it throws from.
fn throws_from(mut state: State, weakest: usize) -> u16 {
    state.board.corners[weakest].bricks -= 1;
    assert!(matches!(
        state.next_events(0, false)[..],
        [Event::Thrown { .. }]
    ));
    state.corners()[0].shield
}

#[test]
fn hard_aims_at_the_living_rival_with_the_fewest_bricks() {
    assert_eq!(
        [1, 2, 3].map(|weakest| throws_from(scene(HARD).holding(), weakest)),
        [1_000, MIDDLE, 9_000]
    );

    let mut fallen_neighbour = scene(HARD).holding();
    fallen_neighbour.fell_king(1, None, &mut Events::default());
    assert_eq!(throws_from(fallen_neighbour, 3), 9_000);

    let mut weak_partner = scene(HARD).holding();
    weak_partner.setup.options.teams = true;
    assert_eq!(throws_from(weak_partner, 2), 1_000);
}

#[test]
fn hard_lets_go_when_its_patience_runs_out() {
    let mut state = scene(HARD).holding();
    state.setup.tuning.shield_speed = 1;
    assert_eq!(
        throws_from(state, 3),
        MIDDLE + state.setup.tuning.patience_ticks as u16 + 1
    );
}

#[test]
fn medium_throws_with_no_plan() {
    assert_eq!(
        throws_from(scene(Seat::Warlord(Warlord::Medium)).holding(), 3),
        MIDDLE
    );
}

#[test]
fn random_plays_every_candidate_and_nothing_else() {
    let mut state = scene(Seat::Warlord(Warlord::Random));
    let mut unplayed = state.candidates(0).to_vec();
    for _ in 0..60 * SECOND {
        state.run(1, 0, false);
        let played = Candidate::Move(state.corners()[0].input);
        assert!(state.candidates(0).contains(&played));
        unplayed.retain(|&candidate| candidate != played);
    }
    assert_eq!(unplayed, []);
}

#[test]
fn a_stand_in_plays_exactly_the_ticks_without_input() {
    let mut state = scene(Seat::Person {
        stand_in: Warlord::Hard,
    })
    .with_ball(0, (500, 100), (-4, 0));
    state.step(&NO_INPUTS);
    assert!(state.corners()[0].standing_in && state.corners()[0].shield < MIDDLE);
    state.run(1, RAIL_END, false);
    assert_eq!(
        (state.corners()[0].input.target, state.thinking(0)),
        (RAIL_END, None)
    );
}

#[test]
fn an_autopilot_defends_a_persons_seat() {
    let mut state = scene(Seat::PERSON).with_ball(0, (600, 100), (-4, 0));
    let mut autopilot = Autopilot::new(Warlord::Hard, 9);
    while state.corners()[0].statistics.saves == 0 {
        assert!(state.tick() < SECOND);
        state.step(&[Some(autopilot.input(&state, 0)), None, None, None]);
    }
}
