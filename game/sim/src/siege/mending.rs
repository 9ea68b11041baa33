//! Bricks that come back: by a parry, a rune or a variant.

use crate::board::{WHOLE_WALL, nearest_brick};
use crate::geometry::{BALL_RADIUS, BRICK_SIZE, BRICKS, KING, UNIT, brick_centre};
use crate::{BallStatus, Event, Events, SEATS, State};

impl State {
    /// Fills up to `most` gaps in a living king's wall, from the inside out.
    pub(super) fn mend(&mut self, seat: usize, most: u8, events: &mut Events) {
        let corner = &self.board.corners[seat];
        if most == 0 || !corner.alive {
            return;
        }
        let gaps = WHOLE_WALL & !corner.bricks & !self.bricks_under_balls(seat);
        let bricks = (0..most).fold(0, |mended: u32, _| {
            mended | nearest_brick(gaps & !mended, KING).map_or(0, |brick| 1 << brick)
        });
        if bricks != 0 {
            self.board.corners[seat].bricks |= bricks;
            let seat = seat as u8;
            events.push(Event::Mended { seat, bricks });
        }
    }

    /// The places in `seat`'s wall where a brick would be built round a ball.
    fn bricks_under_balls(&self, seat: usize) -> u32 {
        let has_ball = |&brick: &usize| {
            self.board.balls.iter().any(|ball| {
                let offset = (ball.position.point_to_own(seat) - brick_centre(brick)).abs();
                ball.status == BallStatus::Flying
                    && offset.x.max(offset.y) < BRICK_SIZE / 2 + BALL_RADIUS + UNIT
            })
        };
        (0..BRICKS).filter(has_ball).map(|brick| 1 << brick).sum()
    }

    #[inline(never)]
    pub(super) fn regrow_walls(&mut self, events: &mut Events) {
        let every = self.siege().extras.regrow_every_ticks;
        if self.board.round_ticks.is_multiple_of(every.into()) {
            for seat in 0..SEATS {
                self.mend(seat, 1, events);
            }
        }
    }
}
