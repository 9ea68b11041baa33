//! Windows in an online lobby, over real WebRTC.

use super::{close, open_with, replays, slow_home};
use crate::support::display::Window;
use crate::support::internet::{HUB, Internet, Network, nostr_relay};
use crate::support::network::Machine;
use crate::support::peer::Peer;
use crate::support::{BULWARK, Home};

pub(super) fn open_on(machine: &Machine, home: &Home, args: &str) -> Window {
    open_with(machine.command(BULWARK), home, args)
}

/// Opens a lobby from the title, and returns the invite that it shows.
pub(super) fn host_on_the_lan(host: &Window) -> String {
    host.click("Host online");
    host.click("On this network");
    host.wait_for("an invite", |outline| {
        outline
            .texts
            .iter()
            .find(|text| text.contains(Machine::ADDRESS))
            .cloned()
    })
}

#[test]
fn two_windows_go_through_the_lobby_into_a_match_and_a_rematch() {
    let machine = Machine::new();
    let homes = [slow_home("name = \"Ada\""), slow_home("name = \"Grace\"")];
    let [host, guest] = homes.each_ref().map(|home| open_on(&machine, home, ""));
    let invite = host_on_the_lan(&host);
    host.wait_for_text("Waiting for players");
    guest.click("Join online");
    guest.click("Invite or link");
    guest.type_text(&invite);
    guest.press("Return");
    guest.wait_for_text("Ada");
    host.wait_for_text("Grace");

    guest.click("Say something");
    guest.type_text("good luck");
    guest.press("Return");
    host.wait_for_text("Grace: good luck");
    // Leave only the two people, so that one fall ends the match.
    for (corner, steps) in [("Azure", 3), ("Emerald", 4)] {
        host.click_along(corner, 0.1);
        host.press(&vec!["Left"; steps - 1].join(" "));
        host.wait_for_text(&format!("{corner}: Empty"));
    }
    // A change of the rules that reached the guest after its click would clear the mark.
    guest.wait_for("both empty corners", |outline| {
        let empty = outline.texts.iter().filter(|text| *text == "Empty");
        (empty.count() == 2).then_some(())
    });
    guest.click("Ready");
    guest.widget("Not ready");
    host.click_along("Ball speed", 0.95);
    guest.wait_for_text("Ball speed: Fast");
    host.wait_for_text("Waiting until all are ready");
    guest.click("Ready");
    host.click("Start");

    for window in [&host, &guest] {
        window.wait_for_text("Catch: hold");
        window.xdotool("keydown Left");
    }
    for window in [&host, &guest] {
        window.widget("Rematch");
        window.xdotool("keyup Left");
    }
    let [ours, theirs] = homes
        .each_ref()
        .map(|home| home.json(&format!("replay {} --verify", replays(home)[0])));
    assert!(ours["winner"].is_u64() && ours == theirs, "{ours} {theirs}");

    guest.click("Phrases");
    guest.click("One more?");
    host.wait_for_text("Grace: One more?");
    for window in [&host, &guest] {
        window.wait_for_text(": 1 / 1");
        window.wait_for_text(": 0 / 1");
    }
    guest.click("Rematch");
    host.wait_for_text("Ready for a rematch: Grace");
    host.click("Lobby");
    guest.widget("Swap corners");
    host.click("Start");
    for (window, home) in [&host, &guest].into_iter().zip(&homes) {
        window.wait_for_text("Catch: hold");
        window.wait_for("a second replay", |_| {
            (replays(home).len() == 2).then_some(())
        });
    }
    close(guest);
    host.wait_for("news of the takeover", |outline| {
        outline
            .texts
            .iter()
            .any(|text| text.contains("Grace") && !text.contains("luck"))
            .then_some(())
    });
    close(host);
}

#[test]
fn a_listed_game_is_joined_with_one_click_and_its_host_can_remove_and_bar_and_undo_it() {
    let machine = Machine::new();
    let homes = [slow_home("name = \"Ada\""), slow_home("")];
    let host = open_on(&machine, &homes[0], "");
    let neighbour = machine.attach("10.77.0.2");
    let guest = open_on(&neighbour, &homes[1], "");
    host_on_the_lan(&host);
    host.click("List on this network");
    guest.click("Join online");
    guest.click("Ada's game");

    let point_at = |label| {
        let [x, y, ..] = host.widget(label).rect;
        host.xdotool(&format!("mousemove {} {}", x + 9, y + 9));
    };
    for (button, line) in [("Remove", "one more"), ("Leave", "and then bed")] {
        host.click("Say something");
        point_at(button);
        host.type_text(&format!("hello\n{line}\n"));
        guest.wait_for_text(&format!("Ada: {line}"));
    }
    point_at("Remove");
    host.xdotool("click --repeat 2 --delay 60 1");
    host.wait_for_text("Remove Guest?");
    host.click("Remove them");
    guest.wait_for_text("The host sent you away, but can undo it for 1");
    host.wait_for_text("Waiting for a friend");
    host.click("People");
    host.click("Undo");
    guest.widget("Ready");
    host.click("Bar");
    host.click("Bar them");
    guest.wait_for_text("Barred");
    host.click("Undo");

    guest.click("Swap corners");
    guest.click("Ask to swap");
    guest.wait_for_text("You have asked for Crimson");
    host.click("Done");
    host.click("Accept the swap");
    host.wait_for_text("Violet: Local player");
}

