//! Bots in real time.

use bulwark_lab::{Bot, Limits, LiveBot, Reason};
use bulwark_sim::{Input, NO_INPUTS, Replay, Seat, Setup, State};

use super::{PATIENT, shell_bot, wait_until};
use crate::support::network::Machine;
use crate::support::peer::Peer;
use crate::support::{BULWARK, Home};

#[test]
fn a_late_answer_keeps_the_last_input_and_an_exit_frees_the_seat() {
    let home = Home::new();
    let gate = home.path("gate").display().to_string();
    let command = shell_bot(&format!(
        r#"n=$((n+1)); [ $n = 2 ] && until [ -e {gate}2 ]; do sleep 0.01; done
        [ $n = 3 ] && {{ until [ -e {gate}3 ]; do sleep 0.01; done; exit; }}
        echo '{{"type":"action","candidate":'$n'}}'"#
    ));
    let mut limits = Limits::default();
    limits.turn = std::time::Duration::from_secs(60);
    limits.start = Some(limits.turn);
    let mut bot =
        LiveBot::start(Bot::new(&format!("mine={command}").parse().unwrap(), limits).unwrap());
    let mut state = State::new(Setup::new(1, [Seat::PERSON; 4])).unwrap();
    let at = |target| {
        Some(Input {
            target,
            button: false,
        })
    };

    wait_until("the first answer", || bot.input(&state, 2) == at(1_000));
    for _ in 0..100 {
        state.step(&NO_INPUTS);
        assert_eq!(bot.input(&state, 2), at(1_000));
    }
    home.write("gate2", "");
    wait_until("the late answer", || bot.input(&state, 2) == at(2_000));
    assert_eq!(bot.take_takeover(), None);
    home.write("gate3", "");
    wait_until("the takeover", || bot.input(&state, 2).is_none());
    assert_eq!(bot.take_takeover().unwrap().fault.reason, Reason::Exited);
}

#[test]
fn online_a_bots_inputs_travel_as_a_persons_do() {
    let (machine, home) = (Machine::new(), Home::new());
    let args = format!(
        "host --seats mine,remote,easy,easy --headless --json --ticks 720 --seed 1 {PATIENT}"
    );
    let bot = format!(
        "mine={}",
        shell_bot(r#"echo '{"type":"action","candidate":9,"hold":30}'"#)
    );
    let mut host = Peer::spawn(
        home.enter(&mut machine.command(BULWARK))
            .args(args.split(' '))
            .args(["--bot", &bot]),
    );
    let mut guest = Peer::start(
        &machine,
        &format!(
            "join {} --headless --json --ticks 720 --record match.replay",
            host.invite()
        ),
    );
    assert_eq!(
        host.wait_for("end")["checksum"],
        guest.wait_for("end")["checksum"]
    );
    host.expect_exit(0);
    guest.expect_exit(0);
    let replay = std::fs::read_to_string(guest.home().join("match.replay")).unwrap();
    let seen_by_guest = *Replay::parse(&replay).unwrap().last_state();
    let corner = seen_by_guest.corners()[0];
    assert_eq!((corner.shield, corner.standing_in), (9_000, false));
}
