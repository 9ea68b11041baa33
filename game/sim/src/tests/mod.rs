//! Each test sets up a tiny scene, mostly in the top left corner, and reads the events.

mod extras;
mod flight;
mod pieces;
mod rounds;
mod shields;
mod siege;
mod warlords;

use crate::geometry::{UNIT, rail_point};
use crate::*;

const SECOND: u32 = TICKS_PER_SECOND;
const MIDDLE: u16 = RAIL_END / 2;

fn at(x: i32, y: i32) -> Vector {
    Vector::new(x * UNIT, y * UNIT)
}

/// Play has begun, with `seat` in the top left against three idle kings, and no ball.
fn scene(seat: Seat) -> State {
    let mut state = State::new(Setup::new(1, [seat, Seat::Idle, Seat::Idle, Seat::Idle])).unwrap();
    state.setup.options.balls = 1;
    state.setup.tuning.second_ball_from_ticks = 3_600 * SECOND;
    state.board.phase = Phase::Playing;
    state.board.balls = [Ball::ABSENT; BALLS];
    state
}

impl State {
    /// `position` is in units, and `velocity` in units a tick.
    fn with_ball(mut self, ball: usize, position: (i32, i32), velocity: (i32, i32)) -> Self {
        self.board.balls[ball] =
            Ball::flying(at(position.0, position.1), at(velocity.0, velocity.1));
        self
    }

    fn holding(mut self) -> Self {
        self.board.balls[0].status = BallStatus::Held { seat: 0, ticks: 0 };
        self
    }

    fn run(&mut self, ticks: u32, target: u16, button: bool) -> Vec<Event> {
        (0..ticks)
            .flat_map(|_| {
                self.step(&[Some(Input { target, button }), None, None, None])
                    .to_vec()
            })
            .collect()
    }

    /// The events of the next tick that has any.
    fn next_events(&mut self, target: u16, button: bool) -> Vec<Event> {
        (0..10 * SECOND)
            .map(|_| self.run(1, target, button))
            .find(|events| !events.is_empty())
            .expect("nothing happened")
    }
}
