//! What each version of the rules stores and hashes.
//!
//! Every struct in the state lists its fields in [`layout!`], under the rules that brought them. A
//! checksum covers the fields of its own rules alone, and JSON leaves out a later field while it
//! has its default value, so a new field changes neither for older rules. Leaving a field out of
//! the list does not compile.

use postcard::ser_flavors::Slice;
use serde::Serialize;

/// Takes the bytes that a checksum hashes.
pub(crate) type Encoder<'a> = postcard::Serializer<Slice<'a>>;

/// A part of the state that a checksum covers.
pub(crate) trait Layout {
    /// Writes the postcard encoding of the fields that `rules` have.
    fn encode(&self, rules: u32, encoder: &mut Encoder) -> postcard::Result<()>;
}

/// Implements [`Layout`] and `Serialize`. Mark each later field `#[serde(default)]` in the struct.
macro_rules! layout {
    ($type:ident { $($field:ident $(as $key:literal)?),* }
        $(since $rules:literal { $($added:ident),* })*) => {
        impl $crate::layout::Layout for $type {
            #[inline]
            fn encode(
                &self,
                rules: u32,
                encoder: &mut $crate::layout::Encoder,
            ) -> postcard::Result<()> {
                let Self { $($field,)* $($($added,)*)* } = self;
                $($crate::layout::Layout::encode($field, rules, encoder)?;)*
                $(if rules >= $rules {
                    $($crate::layout::Layout::encode($added, rules, encoder)?;)*
                })*
                Ok(())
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
            #[inline]
            fn encode(&self, _: u32, encoder: &mut $crate::layout::Encoder) -> postcard::Result<()> {
                serde::Serialize::serialize(self, encoder)
            }
        }
    )*};
}

pub(crate) use {fixed_layout, layout};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fixed_layout!(bool, u8, u16, i16, u32);
fixed_layout!(crate::Vector, crate::Input, crate::Candidate);
fixed_layout!(crate::Phase, crate::BallStatus, crate::BallSpeed);
fixed_layout!(crate::Seat, crate::Mode, crate::Arena);
fixed_layout!(crate::Mulberry32, crate::TronMemory);

impl<T: Layout, const N: usize> Layout for [T; N] {
    #[inline]
    fn encode(&self, rules: u32, encoder: &mut Encoder) -> postcard::Result<()> {
        self.iter().try_for_each(|item| item.encode(rules, encoder))
    }
}

impl<T: Layout> Layout for Option<T> {
    #[inline]
    fn encode(&self, rules: u32, encoder: &mut Encoder) -> postcard::Result<()> {
        self.is_some().serialize(&mut *encoder)?;
        self.iter().try_for_each(|item| item.encode(rules, encoder))
    }
}
