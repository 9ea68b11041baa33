//! What may stand in a message's `{ $variable }`.

use std::borrow::Cow;

use crate::Text;

/// An argument, kept until its message is worded.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number in plain digits, whose places count for its plural: "1.0 seconds".
    Number(String),
    /// Text that is the same in every language.
    Plain(String),
    /// Another message.
    Text(Text),
}

/// A value that a message can take.
pub trait Argument {
    /// A copy for the message to keep.
    fn to_value(&self) -> Value;
}

/// A number, and how many decimal places to show.
#[derive(Clone, Copy, Debug)]
pub struct Decimal<N>(pub N, pub usize);

impl<N: Copy + Into<f64>> Argument for Decimal<N> {
    fn to_value(&self) -> Value {
        Value::Number(format!("{:.*}", self.1, self.0.into()))
    }
}

impl Argument for Text {
    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

macro_rules! arguments {
    ($variant:ident: $($kind:ty),*) => {$(
        impl Argument for $kind {
            fn to_value(&self) -> Value {
                Value::$variant(self.to_string())
            }
        }
    )*};
}

arguments!(Number: u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, isize, f32, f64);
arguments!(Plain: str, String, Cow<'_, str>, char, std::path::Display<'_>);
