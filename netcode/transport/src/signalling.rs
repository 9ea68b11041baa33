//! The websocket to the signalling server, kept alive and opened again when it breaks.
//!
//! It speaks matchbox's protocol, in which a server passes any JSON from peer to peer.

use std::{pin::pin, time::Duration};

use futures::{StreamExt, channel::mpsc, channel::oneshot, future};
use matchbox_protocol::{PeerEvent, PeerRequest};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{Error, IceServers, Invite, PeerId, platform};

/// What the server calls one websocket. A peer gets a new one each time it connects.
pub(crate) type Route = matchbox_protocol::PeerId;

pub(crate) const MAX_SIGNAL_BYTES: usize = 16 * 1024;
/// A server adds to a signal as it passes it on.
pub(crate) const MAX_INCOMING_BYTES: usize = 2 * MAX_SIGNAL_BYTES;
/// The query with which a guest asks our server not to create the room.
pub(crate) const GUEST_QUERY: &str = "existing";
/// The query with which a host asks our server whether it hands out the web page.
pub(crate) const HOST_QUERY: &str = "page";
/// Our server's yes to that.
pub(crate) const HAS_PAGE: &str = "\"HasPage\"";
const QUEUE_MESSAGES: usize = 1024;
const ANSWER_TIMEOUT: Duration = Duration::from_secs(6);
const PROBE_INTERVAL: Duration = Duration::from_secs(4);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// What peers say to each other through the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Signal {
    Hello(Hello),
    Handshake {
        attempt: u32,
        signal: crate::link::LinkSignal,
    },
    /// Sent to oneself: the only way to have any matchbox server show that it is alive.
    Probe,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    /// In hex, since a server may read JSON numbers as floats.
    #[serde(with = "hex_id")]
    pub(crate) peer: PeerId,
    pub(crate) spectator: bool,
    /// Differs for each receiver and never changes, so nobody else can claim this peer's id later.
    /// The first greeting has none, since its sender does not yet know whom it greets.
    pub(crate) proof: Option<String>,
    pub(crate) wants_reply: bool,
    /// The host's servers, which its guests use too.
    pub(crate) ice: IceServers,
}

mod hex_id {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::PeerId;

    pub(super) fn serialize<S: Serializer>(id: &PeerId, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{:x}", id.0))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(text: D) -> Result<PeerId, D::Error> {
        u64::from_str_radix(&String::deserialize(text)?, 16)
            .map(PeerId)
            .map_err(D::Error::custom)
    }
}

/// Our server's last word to a peer that it turns away. A browser cannot read an HTTP status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Refusal {
    EmptyRoom,
    RoomFull,
    ServerFull,
}

pub(crate) enum News {
    Entered,
    Lost(Error),
    Arrived(Route),
    Left(Route),
    Signal(Route, Signal),
}

struct Connection {
    outgoing: mpsc::Sender<String>,
    /// Text, or why there will be none.
    incoming: mpsc::Receiver<Result<String, String>>,
    /// The task ends when this is dropped.
    _alive: oneshot::Sender<()>,
}

impl Connection {
    fn open(url: String) -> Self {
        let (outgoing, to_send) = mpsc::channel::<String>(QUEUE_MESSAGES);
        let (mut received, incoming) = mpsc::channel(QUEUE_MESSAGES);
        let (alive, dropped) = oneshot::channel::<()>();
        let talk = async move {
            match platform::websocket(url).await {
                Ok((sink, stream)) => {
                    let write = pin!(to_send.map(Ok).forward(sink));
                    let read = pin!(stream.map(|text| Ok(Ok(text))).forward(received));
                    future::select(read, write).await;
                }
                Err(cause) => drop(received.try_send(Err(cause))),
            }
        };
        platform::spawn(async move {
            future::select(pin!(talk), dropped).await;
        });
        Self {
            outgoing,
            incoming,
            _alive: alive,
        }
    }
}

