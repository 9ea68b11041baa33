use super::*;

fn fell(state: &mut State, seats: &[usize]) -> Vec<Event> {
    let mut events = Events::default();
    for &seat in seats {
        state.fell_king(seat, None, &mut events);
    }
    events
        .iter()
        .copied()
        .filter(|event| !matches!(event, Event::KingFell { .. }))
        .collect()
}

#[test]
fn a_round_counts_down_and_serves_at_most_the_chosen_balls() {
    for balls in [1, 2] {
        let mut setup = Setup::new(3, [Seat::Idle; SEATS]);
        setup.options.balls = balls;
        let mut state = State::new(setup).unwrap();
        let countdown = [3, 2, 1].map(|seconds_left| Event::Countdown { seconds_left });
        assert_eq!(
            state.run(3 * SECOND, 0, false),
            [&countdown[..], &[Event::Served { ball: 0 }]].concat()
        );
        let later = state.run(30 * SECOND, 0, false);
        assert_eq!(
            later
                .iter()
                .filter(|event| matches!(event, Event::Served { .. }))
                .count(),
            usize::from(balls) - 1
        );
    }
}

#[test]
fn the_speed_option_scales_the_ball() {
    let steps = [BallSpeed::Slow, BallSpeed::Normal, BallSpeed::Fast]
        .map(|option| Tuning::default().ball_step(option, 0, false));
    assert_eq!(steps, [3_000, 4_000, 5_000]);
}

#[test]
fn the_last_king_wins_the_round_and_the_first_to_n_the_match() {
    let mut state = scene(Seat::Idle);
    state.setup.options.wins = 2;
    assert_eq!(
        fell(&mut state, &[0, 3, 1]),
        [Event::RoundWon { winner: 2 }]
    );
    assert_eq!(state.winner(), None);
    state.run(state.setup.tuning.round_over_ticks, 0, false);
    assert_eq!(state.round(), 2);
    assert!(
        state
            .corners()
            .iter()
            .all(|corner| corner.alive && corner.standing_bricks().count() == 21)
    );
    assert_eq!(
        fell(&mut state, &[0, 1, 3]),
        [Event::RoundWon { winner: 2 }, Event::MatchWon { winner: 2 }]
    );
    assert_eq!(state.winner(), Some(2));
}

#[test]
fn a_team_wins_together() {
    let mut state = scene(Seat::Idle);
    state.setup.options.teams = true;
    assert_eq!(
        fell(&mut state, &[1, 0, 2]),
        [Event::RoundWon { winner: 3 }, Event::MatchWon { winner: 3 }]
    );
    assert_eq!(state.corners().map(|corner| corner.wins), [0, 1, 0, 1]);
}

#[test]
fn two_last_kings_hit_in_one_tick_still_leave_a_winner() {
    let mut state =
        scene(Seat::Idle)
            .with_ball(0, (92, 50), (-4, 0))
            .with_ball(1, (908, 50), (4, 0));
    fell(&mut state, &[2, 3]);
    state
        .board
        .corners
        .iter_mut()
        .for_each(|corner| corner.bricks = 0);
    state.run(1, 0, false);
    assert_eq!(state.winner(), Some(1));
    state.validate().unwrap();
}

#[test]
fn a_round_ends_within_six_minutes_even_if_no_ball_ever_hits() {
    let mut state = scene(Seat::Idle);
    let events = state.run(6 * 60 * SECOND, 0, false);
    let pressures: Vec<_> = events
        .iter()
        .filter(|event| matches!(event, Event::PressureRose(_)))
        .copied()
        .collect();
    assert_eq!(
        pressures,
        [
            Pressure::Crumble,
            Pressure::Haste,
            Pressure::Shrink,
            Pressure::Collapse
        ]
        .map(Event::PressureRose)
    );
    assert!(state.winner().is_some());
}

#[test]
fn a_match_without_rivals_is_refused() {
    let mut setup = Setup::new(0, [Seat::Idle, Seat::Empty, Seat::Idle, Seat::Empty]);
    assert!(State::new(setup).is_ok());
    setup.options.teams = true;
    assert!(matches!(State::new(setup), Err(Error::NoRivals)));
}
