//! Opens a lasting room, and keeps its files true to it.
//!
//! While its owner is away a guest leads, and the results wait on the board. When the owner leads
//! again it stores them, and puts its own rules and bars back.

use anyhow::{Context, Result, ensure};
use bulwark_platform::{clock, storage};
use bulwark_session::{BadRoom, Lobby, Session};
use bulwark_sim::Setup;
use bulwark_transport::{Role, RoomCode};
use bulwark_words::text;

use super::board::{MAX_ROWS, set_listed};
use super::lasting::{self, LastingRoom, Stored};
use super::standings::{Row, Standings};
use super::{Audience, Hosting, MatchResult, Online, Options, PersonId, Signalling, admin};
use super::{listening, room::Room};
use crate::{clean_text, problem::Problem};

/// After this many seconds without a match, it is another evening.
const NEW_EVENING_AFTER: u64 = 6 * 3600;
/// How many of the best are on the board, whether they are in the room or not.
const BEST_SHOWN: u32 = 16;
const MAX_UNSTORED: usize = 100;

pub(super) struct Owner {
    item: String,
    _claim: storage::Claim,
    stored: Stored,
    standings: Standings,
    table: Vec<Row>,
    /// Whether the room has our rules, and so is fit to be stored.
    leads: bool,
    /// Whether the last write failed, which is told once.
    has_failed: bool,
}

impl Online {
    /// Opens a new room that lasts.
    pub fn found_room(options: Options, mut hosting: Hosting, name: &str) -> Result<Self> {
        let (item, name) = (lasting::item_name(name)?, clean_text::name(name));
        let claim = lasting::claim(&item, &name)?;
        let is_new = LastingRoom::read(item.clone())?.is_none();
        ensure!(is_new, text!("room-name-taken", name));
        let room = open_at_own_port(&mut hosting.signalling)?;
        let (ice, code) = (options.ice.clone(), room.own.room);
        let mut online = Self::host_at(options, &hosting, room)?;
        let saved = online.peer.session().saved();
        let stored = Stored {
            name,
            invite: String::new(),
            admin_code: RoomCode::random().to_string(),
            server: None,
            own_server: None,
            nostr: None,
            page: None,
            ice,
            rules: online.board.rules.clone(),
            room: saved.expect("a host has a room"),
        };
        online.own(
            item,
            claim,
            stored,
            Standings::open(code)?,
            hosting.signalling,
        )?;
        Ok(online)
    }

    /// Opens a room again, with the link, rules, bars and standings that it had.
    pub fn open_room(mut options: Options, kept: LastingRoom) -> Result<Self> {
        let claim = lasting::claim(&kept.item, kept.name())?;
        let (standings, mut stored) = (kept.standings()?, kept.stored);
        let has_same_relays = kept.signalling.nostr == stored.nostr;
        let earlier = Some(&kept.invite).filter(|_| has_same_relays);
        let room = Room::open(&kept.signalling, kept.invite.room, earlier)?;
        if options.ice.is_empty() {
            options.ice = stored.ice;
        }
        stored.ice = options.ice.clone();
        let mut names = options.names.clone();
        names.retain(|name| !name.trim().is_empty());
        let damaged = || text!("room-file-damaged", file = storage::describe(&kept.item));
        let session = |config| Session::resume(config, stored.room.clone()).with_context(damaged);
        let mut online = Self::new(options, room, Role::Host, session)?;
        if !names.is_empty() {
            names.extend(stored.room.names().iter().skip(names.len()).cloned());
            online.peer.session_mut().set_names(names);
        }
        online.peer.session_mut().sit(None)?;
        online.page = kept.page;
        online.own(kept.item, claim, stored, standings, kept.signalling)?;
        Ok(online)
    }

    fn own(
        &mut self,
        item: String,
        claim: storage::Claim,
        mut stored: Stored,
        standings: Standings,
        signalling: Signalling,
    ) -> Result<()> {
        stored.invite = self.room.own.to_string();
        stored.server = signalling.server.map(|url| url.websocket());
        (stored.nostr, stored.page) = (signalling.nostr, self.page.clone());
        stored.own_server = signalling.embedded;
        if let Some(server) = &mut stored.own_server {
            server.listen = self.room.listening_at();
            server.web = server.web.take().map(std::path::absolute).transpose()?;
        }
        storage::write(&item, &lasting::to_text(&stored)?)?;
        self.peer.session_mut().own_room()?;
        (self.admin_code, self.auto_start) = (Some(stored.admin_code.parse()?), None);
        let agents = &self.runner.agents;
        if self.audience == Audience::Terminal
            && !agents.has_autopilot()
            && !agents.has_bots()
            && agents.phones.is_none()
        {
            self.note.only_hosts = true;
            self.publish_note();
            self.peer.session_mut().stand();
        }
        self.owner = Some(Owner {
            item,
            _claim: claim,
            stored,
            table: standings.table(),
            standings,
            leads: true,
            has_failed: false,
        });
        self.put_up_own_rules();
        Ok(())
    }

    /// Whether this machine keeps the room's files.
    pub fn owns_room(&self) -> bool {
        self.owner.is_some()
    }

    fn put_up_own_rules(&mut self) {
        let Some(owner) = &self.owner else { return };
        let (name, rules) = (owner.stored.name.clone(), owner.stored.rules.clone());
        let is_unattended = self.audience == Audience::Terminal;
        self.edit_board(|board| {
            (board.name, board.rules, board.is_unattended) = (Some(name), rules, is_unattended);
        });
    }

