//! What is settled before going online.

use bulwark_session::{Policy, SeatUse};
use bulwark_sim::{Assists, SEATS, Setup};
use bulwark_transport::{BadLink, IceServers, RoomCode};

use super::{Audience, Page, Signalling};
use crate::{Bot, RunOptions};

/// How this machine takes part, whatever its role.
#[derive(Default)]
pub struct Options {
    /// One name for each player at this machine, in the order of their seats.
    pub names: Vec<String>,
    /// With no free seat, watch and wait for one. A window always does.
    pub queue: bool,
    /// What each of them would like, if the host allows it.
    pub assists: [Assists; SEATS],
    /// The secret of an admin link.
    pub admin_code: Option<RoomCode>,
    pub run: RunOptions,
    pub audience: Audience,
    pub ice: IceServers,
    pub bad_link: BadLink,
    pub inject_desync_at: Option<u32>,
    /// Runs the session's clock this many times too fast, for soak tests.
    pub clock_speed: Option<u32>,
}

impl Options {
    /// Makes a bot the next player at this machine.
    pub fn add_bot(&mut self, bot: Box<dyn Bot>) {
        self.names.push(bot.name().to_owned());
        self.run.bots.push((self.names.len() - 1, bot));
    }
}

/// What a host decides.
pub struct Hosting {
    pub setup: Setup,
    pub seats: [SeatUse; SEATS],
    pub policy: Policy,
    pub signalling: Signalling,
    /// Where links lead, if not to the page of the room's own server.
    pub page: Option<Page>,
    /// In ticks. Without one, it follows the ping.
    pub input_delay: Option<u8>,
    /// Start the first match as soon as every remote seat is filled.
    pub auto_start: bool,
}

impl Hosting {
    pub fn new(setup: Setup, seats: [SeatUse; SEATS], signalling: Signalling) -> Self {
        Self {
            setup,
            seats,
            policy: Policy::default(),
            signalling,
            page: None,
            input_delay: None,
            auto_start: false,
        }
    }
}
