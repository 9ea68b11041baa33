//! Relays for the tests: two real implementations, and an imitation with faults.

use std::{
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use async_tungstenite::tungstenite::{
    self, Message,
    handshake::server::{ErrorResponse, Request, Response},
    http::StatusCode,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{PROJECT, wait_until};

/// A relay from `tests/nostr`, which ends when this is dropped.
pub struct RealRelay {
    pub url: String,
    child: Child,
    _folder: TempDir,
}

impl RealRelay {
    pub fn start(implementation: &str, port: u16, seconds_ahead: u32) -> Self {
        let folder = TempDir::new().unwrap();
        let child = Command::new(format!("{PROJECT}/target/tools/nostr/bin/python"))
            .arg(format!("{PROJECT}/tests/nostr/relay.py"))
            .args([
                implementation,
                &port.to_string(),
                &seconds_ahead.to_string(),
            ])
            .current_dir(folder.path())
            .stdout(Stdio::null())
            .spawn()
            .expect("the relays are installed: run tests/install");
        let relay = Self {
            url: format!("ws://127.0.0.1:{port}"),
            child,
            _folder: folder,
        };
        wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
        relay
    }
}

impl Drop for RealRelay {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What public relays have been reported to do.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    /// Hangs up at once.
    Dead,
    /// Takes connections and says nothing.
    Silent,
    /// Passes each event on after this long.
    Slow(Duration),
    /// Sends every event to everyone, three times: with other content, with another author, and true.
    Lying,
    /// Turns each connection's event of this number away, for this reason.
    Once(usize, &'static str),
    Refusing(&'static str),
    /// Refuses an event as large as a handshake.
    SmallOnly,
    /// Takes events, and passes none on.
    Swallowing,
    NoEose,
    /// Answers with this HTTP status.
    Http(StatusCode),
}

pub struct State {
    pub fault: Fault,
    /// Every event published so far, with when it came.
    pub events: Vec<(Instant, Value)>,
    pub connections: usize,
    pub connections_ever: usize,
}

/// It replays all its events to a new subscriber, as a relay should not with ephemeral ones. Like
/// some firewalls, it forbids a client with no `User-Agent`.
pub struct FakeRelay {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl FakeRelay {
    pub fn start(fault: Fault) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("ws://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State {
            fault,
            events: Vec::new(),
            connections: 0,
            connections_ever: 0,
        }));
        let shared = state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = shared.clone();
                thread::spawn(move || {
                    state.lock().unwrap().connections += 1;
                    state.lock().unwrap().connections_ever += 1;
                    serve(stream, &state);
                    state.lock().unwrap().connections -= 1;
                });
            }
        });
        Self { url, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The most events that it has had from one author.
    pub fn most_from_one(&self) -> usize {
        let events = &self.state().events;
        let from = |author: &Value| {
            events
                .iter()
                .filter(|(_, it)| it["pubkey"] == *author)
                .count()
        };
        events
            .iter()
            .map(|(_, it)| from(&it["pubkey"]))
            .max()
            .unwrap_or(0)
    }
}

#[allow(
    clippy::result_large_err,
    reason = "the library's callback has this type"
)]
fn serve(stream: TcpStream, state: &Mutex<State>) -> Option<()> {
    let admit = |request: &Request, response: Response| {
        let mut refusal = ErrorResponse::new(None);
        *refusal.status_mut() = match state.lock().unwrap().fault {
            Fault::Http(status) => status,
            _ if request.headers().contains_key("user-agent") => return Ok(response),
            _ => StatusCode::FORBIDDEN,
        };
        Err(refusal)
    };
    let mut socket = tungstenite::accept_hdr(stream, admit).ok()?;
    let pause = Some(Duration::from_millis(10));
    socket.get_ref().set_read_timeout(pause).ok()?;
    let (mut topics, mut passed, mut published) = (Vec::new(), 0, 0);
    loop {
        let request: Value = match socket.read() {
            Ok(Message::Text(text)) => serde_json::from_str(&text).ok()?,
            Ok(_) | Err(tungstenite::Error::Io(_)) => Value::Null,
            Err(_) => return None,
        };
        let mut state = state.lock().ok()?;
        let (fault, mut replies) = (state.fault, Vec::new());
        match fault {
            Fault::Dead => return None,
            Fault::Silent => continue,
            _ => {}
        }
        if request[0] == "REQ" {
            topics = request[2]["#x"].as_array()?.clone();
        } else if request[0] == "EVENT" {
            published += 1;
            let is_large = request[1]["content"].as_str()?.len() > 2000;
            let answer = |is_taken, reason| json!(["OK", request[1]["id"], is_taken, reason]);
            match fault {
                Fault::Refusing(reason) => replies.push(answer(false, reason)),
                Fault::Once(number, reason) if published == number => {
                    replies.push(answer(false, reason))
                }
                Fault::SmallOnly if is_large => {
                    replies.push(answer(false, "blocked: not in the web of trust"))
                }
                Fault::Swallowing => replies.push(answer(true, "")),
                _ => state.events.push((Instant::now(), request[1].clone())),
            }
        }
        for (came_at, event) in &state.events[passed..] {
            if topics.is_empty() || matches!(fault, Fault::Slow(by) if came_at.elapsed() < by) {
                break;
            }
            passed += 1;
            if fault == Fault::Lying {
                replies.extend(forgeries(event).map(|event| json!(["EVENT", "room", event])));
            }
            if fault == Fault::Lying || topics.contains(&event["tags"][0][1]) {
                replies.push(json!(["EVENT", "room", event]));
            }
        }
        drop(state);
        if request[0] == "REQ" && fault != Fault::NoEose {
            replies.push(json!(["EOSE", request[1]]));
        }
        for reply in replies {
            socket.send(Message::text(reply.to_string())).ok()?;
        }
    }
}

fn forgeries(event: &Value) -> [Value; 2] {
    let (mut altered, mut stolen) = (event.clone(), event.clone());
    let content = event["content"].as_str().unwrap();
    altered["content"] = format!("{}AAAA", &content[..content.len() - 4]).into();
    stolen["pubkey"] = "ab".repeat(32).into();
    [altered, stolen]
}
