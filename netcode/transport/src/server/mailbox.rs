//! What waits to be sent to one peer. A peer that does not read misses messages.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use axum::extract::ws::Message;
use tokio::sync::mpsc;

/// Each kind has a share of its own, so that play never crowds out signalling.
const MAX_SIGNAL_BYTES: usize = 256 * 1024;
const MAX_RELAYED_BYTES: usize = 96 * 1024;
/// What a message takes in the queue besides its content.
const OVERHEAD_BYTES: usize = 128;

#[derive(Default)]
struct Waiting {
    signals: AtomicUsize,
    relayed: AtomicUsize,
}

impl Waiting {
    /// The count that a message belongs to, its limit, and what the message adds.
    fn share(&self, message: &Message) -> (&AtomicUsize, usize, usize) {
        let (count, limit, bytes) = match message {
            Message::Binary(frame) => (&self.relayed, MAX_RELAYED_BYTES, frame.len()),
            text => (
                &self.signals,
                MAX_SIGNAL_BYTES,
                text.to_text().map_or(0, str::len),
            ),
        };
        (count, limit, bytes + OVERHEAD_BYTES)
    }
}

pub(super) struct Mailbox(mpsc::UnboundedSender<Message>, Arc<Waiting>);
pub(super) struct Inbox(mpsc::UnboundedReceiver<Message>, Arc<Waiting>);

pub(super) fn open() -> (Mailbox, Inbox) {
    let ((sender, receiver), waiting) = (mpsc::unbounded_channel(), Arc::default());
    (
        Mailbox(sender, Arc::clone(&waiting)),
        Inbox(receiver, waiting),
    )
}

impl Mailbox {
    pub(super) fn post(&self, message: Message) {
        let (count, limit, bytes) = self.1.share(&message);
        if count.load(Ordering::Relaxed) + bytes <= limit {
            count.fetch_add(bytes, Ordering::Relaxed);
            let _ = self.0.send(message);
        }
    }
}

impl Inbox {
    pub(super) async fn take(&mut self) -> Option<Message> {
        let message = self.0.recv().await?;
        let (count, _, bytes) = self.1.share(&message);
        count.fetch_sub(bytes, Ordering::Relaxed);
        Some(message)
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_full_share_drops_its_own_kind_only_until_it_is_read() {
        let (mailbox, mut inbox) = open();
        for _ in 0..2 {
            (0..1000).for_each(|_| mailbox.post(Message::binary(vec![0; 896])));
            mailbox.post(Message::text("signal"));
            let taken: Vec<_> = std::iter::from_fn(|| inbox.take().now_or_never()?).collect();
            assert_eq!(taken.len(), 97);
            assert_eq!(taken.last(), Some(&Message::text("signal")));
        }
    }
}
