//! The silent match that warlords play behind the menus.

use bulwark_client::TickClock;
use bulwark_client::seats::seed_from_clock;
use bulwark_sim::{NO_INPUTS, Phase, Seat, Setup, State, Warlord};
use macroquad::math::Rect;

use crate::scene::{Scene, Show, View};
use crate::settings::Settings;

pub struct Demo {
    previous: State,
    current: State,
    clock: TickClock,
    scene: Scene,
}

impl Demo {
    pub fn new() -> Self {
        let seats = [
            Warlord::Hard,
            Warlord::Medium,
            Warlord::Hard,
            Warlord::Medium,
        ]
        .map(Seat::Warlord);
        let mut setup = Setup::new(seed_from_clock(), seats);
        setup.options.wins = 3;
        setup.tuning.second_ball_from_ticks = 240;
        let mut state = State::new(setup).expect("four warlords make a match");
        while state.phase() != Phase::Playing {
            state.step(&NO_INPUTS);
        }
        let scene = Scene::new(&state, Default::default(), Default::default());
        Self {
            previous: state,
            current: state,
            clock: TickClock::default(),
            scene,
        }
    }

    pub fn draw(&mut self, area: Rect, seconds: f32, settings: &Settings) {
        for _ in 0..self.clock.advance(seconds) {
            self.previous = self.current;
            let events = self.current.step(&NO_INPUTS);
            self.scene.confirmed(self.current.tick(), &events);
        }
        let view = View {
            previous: &self.previous,
            current: &self.current,
            fraction: self.clock.fraction(),
            confirmed: &self.current,
        };
        self.scene.show = Show {
            hud: false,
            shake: false,
            flashes: settings.flashes,
            ..Show::default()
        };
        self.scene.update(&view, seconds);
        self.scene.draw(&view, area);
        if self.scene.result_is_due(&view) {
            *self = Self::new();
        }
    }
}
