//! Settings as TOML: reading it strictly, saving what can be saved of it, and merging changes.

use std::ops::Range;

use bulwark_words::text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::{Spanned, Table, Value};

use super::{Settings, VERSION, file::MAX_BYTES};
use crate::{clean_text, format::check_version};

/// A text with more broken lines than this is no settings file with a slip in it.
const MAX_BROKEN_LINES: usize = 20;

/// The settings in a file's text, or its first mistake with the line.
pub fn parse<Keys: Default + DeserializeOwned>(text: &str) -> Result<Settings<Keys>, String> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<Spanned<i64>>,
    }
    let mistake = |span: Option<Range<usize>>, message: &str| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
        let line = 1 + before.iter().filter(|byte| **byte == b'\n').count();
        // The message quotes the file, which may hold anything.
        let message = clean_text::line(message, 300);
        String::from(text!("settings-line", line = line.to_string(), message))
    };
    let in_toml = |error: toml::de::Error| mistake(error.span(), error.message());
    // The version comes first, since a newer release may have added keys.
    if let Some(version) = toml::from_str::<Header>(text).map_err(in_toml)?.version {
        check_version(*version.get_ref(), VERSION)
            .map_err(|error| mistake(Some(version.span()), &error.to_string()))?;
    }
    // Each version has only added keys, and what is written back has them all.
    Ok(Settings {
        version: VERSION,
        ..toml::from_str(text).map_err(in_toml)?
    })
}

/// The settings in a text with mistakes: each that is sound, and the default for the others.
pub fn salvage<Keys: Default + DeserializeOwned>(text: &str) -> Settings<Keys> {
    let read = |table: Table| table.try_into::<Settings<Keys>>();
    let mut table = sound_lines(text).unwrap_or_default();
    table.remove("version");
    table.retain(|key, value| read(Table::from_iter([(key.to_owned(), value.clone())])).is_ok());
    read(table).unwrap_or_default()
}

fn sound_lines(text: &str) -> Option<Table> {
    let mut text = text.to_owned();
    for _ in 0..MAX_BROKEN_LINES {
        let at = match text.parse::<Table>() {
            Ok(table) => return Some(table),
            Err(error) => text.floor_char_boundary(error.span()?.start),
        };
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let end = text[at..].find('\n').map_or(text.len(), |end| at + end);
        text.replace_range(start..end, "");
    }
    None
}

/// `theirs`, with the changes by which ours went from `before` to `after`.
pub fn merge<Keys: Default + Serialize + DeserializeOwned>(
    theirs: &Settings<Keys>,
    before: &Settings<Keys>,
    after: &Settings<Keys>,
) -> anyhow::Result<Settings<Keys>> {
    let [theirs, before, after] = [theirs, before, after].map(Value::try_from);
    let mut merged = theirs?;
    merge_value(&mut merged, Some(&before?), after?);
    Ok(merged.try_into()?)
}

impl<Keys: Clone + Default + PartialEq + Serialize + DeserializeOwned> Settings<Keys> {
    /// As TOML, for a profile.
    pub fn export(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(self)?)
    }

    /// Takes each setting from `text` that has its default here. A mistake changes nothing.
    pub fn import(&mut self, text: &str) -> Result<(), String> {
        if text.len() > MAX_BYTES {
            return Err(text!("settings-too-long", limit = MAX_BYTES).into());
        }
        let (theirs, usual) = (parse::<Keys>(text)?, Self::default());
        let mut merged = merge(&theirs, &usual, self).map_err(|error| error.to_string())?;
        // A mix of two people's bindings could give one key two uses.
        if self.keys != usual.keys {
            merged.keys = self.keys.clone();
        }
        for (merged, ours) in merged.players.iter_mut().zip(self.players) {
            if ours.pad != usual.players[0].pad {
                merged.pad = ours.pad;
            }
        }
        // These describe the machine, and not its player.
        *self = Self {
            full_screen: self.full_screen,
            frame_limit: self.frame_limit,
            key_labels: std::mem::take(&mut self.key_labels),
            ..merged
        };
        Ok(())
    }
}

fn merge_value(theirs: &mut Value, before: Option<&Value>, after: Value) {
    match (theirs, before, after) {
        (_, Some(before), after) if *before == after => {}
        (Value::Table(theirs), None | Some(Value::Table(_)), Value::Table(after)) => {
            let old = |key: &str| before?.get(key);
            theirs.retain(|key, _| after.contains_key(key) || old(key).is_none());
            for (key, value) in after {
                match theirs.get_mut(&key) {
                    Some(theirs) => merge_value(theirs, old(&key), value),
                    None if old(&key) != Some(&value) => drop(theirs.insert(key, value)),
                    None => {}
                }
            }
        }
        // The players and their keys. A list of addresses is one setting.
        (Value::Array(theirs), Some(Value::Array(before)), Value::Array(after))
            if after.first().is_some_and(Value::is_table) && after.len() == theirs.len() =>
        {
            for ((theirs, before), after) in theirs.iter_mut().zip(before).zip(after) {
                merge_value(theirs, Some(before), after);
            }
        }
        (theirs, _, after) => *theirs = after,
    }
}
