//! What a window does over an evening: coming late, changing places, chatting and crashing.

use super::lobby::{host_on_the_lan, open_on};
use super::slow_home;
use crate::support::display::Window;
use crate::support::network::Machine;
use crate::support::peer::Peer;

const LONG_MATCH: &str = "--wins 99 --headless --json --autopilot hard";

fn join_by_menu(window: &Window, link: &str) {
    window.click("Join online");
    window.click("Invite or link");
    window.type_text(&format!("{link}\n"));
}

/// Waits until the page is whole at each size, and can be worked with keys or a pad.
fn assert_fits_every_size(window: &Window, widget: &str) {
    for [width, height] in [[1280, 720], [390, 844], [844, 390], [800, 600]] {
        window.xdotool(&format!(
            "search --name Bulwark windowsize {width} {height}"
        ));
        window.wait_for(&format!("{widget} at {width}x{height}"), |outline| {
            let is_phone = width.min(height) < 500;
            let fits =
                |[x, _, w, h]: [i32; 4]| x >= 0 && x + w <= width as i32 && (!is_phone || h >= 44);
            (outline.size == [width, height]
                && outline.shows(widget)
                && outline.widgets.iter().all(|widget| fits(widget.rect))
                && outline.clipped.is_empty()
                && outline.unreachable.is_empty()
                && (is_phone || outline.scrolls == [0, 0]))
            .then_some(())
        });
    }
}

#[test]
fn a_latecomer_watches_chats_takes_a_seat_and_sees_the_host_go() {
    let (machine, home) = (Machine::new(), slow_home(""));
    let seats = "--seats human,hard,hard,hard --drop-in";
    let host = Peer::start(&machine, &format!("host {seats} {LONG_MATCH}"));
    let window = open_on(&machine, &home, "");
    let invite = host.invite();
    let (address, code) = invite.split_once("/#").unwrap();
    join_by_menu(&window, &format!("http://{address}/#join={code}&watch"));
    window.wait_for_text("You are watching");
    window.click("Take a seat");
    window.wait_for_text("shield ");

    window.press("Escape");
    window.click("Your name");
    window.type_text("Lin\n");
    window.wait_for_text("Lin");
    for label in ["Settings", "Done", "People"] {
        window.click(label);
    }
    window.wait_for("the name in the list", |outline| {
        (outline.shows("In the room") && outline.shows("Lin")).then_some(())
    });
    window.click("Done");
    window.click("Back to the match");
    window.wait_for("the match", |outline| {
        outline.widgets.is_empty().then_some(())
    });
    window.press("Return");
    window.widget("Say something");
    window.type_text("so it begins\n");
    host.wait_for_text("Lin: so it begins");

    drop(host);
    window.wait_for_text("The signalling server is gone, perhaps with the host. Play goes on");
}

#[test]
fn a_full_room_is_watched_from_the_queue_and_places_change_hands() {
    let machine = Machine::new();
    let homes = [slow_home("name = \"Ada\""), slow_home("name = \"Lin\"")];
    let host = open_on(
        &machine,
        &homes[0],
        "host --seats human,easy,easy,easy --json",
    );
    let invite = host.event("invite", 0)["invite"].take();
    let guest = open_on(&machine, &homes[1], "");
    join_by_menu(&guest, invite.as_str().unwrap());
    guest.wait_for_text("You are watching, next in the queue");
    host.wait_for_text("Next in the queue: Lin");
    host.click_along("Rotation", 0.9);
    guest.wait_for_text("Winner stays");
    assert_fits_every_size(&host, "Start");
    assert_fits_every_size(&guest, "Leave the queue");

    host.click("Stand up");
    host.click("Give it up");
    guest.wait_for_text("You have a seat");
    guest.click("Swap corners");
    guest.click("Move here");
    host.click("People");
    host.wait_for_text("· Azure");
    assert_fits_every_size(&host, "Bar");
}

#[test]
fn after_a_crash_the_title_leads_back_to_the_same_room() {
    let machine = Machine::new();
    let homes = [slow_home("name = \"Ada\""), slow_home("name = \"Lin\"")];
    let host = open_on(&machine, &homes[0], "");
    let invite = host_on_the_lan(&host);
    host.click_along("Ball speed", 0.95);
    let is_stored = || std::fs::read_to_string(homes[0].path("last-room.json"));
    host.wait_for("the room to be stored", |_| {
        is_stored().ok().filter(|text| text.contains("\"fast\""))
    });
    drop(host);
    let guest = open_on(&machine, &homes[1], "");
    join_by_menu(&guest, &invite);
    guest.widget("Try again");
    let host = open_on(&machine, &homes[0], "");
    host.click("Resume hosting");
    host.wait_for_text(&invite);
    host.wait_for_text("Ball speed: Fast");

    guest.click("Try again");
    guest.wait_for("the room to be stored", |_| {
        homes[1].path("last-room.json").exists().then_some(())
    });
    drop(guest);
    let guest = open_on(&machine, &homes[1], "");
    guest.click("Rejoin");
    guest.widget("Ready");
    guest.wait_for_text("Lin");
    guest.click("Leave");
    guest.click("Yes, leave");
    guest.wait_for("a title with no way back", |outline| {
        (outline.shows("Quick play") && !outline.shows("Rejoin")).then_some(())
    });

    guest.click("Host online");
    guest.click("Server address");
    guest.type_text(&format!("{}:4001\n", Machine::ADDRESS));
    guest.wait_for_text("Check the address, and that the server is running");
    guest.wait_for("the typed address", |outline| {
        let typed = format!("{}:4001", Machine::ADDRESS);
        outline.texts.contains(&typed).then_some(())
    });
}
