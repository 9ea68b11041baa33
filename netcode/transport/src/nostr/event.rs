//! Nostr's own format (NIP-01): signed events, and the messages of clients and relays.

use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// In the ephemeral range, whose events a relay passes on and need not store.
const KIND: u16 = 23_536;
/// Relays index the tags whose names have one letter.
const TOPIC_TAG: &str = "x";
/// The least that a known relay takes by default.
pub(super) const MAX_CONTENT_LETTERS: usize = 4096;
const MAX_MESSAGE_BYTES: usize = 2 * MAX_CONTENT_LETTERS;
const MAX_REASON_LETTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Event {
    #[serde(with = "in_hex")]
    pub(super) id: [u8; 32],
    #[serde(with = "in_hex")]
    pub(super) pubkey: [u8; 32],
    created_at: u64,
    kind: u16,
    tags: Vec<Vec<String>>,
    pub(super) content: String,
    #[serde(with = "in_hex")]
    sig: Vec<u8>,
}

mod in_hex {
    use hex::FromHex;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&hex::encode(bytes))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>, T: FromHex>(text: D) -> Result<T, D::Error> {
        T::from_hex(String::deserialize(text)?).map_err(|_| D::Error::custom("not hex"))
    }
}

impl Event {
    pub(super) fn sign(key: &SigningKey, created_at: u64, topic: &str, content: String) -> Self {
        let mut event = Self {
            id: [0; 32],
            pubkey: key.verifying_key().to_bytes().into(),
            created_at,
            kind: KIND,
            tags: vec![vec![TOPIC_TAG.to_owned(), topic.to_owned()]],
            content,
            sig: Vec::new(),
        };
        event.id = event.hash();
        // BIP 340 allows zeros for the extra randomness. It fails only if a hash comes out as zero.
        let signature = key.sign_raw(&event.id, &[0; 32]);
        event.sig = signature.map_or(Vec::new(), |signature| signature.to_bytes().into());
        event
    }

    pub(super) fn is_signed(&self) -> bool {
        // k256 panics at a signature of less than half the right length.
        self.sig.len() == Signature::BYTE_SIZE
            && self.id == self.hash()
            && VerifyingKey::from_bytes(&self.pubkey)
                .and_then(|key| key.verify_raw(&self.id, &Signature::try_from(&self.sig[..])?))
                .is_ok()
    }

    fn hash(&self) -> [u8; 32] {
        let author = hex::encode(self.pubkey);
        let fields = json!([
            0,
            author,
            self.created_at,
            self.kind,
            self.tags,
            self.content
        ]);
        Sha256::digest(fields.to_string()).into()
    }
}

pub(super) fn publish(event: &Event) -> String {
    json!(["EVENT", event]).to_string()
}

/// The filter has no `since`, which would trust this machine's clock. Its limit is not 0, to which
/// some relays send no `EOSE`.
pub(super) fn subscribe(topic: &str) -> String {
    let filter = json!({ "kinds": [KIND], format!("#{TOPIC_TAG}"): [topic], "limit": 1 });
    json!(["REQ", "room", filter]).to_string()
}

/// What the first word of a relay's reason means for the sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The relay has the event already.
    Duplicate,
    /// Nobody listened, or the relay had a fault. The next event may pass.
    TryAgain,
    RateLimited,
    /// `pow`, `blocked`, `restricted`, `invalid`, `auth-required`, or a word that is not known.
    Refused,
}

impl Answer {
    pub(super) fn of(reason: &str) -> Self {
        match reason.split(':').next() {
            Some("duplicate") => Self::Duplicate,
            Some("mute" | "error") => Self::TryAgain,
            Some("rate-limited") => Self::RateLimited,
            _ => Self::Refused,
        }
    }
}

/// What a relay says that matters here.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum RelayMessage {
    Event(Event),
    /// The stored events are over, and live ones follow.
    Live,
    /// An event was not taken. Some relays cannot say which.
    Rejected {
        id: Option<[u8; 32]>,
        reason: String,
    },
    /// The subscription was ended or refused.
    Closed {
        reason: String,
    },
}

impl RelayMessage {
    pub(super) fn decode(text: &str) -> Option<Self> {
        if text.len() > MAX_MESSAGE_BYTES {
            return None;
        }
        let parts: Vec<Value> = serde_json::from_str(text).ok()?;
        // A stranger's words, which a player may get to see.
        let reason = |index: usize| {
            let words = parts.get(index).and_then(Value::as_str).unwrap_or_default();
            let printable = |letter: &char| letter.is_ascii_graphic() || *letter == ' ';
            let letters = words.chars().filter(printable);
            letters.take(MAX_REASON_LETTERS).collect()
        };
        let subject = parts.get(1)?.as_str()?;
        Some(match parts[0].as_str()? {
            "EVENT" => Self::Event(Event::deserialize(parts.get(2)?).ok()?),
            "EOSE" => Self::Live,
            "OK" if *parts.get(2)? == false => Self::Rejected {
                id: hex::FromHex::from_hex(subject).ok(),
                reason: reason(3),
            },
            "CLOSED" => Self::Closed { reason: reason(2) },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event() -> Event {
        let key = SigningKey::from_bytes(&[7; 32]).unwrap();
        Event::sign(&key, 1_700_000_000, "topic", "content".to_owned())
    }

    #[test]
    fn an_event_with_any_field_changed_is_not_signed() {
        let text = json!(["EVENT", "room", event()]).to_string();
        assert_eq!(
            RelayMessage::decode(&text),
            Some(RelayMessage::Event(event()))
        );
        assert!(event().is_signed());
        let changes: [fn(&mut Event); 8] = [
            |event| event.id[0] ^= 1,
            |event| event.pubkey[0] ^= 1,
            |event| event.created_at += 1,
            |event| event.kind += 1,
            |event| event.tags.clear(),
            |event| event.content.push('!'),
            |event| event.sig[40] ^= 1,
            |event| event.sig.truncate(3),
        ];
        for change in changes {
            let mut event = event();
            change(&mut event);
            assert!(!event.is_signed(), "{event:?}");
        }
    }

    #[test]
    fn what_is_no_message_is_passed_over() {
        let deep = "[".repeat(4000);
        let long = json!(["EOSE", "x".repeat(MAX_MESSAGE_BYTES)]).to_string();
        for text in [
            "",
            "[]",
            "{}",
            "[1,2]",
            r#"["EVENT","a",{}]"#,
            r#"["OK","a"]"#,
            &deep,
            &long,
        ] {
            assert_eq!(RelayMessage::decode(text), None, "{text}");
        }
    }

    #[test]
    fn a_relays_reason_cannot_steer_a_terminal() {
        let text = json!(["OK", "", false, "\u{1b}[2Jno\n".repeat(99)]).to_string();
        let Some(RelayMessage::Rejected { id: None, reason }) = RelayMessage::decode(&text) else {
            panic!("not a rejection");
        };
        assert_eq!(reason, "[2Jno".repeat(20));
    }
}
