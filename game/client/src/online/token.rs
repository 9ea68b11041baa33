//! The secret that gets this machine its seats back, and by which rooms know its people.

use anyhow::{Context, Result};
use bulwark_platform::storage;
use bulwark_session::Token;
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use crate::format::Header;

pub const NAME: &str = "seat-token.json";
const FORMAT: &str = "bulwark-seat-token";
const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 4096;
const MAX_FORMER: usize = 32;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    token: String,
    /// Those that an imported profile has replaced. An earlier release passes over them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former: Vec<String>,
}

/// The stored token, made on first use. A file that cannot be read is left as it is.
pub(super) fn load_or_create() -> Result<Token> {
    if storage::read(NAME, MAX_BYTES)?.is_none() {
        let token = Token::generate().to_string();
        let file = File {
            header: Header::new(FORMAT, VERSION),
            token,
            former: Vec::new(),
        };
        storage::create(NAME, &(serde_json::to_string_pretty(&file)? + "\n"))?;
    }
    // Read back, since another process with the same folder may have been quicker.
    parse(&storage::read(NAME, MAX_BYTES)?.unwrap_or_default())
        .with_context(|| text!("online-delete-file", file = storage::describe(NAME)))
}

fn parse(text: &str) -> Result<Token> {
    Header::new(FORMAT, VERSION).check(text)?;
    Ok(serde_json::from_str::<File>(text)?.token.parse()?)
}

/// Their token becomes ours, so that the player is one person on both machines. Ours is kept beside it.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    let (replaced, token) = (parse(ours)?.to_string(), parse(theirs)?.to_string());
    let [ours, theirs] = [ours, theirs].map(serde_json::from_str::<File>);
    let mut file = ours?;
    for former in theirs?.former.into_iter().chain([replaced]) {
        let is_new = !file.former.contains(&former);
        file.former.extend(is_new.then_some(former));
    }
    file.former.retain(|former| *former != token);
    (file.former).drain(..file.former.len().saturating_sub(MAX_FORMER));
    Ok(serde_json::to_string_pretty(&File { token, ..file })? + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_imported_token_takes_over_and_the_old_one_is_kept() {
        let tokens = [[1; 32], [2; 32]].map(Token::from);
        let file = |token| format!(r#"{{"format":"{FORMAT}","version":1,"token":"{token}"}}"#);
        let [ours, theirs] = tokens.each_ref().map(file);
        let merged = merge(&ours, &theirs).unwrap();
        assert_eq!(parse(&merged).unwrap(), tokens[1]);
        assert!(merged.contains(&tokens[0].to_string()));
        assert_eq!(merge(&merged, &theirs).unwrap(), merged);
    }
}
