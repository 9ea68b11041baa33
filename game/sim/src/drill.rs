//! Setting a scene, for a lesson or a test. Every change leaves a valid state.

use crate::board::innermost_bricks;
use crate::{Ball, BallStatus, Error, Phase, State, Vector};

impl State {
    /// Sets up a drill: skips the countdown, and sends the first ball from `position` toward
    /// `direction` at its usual speed. Both are in the arena's frame.
    ///
    /// # Errors
    /// If the position is outside the arena or the direction is zero. The state is then unchanged.
    pub fn launch_ball(&mut self, position: Vector, direction: Vector) -> Result<(), Error> {
        self.edit(|drill| {
            drill.board.phase = Phase::Playing;
            let step = drill.board.ball_step(&drill.setup, false);
            drill.board.balls[0] = Ball::flying(position, direction.with_length(step));
            drill.set_heat(0, 1);
        })
    }

    /// Skips the countdown, and puts the first ball on `seat`'s shield. It stays there only while
    /// the seat's button is down.
    ///
    /// # Errors
    /// If that seat cannot hold it, or the round is over. The state is then unchanged.
    pub fn give_ball(&mut self, seat: usize) -> Result<(), Error> {
        self.edit(|drill| {
            drill.board.phase = Phase::Playing;
            drill.board.balls[0] = drill.ball_in_hand(seat, 0, 0);
            drill.set_heat(0, 1);
        })
    }

    /// Sets a ball's [heat](Ball::heat), up to the most that there is, and its speed to suit. It
    /// does nothing in classic, or to a ball that is not in play.
    pub fn set_heat(&mut self, ball: usize, heat: u8) {
        let status = self.board.balls[ball].status;
        if self.setup.is_siege() && !matches!(status, BallStatus::Absent | BallStatus::Waiting) {
            self.board.balls[ball].heat = heat.min(self.siege().most_heat());
            self.pace(ball);
        }
    }

    /// Rebuilds a living king's wall with so many bricks, from the inside out.
    pub fn set_wall(&mut self, seat: usize, bricks: u8) {
        let corner = &mut self.board.corners[seat];
        if corner.alive {
            corner.bricks = innermost_bricks(bricks);
        }
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Error> {
        let mut drill = *self;
        change(&mut drill);
        drill.validate()?;
        *self = drill;
        Ok(())
    }
}
