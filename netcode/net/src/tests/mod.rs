//! Stories on the simulated network, and the parts by themselves.

mod guards;
mod handshakes;
mod parts;
mod paths;
mod servers;

use crate::{
    Event, Route,
    testbed::{Home, Link, Room, Router, ms},
};

fn wire(round_trip_ms: u64, loss_percent: u8) -> Link {
    Link {
        delay: ms(round_trip_ms / 2),
        jitter: ms(round_trip_ms / 20),
        loss_percent,
        duplicate_percent: 0,
    }
}

fn native(router: Router) -> Home {
    Home {
        router,
        ..Home::default()
    }
}

fn browser(router: Router) -> Home {
    Home {
        is_browser: true,
        ..native(router)
    }
}

/// One player in each home, 40 ms apart.
fn room_of(homes: &[Home], relays: bool) -> Room {
    let mut room = Room::new(1, wire(40, 0));
    (room.network.homes, room.network.server.relays) = (homes.to_vec(), relays);
    room.gather(homes.len());
    room
}

#[track_caller]
fn assert_routes(room: &Room, [a, b]: [usize; 2], name: &str) {
    for (from, to) in [(a, b), (b, a)] {
        assert_eq!(room.route(from, to).map_or("none", Route::name), name);
    }
}

/// Checks that a message gets through, once.
#[track_caller]
fn assert_talk(room: &mut Room, from: usize, to: usize) {
    let (text, receiver) = (format!("at {:?}", room.now).into_bytes(), room.id(to));
    (room.members[from].endpoint).send_message(receiver, &text, true);
    let heard = Event::Message(room.id(from), text);
    room.run_until(|room| room.members[to].events.contains(&heard));
    room.run_for(ms(500));
    let events = room.members[to].events.iter();
    assert_eq!(events.filter(|&event| *event == heard).count(), 1);
}
