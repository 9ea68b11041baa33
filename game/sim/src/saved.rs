//! The saved-state file, and the label that it shares with the replay file.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Error, RULES_VERSION, State};

/// The largest saved state that is read.
pub const MAX_STATE_BYTES: usize = 1 << 20;

pub(crate) struct Format {
    pub name: &'static str,
    pub noun: &'static str,
    pub version: u32,
}

const STATE_FORMAT: Format = Format {
    name: "bulwark-state",
    noun: "saved state",
    version: 1,
};

/// Says what a file is. It is read first, so that a later release's file is not called damaged.
#[derive(Serialize, Deserialize)]
pub(crate) struct Label {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
    #[serde(default)]
    rules: u32,
}

impl Format {
    pub fn label(&self, state: &State) -> Label {
        Label {
            format: self.name.into(),
            version: self.version,
            rules: state.setup.rules(),
        }
    }

    /// Reads the JSON value that opens `text`, once its label shows it to be of this format.
    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, Error> {
        let foreign = |found: String| Error::Foreign {
            expected: self.noun,
            found,
        };
        let label = match serde_json::Deserializer::from_str(text)
            .into_iter::<Label>()
            .next()
        {
            None => return Err(foreign("it is empty".into())),
            Some(Ok(label)) => label,
            Some(Err(error)) if error.is_eof() => {
                return Err(Error::Cut(format!("at line {}", error.line())));
            }
            Some(Err(error)) if text.contains(self.name) => {
                return Err(Error::Damaged(error.to_string()));
            }
            Some(Err(_)) => return Err(foreign("it does not start with a JSON object".into())),
        };
        if label.format != self.name {
            return Err(foreign(format!(
                "its format is {:.40?}, not {:?}",
                label.format, self.name
            )));
        }
        for (what, found, known) in [
            ("format", label.version, self.version),
            ("rules", label.rules, RULES_VERSION),
        ] {
            if found == 0 {
                return Err(Error::Damaged(format!("it has no {what} version")));
            }
            if found > known {
                return Err(Error::UnknownVersion { what, found, known });
            }
        }
        serde_json::from_str(text).map_err(|error| Error::Damaged(error.to_string()))
    }
}

impl State {
    /// The whole state as a versioned JSON file.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            #[serde(flatten)]
            label: Label,
            state: &'a State,
        }
        let file = File {
            label: STATE_FORMAT.label(self),
            state: self,
        };
        serde_json::to_string_pretty(&file).expect("a state is plain data") + "\n"
    }

    /// Reads what [`State::to_json`] wrote.
    ///
    /// # Errors
    /// If the text is too large, cut off, foreign, from a later release, or an impossible state.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct File {
            state: State,
        }
        if text.len() > MAX_STATE_BYTES {
            return Err(Error::TooLarge(MAX_STATE_BYTES));
        }
        let File { state } = STATE_FORMAT.read(text)?;
        state.validate()?;
        Ok(state)
    }
}
