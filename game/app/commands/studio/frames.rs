//! Times the busiest scene: two fast balls, ghosts, both overlays, walls that fall fast, and a
//! rollback of a fifth of a second in every frame.

use std::time::{Duration, Instant};

use anyhow::Result;
use bulwark_client::picture::{Picture, Source};
use bulwark_sim::{
    Arena, BallSpeed, Mode, NO_INPUTS, Seat, Setup, State, TICKS_PER_SECOND, Variant, Warlord,
};
use macroquad::prelude::set_default_camera;

use super::{FRAME_SECONDS, FRAME_TICKS};
use crate::commands::shared::print_line;
use crate::scene::{Network, Scene};
use crate::window::{App, Next, Screen};

const ROLLBACK_TICKS: u32 = 24;
/// The first frames compile shaders and paint the courtyard.
const WARM_UP_FRAMES: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// How many frames to time
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u16).range(100..))]
    frames: u16,
    /// Play siege in this arena
    #[arg(long)]
    arena: Option<Arena>,
}

/// Four hard warlords in a round that is made to be over soon.
pub fn busiest_match(seed: u32, arena: Option<Arena>, wins: u8) -> Result<State> {
    let mut setup = Setup::new(seed, [Seat::Warlord(Warlord::Hard); 4]);
    let mut options = setup.options;
    (options.wins, options.ghosts, options.ball_speed) = (wins, true, BallSpeed::Fast);
    if let Some(arena) = arena {
        (options.mode, options.arena) = (Mode::Siege, arena);
        options.variants = [Variant::Tinder, Variant::RuneStorm].into_iter().collect();
    }
    setup.set_options(options);
    setup.tuning.countdown_ticks = TICKS_PER_SECOND / 2;
    setup.tuning.second_ball_from_ticks = 1;
    setup.tuning.crumble_from_ticks = 3 * TICKS_PER_SECOND;
    setup.tuning.crumble_every_ticks = TICKS_PER_SECOND;
    setup.tuning.collapse_from_ticks = 12 * TICKS_PER_SECOND;
    Ok(State::new(setup)?)
}

pub struct Benchmark {
    confirmed: State,
    picture: Picture,
    scene: Scene,
    wanted_frames: usize,
    /// For each frame: until its triangles are batched, and until the driver has taken them.
    times: Vec<[Duration; 2]>,
}

impl Benchmark {
    pub fn new(args: Args) -> Result<Self> {
        let confirmed = busiest_match(1, args.arena, 5)?;
        let mut scene = Scene::new(&confirmed, Default::default(), [true; 4]);
        (scene.show.thinking, scene.show.network) = (true, true);
        scene.network = Some(Network::default());
        Ok(Self {
            confirmed,
            picture: Picture::new(&confirmed),
            scene,
            wanted_frames: args.frames.into(),
            times: Vec::new(),
        })
    }

    fn report(&self) -> Result<()> {
        let stages = [
            "update and draw submission",
            "the same, with the graphics driver's calls",
        ];
        stages
            .into_iter()
            .enumerate()
            .try_for_each(|(stage, name)| {
                let mut times: Vec<Duration> = self.times[WARM_UP_FRAMES..]
                    .iter()
                    .map(|times| times[stage])
                    .collect();
                times.sort();
                let [median, p99] =
                    [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
                print_line(format_args!(
                    "{name}: median {median:.2} ms, p99 {p99:.2} ms, over {} frames",
                    times.len()
                ))
            })
    }
}

impl Screen for Benchmark {
    fn frame(&mut self, app: &mut App) -> Next {
        let start = Instant::now();
        for _ in 0..FRAME_TICKS {
            let events = self.confirmed.step(&NO_INPUTS);
            self.picture.confirmed(&self.confirmed, &events);
        }
        let mut current = self.confirmed;
        for _ in 0..ROLLBACK_TICKS {
            let events = current.step(&NO_INPUTS);
            self.picture.predicted(&current, &events);
        }
        let mut sources = [Source::Remote {
            heard: self.confirmed.tick(),
        }; 4];
        sources[0] = Source::Here;
        let now = Duration::from_secs(current.tick().into()) / TICKS_PER_SECOND;
        self.picture.advance(now, current.tick(), sources, |drawn| {
            self.scene.happened(drawn.tick, &drawn.events);
        });
        let view = self.scene.follow(&self.picture, 0.5);
        self.scene.update(&view, FRAME_SECONDS);

        self.scene.play(&app.sound);
        self.scene.draw(&view, app.ui.area());
        let submitted = start.elapsed();
        // Changing the camera makes macroquad hand its batches to OpenGL now.
        set_default_camera();
        self.times.push([submitted, start.elapsed()]);
        if self.times.len() < WARM_UP_FRAMES + self.wanted_frames {
            return Next::Stay;
        }
        self.report().map_or_else(Next::Fail, |()| Next::Quit)
    }
}
