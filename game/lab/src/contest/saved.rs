//! The file that `--save` writes, and what must be alike in runs that are joined.

use bulwark_sim::RULES_VERSION;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Error;

/// The longest value that is worth showing in an error.
const MAX_SHOWN_BYTES: usize = 120;

pub(crate) fn write(command: &str, version: u32, rules: u32, results: impl Serialize) -> String {
    let format = format!("bulwark-{command}");
    format!(
        "{}\n",
        json!({ "format": format, "version": version, "rules": rules, "results": results })
    )
}

pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    command: &str,
    newest_version: u32,
    adds_up: impl Fn(&T) -> bool,
) -> Result<T, Error> {
    let damaged = |error| Error::Results(format!("it is cut off or damaged: {error}"));
    let mut file: Value = serde_json::from_str(text).map_err(damaged)?;
    if file["format"] != format!("bulwark-{command}") {
        return Err(Error::Results(format!(
            "it is not a file that `{command} --save` wrote"
        )));
    }
    for (key, known) in [("version", newest_version), ("rules", RULES_VERSION)] {
        match file[key].as_u64() {
            Some(found) if found > known.into() => {
                return Err(Error::Results(
                    "it comes from a newer release, with another version of the format or the rules; update Bulwark".into(),
                ));
            }
            Some(1..) => {}
            _ => {
                return Err(Error::Results(format!(
                    "it is damaged: it has no `{key}` number"
                )));
            }
        }
    }
    let results = serde_json::from_value(file["results"].take()).map_err(damaged)?;
    if adds_up(&results) {
        Ok(results)
    } else {
        Err(Error::Results(
            "it is damaged: its counts do not add up".into(),
        ))
    }
}

/// Names the first of `keys` under which the terms of two runs differ, and how.
pub(crate) fn check_alike<T: Serialize>(ours: &T, theirs: &T, keys: &[&str]) -> Result<(), Error> {
    let (ours, theirs) = (json!(ours), json!(theirs));
    let Some(&key) = keys.iter().find(|&&key| ours[key] != theirs[key]) else {
        return Ok(());
    };
    let detail = difference(&ours[key], &theirs[key]);
    Err(Error::Results(format!(
        "the runs differ in their {}{}; only runs with the same players and options can be joined",
        key.replace('_', " "),
        if detail.len() <= MAX_SHOWN_BYTES {
            format!(" ({detail})")
        } else {
            String::new()
        },
    )))
}

fn difference(ours: &Value, theirs: &Value) -> String {
    if let (Value::Object(our_fields), Value::Object(their_fields)) = (ours, theirs)
        && let Some(key) = our_fields
            .keys()
            .chain(their_fields.keys())
            .find(|&key| ours[key] != theirs[key])
    {
        return format!("{key}: {}", difference(&ours[key], &theirs[key]));
    }
    let show = |value: &Value| match value {
        Value::Null => "the default".into(),
        value => value.to_string(),
    };
    format!("{} against {}", show(ours), show(theirs))
}
