//! What each version of the rules stores and hashes.
//!
//! Every struct in the state lists its fields in [`layout!`], under the rules that brought them. A
//! checksum covers the fields of its own rules alone, and JSON leaves out a later field while it
//! has its default value, so a new field changes neither for older rules. Leaving a field out of
//! the list does not compile.

use serde::Serialize;

use crate::{Input, State, Vector};

/// No postcard value takes more than twice its size in memory.
type Buffer = [u8; 2 * size_of::<State>()];

/// Takes the bytes that a checksum hashes. They are postcard's, with a quicker path for numbers.
/// Everything is inlined, so that the length stays in a register.
pub(crate) struct Encoder<'a> {
    pub bytes: &'a mut Buffer,
    pub length: usize,
}

impl Encoder<'_> {
    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    #[inline(always)]
    fn unsigned(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.byte(number as u8 | 0x80);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    #[inline(always)]
    fn signed(&mut self, number: i32) {
        self.unsigned(((number << 1) ^ (number >> 31)) as u32);
    }

    #[inline(always)]
    pub fn serialized(&mut self, value: &impl Serialize) {
        let written = postcard::to_slice(value, &mut self.bytes[self.length..]);
        self.length += written.expect("the buffer fits any state").len();
    }
}

/// A part of the state that a checksum covers.
pub(crate) trait Layout {
    /// Writes the fields that `rules` have.
    fn encode(&self, rules: u32, encoder: &mut Encoder);
}

/// Implements [`Layout`] and `Serialize`. Mark each later field `#[serde(default)]` in the struct.
macro_rules! layout {
    ($type:ident { $($field:ident $(as $key:literal)?),* }
        $(since $rules:literal { $($added:ident),* })*) => {
        impl $crate::layout::Layout for $type {
            #[inline(always)]
            fn encode(&self, rules: u32, encoder: &mut $crate::layout::Encoder) {
                let Self { $($field,)* $($($added,)*)* } = self;
                $($crate::layout::Layout::encode($field, rules, encoder);)*
                $(if rules >= $rules {
                    $($crate::layout::Layout::encode($added, rules, encoder);)*
                })*
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;
                // A binary format has no keys, so it cannot leave a field out.
                let _is_binary = !serializer.is_human_readable();
                let count = [$(stringify!($field)),*].len()
                    $($(+ usize::from(_is_binary || !$crate::layout::is_default(&self.$added)))*)*;
                let mut fields = serializer.serialize_struct(stringify!($type), count)?;
                $(fields.serialize_field([$($key,)? stringify!($field)][0], &self.$field)?;)*
                $($(if _is_binary || !$crate::layout::is_default(&self.$added) {
                    fields.serialize_field(stringify!($added), &self.$added)?;
                })*)*
                fields.end()
            }
        }
    };
}

/// Implements [`Layout`] for types that never gain a field. An enum may gain a last variant.
macro_rules! fixed_layout {
    ($($type:ty),*) => {$(
        impl $crate::layout::Layout for $type {
            #[inline(always)]
            fn encode(&self, _: u32, encoder: &mut $crate::layout::Encoder) {
                encoder.serialized(self);
            }
        }
    )*};
}

pub(crate) use {fixed_layout, layout};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fixed_layout!(crate::Candidate, crate::TronMemory);
fixed_layout!(crate::Phase, crate::BallStatus, crate::BallSpeed);
fixed_layout!(crate::Seat, crate::Mode, crate::Mulberry32);
fixed_layout!(crate::ArenaOrder, crate::Rune);

impl Layout for u8 {
    #[inline(always)]
    fn encode(&self, _: u32, encoder: &mut Encoder) {
        encoder.byte(*self);
    }
}

impl Layout for bool {
    #[inline(always)]
    fn encode(&self, _: u32, encoder: &mut Encoder) {
        encoder.byte((*self).into());
    }
}

impl Layout for i16 {
    #[inline(always)]
    fn encode(&self, _: u32, encoder: &mut Encoder) {
        encoder.signed((*self).into());
    }
}

impl Layout for u16 {
    #[inline(always)]
    fn encode(&self, _: u32, encoder: &mut Encoder) {
        encoder.unsigned((*self).into());
    }
}

impl Layout for u32 {
    #[inline(always)]
    fn encode(&self, _: u32, encoder: &mut Encoder) {
        encoder.unsigned(*self);
    }
}

impl Layout for Vector {
    #[inline(always)]
    fn encode(&self, _: u32, encoder: &mut Encoder) {
        let Self { x, y } = *self;
        encoder.signed(x);
        encoder.signed(y);
    }
}

impl Layout for Input {
    #[inline(always)]
    fn encode(&self, rules: u32, encoder: &mut Encoder) {
        let Self { target, button } = self;
        target.encode(rules, encoder);
        button.encode(rules, encoder);
    }
}

impl<T: Layout, const N: usize> Layout for [T; N] {
    #[inline(always)]
    fn encode(&self, rules: u32, encoder: &mut Encoder) {
        for item in self {
            item.encode(rules, encoder);
        }
    }
}

impl<T: Layout> Layout for Option<T> {
    #[inline(always)]
    fn encode(&self, rules: u32, encoder: &mut Encoder) {
        encoder.byte(self.is_some().into());
        if let Some(item) = self {
            item.encode(rules, encoder);
        }
    }
}
