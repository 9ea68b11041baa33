//! A state is the whole match: it can be saved, rolled back and checksummed.

use bulwark_sim::{
    Arena, Assists, Autopilot, BallStatus, Error, Input, Mode, NO_INPUTS, Seat, Setup, State,
    Warlord,
};
use ggrs::{GgrsRequest, SessionBuilder};
use serde_json::{Value, json};

fn mixed_match(seed: u32) -> State {
    let seats = [
        Warlord::Hard,
        Warlord::Tron,
        Warlord::Medium,
        Warlord::Random,
    ]
    .map(Seat::Warlord);
    let mut setup = Setup::new(seed, seats);
    setup.options.wins = 2;
    setup.options.ghosts = seed.is_multiple_of(2);
    State::new(setup).unwrap()
}

fn in_siege(classic: State, arena: Arena) -> State {
    let mut setup = *classic.setup();
    setup.seats[2] = Seat::Warlord(Warlord::Champion);
    setup.options.mode = Mode::Siege;
    setup.options.arena = arena;
    State::new(setup).unwrap()
}

/// One start for each arena of siege, and some of classic.
fn starts(of_seed: fn(u32) -> State) -> impl Iterator<Item = State> {
    let sieges = (0..).zip(Arena::ALL);
    let sieges = sieges.map(move |(seed, &arena)| in_siege(of_seed(seed), arena));
    (0..3).map(of_seed).chain(sieges)
}

fn play_until(mut state: State, stop: impl Fn(&State) -> bool) -> State {
    while state.winner().is_none() && !stop(&state) {
        state.step(&NO_INPUTS);
    }
    state
}

#[test]
fn the_seed_decides_the_match() {
    let ending = |seed| play_until(mixed_match(seed), |_| false);
    assert_eq!(ending(1), ending(1));
    assert_ne!(ending(1).tick(), ending(3).tick());
}

#[test]
fn a_match_that_keeps_passing_through_json_ends_the_same() {
    for start in starts(mixed_match) {
        let mut resumed = start;
        while resumed.winner().is_none() {
            resumed.step(&NO_INPUTS);
            resumed.validate().unwrap();
            if resumed.tick().is_multiple_of(53) {
                resumed = State::from_json(&resumed.to_json()).unwrap();
            }
        }
        assert_eq!(resumed.checksum(), play_until(start, |_| false).checksum());
    }
}

#[test]
fn a_tick_and_a_checksum_allocate_nothing() {
    let mut state = mixed_match(5);
    let allocations = allocation_counter::measure(|| {
        while state.winner().is_none() {
            state.step(&NO_INPUTS);
            std::hint::black_box(state.checksum());
        }
    });
    assert_eq!(allocations.count_total, 0);
}

/// The JSON pointer of every number, flag and word in `value`.
fn leaves(value: &Value, pointer: String) -> Vec<String> {
    match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, field)| leaves(field, format!("{pointer}/{key}")))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| leaves(item, format!("{pointer}/{index}")))
            .collect(),
        _ => vec![pointer],
    }
}

/// `state` with one leaf replaced, if that is still a state as far as its types go.
fn edited(state: &Value, pointer: &str, leaf: &Value) -> Option<State> {
    let mut state = state.clone();
    *state.pointer_mut(pointer).unwrap() = leaf.clone();
    serde_json::from_value(state).ok()
}

fn with_a_ball_in_hand() -> State {
    play_until(mixed_match(2), |state| {
        state.tick() > 2_500 && state.thinking(0).unwrap().victim.is_some()
    })
}

/// JSON leaves out siege's fields while they are zero, so this state has them all.
fn in_the_thick_of_a_siege() -> State {
    let has_all = |state: &State| {
        let corners = state.corners();
        state.balls().iter().any(|ball| ball.heat > 0)
            && state
                .balls()
                .iter()
                .any(|ball| ball.status == BallStatus::Waiting)
            && state.to_json().contains("repeat")
            && corners.iter().any(|corner| !corner.alive)
            && corners.iter().any(|corner| corner.feats.blazes > 0)
    };
    let mut stops = (0..20).map(|seed| {
        play_until(
            in_siege(mixed_match(seed), Arena::built_in("mill").unwrap()),
            has_all,
        )
    });
    let state = stops.find(has_all).unwrap();
    for field in ["heat", "wait_ticks", "feats", "fall_number"] {
        assert!(state.to_json().contains(&format!("{field:?}")), "{field}");
    }
    state
}

