//! Tasks and websockets outside a browser.

use std::{cell::Cell, panic, pin::pin, sync::Once};

use async_tungstenite::tungstenite::{self, Message, protocol::WebSocketConfig};
use futures::{FutureExt, Sink, Stream, StreamExt, future};

use crate::signalling::MAX_INCOMING_BYTES;

thread_local!(static IN_TASK: Cell<bool> = const { Cell::new(false) });

/// Runs a task on the thread that also drives WebRTC.
///
/// matchbox reports a failed handshake by panicking. That ends this one task, unseen; its owner
/// finds the task's channels closed and starts over.
pub(crate) fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IN_TASK.get() {
                usual(info);
            }
        }));
    });
    smol::spawn(async {
        let mut task = pin!(panic::AssertUnwindSafe(task).catch_unwind());
        let _ = future::poll_fn(|context| {
            IN_TASK.set(true);
            let poll = task.as_mut().poll(context);
            IN_TASK.set(false);
            poll
        })
        .await;
    })
    .detach();
}

/// Opens a websocket of text messages.
pub(crate) async fn websocket(
    url: String,
) -> Result<(impl Sink<String>, impl Stream<Item = String>), String> {
    let limit = Some(MAX_INCOMING_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit);
    let connection = async_tungstenite::smol::connect_async_with_config(url, Some(config)).await;
    let (socket, _) = connection.map_err(|error| match error {
        tungstenite::Error::Io(error) => error.to_string().to_lowercase(),
        _ => "what answers there is no signalling server".to_owned(),
    })?;
    let (writer, reader) = socket.split();
    let sink = futures::sink::unfold(writer, async |mut writer, text: String| {
        writer.send(Message::text(text)).await.map(|()| writer)
    });
    let stream = reader
        .take_while(|message| future::ready(message.is_ok()))
        .filter_map(|message| {
            future::ready(match message {
                Ok(Message::Text(text)) => Some(text.as_str().to_owned()),
                _ => None,
            })
        });
    Ok((sink, stream))
}
