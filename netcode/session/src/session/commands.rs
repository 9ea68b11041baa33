//! What the people at this machine can ask for.

use super::Session;
use crate::{
    CloseReason, Denied, Game, MemberId, chat,
    message::Message,
    room::{Room, SeatRequest},
};

impl<G: Game> Session<G> {
    /// Sets this machine's ready mark for the next match, with the rules as they are now.
    pub fn set_ready(&mut self, ready: bool) {
        let next_match = self.membership.room().map(Room::next_match);
        self.requests
            .set_ready(ready.then(|| next_match.unwrap_or_default()));
        self.organise_soon();
    }

    /// Names the people at this machine. Between matches, a guest's seats follow their number. The
    /// room adds a number to a name that somebody else has.
    pub fn set_names(&mut self, names: Vec<String>) {
        self.requests.set_names(&names, self.is_host());
        self.organise_soon();
    }

    /// Asks for a seat for each name, `seat` if possible, and waits in the queue until there is one.
    /// A vacant seat can be taken in a running match.
    ///
    /// # Errors
    /// [`Denied::OnlyWatching`] or [`Denied::NoSuchSeat`].
    pub fn sit(&mut self, seat: Option<usize>) -> Result<(), Denied> {
        if self.endpoint.card().watcher {
            return Err(Denied::OnlyWatching);
        }
        if seat >= Some(G::SEATS) {
            return Err(Denied::NoSuchSeat);
        }
        self.requests.sit(seat);
        self.organise_soon();
        Ok(())
    }

    /// Gives up this machine's seats, in a running match too, and its place in the queue.
    pub fn stand(&mut self) {
        self.requests.stand();
        self.organise_soon();
    }

    /// Asks to move the person in seat `from` to seat `to`. If another machine's person is there,
    /// the two swap once that one asks for `from`. Moving to `from` itself withdraws the offer.
    ///
    /// # Errors
    /// [`Denied::MatchRunning`] or [`Denied::NoSuchSeat`].
    pub fn move_to(&mut self, from: usize, to: usize) -> Result<(), Denied> {
        if self.membership.room().and_then(Room::running).is_some() {
            return Err(Denied::MatchRunning);
        }
        let person = self.local_seats().iter().position(|&seat| seat == from);
        let person = person.filter(|_| to < G::SEATS).ok_or(Denied::NoSuchSeat)?;
        self.requests.ask_for(SeatRequest { person, seat: to });
        self.organise_soon();
        Ok(())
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
            let outgoing = readers
                .map(|id| (id, Message::Said(author, text.clone())))
                .collect();
            chat::notice(room, author, text)
                .into_iter()
                .for_each(|notice| self.notify(notice));
            self.send(outgoing);
        }
    }

    /// Says goodbye, so that the others need not wait. Keep calling [`Session::update`] and sending
    /// packets until [`crate::Output::Closed`], which comes within a second.
    pub fn leave(&mut self) {
        self.close(CloseReason::Left);
    }
}