    /// Stores a result, or holds on to it until the room's owner has.
    pub(super) fn keep_result(&mut self, result: &MatchResult) {
        let Some(owner) = &mut self.owner else {
            self.unstored
                .extend(self.board.name.is_some().then(|| result.clone()));
            self.unstored
                .drain(..self.unstored.len().saturating_sub(MAX_UNSTORED));
            return self.log_result(result);
        };
        if owner.standings.has(result.id) {
            return;
        }
        let stored = owner.standings.record(result);
        self.log_result(result);
        if let Err(error) = stored {
            self.runner
                .updates
                .notice(text!("room-result-not-stored", cause = error.text()));
        }
        if let Some(owner) = &mut self.owner {
            owner.table = owner.standings.table();
        }
    }

    pub(super) fn tend_lasting_room(&mut self, lobby: &Lobby<Setup>) {
        if self.owner.is_none() {
            return self.pass_results_on();
        }
        for result in self.board.unstored.clone() {
            self.keep_result(&result.cleaned());
        }
        let is_host = self.is_host();
        let had_led =
            (self.owner.as_mut()).is_some_and(|it| std::mem::replace(&mut it.leads, is_host));
        if is_host && !had_led {
            self.reinstate();
        }
        if is_host {
            self.put_up_standings(lobby);
            self.store_room();
        }
    }

    fn pass_results_on(&mut self) {
        let is_stored = |it: &MatchResult| Some(it.id) == self.board.last_stored;
        if let Some(last) = self.unstored.iter().position(is_stored) {
            self.unstored.drain(..=last);
        }
        let is_up = |it: &&MatchResult| self.board.unstored.iter().any(|up| up.id == it.id);
        let new: Vec<_> = self
            .unstored
            .iter()
            .filter(|it| !is_up(it))
            .cloned()
            .collect();
        if self.is_host() && !new.is_empty() {
            self.edit_board(|board| board.unstored.extend(new));
        }
    }

    /// From the file, which another tab may have written meanwhile.
    fn reinstate(&mut self) {
        let Some(owner) = &mut self.owner else { return };
        if let Ok(Some(kept)) = LastingRoom::read(owner.item.clone()) {
            self.admin_code = kept.stored.admin_code.parse().ok();
            owner.stored = kept.stored;
        }
        if let Err(BadRoom) = self.peer.session_mut().reinstate(owner.stored.room.clone()) {
            let file = storage::describe(&owner.item);
            self.runner.updates.notice(text!("room-file-damaged", file));
        }
        self.put_up_own_rules();
    }

    fn put_up_standings(&mut self, lobby: &Lobby<Setup>) {
        let (Some(owner), Some(code)) = (&self.owner, self.admin_code) else {
            return;
        };
        let is_here = |row: &Row| lobby.members.iter().any(|member| row.person.is_at(member));
        let rows = (owner.table.iter()).filter(|row| row.place <= BEST_SHOWN || is_here(row));
        let (rows, last) = (
            rows.take(MAX_ROWS).cloned().collect(),
            owner.standings.last(),
        );
        let is_new = |it: &&_| !self.is_admin(it) && admin::has_proof(code, it);
        let admins: Vec<_> = lobby
            .members
            .iter()
            .filter(is_new)
            .map(PersonId::of)
            .collect();
        self.edit_board(|board| {
            (board.standings, board.last_stored) = (rows, last.map(|(id, _)| id));
            board.unstored.clear();
            (admins.into_iter()).for_each(|it| set_listed(&mut board.rules.admins, it, true));
        });
        let now = clock::since_epoch().as_secs();
        let is_long_ago = last.is_some_and(|(_, at)| now.saturating_sub(at) > NEW_EVENING_AFTER);
        if is_long_ago && lobby.members.len() == 1 && !lobby.score.is_empty() {
            let _ = self.peer.session_mut().reset_score();
        }
    }

    /// Writes the room's file, if this machine owns and leads it and anything has changed.
    pub(super) fn store_room(&mut self) {
        let session = self.peer.session();
        let owner = self
            .owner
            .as_mut()
            .filter(|it| it.leads && session.is_host());
        let (Some(owner), Some(room), Some(code)) = (owner, session.saved(), self.admin_code)
        else {
            return;
        };
        let stored = Stored {
            invite: self.room.own.to_string(),
            admin_code: code.to_string(),
            rules: self.board.rules.clone(),
            room,
            ..owner.stored.clone()
        };
        if stored == owner.stored {
            return;
        }
        let written = lasting::to_text(&stored).and_then(|text| storage::write(&owner.item, &text));
        owner.stored = stored;
        let had_failed = std::mem::replace(&mut owner.has_failed, written.is_err());
        if let (Err(error), false) = (written, had_failed) {
            self.runner
                .updates
                .notice(text!("room-not-stored", cause = error.text()));
        }
    }
}

/// The port is part of the link, so a new room takes none that another room here has.
fn open_at_own_port(signalling: &mut Signalling) -> Result<Room> {
    let code = lasting::new_code(true);
    if let Some(server) = signalling
        .embedded
        .as_mut()
        .filter(|it| it.listen.is_none())
    {
        let rooms = LastingRoom::all()?.into_iter().flatten();
        let ports = rooms.filter_map(|room| Some(room.signalling.embedded?.listen?.port()));
        server.listen = listening::free_address(&ports.collect::<Vec<_>>());
    }
    Room::open(signalling, code, None)
}
