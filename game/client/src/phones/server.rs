//! Hands out the controller's page, and carries each phone's messages to the table and back.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use bulwark_transport::{RoomCode, accept_http, listen_tcp, local_addresses};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::time::timeout;

use super::table::{PhoneId, Ticket, View};
use super::{PageFiles, SharedTable};

/// Beside a host's own. A fixed port needs one rule in a firewall, and lets a phone keep its name.
const PROTOCOL: &str = "bulwark-phone-1";
const MAX_MESSAGE_BYTES: usize = 1024;
/// Twice what the fastest touch screens report.
const MAX_MESSAGES_A_SECOND: u32 = 500;
const MAX_ID_BYTES: usize = 64;
/// How soon a phone hears of a hit.
const POLL: Duration = Duration::from_millis(15);
/// A page that hears nothing for a few of these connects again.
const HEARTBEAT: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'self'; img-src data:; connect-src 'self' ws:";

/// The close codes that `controller.js` knows.
const WRONG_CODE: u16 = 4001;
const FULL: u16 = 4002;

pub struct Server {
    link: String,
    is_on_a_network: bool,
    _runtime: Runtime,
}

struct Site {
    files: PageFiles,
    code: RoomCode,
    table: SharedTable,
}

impl Server {
    pub(super) fn start(files: PageFiles, table: SharedTable) -> Result<Self> {
        let code = RoomCode::random();
        let site = Site { files, code, table };
        let (runtime, port) = serve(site).context("cannot open a port for phones")?;
        let address = local_addresses().into_iter().next();
        let address = SocketAddr::new(address.unwrap_or(Ipv4Addr::LOCALHOST.into()), port);
        tracing::info!(%address, "serving phones");
        Ok(Self {
            link: format!("http://{address}/#{code}"),
            is_on_a_network: !address.ip().is_loopback(),
            _runtime: runtime,
        })
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn is_on_a_network(&self) -> bool {
        self.is_on_a_network
    }
}

fn serve(site: Site) -> io::Result<(Runtime, u16)> {
    let listen = |port| listen_tcp((Ipv4Addr::UNSPECIFIED, port).into());
    let listeners = listen(super::USUAL_PORT).or_else(|_| listen(0))?;
    let port = listeners[0].local_addr()?.port();
    let file = |kind, text: &'static str| {
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, "no-cache"),
        ];
        get(async move || (headers.clone(), text))
    };
    let router = Router::new()
        .route("/", get(front_page))
        .route("/controller.js", file("text/javascript", site.files.script))
        .route("/controller.css", file("text/css", site.files.style))
        .route("/socket", get(upgrade))
        .with_state(Arc::new(site));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()?;
    let inside = runtime.enter();
    let listeners = listeners.into_iter().map(TcpListener::from_std);
    runtime.spawn(accept_http(listeners.collect::<io::Result<_>>()?, router));
    drop(inside);
    Ok((runtime, port))
}

async fn front_page(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    let mut parameters = uri.query().unwrap_or_default().split('&');
    let asked = parameters.find_map(|pair| pair.strip_prefix("lang="));
    let accepted = headers.get(header::ACCEPT_LANGUAGE);
    let languages = asked.or_else(|| accepted?.to_str().ok());
    let page = site.files.worded_for(languages.unwrap_or_default());
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ];
    (headers, Html(page)).into_response()
}

/// The code comes as a subprotocol, so that it is in no address, and a connection without it is
/// never kept waiting. Only one that holds a corner stays open.
async fn upgrade(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let offered = headers.get(header::SEC_WEBSOCKET_PROTOCOL);
    let id = offered.and_then(|offered| identify(offered.to_str().ok()?, site.code));
    upgrade
        .protocols([PROTOCOL])
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(async move |socket| admit(socket, &site.table, id).await)
}

/// Reads `PROTOCOL, CODE.TAB.DEVICE`.
fn identify(offered: &str, code: RoomCode) -> Option<PhoneId> {
    let mut parts = offered.split_once(',')?.1.trim().split('.');
    parts
        .next()?
        .parse()
        .ok()
        .filter(|it: &RoomCode| *it == code)?;
    let mut word = || {
        parts
            .next()
            .filter(|word| (1..=MAX_ID_BYTES).contains(&word.len()))
    };
    Some(PhoneId {
        tab: word()?.into(),
        device: word()?.into(),
    })
}

async fn admit(mut socket: WebSocket, table: &SharedTable, id: Option<PhoneId>) {
    let enter = |id| table.lock().enter(id, Instant::now()).ok_or(FULL);
    match id.ok_or(WRONG_CODE).and_then(enter) {
        Ok(ticket) => {
            attend(&mut socket, table, ticket).await;
            table.lock().hang_up(ticket);
        }
        Err(code) => {
            let reason = "".into();
            let goodbye = socket.send(Message::Close(Some(CloseFrame { code, reason })));
            let _ = timeout(HEARTBEAT, goodbye).await;
        }
    }
}

/// Returns once the phone has gone, lost its place or broken a limit.
async fn attend(socket: &mut WebSocket, table: &SharedTable, ticket: Ticket) -> Option<()> {
    let mut told: Option<(View, Instant)> = None;
    let mut heard_at = Instant::now();
    let (mut second, mut messages) = (heard_at, 0);
    while heard_at.elapsed() < PATIENCE && messages <= MAX_MESSAGES_A_SECOND {
        let view = table.lock().view(ticket)?;
        if (told.as_ref()).is_none_or(|(old, at)| *old != view || at.elapsed() >= HEARTBEAT) {
            let news = socket.send(Message::text(serde_json::to_string(&view).ok()?));
            timeout(PATIENCE, news).await.ok()?.ok()?;
            told = Some((view, Instant::now()));
        }
        let Ok(message) = timeout(POLL, socket.recv()).await else {
            continue;
        };
        heard_at = Instant::now();
        if heard_at - second >= Duration::from_secs(1) {
            (second, messages) = (heard_at, 0);
        }
        messages += 1;
        match message?.ok()? {
            Message::Text(text) => {
                let request = serde_json::from_str(&text).ok()?;
                table.lock().hear(ticket, request, heard_at);
            }
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Binary(_) | Message::Close(_) => break,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_code_with_two_short_words_is_a_phone() {
        let (code, other) = (RoomCode::random(), RoomCode::random());
        let offer = |rest: String| identify(&format!("{PROTOCOL}, {rest}"), code);
        let id = offer(format!("{}.a.b", code.to_string().to_uppercase())).unwrap();
        assert_eq!([id.tab, id.device], ["a", "b"]);
        let long = "a".repeat(MAX_ID_BYTES + 1);
        for wrong in [
            format!("{other}.a.b"),
            format!("{code}.a"),
            format!("{code}..b"),
            format!("{code}.a.{long}"),
            ".a.b".into(),
        ] {
            assert!(offer(wrong).is_none());
        }
    }
}
