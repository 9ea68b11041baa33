//! The server: signalling, STUN, the relay and the web client, on one port number.
//!
//! It speaks matchbox's protocol. The routes are its own because `matchbox_signaling`'s accept
//! messages of 64 MB, reserve 128 KB a peer, queue without bound and never free a room.

pub(crate) mod http;
mod load;
mod mailbox;
mod rooms;
pub(crate) mod stun;
mod web_client;

use std::{io, net::SocketAddr, sync::Arc, thread};

use axum::{
    Router,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, Uri},
    response::Response,
    routing::get,
};
use bulwark_net::Welcome;
use percent_encoding::percent_decode_str;
use tokio::{
    net::{TcpListener, UdpSocket},
    runtime::Runtime,
};

use self::rooms::Rooms;
pub use self::web_client::WebClient;
use crate::{
    Error, RoomCode, dual_stack,
    protocol::{GUEST_QUERY, MAX_FRAME_BYTES, Notice, Offer},
    secure_random,
};

const MAX_ROOM_NAME_BYTES: usize = 64;

/// What a [`Server`] offers.
#[derive(Debug)]
#[non_exhaustive]
pub struct ServerConfig {
    /// Where to listen. Port 0 takes any free one, and `0.0.0.0` or `[::]` takes both families.
    /// STUN is answered on the UDP port of the same number.
    pub listen: SocketAddr,
    /// The page to hand out.
    pub web_client: Option<WebClient>,
    /// The one room of a host's own server. With none, anyone may open a room.
    pub only_room: Option<RoomCode>,
    /// The most rooms at once.
    pub max_rooms: usize,
    /// Whether to relay play between peers that have no direct path.
    pub relay: bool,
}

impl ServerConfig {
    /// The usual value of `max_rooms`.
    pub const DEFAULT_MAX_ROOMS: usize = 4096;

    /// A server for anyone's rooms, with a relay and without a page.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            web_client: None,
            only_room: None,
            max_rooms: Self::DEFAULT_MAX_ROOMS,
            relay: true,
        }
    }
}

/// How a [`Server`] is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ServerStatus {
    /// Rooms that someone is in.
    pub rooms: usize,
    /// Peers in them.
    pub peers: usize,
    /// Relaying takes so much of its time that it lets no new room begin.
    pub is_busy: bool,
    /// How many peers it has told that it is full.
    pub turned_away: u64,
}

/// A running server. Dropping it closes the port and every connection.
pub struct Server {
    address: SocketAddr,
    site: Arc<Site>,
    _runtime: Runtime,
}

struct Site {
    rooms: Rooms,
    offer: Offer,
    web_client: Option<WebClient>,
}

impl Server {
    /// Starts a server with a thread for each core, or a host's own with one.
    ///
    /// # Errors
    /// If the port is in use, or the address is not this machine's.
    pub fn start(config: ServerConfig) -> Result<Self, Error> {
        let address = config.listen;
        Self::try_start(config).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => Error::PortInUse(address),
            // Windows' error 10013, for a port that Hyper-V has reserved or a program holds alone.
            io::ErrorKind::PermissionDenied if cfg!(windows) => Error::PortInUse(address),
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

    /// How it is doing.
    pub fn status(&self) -> ServerStatus {
        self.site.rooms.status()
    }

    fn try_start(config: ServerConfig) -> io::Result<Self> {
        if config.only_room.is_none() {
            // Each peer takes a file descriptor, and many systems start with 1,024.
            rlimit::increase_nofile_limit(2 * rooms::MAX_PEERS as u64)?;
        }
        let listeners = dual_stack::tcp(config.listen)?;
        let address = listeners[0].local_addr()?;
        let stun_sockets = dual_stack::udp(address)
            .inspect_err(|error| tracing::warn!(%error, "no STUN: its UDP port did not open"))
            .unwrap_or_default();
        // Behind a proxy on this machine, nobody else could reach it.
        let offers_stun = !stun_sockets.is_empty() && !address.ip().is_loopback();
        let hosts_own = config.only_room.is_some();
        let threads = match hosts_own {
            true => 1,
            false => thread::available_parallelism().map_or(1, usize::from),
        };
        let site = Arc::new(Site {
            rooms: Rooms::new(&config, threads),
            offer: Offer {
                welcome: Welcome {
                    instance: secure_random(),
                    relay: config.relay,
                    hosts_own,
                },
                stun_port: offers_stun.then_some(address.port()),
                has_page: config.web_client.is_some(),
            },
            web_client: config.web_client,
        });
        let router = Router::new().fallback(get(room_or_file));
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(threads)
            .enable_all()
            .build()?;
        let inside = runtime.enter();
        for socket in stun_sockets {
            runtime.spawn(stun::serve(UdpSocket::from_std(socket)?));
        }
        let listeners = listeners.into_iter().map(TcpListener::from_std);
        let listeners = listeners.collect::<io::Result<_>>()?;
        runtime.spawn(http::accept(listeners, router.with_state(site.clone())));
        if !hosts_own {
            let (site, metrics) = (site.clone(), runtime.metrics());
            runtime.spawn(async move { site.rooms.load.measure(metrics).await });
        }
        drop(inside);
        tracing::info!(%address, relay = config.relay, "serving");
        Ok(Self {
            address,
            site,
            _runtime: runtime,
        })
    }
}

async fn room_or_file(
    State(site): State<Arc<Site>>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    // Before the room may come a proxy's prefix.
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let name = percent_decode_str(name).decode_utf8_lossy().into_owned();
    match upgrade {
        Ok(upgrade) if (1..=MAX_ROOM_NAME_BYTES).contains(&name.len()) => upgrade
            .read_buffer_size(1024)
            .write_buffer_size(0)
            .max_frame_size(MAX_FRAME_BYTES)
            .max_message_size(MAX_FRAME_BYTES)
            .on_upgrade(async move |socket| site.admit(socket, name, uri.query()).await),
        _ => web_client::respond(site.web_client.as_ref(), uri.path(), &headers),
    }
}

impl Site {
    async fn admit(&self, mut socket: WebSocket, name: String, query: Option<&str>) {
        // Any other matchbox client would not know what to make of it.
        if RoomCode::is_public_name(&name) {
            let welcome = serde_json::json!(Notice::Welcome(self.offer));
            let _ = socket.send(Message::text(welcome.to_string())).await;
        }
        let must_exist = query == Some(GUEST_QUERY);
        self.rooms.attend(socket, name, must_exist).await;
    }
}
