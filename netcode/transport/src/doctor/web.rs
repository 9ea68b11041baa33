//! The checks as far as a browser allows them.

use std::net::IpAddr;

use serde_json::json;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::RtcPeerConnection;

use super::Udp;
use crate::{Error, IceServers, platform};

pub(super) fn addresses() -> Option<Vec<IpAddr>> {
    None
}

/// A browser does not tell a page.
pub(super) fn proxy() -> Option<String> {
    None
}

/// Has the browser gather candidates for a connection that is never made.
pub(super) struct UdpProbe(Option<RtcPeerConnection>);

impl UdpProbe {
    pub(super) fn start(ice: &IceServers) -> Self {
        let ice = ice.for_matchbox();
        let (user, password) = (
            ice.username.unwrap_or_default(),
            ice.credential.unwrap_or_default(),
        );
        let settings = json!({ "iceServers": [{ "urls": ice.urls, "username": user, "credential": password }] });
        let connection = js_sys::JSON::parse(&settings.to_string())
            .and_then(|settings| {
                RtcPeerConnection::new_with_configuration(settings.unchecked_ref())
            })
            .ok();
        if let Some(connection) = connection.clone() {
            connection.create_data_channel("probe");
            platform::spawn(async move {
                if let Ok(offer) = JsFuture::from(connection.create_offer()).await {
                    let _ = JsFuture::from(connection.set_local_description(offer.unchecked_ref()))
                        .await;
                }
            });
        }
        Self(connection)
    }

    pub(super) fn poll(&mut self, is_late: bool) -> Option<Udp> {
        is_late.then(|| {
            let description = self
                .0
                .as_ref()
                .and_then(RtcPeerConnection::local_description);
            let text = description
                .map(|description| description.sdp())
                .unwrap_or_default();
            let mut seen_at: Vec<(&str, &str)> =
                text.lines().filter_map(reflexive_address).collect();
            // Only one address with several ports shows a strict router. Several addresses are
            // several networks, and a browser lists equal answers once.
            let first = seen_at.first().map(|&(address, _)| address);
            seen_at.retain(|&(address, _)| Some(address) == first);
            Udp::judge(&seen_at, |_| false)
        })
    }
}

/// The address and port in a candidate that a STUN server gave.
fn reflexive_address(line: &str) -> Option<(&str, &str)> {
    match line.split(' ').collect::<Vec<_>>()[..] {
        [_, _, _, _, address, port, "typ", "srflx", ..] => Some((address, port)),
        _ => None,
    }
}

impl Drop for UdpProbe {
    fn drop(&mut self) {
        self.0.iter().for_each(RtcPeerConnection::close);
    }
}

/// A page cannot speak to a router.
pub(super) enum PortProbe {}

impl PortProbe {
    pub(super) fn start() -> Option<Self> {
        None
    }

    pub(super) fn poll(&mut self, _is_late: bool) -> Option<Result<IpAddr, Error>> {
        match *self {}
    }
}
