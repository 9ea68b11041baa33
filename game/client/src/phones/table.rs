//! Which phone holds which corner, and what each has asked for. It has no sockets and no clock.

use std::time::Duration;

use bulwark_sim::{BrickLoss, Event, Input, RAIL_END, SEATS, State};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::clean_text;
use crate::tap::TapToCatch;

/// A page speaks ten times a second. After this long without a word, a warlord plays for it.
const SILENCE: Duration = Duration::from_secs(1);
/// How long a corner is kept for a phone that has gone, while another waits for one.
const KEPT_FOR: Duration = Duration::from_secs(300);
/// Presses and releases that wait for a tick. More would play long after the thumb has stopped.
const MAX_EDGES: u8 = 4;

/// Two random words that a page makes up, and shows to nobody else.
#[derive(Clone, PartialEq)]
pub struct PhoneId {
    /// Lasts through a reload.
    pub tab: String,
    /// Lasts through a second scan, which opens another tab.
    pub device: String,
}

/// One connection's claim on a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticket {
    place: usize,
    serial: u64,
}

/// What a page may say. None of it names a corner.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Steer {
        target: u16,
        button: bool,
        taps: bool,
    },
    Name(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Waiting,
    Playing,
    Holding,
    Fallen,
    Won,
    Lost,
}

/// How often each thing has happened that a hand should feel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Buzzes {
    pub saves: u32,
    pub hits: u32,
    pub falls: u32,
}

/// What a page is told.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub seat: Option<usize>,
    /// As CSS writes it. Without one, the page has the usual colours.
    pub colour: Option<String>,
    pub status: Status,
    pub buzzes: Buzzes,
}

/// A phone that has a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    /// Empty until its person gives one.
    pub name: String,
    pub is_present: bool,
}

struct Holder {
    id: PhoneId,
    /// The serial of its connection, while it has one.
    connection: Option<u64>,
    heard_at: Instant,
    name: String,
    input: Input,
    /// How often the button has changed since the last tick, so that a quick tap is not lost.
    edges: u8,
    tap: Option<TapToCatch>,
}

impl Holder {
    fn is_present(&self, now: Instant) -> bool {
        self.connection.is_some() && now.duration_since(self.heard_at) < SILENCE
    }

    fn steer(&mut self, target: u16, button: bool, taps: bool) {
        if button != self.input.button {
            self.edges += 1;
            self.edges -= 2 * u8::from(self.edges > MAX_EDGES);
        }
        let target = target.min(RAIL_END);
        self.input = Input { target, button };
        self.tap = taps.then(|| self.tap.unwrap_or_default());
    }

    fn next_input(&mut self, state: &State, seat: usize) -> Input {
        self.edges = self.edges.saturating_sub(1);
        let down = self.input.button ^ (self.edges % 2 == 1);
        let button = (self.tap.as_mut()).map_or(down, |tap| tap.button(down, state, seat));
        Input {
            button,
            ..self.input
        }
    }
}

#[derive(Default)]
struct Place {
    /// Its number among the players at this machine. Without one, no phone gets it.
    player: Option<usize>,
    seat: Option<usize>,
    holder: Option<Holder>,
    status: Status,
    buzzes: Buzzes,
}

#[derive(Default)]
pub struct Table {
    places: [Place; SEATS],
    connections: u64,
    pub colours: Option<[String; SEATS]>,
    /// Whether a match runs, or shows its result.
    pub in_match: bool,
}

impl Table {
    /// Says which player each place is. A phone whose place closes asks for another by itself.
    pub fn assign(&mut self, players: [Option<usize>; SEATS]) {
        for (place, player) in self.places.iter_mut().zip(players) {
            place.player = player;
            if player.is_none() {
                *place = Place::default();
            }
        }
    }

    /// Takes the seats of this machine's players, in their order.
    pub fn seat(&mut self, seats: &[usize]) {
        for place in &mut self.places {
            place.seat = place.player.and_then(|player| seats.get(player).copied());
        }
    }

    pub fn players(&self) -> [Option<usize>; SEATS] {
        self.places.each_ref().map(|place| place.player)
    }

    pub fn guest(&self, place: usize, now: Instant) -> Option<Guest> {
        self.places[place].holder.as_ref().map(|holder| Guest {
            name: holder.name.clone(),
            is_present: holder.is_present(now),
        })
    }

