//! The web client's few files, read once so that no request ever names a path.

use std::{collections::HashMap, fs, io, path::Path};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use percent_encoding::percent_decode_str;

use crate::{Error, invite::relative_link};

const FRONT_PAGE: &str = "index.html";
const NO_PAGE_FOR_INVITE: &str = "This is an invite to a game of Bulwark, and its server has no web \
    client. Start the game, choose to join, and paste the invite there.\n";
const MAX_TOTAL_BYTES: u64 = 128 << 20;
const CONTENT_TYPES: [(&str, &str); 10] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".wasm", "application/wasm"),
    (".css", "text/css; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".png", "image/png"),
    (".ico", "image/x-icon"),
    (".webmanifest", "application/manifest+json"),
    (".ttf", "font/ttf"),
    (".txt", "text/plain; charset=utf-8"),
];

/// The browser build, in memory.
#[derive(Clone, Debug)]
pub struct WebClient {
    files: HashMap<String, Bytes>,
}

impl WebClient {
    /// Reads the files of a web page that lie directly in `folder`, and their `.gz` twins.
    /// Links, hidden files, other kinds of file and subfolders are left out.
    ///
    /// # Errors
    /// If the folder cannot be read, has no `index.html`, or holds over 128 MB of such files.
    pub fn load(folder: &Path) -> Result<Self, Error> {
        Self::read(folder).map_err(|error| Error::NoWebClient {
            folder: folder.display().to_string(),
            cause: error.to_string().to_lowercase(),
        })
    }

    fn read(folder: &Path) -> io::Result<Self> {
        let mut files = HashMap::new();
        let mut total_bytes = 0;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let known = content_type(name.strip_suffix(".gz").unwrap_or(&name)).is_some();
            if known && !name.starts_with('.') && entry.file_type()?.is_file() {
                total_bytes += entry.metadata()?.len();
                if total_bytes > MAX_TOTAL_BYTES {
                    return Err(io::Error::other("it holds over 128 MB"));
                }
                files.insert(name, fs::read(entry.path())?.into());
            }
        }
        if !files.contains_key(FRONT_PAGE) {
            return Err(io::Error::other("it has no index.html"));
        }
        Ok(Self { files })
    }
}

fn content_type(name: &str) -> Option<&'static str> {
    CONTENT_TYPES
        .iter()
        .find(|(ending, _)| name.ends_with(ending))
        .map(|&(_, kind)| kind)
}

pub(super) fn respond(client: Option<&WebClient>, path: &str, request: &HeaderMap) -> Response {
    // Someone has put a plain invite into an address bar.
    match (relative_link(path), client) {
        (Some(link), Some(_)) => return Redirect::temporary(&link).into_response(),
        (Some(_), None) => return NO_PAGE_FOR_INVITE.into_response(),
        (None, _) => {}
    }
    let name = percent_decode_str(path.trim_start_matches('/')).decode_utf8_lossy();
    let name = if name.is_empty() { FRONT_PAGE } else { &name };
    let Some(WebClient { files }) = client else {
        let advice = "This copy of Bulwark has no web client. Its owner can build one with \
                      `cargo xtask web`, or run the one in a release's archive. If you came \
                      with an invite, start the game and paste it under Join online.\n";
        return (StatusCode::NOT_FOUND, advice).into_response();
    };
    let (Some(kind), Some(plain)) = (content_type(name), files.get(name)) else {
        return (StatusCode::NOT_FOUND, "Not found.\n").into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        // A cached page from an older version could not join.
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let encodings = request
        .get(header::ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok());
    match files.get(&format!("{name}.gz")) {
        Some(packed) if encodings.is_some_and(|encodings| encodings.contains("gzip")) => (
            headers,
            [(header::CONTENT_ENCODING, "gzip")],
            packed.clone(),
        )
            .into_response(),
        _ => (headers, plain.clone()).into_response(),
    }
}
