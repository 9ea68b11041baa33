//! Rollback must not be seen or heard. These tests feed a scene as an online match does.

use bulwark_sim::{Autopilot, BrickLoss, Input, Inputs, NO_INPUTS, Seat, Setup, Vector, Warlord};

use super::*;

const FRAME_SECONDS: f32 = 1.0 / 120.0;

fn start(seats: [Seat; SEATS]) -> (State, Scene) {
    let state = State::new(Setup::new(5, seats)).unwrap();
    (
        state,
        Scene::new(&state, Default::default(), [false; SEATS]),
    )
}

fn heard(scene: &mut Scene, view: &View) -> Vec<Cue> {
    scene.update(view, FRAME_SECONDS);
    scene.cues.iter().map(|&(cue, ..)| cue).collect()
}

fn deflection(x: i32) -> Event {
    Event::Deflected {
        ball: 0,
        seat: 1,
        at: Vector::new(x, 0),
    }
}

/// Predicts `ticks` from `confirmed`, guessing that everyone holds `inputs`. Gives the last two states.
fn predict(scene: &mut Scene, confirmed: &State, inputs: &Inputs, ticks: u32) -> [State; 2] {
    let mut states = [*confirmed; 2];
    for _ in 0..ticks {
        states[0] = states[1];
        let events = states[1].step(inputs);
        scene.predicted(states[1].tick(), &events);
    }
    states
}

#[test]
fn an_event_sounds_at_once_and_not_again_when_a_rollback_moves_it() {
    let (state, mut scene) = start([Seat::Idle; SEATS]);
    let view = View::still(&state);
    scene.predicted(10, &[deflection(0)]);
    assert_eq!(heard(&mut scene, &view), [Cue::Deflect]);
    scene.predicted(9, &[]);
    scene.predicted(12, &[deflection(7)]);
    assert_eq!(heard(&mut scene, &view), []);
    scene.confirmed(
        11,
        &[Event::Caught {
            ball: 0,
            seat: 1,
            at: Vector::default(),
        }],
    );
    assert_eq!(heard(&mut scene, &view), []);
}

#[test]
fn a_rollback_through_ticks_without_events_shows_its_depth() {
    let (state, mut scene) = start([Seat::Idle; SEATS]);
    for _ in 0..2 {
        predict(&mut scene, &state, &NO_INPUTS, 9);
    }
    assert_eq!(scene.rollbacks.recent(), 9);
}

#[test]
fn two_like_events_in_one_timeline_both_sound() {
    let (state, mut scene) = start([Seat::Idle; SEATS]);
    let bounce = [Event::Bounced {
        ball: 0,
        at: Vector::default(),
    }];
    for expected in [&[Cue::Bounce][..], &[]] {
        for tick in [10, 12] {
            scene.predicted(tick, &bounce);
            assert_eq!(heard(&mut scene, &View::still(&state)), expected);
        }
    }
}

#[test]
fn an_event_that_only_the_correction_holds_still_sounds() {
    let (state, mut scene) = start([Seat::Idle; SEATS]);
    scene.predicted(10, &[deflection(0)]);
    heard(&mut scene, &View::still(&state));
    scene.confirmed(
        10,
        &[Event::BrickLost {
            seat: 1,
            brick: 2,
            cause: BrickLoss::Hit,
        }],
    );
    assert_eq!(heard(&mut scene, &View::still(&state)), [Cue::Brick]);
}

#[test]
fn a_match_that_is_rolled_back_in_every_frame_sounds_each_event_once() {
    [Mode::Classic, Mode::Siege]
        .into_iter()
        .for_each(sounds_each_event_once);
}

