//! Websockets outside a browser, plain or over TLS.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, LazyLock},
};

use async_tungstenite::{
    WebSocketStream,
    smol::{ConnectStream, client_async_tls_with_connector_and_config},
    tungstenite::{self, client::IntoClientRequest, protocol::WebSocketConfig},
};
use futures::{Sink, Stream, StreamExt, future};
use futures_rustls::{
    TlsConnector,
    rustls::{self, CertificateError, ClientConfig, RootCertStore, crypto::ring},
};
use smol::net::TcpStream;
use socket2::SockRef;

use crate::{
    protocol::MAX_FRAME_BYTES,
    socket::{Message, SocketError},
};

/// The authorities that the system trusts, or that `SSL_CERT_FILE` and `SSL_CERT_DIR` name, and
/// Mozilla's for a system that has none.
static TLS: LazyLock<TlsConnector> = LazyLock::new(|| {
    let mut roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    let system = rustls_native_certs::load_native_certs();
    for error in system.errors {
        tracing::warn!(%error, "some of the system's certificates cannot be read");
    }
    roots.add_parsable_certificates(system.certs);
    #[allow(
        deprecated,
        reason = "WebRTC brings ring along, and nothing post-quantum is needed"
    )]
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("ring has cipher suites for every default version")
        .with_root_certificates(roots);
    Arc::new(config.with_no_client_auth()).into()
});

/// Opens a websocket.
pub(crate) async fn websocket(
    url: String,
) -> Result<(impl Sink<Message>, impl Stream<Item = Message>), SocketError> {
    let (writer, reader) = connect(url).await.map_err(explain)?.split();
    let sink = futures::sink::unfold(writer, async |mut writer, message| {
        let message = match message {
            Message::Text(text) => tungstenite::Message::text(text),
            Message::Binary(bytes) => tungstenite::Message::binary(bytes),
        };
        writer.send(message).await.map(|()| writer)
    });
    let stream = reader
        .take_while(|message| future::ready(message.is_ok()))
        .filter_map(|message| {
            future::ready(match message {
                Ok(tungstenite::Message::Text(text)) => Some(Message::Text(text.to_string())),
                Ok(tungstenite::Message::Binary(bytes)) => Some(Message::Binary(bytes.into())),
                _ => None,
            })
        });
    Ok((sink, stream))
}

async fn connect(url: String) -> tungstenite::Result<WebSocketStream<ConnectStream>> {
    let request = url.into_client_request()?;
    let (uri, secure) = (request.uri(), request.uri().scheme_str() == Some("wss"));
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if secure { 443 } else { 80 });
    let stream = connect_tcp(smol::net::resolve((host, port)).await?).await?;
    keep_prompt(&stream);
    // Reading the certificates would hold up the thread that drives every link.
    let tls = if secure {
        Some(smol::unblock(|| TLS.clone()).await)
    } else {
        None
    };
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_FRAME_BYTES))
        .max_frame_size(Some(MAX_FRAME_BYTES));
    let connection = client_async_tls_with_connector_and_config(request, stream, tls, Some(config));
    Ok(connection.await?.0)
}

/// Tries both address families at once, so that broken IPv6 costs no time.
async fn connect_tcp(addresses: Vec<SocketAddr>) -> io::Result<TcpStream> {
    let (ipv4, ipv6): (Vec<_>, Vec<_>) = addresses.into_iter().partition(SocketAddr::is_ipv4);
    let families = [&ipv6[..], &ipv4[..]].into_iter();
    let attempts: Vec<_> = families
        .filter(|family| !family.is_empty())
        .map(|family| Box::pin(TcpStream::connect(family)))
        .collect();
    if attempts.is_empty() {
        return Err(io::Error::other("its name has no address"));
    }
    Ok(future::select_ok(attempts).await?.0)
}

/// Sends each packet at once, and keeps a backlog out of the system, where none could be dropped.
pub(crate) fn keep_prompt<'a>(stream: impl Into<SockRef<'a>>) {
    let socket = stream.into();
    let _ = socket.set_tcp_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_notsent_lowat(16 * 1024);
}

fn explain(error: tungstenite::Error) -> SocketError {
    let tungstenite::Error::Io(error) = error else {
        return SocketError::Unreachable("what answers there is no signalling server".to_owned());
    };
    let tls_error = error.get_ref().and_then(|inner| inner.downcast_ref());
    match tls_error {
        Some(rustls::Error::InvalidCertificate(fault)) => SocketError::Untrusted(match fault {
            CertificateError::UnknownIssuer => "no authority that this machine trusts signed it",
            CertificateError::ExpiredContext { .. }
            | CertificateError::NotValidYetContext { .. } => {
                "it is out of date, or this machine's clock is wrong"
            }
            CertificateError::NotValidForNameContext { .. } => "it is for another name",
            _ => "it is not valid for a server",
        }),
        Some(_) => SocketError::Unreachable("what answers there does not speak TLS".to_owned()),
        None => SocketError::Unreachable(error.to_string().to_lowercase()),
    }
}
