//! Changing a tuning from a TOML file.

use serde_json::{Value, json};

use crate::{Error, Tuning};

/// The largest tuning file that is read.
pub const MAX_TUNING_BYTES: usize = 64 << 10;

impl Tuning {
    /// This tuning with the values that `text` gives. Its keys are those of [`Tuning::to_toml`].
    ///
    /// # Errors
    /// If the text is too large or not TOML. A key that is unknown, or whose value is of the wrong
    /// kind or out of range, is named.
    pub fn with_overrides(&self, text: &str) -> Result<Self, Error> {
        if text.len() > MAX_TUNING_BYTES {
            return Err(Error::TooLarge(MAX_TUNING_BYTES));
        }
        let mut tuning = *self;
        tuning.apply("", &read_toml(text, "tuning file")?)?;
        Ok(tuning)
    }

    /// Every value, as a file for [`Tuning::with_overrides`].
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a tuning is plain data")
    }

    /// The JSON pointer of each value that differs from `other`'s, with this one and the other.
    pub(crate) fn differences(&self, other: &Self) -> Vec<(String, Value, Value)> {
        let mut found = Vec::new();
        if self != other {
            compare("", &json!(self), &json!(other), &mut found);
        }
        found
    }

    /// Changes each value that differs between `from` and `to`, to that of `to`.
    pub(crate) fn follow(&mut self, from: &Self, to: &Self) {
        let mut tree = json!(self);
        for (pointer, value, _) in to.differences(from) {
            if let Some(old) = tree.pointer_mut(&pointer) {
                *old = value;
            }
        }
        *self = serde_json::from_value(tree).expect("each value came from a tuning");
    }

    /// Sets one value at a time, so that a refusal can name its key.
    fn apply(&mut self, pointer: &str, value: &Value) -> Result<(), Error> {
        let refusal = |problem: String| Error::Tuning {
            key: key_of(pointer),
            problem,
        };
        let mut tree = json!(self);
        let Some(old) = tree.pointer_mut(pointer) else {
            return Err(refusal(if pointer == "/siege" {
                "belongs to siege, and this match is classic".into()
            } else {
                "is not a tuning value; `bulwark balance --print-tuning` lists them".into()
            }));
        };
        match (&*old, value) {
            (Value::Object(_), Value::Object(entries)) => {
                return entries.iter().try_for_each(|(key, entry)| {
                    self.apply(&format!("{pointer}/{}", plain_key(key)), entry)
                });
            }
            (Value::Object(_), _) => return Err(refusal("must be a table".into())),
            _ => {}
        }
        let expected = match old {
            Value::Bool(_) => "true or false",
            Value::Array(_) => "four whole numbers, one for each corner",
            _ if value.is_i64() => "from 0 up, and not so large",
            _ => "a whole number",
        };
        *old = value.clone();
        let shown = value.to_string();
        *self = serde_json::from_value(tree)
            .map_err(|_| refusal(format!("is {shown:.40}, but must be {expected}")))?;
        self.validate().map_err(|error| match error {
            Error::OutOfRange { min, max, .. } => {
                refusal(format!("is {shown}, but must be from {min} to {max}"))
            }
            other => other,
        })
    }
}

fn compare(pointer: &str, ours: &Value, theirs: &Value, found: &mut Vec<(String, Value, Value)>) {
    match theirs.as_object() {
        _ if ours == theirs => {}
        Some(entries) => {
            for (key, theirs) in entries {
                compare(&format!("{pointer}/{key}"), &ours[key], theirs, found);
            }
        }
        None => found.push((pointer.into(), ours.clone(), theirs.clone())),
    }
}

/// A JSON pointer as a dotted key of TOML.
pub(crate) fn key_of(pointer: &str) -> String {
    pointer.trim_start_matches('/').replace('/', ".")
}

/// A key however it was typed.
pub(crate) fn plain_key(key: &str) -> String {
    key.trim().to_lowercase().replace('-', "_")
}

/// A file that was written by hand. `expected` says what kind.
pub(crate) fn read_toml(text: &str, expected: &'static str) -> Result<Value, Error> {
    let text = text.trim_start_matches('\u{feff}');
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let start = error.span().map_or(0, |span| span.start);
        let number = text.bytes().take(start).filter(|&byte| byte == b'\n');
        let number = number.count();
        let line = text.lines().nth(number).unwrap_or_default().trim();
        let line = line.replace(char::is_control, " ");
        Error::Foreign {
            expected,
            found: format!("line {}, `{line:.60}`: {}", number + 1, error.message()),
        }
    })?;
    Ok(json!(table))
}
