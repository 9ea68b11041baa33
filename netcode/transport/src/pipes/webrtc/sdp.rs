//! Rewrites a peer's handshake messages from checked fields alone.
//!
//! matchbox panics when WebRTC rejects a description or a candidate, and in a browser a panic ends
//! the game. A data channel needs only a few fields, so nothing else of the peer's text is kept.

use std::net::IpAddr;

use matchbox_socket::PeerSignal;

const MAX_CANDIDATES: usize = 64;

/// The same signal in a form that WebRTC accepts, or nothing.
pub(crate) fn rewrite(signal: &PeerSignal) -> Option<PeerSignal> {
    match signal {
        PeerSignal::Offer(sdp) => description(sdp, &["actpass"]).map(PeerSignal::Offer),
        PeerSignal::Answer(sdp) => description(sdp, &["active", "passive"]).map(PeerSignal::Answer),
        PeerSignal::IceCandidate(json) => {
            let json: serde_json::Value = serde_json::from_str(json).ok()?;
            let line = candidate(json.get("candidate")?.as_str()?)?;
            let json = serde_json::json!({ "candidate": line, "sdpMLineIndex": 0 });
            Some(PeerSignal::IceCandidate(json.to_string()))
        }
    }
}

fn description(sdp: &str, roles: &[&str]) -> Option<String> {
    let field = |name: &str| sdp.lines().find_map(|line| line.strip_prefix(name));
    let user = field("a=ice-ufrag:").filter(|user| is_ice_text(user, 4..=256))?;
    let password = field("a=ice-pwd:").filter(|password| is_ice_text(password, 22..=256))?;
    let role = field("a=setup:").filter(|role| roles.contains(role))?;
    let fingerprint = field("a=fingerprint:sha-256 ").filter(|digest| {
        let is_byte = |pair: &str| pair.len() == 2 && pair.bytes().all(|b| b.is_ascii_hexdigit());
        digest.split(':').count() == 32 && digest.split(':').all(is_byte)
    })?;
    let candidates: String = sdp
        .lines()
        .filter_map(|line| candidate(line.strip_prefix("a=")?))
        .take(MAX_CANDIDATES)
        .flat_map(|line| ["a=".to_owned(), line, "\r\n".to_owned()])
        .collect();
    Some(format!(
        "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
         a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=fingerprint:sha-256 {fingerprint}\r\n\
         a=setup:{role}\r\na=sctp-port:5000\r\na=max-message-size:65536\r\n{candidates}"
    ))
}

fn candidate(line: &str) -> Option<String> {
    let fields: Vec<&str> = line
        .strip_prefix("candidate:")?
        .split(' ')
        .take(8)
        .collect();
    let [
        foundation,
        "1",
        "udp" | "UDP",
        priority,
        address,
        port,
        "typ",
        kind,
    ] = fields[..]
    else {
        return None;
    };
    let (priority, port) = (priority.parse::<u32>().ok()?, port.parse::<u16>().ok()?);
    // Browsers hide their LAN address behind an mDNS name.
    let is_hidden = address
        .strip_suffix(".local")
        .is_some_and(|name| uuid::Uuid::try_parse(name).is_ok());
    let is_open = address
        .parse::<IpAddr>()
        .is_ok_and(|ip| !ip.is_unspecified());
    let related = match kind {
        "host" => "",
        "srflx" | "prflx" | "relay" => " raddr 0.0.0.0 rport 0",
        _ => return None,
    };
    (is_ice_text(foundation, 1..=32) && (is_hidden || is_open) && port >= 1024).then(|| {
        format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{related}")
    })
}

fn is_ice_text(text: &str, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len())
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offer() -> String {
        format!(
            "v=0\r\nm=video 9 junk\r\na=ice-ufrag:abcd\r\na=ice-pwd:{}\r\na=setup:actpass\r\n\
             a=fingerprint:sha-256 {}\r\na=candidate:7 1 udp 99 10.0.0.2 5000 typ host generation 0\r\n\
             a=candidate:8 1 tcp 98 10.0.0.2 9 typ host\r\n",
            "p".repeat(22),
            ["AB"; 32].join(":"),
        )
    }

    #[test]
    fn only_the_fields_of_a_data_channel_are_kept() {
        let Some(PeerSignal::Offer(sdp)) = rewrite(&PeerSignal::Offer(offer())) else {
            panic!("a sound offer was refused");
        };
        assert!(
            sdp.ends_with("a=candidate:7 1 udp 99 10.0.0.2 5000 typ host\r\n"),
            "{sdp}"
        );
        assert!(
            sdp.contains("a=ice-ufrag:abcd\r\n") && !sdp.contains("video"),
            "{sdp}"
        );
    }

    #[test]
    fn a_damaged_signal_is_dropped() {
        for (sound, damaged) in [
            ("abcd", "a"),
            ("AB:AB\r", "AB\r"),
            ("actpass", "x"),
            ("pp\r", "p \r"),
        ] {
            assert_eq!(
                rewrite(&PeerSignal::Offer(offer().replace(sound, damaged))),
                None
            );
        }
        assert_eq!(rewrite(&PeerSignal::Answer(offer())), None);
        for json in [
            "null",
            "{",
            r#"{"candidate":"candidate:1 1 udp 1 a.example 5000 typ host"}"#,
        ] {
            assert_eq!(rewrite(&PeerSignal::IceCandidate(json.into())), None);
        }
    }
}