#[test]
fn a_copied_invite_pastes_and_a_wrong_one_is_explained() {
    let (machine, home) = (Machine::new(), slow_home(""));
    let window = open_on(&machine, &home, "");
    let copied = host_on_the_lan(&window);
    window.click("Copy invite");
    window.wait_for_text("Invite copied");
    let paste = |target| window.shell(&format!("xclip -o -selection clipboard -t {target}"));
    assert!(paste("TARGETS").contains("UTF8_STRING"));
    assert_eq!(paste("UTF8_STRING"), copied);
    for name in ["seat-token.json", "hosted-rooms.json", "last-room.json"] {
        window.poll(name, || home.path(name).exists().then_some(()));
        assert!(home.is_private(name), "{name}");
    }
    for label in ["Leave", "Yes, leave", "Join online", "Paste and join"] {
        window.click(label);
    }
    // The game that it led to is over.
    window.widget("Try again");
    window.click("OK");
    window.wait_for_text(&copied);
    window.click("Invite or link");
    window.press("Delete");
    window.type_text("no such thing");
    window.press("Return");
    window.wait_for_text("not an invite");
}

#[test]
fn odd_names_break_neither_the_lobby_nor_the_terminal() {
    let (machine, home) = (
        Machine::new(),
        slow_home(&format!("name = \"\\u001b[2J{}\"", "W".repeat(5000))),
    );
    let host = open_on(
        &machine,
        &home,
        "host --seats human,remote,remote,remote --json",
    );
    let invite = host.event("invite", 0)["invite"]
        .as_str()
        .unwrap()
        .to_owned();
    host.widget("Copy invite");
    let before = host.widget("Leave").rect;
    let names = [
        "Ярослава\u{202e} Мудрая",
        "織田信長\u{7}\u{1b}[31m",
        &format!("{}\r\nx", "W".repeat(5000)),
    ];
    let homes = names.map(|_| Home::new());
    let join = |(name, home): (&&str, &Home)| {
        let mut guest = machine.command(BULWARK);
        home.enter(&mut guest)
            .args(["join", &invite, "--headless", "--json", "--name", name]);
        Peer::spawn(&mut guest)
    };
    let _guests: Vec<_> = names.iter().zip(&homes).map(join).collect();
    for shown in ["Ярослава Мудрая", "織田信長[31m", &"W".repeat(24)] {
        host.wait_for(shown, |outline| {
            outline.texts.iter().any(|text| text == shown).then_some(())
        });
    }
    assert_eq!(host.widget("Leave").rect, before);
    assert!(!close(host).contains(['\u{1b}', '\u{7}', '\u{202e}']));
}

#[test]
fn a_window_that_gets_no_frames_stays_in_the_match_and_can_open_it_to_latecomers() {
    let (machine, home) = (Machine::new(), slow_home(""));
    let host = open_on(
        &machine,
        &home,
        "host --seats human,remote,hard,hard --wins 99 --autopilot hard --json",
    );
    let invite = host.event("invite", 0)["invite"]
        .as_str()
        .unwrap()
        .to_owned();
    let guest = Peer::start(
        &machine,
        &format!("join {invite} --headless --json --autopilot hard"),
    );
    guest.wait_for_tick(120);
    // A stopped X server blocks the frame loop, as minimising or dragging does on some systems.
    host.while_frozen(|| {
        guest.wait_for_tick(120 * 9);
    });
    assert!(guest.events("dropped").is_empty());

    host.press("Escape");
    host.click("Drop-in");
    host.wait_for_text("Drop-in: On");
    let late = Peer::start(
        &machine,
        &format!("join {invite} --headless --json --autopilot hard --name Lin"),
    );
    assert!(late.wait_for("start")["seat"].as_u64() >= Some(2));
    host.wait_for_text("Lin takes over a corner");
    host.click("Drop-in");
    host.wait_for_text("Turn drop-in off?");
    close(host);
    guest.wait_for("dropped");
}

#[test]
fn windows_meet_through_the_relays_of_the_settings_and_a_failure_leads_to_the_doctor() {
    let internet = Internet::new();
    let relay = nostr_relay(&internet.hub, "rust", 7002, &[]);
    let _stun = internet.coturn();
    let [near, far] = [Network::Ordinary; 2].map(|network| internet.household(network));
    let settings = format!("nostr_relays = [\"ws://{HUB}:7002\"]\nice = [\"stun:{HUB}:3478\"]");
    let homes = [slow_home(&settings), slow_home(&settings)];
    let host = open_on(&near.computer, &homes[0], "");
    host.click("Host online");
    host.click("Over the internet");
    let invite = host.wait_for("an invite", |outline| {
        let mut texts = outline.texts.iter();
        texts.find(|text| text.contains("/nostr/")).cloned()
    });
    let guest = open_on(&far.computer, &homes[1], "");
    guest.click("Join online");
    guest.click("Invite or link");
    guest.type_text(&invite);
    guest.press("Return");
    host.wait_for_text("ms direct");
    guest.press("Escape");
    guest.click("Yes, leave");
    guest.widget("Join");

    drop(relay);
    guest.click("Join");
    guest.wait_for_text("Cannot reach any Nostr relay");
    for window in [&host, &guest] {
        window.click("Check my network");
        window.wait_for_text("Nostr relays: 0 of 1 work");
    }
    guest.click("Check the internet too");
    guest.wait_for_text("UDP gets out");
    host.click("OK");
    host.widget("Copy invite");
}
