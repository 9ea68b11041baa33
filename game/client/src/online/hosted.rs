//! The rooms whose server ran on this machine, so that a host that crashed can start it again.

use anyhow::{Context, Result};
use bulwark_platform::storage;
use bulwark_transport::RoomCode;
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use super::Embedded;
use crate::format::Header;

const NAME: &str = "hosted-rooms.json";
const FORMAT: &str = "bulwark-hosted-rooms";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 64 * 1024;
const MAX_ROOMS: usize = 8;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    /// The newest first.
    rooms: Vec<Hosted>,
}

#[derive(Serialize, Deserialize)]
struct Hosted {
    /// The name that the server knows it by, which does not give the code away.
    name: String,
    #[serde(flatten)]
    server: Embedded,
}

/// Notes a room's server. A file that cannot be read is left as it is.
pub(super) fn remember(code: RoomCode, mut server: Embedded) -> Result<()> {
    server.web = server.web.map(std::path::absolute).transpose()?;
    storage::exclusively(NAME, || {
        let mut rooms = read()?;
        let name = code.public_name();
        rooms.insert(0, Hosted { name, server });
        storage::write(NAME, &to_text(rooms)?)
    })
}

fn to_text(mut rooms: Vec<Hosted>) -> Result<String> {
    rooms.truncate(MAX_ROOMS);
    let header = Header::new(FORMAT, VERSION);
    Ok(serde_json::to_string_pretty(&File { header, rooms })? + "\n")
}

/// The server that this machine ran for a room, if it ran one.
pub(super) fn recall(code: RoomCode) -> Result<Option<Embedded>> {
    let room = read()?
        .into_iter()
        .find(|room| room.name == code.public_name());
    Ok(room.map(|room| room.server))
}

fn read() -> Result<Vec<Hosted>> {
    let text = storage::read(NAME, MAX_BYTES)?;
    text.map_or(Ok(Vec::new()), |text| parse(&text))
        .with_context(|| text!("online-delete-file", file = storage::describe(NAME)))
}

fn parse(text: &str) -> Result<Vec<Hosted>> {
    Header::new(FORMAT, VERSION).check(text)?;
    Ok(serde_json::from_str::<File>(text)?.rooms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_whole() {
        let rooms = parse(include_str!(
            "../../../../tests/fixtures/hosted-rooms-v1.json"
        ))
        .unwrap();
        let server = Embedded {
            listen: Some(([0, 0, 0, 0], 3536).into()),
            web: Some("/opt/bulwark/web".into()),
            internet: true,
            no_relay: true,
        };
        assert_eq!(
            (&*rooms[0].name, &rooms[0].server),
            ("0123456789abcdef0123456789abcdef", &server)
        );
    }
}
