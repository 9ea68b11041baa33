//! Tuning files, and the version of the rules that states and replays carry.

use bulwark_sim::{
    Arena, Error, Mode, NO_INPUTS, RULES_VERSION, Replay, ReplayWriter, Seat, Setup, State, Tuning,
    Warlord,
};

use super::{MIXED, siege};

fn record(mut state: State, ticks: u32) -> (String, State) {
    let mut writer = ReplayWriter::new(&state, Default::default());
    for _ in 0..ticks {
        state.step(&NO_INPUTS);
        writer.record(&NO_INPUTS, &state);
    }
    (writer.finish(), state)
}

#[test]
fn a_tuning_travels_in_states_replays_and_between_peers() {
    let mut setup = siege(3, MIXED, Arena::built_in("mill").unwrap());
    let text = "\u{feff}Ball-Speed = 700\r\n\r\n[siege]\r\nwalls = [9, 21, 21, 3]\r\nchampion.wobble = 5\r\n";
    setup.tuning = setup.tuning.with_overrides(text).unwrap();
    let values = setup.tuning.siege.unwrap();
    assert_eq!(
        (
            setup.tuning.ball_speed,
            values.walls[3],
            values.champion.wobble
        ),
        (700, 3, 5)
    );

    let (replay, state) = record(State::new(setup).unwrap(), 2_000);
    assert_eq!(state.setup(), &setup);
    assert_eq!(Replay::parse(&replay).unwrap().last_state(), &state);
    assert_eq!(State::from_json(&state.to_json()).unwrap(), state);
    let classic = State::new(Setup::new(1, [Seat::PERSON; 4])).unwrap();
    for state in [state, classic] {
        let bytes = postcard::to_stdvec(&state).unwrap();
        assert_eq!(postcard::from_bytes::<State>(&bytes).unwrap(), state);
    }
}

#[test]
fn a_printed_tuning_reads_back() {
    for &mode in Mode::ALL {
        let tuning = Tuning::of(mode);
        let other = tuning
            .with_overrides("ball_speed = 100\nhard.aims = false")
            .unwrap();
        assert_eq!(other.with_overrides(&tuning.to_toml()).unwrap(), tuning);
    }
}

#[test]
fn a_bad_tuning_file_is_refused_by_its_key() {
    let refusal = |mode, text: &str| {
        Tuning::of(mode)
            .with_overrides(text)
            .unwrap_err()
            .to_string()
    };
    for (text, cause) in [
        ("bal_speed = 5", "`bal_speed` is not a tuning value"),
        (
            "ball_speed = 9000",
            "`ball_speed` is 9000, but must be from 100 to 2400",
        ),
        (
            "ball_speed = 1.5",
            "`ball_speed` is 1.5, but must be a whole number",
        ),
        ("ball_speed = 'fast'", "`ball_speed` is \"fast\""),
        ("ball_speed = fast", "line 1, `ball_speed = fast`"),
        ("ball_speed.x = 1", "`ball_speed` is {"),
        ("[easy]\nwobble = 20000", "`easy.wobble` is 20000"),
        (
            "[hard]\naims = 1",
            "`hard.aims` is 1, but must be true or false",
        ),
        ("siege = 1", "`siege` must be a table"),
        ("siege.stun_ticks = -1", "`siege.stun_ticks` is -1"),
        (
            "siege.walls = [1]",
            "`siege.walls` is [1], but must be four",
        ),
        ("siege.walls = [1, 2, 3, 22]", "`siege.walls` is [1,2,3,22]"),
        (&format!("a = {}", "[".repeat(50_000)), "line 1"),
        (&"#".repeat(70_000), "larger than"),
    ] {
        let message = refusal(Mode::Siege, text);
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(Mode::Classic, "siege.returns = 0").contains("`siege` belongs to siege"));
}

#[test]
fn a_file_carries_the_oldest_rules_that_can_play_it() {
    let rules = |setup: Setup| {
        let file = State::new(setup).unwrap().to_json();
        serde_json::from_str::<serde_json::Value>(&file).unwrap()["rules"].as_u64()
    };
    let mut setup = siege(0, [Warlord::Hard; 4], Arena::built_in("forge").unwrap());
    assert_eq!(rules(setup), Some(3));
    let siege = setup.tuning.siege.as_mut().unwrap();
    (siege.rest, siege.extras) = Default::default();
    assert_eq!(rules(setup), Some(2));
    let (mut with_runes, mut elsewhere) = (setup, setup);
    (with_runes.options.runes, elsewhere.options.arena) = (true, Arena::ALL[6]);
    assert_eq!([with_runes, elsewhere].map(rules), [Some(3); 2]);
    setup.options.mode = Mode::Classic;
    assert_eq!(rules(setup), Some(1));
    assert_eq!(setup.settled(), Setup::new(0, setup.seats));
    setup.seats[1] = Seat::Warlord(Warlord::Champion);
    assert_eq!(rules(setup), Some(2));
}

#[test]
fn a_file_from_a_newer_release_says_so_whatever_else_is_in_it() {
    let (replay, state) = record(
        State::new(siege(0, MIXED, Arena::built_in("forge").unwrap())).unwrap(),
        10,
    );
    for (key, known) in [("rules", RULES_VERSION), ("version", 1)] {
        let newer = |text: &str| {
            let text = text
                .replace("\": ", "\":")
                .replace("\"forge\"", "\"moat\",\"tide\":[1]");
            text.replacen(
                &format!("\"{key}\":{known}"),
                &format!("\"new\":{{}},\"{key}\":{}", known + 1),
                1,
            )
        };
        let errors = [
            State::from_json(&newer(&state.to_json())).unwrap_err(),
            Replay::parse(&newer(&replay)).unwrap_err(),
        ];
        for error in errors {
            assert!(matches!(error, Error::UnknownVersion { .. }), "{error}");
            assert!(error.to_string().contains("newer release"));
        }
    }
}
