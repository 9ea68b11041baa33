//! The kind and version that every stored file states.

use anyhow::{Result, ensure};
use bulwark_words::text;
use serde::{Deserialize, Serialize};

/// The first fields of a JSON file.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: String,
    pub version: u32,
}

impl Header {
    pub fn new(format: &str, version: u32) -> Self {
        Self {
            format: format.into(),
            version,
        }
    }

    /// Checks that `text` has this header. It comes before the rest, which a newer release may have changed.
    pub fn check(&self, text: &str) -> Result<()> {
        let Self { format, version } = serde_json::from_str(text)?;
        ensure!(format == self.format, text!("file-another-kind"));
        check_version(version.into(), self.version.into())
    }
}

pub fn check_version(found: i64, known: i64) -> Result<()> {
    ensure!(found <= known, text!("file-newer", found, known));
    ensure!(found >= 1, text!("file-unknown-version", found));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_file_is_named_as_that_whatever_else_it_holds() {
        let check = |text| {
            Header::new("ours", 1)
                .check(text)
                .map_err(|error| error.to_string())
        };
        assert_eq!(check(r#"{"format":"ours","version":1}"#), Ok(()));
        for (text, cause) in [
            (
                r#"{"novel":[],"format":"ours","version":2}"#,
                "newer release",
            ),
            (r#"{"format":"ours","version":0}"#, "no release wrote"),
            (r#"{"format":"theirs","version":2}"#, "another kind"),
        ] {
            assert!(check(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
