//! The words that Bulwark shows its players, in each language.
//!
//! [`text!`] names a message in the Fluent files under `assets/words`. A thread reads English until
//! it calls [`use_language`], which only the window's does, so commands stay English.
//!
//! This crate is internal to Bulwark: any release may change it.

mod argument;
mod built_in;
mod check;
#[cfg(test)]
mod file_tests;
mod language;
mod negotiate;
#[cfg(test)]
mod tests;
mod text;

pub use argument::{Argument, Decimal, Value};
pub use built_in::{built_in_source, built_in_tags, install, lines_starting};
pub use check::{Catalogue, Fault, Mistake};
pub use language::{ENGLISH, Language, in_english, language, use_language};
pub use negotiate::{negotiate, tidy_tag};
pub use text::{Text, and_list, comma_list, text_of, try_text_of};

/// A message and its arguments: `text!("result-wins", name = winner, count)`.
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::new($id)$(.with(stringify!($name), $crate::text!(@value $name $($value)?)))*
    };
    (@value $name:ident) => {
        &$name
    };
    (@value $name:ident $value:expr) => {
        &$value
    };
}
