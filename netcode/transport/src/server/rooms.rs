//! Who is in which room, and the passing of signals and packets between them, within limits.

use std::{
    collections::HashMap,
    pin::pin,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, WebSocket};
use futures::{
    SinkExt, StreamExt, future,
    stream::{SplitSink, SplitStream},
};
use matchbox_protocol::{JsonPeerEvent, PeerRequest};
use matchbox_signaling::common_logic::parse_request;
use tokio::time::timeout;

use super::{
    ServerConfig,
    mailbox::{self, Inbox, Mailbox},
};
use crate::{
    RoomCode,
    allowance::{Allowance, Rate},
    protocol::{Notice, SocketId, relay_frame, split_relay_frame},
};

pub(super) const MAX_PEERS: usize = 16_384;
const MAX_PEERS_IN_ROOM: usize = 32;
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const KIB: f64 = 1024.0;
const MAX_SIGNAL_BYTES: usize = 16 * 1024;
/// What one peer may signal: enough at once to shake hands with a full room, then a trickle.
const SIGNALS: Rate = Rate {
    burst: 512.0 * KIB,
    per_second: 32.0 * KIB,
};
/// What one peer may relay: enough for a host with three players and sixteen spectators.
const RELAYED: Rate = Rate {
    burst: 512.0 * KIB,
    per_second: 256.0 * KIB,
};
/// A peer that has more than this dropped is flooding, and is disconnected.
const DROPPED: Rate = Rate {
    burst: 2048.0 * KIB,
    per_second: 64.0 * KIB,
};
/// A shorter message counts as this long, which bounds their number too.
const MIN_SIGNAL_BYTES: usize = 256;
const MIN_RELAYED_BYTES: usize = 128;

type Room = HashMap<SocketId, Mailbox>;

#[derive(Default)]
struct Table {
    rooms: HashMap<String, Room>,
    peers: usize,
}

pub(super) struct Rooms {
    only_room: Option<String>,
    max_rooms: usize,
    relay: bool,
    table: Mutex<Table>,
}

impl Rooms {
    pub(super) fn new(config: &ServerConfig) -> Self {
        Self {
            only_room: config.only_room.as_ref().map(RoomCode::public_name),
            max_rooms: config.max_rooms,
            relay: config.relay,
            table: Mutex::default(),
        }
    }

    /// Serves one peer until it leaves or breaks a limit.
    pub(super) async fn attend(&self, mut socket: WebSocket, name: String, must_exist: bool) {
        // The first release names a room by its code. It must meet later ones, to learn of them.
        let room = (name.parse::<RoomCode>()).map_or(name, |code| code.public_name());
        let id = SocketId::from(uuid::Uuid::new_v4());
        match self.enter(&room, id, must_exist) {
            Ok(inbox) => {
                tracing::debug!(%id, "a peer entered");
                let (writer, reader) = socket.split();
                let (read, write) = (self.read(reader, &room, id), write(writer, inbox));
                future::select(pin!(read), pin!(write)).await;
                self.leave(&room, id);
                tracing::debug!(%id, "a peer left");
            }
            Err(refusal) => {
                tracing::debug!(?refusal, "a peer was turned away");
                let text = serde_json::json!(refusal).to_string();
                let _ = timeout(WRITE_TIMEOUT, socket.send(Message::text(text))).await;
            }
        }
    }

    async fn read(
        &self,
        mut reader: SplitStream<WebSocket>,
        room: &str,
        id: SocketId,
    ) -> Option<()> {
        let [mut signals, mut relayed, mut dropped] =
            [SIGNALS, RELAYED, DROPPED].map(|rate| Allowance::new(rate, Instant::now()));
        loop {
            let message = timeout(IDLE_TIMEOUT, reader.next()).await.ok()??.ok()?;
            let now = Instant::now();
            let is_within_limits = if let Message::Binary(frame) = &message {
                let cost = frame.len().max(MIN_RELAYED_BYTES);
                if self.relay && relayed.spend(cost, now) {
                    let (receiver, sealed) = split_relay_frame(frame)?;
                    self.post(room, receiver, Message::binary(relay_frame(id, sealed)));
                    continue;
                }
                dropped.spend(cost, now)
            } else {
                let length = message.to_text().map_or(0, str::len);
                length <= MAX_SIGNAL_BYTES && signals.spend(length.max(MIN_SIGNAL_BYTES), now)
            };
            if !is_within_limits {
                tracing::info!(%id, "a peer broke a limit");
                return None;
            }
            if matches!(message, Message::Text(_) | Message::Close(_))
                && let PeerRequest::Signal { receiver, data } = parse_request(Ok(message)).ok()?
            {
                self.post(
                    room,
                    receiver,
                    text(&JsonPeerEvent::Signal { sender: id, data }),
                );
            }
        }
    }

    fn post(&self, room: &str, receiver: SocketId, message: Message) {
        let table = self.table();
        if let Some(mailbox) = table.rooms.get(room).and_then(|room| room.get(&receiver)) {
            mailbox.post(message);
        }
    }

    fn enter(&self, name: &str, id: SocketId, must_exist: bool) -> Result<Inbox, Notice> {
        let mut table = self.table();
        let present = table.rooms.get(name).map_or(0, Room::len);
        let may_open = !must_exist && self.only_room.as_ref().is_none_or(|only| only == name);
        if present == 0 && !may_open {
            return Err(Notice::EmptyRoom);
        }
        if present >= MAX_PEERS_IN_ROOM {
            return Err(Notice::RoomFull);
        }
        if table.peers >= MAX_PEERS || (present == 0 && table.rooms.len() >= self.max_rooms) {
            return Err(Notice::ServerFull);
        }
        table.peers += 1;
        let room = table.rooms.entry(name.to_owned()).or_default();
        let (mailbox, inbox) = mailbox::open();
        mailbox.post(text(&JsonPeerEvent::IdAssigned(id)));
        room.values()
            .for_each(|peer| peer.post(text(&JsonPeerEvent::NewPeer(id))));
        room.insert(id, mailbox);
        Ok(inbox)
    }

    fn leave(&self, name: &str, id: SocketId) {
        let mut table = self.table();
        table.peers -= 1;
        let Some(room) = table.rooms.get_mut(name) else {
            return;
        };
        room.remove(&id);
        room.values()
            .for_each(|peer| peer.post(text(&JsonPeerEvent::PeerLeft(id))));
        if room.is_empty() {
            table.rooms.remove(name);
        }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Apart from reading, so that a peer with a slow downlink is still heard.
async fn write(mut writer: SplitSink<WebSocket, Message>, mut inbox: Inbox) -> Option<()> {
    loop {
        let message = inbox.take().await?;
        timeout(WRITE_TIMEOUT, writer.send(message))
            .await
            .ok()?
            .ok()?;
    }
}

fn text(event: &JsonPeerEvent) -> Message {
    Message::text(event.to_string())
}
