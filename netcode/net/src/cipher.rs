//! The keys of one connection, which seal every packet whatever its path.

use snow::StatelessTransportState;

use crate::packet::{SEALED, encode};

const TAG_BYTES: usize = 16;
const REMEMBERED: usize = 256;

pub(crate) struct Cipher(pub StatelessTransportState);

impl Cipher {
    /// A counter is a nonce: it must never be used twice.
    pub fn seal(&self, counter: u32, contents: &[u8]) -> Vec<u8> {
        let mut packet = encode(&(SEALED, counter));
        let start = packet.len();
        packet.resize(start + contents.len() + TAG_BYTES, 0);
        let written = (self.0).write_message(counter.into(), contents, &mut packet[start..]);
        written.expect("there is room for the contents and their tag");
        packet
    }

    /// The contents, if the packet is genuine.
    pub fn open(&self, counter: u32, sealed: &[u8]) -> Option<Vec<u8>> {
        let mut contents = vec![0; sealed.len().checked_sub(TAG_BYTES)?];
        (self.0.read_message(counter.into(), sealed, &mut contents)).ok()?;
        Some(contents)
    }
}

/// Tells a number that is new from one that has been seen. Numbers start at 1.
///
/// Each slot holds the highest of the numbers that share it, so one that is overtaken by hundreds
/// may be refused, and none is ever accepted twice.
pub(crate) struct ReplayWindow(Box<[u32; REMEMBERED]>);

impl Default for ReplayWindow {
    fn default() -> Self {
        Self(Box::new([0; REMEMBERED]))
    }
}

impl ReplayWindow {
    pub fn is_new(&mut self, number: u32) -> bool {
        let slot = &mut self.0[number as usize % REMEMBERED];
        std::mem::replace(slot, number.max(*slot)) < number
    }
}
