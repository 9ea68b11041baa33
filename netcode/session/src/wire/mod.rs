//! How values become bytes, in a way that lets the protocol grow.
//!
//! A *record* is a whole message, a datagram, or an item of a list marked [`records`]. A later
//! release may add fields at a record's end. An older peer skips them, and reads those that an even
//! older one left out as zeros: `None`, `false`, 0 or empty.

pub(crate) mod runs;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{PROTOCOL_VERSION, limits::OLDEST_PROTOCOL_VERSION};

/// How many bytes of fields a record may lack.
const MAX_MISSING_BYTES: usize = 32;

/// The versions of the protocol that a peer speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Versions {
    pub oldest: u16,
    pub newest: u16,
}

impl Versions {
    pub const OURS: Self = Self {
        oldest: OLDEST_PROTOCOL_VERSION,
        newest: PROTOCOL_VERSION,
    };

    /// The newest version that both speak.
    pub fn in_common(self, other: Self) -> Option<u16> {
        let newest = self.newest.min(other.newest);
        (newest >= self.oldest.max(other.oldest)).then_some(newest)
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::with_capacity(64))
        .expect("the `Game` trait requires types that postcard can write")
}

/// Reads a record.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::from_bytes(bytes) {
        Err(postcard::Error::DeserializeUnexpectedEnd) if !bytes.is_empty() => {
            postcard::from_bytes(&[bytes, &[0; MAX_MISSING_BYTES]].concat()).ok()
        }
        result => result.ok(),
    }
}

/// The serde form of a list in which each item is a record.
pub(crate) mod records {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    pub fn serialize<T: Serialize, S: Serializer>(items: &[T], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(items.iter().map(super::encode))
    }

    pub fn deserialize<'de, T: de::DeserializeOwned, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        let items = Vec::<&[u8]>::deserialize(from)?.into_iter();
        items
            .map(|bytes| super::decode(bytes).ok_or(de::Error::custom("a malformed record")))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(bound = "T: Serialize + DeserializeOwned")]
    struct List<T>(#[serde(with = "records")] Vec<T>, String);

    type Older = (u32, bool);
    type Newer = (u32, bool, Option<u16>, Vec<String>);

    #[test]
    fn an_older_peer_skips_new_fields_and_a_newer_one_reads_missing_ones_as_empty() {
        let newer: Newer = (700, true, Some(9), vec!["queued".into()]);
        assert_eq!(decode::<Older>(&encode(&newer)), Some((700, true)));
        assert_eq!(
            decode::<Newer>(&encode(&(700_u32, true))),
            Some((700, true, None, vec![]))
        );
    }

    #[test]
    fn the_items_of_a_list_can_grow_without_moving_what_follows() {
        let newer = List::<Newer>(vec![(1, true, Some(9), vec!["a".into()]); 2], "end".into());
        let older = decode::<List<Older>>(&encode(&newer)).unwrap();
        assert_eq!(older, List(vec![(1, true); 2], "end".into()));
        assert_eq!(
            decode(&encode(&older)),
            Some(List::<Newer>(
                vec![(1, true, None, vec![]); 2],
                "end".into()
            ))
        );
    }

    #[test]
    fn a_length_with_nothing_behind_it_is_refused() {
        assert_eq!(decode::<Vec<u8>>(&encode(&u32::MAX)), None);
    }

    #[test]
    fn two_peers_use_the_newest_version_that_both_speak() {
        let range = |oldest, newest| Versions { oldest, newest };
        assert_eq!(range(2, 5).in_common(range(3, 4)), Some(4));
        assert_eq!(range(2, 2).in_common(range(2, 9)), Some(2));
        assert_eq!(range(2, 3).in_common(range(4, 9)), None);
    }
}
