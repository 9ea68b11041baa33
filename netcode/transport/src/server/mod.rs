//! The signalling server, which also hands out the web client.
//!
//! It speaks matchbox's protocol. The routes are its own because `matchbox_signaling`'s accept
//! messages of 64 MB, reserve 128 KB a peer, queue without bound and never free a room.

mod rooms;
mod web_client;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    extract::{
        Path, RawQuery, State, WebSocketUpgrade,
        ws::{Message, rejection::WebSocketUpgradeRejection},
    },
    http::HeaderMap,
    response::Response,
    routing::get,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{runtime::Runtime, sync::Semaphore};

use self::rooms::Rooms;
pub use self::web_client::WebClient;
use crate::{
    Error, RoomCode,
    signalling::{GUEST_QUERY, HAS_PAGE, HOST_QUERY, MAX_SIGNAL_BYTES},
};

/// Connections that have not become a websocket: page downloads, and those that say nothing.
const MAX_HTTP_CONNECTIONS: usize = 512;
const MAX_HEADER_BYTES: usize = 16 * 1024;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(180);
const MAX_ROOM_NAME_BYTES: usize = 64;

/// What a [`Server`] offers.
#[derive(Debug)]
#[non_exhaustive]
pub struct ServerConfig {
    /// Where to listen. Port 0 takes any free one.
    pub listen: SocketAddr,
    /// The page to hand out.
    pub web_client: Option<WebClient>,
    /// The one room of a host's own server. With none, anyone may open a room.
    pub only_room: Option<RoomCode>,
    /// The most rooms at once.
    pub max_rooms: usize,
}

impl ServerConfig {
    /// The usual value of `max_rooms`.
    pub const DEFAULT_MAX_ROOMS: usize = 4096;

    /// A server for anyone's rooms, without a page.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            web_client: None,
            only_room: None,
            max_rooms: Self::DEFAULT_MAX_ROOMS,
        }
    }
}

/// A running server. Dropping it closes the port and every connection.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    _runtime: Runtime,
}

struct Site {
    rooms: Rooms,
    web_client: Option<WebClient>,
}

impl Server {
    /// Starts a server on a thread of its own.
    ///
    /// # Errors
    /// If the port is in use, or the address is not this machine's.
    pub fn start(config: ServerConfig) -> Result<Self, Error> {
        let address = config.listen;
        Self::try_start(config).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => Error::PortInUse(address),
            _ => Error::Listen {
                address,
                cause: error.to_string().to_lowercase(),
            },
        })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    fn try_start(config: ServerConfig) -> io::Result<Self> {
        if config.only_room.is_none() {
            // Each peer takes a file descriptor, and many systems start with 1,024.
            rlimit::increase_nofile_limit(2 * rooms::MAX_PEERS as u64)?;
        }
        let listener = TcpListener::bind(config.listen)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let rooms = Rooms::new(config.only_room, config.max_rooms);
        let router = Router::new()
            .route("/", get(front_page))
            .route("/{name}", get(room_or_file))
            .with_state(Arc::new(Site {
                rooms,
                web_client: config.web_client,
            }));
        runtime.spawn(accept(listener, router));
        Ok(Self {
            address,
            _runtime: runtime,
        })
    }
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    let places = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, until someone leaves.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let connection = hyper::server::conn::http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(
                TokioIo::new(stream),
                TowerToHyperService::new(router.clone()),
            )
            .with_upgrades();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(DOWNLOAD_TIMEOUT, connection).await;
            drop(place);
        });
    }
}

async fn front_page(State(site): State<Arc<Site>>, headers: HeaderMap) -> Response {
    web_client::respond(site.web_client.as_ref(), web_client::FRONT_PAGE, &headers)
}

async fn room_or_file(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    match upgrade {
        Ok(upgrade) if name.len() <= MAX_ROOM_NAME_BYTES => upgrade
            .read_buffer_size(1024)
            .write_buffer_size(0)
            .max_frame_size(MAX_SIGNAL_BYTES)
            .max_message_size(MAX_SIGNAL_BYTES)
            .on_upgrade(async move |mut socket| {
                if query.as_deref() == Some(HOST_QUERY) && site.web_client.is_some() {
                    let _ = socket.send(Message::text(HAS_PAGE)).await;
                }
                site.rooms
                    .attend(socket, name, query.as_deref() == Some(GUEST_QUERY))
                    .await;
            }),
        _ => web_client::respond(site.web_client.as_ref(), &name, &headers),
    }
}
