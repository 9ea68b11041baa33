//! The rooms that this machine's window has been a guest in, and the people whom its player has muted.

use anyhow::{Context, Result};
use bulwark_platform::{clock, storage};
use bulwark_transport::{Invite, RoomCode};
use bulwark_words::text;
use serde::{Deserialize, Serialize};

use super::board::set_listed;
use super::{PersonId, lasting};
use crate::{clean_text, format::Header};

pub const NAME: &str = "recent-rooms.json";
pub const MAX_BYTES: usize = 64 * 1024;
const FORMAT: &str = "bulwark-recent-rooms";
const VERSION: u32 = 1;
const MAX_ROOMS: usize = 12;
/// In seconds. A room that does not last is gone by then.
const EVENING: u64 = 12 * 3600;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    /// The newest first.
    rooms: Vec<RecentRoom>,
    muted: Vec<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecentRoom {
    /// The room's name, or else its host's.
    pub label: String,
    /// In seconds since 1970.
    pub visited_at: u64,
    pub lasts: bool,
    pub invite: String,
}

impl RecentRoom {
    fn code(&self) -> Option<RoomCode> {
        Some(self.invite.parse::<Invite>().ok()?.room)
    }
}

impl File {
    /// Keeps the last visit to each room. Rooms that last push the others out.
    fn tidy(&mut self) {
        self.rooms
            .sort_by_key(|it| std::cmp::Reverse(it.visited_at));
        let mut seen = std::collections::HashSet::new();
        self.rooms.retain(|room| seen.insert(room.code()));
        while self.rooms.len() > MAX_ROOMS {
            let passing = self.rooms[1..].iter().rposition(|room| !room.lasts);
            (self.rooms).remove(passing.map_or(self.rooms.len() - 1, |at| at + 1));
        }
    }

    fn to_text(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }
}

/// The rooms that may still be there, the newest first.
pub fn list() -> Vec<RecentRoom> {
    let mut rooms = read().map(|file| file.rooms).unwrap_or_default();
    let now = clock::since_epoch().as_secs();
    rooms.retain(|room| room.lasts || now.saturating_sub(room.visited_at) < EVENING);
    (rooms.iter_mut()).for_each(|room| room.label = clean_text::name(&room.label));
    rooms
}

pub fn forget(room: &RecentRoom) -> Result<()> {
    change(|file| file.rooms.retain(|other| other.code() != room.code()))
}

pub(super) fn note(invite: &Invite, label: &str) -> Result<()> {
    let room = RecentRoom {
        label: label.to_owned(),
        visited_at: clock::since_epoch().as_secs(),
        lasts: lasting::lasts(invite.room),
        invite: invite.to_string(),
    };
    change(|file| file.rooms.insert(0, room))
}

pub(super) fn ignored() -> Vec<PersonId> {
    read().map(|file| file.muted).unwrap_or_default()
}

pub(super) fn set_ignored(person: PersonId, is_on: bool) -> Result<()> {
    change(|file| set_listed(&mut file.muted, person, is_on))
}

/// A file that cannot be read is named, and left as it is.
fn change(edit: impl FnOnce(&mut File)) -> Result<()> {
    storage::exclusively(NAME, || {
        let mut file = read()?;
        edit(&mut file);
        file.tidy();
        storage::write(NAME, &file.to_text()?)
    })
}

fn read() -> Result<File> {
    let empty = File {
        header: Header::new(FORMAT, VERSION),
        rooms: Vec::new(),
        muted: Vec::new(),
    };
    let text = storage::read(NAME, MAX_BYTES)?;
    text.map_or(Ok(empty), |text| parse(&text))
        .with_context(|| text!("online-delete-file", file = storage::describe(NAME)))
}

fn parse(text: &str) -> Result<File> {
    Header::new(FORMAT, VERSION).check(text)?;
    Ok(serde_json::from_str(text)?)
}

pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    let (ours, mut file) = (parse(ours)?, parse(theirs)?);
    file.rooms.splice(..0, ours.rooms);
    (ours.muted.into_iter()).for_each(|person| set_listed(&mut file.muted, person, true));
    file.tidy();
    file.to_text()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../../../tests/fixtures/recent-rooms-v1.json");

    #[test]
    fn version_1_is_read_whole() {
        assert_eq!(merge(STORED, STORED).unwrap(), STORED);
    }

    #[test]
    fn passing_rooms_do_not_push_a_lasting_one_out() {
        let mut file = parse(STORED).unwrap();
        let passing = |later: u64| RecentRoom {
            visited_at: 1_900_000_000 + later,
            lasts: false,
            invite: format!("10.0.0.1:3536/#{}", RoomCode::random()),
            label: String::new(),
        };
        file.rooms.extend((0..30).map(passing));
        file.tidy();
        assert_eq!(file.rooms.len(), MAX_ROOMS);
        assert_eq!(file.rooms[MAX_ROOMS - 1].label, "Friday");
    }
}
