use crate::{
    CloseReason, Denied, Notice, PROTOCOL_VERSION, Phase, Refusal,
    SeatUse::{Closed, Guest, Host},
    Session, Token,
    net::{Endpoint, Mailbox, Path, Place},
    testbed::{Toy, World, ms},
};

fn lobby_of(players: usize) -> World {
    let mut world = World::lan();
    world.gather(players, |_, _| {});
    world.run_for(ms(300));
    world
}

fn refusal_of(world: &mut World, machine: usize) -> Refusal {
    world.run_until("it is closed", |world| world[machine].closed.is_some());
    match world[machine].closed.clone() {
        Some(CloseReason::Refused(refusal)) => refusal,
        other => panic!("closed with {other:?}"),
    }
}

#[test]
fn everyone_sees_the_same_seats_names_and_set_up() {
    let mut world = lobby_of(3);
    world[0]
        .session
        .configure("two balls".into(), World::seats_for(3))
        .unwrap();
    world[2].session.set_names(vec!["Zoë".into()]);
    world.run_for(ms(100));
    for machine in &world.machines {
        let lobby = machine.session.lobby().unwrap();
        let names = [0, 1, 2, 3].map(|seat| lobby.occupant(seat).map(|(_, name)| name));
        assert_eq!(names, [Some("P0"), Some("P1"), Some("Zoë"), None]);
        assert_eq!(
            (&*lobby.setup, lobby.seats.to_array()),
            ("two balls", [Host, Guest, Guest, Closed])
        );
        assert!(lobby.is_full());
        assert!(
            lobby
                .members
                .iter()
                .all(|member| member.is_local || member.ping.is_some_and(|ping| ping < ms(12)))
        );
    }
    assert_eq!(
        world[0].notices[0],
        Notice::Joined {
            name: "P1".into(),
            spectator: false
        }
    );
}

#[test]
fn two_people_at_each_of_two_machines_play_four_seats() {
    let mut world = World::lan();
    let config = world.config(0);
    world.add(
        Session::host(config, String::new(), [Host, Guest, Host, Guest]),
        0,
        false,
    );
    let mut config = world.config(1);
    config.names = vec!["Left".into(), "Right".into()];
    world.add(Session::join(config), 1, false);
    world.run_until("the lobby is full", |world| {
        world[0].session.lobby().unwrap().is_full()
    });
    assert_eq!(
        world[0].session.lobby().unwrap().occupant(3).unwrap().1,
        "Right"
    );
    world.start(Toy::endless());
    assert_eq!(
        world[0].last_inputs.map(|input| input.unwrap().person)[..],
        [0, 1, 0, 1]
    );
    world.win(1);
}

#[test]
fn a_host_without_a_seat_runs_a_match_for_its_guests() {
    let mut world = World::lan();
    let config = world.config(0);
    world.add(
        Session::host(config, String::new(), [Guest, Guest, Closed, Closed]),
        0,
        false,
    );
    let guests = [world.join(1), world.join(2)];
    world.run_until("the lobby is full", |world| {
        world[0].session.lobby().unwrap().is_full()
    });
    world.start(Toy::endless());
    assert_eq!(world[0].starts, [(0, vec![])]);
    world.win(guests[0]);
}

#[test]
fn one_guest_too_many_is_told_that_the_match_is_full() {
    let mut world = lobby_of(2);
    let late = world.join(2);
    assert_eq!(refusal_of(&mut world, late), Refusal::Full);
    assert!(
        world[0]
            .notices
            .contains(&Notice::TurnedAway(Refusal::Full))
    );
}

#[test]
fn a_guest_with_other_rules_is_told_both() {
    let mut world = World::lan();
    world.host(2);
    let mut config = world.config(1);
    config.rules = "toy 2".into();
    let guest = world.add(Session::join(config), 1, false);
    let refusal = Refusal::Rules {
        host: "toy 1".into(),
        guest: "toy 2".into(),
    };
    assert_eq!(refusal_of(&mut world, guest), refusal);
    assert_eq!(world[0].notices, [Notice::TurnedAway(refusal)]);
}

#[test]
fn a_peer_of_another_protocol_is_named_with_both_versions() {
    let stranger = Path::Signalling(Mailbox(Place::Server(0), [9; 16]));
    let mut world = World::lan();
    let [host, guest] = [world.host(2), world.join(1)];
    world.network.cut(&[host], &[guest]);
    for machine in [host, guest] {
        let greet = |it: &mut Endpoint| it.handle_packet(stranger, b"\xC1\x07\x00anything");
        world[machine].session.with_endpoint(ms(0), greet);
    }
    let refusal = |host, guest| Refusal::Protocol { host, guest };
    assert_eq!(refusal_of(&mut world, guest), refusal(7, PROTOCOL_VERSION));
    assert_eq!(
        world[host].notices,
        [Notice::TurnedAway(refusal(PROTOCOL_VERSION, 7))]
    );
}

