//! The wire form of a list of inputs, in which one that repeats the last takes a single byte.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
enum Entry<T> {
    Repeat,
    Absent,
    Present(T),
}

pub(crate) fn serialize<T: Copy + PartialEq + Serialize, S: Serializer>(
    inputs: &[Option<T>],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut last = None;
    serializer.collect_seq(inputs.iter().map(|&input| {
        match std::mem::replace(&mut last, input) == input {
            true => Entry::Repeat,
            false => input.map_or(Entry::Absent, Entry::Present),
        }
    }))
}

pub(crate) fn deserialize<'de, T: Copy + Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Option<T>>, D::Error> {
    let mut last = None;
    let expand = |entry| {
        last = match entry {
            Entry::Repeat => last,
            Entry::Absent => None,
            Entry::Present(input) => Some(input),
        };
        last
    };
    Ok(Vec::deserialize(deserializer)?
        .into_iter()
        .map(expand)
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{decode, encode};

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct List(#[serde(with = "super")] Vec<Option<u16>>);

    #[test]
    fn a_repeat_takes_one_byte_and_comes_back_whole() {
        let list = List(vec![
            None,
            Some(5000),
            Some(5000),
            Some(5000),
            None,
            None,
            Some(7),
        ]);
        let bytes = encode(&list);
        assert_eq!(bytes.len(), 1 + 1 + 3 + 1 + 1 + 1 + 1 + 2);
        assert_eq!(decode(&bytes), Some(list));
    }
}
