//! The part of our status that the people here decide.

use crate::{
    Config,
    limits::{MAX_NAME_BYTES, bounded_text},
    message::{NextMatch, Status},
    room::{Entry, Room, SeatRequest},
};

pub(super) struct Requests {
    /// How many the game has.
    seats: usize,
    names: Vec<String>,
    unnamed: bool,
    renames: u8,
    queues: bool,
    is_watcher: bool,
    /// We have not been in a room yet. It may remember more of us than we do.
    is_new: bool,
    seats_wanted: u8,
    asks_for: Option<SeatRequest>,
    ready_for: Option<NextMatch>,
    pub owns: bool,
    pub note: Vec<u8>,
}

fn bounded(names: &[String], seats: usize) -> Vec<String> {
    let names = names.iter().take(seats);
    names
        .map(|name| bounded_text(name, MAX_NAME_BYTES))
        .collect()
}

impl Requests {
    pub fn new(config: &Config, is_watcher: bool, seats: usize) -> Self {
        let mut requests = Self {
            seats,
            names: bounded(&config.names, seats),
            unnamed: config.unnamed,
            renames: 0,
            queues: config.queues,
            is_watcher,
            is_new: true,
            seats_wanted: 0,
            asks_for: None,
            ready_for: None,
            owns: false,
            note: Vec::new(),
        };
        requests.sit(None);
        requests
    }

    /// Our seats follow the number of names, unless we stand or choose them as the host.
    pub fn set_names(&mut self, names: &[String], is_host: bool) {
        (self.names, self.unnamed) = (bounded(names, self.seats), false);
        self.renames = self.renames.wrapping_add(1);
        if !is_host && self.seats_wanted > 0 {
            self.seats_wanted = self.people();
        }
    }

    fn people(&self) -> u8 {
        self.names.len().max(1) as u8
    }

    pub fn sit(&mut self, seat: Option<usize>) {
        if self.seats_wanted == 0 && !self.is_watcher {
            self.seats_wanted = self.people();
        }
        self.asks_for = seat.map(|seat| SeatRequest { person: 0, seat });
    }

    pub fn stand(&mut self) {
        (self.seats_wanted, self.asks_for, self.ready_for) = (0, None, None);
    }

    pub fn ask_for(&mut self, request: SeatRequest) {
        self.asks_for = Some(request);
    }

    /// A host asks for as many seats as it has given itself.
    pub fn want_seats(&mut self, count: usize) {
        self.seats_wanted = count as u8;
    }

    pub fn set_ready(&mut self, next_match: Option<NextMatch>) {
        self.ready_for = next_match;
    }

    pub fn is_ready_in<S>(&self, room: &Room<S>) -> bool {
        self.ready_for == Some(room.next_match())
    }

    /// Takes in our own entry: on arrival what the room remembered, and later what it has granted.
    pub fn keep_up(&mut self, entry: &Entry, is_running: bool) {
        if std::mem::take(&mut self.is_new) {
            let known = if self.unnamed { 0 } else { self.names.len() };
            self.names.truncate(known);
            self.names.extend(entry.names.iter().skip(known).cloned());
            self.unnamed &= entry.unnamed;
            self.seats_wanted = entry.seats_wanted;
        }
        self.asks_for.take_if(|request| {
            let seat = entry.seats.get(request.person);
            seat.is_some_and(|&seat| seat == request.seat || is_running)
        });
    }

    pub fn status(&self) -> Status {
        Status {
            names: self.names.clone(),
            unnamed: self.unnamed,
            renames: self.renames,
            queues: self.queues,
            is_new: self.is_new,
            seats_wanted: self.seats_wanted,
            asks_for: self.asks_for,
            ready_for: self.ready_for,
            owns: self.owns,
            note: self.note.clone(),
            ..Status::default()
        }
    }
}
