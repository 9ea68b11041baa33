//! What is settled before going online.

use std::path::PathBuf;

use bulwark_session::SeatUse;
use bulwark_sim::{SEATS, Setup, Warlord};
use bulwark_transport::{BadLink, IceServers};

use super::{Bot, Venue};
use crate::tron::MemoryFile;

/// How this machine takes part, whatever its role.
#[derive(Default)]
pub struct Options {
    /// One name for each player at this machine, in the order of their seats.
    pub names: Vec<String>,
    /// The players that are programs, each with its place in `names`.
    pub bots: Vec<(usize, Box<dyn Bot>)>,
    /// Works the controls of every other player here.
    pub autopilot: Option<Warlord>,
    pub ice: IceServers,
    pub bad_link: BadLink,
    pub stop_at_tick: Option<u32>,
    pub inject_desync_at: Option<u32>,
    /// Where to put a copy of the first match's replay.
    pub record: Option<PathBuf>,
    /// Takes each JSON event line.
    pub json_log: Option<fn(&str)>,
    /// Runs the session's clock this many times too fast, for soak tests.
    pub clock_speed: Option<u32>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Options {
    /// Makes a bot the next player at this machine.
    pub fn add_bot(&mut self, bot: bulwark_lab::LiveBot) {
        self.names.push(bot.name().to_owned());
        self.bots.push((self.names.len() - 1, Box::new(bot)));
    }
}

/// What a host decides.
pub struct Hosting {
    pub setup: Setup,
    pub seats: [SeatUse; SEATS],
    pub venue: Venue,
    /// Play the set-up's seed, and the next ones in rematches, instead of seeds from the clock.
    pub keep_seed: bool,
    /// In ticks. Without one, it follows the ping.
    pub input_delay: Option<u8>,
    /// Start the first match as soon as every remote seat is filled.
    pub auto_start: bool,
    pub memory: MemoryFile,
}

impl Hosting {
    pub fn new(setup: Setup, seats: [SeatUse; SEATS], venue: Venue) -> Self {
        Self {
            setup,
            seats,
            venue,
            keep_seed: false,
            input_delay: None,
            auto_start: false,
            memory: MemoryFile::default(),
        }
    }
}
