//! Bytes that mean something to the game alone, with which it builds rules of its own for a room.

use super::Session;
use crate::{Denied, Game, MAX_BOARD_BYTES, MAX_NOTE_BYTES, MemberId, message::Message};

impl<G: Game> Session<G> {
    /// Sets what every member reads in this machine's [`crate::Member::note`].
    ///
    /// # Errors
    /// [`Denied::TooLong`] beyond [`MAX_NOTE_BYTES`].
    pub fn set_note(&mut self, note: Vec<u8>) -> Result<(), Denied> {
        if note.len() > MAX_NOTE_BYTES {
            return Err(Denied::TooLong);
        }
        self.requests.note = note;
        self.organise_soon();
        Ok(())
    }

    /// What the host has put up for every member. It is part of the room, so an heir has it.
    pub fn board(&self) -> &[u8] {
        self.membership.room().map_or(&[], |room| &room.board)
    }

    /// Replaces the [board](Session::board), in a running match too.
    ///
    /// # Errors
    /// [`Denied::NotHost`], or [`Denied::TooLong`] beyond [`MAX_BOARD_BYTES`].
    pub fn set_board(&mut self, board: Vec<u8>) -> Result<(), Denied> {
        if board.len() > MAX_BOARD_BYTES {
            return Err(Denied::TooLong);
        }
        self.leader()?.set_board(board);
        Ok(())
    }

    /// Sends bytes to one other member, which gets them as [`crate::Notice::Post`].
    ///
    /// # Errors
    /// [`Denied::NoSuchTarget`], [`Denied::TooLong`] beyond [`MAX_BOARD_BYTES`], or for a guest
    /// [`Denied::TooFast`], with the same allowance as its chat.
    pub fn post(&mut self, to: MemberId, bytes: Vec<u8>) -> Result<(), Denied> {
        if bytes.len() > MAX_BOARD_BYTES {
            return Err(Denied::TooLong);
        }
        if to == self.peers.me() || !self.peers.is_keeping_up(to) {
            return Err(Denied::NoSuchTarget);
        }
        if !self.is_host() {
            self.chat.write(self.clock.now(), "")?;
        }
        self.send(vec![(to, Message::Post(bytes))]);
        Ok(())
    }
}
