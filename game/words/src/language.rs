//! One language's messages, and which language a thread reads.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::{Text, Value, built_in_source, built_in_tags, negotiate};

/// The tag of the language that every message has.
pub const ENGLISH: &str = "en";

static FALLBACK: LazyLock<Arc<Language>> = LazyLock::new(|| {
    let source = built_in_source(ENGLISH).unwrap_or_default();
    Arc::new(Language::new(ENGLISH, [source.into_owned()]))
});

thread_local! {
    static IN_USE: RefCell<Arc<Language>> = RefCell::new(Language::english());
}

/// The language that this thread reads.
pub fn language() -> Arc<Language> {
    IN_USE.with_borrow(Arc::clone)
}

/// Has this thread read `language` from now on. Returns the one that it read before.
pub fn use_language(language: Arc<Language>) -> Arc<Language> {
    IN_USE.replace(language)
}

/// Runs `work` with every text in English, for a terminal, a log or JSON.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let before = use_language(Language::english());
    let result = work();
    use_language(before);
    result
}

/// The messages of one language. English stands in for any that it lacks.
pub struct Language {
    tag: String,
    /// Tells this from an earlier reading of the same language.
    pub(crate) serial: u32,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// From Fluent sources, of which a later one overrides an earlier. Faulty entries are left out.
    pub fn new(tag: &str, sources: impl IntoIterator<Item = String>) -> Self {
        static SERIAL: AtomicU32 = AtomicU32::new(0);
        let locale: LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The kit keeps each run of right-to-left letters to itself, and needs no marks for that.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        Self {
            tag: tag.to_owned(),
            serial: SERIAL.fetch_add(1, Ordering::Relaxed),
            bundle,
        }
    }

    /// English as it is built in.
    pub fn english() -> Arc<Self> {
        Arc::clone(&FALLBACK)
    }

    /// The built-in language that best meets these wishes, or else English.
    pub fn best_for(wishes: impl IntoIterator<Item = impl AsRef<str>>) -> Arc<Self> {
        let tag = negotiate(wishes, &built_in_tags()).filter(|tag| tag != ENGLISH);
        let load = |tag: String| Some(Self::new(&tag, [built_in_source(&tag)?.into_owned()]));
        tag.and_then(load).map_or_else(Self::english, Arc::new)
    }

    /// Its BCP 47 tag.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Whether it has this message itself.
    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The id and wording of each message whose id starts with `prefix`, for a page's script.
    /// A variable is left as `{$name}`.
    pub fn messages(&self, prefix: &str) -> Vec<(String, String)> {
        let english = built_in_source(ENGLISH).unwrap_or_default();
        let lines = english.lines().filter(|line| line.starts_with(prefix));
        let ids = lines.filter_map(|line| Some(line.split_once('=')?.0.trim_end()));
        let word = |id: &str| {
            let language = if self.has(id) { self } else { &FALLBACK };
            Some((id.to_owned(), language.format(id, &[], self)?.0))
        };
        ids.filter_map(word).collect()
    }

    /// Falls back on English, and then on the id, so that something is always shown.
    pub(crate) fn word(&self, id: &str, arguments: &[(&'static str, Value)]) -> String {
        match self.format(id, arguments, self) {
            Some((wording, true)) => wording,
            _ => (FALLBACK.format(id, arguments, self))
                .map_or_else(|| id.into(), |(wording, _)| wording),
        }
    }

    /// The wording, and whether it is without fault. Nested messages are in the language of `reader`.
    fn format(
        &self,
        id: &str,
        arguments: &[(&'static str, Value)],
        reader: &Self,
    ) -> Option<(String, bool)> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let values = arguments.iter();
        let values: FluentArgs = values.map(|(name, it)| (*name, reader.value(it))).collect();
        let mut faults = Vec::new();
        let wording = (self.bundle).format_pattern(pattern, Some(&values), &mut faults);
        Some((
            self.mark_decimals(wording.into(), arguments),
            faults.is_empty(),
        ))
    }

    fn value<'a>(&self, value: &'a Value) -> FluentValue<'a> {
        match value {
            // Fluent's plural rules panic on a number that does not fit in 64 bits.
            Value::Number(digits) if digits.len() < 18 && !digits.contains(['N', 'i']) => {
                FluentValue::try_number(digits)
            }
            Value::Number(text) | Value::Plain(text) => text.as_str().into(),
            Value::Text(text) => text.in_language(self).into(),
        }
    }

    /// Fluent for Rust writes a point in every language.
    fn mark_decimals(&self, mut wording: String, arguments: &[(&'static str, Value)]) -> String {
        for (_, value) in arguments {
            if let Value::Number(digits) = value
                && digits.contains('.')
            {
                let mark = Text::new("common-decimal-mark").in_language(self);
                wording = wording.replace(digits, &digits.replace('.', &mark));
            }
        }
        wording
    }
}
