//! Short drills in one corner, played by the real rules, for the guide.

use bulwark_sim::geometry::{self, UNIT};
use bulwark_sim::{
    BallStatus, Input, Mode, NO_INPUTS, Seat, Setup, State, TICKS_PER_SECOND, Vector,
};
use macroquad::prelude::*;

use super::{Scene, View};
use crate::look::Pen;

/// How much of the arena's height shows, in units.
const SHOWN_HEIGHT: f32 = 372.0;
/// A ball further out than this is out of sight, and is sent in again.
const REACH: i32 = 640 * UNIT;
const AIM_TICKS: u32 = 190;
const PARRY_TICKS: u32 = 6;

/// What a drill shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    Guard,
    Throw,
    Parry,
    Fell,
}

/// A drill that plays over and over.
pub struct Drill {
    skill: Skill,
    state: State,
    scene: Scene,
    shots: usize,
    /// Time that has passed but has not been played yet.
    ticks_due: f32,
}

impl Drill {
    pub fn new(skill: Skill) -> Self {
        let mut setup = Setup::new(1, [Seat::PERSON, Seat::Empty, Seat::Idle, Seat::Empty]);
        (setup.options.mode, setup.options.balls) = (Mode::Siege, 1);
        let mut setup = setup.settled();
        // Slow enough to follow in so small a picture.
        setup.tuning.ball_speed = 360;
        if let Some(siege) = &mut setup.tuning.siege {
            siege.walls[0] = if skill == Skill::Fell {
                9
            } else {
                siege.walls[0]
            };
        }
        let state = State::new(setup).expect("two kings make a match");
        let mut scene = Scene::new(
            &state,
            Default::default(),
            [skill != Skill::Fell, false, false, false],
        );
        (scene.show.hud, scene.show.flashes) = (false, false);
        Self {
            skill,
            state,
            scene,
            shots: 0,
            ticks_due: 0.0,
        }
    }

    /// Plays on for `seconds`, and draws the corner within `rect`.
    pub fn draw(&mut self, rect: Rect, seconds: f32) {
        self.play(seconds);
        // A viewport cuts off whatever flies out of the picture. It counts from the bottom.
        let [x, y, width, height] = [rect.x, screen_height() - rect.bottom(), rect.w, rect.h]
            .map(|side| (side * screen_dpi_scale()) as i32);
        let viewport = Some((x, y, width.max(1), height.max(1)));
        set_camera(&Camera2D {
            target: rect.center(),
            zoom: 2.0 / rect.size(),
            viewport,
            ..Camera2D::default()
        });
        let pen = Pen::SCREEN
            .at(rect.point(), rect.h / SHOWN_HEIGHT)
            .at(Vec2::splat(8.0), 1.0);
        self.scene.draw_board(pen, &View::still(&self.state));
        self.scene.draw_play(pen, &self.state);
        set_default_camera();
    }

    fn play(&mut self, seconds: f32) {
        // Starting afresh keeps the round from growing old, and brings a fallen king back.
        if self.scene.result_is_due(&View::still(&self.state)) || self.shots > 8 {
            *self = Self::new(self.skill);
        }
        self.ticks_due += seconds * TICKS_PER_SECOND as f32;
        while self.ticks_due >= 1.0 {
            self.ticks_due -= 1.0;
            self.step();
        }
        self.scene.update(&View::still(&self.state), seconds);
    }

    fn step(&mut self) {
        let ball = self.state.balls()[0];
        if ball.status == BallStatus::Waiting
            || (ball.status == BallStatus::Flying && ball.position.x.max(ball.position.y) > REACH)
        {
            let height = if self.skill == Skill::Fell {
                48
            } else {
                [110, 250][self.shots % 2]
            };
            let sent = self
                .state
                .launch_ball(Vector::new(REACH, height * UNIT), Vector::new(-UNIT, 0));
            sent.expect("the ball starts inside the arena");
            if matches!(self.skill, Skill::Parry | Skill::Fell) {
                self.state.set_heat(0, u8::MAX);
            }
            self.shots += 1;
        }
        // Where a level ball crosses the rail.
        let crossing =
            geometry::project_on_rail(Vector::new(340 * UNIT - ball.position.y, ball.position.y));
        let input = match (self.skill, ball.status) {
            (Skill::Fell, _) => Input {
                target: 8_000,
                button: false,
            },
            (_, BallStatus::Held { ticks, .. }) => Input {
                target: 7_000_u32.saturating_sub(ticks * 25) as u16,
                button: ticks < AIM_TICKS,
            },
            _ if ball.velocity.x > 0 || ball.velocity.y != 0 => Input {
                button: false,
                ..self.state.corners()[0].input
            },
            (skill, _) => Input {
                target: crossing,
                button: skill == Skill::Throw
                    || (skill == Skill::Parry
                        && self
                            .state
                            .warning(0)
                            .is_some_and(|warning| warning.ticks < PARRY_TICKS)),
            },
        };
        let mut inputs = NO_INPUTS;
        inputs[0] = Some(input);
        let events = self.state.step(&inputs);
        self.scene.happened(self.state.tick(), &events);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_drill_shows_what_it_teaches() {
        let corner_after = |skill, seconds| {
            let mut drill = Drill::new(skill);
            (0..seconds * TICKS_PER_SECOND).for_each(|_| drill.step());
            drill.state.corners()[0]
        };
        let (guard, throw) = (
            corner_after(Skill::Guard, 10),
            corner_after(Skill::Throw, 10),
        );
        assert!(guard.statistics.saves >= 4 && guard.statistics.catches == 0);
        assert!(throw.statistics.catches >= 2 && throw.feats.blazes >= 2);
        let parry = corner_after(Skill::Parry, 10);
        assert!(parry.feats.parries >= 4);
        assert!(
            [guard, throw, parry]
                .iter()
                .all(|corner| corner.standing_bricks().count() == geometry::BRICKS)
        );
        assert!(!corner_after(Skill::Fell, 10).alive);
    }
}
