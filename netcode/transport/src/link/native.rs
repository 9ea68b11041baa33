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
        if lacks_multicast_route() {
            return "WebRTC needs a gateway, and this network has none".to_owned();
        }
        let message = panic.downcast_ref::<String>().map_or("", String::as_str);
        let cause = message.split('"').nth(1).unwrap_or("WebRTC did not start");
        cause.to_owned()
    })
}

/// Every WebRTC connection first joins the mDNS group.
fn lacks_multicast_route() -> bool {
    const MDNS_GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
    UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).is_ok_and(|socket| {
        let joined = socket.join_multicast_v4(&MDNS_GROUP, &Ipv4Addr::UNSPECIFIED);
        joined.is_err()
    })
}
