use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Error;

/// Which rules a match is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The rules of the first release, which never change.
    #[default]
    Classic,
    /// Rallies heat the ball, a charged throw breaks through, and the fallen fight on.
    Siege,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Classic, Self::Siege];

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Siege => "siege",
        }
    }

    /// One line for a menu.
    pub fn description(self) -> &'static str {
        match self {
            Self::Classic => "A long, steady defence while the walls crumble.",
            Self::Siege => "Short rounds: heat the ball, break through, and rise again.",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        find_named("mode", Self::ALL, Self::name, text)
    }
}

/// The one of `all` that `text` names, whatever its case and the spaces round it.
pub(crate) fn find_named<T: Copy>(
    kind: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, Error> {
    let mut all = all.iter().copied();
    let choices = all.clone().map(name);
    all.find(|&item| name(item).eq_ignore_ascii_case(text.trim()))
        .ok_or_else(|| Error::UnknownName {
            kind,
            name: text.into(),
            choices: choices.collect::<Vec<_>>().join(", "),
        })
}
