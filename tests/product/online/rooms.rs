//! Rooms that last: the link, the standings, the admin link, typed commands and the cup.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use bulwark_sim::Mulberry32;
use serde_json::{Value, json};

use crate::support::network::Machine;
use crate::support::peer::Peer;
use crate::support::{Home, fixture};

const ROOM: &str = "host --room Friday --headless --json";
const GUEST: &str = "--headless --json --autopilot medium --queue --matches 999";

fn found(machine: &Machine, flags: &str) -> Peer {
    let tuning = fixture("brief-siege.toml");
    Peer::start(
        machine,
        &format!("{ROOM} --tuning {} {flags}", tuning.display()),
    )
}

fn join(machine: &Machine, invite: &str, name: &str) -> Peer {
    Peer::start(machine, &format!("join {invite} --name {name} {GUEST}"))
}

#[track_caller]
fn wait_for_results(peer: &Peer, count: usize) -> Vec<Value> {
    peer.wait_until("results", || {
        Some(peer.events("result")).filter(|results| results.len() >= count)
    })
}

fn stop(mut peer: Peer) -> Peer {
    peer.signal("TERM");
    peer.expect_exit(0);
    peer
}

fn people(result: &Value) -> impl Iterator<Item = &Value> {
    let players = result["players"].as_array().unwrap().iter();
    players.filter(|player| !player["person"].is_null())
}

fn standings(machine: &Machine, host: &Peer) -> Vec<Value> {
    let mut command = host.start_again(machine, "standings --room friday --json");
    command.expect_exit(0);
    let table: Value = serde_json::from_str(&command.output()).unwrap();
    table["standings"].as_array().unwrap().clone()
}

/// Each person's last name, wins and matches.
fn count<'a>(results: impl Iterator<Item = &'a Value>) -> BTreeMap<String, (Value, u64, u64)> {
    let mut count = BTreeMap::<String, (Value, u64, u64)>::new();
    for player in results.flat_map(people) {
        let row = count.entry(player["person"].to_string()).or_default();
        *row = (
            player["name"].clone(),
            row.1 + u64::from(player["won"] == true),
            row.2 + 1,
        );
    }
    count
}

/// `size` people come on each evening, of `everyone`, and under a new name each time. The host is
/// killed `kills` times an evening, and after it either killed or stopped.
fn month(seed: u32, everyone: usize, evenings: usize, size: usize, kills: usize) {
    let (machine, mut dice) = (Machine::new(), Mulberry32::new(seed));
    let mut hosts = vec![found(&machine, "--rotation take-turns")];
    let (invite, mut seen) = (hosts[0].wait_for("invite"), BTreeSet::<String>::new());
    let link = invite["invite"].as_str().unwrap();
    let homes: Vec<_> = (0..everyone)
        .map(|_| Peer::start(&machine, "--version"))
        .collect();
    for evening in 0..evenings {
        let come = |place: usize| {
            let person = (evening * size.div_ceil(2) + place) % everyone;
            let command = format!("join {link} --name P{person}-{evening} {GUEST}");
            homes[person].start_again(&machine, &command)
        };
        let guests: Vec<_> = (0..size).map(come).collect();
        if evening > 0 {
            hosts.push(hosts[0].start_again(&machine, ROOM));
        }
        for kill in 0..kills {
            wait_for_results(hosts.last().unwrap(), 1);
            // At once is between two matches.
            let moment = dice.below(3).min(1) * dice.below(3000);
            std::thread::sleep(Duration::from_millis(moment.into()));
            hosts.last().unwrap().signal("KILL");
            // The guests play on without it, or else it is back before they have missed it.
            hosts.last().unwrap().wait_for_end();
            if kill % 2 == 0 {
                wait_for_results(&guests[0], guests[0].events("result").len() + 1);
            }
            hosts.push(hosts[0].start_again(&machine, ROOM));
            hosts.last().unwrap().wait_for_text("You are the host now");
        }
        let host = hosts.last().unwrap();
        wait_for_results(host, host.events("result").len() + 1);
        for guest in guests.into_iter().map(stop) {
            seen.extend(guest.events("result").iter().map(|it| it["id"].to_string()));
        }
        host.signal(["TERM", "KILL"][evening % 2]);
        host.wait_for_end();
    }

    for host in &hosts {
        assert_eq!(host.events("invite"), std::slice::from_ref(&invite));
    }
    let results: Vec<_> = hosts.iter().flat_map(|it| it.events("result")).collect();
    let ids: BTreeSet<_> = results.iter().map(|it| it["id"].to_string()).collect();
    assert!(
        ids.len() == results.len() && ids.is_superset(&seen),
        "{ids:?} {seen:?}"
    );
    let table = standings(&machine, &hosts[0]);
    let row = |row: &Value| {
        let [wins, played] = ["wins", "played"].map(|field| row[field].as_u64().unwrap());
        (
            row["person"].to_string(),
            (row["name"].clone(), wins, played),
        )
    };
    assert_eq!(
        table.iter().map(row).collect::<BTreeMap<_, _>>(),
        count(results.iter())
    );
    assert!((size..=everyone).contains(&table.len()), "{table:?}");
    assert!(table.is_sorted_by(|a, b| a["rating"].as_i64() >= b["rating"].as_i64()));
}

