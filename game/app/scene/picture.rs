//! Where things are drawn: between two ticks, and gliding to where a rollback has put them.

use bulwark_sim::{
    BALLS, BallStatus, Inputs, Mode, RAIL_END, SEATS, State, TICKS_PER_SECOND, geometry::BRICKS,
};
use macroquad::prelude::*;

use super::layout::{length, units};
use super::{View, is_decided};

/// A correction shrinks by a factor of e in this time.
const GLIDE_SECONDS: f32 = 0.06;
/// A brick that comes back, or is built for a new round, takes this long to appear.
const BUILD_SECONDS: f32 = 0.2;

#[derive(Clone, Copy, Default)]
pub struct ShownCorner {
    pub alive: bool,
    /// How solid each brick is, from 0 (gone) to 1.
    pub bricks: [f32; BRICKS],
    /// The shield's rail position.
    pub shield: f32,
    pub shield_half_length: f32,
}

#[derive(Clone, Copy)]
pub struct ShownBall {
    pub at: Vec2,
    pub status: BallStatus,
    pub thrown: bool,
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
    /// The last frame's state, if it rested on guesses.
    guess: Option<State>,
    ball_errors: [Vec2; BALLS],
    shield_errors: [f32; SEATS],
}

impl Picture {
    pub fn new(state: &State) -> Self {
        let mut picture = Self {
            shown: Shown::default(),
            guess: None,
            ball_errors: [Vec2::ZERO; BALLS],
            shield_errors: [0.0; SEATS],
        };
        picture.update(&View::still(state), [false; SEATS], BUILD_SECONDS);
        picture
    }

    pub fn update(&mut self, view: &View, own: [bool; SEATS], seconds: f32) {
        let View {
            previous,
            current,
            confirmed,
            ..
        } = *view;
        let fraction = view.fraction.clamp(0.0, 1.0);
        self.absorb_correction(current, own);
        self.guess = (current.tick() > confirmed.tick()).then_some(*current);
        let remaining = (-seconds / GLIDE_SECONDS).exp();
        self.shown.tick = current.tick();

        for (seat, shown) in self.shown.corners.iter_mut().enumerate() {
            let corner = &current.corners()[seat];
            self.shield_errors[seat] *= remaining;
            let shield =
                f32::from(previous.corners()[seat].shield).lerp(corner.shield.into(), fraction);
            shown.shield = (shield + self.shield_errors[seat]).clamp(0.0, RAIL_END.into());
            // A king who has fallen or risen only in a guess stays as he was until that is certain.
            if corner.alive != confirmed.corners()[seat].alive
                && current.round() == confirmed.round()
            {
                continue;
            }
            shown.alive = corner.alive;
            shown.shield_half_length = length(current.shield_half_length(seat));
            for (brick, solidity) in shown.bricks.iter_mut().enumerate() {
                let stands = corner.bricks >> brick & 1 == 1;
                *solidity = if stands {
                    (*solidity + seconds / BUILD_SECONDS).clamp(0.01, 1.0)
                } else {
                    0.0
                };
            }
        }

        // A round's end clears the board. While that end is a guess, the balls stand still instead.
        if is_decided(current) && !is_decided(confirmed) {
            return;
        }
        for (index, shown) in self.shown.balls.iter_mut().enumerate() {
            let (before, ball) = (&previous.balls()[index], &current.balls()[index]);
            self.ball_errors[index] *= remaining;
            let from = if before.status == BallStatus::Absent || ball.status == BallStatus::Waiting
            {
                ball
            } else {
                before
            };
            let at =
                units(from.position).lerp(units(ball.position), fraction) + self.ball_errors[index];
            *shown = (ball.status != BallStatus::Absent).then_some(ShownBall {
                at,
                status: ball.status,
                thrown: ball.thrown,
                heat: (current.setup().options.mode == Mode::Siege).then(|| Heat {
                    owner: ball.sent_by.map(usize::from),
                    danger: f32::from(current.danger(index)) / 100.0,
                }),
            });
        }
    }

    /// Plays the last frame's guess on to the present. Where that differs from `current`, things
    /// would jump, so the difference is added to what is drawn and then dies away.
    fn absorb_correction(&mut self, current: &State, own: [bool; SEATS]) {
        let Some(mut guess) = self.guess else { return };
        let Some(ticks @ 0..TICKS_PER_SECOND) = current.tick().checked_sub(guess.tick()) else {
            return;
        };
        let inputs: Inputs = std::array::from_fn(|seat| {
            let corner = if own[seat] { current } else { &guess }.corners()[seat];
            (!corner.standing_in).then_some(corner.input)
        });
        for _ in 0..ticks {
            guess.step(&inputs);
        }
        // The player's own shield is never guessed, and must never lag.
        for seat in (0..SEATS).filter(|&seat| !own[seat]) {
            self.shield_errors[seat] +=
                f32::from(guess.corners()[seat].shield) - f32::from(current.corners()[seat].shield);
        }
        for (index, error) in self.ball_errors.iter_mut().enumerate() {
            let (guessed, ball) = (&guess.balls()[index], &current.balls()[index]);
            *error = match (self.shown.balls[index], guessed.status, ball.status) {
                (None, ..) | (.., BallStatus::Absent | BallStatus::Waiting) => Vec2::ZERO,
                // A ball that only a guess took back to the centre has not flown from there.
                (_, BallStatus::Waiting, _) => Vec2::ZERO,
                (Some(shown), BallStatus::Absent, _) => shown.at - units(ball.position),
                _ => *error + units(guessed.position) - units(ball.position),
            };
        }
    }
}
