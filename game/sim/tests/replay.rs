//! Replays hold what was played, and say so when they do not.

use bulwark_sim::{Autopilot, Error, Playback, Replay, ReplayWriter, Seat, Setup, State, Warlord};

/// Records a person who leaves for a while, and gives the text with the state at every frame.
fn record(ticks: u32, meddle: impl Fn(&mut State)) -> (String, Vec<State>) {
    let mut setup = Setup::new(
        8,
        [
            Seat::PERSON,
            Seat::Warlord(Warlord::Hard),
            Seat::Idle,
            Seat::Empty,
        ],
    );
    setup.tuning.ball_speed = 333;
    let mut state = State::new(setup).unwrap();
    let mut pilot = Autopilot::new(Warlord::Medium, 1);
    let mut writer = ReplayWriter::new(&state, ["Åsa", "b\n", "", ""].map(String::from));
    let (mut text, mut states) = (String::new(), vec![state]);
    for tick in 0..ticks {
        let inputs = [
            (tick / 500 != 2).then(|| pilot.input(&state, 0)),
            None,
            None,
            None,
        ];
        state.step(&inputs);
        meddle(&mut state);
        writer.record(&inputs, &state);
        text += &writer.take_text();
        states.push(state);
    }
    (text + &writer.finish(), states)
}

#[test]
fn a_replay_gives_every_state_by_stepping_or_seeking() {
    let (text, states) = record(8_000, |_| ());
    let replay = Replay::parse(&text).unwrap();
    assert_eq!(
        (replay.frames(), replay.restores(), replay.is_complete()),
        (8_000, 0, true)
    );
    assert_eq!(replay.names()[0], "Åsa");
    assert_eq!(replay.last_state().setup().tuning.ball_speed, 333);
    let mut playback = Playback::new(replay);
    for state in &states[1..] {
        playback.step().unwrap();
        assert_eq!(playback.state(), state);
    }
    assert_eq!(playback.step(), None);
    for frame in [7_999, 0, 3_600, 3_599, 9_000] {
        playback.seek(frame);
        assert_eq!(playback.state(), &states[(frame as usize).min(8_000)]);
    }
}

#[test]
fn a_state_that_the_inputs_did_not_lead_to_is_recorded_whole() {
    let (text, states) = record(1_000, |state| {
        if state.tick() == 450 {
            state.corrupt()
        }
    });
    let mut playback = Playback::new(Replay::parse(&text).unwrap());
    assert_eq!(playback.replay().restores(), 1);
    playback.seek(449);
    playback.step();
    assert_eq!(playback.state(), &states[450]);
    assert_eq!(playback.replay().last_state(), &states[1_000]);
}

#[test]
fn a_replay_cut_anywhere_opens_up_to_the_cut() {
    let (text, states) = record(700, |_| ());
    let header_bytes = text.find('\n').unwrap();
    for cut in (header_bytes..text.len() - 1).step_by(7) {
        let replay = Replay::parse(&text[..cut]).unwrap();
        assert!(!replay.is_complete());
        assert_eq!(replay.last_state(), &states[replay.frames() as usize]);
    }
    assert!(matches!(
        Replay::parse(&text[..header_bytes - 9]),
        Err(Error::Cut(_))
    ));
}

#[test]
fn line_endings_and_empty_lines_do_not_matter() {
    let (text, states) = record(300, |_| ());
    let replay = Replay::parse(&format!("\r\n{} \r\n", text.replace('\n', " \r\n\r\n"))).unwrap();
    assert_eq!(
        (replay.last_state(), replay.is_complete()),
        (&states[300], true)
    );
}

#[test]
fn a_changed_or_foreign_replay_is_refused() {
    let (text, states) = record(700, |_| ());
    let error = |text: &str| Replay::parse(text).unwrap_err();
    let without_line = |gone: usize| {
        text.lines()
            .enumerate()
            .filter(|&(line, _)| line != gone)
            .map(|(_, line)| format!("{line}\n"))
            .collect::<String>()
    };
    assert!(matches!(
        error(&without_line(2)),
        Error::Diverged { tick: 360, .. }
    ));
    assert!(matches!(
        error(&text.replace("\"ball_speed\":333", "\"ball_speed\":334")),
        Error::Diverged { tick: 120, .. }
    ));
    assert!(
        matches!(error(&text.replacen("runs", "rnus", 1)), Error::Damaged(cause) if cause.contains("line 2"))
    );
    assert!(
        matches!(error(&text.replace("[[120,", "[[255,")), Error::Damaged(cause) if cause.contains("more than a second"))
    );
    assert!(matches!(
        error(&text.replace("\"rules\":1", "\"rules\":999")),
        Error::UnknownVersion { what: "rules", .. }
    ));
    assert!(
        matches!(error(&states[0].to_json()), Error::Foreign { found, .. } if found.contains("bulwark-state"))
    );
    assert!(
        matches!(error(&text.repeat(2)), Error::Damaged(cause) if cause.contains("after the end"))
    );
}
