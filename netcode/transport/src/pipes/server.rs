//! The websocket to one server. It speaks matchbox's protocol, in which a server passes any JSON
//! from peer to peer.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use bulwark_net::{Outage, PlaceEvent, SocketId};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use uuid::Uuid;

use super::News;
use crate::{
    Error, RoomCode, ServerUrl,
    protocol::{self, GUEST_QUERY, Notice, Offer},
    socket::{Message, Socket, SocketError},
};

/// What is read in one update, so that a server which floods holds up neither play nor other ways.
const MESSAGES_PER_UPDATE: usize = 512;

pub(crate) struct ServerPipe {
    pub url: ServerUrl,
    /// What the server last said of itself. A plain matchbox server says nothing.
    pub offer: Offer,
    /// Why a connection last failed.
    pub error: Option<Error>,
    room: RoomCode,
    /// With the id that the server has given it.
    open: Option<(Socket, PeerId)>,
    opening: Vec<Socket>,
}

impl ServerPipe {
    pub fn new(url: ServerUrl, room: RoomCode) -> Self {
        Self {
            url,
            offer: Offer::default(),
            error: None,
            room,
            open: None,
            opening: Vec::new(),
        }
    }

    pub fn connect(&mut self, may_open: bool) {
        // A browser opens one at a time, and slows down after each that is given up.
        if cfg!(target_arch = "wasm32") && !self.opening.is_empty() {
            return;
        }
        let mut url = format!("{}/{}", self.url.websocket(), self.room.public_name());
        if !may_open {
            url = format!("{url}?{GUEST_QUERY}");
        }
        self.opening.push(Socket::open(url));
    }

    pub fn abandon(&mut self) {
        self.opening.clear();
    }

    pub fn hang_up(&mut self) {
        self.open = None;
    }

    /// A signal to oneself is the only way to have any matchbox server show that it is alive.
    pub fn ping(&mut self) {
        if let Some((_, own_id)) = &self.open {
            self.signal(own_id.0.into_bytes(), &[]);
        }
    }

    pub fn signal(&mut self, to: SocketId, packet: &[u8]) {
        let (receiver, data) = (PeerId(Uuid::from_bytes(to)), BASE64.encode(packet));
        if let Some((socket, _)) = &mut self.open
            && let Ok(text) = serde_json::to_string(&PeerRequest::Signal { receiver, data })
        {
            socket.send(text);
        }
    }

    pub fn relay(&mut self, to: SocketId, packet: &[u8]) {
        if let Some((socket, _)) = &mut self.open {
            socket.send_packet(protocol::relay_frame(to, packet));
        }
    }

    /// The error of a server that has not answered in time.
    pub fn silence(&self) -> Error {
        self.explain(SocketError::Unreachable("no answer".to_owned()))
    }

    pub fn receive(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        for _ in 0..MESSAGES_PER_UPDATE {
            let mut opening = self.opening.iter_mut().enumerate();
            if let Some((index, message)) = opening.find_map(|(i, it)| Some((i, it.poll()?))) {
                match self.read(message) {
                    Ok(Some(Read::Id(id))) => {
                        (self.open, self.error) =
                            (Some((self.opening.swap_remove(index), id)), None);
                        self.abandon();
                        news.push(News::Event(PlaceEvent::Entered(self.offer.welcome)));
                    }
                    Ok(_) => {}
                    // The server gives up on a request that has been lost too often.
                    Err(Error::Unreachable { .. }) if index + 1 < self.opening.len() => {
                        self.opening.remove(index);
                    }
                    Err(error) => {
                        self.abandon();
                        news.push(News::Event(PlaceEvent::Failed(self.fail(error))));
                    }
                }
            } else if let Some(message) = self.open.as_mut().and_then(|(it, _)| it.poll()) {
                match self.read(message) {
                    Ok(Some(Read::News(read))) => news.push(read),
                    Ok(_) => {}
                    Err(error) => {
                        self.open = None;
                        news.push(News::Event(PlaceEvent::Closed(self.fail(error))));
                    }
                }
            } else {
                break;
            }
        }
        news
    }

    /// What is not understood is passed over.
    fn read(&mut self, message: Result<Message, SocketError>) -> Result<Option<Read>, Error> {
        let text = match message.map_err(|error| self.explain(error))? {
            Message::Text(text) => text,
            Message::Binary(frame) => {
                let frame = protocol::split_relay_frame(&frame);
                return Ok(frame.map(|(from, it)| Read::News(News::Relayed(from, it.to_vec()))));
            }
        };
        match serde_json::from_str(&text) {
            Ok(Notice::Welcome(offer)) => self.offer = offer,
            Ok(Notice::EmptyRoom) => return Err(Error::EmptyRoom),
            Ok(Notice::RoomFull) => return Err(Error::RoomFull),
            Ok(Notice::ServerFull) => return Err(Error::ServerFull),
            Err(_) => {
                return Ok(serde_json::from_str(&text)
                    .ok()
                    .and_then(|it| self.heed(it)));
            }
        }
        Ok(None)
    }

    fn heed(&self, event: PeerEvent<String>) -> Option<Read> {
        let own_id = self.open.as_ref().map(|&(_, id)| id);
        Some(Read::News(match event {
            PeerEvent::IdAssigned(id) => return Some(Read::Id(id)),
            PeerEvent::NewPeer(id) => News::Event(PlaceEvent::Arrived(id.0.into_bytes())),
            PeerEvent::PeerLeft(id) => News::Event(PlaceEvent::Left(id.0.into_bytes())),
            PeerEvent::Signal { sender, .. } if Some(sender) == own_id => {
                News::Event(PlaceEvent::Pong)
            }
            PeerEvent::Signal { sender, data } => {
                News::Signal(sender.0.into_bytes(), BASE64.decode(data).ok()?)
            }
        }))
    }

    fn explain(&self, error: SocketError) -> Error {
        let server = self.url.to_string();
        match error {
            SocketError::Unreachable(cause) => Error::Unreachable { server, cause },
            #[cfg(not(target_arch = "wasm32"))]
            SocketError::Untrusted(cause) => Error::Untrusted { server, cause },
        }
    }

    fn fail(&mut self, error: Error) -> Outage {
        if self.error.as_ref() != Some(&error) {
            tracing::warn!(server = %self.url, ?error, "no signalling");
        }
        match self.error.insert(error) {
            Error::Unreachable { .. } => Outage::Unreachable,
            Error::EmptyRoom => Outage::Empty,
            _ => Outage::Refused,
        }
    }
}

enum Read {
    Id(PeerId),
    News(News),
}
