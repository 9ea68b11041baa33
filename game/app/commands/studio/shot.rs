//! Plays a seeded match up to a chosen moment, and saves what the window shows.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bulwark_platform::files;
use bulwark_sim::{
    Autopilot, BallStatus, NO_INPUTS, Phase, SEATS, Seat, Setup, State, TICKS_PER_SECOND, Warlord,
};
use macroquad::prelude::*;

use super::{FRAME_SECONDS, FRAME_TICKS};
use crate::scene::{Scene, View};
use crate::window::{App, Next, Screen};

#[derive(clap::Args)]
pub struct Args {
    /// Where to save the picture, as a PPM file
    file: PathBuf,
    #[arg(long, value_enum)]
    moment: Moment,
    /// Let this many seconds of a round pass first
    #[arg(long, default_value_t = 0)]
    after: u16,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Play two against two, with ghosts
    #[arg(long)]
    teams: bool,
    /// Show the warlords' thinking
    #[arg(long)]
    thinking: bool,
    /// The name of the player in the first corner
    #[arg(long, default_value = "")]
    name: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Moment {
    Countdown,
    /// All kings stand, and the player holds one ball while the other flies
    Aim,
    /// The same, but a warlord holds the ball
    Threat,
    /// A king has just fallen
    Fall,
    /// A round has been won
    Round,
    Result,
}

impl Moment {
    /// Whether it has come, and how many frames later the picture is best.
    fn has_come(self, before: &State, state: &State) -> (bool, u32) {
        let kings = |state: &State| state.corners().iter().filter(|corner| corner.alive).count();
        let holder = state.balls().iter().find_map(|ball| match ball.status {
            BallStatus::Held { seat, ticks: 8.. } => Some(seat),
            _ => None,
        });
        let holder = holder.filter(|_| {
            kings(state) == SEATS
                && state
                    .balls()
                    .iter()
                    .any(|ball| ball.status == BallStatus::Flying)
        });
        match self {
            Self::Countdown => (matches!(state.phase(), Phase::Countdown { .. }), 15),
            Self::Aim => (holder == Some(0), 0),
            Self::Threat => (holder.is_some_and(|seat| seat != 0), 0),
            Self::Fall => (kings(state) < kings(before), 16),
            Self::Round => (matches!(state.phase(), Phase::RoundOver { .. }), 60),
            Self::Result => (state.winner().is_some(), 150),
        }
    }
}

pub struct Shot {
    state: State,
    scene: Scene,
    player: Autopilot,
    file: PathBuf,
}

impl Shot {
    pub fn stage(args: Args) -> Result<Self> {
        let seats = [
            Seat::PERSON,
            Seat::Warlord(Warlord::Hard),
            Seat::Warlord(Warlord::Medium),
            Seat::Warlord(Warlord::Hard),
        ];
        let mut setup = Setup::new(args.seed, seats);
        (
            setup.options.wins,
            setup.options.teams,
            setup.options.ghosts,
        ) = (3, args.teams, args.teams);
        let state = State::new(setup)?;
        let mut scene = Scene::new(
            &state,
            [args.name, String::new(), String::new(), String::new()],
            [true, false, false, false],
        );
        scene.show.thinking = args.thinking;
        let mut shot = Self {
            state,
            scene,
            player: Autopilot::new(Warlord::Hard, args.seed),
            file: args.file,
        };
        loop {
            let before = shot.state;
            shot.play_frame();
            let (has_come, frames) = args.moment.has_come(&before, &shot.state);
            if has_come && shot.state.round_ticks() >= u32::from(args.after) * TICKS_PER_SECOND {
                (0..frames).for_each(|_| shot.play_frame());
                return Ok(shot);
            }
            ensure!(
                shot.state.winner().is_none(),
                "the match ended before that moment: try another seed"
            );
        }
    }

    fn play_frame(&mut self) {
        for _ in 0..FRAME_TICKS {
            let mut inputs = NO_INPUTS;
            inputs[0] = Some(self.player.input(&self.state, 0));
            let events = self.state.step(&inputs);
            self.scene.confirmed(self.state.tick(), &events);
        }
        self.scene.update(&View::still(&self.state), FRAME_SECONDS);
    }
}

impl Screen for Shot {
    fn frame(&mut self, app: &mut App) -> Next {
        let view = View::still(&self.state);
        self.scene.draw(&view, app.ui.area());
        if self.scene.result_is_due(&view) {
            let buttons = self.scene.draw_result(&self.state, app.ui.area(), "");
            let [rematch, leave] = app.ui.split(buttons);
            app.ui.primary(rematch, "Rematch");
            app.ui.button(leave, "Leave");
        }
        save_window(&self.file)
    }
}

/// A menu, once whatever moves in it is under way.
pub struct MenuShot {
    menu: Box<dyn Screen>,
    frames_left: u32,
    file: PathBuf,
}

impl MenuShot {
    pub fn new(menu: Box<dyn Screen>, file: PathBuf) -> Self {
        Self {
            menu,
            frames_left: 60,
            file,
        }
    }
}

impl Screen for MenuShot {
    fn frame(&mut self, app: &mut App) -> Next {
        app.seconds = 4.0 * FRAME_SECONDS;
        self.menu.frame(app);
        self.frames_left -= 1;
        if self.frames_left > 0 {
            Next::Stay
        } else {
            save_window(&self.file)
        }
    }
}

fn save_window(file: &Path) -> Next {
    files::write_atomically(file, ppm(&get_screen_data())).map_or_else(Next::Fail, |()| Next::Quit)
}

/// OpenGL's rows run from the bottom up.
fn ppm(screen: &Image) -> Vec<u8> {
    let mut file = format!("P6 {} {} 255\n", screen.width, screen.height).into_bytes();
    let rows = screen.get_image_data().chunks(screen.width.into()).rev();
    file.extend(
        rows.flatten()
            .flat_map(|&[red, green, blue, _]| [red, green, blue]),
    );
    file
}