    /// Gives a phone the place that it had, or else the next free one.
    pub fn enter(&mut self, id: PhoneId, now: Instant) -> Option<Ticket> {
        let held = |suits: &dyn Fn(&Holder) -> bool| {
            (self.places.iter()).position(|place| place.holder.as_ref().is_some_and(suits))
        };
        let is_free = |place: &Place| place.player.is_some() && place.holder.is_none();
        let own = held(&|old| old.id.tab == id.tab)
            .or_else(|| held(&|old| old.id.device == id.device && old.connection.is_none()));
        let place = own
            .or_else(|| self.places.iter().position(is_free))
            .or_else(|| held(&|old| now.duration_since(old.heard_at) >= KEPT_FOR))?;
        self.connections += 1;
        let old = self.places[place].holder.take().filter(|_| own.is_some());
        self.places[place].holder = Some(Holder {
            id,
            connection: Some(self.connections),
            heard_at: now,
            name: old.map(|old| old.name).unwrap_or_default(),
            input: Input::default(),
            edges: 0,
            tap: None,
        });
        Some(Ticket {
            place,
            serial: self.connections,
        })
    }

    fn holder(&mut self, ticket: Ticket) -> Option<&mut Holder> {
        let holder = self.places[ticket.place].holder.as_mut();
        holder.filter(|holder| holder.connection == Some(ticket.serial))
    }

    pub fn hear(&mut self, ticket: Ticket, request: Request, now: Instant) {
        let Some(holder) = self.holder(ticket) else {
            return;
        };
        holder.heard_at = now;
        match request {
            Request::Steer {
                target,
                button,
                taps,
            } => holder.steer(target, button, taps),
            Request::Name(name) => holder.name = clean_text::name(&name),
        }
    }

    pub fn hang_up(&mut self, ticket: Ticket) {
        if let Some(holder) = self.holder(ticket) {
            holder.connection = None;
        }
    }

    /// What to tell a connection, for as long as the place is its own.
    pub fn view(&mut self, ticket: Ticket) -> Option<View> {
        self.holder(ticket)?;
        let place = &self.places[ticket.place];
        let colours = self.colours.as_ref();
        Some(View {
            seat: place.seat,
            colour: (place.seat.zip(colours)).map(|(seat, colours)| colours[seat].clone()),
            status: match self.in_match && place.seat.is_some() {
                true => place.status,
                false => Status::Waiting,
            },
            buzzes: place.buzzes,
        })
    }

    /// The next tick's input for a seat, if a phone is there to give it.
    pub fn input(&mut self, seat: usize, state: &State, now: Instant) -> Option<Input> {
        let mut places = self.places.iter_mut();
        let holder = (places.find(|place| place.seat == Some(seat))?.holder).as_mut()?;
        (holder.is_present(now)).then(|| holder.next_input(state, seat))
    }

    /// Takes a final tick.
    pub fn follow(&mut self, state: &State, events: &[Event]) {
        self.in_match = true;
        for place in &mut self.places {
            let Some(seat) = place.seat else { continue };
            place.status = status(state, seat);
            (events.iter()).for_each(|event| place.buzzes.count(event, seat as u8));
        }
    }
}

impl Buzzes {
    fn count(&mut self, event: &Event, own: u8) {
        let (count, seat) = match *event {
            Event::Deflected { seat, .. } | Event::Caught { seat, .. } => (&mut self.saves, seat),
            Event::Shocked { seat, .. }
            | Event::BrickLost {
                seat,
                cause: BrickLoss::Hit,
                ..
            } => (&mut self.hits, seat),
            Event::KingFell { seat, .. } => (&mut self.falls, seat),
            _ => return,
        };
        *count = count.wrapping_add((seat == own).into());
    }
}

fn status(state: &State, seat: usize) -> Status {
    match state.winner() {
        Some(winner) if state.setup().allied(winner, seat) => Status::Won,
        Some(_) => Status::Lost,
        None if state.held_ball(seat).is_some() => Status::Holding,
        None if state.corners()[seat].alive => Status::Playing,
        None => Status::Fallen,
    }
}

#[cfg(test)]
#[path = "table_tests.rs"]
mod tests;
