//! The serde form of a list of inputs, in which one that is held is written once.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{MAX_SEATS, PerSeat, limits::HISTORY_TICKS};

/// Bounds what a few bytes can expand to.
const MAX_INPUTS: usize = HISTORY_TICKS * MAX_SEATS;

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

    #[derive(Serialize, Deserialize)]
    #[serde(bound(
        serialize = "T: Copy + PartialEq + Serialize",
        deserialize = "T: Copy + Deserialize<'de>"
    ))]
    struct Table<T> {
        seats: u8,
        #[serde(with = "super")]
        inputs: Vec<Option<T>>,
    }

    pub fn serialize<T: Copy + PartialEq + Serialize, S: Serializer>(
        ticks: &[PerSeat<Option<T>>],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let seats = ticks.first().map_or(1, |tick| tick.len());
        let inputs = (0..seats).flat_map(|seat| ticks.iter().map(move |tick| tick[seat]));
        let table = Table {
            seats: seats as u8,
            inputs: inputs.collect(),
        };
        table.serialize(to)
    }

    pub fn deserialize<'de, T: Copy + Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<PerSeat<Option<T>>>, D::Error> {
        let Table { seats, inputs } = Table::<T>::deserialize(from)?;
        let seats = usize::from(seats);
        if !(1..=MAX_SEATS).contains(&seats) || !inputs.len().is_multiple_of(seats) {
            return Err(D::Error::custom("a tick lacks a seat"));
        }
        let ticks = inputs.len() / seats;
        Ok((0..ticks)
            .map(|tick| PerSeat::from_fn(seats, |seat| inputs[seat * ticks + tick]))
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{decode, encode};

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Ticks(#[serde(with = "by_seat")] Vec<PerSeat<Option<u16>>>);

    #[test]
    fn held_inputs_take_a_few_bytes_and_come_back_whole() {
        let mut ticks = Ticks(vec![[None, Some(5000), None, Some(7)].into(); 300]);
        ticks.0[100][1] = Some(1);
        let bytes = encode(&ticks);
        assert!(bytes.len() < 30, "{}", bytes.len());
        assert_eq!(decode(&bytes), Some(ticks));
    }

    #[test]
    fn a_few_bytes_cannot_expand_past_the_limit() {
        let runs: Vec<Run<u16>> = (0..40).map(|_| Run::Absent(u8::MAX)).collect();
        assert_eq!(decode::<Ticks>(&encode(&(4_u8, runs))), None);
    }
}
