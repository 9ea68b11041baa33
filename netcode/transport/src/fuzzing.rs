//! Entry points for this project's fuzz targets. They are not a stable interface.

use crate::{
    RoomCode,
    keys::{Envelope, Identity},
    neighbour::Frame,
    protocol::{relay_frame, split_relay_frame},
    server::stun,
};

/// Reads `data` as a relay frame, an envelope and a STUN request, then as what a member has sealed.
///
/// # Panics
/// If a forgery opens, or what was sealed or encoded does not come back.
pub fn survive_frames(data: &[u8]) {
    let room: RoomCode = "0000-0000-0000-0000".parse().expect("a valid code");
    let [ann, bo] = [(); 2].map(|()| Identity::new(&room));
    let pair = |own: &Identity, other: &Identity| own.pair(&other.public).expect("two true keys");
    let (sender, mut receiver) = (pair(&ann, &bo), pair(&bo, &ann));

    if let Some((peer, sealed)) = split_relay_frame(data) {
        assert_eq!(relay_frame(peer, sealed), data);
        assert_eq!(receiver.open_packet(sealed), None);
    }
    match Envelope::parse(data) {
        Some(Envelope::Knock { from, proof }) => assert!(!bo.admits(&from, &proof, b"fuzz")),
        Some(Envelope::Letter { from, sealed }) => {
            let opened = bo
                .pair(&from)
                .and_then(|mut keys| keys.open_letter(&[0; 16], sealed));
            assert_eq!(opened, None);
        }
        None => {}
    }
    let answer = stun::answer(data, ([192, 0, 2, 1], 1).into());
    assert!(answer.is_none_or(|answer| answer.len() <= 2 * data.len()));

    let opened = receiver.open_packet(&sender.seal_packet(data));
    assert_eq!(opened.as_deref(), Some(data));
    let frame = Frame::decode(data.to_vec());
    assert_eq!(Frame::decode(frame.clone().encode()), frame);
}
