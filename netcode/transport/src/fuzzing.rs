//! Entry points for this project's fuzz targets. They are not a stable interface.

use crate::{
    Invite, RoomCode,
    invite::relative_link,
    keys::{Envelope, Identity},
    neighbour::Frame,
    protocol::{relay_frame, split_relay_frame},
    server::stun,
};

/// Reads `data` as pasted text, and as a path that a server is asked for.
///
/// # Panics
/// If an invite that is accepted is not fit to show, or does not survive being passed on.
pub fn survive_invite(data: &[u8]) {
    let pasted = String::from_utf8_lossy(data);
    let link = relative_link(&format!("/{pasted}"));
    let is_printable = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
    assert!(link.is_none_or(|link| link.starts_with("./") && is_printable(&link)));
    let Ok(invite) = pasted.parse::<Invite>() else {
        return;
    };
    let text = invite.to_string();
    assert!(text.len() <= 1024 && is_printable(&text));
    assert_eq!(
        Invite::new(invite.room, invite.ways()).as_ref(),
        Ok(&invite)
    );
    for copy in [text, invite.link_from("https://a.example/play/")] {
        let room = copy.parse::<Invite>().map(|copy| copy.room);
        assert_eq!(room, Ok(invite.room), "{pasted} became {copy}");
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each sample with up to four seeded cuts, splices and changed bytes. `MUTANTS` sets how many.
    fn mutants(samples: &[&[u8]], usual_count: u64) -> impl Iterator<Item = Vec<u8>> {
        let count = std::env::var("MUTANTS").map_or(usual_count, |count| count.parse().unwrap());
        (0..count).map(|seed| {
            let mut rolls = blake3::Hasher::new()
                .update(&seed.to_le_bytes())
                .finalize_xof();
            let mut below = |limit: usize| {
                let mut roll = [0; 2];
                rolls.fill(&mut roll);
                usize::from(u16::from_le_bytes(roll)) % limit
            };
            let mut bytes = samples[below(samples.len())].to_vec();
            for _ in 0..below(5) {
                let donor = samples[below(samples.len())];
                let donor = &donor[below(donor.len())..];
                let piece = match below(3) {
                    0 => vec![below(256) as u8],
                    _ => donor[..below(9).min(donor.len())].to_vec(),
                };
                let start = below(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + below(9)), piece);
            }
            bytes
        })
    }

    #[test]
    fn damaged_invites_are_refused_or_survive_being_passed_on() {
        let samples: [&[u8]; 3] = [
            b"[fd00::1]:80/or/wss/a.lan_1/b/or/nostr/ws/c.lan/k3x9-2mfq-7hd4-w801",
            b"or/ip6.10046vg0000000000000000001_9/or/nostr/k3x9-2mfq-7hd4-w801",
            "Ann: «https://a.lan/?url=b&join=%5B#join=or/nostr/k3x9-2mfq-7hd4-w801|here»"
                .as_bytes(),
        ];
        mutants(&samples, 10_000).for_each(|data| survive_invite(&data));
    }

    #[test]
    fn damaged_frames_harm_nothing() {
        let stun = b"\0\x01\0\x08\x21\x12\xa4\x42transaction!\x80\x22\0\x04test";
        let samples: [&[u8]; 5] = [
            stun,
            &[0; 65],
            &[1; 80],
            b"\xff\x02receiver.",
            b"\xff\x01contacts",
        ];
        mutants(&samples, 1000).for_each(|data| survive_frames(&data));
    }
}
