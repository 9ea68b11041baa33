//! The serde form of a list of inputs, in which one that is held is written once.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{SEATS, limits::HISTORY_TICKS};

/// Bounds what a few bytes can expand to.
const MAX_INPUTS: usize = HISTORY_TICKS * SEATS;

#[derive(Serialize, Deserialize)]
enum Run<T> {
    Absent(u8),
    Once(T),
    Held(u8, T),
}

pub(crate) fn serialize<T: Copy + PartialEq + Serialize, S: Serializer>(
    inputs: &[Option<T>],
    to: S,
) -> Result<S::Ok, S::Error> {
    let runs = inputs
        .chunk_by(PartialEq::eq)
        .flat_map(|run| run.chunks(u8::MAX.into()))
        .map(|run| match (run[0], run.len() as u8) {
            (None, ticks) => Run::Absent(ticks),
            (Some(input), 1) => Run::Once(input),
            (Some(input), ticks) => Run::Held(ticks, input),
        });
    runs.collect::<Vec<_>>().serialize(to)
}

pub(crate) fn deserialize<'de, T: Copy + Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<Option<T>>, D::Error> {
    let mut inputs = Vec::new();
    for run in Vec::deserialize(from)? {
        let (input, ticks) = match run {
            Run::Absent(ticks) => (None, ticks),
            Run::Once(input) => (Some(input), 1),
            Run::Held(ticks, input) => (Some(input), ticks),
        };
        inputs.extend(std::iter::repeat_n(input, ticks.into()));
        if inputs.len() > MAX_INPUTS {
            return Err(D::Error::custom("too many inputs"));
        }
    }
    Ok(inputs)
}

/// The same for whole ticks, written one seat after another.
pub(crate) mod by_seat {
    use super::*;

    pub fn serialize<T: Copy + PartialEq + Serialize, S: Serializer>(
        ticks: &[[Option<T>; SEATS]],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let inputs = (0..SEATS).flat_map(|seat| ticks.iter().map(move |tick| tick[seat]));
        super::serialize(&inputs.collect::<Vec<_>>(), to)
    }

    pub fn deserialize<'de, T: Copy + Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<[Option<T>; SEATS]>, D::Error> {
        let inputs = super::deserialize(from)?;
        if !inputs.len().is_multiple_of(SEATS) {
            return Err(D::Error::custom("a tick lacks a seat"));
        }
        let ticks = inputs.len() / SEATS;
        Ok((0..ticks)
            .map(|tick| std::array::from_fn(|seat| inputs[seat * ticks + tick]))
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{decode, encode};

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Ticks(#[serde(with = "by_seat")] Vec<[Option<u16>; SEATS]>);

    #[test]
    fn held_inputs_take_a_few_bytes_and_come_back_whole() {
        let mut ticks = Ticks(vec![[None, Some(5000), None, Some(7)]; 300]);
        ticks.0[100][1] = Some(1);
        let bytes = encode(&ticks);
        assert!(bytes.len() < 30, "{}", bytes.len());
        assert_eq!(decode(&bytes), Some(ticks));
    }

    #[test]
    fn a_few_bytes_cannot_expand_past_the_limit() {
        let runs: Vec<Run<u16>> = (0..20).map(|_| Run::Absent(u8::MAX)).collect();
        assert_eq!(decode::<Ticks>(&encode(&runs)), None);
    }
}