fn sounds_each_event_once(mode: Mode) {
    let mut setup = Setup::new(5, [Seat::Warlord(Warlord::Hard); SEATS]);
    setup.options.mode = mode;
    let mut state = State::new(setup).unwrap();
    let (mut event_filter, mut happened, mut passed) =
        (EventFilter::new(0), Vec::new(), Vec::new());
    while state.winner().is_none() {
        let mut guess = state;
        for _ in 0..60 {
            let events = guess.step(&NO_INPUTS);
            event_filter.predicted(guess.tick(), &events);
        }
        let events = state.step(&NO_INPUTS);
        event_filter.confirmed(state.tick(), &events);
        happened.extend(
            events
                .iter()
                .map(|&event| format!("{} {event:?}", state.tick())),
        );
        passed.extend(
            event_filter
                .take_fresh()
                .iter()
                .map(|(tick, event)| format!("{tick} {event:?}")),
        );
    }
    happened.sort();
    passed.sort();
    assert!(happened.len() > 100);
    assert_eq!(passed, happened);
}

#[test]
fn a_fall_and_a_win_are_shown_and_heard_only_when_confirmed() {
    let (mut confirmed, _) = start([Seat::Idle, Seat::Empty, Seat::Idle, Seat::Empty]);
    let mut ended = confirmed;
    while ended.winner().is_none() {
        confirmed = ended;
        ended.step(&NO_INPUTS);
    }
    let loser = 2 - ended.winner().unwrap();
    let mut scene = Scene::new(
        &confirmed,
        Default::default(),
        std::array::from_fn(|seat| seat == loser),
    );
    let bricks = scene.picture.shown.corners[loser].bricks;

    let [previous, current] = predict(&mut scene, &confirmed, &NO_INPUTS, 5);
    let guess = View {
        previous: &previous,
        current: &current,
        fraction: 1.0,
        confirmed: &confirmed,
    };
    for _ in 0..600 {
        assert_eq!(heard(&mut scene, &guess), []);
    }
    let shown = scene.picture.shown.corners[loser];
    assert!(shown.alive && shown.bricks == bricks && shown.shield_half_length > 0.0);
    assert!(scene.picture.shown.balls[0].is_some());
    assert!(scene.notices.is_empty() && !scene.result_is_due(&guess));

    let events = confirmed.step(&NO_INPUTS);
    scene.confirmed(confirmed.tick(), &events);
    let certain = View {
        previous: &previous,
        current: &current,
        fraction: 1.0,
        confirmed: &confirmed,
    };
    assert_eq!(heard(&mut scene, &certain), [Cue::KingFalls, Cue::Defeat]);
    assert!(!scene.picture.shown.corners[loser].alive);
    assert!(scene.picture.shown.balls[0].is_none());
    assert!(scene.notices[0].text.contains(look::seat_title(loser)));
    (0..600).for_each(|_| scene.update(&certain, FRAME_SECONDS));
    assert!(scene.result_is_due(&certain));
}

#[test]
fn a_parry_that_a_rollback_moves_sounds_once() {
    let (state, mut scene) = start([Seat::Idle; SEATS]);
    let parry = |x| {
        [
            deflection(x),
            Event::Parried {
                ball: 0,
                seat: 1,
                at: Vector::new(x, 0),
            },
        ]
    };
    scene.predicted(10, &parry(0));
    assert_eq!(
        heard(&mut scene, &View::still(&state)),
        [Cue::Deflect, Cue::Parry]
    );
    scene.confirmed(12, &parry(900));
    assert_eq!(heard(&mut scene, &View::still(&state)), []);
}

#[test]
fn a_king_rises_only_when_that_is_confirmed() {
    let rises = |state: &State| {
        let events = { *state }.step(&NO_INPUTS);
        events.iter().find_map(|event| match *event {
            Event::KingRose { seat } => Some(usize::from(seat)),
            _ => None,
        })
    };
    let before_a_rise = |seed| {
        let mut setup = Setup::new(seed, [Seat::Warlord(Warlord::Hard); SEATS]);
        setup.options.mode = Mode::Siege;
        let mut state = State::new(setup).unwrap();
        while state.winner().is_none() && rises(&state).is_none() {
            state.step(&NO_INPUTS);
        }
        Some((state, rises(&state)?))
    };
    let (mut confirmed, seat) = (0..50).find_map(before_a_rise).unwrap();
    let mut scene = Scene::new(&confirmed, Default::default(), [false; SEATS]);
    let [previous, current] = predict(&mut scene, &confirmed, &NO_INPUTS, 5);
    let shows_a_rise = |scene: &mut Scene, confirmed: &State| {
        let view = View {
            previous: &previous,
            current: &current,
            fraction: 1.0,
            confirmed,
        };
        [
            heard(scene, &view).contains(&Cue::KingRises),
            scene.picture.shown.corners[seat].alive,
        ]
    };
    assert_eq!(shows_a_rise(&mut scene, &confirmed), [false; 2]);
    let events = confirmed.step(&NO_INPUTS);
    scene.confirmed(confirmed.tick(), &events);
    assert_eq!(shows_a_rise(&mut scene, &confirmed), [true; 2]);
}

