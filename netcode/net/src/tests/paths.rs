//! Which path play takes, and what it costs to change.

use super::*;
use crate::{
    Path,
    testbed::{SERVER, Spells, Uplink},
};

/// How many packets a member sends by such paths in five seconds.
fn packets_by(room: &mut Room, member: usize, is_meant: fn(&Path) -> bool) -> usize {
    room.network.tap = Some(Vec::new());
    room.run_for(ms(5000));
    let sent = room.network.tap.take().unwrap().into_iter();
    sent.filter(|(from, path, _)| *from == member && is_meant(path))
        .count()
}

#[test]
fn every_pair_of_networks_takes_the_best_route_that_there_is() {
    use Router::{NoUdp, Open, Ordinary, Strict};
    for (first, second, with_relay, without) in [
        (Open, Open, "direct", "direct"),
        (Open, Strict, "direct", "direct"),
        (Ordinary, Ordinary, "direct", "direct"),
        (Ordinary, Strict, "server", "player"),
        (Strict, Strict, "server", "player"),
        (Open, NoUdp, "server", "none"),
    ] {
        let kinds: [fn(Router) -> Home; 4] = [native, native, browser, browser];
        for (a, b) in kinds.into_iter().zip(&kinds[1..]) {
            for (relays, route) in [(true, with_relay), (false, without)] {
                println!("{:?} and {:?}, relay {relays}", a(first), b(second));
                let room = room_of(&[native(Open), a(first), b(second)], relays);
                assert_routes(&room, [1, 2], route);
            }
        }
    }
}

#[test]
fn a_steady_direct_path_is_the_only_one_that_carries_anything() {
    let mut room = room_of(&[Home::default(); 3], true);
    assert_eq!(
        packets_by(&mut room, 0, |it| !matches!(it, Path::Udp(_))),
        0
    );
    assert_eq!(room.network.channels_of(0), 2, "WebRTC stands by");
}

#[test]
fn play_leaves_a_path_that_fails_either_way_and_returns_to_it_without_a_gap() {
    for (relays, fallback) in [(true, "server"), (false, "player")] {
        for dead in [&[(1, 2), (2, 1)][..], &[(1, 2)], &[(2, 1)]] {
            let mut room = room_of(&[Home::default(); 3], relays);
            room.network.special = dead.iter().map(|&ends| (ends, wire(40, 100))).collect();
            room.run_for(ms(8000));
            assert_routes(&room, [1, 2], fallback);
            let gap = room.take_longest_gap();
            assert!(gap < ms(400), "{fallback}, {dead:?}: {gap:?}");
            room.network.special.clear();
            room.run_for(ms(3000));
            assert_routes(&room, [1, 2], "direct");
            assert!(room.take_longest_gap() < ms(60));
        }
    }
}

#[test]
fn a_network_that_passes_only_small_packets_plays_on_the_relay() {
    let most_bytes = Some(1000);
    let narrow = Home {
        most_bytes,
        ..Home::default()
    };
    let mut room = room_of(&[Home::default(), narrow], true);
    assert_routes(&room, [0, 1], "server");
    let host = room.id(0);
    room.members[1]
        .endpoint
        .send_message(host, &[1; 5000], true);
    assert_talk(&mut room, 1, 0);
}

#[test]
fn a_direct_path_that_is_far_slower_gives_way_to_the_server_or_a_player() {
    for (relays, better) in [(true, "server"), (false, "player")] {
        let mut room = room_of(&[Home::default(); 3], relays);
        room.network.special = [(1, 2), (2, 1)].map(|ends| (ends, wire(700, 0))).into();
        room.run_for(ms(6000));
        assert_routes(&room, [1, 2], better);
        room.network.special.clear();
        room.run_for(ms(35_000));
        assert_routes(&room, [1, 2], "direct");
    }
}

