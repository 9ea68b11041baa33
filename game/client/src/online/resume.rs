//! Keeps the [`Visit`] up to date, and goes back to its room.

use std::time::Duration;

use anyhow::Result;
use bulwark_session::{Config, Phase, Session};
use bulwark_transport::{self as transport, Peer, Role};
use bulwark_words::text;
use web_time::Instant;

use super::visit::{HostedRoom, Visit};
use super::{LastingRoom, Online, Options, hosted, recent, room::Room};
use crate::{clean_text, problem::Problem};

const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// Only a window has one: a script has its own command to run again.
pub(super) struct Keeper {
    /// How this machine entered, for opening the room itself if that proves deserted.
    config: Config,
    network: transport::Config,
    saved: Option<Visit>,
    /// Under which the room is among the recent ones.
    label: Option<String>,
    checked_at: Instant,
}

impl Keeper {
    pub fn new(config: Config, network: transport::Config) -> Self {
        Self {
            config,
            network,
            saved: None,
            label: None,
            checked_at: Instant::now(),
        }
    }
}

impl Online {
    /// Goes back to a room in the part that this machine had there.
    pub fn resume(mut options: Options, visit: Visit) -> Result<Self> {
        let invite = visit.invite()?;
        options.names = visit.names;
        let Some(hosted) = visit.hosted else {
            return match visit.watches {
                true => Self::watch(options, invite),
                false => Self::join(options, invite),
            };
        };
        if let Some(room) = LastingRoom::with_code(invite.room) {
            return Self::open_room(options, room);
        }
        let room = match hosted::recall(invite.room).ok().flatten() {
            Some(server) => match Room::reopen(&invite, &server) {
                Ok(room) => room,
                // Its port is taken while another window still hosts it.
                Err(_) => return Self::join(options, invite),
            },
            None => Room::at(invite),
        };
        options.ice = hosted.ice;
        let session = |config| Ok(Session::resume(config, hosted.room)?);
        let mut online = Self::new(options, room, Role::Host, session)?;
        online.page = hosted.page;
        Ok(online)
    }

    /// What it takes to knock again, for a guest or a spectator in a window.
    pub fn second_try(&self) -> Option<Visit> {
        let keeper = self.keeper.as_ref().filter(|_| !self.is_inviting)?;
        Some(keeper.saved.clone().unwrap_or_else(|| Visit {
            invite: self.room.own.to_string(),
            names: keeper.config.names.clone(),
            watches: self.is_spectator(),
            hosted: None,
        }))
    }

    /// Says goodbye, and leaves no way back on the title or in the address bar.
    pub fn leave_for_good(&mut self) {
        self.forget_visit();
        self.presence.forget_room();
        self.leave();
    }

    /// A host that follows its own link cannot know whether it still hosts in another tab. So it
    /// joins, and opens the room again only if nobody answers. Returns whether it did.
    pub(super) fn host_deserted_room(&mut self) -> bool {
        let hosted = Visit::to(self.room.own.room).and_then(|visit| visit.hosted);
        let (Some(keeper), Some(hosted)) = (&mut self.keeper, hosted) else {
            return false;
        };
        // A lasting room is for its owner to open.
        if keeper.network.role != Role::Guest || self.waiting.is_some() {
            return false;
        }
        (keeper.network.role, keeper.network.ice) = (Role::Host, hosted.ice);
        let session = Session::resume(keeper.config.clone(), hosted.room);
        let Ok(Ok(peer)) = session.map(|it| Peer::open(keeper.network.clone(), it)) else {
            return false;
        };
        self.enter_anew(peer.into());
        (self.is_inviting, self.page) = (true, hosted.page);
        true
    }

    pub(super) fn keep_visit(&mut self) {
        let is_due = |keeper: &&mut Keeper| keeper.checked_at.elapsed() >= CHECK_INTERVAL;
        let Some(keeper) = self.keeper.as_mut().filter(is_due) else {
            return;
        };
        keeper.checked_at = Instant::now();
        let old = keeper.saved.clone();
        self.note_recent();
        let Some(visit) = self.visit().filter(|visit| Some(visit) != old.as_ref()) else {
            return;
        };
        if old
            .as_ref()
            .is_some_and(|old| old.watches && !visit.watches)
        {
            self.presence.show(|page| self.room.own.link_from(page));
        }
        if !self.is_hosted_in_another_window()
            && let Err(error) = visit.save()
            && old.is_none()
        {
            let warning = text!("online-no-way-back", cause = error.text());
            self.runner.updates.notice(warning);
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.saved = Some(visit);
        }
    }

    fn note_recent(&mut self) {
        let Some(lobby) = self.lobby().filter(|_| !self.is_inviting) else {
            return;
        };
        let host = lobby.members.iter().find(|it| it.is_host && !it.is_local);
        let label =
            (self.board.name.clone()).or_else(|| Some(clean_text::name(host?.names.first()?)));
        let is_new = |keeper: &&mut Keeper| label.is_some() && keeper.label != label;
        if let Some(keeper) = self.keeper.as_mut().filter(is_new) {
            if let Err(error) = recent::note(&self.room.own, label.as_deref().unwrap_or_default()) {
                self.runner.updates.notice(error);
            }
            keeper.label = label;
        }
    }

    pub(super) fn forget_visit(&mut self) {
        if self.keeper.take().is_some()
            && Visit::to(self.room.own.room).is_some()
            && !self.is_hosted_in_another_window()
            && let Err(error) = Visit::forget()
        {
            self.runner.updates.notice(error);
        }
    }

    fn visit(&self) -> Option<Visit> {
        let (keeper, lobby) = (self.keeper.as_ref()?, self.peer.session().lobby()?);
        // The room passes to another host as this one says goodbye.
        if self.peer.session().phase() == Phase::Closed {
            return None;
        }
        let is_ours = self.waiting.is_none();
        let room = (self.peer.session().saved()).filter(|room| room.was_host() && is_ours);
        Some(Visit {
            invite: self.invite().map(|_| self.room.own.to_string())?,
            names: lobby.local()?.names.clone(),
            watches: self.is_spectator(),
            hosted: room.map(|room| HostedRoom {
                page: self.page.clone(),
                ice: keeper.network.ice.clone(),
                room,
            }),
        })
    }

    /// Windows and tabs share their storage, and the host's visit is the one worth keeping.
    fn is_hosted_in_another_window(&self) -> bool {
        let Some(stored) = Visit::to(self.room.own.room).filter(Visit::was_host) else {
            return false;
        };
        self.peer.session().lobby().is_none_or(|lobby| {
            let mut others = lobby.members.iter().filter(|member| !member.is_local);
            others.any(|other| other.is_host && other.names == stored.names)
        })
    }
}
