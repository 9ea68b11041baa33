//! A websocket of text that is polled, not awaited.

use std::{pin::pin, time::Duration};

use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
    future,
};
use futures_timer::Delay;

use crate::platform;

const QUEUE_MESSAGES: usize = 256;
/// How long a dropped socket has to get its goodbye out.
const LINGER: Duration = Duration::from_secs(1);

pub(super) struct Socket {
    outgoing: mpsc::Sender<String>,
    incoming: mpsc::Receiver<Result<String, String>>,
    _alive: oneshot::Sender<()>,
}

impl Socket {
    pub(super) fn open(url: String) -> Self {
        let (outgoing, to_send) = mpsc::channel::<String>(QUEUE_MESSAGES);
        let (mut received, incoming) = mpsc::channel(QUEUE_MESSAGES);
        let (alive, dropped) = oneshot::channel::<()>();
        let talk = async move {
            match platform::websocket(url).await {
                Ok((sink, stream)) => {
                    let write = pin!(to_send.map(Ok).forward(sink));
                    let read = pin!(stream.map(|text| Ok(Ok(text))).forward(received));
                    future::select(write, read).await;
                }
                Err(cause) => drop(received.try_send(Err(cause))),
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
            outgoing,
            incoming,
            _alive: alive,
        }
    }

    /// A full queue drops the text. It means a dead relay, which the next ping finds.
    pub(super) fn send(&mut self, text: String) {
        let _ = self.outgoing.try_send(text);
    }

    /// The next text, or why there will be none.
    pub(super) fn poll(&mut self) -> Option<Result<String, String>> {
        match self.incoming.try_recv() {
            Ok(text) => Some(text),
            Err(mpsc::TryRecvError::Closed) => Some(Err("it hung up".to_owned())),
            Err(mpsc::TryRecvError::Empty) => None,
        }
    }
}
