//! One value for each seat of a game.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::MAX_SEATS;

/// One value for each seat. It reads as a slice, is made from an array, and never allocates.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PerSeat<T> {
    /// Those beyond `seats` keep their default.
    values: [T; MAX_SEATS],
    seats: u8,
}

impl<T: Default> PerSeat<T> {
    /// Asks `value` for each of so many seats.
    ///
    /// # Panics
    /// With more than [`MAX_SEATS`].
    pub fn from_fn(seats: usize, mut value: impl FnMut(usize) -> T) -> Self {
        assert!(seats <= MAX_SEATS, "a game has at most {MAX_SEATS} seats");
        Self {
            values: std::array::from_fn(|seat| match seat < seats {
                true => value(seat),
                false => T::default(),
            }),
            seats: seats as u8,
        }
    }

    /// The default value for each of so many seats.
    ///
    /// # Panics
    /// With more than [`MAX_SEATS`].
    pub fn new(seats: usize) -> Self {
        Self::from_fn(seats, |_| T::default())
    }
}

impl<T: Copy> PerSeat<T> {
    /// Changes each seat's value.
    pub fn map<U: Default>(self, mut change: impl FnMut(T) -> U) -> PerSeat<U> {
        PerSeat::from_fn(self.len(), |seat| change(self[seat]))
    }

    /// The values as an array.
    ///
    /// # Panics
    /// If `N` is not the number of seats.
    pub fn to_array<const N: usize>(self) -> [T; N] {
        <[T; N]>::try_from(&self[..]).expect("the array has a place for each seat")
    }
}

impl<T: Copy + Default, const N: usize> From<[T; N]> for PerSeat<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_fn(N, |seat| values[seat])
    }
}

impl<T> Deref for PerSeat<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values[..self.seats.into()]
    }
}

impl<T> DerefMut for PerSeat<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.seats.into()]
    }
}

impl<T> IntoIterator for PerSeat<T> {
    type Item = T;
    type IntoIter = std::iter::Take<std::array::IntoIter<T, MAX_SEATS>>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.into_iter().take(self.seats.into())
    }
}

impl<T: fmt::Debug> fmt::Debug for PerSeat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl<T: Serialize> Serialize for PerSeat<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(to)
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>> Deserialize<'de> for PerSeat<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let values = Vec::<T>::deserialize(from)?;
        match values.len() <= MAX_SEATS {
            true => Ok(Self::from_fn(values.len(), |seat| values[seat])),
            false => Err(D::Error::custom("too many seats")),
        }
    }
}
