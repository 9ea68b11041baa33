//! Who is in which room, and the passing of signals and packets between them, within limits.

use std::{
    collections::HashMap,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::Ordering::Relaxed},
    time::Duration,
};

use axum::extract::ws::{Message, WebSocket};
use bulwark_net::{Bucket, Rate};
use futures::{
    SinkExt, StreamExt, future,
    stream::{SplitSink, SplitStream},
};
use matchbox_protocol::{JsonPeerEvent, PeerId, PeerRequest};
use matchbox_signaling::common_logic::parse_request;
use tokio::time::timeout;
use uuid::Uuid;

use super::{
    ServerConfig, ServerStatus,
    load::Load,
    mailbox::{self, Inbox, Mailbox},
};
use crate::{
    RoomCode,
    protocol::{Notice, relay_frame, split_relay_frame},
};

pub(super) const MAX_PEERS: usize = 16_384;
const MAX_PEERS_IN_ROOM: usize = 32;
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const KIB: u32 = 1024;
const MAX_SIGNAL_BYTES: usize = 16 * 1024;
/// What one peer may signal: enough at once to shake hands with a full room, then a trickle.
const SIGNALS: Rate = Rate {
    burst: 512 * KIB,
    per_second: 32 * KIB,
};
/// What one peer may relay: enough for a host with three players and sixteen spectators.
const RELAYED: Rate = Rate {
    burst: 512 * KIB,
    per_second: 256 * KIB,
};
/// A peer that has more than this dropped is flooding, and is disconnected.
const DROPPED: Rate = Rate {
    burst: 2048 * KIB,
    per_second: 64 * KIB,
};
/// A shorter message counts as this long, which bounds their number too.
const MIN_SIGNAL_BYTES: usize = 256;
const MIN_RELAYED_BYTES: usize = 128;

/// Each has a lock of its own, so that the threads relay side by side.
#[derive(Default)]
struct Room {
    peers: HashMap<PeerId, Mailbox>,
    /// It has a share of the relay.
    is_running: bool,
}

impl Room {
    fn post(&self, receiver: PeerId, message: Message) {
        (self.peers.get(&receiver).into_iter()).for_each(|peer| peer.post(message.clone()));
    }

    fn tell_all(&self, event: &JsonPeerEvent) {
        self.peers.values().for_each(|peer| peer.post(text(event)));
    }
}

#[derive(Default)]
struct Table {
    rooms: HashMap<String, Arc<Mutex<Room>>>,
    peers: usize,
    turned_away: u64,
}

pub(super) struct Rooms {
    only_room: Option<String>,
    max_rooms: usize,
    relay: bool,
    table: Mutex<Table>,
    pub load: Load,
}

impl Rooms {
    pub(super) fn new(config: &ServerConfig, threads: usize) -> Self {
        Self {
            only_room: config.only_room.as_ref().map(RoomCode::public_name),
            max_rooms: config.max_rooms,
            relay: config.relay,
            table: Mutex::default(),
            load: Load::new(threads),
        }
    }

    pub(super) fn status(&self) -> ServerStatus {
        let table = lock(&self.table);
        ServerStatus {
            rooms: table.rooms.len(),
            peers: table.peers,
            is_busy: self.load.is_busy(),
            turned_away: table.turned_away,
        }
    }

    /// Serves one peer until it leaves or breaks a limit.
    pub(super) async fn attend(&self, socket: WebSocket, name: String, must_exist: bool) {
        let id = PeerId(Uuid::new_v4());
        let (mut writer, reader) = socket.split();
        let refusal = match self.enter(&name, id, must_exist) {
            Ok((room, inbox)) => {
                tracing::debug!(%id, "a peer entered");
                let (read, write) = (self.read(reader, &room, id), write(&mut writer, inbox));
                let refusal = future::select(pin!(read), pin!(write))
                    .await
                    .factor_first()
                    .0;
                self.leave(&name, &room, id);
                refusal
            }
            Err(refusal) => Some(refusal),
        };
        tracing::debug!(%id, ?refusal, "a peer left");
        if let Some(refusal) = refusal {
            lock(&self.table).turned_away += u64::from(matches!(refusal, Notice::ServerFull));
            let text = serde_json::json!(refusal).to_string();
            let _ = timeout(WRITE_TIMEOUT, writer.send(Message::text(text))).await;
        }
    }