fn with_all_of_rules_3() -> State {
    let mut setup = *in_siege(mixed_match(1), Arena::built_in("granary").unwrap()).setup();
    (setup.options.runes, setup.assists[1]) = (true, Assists::FULL);
    let has_all = |state: &State| {
        let fields = ["damage", "until_ticks", "strained_until", "whiffs"];
        state.tick().is_multiple_of(100)
            && fields.iter().all(|field| state.to_json().contains(field))
    };
    let state = play_until(State::new(setup).unwrap(), has_all);
    assert!(has_all(&state));
    state
}

#[test]
fn changing_any_field_changes_the_checksum() {
    change_each_field(with_a_ball_in_hand());
    change_each_field(in_the_thick_of_a_siege());
    change_each_field(with_all_of_rules_3());
}

fn change_each_field(state: State) {
    let tree = json!(state);
    let others = json!([0, 1, true, false, null, "easy", "slow", "catch", "away", "absent", "classic", "forge", "wall", "ram", "ward", 2, 3, 60, 400, 500, {"countdown": {"ticks_left": 1}},
        {"rune": "ram", "at": {"x": 0, "y": 0}, "from_ticks": 0, "until_ticks": 0},
        {"victim": 1, "position": 0}, {"throw": 0}, "0001".repeat(48),
        {"entry": {"from_centre": {"x": 0, "y": 0}, "velocity": {"x": 1, "y": 1}}, "guarded_ticks": 0, "reached": null}]);
    let mut unchanged = Vec::new();
    for pointer in leaves(&tree, String::new()) {
        let mut changed = others
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|leaf| edited(&tree, &pointer, leaf))
            .filter(|other| *other != state);
        match changed.next() {
            Some(other) => assert_ne!(other.checksum(), state.checksum(), "{pointer}"),
            // A crate cannot become another kind without losing its `hits` too.
            None if pointer.ends_with("/kind") => {}
            None => unchanged.push(pointer),
        }
    }
    assert_eq!(
        unchanged, [""; 0],
        "this test knows no other value for these fields"
    );
}

#[test]
fn any_state_that_validates_can_be_played() {
    push_each_field_to_extremes(with_a_ball_in_hand());
    push_each_field_to_extremes(in_the_thick_of_a_siege());
    push_each_field_to_extremes(with_all_of_rules_3());
}

fn push_each_field_to_extremes(state: State) {
    let tree = json!(state);
    let extremes = json!([
        0,
        1,
        3,
        4,
        255,
        2_400,
        32_767,
        65_535,
        432_000,
        i32::MAX,
        u32::MAX,
        -1,
        -32_768,
        i32::MIN,
        true,
        false
    ]);
    let (mut played, mut refused) = (0, 0);
    for pointer in &leaves(&tree, String::new()) {
        for mut state in extremes
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|leaf| edited(&tree, pointer, leaf))
        {
            if state.validate().is_err() {
                refused += 1;
                continue;
            }
            for seat in 0..4 {
                std::hint::black_box((state.warning(seat % 2), state.trajectory(seat, 0)));
            }
            for _ in 0..600 {
                state.step(&NO_INPUTS);
            }
            assert!(
                state.validate().is_ok(),
                "{pointer}: {:?}",
                state.validate()
            );
            played += 1;
        }
    }
    assert!(
        played > 500 && refused > 200,
        "{played} played, {refused} refused"
    );
}

