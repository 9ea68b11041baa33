//! The room that this machine was last in, kept so that a reload or a crash loses nothing.

use std::time::Duration;

use anyhow::{Context, Result};
use bulwark_platform::{clock, storage};
use bulwark_session::SavedRoom;
use bulwark_sim::Setup;
use bulwark_transport::{IceServers, Invite, RoomCode};
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use super::Page;
use crate::format::Header;

const NAME: &str = "last-room.json";
const FORMAT: &str = "bulwark-last-room";
/// Version 1 also names the protocols of each barred process, which are passed over.
const VERSION: u32 = 2;
const MAX_BYTES: usize = 256 * 1024;
/// Longer than any evening.
const OFFERED_FOR: Duration = Duration::from_secs(12 * 3600);

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    /// In seconds since 1970.
    saved_at: u64,
    #[serde(flatten)]
    visit: Visit,
}

/// What it takes to come back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub(super) invite: String,
    /// The people at this machine.
    pub(super) names: Vec<String>,
    pub(super) watches: bool,
    pub(super) hosted: Option<HostedRoom>,
}

/// What a host needs to open its room again, if nobody has stayed to keep it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct HostedRoom {
    pub page: Option<Page>,
    pub ice: IceServers,
    pub room: SavedRoom<Setup>,
}

impl Visit {
    /// The room that was left without a goodbye, if that was lately.
    pub fn last() -> Option<Self> {
        let file = read().ok()??;
        let age = clock::since_epoch().saturating_sub(Duration::from_secs(file.saved_at));
        (age < OFFERED_FOR).then_some(file.visit)
    }

    /// The same, if it is the room of this code.
    pub(super) fn to(code: RoomCode) -> Option<Self> {
        Self::last().filter(|visit| visit.invite().is_ok_and(|invite| invite.room == code))
    }

    pub fn was_host(&self) -> bool {
        self.hosted.is_some()
    }

    /// Stops offering the last room.
    pub fn forget() -> Result<()> {
        storage::remove(NAME)
    }

    pub(super) fn invite(&self) -> Result<Invite> {
        Ok(self.invite.parse()?)
    }

    /// A file that cannot be read is left as it is.
    pub(super) fn save(&self) -> Result<()> {
        read()?;
        let file = File {
            header: Header::new(FORMAT, VERSION),
            saved_at: clock::since_epoch().as_secs(),
            visit: self.clone(),
        };
        storage::write(NAME, &(serde_json::to_string(&file)? + "\n"))
    }
}

fn read() -> Result<Option<File>> {
    let text = storage::read(NAME, MAX_BYTES)?;
    (text.as_deref().map(parse).transpose())
        .with_context(|| text!("online-delete-file", file = storage::describe(NAME)))
}

fn parse(text: &str) -> Result<File> {
    Header::new(FORMAT, VERSION).check(text)?;
    Ok(serde_json::from_str(text)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_whole() {
        let text = include_str!("../../../../tests/fixtures/last-room-v1.json");
        let file = parse(text).unwrap();
        assert!(file.visit.was_host() && file.visit.invite().is_ok());
        assert_eq!(file.visit.names, ["Ada"]);
        let stored: serde_json::Value = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_value(file).unwrap(), stored);
    }

    #[test]
    fn version_2_is_read_whole_and_so_is_a_bar_of_version_1() {
        let text = include_str!("../../../../tests/fixtures/last-room-v2.json");
        let stored: serde_json::Value = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_value(parse(text).unwrap()).unwrap(), stored);
        let mut older = stored.clone();
        older["version"] = 1.into();
        older["hosted"]["room"]["bans"][0]["card"]["versions"] =
            serde_json::json!({ "oldest": 2, "newest": 2 });
        assert!(parse(&older.to_string()).unwrap().visit == parse(text).unwrap().visit);
    }
}
