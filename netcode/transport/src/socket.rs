//! A websocket that is polled, not awaited.

use std::{pin::pin, time::Duration};

use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
    future,
    stream::{self, PollNext},
};
use futures_timer::Delay;

use crate::platform;

const QUEUE_MESSAGES: usize = 1024;
/// Packets that wait behind more than these would arrive stale.
const QUEUE_PACKETS: usize = 256;
/// How long a dropped socket has to get its goodbye out.
const LINGER: Duration = Duration::from_secs(1);

pub(crate) enum Message {
    Text(String),
    Binary(Vec<u8>),
}

/// Why a websocket did not open, or has closed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SocketError {
    #[error("{0}")]
    Unreachable(String),
    /// Its certificate is refused. A browser does not tell a page that.
    #[cfg(not(target_arch = "wasm32"))]
    #[error("its certificate is refused: {0}")]
    Untrusted(crate::Flaw),
}

pub(crate) struct Socket {
    texts: mpsc::Sender<String>,
    packets: mpsc::Sender<Vec<u8>>,
    incoming: mpsc::Receiver<Result<Message, SocketError>>,
    _alive: oneshot::Sender<()>,
}

impl Socket {
    pub(crate) fn open(url: String) -> Self {
        let (texts, queued_texts) = mpsc::channel(QUEUE_MESSAGES);
        let (packets, queued_packets) = mpsc::channel(QUEUE_PACKETS);
        let (mut received, incoming) = mpsc::channel(QUEUE_MESSAGES);
        let (alive, dropped) = oneshot::channel::<()>();
        let to_send = stream::select_with_strategy(
            queued_texts.map(Message::Text),
            queued_packets.map(Message::Binary),
            |(): &mut ()| PollNext::Left,
        );
        let talk = async move {
            match platform::websocket(url).await {
                Ok((sink, stream)) => {
                    let write = pin!(to_send.map(Ok).forward(sink));
                    let read = pin!(stream.map(|message| Ok(Ok(message))).forward(received));
                    future::select(write, read).await;
                }
                Err(error) => drop(received.try_send(Err(error))),
            }
        };
        let linger = async move {
            let _ = dropped.await;
            Delay::new(LINGER).await;
        };
        platform::spawn(async move {
            future::select(pin!(talk), pin!(linger)).await;
        });
        Self {
            texts,
            packets,
            incoming,
            _alive: alive,
        }
    }

    /// A full queue drops the text. It means a dead server, which the next probe finds.
    pub(crate) fn send(&mut self, text: String) {
        let _ = self.texts.try_send(text);
    }

    /// Sends a binary message, after any waiting text. A full queue drops it.
    pub(crate) fn send_packet(&mut self, bytes: Vec<u8>) {
        let _ = self.packets.try_send(bytes);
    }

    /// The next message, or why there will be none.
    pub(crate) fn poll(&mut self) -> Option<Result<Message, SocketError>> {
        match self.incoming.try_recv() {
            Ok(message) => Some(message),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Closed) => {
                Some(Err(SocketError::Unreachable("it hung up".to_owned())))
            }
        }
    }
}
