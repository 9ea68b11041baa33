//! Entry points for this project's fuzz targets. They are not a stable interface.

use crate::{
    Invite,
    invite::relative_link,
    pipes::survive_signal,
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

/// Reads `data` as a relay frame, a STUN request and a WebRTC signal.
///
/// # Panics
/// If what was read does not come back, or a stranger could have more sent than it sends.
pub fn survive_frames(data: &[u8]) {
    if let Some((peer, packet)) = split_relay_frame(data) {
        assert_eq!(relay_frame(peer, packet), data);
    }
    let answer = stun::answer(data, ([192, 0, 2, 1], 1).into());
    assert!(answer.is_none_or(|answer| answer.len() <= 2 * data.len()));
    survive_signal(data);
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
        let candidate = br#"{"candidate":"candidate:1 1 udp 2130706431 10.0.0.1 5000 typ host"}"#;
        let signal = [&[0, candidate.len() as u8][..], candidate].concat();
        let samples: [&[u8]; 3] = [stun, &[1; 80], &signal];
        mutants(&samples, 1000).for_each(|data| survive_frames(&data));
    }
}
