//! Outside programs as players, in any game: how they start, talk and fail.

mod allowance;
mod conversation;
mod fault;
mod link;
mod monitor;
mod process;
mod program;
mod wire;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use crate::Error;
pub(crate) use conversation::{Conversation, Features, Turn};
pub use fault::{Fault, Reason, Takeover};
use link::Link;
pub(crate) use monitor::{Log, Monitor};
pub(crate) use program::Program;
pub use wire::PROTOCOL_VERSION;
pub(crate) use wire::{Answer, Query, Refusal, Status};

const MAX_NAME_LETTERS: usize = 24;
const COMMAND_START_LIMIT: Duration = Duration::from_secs(10);
/// Long enough for a person to start the bot in another terminal.
const PORT_START_LIMIT: Duration = Duration::from_secs(60);
/// A bot that left its port may have meant to, so a run waits only briefly for it to come back.
const RECONNECT_LIMIT: Duration = Duration::from_secs(5);

/// `NAME=COMMAND` or `NAME=tcp:PORT`, parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotSpec {
    name: String,
    source: Source<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source<Port> {
    Command(String),
    Port(Port),
}

impl BotSpec {
    /// The bot's name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl FromStr for BotSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, source) = text
            .split_once('=')
            .map(|(name, source)| (name.trim().to_lowercase(), source.trim()))
            .filter(|(_, source)| !source.is_empty())
            .ok_or(Error::Spec(
                "write NAME=COMMAND or NAME=tcp:PORT, as in mine=\"python3 bot.py\"",
            ))?;
        // Such a name is plain text in a seat list, a terminal and a spreadsheet alike.
        if !name.starts_with(char::is_alphanumeric)
            || !name
                .chars()
                .all(|c| c.is_alphanumeric() || "-_.".contains(c))
            || name.chars().count() > MAX_NAME_LETTERS
        {
            return Err(Error::Spec(
                "a bot's name is 1 to 24 letters, digits, dots, dashes or underscores, and starts with a letter or digit",
            ));
        }
        let source = match source.split_once(':') {
            Some((scheme, port)) if scheme.trim().eq_ignore_ascii_case("tcp") => {
                Source::Port(port.trim().parse().map_err(|_| {
                    Error::Spec("after tcp: comes a port from 0 to 65535 alone, as in tcp:7000; the game listens there on 127.0.0.1")
                })?)
            }
            _ => Source::Command(source.into()),
        };
        Ok(Self { name, source })
    }
}

/// How long a bot may take. Start from `Limits::default()`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// From an observation to the action, with any queries and searching between.
    pub turn: Duration,
    /// To start or connect, and say that it is ready. `None` is 10 s for a command and 60 s for a port.
    pub start: Option<Duration>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            turn: Duration::from_secs(2),
            start: None,
        }
    }
}

/// A bot that can be called to play. Each seat that it fills gets a process or connection of its own.
#[derive(Clone, Debug)]
pub struct Bot {
    name: String,
    source: Source<Arc<TcpListener>>,
    limits: Limits,
    monitor: Arc<Monitor>,
    /// Whether it has played before in this run, and failed.
    is_restart: bool,
}

impl Bot {
    /// Opens the bot's port, if it has one. No process starts yet.
    ///
    /// # Errors
    /// If the port is in use or forbidden.
    pub fn new(spec: &BotSpec, limits: Limits) -> Result<Self, Error> {
        let source = match spec.source {
            Source::Command(ref command) => Source::Command(command.clone()),
            Source::Port(port) => TcpListener::bind((Ipv4Addr::LOCALHOST, port))
                .and_then(|listener| listener.set_nonblocking(true).map(|()| listener))
                .map(|listener| Source::Port(Arc::new(listener)))
                .map_err(|source| Error::Port { port, source })?,
        };
        Ok(Self {
            name: spec.name.clone(),
            source,
            limits,
            monitor: Arc::default(),
            is_restart: false,
        })
    }

    /// The bot's name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where a TCP bot must connect.
    pub fn address(&self) -> Option<SocketAddr> {
        match &self.source {
            Source::Command(_) => None,
            Source::Port(listener) => listener.local_addr().ok(),
        }
    }

    /// The same bot, reporting to `monitor`.
    pub(crate) fn monitored(&self, monitor: Monitor) -> Self {
        Self {
            monitor: Arc::new(monitor),
            ..self.clone()
        }
    }

    pub(crate) fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    pub(crate) fn mark_restart(&mut self) {
        self.is_restart = true;
    }

    /// Reads the files that its command names.
    pub(crate) fn program(&self) -> Program {
        let command = match &self.source {
            Source::Command(command) => Some(command.as_str()),
            Source::Port(_) => None,
        };
        Program::new(command, self.limits.turn.as_millis() as u64)
    }

    fn start_limit(&self) -> Duration {
        self.limits.start.unwrap_or(match self.source {
            Source::Command(_) => COMMAND_START_LIMIT,
            Source::Port(_) => PORT_START_LIMIT,
        })
    }

    fn link(&self) -> Result<Link, Fault> {
        let monitor = self.monitor.clone();
        match &self.source {
            Source::Command(command) => Link::spawn(command, monitor),
            Source::Port(listener) if self.is_restart => {
                Link::accept(listener, self.start_limit().min(RECONNECT_LIMIT), monitor)
            }
            Source::Port(listener) => Link::accept(listener, self.start_limit(), monitor),
        }
    }
}
