//! Tasks and websockets in a browser.

use futures::{Sink, SinkExt, Stream, StreamExt, future};
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

use crate::socket::{Message, SocketError};

pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Opens a websocket.
pub(crate) async fn websocket(
    url: String,
) -> Result<(impl Sink<Message>, impl Stream<Item = Message>), SocketError> {
    let (_, socket) = WsMeta::connect(url, None).await.map_err(|error| {
        let cause = match error {
            WsErr::ConnectionFailed { .. } => "no connection",
            _ => "the browser forbids it; a page on https needs a wss:// server",
        };
        SocketError::Unreachable(cause.to_owned())
    })?;
    let (writer, reader) = socket.split();
    let sink = writer.with(|message| {
        future::ok::<_, WsErr>(match message {
            Message::Text(text) => WsMessage::Text(text),
            Message::Binary(bytes) => WsMessage::Binary(bytes),
        })
    });
    let stream = reader.map(|message| match message {
        WsMessage::Text(text) => Message::Text(text),
        WsMessage::Binary(bytes) => Message::Binary(bytes),
    });
    Ok((sink, stream))
}
