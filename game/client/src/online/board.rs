//! What the host puts up for everyone in a room, and what each member says of itself.

use bulwark_session::{MAX_BOARD_BYTES, Member};
use bulwark_sim::{Assists, SEATS};
use serde::{Deserialize, Serialize};

use super::heats::BeforeCup;
use super::standings::Row;
use super::{Cup, MatchResult, Online, PersonId, ResultId};
use crate::clean_text;

/// The most admins, and the most people who are muted.
pub(super) const MAX_LISTED: usize = 64;
/// The best few, and everyone in the room.
pub(super) const MAX_ROWS: usize = 48;

/// The rules of a room that the session knows nothing of. A lasting room stores them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct HouseRules {
    /// Those who came by the admin link.
    pub admins: Vec<PersonId>,
    /// Those whose chat nobody reads.
    pub muted: Vec<PersonId>,
    /// In seconds.
    pub idle_limit: Option<u32>,
    pub refuses_assists: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    /// That of a lasting room.
    pub name: Option<String>,
    /// Nobody is there to press Start, so whoever leads starts the matches.
    pub is_unattended: bool,
    pub rules: HouseRules,
    pub standings: Vec<Row>,
    pub cup: Option<Cup>,
    pub before_cup: Option<BeforeCup>,
    /// The last result that the room's owner has stored.
    pub last_stored: Option<ResultId>,
    /// The results since it went away, the oldest first.
    pub unstored: Vec<MatchResult>,
}

impl Board {
    /// Whoever leads can write anything.
    fn read(bytes: &[u8]) -> Self {
        let mut board: Self = postcard::from_bytes(bytes).unwrap_or_default();
        board.cup.take_if(|cup| !cup.is_valid());
        board.standings.truncate(MAX_ROWS);
        let heats = (board.cup.iter_mut()).flat_map(|cup| cup.rounds.iter_mut().flatten());
        let entrants = heats.flat_map(|heat| &mut heat.entrants);
        let names = (board.standings.iter_mut().map(|row| &mut row.name))
            .chain(entrants.map(|entrant| &mut entrant.name))
            .chain(&mut board.name);
        names.for_each(|name| *name = clean_text::name(name));
        board
    }

    /// The oldest results make way if there is no room for them.
    fn write(mut self) -> Vec<u8> {
        loop {
            let bytes = postcard::to_stdvec(&self).unwrap_or_default();
            if bytes.len() <= MAX_BOARD_BYTES || self.unstored.is_empty() {
                return bytes;
            }
            self.unstored.remove(0);
        }
    }
}

/// Puts `person` on a list or takes them off it. When it is full, the oldest goes.
pub(super) fn set_listed(list: &mut Vec<PersonId>, person: PersonId, is_on: bool) {
    list.retain(|&other| other != person);
    list.extend(is_on.then_some(person));
    list.drain(..list.len().saturating_sub(MAX_LISTED));
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Note {
    /// Shows the room's owner that this key has the admin link, and is of no use to another key.
    pub admin_proof: Option<[u8; 32]>,
    /// It keeps the room, and nobody is at it.
    pub only_hosts: bool,
    /// For each person there.
    pub assists: [Assists; SEATS],
}

impl Note {
    pub fn of(member: &Member) -> Self {
        postcard::from_bytes(&member.note).unwrap_or_default()
    }
}

impl Online {
    /// The name of a lasting room.
    pub fn room_name(&self) -> Option<&str> {
        self.board.name.as_deref()
    }

    /// The best of a lasting room's standings, and the rows of those who are in it.
    pub fn standings(&self) -> &[Row] {
        &self.board.standings
    }

    /// Whether nobody is at this member, which only keeps the room.
    pub fn only_hosts(member: &Member) -> bool {
        Note::of(member).only_hosts
    }

    pub(super) fn read_board(&mut self) {
        let bytes = self.peer.session().board();
        if bytes != self.board_bytes {
            (self.board, self.board_bytes) = (Board::read(bytes), bytes.to_vec());
        }
    }

    /// For a guest it does nothing.
    pub(super) fn edit_board(&mut self, edit: impl FnOnce(&mut Board)) {
        self.read_board();
        let mut board = self.board.clone();
        edit(&mut board);
        if board != self.board && self.peer.session_mut().set_board(board.write()).is_ok() {
            self.read_board();
        }
    }

    /// Each new session needs it again.
    pub(super) fn publish_note(&mut self) {
        let note = postcard::to_stdvec(&self.note).unwrap_or_default();
        let outcome = self.peer.session_mut().set_note(note);
        outcome.expect("a proof and four people's assists fit into a note");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_from_a_peer_holds_only_clean_names_and_anything_else_reads_as_empty() {
        let board = Board {
            name: Some("a\u{1b}[2J\nb".into()),
            cup: Some(Cup { rounds: Vec::new() }),
            ..Board::default()
        };
        let read = Board::read(&board.write());
        assert_eq!((read.name.as_deref(), read.cup), (Some("a[2J b"), None));
        assert!(Board::read(&[0xff; 40]) == Board::default());
    }
}
