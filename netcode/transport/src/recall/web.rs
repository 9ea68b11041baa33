//! A page has no UDP port at which a host that has moved could call it.

use std::net::SocketAddr;

use web_time::Instant;

use crate::{PeerId, ServerUrl, keys::Identity, meeting::Places};

#[derive(Default)]
pub(crate) struct Recall(());

impl Recall {
    pub(crate) fn addresses(&mut self, _: &Places) -> Vec<SocketAddr> {
        Vec::new()
    }

    pub(crate) fn remember(&mut self, _: PeerId, _: Vec<SocketAddr>) {}

    pub(crate) fn update(&mut self, _: &Identity, _: &Places, _: Instant) -> Option<ServerUrl> {
        None
    }
}
