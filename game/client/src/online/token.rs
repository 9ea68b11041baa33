//! The secret that gets this machine its seats back.

use anyhow::{Context, Result};
use bulwark_platform::storage;
use bulwark_session::Token;
use serde::{Deserialize, Serialize};

use crate::format::Header;

const NAME: &str = "seat-token.json";
const FORMAT: &str = "bulwark-seat-token";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 4096;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    token: String,
}

/// The stored token, made on first use. A file that cannot be read is left as it is.
pub(super) fn load_or_create() -> Result<Token> {
    if storage::read(NAME, MAX_BYTES)?.is_none() {
        let token = Token::generate().to_string();
        let file = File {
            header: Header::new(FORMAT, VERSION),
            token,
        };
        storage::create(NAME, &(serde_json::to_string_pretty(&file)? + "\n"))?;
    }
    // Read back, since another process with the same folder may have been quicker.
    parse(&storage::read(NAME, MAX_BYTES)?.unwrap_or_default())
        .with_context(|| format!("delete {} to get a new one", storage::describe(NAME)))
}

fn parse(text: &str) -> Result<Token> {
    Header::new(FORMAT, VERSION).check(text)?;
    Ok(serde_json::from_str::<File>(text)?.token.parse()?)
}