#[test]
fn a_corrected_shield_glides_but_the_players_own_never_lags() {
    let (confirmed, mut scene) = start([Seat::PERSON; SEATS]);
    scene.own[0] = true;
    let mut show = |target: u16| {
        let [previous, current] = predict(
            &mut scene,
            &confirmed,
            &[Some(Input {
                target,
                button: false,
            }); SEATS],
            20,
        );
        scene.update(
            &View {
                previous: &previous,
                current: &current,
                fraction: 1.0,
                confirmed: &confirmed,
            },
            FRAME_SECONDS,
        );
        [0, 1].map(|seat| scene.picture.shown.corners[seat].shield)
    };
    assert_eq!(show(5_000), [5_000.0; 2]);
    let [own, remote] = show(7_000);
    assert_eq!(own, 7_000.0);
    assert!((5_001.0..5_400.0).contains(&remote), "{remote}");
    let settled = (0..40).map(|_| show(7_000)[1]).last().unwrap();
    assert!((6_980.0..=7_000.0).contains(&settled), "{settled}");
}

#[test]
fn no_ball_jumps_when_remote_inputs_arrive_a_tenth_of_a_second_late() {
    let (mut confirmed, mut scene) = start([Seat::PERSON; SEATS]);
    let mut pilots = [0, 1, 2, 3].map(|seed| Autopilot::new(Warlord::Hard, seed));
    let (mut raw_jump, mut drawn_jump) = (0.0_f32, 0.0_f32);
    let mut last: Option<(Vec2, Vec2)> = None;
    for _ in 0..6_000 {
        let inputs: Inputs = std::array::from_fn(|seat| Some(pilots[seat].input(&confirmed, seat)));
        confirmed.step(&inputs);
        let [previous, current] = predict(&mut scene, &confirmed, &inputs, 12);
        scene.update(
            &View {
                previous: &previous,
                current: &current,
                fraction: 1.0,
                confirmed: &confirmed,
            },
            FRAME_SECONDS,
        );
        let now = scene.picture.shown.balls[0]
            .map(|ball| (layout::units(current.balls()[0].position), ball.at));
        if let (Some((was_raw, was_drawn)), Some((raw, drawn))) = (last, now) {
            raw_jump = raw_jump.max(was_raw.distance(raw));
            drawn_jump = drawn_jump.max(was_drawn.distance(drawn));
        }
        last = now;
    }
    assert!(raw_jump > 60.0, "nothing was corrected: {raw_jump}");
    assert!(drawn_jump < raw_jump / 3.0, "{drawn_jump} of {raw_jump}");
}

#[test]
fn the_arena_and_its_margins_fit_any_window() {
    for (width, height) in [
        (800.0, 600.0),
        (3840.0, 2160.0),
        (700.0, 700.0),
        (390.0, 844.0),
        (5120.0, 600.0),
    ] {
        let area = Rect::new(0.0, 0.0, width, height);
        let layout = Layout::new(area);
        let size = bulwark_sim::geometry::ARENA_SIZE;
        assert!(
            [0, size]
                .iter()
                .all(|&end| area.contains(layout.to_window(Vector::new(end, end))))
        );
        assert!(layout.margin() >= 179.9, "{width}x{height}");
    }
}
