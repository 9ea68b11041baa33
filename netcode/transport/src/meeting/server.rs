//! The websocket to one signalling server, kept alive and opened again when it breaks.
//!
//! It speaks matchbox's protocol, in which a server passes any JSON from peer to peer.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use matchbox_protocol::{PeerEvent, PeerRequest};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::News;
use crate::{
    Error, RoomCode, ServerUrl,
    protocol::{self, GUEST_QUERY, HAS_PAGE, HOST_QUERY, Notice, SocketId, Welcome},
    released,
    socket::{Message, Socket, SocketError},
};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(6);
const PROBE_INTERVAL: Duration = Duration::from_secs(4);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// For an address that has never answered, while another way works.
const SPARE_RETRY_INTERVAL: Duration = Duration::from_secs(30);
/// What is read in one update, so that a server which floods holds up neither play nor other ways.
const MESSAGES_PER_UPDATE: usize = 512;
/// How long to wait for a greeting before looking for a host of the first release.
const RELEASED_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Payload {
    /// In base 64.
    Envelope(String),
    Released(released::Signal),
}

/// Which name the server is given for the room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    Public,
    /// The invite may be from the first release, whose rooms go by their code.
    PublicThenCode,
    Code,
}

pub(super) struct ServerConnection {
    pub(super) url: ServerUrl,
    room: RoomCode,
    naming: Naming,
    /// Asks our server not to create the room. Only a guest's first entry does.
    pub(super) must_exist: bool,
    pub(super) has_page: bool,
    /// What the server last said of itself. matchbox's and the first release's say nothing.
    pub(super) welcome: Option<Welcome>,
    /// Why it is not up, once that is known.
    pub(super) error: Option<Error>,
    socket: Option<Socket>,
    pub(super) own_id: Option<SocketId>,
    /// When the server was asked something that it has not answered.
    asked_at: Option<Instant>,
    /// When it last answered, or was lost.
    settled_at: Option<Instant>,
    has_answered: bool,
    messages_left: usize,
}

impl ServerConnection {
    pub(super) fn new(url: ServerUrl, room: RoomCode, must_exist: bool) -> Self {
        Self {
            url,
            room,
            naming: Naming::Public,
            must_exist,
            has_page: false,
            welcome: None,
            error: None,
            socket: None,
            own_id: None,
            asked_at: None,
            settled_at: None,
            has_answered: false,
            messages_left: MESSAGES_PER_UPDATE,
        }
    }

    /// Lets an older server be told the code, if it knows nobody by the public name.
    pub(super) fn allow_released_host(&mut self) {
        self.naming = Naming::PublicThenCode;
    }

    pub(super) fn is_up(&self) -> bool {
        self.own_id.is_some()
    }

    /// The welcome of a server that is up.
    pub(super) fn offer(&self) -> Option<Welcome> {
        self.welcome.filter(|_| self.is_up())
    }

    pub(super) fn send(&mut self, receiver: SocketId, envelope: &[u8]) {
        self.signal(receiver, Payload::Envelope(BASE64.encode(envelope)));
    }

    pub(super) fn send_released(&mut self, receiver: SocketId, signal: released::Signal) {
        self.signal(receiver, Payload::Released(signal));
    }

    pub(super) fn relay(&mut self, receiver: SocketId, sealed: &[u8]) {
        if let Some(socket) = &mut self.socket {
            socket.send_packet(protocol::relay_frame(receiver, sealed));
        }
    }

    fn signal(&mut self, receiver: SocketId, data: Payload) {
        if let Some(socket) = &mut self.socket
            && let Ok(text) = serde_json::to_string(&PeerRequest::Signal { receiver, data })
        {
            socket.send(text);
        }
    }

    /// Time spent asleep is not the server's silence.
    pub(super) fn forgive_silence(&mut self, now: Instant) {
        self.asked_at = self.asked_at.map(|_| now);
    }

    /// The next poll connects again.
    pub(super) fn hang_up(&mut self) {
        (self.socket, self.own_id) = (None, None);
        (self.asked_at, self.settled_at, self.error) = (None, None, None);
    }

    pub(super) fn begin_update(&mut self) {
        self.messages_left = MESSAGES_PER_UPDATE;
    }