#[test]
fn a_room_keeps_its_link_and_counts_every_match_through_a_crash() {
    month(1, 2, 1, 2, 1);
}

#[test]
#[ignore = "run by tests/shipping"]
fn a_month_of_twelve_people_over_four_evenings() {
    month(2, 12, 4, 6, 2);
}

#[test]
fn a_guest_waits_for_the_host_whose_rules_and_bars_outlast_a_clean_stop() {
    let machine = Machine::new();
    let host = found(&machine, "--arena forge");
    let (invite, barred) = (host.invite(), join(&machine, &host.invite(), "Troll"));
    host.wait_for_text("Troll joined");
    host.type_line("bar troll");
    host.wait_for_text("Troll left");
    barred.signal("KILL");
    let host = stop(host);

    let early = Peer::start(
        &machine,
        &format!("join {invite} --name Ann --assists {GUEST}"),
    );
    early.wait_for_text("host is away");
    let host = host.start_again(&machine, &format!("{ROOM} --balls 1"));
    assert_eq!(host.invite(), invite);
    let mut again = barred.start_again(&machine, &format!("join {invite} {GUEST}"));
    again.expect_exit(1);
    again.wait_for_text("barred");
    let mut twin = host.start_again(&machine, ROOM);
    twin.expect_exit(1);
    twin.wait_for_text("Friday is open already");

    let result = wait_for_results(&host, 1).remove(0);
    assert_eq!([&result["mode"], &result["arena"]], ["siege", "forge"]);
    assert_eq!(result["players"][0]["won"], true);
    let table = standings(&machine, &host);
    assert!(table[0]["name"] == "Ann" && table[0]["assisted"] == table[0]["played"]);

    // No warlords play on in an empty room.
    stop(early);
    let begun = || host.events("start").len();
    host.wait_until("quiet", || {
        (begun() == host.events("end").len()).then_some(())
    });
    let before = begun();
    host.type_line("start");
    host.wait_for_text("Nobody has a seat");
    assert_eq!(begun(), before);
}

#[test]
fn flags_change_a_kept_room_and_a_script_can_use_its_admin_link_at_once() {
    let machine = Machine::new();
    let host = stop_once_open(found(&machine, "--runes --variant glass"));
    let flags = "--seats remote,hard,easy,empty --arena mill --no-assists";
    let host = host.start_again(&machine, &format!("{ROOM} {flags}"));
    let link = host.wait_for("invite")["admin_invite"].take();
    let link = link.as_str().unwrap();
    let admin = Peer::start(
        &machine,
        &format!("join {link} --name Ada --assists {GUEST}"),
    );
    admin.type_line("rotation take-turns");
    admin.type_line("say done");
    host.wait_for("chat");
    assert!(!admin.output().contains("Only the host"));

    let result = wait_for_results(&host, 1).remove(0);
    let players = result["players"].as_array().unwrap();
    let names: BTreeSet<_> = players
        .iter()
        .filter_map(|it| it["name"].as_str())
        .collect();
    assert_eq!(names, ["Ada", "easy", "hard"].into());
    assert!(players.iter().all(|it| it["assisted"] == false));
}

fn stop_once_open(host: Peer) -> Peer {
    host.invite();
    stop(host)
}

