//! Websockets outside a browser, plain or over TLS.

use std::sync::{Arc, LazyLock};

use async_tungstenite::{
    WebSocketStream,
    smol::{ConnectStream, client_async_tls_with_connector_and_config},
    tungstenite::{
        self,
        client::IntoClientRequest,
        error::ProtocolError,
        http::{HeaderValue, header},
        protocol::WebSocketConfig,
    },
};
use futures::{Sink, Stream, StreamExt, future};
use futures_rustls::{
    TlsConnector,
    rustls::{self, CertificateError, ClientConfig, RootCertStore, crypto::ring},
};
use socket2::SockRef;

use super::tcp;
use crate::Flaw;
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
    let mut request = url.into_client_request()?;
    let agent = HeaderValue::from_static(tcp::USER_AGENT);
    request.headers_mut().insert(header::USER_AGENT, agent);
    let (uri, secure) = (request.uri(), request.uri().scheme_str() == Some("wss"));
    let port = uri.port_u16().unwrap_or(if secure { 443 } else { 80 });
    let stream = tcp::connect(uri.host().unwrap_or_default(), port, secure).await?;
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

/// Sends each packet at once, and keeps a backlog out of the system, where none could be dropped.
pub(crate) fn keep_prompt<'a>(stream: impl Into<SockRef<'a>>) {
    let socket = stream.into();
    let _ = socket.set_tcp_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_notsent_lowat(16 * 1024);
}

fn explain(error: tungstenite::Error) -> SocketError {
    let tungstenite::Error::Io(error) = error else {
        return SocketError::Unreachable(match error {
            tungstenite::Error::Http(response) => {
                format!(
                    "it answered HTTP {}, and opened no websocket",
                    tcp::name_status(response.status())
                )
            }
            tungstenite::Error::Protocol(ProtocolError::HandshakeIncomplete) => {
                "it hung up".to_owned()
            }
            _ => "what answers there speaks no websocket".to_owned(),
        });
    };
    let tls_error = error.get_ref().and_then(|inner| inner.downcast_ref());
    match tls_error {
        Some(rustls::Error::InvalidCertificate(fault)) => SocketError::Untrusted(match fault {
            CertificateError::UnknownIssuer => Flaw::UnknownIssuer,
            CertificateError::ExpiredContext { .. }
            | CertificateError::NotValidYetContext { .. } => Flaw::Expired,
            CertificateError::NotValidForNameContext { .. } => Flaw::WrongName,
            _ => Flaw::Invalid,
        }),
        Some(_) => SocketError::Unreachable("what answers there does not speak TLS".to_owned()),
        None => SocketError::Unreachable(tcp::describe(&error)),
    }
}
