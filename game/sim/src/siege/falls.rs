//! How kings fall in siege, and rise again.

use super::add_one;
use crate::board::innermost_bricks;
use crate::geometry::RAIL_DEPTH;
use crate::{BALLS, Ball, BallStatus, Event, Events, State};

impl State {
    /// A ball fells a king, and is spent.
    pub(crate) fn slay(&mut self, index: usize, seat: usize, by: Option<u8>, events: &mut Events) {
        self.credit(by, seat, |statistics| &mut statistics.kings_felled);
        self.fell_king(seat, by, events);
        // The last ball of a round stays where it struck, for the finish to show.
        if self.board.balls[index].status != BallStatus::Absent {
            self.recall(index);
        }
    }

    /// Notes `seat`'s fall, and raises the fallen rival who brought it about.
    pub(crate) fn settle_fall(&mut self, seat: usize, by: Option<u8>, events: &mut Events) {
        let falls = self.board.corners.map(|corner| corner.siege.fall_number);
        let latest = falls.into_iter().max().unwrap_or(0);
        self.board.corners[seat].siege.fall_number = latest.saturating_add(1);
        if let Some(avenger) = by.map(usize::from)
            && self.is_rival(by, seat)
            && self.can_return(avenger)
        {
            self.raise_king(avenger, events);
        }
    }

    fn raise_king(&mut self, seat: usize, events: &mut Events) {
        let bricks = innermost_bricks(self.siege().return_bricks);
        let corner = &mut self.board.corners[seat];
        corner.alive = true;
        corner.bricks = bricks;
        corner.siege.returns += 1;
        add_one(&mut corner.feats.returns);
        events.push(Event::KingRose { seat: seat as u8 });
        for index in 0..BALLS {
            let ball = &self.board.balls[index];
            let is_inside = ball.position.point_to_own(seat).depth() < RAIL_DEPTH;
            if is_inside && ball.status == BallStatus::Flying {
                self.recall(index);
            }
        }
    }

    /// Takes a ball back to the centre, to be served in a moment.
    pub(super) fn recall(&mut self, index: usize) {
        self.board.balls[index] = Ball {
            status: BallStatus::Waiting,
            wait_ticks: self.siege().serve_ticks,
            ..Ball::ABSENT
        };
    }
}