    /// `is_spare` says that another way works.
    pub(super) fn poll(&mut self, now: Instant, is_spare: bool) -> Option<News> {
        while self.messages_left > 0
            && let Some(message) = self.socket.as_mut().and_then(Socket::poll)
        {
            self.messages_left -= 1;
            let news = match message {
                Ok(Message::Text(text)) => self.read(&text, now),
                Ok(Message::Binary(frame)) => protocol::split_relay_frame(&frame)
                    .map(|(sender, sealed)| News::Relayed(sender, sealed.to_vec())),
                Err(error) => Some(self.fail(error, now)),
            };
            if news.is_some() {
                return news;
            }
        }
        if let Some(asked_at) = self.asked_at {
            let silence = || SocketError::Unreachable("no answer".to_owned());
            return (now - asked_at > ANSWER_TIMEOUT).then(|| self.fail(silence(), now));
        }
        let waited = self.settled_at.map_or(Duration::MAX, |at| now - at);
        let retry_interval = if is_spare && !self.has_answered {
            SPARE_RETRY_INTERVAL
        } else {
            RETRY_INTERVAL
        };
        match self.own_id {
            Some(_) if self.naming == Naming::PublicThenCode && waited >= RELEASED_AFTER => {
                self.ask_by_code(now);
            }
            // A signal to oneself is the only way to have any matchbox server show that it is alive.
            Some(own_id) if waited >= PROBE_INTERVAL => {
                self.send(own_id, &[]);
                self.asked_at = Some(now);
            }
            None if waited >= retry_interval => self.connect(now),
            _ => {}
        }
        None
    }

    fn connect(&mut self, now: Instant) {
        let name = match self.naming {
            Naming::Code => self.room.to_string(),
            _ => self.room.public_name(),
        };
        let query = if self.must_exist {
            GUEST_QUERY
        } else {
            HOST_QUERY
        };
        let url = format!("{}/{name}?{query}", self.url.websocket());
        (self.socket, self.asked_at) = (Some(Socket::open(url)), Some(now));
    }

    fn ask_by_code(&mut self, now: Instant) {
        tracing::info!(server = %self.url, "looking for a host of the first release");
        (self.naming, self.own_id) = (Naming::Code, None);
        self.connect(now);
    }

    fn read(&mut self, text: &str, now: Instant) -> Option<News> {
        self.has_answered = true;
        self.has_page |= text == HAS_PAGE;
        if let Ok(notice) = serde_json::from_str(text) {
            return self.heed(notice, now);
        }
        match serde_json::from_str(text).ok()? {
            PeerEvent::IdAssigned(id) if self.own_id.is_none() => {
                (self.own_id, self.error, self.must_exist) = (Some(id), None, false);
                (self.asked_at, self.settled_at) = (None, Some(now));
                Some(News::Entered)
            }
            PeerEvent::IdAssigned(_) => None,
            PeerEvent::NewPeer(id) => Some(News::Arrived(id)),
            PeerEvent::PeerLeft(id) => Some(News::Left(id)),
            PeerEvent::Signal { sender, .. } if Some(sender) == self.own_id => {
                (self.asked_at, self.settled_at) = (None, Some(now));
                None
            }
            PeerEvent::Signal { sender, data } => {
                self.keep_code_secret();
                match data {
                    Payload::Envelope(text) => {
                        Some(News::Signal(sender, BASE64.decode(text).ok()?))
                    }
                    Payload::Released(signal) => Some(News::Released(sender, signal)),
                }
            }
        }
    }

    fn keep_code_secret(&mut self) {
        if self.naming == Naming::PublicThenCode {
            self.naming = Naming::Public;
        }
    }

    fn heed(&mut self, notice: Notice, now: Instant) -> Option<News> {
        let error = match notice {
            Notice::Welcome(welcome) => {
                // This server puts both releases into one room.
                self.keep_code_secret();
                self.welcome = Some(welcome);
                return None;
            }
            Notice::EmptyRoom if self.naming == Naming::PublicThenCode => {
                self.ask_by_code(now);
                return None;
            }
            Notice::EmptyRoom => Error::EmptyRoom,
            Notice::RoomFull => Error::RoomFull,
            Notice::ServerFull => Error::ServerFull,
        };
        Some(self.lose(error, now))
    }

    fn fail(&mut self, error: SocketError, now: Instant) -> News {
        let server = self.url.to_string();
        let error = match error {
            SocketError::Unreachable(cause) => Error::Unreachable { server, cause },
            #[cfg(not(target_arch = "wasm32"))]
            SocketError::Untrusted(cause) => Error::Untrusted { server, cause },
        };
        self.lose(error, now)
    }

    fn lose(&mut self, error: Error, now: Instant) -> News {
        if self.error.as_ref() != Some(&error) {
            tracing::warn!(server = %self.url, ?error, "no signalling");
        }
        self.hang_up();
        (self.error, self.settled_at) = (Some(error), Some(now));
        News::Lost
    }
}
