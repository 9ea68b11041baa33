//! Tasks and websockets in a browser.

use futures::{Sink, SinkExt, Stream, StreamExt, future};
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Opens a websocket of text messages.
pub(crate) async fn websocket(
    url: String,
) -> Result<(impl Sink<String>, impl Stream<Item = String>), String> {
    let (_, socket) = WsMeta::connect(url, None)
        .await
        .map_err(|error| match error {
            WsErr::ConnectionFailed { .. } => "no connection",
            _ => "the browser forbids it; a page on https needs a wss:// server",
        })?;
    let (writer, reader) = socket.split();
    let sink = writer.with(|text| future::ok::<_, WsErr>(WsMessage::Text(text)));
    let stream = reader.filter_map(|message| {
        future::ready(match message {
            WsMessage::Text(text) => Some(text),
            WsMessage::Binary(_) => None,
        })
    });
    Ok((sink, stream))
}
