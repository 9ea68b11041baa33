//! The table of struck-out options.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Symmetry;

/// A moment at which Tron chooses among at most 16 options, numbered from 0.
pub trait Situation: Copy {
    /// This situation after the whole board is turned or flipped.
    fn image(self, symmetry: Symmetry) -> Self;

    /// What `option` becomes when the whole board is turned or flipped.
    fn option_image(option: u8, symmetry: Symmetry) -> u8;

    /// The table's row for this situation, if it is the one of its eight images that the table
    /// keeps. A situation with no such image is never learned.
    fn row(self) -> Option<usize>;
}

/// A set of options, each a number below 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options(u16);

impl Options {
    /// Whether `option` is in the set.
    pub fn contains(self, option: u8) -> bool {
        option < 16 && self.0 >> option & 1 != 0
    }

    /// How many options are in the set.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no option.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// What Tron has learned: the options struck out in each of `ROWS` situations.
///
/// It is two bytes a row and never allocates, so it can live in a state that is copied on every
/// tick. In JSON it is a string of four hex digits a row, with option 0 as the lowest bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Learner<const ROWS: usize> {
    // Big-endian bytes, so that a checksum reads the table as one slice on any machine.
    rows: [[u8; 2]; ROWS],
}

impl<const ROWS: usize> Learner<ROWS> {
    /// A learner that has struck out nothing.
    pub const BLANK: Self = Self {
        rows: [[0; 2]; ROWS],
    };

    /// The options struck out in `situation`, or in any rotation or reflection of it.
    pub fn struck<S: Situation>(&self, situation: S) -> Options {
        let Some((row, symmetry)) = Self::rows_of(situation).next() else {
            return Options::default();
        };
        let kept = self.row(row);
        let struck = (0..16).filter(|&option| kept.contains(S::option_image(option, symmetry)));
        Options(struck.fold(0, |bits, option| bits | 1 << option))
    }

    /// Strikes out `option` in `situation` and in all its mirror images.
    pub fn strike<S: Situation>(&mut self, situation: S, option: u8) {
        self.mark(situation, option, true);
    }

    /// Takes back a strike, in `situation` and in all its mirror images.
    pub fn restore<S: Situation>(&mut self, situation: S, option: u8) {
        self.mark(situation, option, false);
    }

    /// Makes here the changes by which another copy went from `before` to `after`.
    ///
    /// Where both together would strike out all of a row's first `options`, the row is `after`'s.
    pub fn merge(&mut self, before: &Self, after: &Self, options: u8) {
        for row in 0..ROWS {
            let [own, before, after] = [&*self, before, after].map(|table| table.row(row).0);
            let changed = before ^ after;
            let merged = own & !changed | after & changed;
            let is_full = changed != 0 && merged.trailing_ones() >= options.into();
            self.rows[row] = if is_full { after } else { merged }.to_be_bytes();
        }
    }

    /// The struck options of every row, in order.
    pub fn rows(&self) -> impl Iterator<Item = Options> {
        (0..ROWS).map(|row| self.row(row))
    }

    fn row(&self, row: usize) -> Options {
        Options(u16::from_be_bytes(self.rows[row]))
    }

    /// A situation that is its own mirror image reaches its row by two symmetries, and an option's
    /// twin has to share its fate.
    fn rows_of<S: Situation>(situation: S) -> impl Iterator<Item = (usize, Symmetry)> {
        Symmetry::all()
            .filter_map(move |symmetry| Some((situation.image(symmetry).row()?, symmetry)))
    }

    fn mark<S: Situation>(&mut self, situation: S, option: u8, struck: bool) {
        for (row, symmetry) in Self::rows_of(situation) {
            let (bits, bit) = (self.row(row).0, 1 << S::option_image(option, symmetry));
            self.rows[row] = if struck { bits | bit } else { bits & !bit }.to_be_bytes();
        }
    }
}

impl<const ROWS: usize> Default for Learner<ROWS> {
    fn default() -> Self {
        Self::BLANK
    }
}

impl<const ROWS: usize> fmt::Debug for Learner<ROWS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| write!(f, "{:04x}", row.0))
    }
}

impl<const ROWS: usize> Serialize for Learner<ROWS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&format_args!("{self:?}"))
        } else {
            serializer.serialize_bytes(self.rows.as_flattened())
        }
    }
}

impl<'de, const ROWS: usize> Deserialize<'de> for Learner<ROWS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(TableVisitor)
        } else {
            deserializer.deserialize_bytes(TableVisitor)
        }
    }
}

struct TableVisitor<const ROWS: usize>;

impl<const ROWS: usize> de::Visitor<'_> for TableVisitor<ROWS> {
    type Value = Learner<ROWS>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tron's table: {ROWS} rows of four hex digits")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        if bytes.len() != 2 * ROWS {
            return Err(E::invalid_length(bytes.len(), &self));
        }
        let mut learner = Learner::BLANK;
        learner.rows.as_flattened_mut().copy_from_slice(bytes);
        Ok(learner)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        if text.len() != 4 * ROWS {
            return Err(E::invalid_length(text.len(), &self));
        }
        let mut learner = Learner::BLANK;
        let bytes = learner.rows.as_flattened_mut();
        for (index, digit) in text.chars().enumerate() {
            let value = digit
                .to_digit(16)
                .ok_or_else(|| E::invalid_value(de::Unexpected::Char(digit), &self))?;
            bytes[index / 2] = bytes[index / 2] << 4 | value as u8;
        }
        Ok(learner)
    }
}
