//! What the people at this machine can ask for.

use std::time::Duration;

use super::{Session, restart::Pause};
use crate::{
    CloseReason, Denied, Game, MAX_INPUT_DELAY_TICKS, MemberId, Notice, SEATS, SeatUse,
    limits::{MAX_CHAT_BYTES, MAX_NAME_BYTES, bounded_text},
    message::Message,
    room::Room,
};

/// Two lines a second, in bursts of up to eight.
const CHAT_COST: Duration = Duration::from_millis(500);
const CHAT_BURST: Duration = Duration::from_secs(4);

impl<G: Game> Session<G> {
    /// Sets this machine's ready mark for the next match.
    pub fn set_ready(&mut self, ready: bool) {
        let last_match = self.room.as_ref().and_then(Room::match_id);
        self.status.ready_after = ready.then_some(last_match);
        self.organise_soon();
    }

    /// Names the people at this machine. Between matches, a guest's seats follow their number.
    pub fn set_names(&mut self, names: Vec<String>) {
        self.status.names = names
            .iter()
            .take(SEATS)
            .map(|name| bounded_text(name, MAX_NAME_BYTES))
            .collect();
        if !self.is_host() && !self.mesh.own_card().watcher {
            self.status.seats_wanted = self.status.names.len().max(1) as u8;
        }
        self.organise_soon();
    }

    /// Sends a line to everyone in the lobby. It comes back as [`Notice::Chat`].
    ///
    /// # Errors
    /// [`Denied::TooFast`] beyond two lines a second.
    pub fn chat(&mut self, text: &str) -> Result<(), Denied> {
        if !self.chat.spend(self.clock.now(), CHAT_COST, CHAT_BURST) {
            return Err(Denied::TooFast);
        }
        let text = bounded_text(text, MAX_CHAT_BYTES);
        match self.status.leader {
            Some(leader) if leader != self.me => self.send(leader, &Message::Say(text)),
            _ => self.pass_on_chat(self.me, text),
        }
        Ok(())
    }

    pub(super) fn pass_on_chat(&mut self, author: MemberId, text: String) {
        let Some(room) = self
            .room
            .as_ref()
            .filter(|room| self.is_host() && room.is_present(author))
        else {
            return;
        };
        // Twice the sender's own burst, since the network can bunch lines up.
        let allowance = self.peers.get_mut(&author).map(|peer| &mut peer.chat);
        if allowance
            .is_some_and(|allowance| !allowance.spend(self.clock.now(), CHAT_COST, 2 * CHAT_BURST))
        {
            return;
        }
        let mut readers = self.listeners();
        readers.retain(|&id| room.is_present(id) && self.is_keeping_up(id));
        let message = Message::Said(author, text.clone());
        readers.into_iter().for_each(|id| self.send(id, &message));
        self.show_chat(author, text);
    }

    pub(super) fn show_chat(&mut self, from: MemberId, text: String) {
        if let Some(entry) = self.room.as_ref().and_then(|room| room.entry(from)) {
            let name = entry.names.first().cloned().unwrap_or_default();
            self.notify(Notice::Chat { from, name, text });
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
        self.own_room_between_matches()?.setup = setup;
        self.set_seat_uses(seats);
        Ok(())
    }

    pub(super) fn set_seat_uses(&mut self, seats: [SeatUse; SEATS]) {
        self.status.seats_wanted =
            seats.iter().filter(|&&seat| seat == SeatUse::Host).count() as u8;
        self.edit_room(|_, room| room.set_seat_uses(seats));
    }

    /// Fixes the input delay from the next epoch on, or with `None` lets it follow the ping.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::DelayTooLong`].
    pub fn set_input_delay(&mut self, ticks: Option<u8>) -> Result<(), Denied> {
        if ticks > Some(MAX_INPUT_DELAY_TICKS) {
            return Err(Denied::DelayTooLong);
        }
        self.own_room()?.input_delay = ticks;
        Ok(())
    }

    /// Removes a member and bars its token. During a match, stand-ins take its seats.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::NoSuchTarget`].
    pub fn kick(&mut self, member: MemberId) -> Result<(), Denied> {
        let room = self.own_room()?;
        let card = room
            .entry(member)
            .filter(|_| member != room.leader)
            .ok_or(Denied::NoSuchTarget)?
            .card;
        self.edit_room(|_, room| {
            room.ban(card);
            room.remove(member);
        });
        Ok(())
    }

    /// Starts a match or a rematch from `state`, with whoever is seated. An open seat is played by
    /// its stand-in until somebody joins.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::MatchRunning`].
    pub fn start(&mut self, state: G) -> Result<(), Denied> {
        self.own_room_between_matches()?;
        self.gather(None, Pause::None, Some(state));
        Ok(())
    }

    /// The room, about to be changed.
    fn own_room(&mut self) -> Result<&mut Room<G::Setup>, Denied> {
        if !self.is_host() || !self.is_open() {
            return Err(Denied::NotHost);
        }
        self.revision += 1;
        self.organise_soon();
        self.room.as_mut().ok_or(Denied::NotHost)
    }

    fn own_room_between_matches(&mut self) -> Result<&mut Room<G::Setup>, Denied> {
        if self.is_host() && self.is_open() {
            // The caller may have read `Ended` before the room has; the others hear of it first.
            self.finish_match();
            self.publish();
        }
        let room = self.own_room()?;
        if room.running().is_some() {
            Err(Denied::MatchRunning)
        } else {
            Ok(room)
        }
    }
}
