//! A room and what one peer knows of the others, with no network, for the tests of single parts.

use crate::{
    MemberId, Route,
    message::{EpochId, Status},
    net::{Card, Contact},
    peers::Peers,
    room::{Entry, Play, Room},
    testbed::{World, ms},
};

pub const MATCH: EpochId = 77;

/// People 0 to 4 may play, and the rest watch.
pub fn card(person: u8) -> Card {
    Card {
        key: [person; 32],
        run: 0,
        watcher: person > 4,
    }
}

pub fn id(person: u8) -> MemberId {
    card(person).id()
}

/// Person 0 leads, and each person has the seat of that number.
pub fn room_of(players: u8) -> Room<String> {
    let entry = |person: u8| {
        Entry::new(
            card(person),
            vec![format!("P{person}")],
            vec![person.into()],
        )
    };
    let mut room = Room::new(entry(0), String::new(), 4);
    room.members[0].seats.clear();
    room.set_seat_uses(World::seats_for(players.into()));
    room.members.extend((1..players).map(entry));
    room
}

pub fn running_room_of(players: u8) -> Room<String> {
    let mut room = room_of(players);
    room.play = Some(Play {
        match_id: MATCH,
        epoch: MATCH,
        finish: None,
    });
    room
}

pub struct Scene {
    pub room: Room<String>,
    pub peers: Peers<String>,
    own: Status,
    contacts: Vec<(MemberId, Contact)>,
}

impl Scene {
    /// A match as `me` sees it, in which all hear each other and follow person 0.
    pub fn playing(me: u8, players: u8) -> Self {
        let mut scene = Self {
            room: running_room_of(players),
            peers: Peers::new(id(me)),
            own: Status::default(),
            contacts: Vec::new(),
        };
        (0..players).for_each(|person| scene.meet(person));
        if me != 0 {
            scene.peers.set_room(scene.room.clone());
        }
        scene.pass(60_000);
        scene
    }

    pub fn with_spectators(mut self, people: &[u8]) -> Self {
        for &person in people {
            self.room
                .members
                .push(Entry::new(card(person), Vec::new(), Vec::new()));
            self.meet(person);
        }
        self
    }

    pub fn meet(&mut self, person: u8) {
        if id(person) != self.peers.me() {
            let contact = Contact {
                card: card(person),
                is_alive: true,
                silence: ms(0),
                ping: Some(ms(20)),
                steady_for: ms(0),
                has_moved: false,
                is_poor: false,
                route: Some(Route::Direct),
                backlog: 0,
                has_unsent: false,
            };
            self.contacts.push((id(person), contact));
        }
        self.pass(0);
        self.say(person, |status| {
            (status.leader, status.hears) = (Some(id(0)), (0..5).map(id).collect());
            (status.names, status.seats_wanted) = (vec![format!("P{person}")], 1);
        });
    }

    /// Changes a person's status.
    pub fn say(&mut self, person: u8, change: impl FnOnce(&mut Status)) {
        let mut status = self.peers.status(id(person)).unwrap().clone();
        change(&mut status);
        match id(person) == self.peers.me() {
            true => self.own = status,
            false => self.peers.set_status(self.peers.now(), id(person), status),
        }
        self.pass(0);
    }

    /// With 0, the person has just been heard again.
    pub fn silence(&mut self, person: u8, silence_ms: u64) {
        for (_, contact) in self
            .contacts
            .iter_mut()
            .filter(|(other, _)| *other == id(person))
        {
            (contact.silence, contact.steady_for) = (ms(silence_ms), ms(0));
        }
        self.pass(0);
    }

    pub fn pass(&mut self, time_ms: u64) {
        for (_, contact) in self
            .contacts
            .iter_mut()
            .filter(|(_, contact)| contact.silence.is_zero())
        {
            contact.steady_for += ms(time_ms);
        }
        self.peers.refresh(
            self.peers.now() + ms(time_ms),
            self.own.clone(),
            self.contacts.iter().copied(),
        );
    }
}
