//! What the people at this machine can ask for.

use super::Session;
use crate::{
    CloseReason, Denied, Game, MAX_INPUT_DELAY_TICKS, MemberId, SEATS, SeatUse, chat,
    limits::{MAX_NAME_BYTES, bounded_text},
    membership::Leader,
    message::{EpochId, Message, Status},
    room::Room,
};

/// The part of our status that the people here decide.
#[derive(Default)]
pub(super) struct Wishes {
    names: Vec<String>,
    seats_wanted: u8,
    ready_after: Option<Option<EpochId>>,
}

impl Wishes {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn is_ready_in<S>(&self, room: &Room<S>) -> bool {
        self.ready_after == Some(room.match_id())
    }

    /// A host asks for as many seats as it has, should it ever be a guest.
    pub fn want_seats_of_host(&mut self, seats: [SeatUse; SEATS]) {
        self.seats_wanted = seats.iter().filter(|&&seat| seat == SeatUse::Host).count() as u8;
    }

    pub fn status(&self) -> Status {
        Status {
            names: self.names.clone(),
            seats_wanted: self.seats_wanted,
            ready_after: self.ready_after,
            ..Status::default()
        }
    }
}

impl<G: Game> Session<G> {
    /// Sets this machine's ready mark for the next match.
    pub fn set_ready(&mut self, ready: bool) {
        let last_match = self.membership.room().and_then(Room::match_id);
        self.wishes.ready_after = ready.then_some(last_match);
        self.organise_soon();
    }

    /// Names the people at this machine. Between matches, a guest's seats follow their number.
    pub fn set_names(&mut self, names: Vec<String>) {
        self.wishes.names = names
            .iter()
            .take(SEATS)
            .map(|name| bounded_text(name, MAX_NAME_BYTES))
            .collect();
        if !self.is_host() && !self.mesh.own_card().watcher {
            self.wishes.seats_wanted = self.wishes.names.len().max(1) as u8;
        }
        self.organise_soon();
    }

    /// Sends a line to everyone in the lobby. It comes back as [`crate::Notice::Chat`].
    ///
    /// # Errors
    /// [`Denied::TooFast`] beyond two lines a second.
    pub fn chat(&mut self, text: &str) -> Result<(), Denied> {
        let (text, me) = (self.chat.write(self.clock.now(), text)?, self.peers.me());
        match self.membership.leader() {
            Some(leader) if leader != me => self.send(vec![(leader, Message::Say(text))]),
            _ => self.pass_on_chat(me, text),
        }
        Ok(())
    }

    pub(super) fn pass_on_chat(&mut self, author: MemberId, text: String) {
        // A reader needs the room that names the author.
        self.publish(|_| true);
        let Some(room) = self
            .membership
            .room()
            .filter(|_| self.membership.is_leading())
        else {
            return;
        };
        if self.chat.may_pass_on(self.clock.now(), room, author) {
            let readers = self
                .peers
                .listeners()
                .filter(|&id| room.is_present(id) && self.peers.is_keeping_up(id));
            let letters = readers
                .map(|id| (id, Message::Said(author, text.clone())))
                .collect();
            chat::notice(room, author, text)
                .into_iter()
                .for_each(|notice| self.notify(notice));
            self.send(letters);
        }
    }

    /// Says goodbye, so that the others need not wait. Keep calling [`Session::update`] and sending
    /// packets until [`crate::Output::Closed`], which comes within a second.
    pub fn leave(&mut self) {
        self.close(CloseReason::Left);
    }

    /// Changes the match options and what each seat is for. A guest whose seat is taken away gets
    /// another if one is free, and watches until then.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::MatchRunning`].
    pub fn configure(&mut self, setup: G::Setup, seats: [SeatUse; SEATS]) -> Result<(), Denied> {
        self.leader_between_matches()?.configure(setup, seats);
        self.wishes.want_seats_of_host(seats);
        Ok(())
    }

    /// Fixes the input delay from the next epoch on, or with `None` lets it follow the ping.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::DelayTooLong`].
    pub fn set_input_delay(&mut self, ticks: Option<u8>) -> Result<(), Denied> {
        if ticks > Some(MAX_INPUT_DELAY_TICKS) {
            return Err(Denied::DelayTooLong);
        }
        self.leader()?.set_input_delay(ticks);
        Ok(())
    }

    /// Removes a member and bars its token. During a match, stand-ins take its seats.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::NoSuchTarget`].
    pub fn kick(&mut self, member: MemberId) -> Result<(), Denied> {
        self.leader()?.kick(member).ok_or(Denied::NoSuchTarget)
    }

    /// Starts a match or a rematch from `state`, with whoever is seated. An open seat is played by
    /// its stand-in until somebody joins.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::MatchRunning`].
    pub fn start(&mut self, state: G) -> Result<(), Denied> {
        let now = self.clock.now();
        self.leader_between_matches()?.start(now, state);
        Ok(())
    }

    /// Our role as leader, for a change that the others should hear of at once.
    fn leader(&mut self) -> Result<&mut Leader<G>, Denied> {
        self.organise_soon();
        let is_open = self.is_open();
        self.membership
            .leading()
            .filter(|_| is_open)
            .ok_or(Denied::NotHost)
    }

    fn leader_between_matches(&mut self) -> Result<&mut Leader<G>, Denied> {
        self.leader()?;
        // The caller may have read `Ended` before the room has; the others hear of it first.
        self.finish_match();
        Some(self.leader()?)
            .filter(|leader| leader.is_between_matches())
            .ok_or(Denied::MatchRunning)
    }
}
