//! What a channel needs from an operating system.

use std::{
    net::{Ipv4Addr, UdpSocket},
    panic::AssertUnwindSafe,
};

use futures::{FutureExt, channel::mpsc};
use matchbox_socket::{MessageLoopFuture, PeerSignal};

/// Runs a matchbox socket to its end. It reports a failure to open its sockets by panicking.
pub(super) async fn run(
    message_loop: MessageLoopFuture,
    _signals: mpsc::UnboundedSender<PeerSignal>,
) -> Result<(), String> {
    let outcome = AssertUnwindSafe(message_loop).catch_unwind().await;
    outcome.map(drop).map_err(|panic| {
        check_sockets().err().unwrap_or_else(|| {
            let message = panic.downcast_ref::<String>().map_or("", String::as_str);
            let cause = message.split('"').nth(1);
            cause.unwrap_or("WebRTC did not start").to_owned()
        })
    })
}

/// Tries what every WebRTC connection does first, to learn the system's own words for a failure.
fn check_sockets() -> Result<(), String> {
    const MDNS_GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
        .map_err(|error| format!("the system gives it no UDP socket ({error})"))?;
    let joined = socket.join_multicast_v4(&MDNS_GROUP, &Ipv4Addr::UNSPECIFIED);
    joined.map_err(|_| "WebRTC needs an IPv4 gateway, and this network has none".to_owned())
}
