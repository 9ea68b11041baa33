//! A browser gives a page no UDP socket, so there this type has no values.

use std::net::SocketAddr;

use web_time::Instant;

use super::LinkSignal;
use crate::IceServers;

pub(super) enum Udp {}

impl Udp {
    pub(super) fn open(_: &IceServers, _: bool, _: Instant) -> Option<Self> {
        None
    }

    pub(super) fn meet(&mut self, _: &[u8; 32], _: &[SocketAddr], _: Instant) {
        match *self {}
    }

    pub(super) fn has_met(&self) -> bool {
        match *self {}
    }

    pub(super) fn has_ended(&self, _: Instant) -> bool {
        match *self {}
    }

    pub(super) fn poll_signal(&mut self) -> Option<LinkSignal> {
        match *self {}
    }

    pub(super) fn update(&mut self, _: Instant, _: &mut Vec<Vec<u8>>) {
        match *self {}
    }

    pub(super) fn answered_at(&self) -> Option<Instant> {
        match *self {}
    }

    pub(super) fn send(&mut self, _: &[u8]) {
        match *self {}
    }
}
