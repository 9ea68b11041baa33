//! Who is in which room, and the passing of signals between them, within limits.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::{JsonPeerEvent, PeerRequest};
use matchbox_signaling::common_logic::parse_request;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    RoomCode,
    signalling::{Refusal, Route},
};

pub(super) const MAX_PEERS: usize = 16_384;
const MAX_PEERS_IN_ROOM: usize = 32;
const QUEUE_MESSAGES: usize = 256;
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// What one peer may send: enough at once to shake hands with a full room, then a trickle.
const BURST_BYTES: f64 = 512.0 * 1024.0;
const BYTES_PER_SECOND: f64 = 32.0 * 1024.0;
/// A shorter message counts as this long, which bounds their number too.
const MIN_MESSAGE_BYTES: usize = 256;

type Room = HashMap<Route, mpsc::Sender<Message>>;

#[derive(Default)]
struct Table {
    rooms: HashMap<String, Room>,
    peers: usize,
}

pub(super) struct Rooms {
    only_room: Option<String>,
    max_rooms: usize,
    table: Mutex<Table>,
}

impl Rooms {
    pub(super) fn new(only_room: Option<RoomCode>, max_rooms: usize) -> Self {
        let only_room = only_room.map(|code| code.to_string());
        Self {
            only_room,
            max_rooms,
            table: Mutex::default(),
        }
    }

    /// Serves one peer until it leaves or breaks a limit.
    pub(super) async fn attend(&self, mut socket: WebSocket, room: String, must_exist: bool) {
        let route = Route::from(uuid::Uuid::new_v4());
        match self.enter(&room, route, must_exist) {
            Ok(inbox) => {
                self.converse(&mut socket, &room, route, inbox).await;
                self.leave(&room, route);
            }
            Err(refusal) => {
                let text = serde_json::json!(refusal).to_string();
                let _ = timeout(WRITE_TIMEOUT, socket.send(Message::text(text))).await;
            }
        }
    }

    async fn converse(
        &self,
        socket: &mut WebSocket,
        room: &str,
        route: Route,
        mut inbox: mpsc::Receiver<Message>,
    ) -> Option<()> {
        let mut allowance = BURST_BYTES;
        let mut heard_at = Instant::now();
        loop {
            let message = tokio::select! {
                message = socket.recv() => message?.ok()?,
                message = inbox.recv() => {
                    timeout(WRITE_TIMEOUT, socket.send(message?)).await.ok()?.ok()?;
                    continue;
                }
                () = sleep_until(heard_at + IDLE_TIMEOUT) => return None,
            };
            let earned = heard_at.elapsed().as_secs_f64() * BYTES_PER_SECOND;
            let cost = message.to_text().map_or(0, str::len).max(MIN_MESSAGE_BYTES);
            allowance = (allowance + earned).min(BURST_BYTES) - cost as f64;
            heard_at = Instant::now();
            if allowance < 0.0 {
                return None;
            }
            if matches!(message, Message::Ping(_) | Message::Pong(_)) {
                continue;
            }
            if let PeerRequest::Signal { receiver, data } = parse_request(Ok(message)).ok()?
                && let Some(peer) = self.table().rooms.get(room)?.get(&receiver)
            {
                tell(
                    peer,
                    &JsonPeerEvent::Signal {
                        sender: route,
                        data,
                    },
                );
            }
        }
    }

    fn enter(
        &self,
        name: &str,
        route: Route,
        must_exist: bool,
    ) -> Result<mpsc::Receiver<Message>, Refusal> {
        let mut table = self.table();
        let present = table.rooms.get(name).map_or(0, Room::len);
        let may_open = !must_exist && self.only_room.as_ref().is_none_or(|only| only == name);
        if present == 0 && !may_open {
            return Err(Refusal::EmptyRoom);
        }
        if present >= MAX_PEERS_IN_ROOM {
            return Err(Refusal::RoomFull);
        }
        if table.peers >= MAX_PEERS || (present == 0 && table.rooms.len() >= self.max_rooms) {
            return Err(Refusal::ServerFull);
        }
        table.peers += 1;
        let room = table.rooms.entry(name.to_owned()).or_default();
        let (sender, inbox) = mpsc::channel(QUEUE_MESSAGES);
        tell(&sender, &JsonPeerEvent::IdAssigned(route));
        room.values()
            .for_each(|peer| tell(peer, &JsonPeerEvent::NewPeer(route)));
        room.insert(route, sender);
        Ok(inbox)
    }

    fn leave(&self, name: &str, route: Route) {
        let mut table = self.table();
        table.peers -= 1;
        let Some(room) = table.rooms.get_mut(name) else {
            return;
        };
        room.remove(&route);
        room.values()
            .for_each(|peer| tell(peer, &JsonPeerEvent::PeerLeft(route)));
        if room.is_empty() {
            table.rooms.remove(name);
        }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A peer that does not read misses the message, rather than growing a queue.
fn tell(peer: &mpsc::Sender<Message>, event: &JsonPeerEvent) {
    let _ = peer.try_send(Message::text(event.to_string()));
}
