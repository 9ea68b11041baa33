//! Relays for the tests: two real implementations, and an imitation with faults.

use std::{
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use async_tungstenite::tungstenite::{self, Message};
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

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    /// Takes connections and says nothing.
    Silent,
    /// Passes each event on after this long.
    Slow(Duration),
    /// Sends every event to everyone, three times: with other content, with another author, and true.
    Lying,
    /// Turns the second event of each connection away, once.
    RateLimited,
    Refusing(&'static str),
}

/// Every event published so far, with when it came.
type Log = Arc<Mutex<Vec<(Instant, Value)>>>;

/// It replays all its events to a new subscriber, as a relay should not with ephemeral ones.
pub struct FakeRelay {
    pub url: String,
    log: Log,
}

impl FakeRelay {
    pub fn start(fault: Fault) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("ws://{}", listener.local_addr().unwrap());
        let log = Log::default();
        let shared = log.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let log = shared.clone();
                thread::spawn(move || serve(stream, fault, &log));
            }
        });
        Self { url, log }
    }

    pub fn events(&self) -> Vec<Value> {
        let log = self.log.lock().unwrap();
        log.iter().map(|(_, event)| event.clone()).collect()
    }
}

fn serve(stream: TcpStream, fault: Fault, log: &Log) -> Option<()> {
    let mut socket = tungstenite::accept(stream).ok()?;
    let pause = Some(Duration::from_millis(5));
    socket.get_ref().set_read_timeout(pause).ok()?;
    let (mut topics, mut passed, mut published) = (Vec::new(), 0, 0);
    loop {
        let request: Value = match socket.read() {
            Ok(Message::Text(text)) if fault != Fault::Silent => {
                serde_json::from_str(&text).ok()?
            }
            Ok(_) | Err(tungstenite::Error::Io(_)) => Value::Null,
            Err(_) => return None,
        };
        let mut replies = Vec::new();
        if request[0] == "REQ" && topics.is_empty() {
            topics = request[2]["#x"].as_array()?.clone();
        } else if request[0] == "EVENT" {
            published += 1;
            let refusal = |reason| json!(["OK", request[1]["id"], false, reason]);
            match fault {
                Fault::Refusing(reason) => replies.push(refusal(reason)),
                Fault::RateLimited if published == 2 => replies.push(refusal("rate-limited: wait")),
                _ => log.lock().ok()?.push((Instant::now(), request[1].clone())),
            }
        }
        for (came_at, event) in &log.lock().ok()?[passed..] {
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
        if request[0] == "REQ" {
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
