//! The rooms that this machine keeps from week to week, one file each.

use anyhow::{Context, Result, ensure};
use bulwark_platform::storage;
use bulwark_session::SavedRoom;
use bulwark_sim::Setup;
use bulwark_transport::{IceServers, Invite, RoomCode};
use bulwark_words::text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::board::{HouseRules, MAX_LISTED, set_listed};
use super::standings::{self, Standings};
use super::{Embedded, Page, Relays, Signalling};
use crate::{clean_text, format::Header};

pub const FOLDER: &str = "rooms";
pub const MAX_BYTES: usize = 256 * 1024;
const FORMAT: &str = "bulwark-room";
const VERSION: u32 = 1;
/// Windows keeps names such as `con` and `nul` for itself.
const PREFIX: &str = "room-";
const MAX_STEM_BYTES: usize = 200;
/// How the public name of a lasting room ends, and that of no other.
const LASTING_MARK: &str = "000";

/// Whether a code is a lasting room's, so that a guest knows to wait for its host.
pub fn lasts(code: RoomCode) -> bool {
    code.public_name().ends_with(LASTING_MARK)
}

/// Trying codes gives nobody a short cut, since only its hash tells which kind a code is.
pub(super) fn new_code(is_lasting: bool) -> RoomCode {
    loop {
        let code = RoomCode::random();
        if lasts(code) == is_lasting {
            return code;
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Stored {
    pub name: String,
    /// With the ways that its host takes.
    pub invite: String,
    pub admin_code: String,
    pub server: Option<String>,
    pub own_server: Option<Embedded>,
    pub nostr: Option<Relays>,
    pub page: Option<Page>,
    pub ice: IceServers,
    pub rules: HouseRules,
    pub room: SavedRoom<Setup>,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    stored: Stored,
}

/// A lasting room, as it was last stored.
pub struct LastingRoom {
    pub(super) item: String,
    pub(super) stored: Stored,
    pub(super) invite: Invite,
    /// Where it is to be opened. A change to this may change its link.
    pub signalling: Signalling,
    pub page: Option<Page>,
}

impl LastingRoom {
    /// The room of this name, in any case. A file that cannot be read is named, and left as it is.
    pub fn find(name: &str) -> Result<Option<Self>> {
        let item = item_name(name)?;
        if let Some(room) = Self::read(item.clone())? {
            return Ok(Some(room));
        }
        let mut rooms = Self::all()?.into_iter().flatten();
        Ok(rooms.find(|room| item_name(room.name()).is_ok_and(|own| own == item)))
    }

    /// Every room here, by name.
    pub fn all() -> Result<Vec<Result<Self>>> {
        let items = storage::list(FOLDER)?.into_iter().map(|entry| entry.name);
        let items = items.filter(|item| item.ends_with(".json"));
        Ok(items.filter_map(|it| Self::read(it).transpose()).collect())
    }

    pub(super) fn with_code(code: RoomCode) -> Option<Self> {
        let mut rooms = Self::all().ok()?.into_iter().flatten();
        rooms.find(|room| room.invite.room == code)
    }

    pub(super) fn read(item: String) -> Result<Option<Self>> {
        let text = storage::read(&item, MAX_BYTES)?;
        let damaged = || text!("room-file-damaged", file = storage::describe(&item));
        (text.map(|text| Self::parse(&item, &text)).transpose()).with_context(damaged)
    }

    fn parse(item: &str, text: &str) -> Result<Self> {
        Header::new(FORMAT, VERSION).check(text)?;
        let mut stored = serde_json::from_str::<File>(text)?.stored;
        stored.admin_code.parse::<RoomCode>()?;
        stored.name = clean_text::name(&stored.name);
        // An import adds a mark to the file of a namesake, which its name then has too.
        let own = item_name(&stored.name)?;
        let mark = item.strip_prefix(own.trim_end_matches(".json"));
        if let Some(mark) = mark
            .and_then(|it| it.strip_suffix(".json"))
            .filter(|it| !it.is_empty())
        {
            let start = clean_text::line(&stored.name, clean_text::NAME_LETTERS / 2);
            stored.name = clean_text::name(&(start + mark));
        }
        Ok(Self {
            item: item.to_owned(),
            invite: stored.invite.parse()?,
            signalling: Signalling {
                server: stored.server.as_deref().map(str::parse).transpose()?,
                embedded: stored.own_server.clone(),
                nostr: stored.nostr.clone(),
            },
            page: stored.page.clone(),
            stored,
        })
    }

    pub fn name(&self) -> &str {
        &self.stored.name
    }

    pub fn setup(&self) -> &Setup {
        self.stored.room.setup()
    }

    pub fn standings(&self) -> Result<Standings> {
        Standings::open(self.invite.room)
    }

    /// Removes it with its standings, unless it is open.
    pub fn delete(&self) -> Result<()> {
        let _claim = claim(&self.item, self.name())?;
        storage::remove(&self.item)?;
        storage::remove(&standings::item_name(self.invite.room))
    }
}

pub(super) fn claim(item: &str, name: &str) -> Result<storage::Claim> {
    storage::claim(item)?.with_context(|| text!("room-open-already", name))
}

pub(super) fn to_text(stored: &Stored) -> Result<String> {
    let (header, stored) = (Header::new(FORMAT, VERSION), stored.clone());
    Ok(serde_json::to_string(&File { header, stored })? + "\n")
}

/// Any name is safe as a file's, and case and spacing make no difference.
pub(super) fn item_name(name: &str) -> Result<String> {
    let whole = clean_text::line(name, usize::MAX);
    let mut stem = String::new();
    for letter in whole.to_lowercase().chars() {
        match letter {
            ' ' => stem.push('-'),
            '-' | '_' | '0'..='9' | 'a'..='z' | '\u{80}'.. => stem.push(letter),
            _ => stem += &format!("%{:02x}", u32::from(letter)),
        }
    }
    let fits = clean_text::name(name) == whole && (1..=MAX_STEM_BYTES).contains(&stem.len());
    ensure!(
        fits,
        text!("room-bad-name", most = clean_text::NAME_LETTERS)
    );
    Ok(format!("{FOLDER}/{PREFIX}{stem}.json"))
}

/// Whether a room can have this name.
pub fn check_name(name: &str) -> Result<()> {
    item_name(name).map(drop)
}

/// Our rules and admin link, with the bars and mutes of both. Two different rooms are not merged.
pub fn merge(ours: &str, theirs: &str) -> Result<String> {
    let [our_room, their_room] = [ours, theirs].map(|text| LastingRoom::parse("", text));
    let (our_room, their_room) = (our_room?, their_room?);
    ensure!(
        our_room.invite.room == their_room.invite.room,
        text!("room-another-room")
    );
    let mut muted = their_room.stored.rules.muted;
    (our_room.stored.rules.muted.iter()).for_each(|&it| set_listed(&mut muted, it, true));
    let [ours, theirs] = [ours, theirs].map(serde_json::from_str::<Value>);
    let (mut ours, theirs) = (ours?, theirs?);
    ours["rules"]["muted"] = serde_json::to_value(muted)?;
    if let Some(bans) = ours["room"]["bans"].as_array_mut() {
        for ban in theirs["room"]["bans"].as_array().into_iter().flatten() {
            if !bans.contains(ban) && bans.len() < MAX_LISTED {
                bans.push(ban.clone());
            }
        }
    }
    Ok(format!("{ours}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../../../tests/fixtures/room-v1.json");

    #[test]
    fn version_1_is_read_whole() {
        let room = LastingRoom::parse("rooms/room-friday.json", STORED).unwrap();
        assert!(room.name() == "Friday" && lasts(room.invite.room));
        let [read, stored] = [&to_text(&room.stored).unwrap(), STORED]
            .map(|text| serde_json::from_str::<Value>(text).unwrap());
        assert_eq!(read, stored);
    }

    #[test]
    fn any_name_is_a_safe_file_name_whatever_its_case_and_spacing() {
        let item = |name| item_name(name).ok();
        assert_eq!(
            item("  FRIDAY  Night").unwrap(),
            "rooms/room-friday-night.json"
        );
        assert_eq!(item("../Åsa").unwrap(), "rooms/room-%2e%2e%2fåsa.json");
        assert_eq!([item(" "), item(&"a".repeat(25))], [None, None]);
    }

    #[test]
    fn an_imported_namesake_gets_a_name_that_a_room_can_have() {
        for (name, marked) in [
            ("Ann's room", "Ann's room-imported"),
            ("Friday night at the Arms", "Friday night-imported"),
        ] {
            let item = item_name(name).unwrap().replace(".json", "-imported.json");
            let room = LastingRoom::parse(&item, &STORED.replace("Friday", name)).unwrap();
            assert_eq!(room.name(), marked);
            check_name(marked).unwrap();
        }
    }

    #[test]
    fn merging_keeps_the_bars_of_both_and_refuses_another_room() {
        let mut lenient: Value = serde_json::from_str(STORED).unwrap();
        lenient["room"]["bans"] = Value::Array(Vec::new());
        lenient["rules"]["muted"] = Value::Array(Vec::new());
        let merged = merge(&lenient.to_string(), STORED).unwrap();
        assert_eq!(merged, merge(STORED, STORED).unwrap());
        assert_ne!(merged.trim(), lenient.to_string());
        lenient["invite"] = format!("10.0.0.1:3536/#{}", new_code(true)).into();
        assert!(merge(&lenient.to_string(), STORED).is_err());
    }
}
