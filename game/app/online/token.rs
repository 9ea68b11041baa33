//! The secret that gets this machine its seats back.

use anyhow::{Context, Result, ensure};
use bulwark_session::Token;
use serde::{Deserialize, Serialize};

use crate::storage;

const NAME: &str = "seat-token.json";
const FORMAT: &str = "bulwark-seat-token";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 4096;

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    token: String,
}

/// The stored token, made on first use. A file that cannot be read is left as it is.
pub(super) fn load_or_create() -> Result<Token> {
    if storage::read(NAME, MAX_BYTES)?.is_none() {
        let token = Token::generate().to_string();
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            token,
        };
        storage::create(NAME, &(serde_json::to_string_pretty(&file)? + "\n"))?;
    }
    // Read back, since another process with the same folder may have been quicker.
    parse(&storage::read(NAME, MAX_BYTES)?.unwrap_or_default())
        .with_context(|| format!("delete {} to get a new one", storage::describe(NAME)))
}

fn parse(text: &str) -> Result<Token> {
    let file: File = serde_json::from_str(text)?;
    ensure!(
        file.format == FORMAT && file.version == VERSION,
        "it is of another format or version"
    );
    Ok(file.token.parse()?)
}