#[test]
fn an_admin_has_the_controls_until_the_link_is_replaced_and_chat_stays_text() {
    const ODD: &str = r#"<b>"{$x}"\n$(id)"#;
    let machine = Machine::new();
    let host = found(&machine, "");
    let admin_invite = host.wait_for("invite")["admin_invite"].take();
    let admin = join(&machine, admin_invite.as_str().unwrap(), "Ada");
    let guest = join(&machine, &host.invite(), ODD);
    guest.wait_for("start");
    guest.type_line("kick Ada");
    guest.wait_for_text("Only the host or an admin");
    guest.type_line(&format!("\u{feff} SAY {ODD}\u{1b}[2J\r"));
    let line = host.wait_for("chat");
    assert_eq!([&line["name"], &line["text"]], [ODD, &format!("{ODD}[2J")]);
    assert!(!host.output().contains('\u{1b}'));

    let arenas = |peer: &Peer| -> BTreeSet<_> {
        let results = peer.events("result").into_iter();
        results.map(|it| it["arena"].to_string()).collect()
    };
    admin.wait_for("chat");
    admin.type_line("arena rotate");
    host.wait_until("another arena", || (arenas(&host).len() > 1).then_some(()));

    // What one has hidden, the others still read. What an admin has muted, nobody does.
    let says = |peer: &Peer, text: &str| peer.events("chat").iter().any(|it| it["text"] == text);
    guest.type_line("mute Ada");
    guest.wait_for_text("Done.");
    admin.type_line(&format!("mute {ODD}"));
    admin.type_line("say hidden");
    host.wait_until("the admin's line", || says(&host, "hidden").then_some(()));
    host.type_line("say first");
    guest.wait_until("the host's line", || says(&guest, "first").then_some(()));
    guest.type_line("say muted");
    guest.wait_for_text("The host has muted you");
    host.type_line("admin new");
    let new = host.wait_until("a new link", || host.events("invite").into_iter().nth(1));
    assert!(new["invite"] == host.invite() && new["admin_invite"] != admin_invite);
    host.type_line("say last");
    admin.wait_until("the host's line", || says(&admin, "last").then_some(()));
    assert!(!says(&guest, "hidden") && !says(&host, "muted") && !says(&admin, "muted"));
    admin.type_line("abandon");
    admin.wait_for_text("Only the host or an admin");
    host.type_line("help");
    host.wait_for_text("kick NAME: ");
}

#[test]
#[ignore = "run by tests/shipping"]
fn a_cup_of_six_seats_each_heat_and_has_a_champion() {
    let machine = Machine::new();
    let host = found(&machine, "");
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
    let guests = names.map(|name| join(&machine, &host.invite(), name));
    guests
        .iter()
        .for_each(|guest| drop(guest.wait_for("start")));
    host.type_line("cup");
    let is_won = |cup: &Value| !cup["champion"].is_null();
    let cup = host.wait_until("a champion", || host.events("cup").into_iter().find(is_won));
    let heats = cup["rounds"].as_array().unwrap().iter();
    let heats: Vec<_> = heats.flat_map(|it| it.as_array().unwrap()).collect();
    let order = |result: &Value| json!(people(result).map(|it| &it["name"]).collect::<Vec<_>>());
    let orders: Vec<_> = host.events("result").iter().map(order).collect();
    let played: Vec<_> = heats.iter().map(|heat| heat["players"].clone()).collect();
    assert!(
        played.len() == 3 && orders.windows(3).any(|three| three == played),
        "{cup}"
    );
    assert_eq!(cup["champion"], played[2][0]);
    // Afterwards everyone is back, in a seat or in the queue.
    let result = wait_for_results(&host, orders.len() + 1).pop().unwrap();
    assert_eq!(people(&result).count(), 4);
}

#[test]
fn stored_rooms_open_and_damaged_ones_are_named_and_left_alone() {
    let (home, room) = (Home::new(), "rooms/room-friday.json");
    home.refuses("standings --room friday", 1, "no room called");
    home.refuses(
        "host --headless --room abcdefghijklmnopqrstuvwxy",
        2,
        "1 to 24 letters",
    );
    for folder in ["rooms", "standings"] {
        std::fs::create_dir(home.path(folder)).unwrap();
    }
    let stored = std::fs::read_to_string(fixture("room-v1.json")).unwrap();
    let invite = serde_json::from_str::<Value>(&stored).unwrap()["invite"].take();
    let invite: bulwark_transport::Invite = invite.as_str().unwrap().parse().unwrap();
    let results = format!("standings/{}.jsonl", invite.room.public_name());
    home.write(room, format!("\u{feff}{stored}"));
    std::fs::copy(fixture("standings-v1.jsonl"), home.path(&results)).unwrap();
    let best = home.json("standings --room FRIDAY")["standings"][0].take();
    assert!(best["name"] == "Queen Ada" && best["wins"] == 3 && best["played"] == 4);
    assert!(
        home.stdout("standings --room friday")
            .contains("Bo (2 with assists)")
    );

    let newer = stored.replace("\"version\":1", "\"version\":2");
    let bad_line = home.read(&results).replacen("true", "?", 1);
    for (file, text, cause) in [
        (&*results, &*bad_line, "line 2"),
        (room, &newer, "newer release"),
        (room, &stored[..99], room),
    ] {
        home.write(file, text);
        for command in ["standings --room friday", "host --room friday --headless"] {
            home.refuses(command, 1, file);
            home.refuses(command, 1, cause);
        }
        assert_eq!(home.read(file), text);
    }
}
