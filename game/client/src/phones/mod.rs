//! Phones as controllers: a small page on this network, and a websocket from each phone to it.

mod page;
#[cfg_attr(target_arch = "wasm32", path = "no_server.rs")]
mod server;
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "no phone enters"))]
mod table;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use bulwark_sim::{Event, Input, SEATS, State};
use web_time::Instant;

pub use self::page::PageFiles;
use self::server::Server;
pub use self::table::Guest;
use self::table::Table;

/// Where the page is served, unless that is taken.
pub const USUAL_PORT: u16 = 3537;

#[derive(Clone, Default)]
struct SharedTable(Arc<Mutex<Table>>);

impl SharedTable {
    fn lock(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The phones of one party. They have four places, each of which can be made one of the players
/// at this machine. The port closes with the last clone.
#[derive(Clone)]
pub struct Phones {
    table: SharedTable,
    server: Arc<Server>,
}

impl Phones {
    /// Serves the controller's page, with a new code. No place is open yet.
    pub fn open(files: PageFiles) -> Result<Self> {
        let table = SharedTable::default();
        let server = Arc::new(Server::start(files, table.clone())?);
        Ok(Self { table, server })
    }

    /// The controller's page, with the code after a `#`.
    pub fn link(&self) -> &str {
        self.server.link()
    }

    /// Whether this machine has an address that a phone could reach.
    pub fn is_on_a_network(&self) -> bool {
        self.server.is_on_a_network()
    }

    /// Says which player at this machine each place is, and closes the others.
    pub fn assign(&self, players: [Option<usize>; SEATS]) {
        self.table.lock().assign(players);
    }

    /// Makes the first closed place this player.
    pub fn add_player(&self, player: usize) {
        let mut players = self.table.lock().players();
        if let Some(closed) = players.iter_mut().find(|place| place.is_none()) {
            *closed = Some(player);
        }
        self.assign(players);
    }

    /// The players that are phones, each with its phone if one has come.
    pub fn players(&self) -> Vec<(usize, Option<Guest>)> {
        let players = self.table.lock().players().into_iter().enumerate();
        players
            .filter_map(|(place, player)| Some((player?, self.guest(place))))
            .collect()
    }

    /// The names that people have given on their phones, each with its player.
    pub fn names(&self) -> Vec<(usize, String)> {
        let named = |(player, guest): (usize, Option<Guest>)| Some((player, guest?.name));
        let names = self.players().into_iter().filter_map(named);
        names.filter(|(_, name)| !name.is_empty()).collect()
    }

    pub fn guest(&self, place: usize) -> Option<Guest> {
        self.table.lock().guest(place, Instant::now())
    }

    /// Takes the seats of this machine's players, in their order.
    pub fn seat(&self, seats: &[usize]) {
        self.table.lock().seat(seats);
    }

    /// Gives the pages each seat's colour as the window shows it.
    pub fn paint(&self, colours: [[u8; 3]; SEATS]) {
        let css = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        self.table.lock().colours = Some(colours.map(css));
    }

    /// Whether a match runs, or shows its result.
    pub fn in_match(&self) -> bool {
        self.table.lock().in_match
    }

    /// Tells the pages that the next match has yet to begin.
    pub fn wait(&self) {
        self.table.lock().in_match = false;
    }

    pub fn has_player(&self, player: usize) -> bool {
        self.table.lock().players().contains(&Some(player))
    }

    pub(crate) fn input(&self, seat: usize, state: &State) -> Option<Input> {
        self.table.lock().input(seat, state, Instant::now())
    }

    pub(crate) fn follow(&self, state: &State, events: &[Event]) {
        self.table.lock().follow(state, events);
    }
}
