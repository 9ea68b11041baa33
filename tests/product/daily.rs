//! The daily challenge, as a friend's `replay --verify` sees it.

use bulwark_client::practice::{Daily, PUPIL};
use bulwark_lab::{Person, Skill};
use bulwark_sim::{NO_INPUTS, ReplayWriter, Setup, State};
use serde_json::json;

use crate::support::Home;

/// The replay of a modelled person's match, and its last state.
pub fn played(setup: Setup, name: &str) -> (String, State) {
    let (mut state, mut inputs) = (State::new(setup).unwrap(), NO_INPUTS);
    let mut writer = ReplayWriter::new(&state, ["", "", "", name].map(String::from));
    let mut person = Person::new(PUPIL, Skill::Skilled, true, 1);
    while state.winner().is_none() {
        inputs[PUPIL] = Some(person.input(&state));
        state.step(&inputs);
        writer.record(&inputs, &state);
    }
    (writer.finish(), state)
}

#[test]
fn verify_gives_the_day_the_result_and_the_assists_or_else_the_flaw() {
    let home = Home::new();
    let fair = Daily("2027-03-14".parse().unwrap()).setup();
    let (mut assisted, mut tuned) = (fair, fair);
    assisted.assists[PUPIL].slowed = true;
    tuned.tuning.shield_half_length += 1;
    for (setup, is_assisted, words) in [
        (fair, false, "without assists"),
        (assisted, true, "Assists: "),
    ] {
        let (replay, last) = played(setup, "Ada");
        home.write("day.replay", replay);
        let daily = &home.json("replay day.replay --verify")["daily"];
        let fields = ["date", "valid", "won", "ticks", "assisted"].map(|name| daily[name].clone());
        let is_won = last.winner() == Some(PUPIL);
        let expected = json!(["2027-03-14", true, is_won, last.round_ticks(), is_assisted]);
        assert_eq!(json!(fields), expected);
        let said = home.stdout("replay day.replay --verify");
        assert!(
            said.contains("A true result of the daily challenge of 14 March 2027"),
            "{said}"
        );
        assert!(
            said.contains(words) && !said.contains("Assists: ."),
            "{said}"
        );
    }

    home.write("day.replay", played(tuned, "Ada").0);
    assert_eq!(
        home.json("replay day.replay --verify")["daily"]["valid"],
        false
    );
    assert!(
        home.stdout("replay day.replay --verify")
            .contains("Not a result")
    );

    home.json("simulate --seats easy,easy,easy,easy --seed 7 --ticks 200 --record other.replay");
    assert_eq!(home.json("replay other.replay --verify").get("daily"), None);
}
