//! A message with its arguments.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use crate::{Argument, Language, Value, language, text};

/// Something to show a player. It is worded when it is read, in the language then in use.
///
/// As an error it is English in a terminal, and in the player's language on the screen.
#[derive(Clone)]
pub struct Text {
    /// Empty for plain text, which is then the only argument.
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Value)>,
    wordings: OnceLock<Box<Wording>>,
}

/// A list that only grows, because an earlier wording may still be borrowed.
#[derive(Clone)]
struct Wording {
    language: u32,
    words: String,
    next: OnceLock<Box<Wording>>,
}

impl Text {
    /// The message with this id. [`text!`](crate::text!) is the usual way.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            arguments: Vec::new(),
            wordings: OnceLock::new(),
        }
    }

    /// Text that is the same in every language, such as a player's name.
    pub fn plain(text: impl Into<String>) -> Self {
        Self::of(Value::Plain(text.into()))
    }

    fn of(value: Value) -> Self {
        match value {
            Value::Text(text) => text,
            value => Self {
                arguments: vec![("", value)],
                ..Self::new("")
            },
        }
    }

    /// With a value for the variable `name`.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Argument) -> Self {
        self.arguments.push((name, value.to_value()));
        self.wordings.take();
        self
    }

    /// A name that is the same in every language: the message's id, or plain text itself.
    pub fn id(&self) -> &str {
        self.as_plain().unwrap_or(&self.id)
    }

    fn as_plain(&self) -> Option<&str> {
        match self.arguments.first() {
            Some(("", Value::Plain(text) | Value::Number(text))) => Some(text),
            _ => None,
        }
    }

    /// In the language in use.
    pub fn as_str(&self) -> &str {
        let (language, mut slot) = (language(), &self.wordings);
        loop {
            let wording = slot.get_or_init(|| {
                Box::new(Wording {
                    language: language.serial,
                    words: self.in_language(&language),
                    next: OnceLock::new(),
                })
            });
            if wording.language == language.serial {
                return &wording.words;
            }
            slot = &wording.next;
        }
    }

    /// For a terminal, a log or JSON.
    pub fn english(&self) -> String {
        self.in_language(&Language::english())
    }

    /// For someone who reads another language than this thread.
    pub fn in_language(&self, language: &Language) -> String {
        let word = || language.word(&self.id, &self.arguments);
        self.as_plain().map_or_else(word, str::to_owned)
    }
}

/// One of a family of messages: `text_of("arena-name", "Old mill")` is `arena-name-old-mill`.
pub fn text_of(family: &'static str, key: impl fmt::Display) -> Text {
    let key = key.to_string().to_lowercase().replace(['_', ' '], "-");
    Text::new(format!("{family}-{key}"))
}

/// The same, unless the family has no such member.
pub fn try_text_of(family: &'static str, key: impl fmt::Display) -> Option<Text> {
    Some(text_of(family, key)).filter(|text| Language::english().has(text.id()))
}

/// "Ada, Bo, Cy".
pub fn comma_list(items: impl IntoIterator<Item = impl Argument>) -> Text {
    let texts = items.into_iter().map(|item| Text::of(item.to_value()));
    let list = texts.reduce(|first, next| text!("common-list-comma", first, next));
    list.unwrap_or_default()
}

/// "Ada, Bo and Cy".
pub fn and_list(items: impl IntoIterator<Item = impl Argument>) -> Text {
    let mut items: Vec<_> = items.into_iter().collect();
    match items.pop() {
        Some(next) if !items.is_empty() => {
            text!("common-list-and", first = comma_list(items), next)
        }
        only => comma_list(only),
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::plain("")
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.as_str().to_owned()
    }
}

impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        text.as_str().to_owned()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), formatter)
    }
}

impl std::error::Error for Text {}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.arguments == other.arguments
    }
}

impl Eq for Text {}

impl PartialEq<str> for Text {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}
