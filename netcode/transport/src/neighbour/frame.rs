//! What crosses a link or the relay: the caller's packets, and the little that peers need besides.

use crate::PeerId;

/// A byte, since WebRTC does not promise to deliver an empty packet.
const PULSE: [u8; 1] = [0];
const DEAF: [u8; 1] = [1];
/// Starts every frame but a pulse and a plain packet, so that a packet costs nothing extra.
const ESCAPE: u8 = 0xff;
const PACKET: u8 = 0;
const CONTACTS: u8 = 1;
const CARRY: u8 = 2;
const CARRIED: u8 = 3;
const MAX_CONTACTS: usize = 64;
const MAX_ENVELOPE_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    /// A sign of life.
    Pulse,
    /// The pulse of an end that hears nothing on the link. Any other frame there says that it does.
    Deaf,
    Packet(Vec<u8>),
    /// The peers that the sender can carry an envelope to.
    Contacts(Vec<PeerId>),
    /// Asks the receiver to pass an envelope on.
    Carry(PeerId, Vec<u8>),
    /// An envelope that the sender was asked to pass on.
    Carried(Vec<u8>),
}

impl Frame {
    pub(crate) fn encode(self) -> Vec<u8> {
        let escaped = |kind: u8, body: &[u8]| [&[ESCAPE, kind], body].concat();
        match self {
            Self::Pulse => PULSE.to_vec(),
            Self::Deaf => DEAF.to_vec(),
            Self::Packet(bytes) if bytes.len() > PULSE.len() && bytes[0] != ESCAPE => bytes,
            Self::Packet(bytes) => escaped(PACKET, &bytes),
            Self::Contacts(ids) => {
                let ids: Vec<_> = ids.iter().map(|id| id.0.to_le_bytes()).collect();
                escaped(CONTACTS, ids.as_flattened())
            }
            Self::Carry(to, envelope) => {
                escaped(CARRY, &[&to.0.to_le_bytes(), &envelope[..]].concat())
            }
            Self::Carried(envelope) => escaped(CARRIED, &envelope),
        }
    }

    /// A frame of an unknown kind, or beyond its limit, is only a sign of life.
    pub(crate) fn decode(bytes: Vec<u8>) -> Self {
        let id = |bytes: &[u8; 8]| PeerId(u64::from_le_bytes(*bytes));
        match &bytes[..] {
            [ESCAPE, PACKET, body @ ..] => Self::Packet(body.to_vec()),
            [ESCAPE, ..] if bytes.len() > MAX_ENVELOPE_BYTES => Self::Pulse,
            [ESCAPE, CONTACTS, body @ ..] => {
                let ids = body.as_chunks().0.iter().take(MAX_CONTACTS);
                Self::Contacts(ids.map(id).collect())
            }
            [ESCAPE, CARRY, body @ ..] => match body.split_first_chunk() {
                Some((to, envelope)) => Self::Carry(id(to), envelope.to_vec()),
                None => Self::Pulse,
            },
            [ESCAPE, CARRIED, body @ ..] => Self::Carried(body.to_vec()),
            _ if bytes == DEAF => Self::Deaf,
            [] | [_] | [ESCAPE, ..] => Self::Pulse,
            _ => Self::Packet(bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_comes_back_and_an_ordinary_packet_is_no_longer() {
        for frame in [
            Frame::Pulse,
            Frame::Deaf,
            Frame::Packet(DEAF.to_vec()),
            Frame::Packet(vec![]),
            Frame::Packet(PULSE.to_vec()),
            Frame::Packet(vec![ESCAPE, CARRIED, 1]),
            Frame::Packet(vec![ESCAPE; 65_536]),
            Frame::Contacts(vec![PeerId(1), PeerId(u64::MAX)]),
            Frame::Carry(PeerId(7), vec![1, 2]),
            Frame::Carried(vec![3]),
        ] {
            assert_eq!(Frame::decode(frame.clone().encode()), frame);
        }
        assert_eq!(Frame::Packet(vec![3, 4]).encode(), [3, 4]);
    }
}
