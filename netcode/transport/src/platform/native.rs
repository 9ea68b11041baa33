//! Tasks and websockets outside a browser.

mod proxy;
mod tcp;
mod websocket;

use std::{cell::Cell, panic, pin::pin, sync::Once};

use futures::{FutureExt, future};

pub(crate) use self::proxy::proxy_address;
pub(crate) use self::websocket::{keep_prompt, websocket};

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