    /// Gives the reason, if the peer is to be told why it cannot stay.
    async fn read(
        &self,
        mut reader: SplitStream<WebSocket>,
        room: &Mutex<Room>,
        id: PeerId,
    ) -> Option<Notice> {
        let [mut signals, mut relayed, mut dropped] = [Bucket::default(); 3];
        loop {
            let message = timeout(IDLE_TIMEOUT, reader.next()).await.ok()??.ok()?;
            let (now, mut room) = (self.load.began.elapsed(), lock(room));
            let is_within_limits = if let Message::Binary(frame) = &message {
                let cost = frame.len().max(MIN_RELAYED_BYTES);
                if self.relay && !room.is_running {
                    if self.load.is_busy() {
                        return Some(Notice::ServerFull);
                    }
                    room.is_running = self.load.grant_share();
                }
                if room.is_running && relayed.take(now, cost, RELAYED) {
                    let (receiver, packet) = split_relay_frame(frame)?;
                    let frame = Message::binary(relay_frame(id.0.into_bytes(), packet));
                    room.post(PeerId(Uuid::from_bytes(receiver)), frame);
                    self.load.relayed.fetch_add(1, Relaxed);
                    continue;
                }
                dropped.take(now, cost, DROPPED)
            } else {
                let length = message.to_text().map_or(0, str::len);
                length <= MAX_SIGNAL_BYTES
                    && signals.take(now, length.max(MIN_SIGNAL_BYTES), SIGNALS)
            };
            if !is_within_limits {
                tracing::info!(%id, "a peer broke a limit");
                return None;
            }
            if matches!(message, Message::Text(_) | Message::Close(_))
                && let PeerRequest::Signal { receiver, data } = parse_request(Ok(message)).ok()?
            {
                room.post(receiver, text(&JsonPeerEvent::Signal { sender: id, data }));
            }
        }
    }

    fn enter(
        &self,
        name: &str,
        id: PeerId,
        must_exist: bool,
    ) -> Result<(Arc<Mutex<Room>>, Inbox), Notice> {
        let mut table = lock(&self.table);
        let shared = table.rooms.get(name).cloned().unwrap_or_default();
        let mut room = lock(&shared);
        let is_new = room.peers.is_empty();
        let may_open = !must_exist && self.only_room.as_ref().is_none_or(|only| only == name);
        if is_new && !may_open {
            return Err(Notice::EmptyRoom);
        }
        if room.peers.len() >= MAX_PEERS_IN_ROOM {
            return Err(Notice::RoomFull);
        }
        if table.peers >= MAX_PEERS
            || (is_new && table.rooms.len() >= self.max_rooms)
            || (!room.is_running && self.load.is_busy())
        {
            return Err(Notice::ServerFull);
        }
        table.peers += 1;
        table.rooms.insert(name.to_owned(), Arc::clone(&shared));
        let (mailbox, inbox) = mailbox::open();
        mailbox.post(text(&JsonPeerEvent::IdAssigned(id)));
        room.tell_all(&JsonPeerEvent::NewPeer(id));
        room.peers.insert(id, mailbox);
        drop(room);
        Ok((shared, inbox))
    }

    fn leave(&self, name: &str, room: &Mutex<Room>, id: PeerId) {
        let (mut table, mut room) = (lock(&self.table), lock(room));
        table.peers -= 1;
        room.peers.remove(&id);
        room.tell_all(&JsonPeerEvent::PeerLeft(id));
        if room.peers.is_empty() {
            table.rooms.remove(name);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Apart from reading, so that a peer with a slow downlink is still heard.
async fn write(writer: &mut SplitSink<WebSocket, Message>, mut inbox: Inbox) -> Option<Notice> {
    loop {
        let message = inbox.take().await?;
        (timeout(WRITE_TIMEOUT, writer.send(message)).await.ok()?).ok()?;
    }
}

fn text(event: &JsonPeerEvent) -> Message {
    Message::text(event.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_server_lets_peers_into_running_rooms_alone() {
        let rooms = Rooms::new(&ServerConfig::new(([127, 0, 0, 1], 0).into()), 1);
        let enter = |name| rooms.enter(name, PeerId(Uuid::new_v4()), false).ok();
        let (running, _waiting) = (enter("running").unwrap(), enter("waiting").unwrap());
        lock(&running.0).is_running = true;
        let names = ["running", "waiting", "new"];
        rooms.load.set_busy(true);
        assert_eq!(
            names.map(|name| enter(name).is_some()),
            [true, false, false]
        );
        rooms.load.set_busy(false);
        assert_eq!(names.map(|name| enter(name).is_some()), [true; 3]);
    }
}