#[test]
fn a_barred_guest_is_told_and_cannot_come_back() {
    let mut world = lobby_of(2);
    let guest = world[1].session.id();
    assert_eq!(world[1].session.bar(guest), Err(Denied::NotHost));
    world[0].session.bar(guest).unwrap();
    assert_eq!(refusal_of(&mut world, 1), Refusal::Barred);
    let again = world.join(1);
    assert_eq!(refusal_of(&mut world, again), Refusal::Barred);
    let other = world.join(2);
    world.run_until("the seat is taken", |world| {
        world[other].session.local_seats() == [1]
    });
}

#[test]
fn a_bar_during_a_match_hands_the_seat_to_its_stand_in() {
    let mut world = World::playing(3);
    let guest = world[1].session.id();
    world[0].session.bar(guest).unwrap();
    assert_eq!(refusal_of(&mut world, 1), Refusal::Barred);
    world.run_until("the others play on", |world| world.play_together(&[0, 2]));
    let stranger = world.join(5);
    world.run_until("it has the seat", |world| {
        world.play_together(&[0, 2, stranger])
    });
}

#[test]
fn ready_marks_reach_the_host_and_a_match_clears_them() {
    let mut world = lobby_of(3);
    let are_ready = |world: &World| world[0].session.lobby().unwrap().guests_are_ready();
    world[1].session.set_ready(true);
    world.run_for(ms(100));
    assert!(!are_ready(&world));
    world[2].session.set_ready(true);
    world.run_until("all are ready", are_ready);
    world.start(Toy::endless());
    assert_eq!(
        world[0].session.start(Toy::endless()),
        Err(Denied::MatchRunning)
    );
    world.win(0);
    assert!(!are_ready(&world));
}

#[test]
fn chat_reaches_everyone_cleaned_and_at_a_bounded_rate() {
    let mut world = lobby_of(2);
    let watcher = world.watch(7);
    world.run_for(ms(300));
    world[1].session.chat("gg\x1b[2J\n").unwrap();
    world.run_for(ms(100));
    let line = Notice::Chat {
        from: world[1].session.id(),
        name: "P1".into(),
        text: "gg[2J".into(),
    };
    assert!(
        [0, 1, watcher]
            .iter()
            .all(|&machine| world[machine].notices.contains(&line))
    );
    let accepted = (0..100)
        .filter(|_| world[0].session.chat(&"é".repeat(9999)).is_ok())
        .count();
    assert_eq!(accepted, 8);
    world.run_for(ms(100));
    assert!(
        matches!(world[1].notices.last(), Some(Notice::Chat { text, .. }) if text.len() == 1024)
    );
}

#[test]
fn a_guest_whose_seat_is_closed_moves_or_waits_for_another() {
    let mut world = lobby_of(2);
    let mut seats_after = |uses| {
        world[0].session.configure(String::new(), uses).unwrap();
        world.run_for(ms(100));
        world[1].session.local_seats()
    };
    assert_eq!(seats_after([Host, Closed, Closed, Guest]), [3]);
    assert_eq!(seats_after([Host, Closed, Closed, Closed]), [0; 0]);
    assert_eq!(seats_after([Guest, Closed, Host, Closed]), [0]);
}

#[test]
fn a_rematch_keeps_the_lobby_even_after_the_host_has_gone() {
    let mut world = World::playing(3);
    world.win(0);
    world.start(Toy::endless());
    world.win(2);
    world[0].session.leave();
    world.run_until("seat 1 hosts", |world| {
        world[1].session.is_host() && world[0].closed.is_some()
    });
    assert_eq!(world[1].session.phase(), Phase::Lobby);
    world.start(Toy::endless());
    assert!(world[2].notices.contains(&Notice::HostChanged {
        name: "P1".into(),
        is_local: false
    }));
    assert_eq!(world[2].starts, vec![(0, vec![2]); 3]);
    world.win(1);
}

#[test]
fn processes_that_share_a_token_are_different_people_while_both_run() {
    let mut world = World::lan();
    world.host(3);
    let guests = [world.join(0), world.join(0)];
    world.run_until("the lobby is full", |world| {
        world[0].session.lobby().unwrap().is_full()
    });
    world.start(Toy::endless());
    world.win(guests[1]);
}

#[test]
fn a_token_survives_its_text_form_and_stays_out_of_logs() {
    let token = Token::generate();
    assert_ne!(token, Token::generate());
    assert_eq!(
        format!(" {}\r\n", token.to_string().to_uppercase()).parse(),
        Ok(token.clone())
    );
    assert!("abc".parse::<Token>().is_err());
    assert_eq!(format!("{token:?}"), "Token(secret)");
}

#[test]
fn a_newcomer_knows_whether_a_host_is_there_to_let_it_in() {
    let mut world = World::lan();
    let host = world.host(3);
    let first = world.join(1);
    assert!(!world[first].session.hears_a_host());
    world.run_until("it hears the host", |world| {
        world[first].session.hears_a_host()
    });
    assert_eq!(world[first].session.phase(), Phase::Joining);

    (world[host].crashed, world[first].crashed) = (true, true);
    let latecomers = [world.join(2), world.join(3)];
    world.run_for(ms(2000));
    assert!(!world[latecomers[0]].session.hears_a_host());
}
