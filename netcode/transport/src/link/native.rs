//! What a link needs from an operating system.

use std::{
    net::{IpAddr, Ipv4Addr, UdpSocket},
    panic::AssertUnwindSafe,
};

use futures::{FutureExt, channel::mpsc};
use matchbox_socket::{MessageLoopFuture, PeerSignal};

use crate::Error;

/// Fails if this machine has no address at which another could reach it.
pub(crate) fn check_network() -> Result<(), Error> {
    own_addresses().next().map(drop).ok_or(Error::NoNetwork)
}

/// The addresses of every interface, whatever the routes are.
pub(super) fn own_addresses() -> impl Iterator<Item = IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    interfaces
        .map(|interface| interface.ip())
        .filter(|&address| names_a_machine(address))
}

/// Whether an address means one and the same machine to both ends of a link.
pub(super) fn names_a_machine(address: IpAddr) -> bool {
    let is_special = match address {
        IpAddr::V4(address) => address.is_broadcast(),
        IpAddr::V6(address) => {
            address.is_unicast_link_local() || address.to_ipv4_mapped().is_some()
        }
    };
    !(is_special || address.is_loopback() || address.is_unspecified() || address.is_multicast())
}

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