/// Found by the fuzzer: such a state passed, and then stepped into one that did not.
#[test]
fn a_round_cannot_be_older_than_its_standing_kings_allow() {
    let state = mixed_match(0);
    let collapse = state.setup().tuning.collapse_from_ticks;
    let aged = |ticks: u32| edited(&json!(state), "/arena/round_ticks", &json!(ticks)).unwrap();
    assert!(aged(collapse).validate().is_err() && aged(collapse + 400).validate().is_err());
    let mut oldest = aged(collapse - 1);
    for _ in 0..2_000 {
        oldest.validate().unwrap();
        oldest.step(&NO_INPUTS);
    }
}

#[test]
fn differences_are_named_in_words() {
    let state = mixed_match(0);
    let other = edited(&json!(state), "/arena/balls/1/velocity/x", &json!(7)).unwrap();
    assert_eq!(
        state.differences(&other),
        ["ball 1 velocity x: 0 against 7"]
    );

    let [forge, mill] = [
        Arena::built_in("forge").unwrap(),
        Arena::built_in("mill").unwrap(),
    ]
    .map(|arena| {
        let mut options = state.setup().options;
        (options.mode, options.arena) = (Mode::Siege, arena);
        let mut setup = *state.setup();
        setup.set_options(options);
        State::new(setup).unwrap()
    });
    assert_eq!(
        forge.differences(&mill),
        [r#"setup options arena: "forge" against "mill""#]
    );
}

#[test]
fn a_bad_state_file_is_refused_with_its_cause() {
    let text = mixed_match(0).to_json();
    let error = |text: &str| State::from_json(text).unwrap_err();
    assert!(matches!(error(&text[..text.len() / 2]), Error::Cut(_)));
    assert!(matches!(error(""), Error::Foreign { .. }));
    assert!(matches!(
        error("{\"name\": \"other\"}"),
        Error::Foreign { .. }
    ));
    assert!(matches!(error(&"[".repeat(100_000)), Error::Foreign { .. }));
    assert!(matches!(error(&" ".repeat(2 << 20)), Error::TooLarge(_)));
    assert!(matches!(
        error(&text.replace("\"version\": 1", "\"version\": 2")),
        Error::UnknownVersion { found: 2, .. }
    ));
    assert!(
        matches!(error(&text.replace("\"shield\"", "\"sheild\"")), Error::Damaged(cause) if cause.contains("sheild"))
    );
    assert!(matches!(
        error(&text.replace("\"shield\": 5000", "\"shield\": 50000")),
        Error::OutOfRange { value: 50_000, .. }
    ));
}

#[derive(Debug)]
struct TwoPeople;

impl ggrs::Config for TwoPeople {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = State;
    type Address = ();
}

#[test]
fn ggrs_sync_test_passes_over_whole_matches() {
    let with_two_people = |seed| {
        let seats = [
            Seat::PERSON,
            Seat::PERSON,
            Seat::Warlord(Warlord::Hard),
            Seat::Warlord(Warlord::Tron),
        ];
        State::new(Setup::new(seed, seats)).unwrap()
    };
    for mut state in starts(with_two_people) {
        let seed = state.setup().seed;
        let mut pilots =
            [Warlord::Hard, Warlord::Random].map(|warlord| Autopilot::new(warlord, seed));
        let builder = SessionBuilder::<TwoPeople>::new()
            .with_num_players(2)
            .unwrap();
        let mut session = builder
            .with_check_distance(7)
            .start_synctest_session()
            .unwrap();
        while state.winner().is_none() {
            for (seat, pilot) in pilots.iter_mut().enumerate() {
                session
                    .add_local_input(seat, pilot.input(&state, seat))
                    .unwrap();
            }
            for request in session.advance_frame().unwrap() {
                match request {
                    GgrsRequest::SaveGameState { cell, frame } => {
                        cell.save(frame, Some(state), Some(state.checksum().0.into()))
                    }
                    GgrsRequest::LoadGameState { cell, .. } => state = cell.load().unwrap(),
                    GgrsRequest::AdvanceFrame { inputs } => {
                        drop(state.step(&[Some(inputs[0].0), Some(inputs[1].0), None, None]))
                    }
                }
            }
        }
    }
}