#[test]
fn a_clogged_relay_takes_nobody_off_a_path_that_works() {
    let mut room = room_of(&[Home::default(); 2], true);
    room.network.special = [(0, 1), (1, 0)].map(|ends| (ends, wire(40, 100))).into();
    room.run_for(ms(3000));
    room.network.connection(SERVER).uplink = Some(Uplink {
        kbit_per_second: 60,
        queue: ms(2000),
    });
    room.run_for(ms(3000));
    room.network.special.clear();
    room.run_for(ms(3000));
    assert_routes(&room, [0, 1], "direct");
    room.take_longest_gap();
    room.run_for(ms(10_000));
    // The clog has slowed the pace of datagrams for a while.
    assert!(room.take_longest_gap() < ms(100));
}

#[test]
fn a_short_blackout_changes_no_route_and_costs_only_itself() {
    let mut room = room_of(&[Home::default(); 3], true);
    room.network.connection(1).blackouts = Some(Spells {
        lasting: ms(300),
        every: ms(3000),
        from: room.now,
    });
    for _ in 0..300 {
        room.run_for(ms(50));
        assert_routes(&room, [0, 1], "direct");
    }
    assert!(room.take_longest_gap() < ms(360));
}

#[test]
fn a_router_that_rebinds_its_ports_leaves_a_gap_that_rollback_hides() {
    for home in [native, browser] {
        let mut room = room_of(&[home(Router::Ordinary); 3], true);
        for _ in 0..3 {
            room.network.rebind(1);
            room.run_for(ms(22_000));
            let gap = room.take_longest_gap();
            assert!(gap < ms(420), "{gap:?}");
            assert_routes(&room, [0, 1], "direct");
        }
    }
}

#[test]
fn with_no_relay_a_rebound_port_is_found_again_through_signalling() {
    for (home, limit) in [
        (native(Router::Ordinary), 1000),
        (browser(Router::Ordinary), 2500),
    ] {
        let mut room = room_of(&[home; 2], false);
        for machine in [0, 1, 0] {
            room.network.rebind(machine);
            room.run_for(ms(22_000));
            let gap = room.take_longest_gap();
            assert!(gap < ms(limit), "{home:?}: {gap:?}");
        }
    }
}

#[test]
fn an_address_that_never_answers_gets_few_packets_and_a_peer_that_is_gone_none() {
    let mut room = room_of(&[native(Router::Strict); 2], true);
    assert!(packets_by(&mut room, 0, |it| matches!(it, Path::Udp(_))) <= 11);
    room.members[1].runs = false;
    room.network.unplug(1);
    room.run_for(ms(61_000));
    assert_eq!(packets_by(&mut room, 0, |_| true), 0);
    assert_eq!(room.network.channels_of(0), 0);
}

#[test]
fn browsers_on_a_distant_lossy_wire_open_a_second_channel_which_covers_the_firsts_pauses() {
    assert_eq!(
        room_of(&[browser(Router::Open); 2], false)
            .network
            .channels_of(0),
        1
    );
    let mut long_gaps = 0;
    for seed in 0..10 {
        let mut room = Room::new(seed, wire(300, 10));
        room.network.homes = vec![browser(Router::Ordinary)];
        room.gather(2);
        room.run_for(ms(30_000));
        assert!(room.network.channels_of(0) >= 2);
        room.take_longest_gap();
        for _ in 0..30 {
            room.run_for(ms(1000));
            long_gaps += usize::from(room.take_longest_gap() > ms(450));
        }
    }
    assert!(long_gaps <= 10, "{long_gaps} seconds of 300 had a long gap");
}

#[test]
fn direct_paths_outlast_a_long_blackout_with_no_server() {
    // WebRTC's own timeouts have grown meanwhile.
    for (home, limit) in [
        (native(Router::Ordinary), 300),
        (browser(Router::Ordinary), 5000),
    ] {
        let mut room = room_of(&[home; 2], false);
        room.network.restart_server(ms(600_000));
        room.network.connection(1).offline_until = room.now + ms(20_000);
        room.run_for(ms(20_000));
        let took = room.run_until(|room| room.route(0, 1).and(room.route(1, 0)).is_some());
        assert!(took < ms(limit), "{took:?}");
        assert_talk(&mut room, 0, 1);
    }
}
