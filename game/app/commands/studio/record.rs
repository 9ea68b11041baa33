//! Writes every frame of the busiest round's end and of its slow motion, for the test of flashes.

use std::io::Write;

use anyhow::Result;
use bulwark_sim::{Arena, NO_INPUTS, State, TICKS_PER_SECOND};
use macroquad::prelude::get_screen_data;

use super::{FRAME_SECONDS, FRAME_TICKS, frames::busiest_match, shot::ppm};
use crate::scene::finish::{Film, RecentTicks};
use crate::scene::{Scene, View};
use crate::window::{App, Next, Screen};

#[derive(clap::Args)]
pub struct Args {
    /// Start this many seconds before the last king falls
    #[arg(long, default_value_t = 5)]
    seconds: u16,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Play siege in this arena
    #[arg(long)]
    arena: Option<Arena>,
}

pub struct Recorder {
    state: State,
    scene: Scene,
    recent: RecentTicks,
    film: Option<Film>,
}

impl Recorder {
    pub fn new(args: Args) -> Result<Self> {
        let state = busiest_match(args.seed, args.arena, 1)?;
        let mut end = state;
        while end.winner().is_none() {
            end.step(&NO_INPUTS);
        }
        let mut recorder = Self {
            state,
            // A blow at one's own wall shakes the picture most.
            scene: Scene::new(&state, Default::default(), [true; 4]),
            recent: RecentTicks::default(),
            film: None,
        };
        while recorder.state.tick() + u32::from(args.seconds) * TICKS_PER_SECOND < end.tick() {
            recorder.play_frame();
        }
        Ok(recorder)
    }

    fn play_frame(&mut self) {
        for _ in 0..FRAME_TICKS {
            let events = self.state.step(&NO_INPUTS);
            self.scene.happened(self.state.tick(), &events);
            self.recent.record(&self.state, &events);
        }
        let view = View::still(&self.state);
        self.scene.update(&view, FRAME_SECONDS);
        if self.scene.result_is_due(&view) {
            let film = |clip| Film::new(clip, Default::default(), self.scene.show);
            self.film = self.recent.clip().map(film);
        }
    }
}

impl Screen for Recorder {
    fn frame(&mut self, app: &mut App) -> Next {
        match &mut self.film {
            Some(film) if film.is_over() => return Next::Quit,
            Some(film) => {
                film.advance(FRAME_SECONDS, None);
                film.draw(app.ui.area(), "");
            }
            None => {
                self.play_frame();
                self.scene.draw(&View::still(&self.state), app.ui.area());
            }
        }
        let written = std::io::stdout().write_all(&ppm(&get_screen_data()));
        written.map_or_else(|error| Next::Fail(error.into()), |()| Next::Stay)
    }
}
