//! Where things are drawn, between two ticks.

use bulwark_sim::{BALLS, BallStatus, Mode, Rune, SEATS, State, geometry::BRICKS};
use macroquad::prelude::*;

use super::View;
use super::layout::{length, units};

/// A brick that comes back, or is built for a new round, takes this long to appear.
const BUILD_SECONDS: f32 = 0.2;
/// A ball that moves further in one tick has gone through a portal.
const LONGEST_STEP: f32 = 70.0;

#[derive(Clone, Copy, Default)]
pub struct ShownCorner {
    pub alive: bool,
    /// How solid each brick is, from 0 (gone) to 1.
    pub bricks: [f32; BRICKS],
    /// The shield's rail position.
    pub shield: f32,
    pub shield_half_length: f32,
    /// How much longer each half would be without its strain.
    pub strained_off: f32,
}

#[derive(Clone, Copy)]
pub struct ShownBall {
    pub at: Vec2,
    pub status: BallStatus,
    pub thrown: bool,
    pub rune: Option<Rune>,
    /// While it rests on a shield: how near it is to leaving, from 0 to 1.
    pub wind_up: Option<f32>,
    /// `None` in classic, where all balls look alike.
    pub heat: Option<Heat>,
}

/// Whose a ball of siege is, and how dangerous.
#[derive(Clone, Copy)]
pub struct Heat {
    pub owner: Option<usize>,
    /// From 0, for a spent ball, to 1 for a blaze.
    pub danger: f32,
}

impl Heat {
    pub fn is_blaze(self) -> bool {
        self.danger >= 1.0
    }
}

/// The board as this frame shows it.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub tick: u32,
    pub corners: [ShownCorner; SEATS],
    pub balls: [Option<ShownBall>; BALLS],
}

pub struct Picture {
    pub shown: Shown,
}

impl Picture {
    pub fn new(state: &State) -> Self {
        let mut picture = Self {
            shown: Shown::default(),
        };
        picture.update(&View::still(state), BUILD_SECONDS);
        picture
    }

    pub fn update(&mut self, view: &View, seconds: f32) {
        let (previous, current) = (view.previous, view.current);
        let fraction = view.fraction.clamp(0.0, 1.0);
        self.shown.tick = current.tick();

        for (seat, shown) in self.shown.corners.iter_mut().enumerate() {
            let corner = &current.corners()[seat];
            shown.shield =
                f32::from(previous.corners()[seat].shield).lerp(corner.shield.into(), fraction);
            shown.alive = corner.alive;
            shown.shield_half_length = length(current.shield_half_length(seat));
            shown.strained_off = length(current.strained_off(seat));
            for (brick, solidity) in shown.bricks.iter_mut().enumerate() {
                let stands = corner.bricks >> brick & 1 == 1;
                *solidity = if stands {
                    (*solidity + seconds / BUILD_SECONDS).clamp(0.01, 1.0)
                } else {
                    0.0
                };
            }
        }

        for (index, shown) in self.shown.balls.iter_mut().enumerate() {
            let (before, ball) = (&previous.balls()[index], &current.balls()[index]);
            let from = if before.status == BallStatus::Absent || ball.status == BallStatus::Waiting
            {
                ball
            } else {
                before
            };
            let [from, to] = [from, ball].map(|ball| units(ball.position));
            let at = if from.distance(to) < LONGEST_STEP {
                from.lerp(to, fraction)
            } else {
                to
            };
            let rest =
                (f32::from(ball.rest) + 1.0 - fraction) / f32::from(current.rest_of(index).max(1));
            *shown = (ball.status != BallStatus::Absent).then_some(ShownBall {
                at,
                status: ball.status,
                thrown: ball.thrown,
                rune: ball.rune,
                wind_up: (ball.rest > 0 && ball.status == BallStatus::Flying)
                    .then_some((1.0 - rest).max(0.0)),
                heat: (current.setup().options.mode == Mode::Siege).then(|| Heat {
                    owner: ball.sent_by.map(usize::from),
                    danger: f32::from(current.danger(index)) / 100.0,
                }),
            });
        }
    }
}
