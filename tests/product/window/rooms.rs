//! A lasting room in the window: making one, opening it again, and idling in one.

use super::lobby::open_on;
use super::slow_home;
use crate::support::network::Machine;
use crate::support::peer::Peer;

#[test]
#[ignore = "run by tests/shipping"]
fn my_rooms_opens_a_room_again_with_its_link_and_its_rules() {
    let (machine, home) = (Machine::new(), slow_home(""));
    let window = open_on(&machine, &home, "");
    window.click("rooms-title");
    window.click("rooms-name");
    window.type_text("Friday night\n");
    window.click("host-lan");
    let shown_invite = || {
        window.wait_for("the invite", |outline| {
            outline.texts.iter().find(|it| it.contains("/#")).cloned()
        })
    };
    let invite = shown_invite();
    window.click("policy-rotation");
    window.wait_for_text("Winner stays");
    window.click("common-leave");
    window.click("question-risky");
    // A guest who came as it closed would be left in charge.
    let address = invite.split('/').next().unwrap().split(':');
    window.poll("the port to close", || {
        let status = machine
            .command("nc")
            .arg("-z")
            .args(address.clone())
            .status();
        (!status.unwrap().success()).then_some(())
    });

    let guest = Peer::start(&machine, &format!("join {invite} --headless --name Bo"));
    guest.wait_for_text("host is away");
    window.click("rooms-open");
    assert_eq!(shown_invite(), invite);
    window.wait_for_text("Winner stays");
    window.wait_for_text("Bo joined");
    assert!(home.is_private("rooms/room-friday-night.json"));
}

#[test]
#[ignore = "run by tests/shipping"]
fn an_idle_player_is_warned_and_stood_up_and_the_room_plays_on() {
    let (machine, home) = (Machine::new(), slow_home(""));
    let host = Peer::start(&machine, "host --room a --headless --json --idle-limit 6");
    let window = open_on(
        &machine,
        &home,
        &format!("join {} --name Lin", host.invite()),
    );
    window.widget("online-ready");
    let guest = Peer::start(
        &machine,
        &format!("join {} --headless --json", host.invite()),
    );
    window.wait_for_text("The others are waiting");
    assert!(host.events("start").is_empty());
    guest.wait_for("start");
    window.wait_for_text("You are watching");
    assert!(home.read("recent-rooms.json").contains("\"label\": \"a\""));
}