pub(crate) struct Signalling {
    invite: Invite,
    /// Asks our server not to create the room. Only a guest's first entry does.
    must_exist: bool,
    pub(crate) server_has_page: bool,
    connection: Option<Connection>,
    route: Option<Route>,
    /// When the server was asked something that it has not answered.
    asked_at: Option<Instant>,
    /// When to probe or, with no connection, to open one.
    next_step_at: Instant,
}

impl Signalling {
    pub(crate) fn new(invite: Invite, must_exist: bool, now: Instant) -> Self {
        Self {
            invite,
            must_exist,
            server_has_page: false,
            connection: None,
            route: None,
            asked_at: None,
            next_step_at: now,
        }
    }

    pub(crate) fn is_up(&self) -> bool {
        self.route.is_some()
    }

    pub(crate) fn send(&mut self, receiver: Route, data: Signal) {
        if let Some(connection) = &mut self.connection
            && let Ok(text) = serde_json::to_string(&PeerRequest::Signal { receiver, data })
        {
            // A queue this full means a dead server, which the probe finds.
            let _ = connection.outgoing.try_send(text);
        }
    }

    /// Time spent asleep is not the server's silence.
    pub(crate) fn forgive_silence(&mut self, now: Instant) {
        self.asked_at = self.asked_at.map(|_| now);
    }

    pub(crate) fn poll(&mut self, now: Instant) -> Option<News> {
        while let Some(connection) = &mut self.connection {
            let news = match connection.incoming.try_recv() {
                Ok(Ok(text)) => self.read(&text, now),
                Ok(Err(cause)) => Some(self.unreachable(&cause, now)),
                Err(mpsc::TryRecvError::Closed) => Some(self.unreachable("it hung up", now)),
                Err(mpsc::TryRecvError::Empty) => break,
            };
            if news.is_some() {
                return news;
            }
        }
        match self.asked_at {
            Some(asked_at) if now - asked_at > ANSWER_TIMEOUT => {
                return Some(self.unreachable("no answer", now));
            }
            None if now >= self.next_step_at => self.ask(now),
            _ => {}
        }
        None
    }

    fn ask(&mut self, now: Instant) {
        self.asked_at = Some(now);
        match self.route {
            Some(own_route) => self.send(own_route, Signal::Probe),
            None => {
                let query = if self.must_exist {
                    GUEST_QUERY
                } else {
                    HOST_QUERY
                };
                self.connection = Some(Connection::open(self.invite.socket_url() + "?" + query));
            }
        }
    }

    fn read(&mut self, text: &str, now: Instant) -> Option<News> {
        if text.len() > MAX_INCOMING_BYTES {
            return None;
        }
        self.server_has_page |= text == HAS_PAGE;
        if let Ok(refusal) = serde_json::from_str(text) {
            let error = match refusal {
                Refusal::EmptyRoom => Error::EmptyRoom,
                Refusal::RoomFull => Error::RoomFull,
                Refusal::ServerFull => Error::ServerFull,
            };
            return Some(self.lose(error, now));
        }
        let event = serde_json::from_str(text).ok()?;
        self.asked_at = None;
        self.next_step_at = now + PROBE_INTERVAL;
        match event {
            PeerEvent::IdAssigned(route) => {
                self.must_exist = false;
                self.route.replace(route).is_none().then_some(News::Entered)
            }
            PeerEvent::NewPeer(route) => Some(News::Arrived(route)),
            PeerEvent::PeerLeft(route) => Some(News::Left(route)),
            PeerEvent::Signal { sender, data } => Some(News::Signal(sender, data)),
        }
    }

    fn unreachable(&mut self, cause: &str, now: Instant) -> News {
        let server = self.invite.server.to_string();
        self.lose(
            Error::Unreachable {
                server,
                cause: cause.to_owned(),
            },
            now,
        )
    }

    fn lose(&mut self, error: Error, now: Instant) -> News {
        (self.connection, self.route, self.asked_at) = (None, None, None);
        self.next_step_at = now + RETRY_INTERVAL;
        News::Lost(error)
    }
}
