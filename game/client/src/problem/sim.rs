//! What the rules find wrong with a set-up, a replay or a state.

use bulwark_sim::Error;
use bulwark_words::{Text, text};

use super::Problem;

impl Problem for Error {
    fn text(&self) -> Text {
        match self {
            Self::NoRivals => text!("problem-no-rivals"),
            Self::Foreign { .. } => text!("file-another-kind"),
            Self::UnknownVersion { .. } => text!("problem-newer-release"),
            Self::Cut(_) => text!("problem-cut-off"),
            Self::Damaged(cause) => text!("problem-damaged", cause),
            Self::TooLarge(bytes) => text!("file-too-large", bytes),
            Self::Diverged { tick, .. } => text!("problem-diverged", tick),
            // The others name a flag, or a field of a file, and those are English.
            _ => Text::plain(self.to_string()),
        }
    }
}
