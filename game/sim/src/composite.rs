//! States that are put together from several ticks. They are for looking at, and need not be
//! [valid](State::validate).

use crate::{BALLS, Ball, Corner, Event, SEATS, State};

impl State {
    /// This state with other balls and corners, such as those of earlier ticks.
    #[must_use]
    pub fn with_pieces(mut self, balls: [Ball; BALLS], corners: [Corner; SEATS]) -> Self {
        (self.board.balls, self.board.corners) = (balls, corners);
        self
    }

    /// This state with the crates and runes of an `earlier` one, after some of the `events` since.
    #[must_use]
    pub fn with_ground(mut self, earlier: &Self, events: impl Iterator<Item = Event>) -> Self {
        let board = &mut self.board;
        (board.damage, board.runes) = (earlier.board.damage, earlier.board.runes);
        for event in events {
            match event {
                Event::Cracked { piece, turn, .. } => board.crack(piece, turn),
                Event::Smashed { piece, turn, .. } => board.smash(piece, turn),
                Event::RuneTaken { at, .. } => {
                    (board.runes.iter_mut()).for_each(|slot| _ = slot.take_if(|it| it.at == at));
                }
                _ => {}
            }
        }
        self
    }
}
