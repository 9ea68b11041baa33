//! The silent match that warlords play behind the menus.

use bulwark_client::TickClock;
use bulwark_client::seats::seed_from_clock;
use bulwark_sim::{Arena, Mode, NO_INPUTS, Phase, Seat, Setup, State, Warlord};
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
        Self::on(Arena::COURTYARD)
    }

    fn on(arena: Arena) -> Self {
        let seats = [
            Warlord::Hard,
            Warlord::Medium,
            Warlord::Champion,
            Warlord::Hard,
        ]
        .map(Seat::Warlord);
        let mut setup = Setup::new(seed_from_clock(), seats);
        (setup.options.mode, setup.options.arena) = (Mode::Siege, arena);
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
            self.scene.happened(self.current.tick(), &events);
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
            let played = self.current.setup().options.arena;
            let mut later = Arena::ALL.iter().skip_while(|arena| **arena != played);
            *self = Self::on(later.nth(1).copied().unwrap_or_default());
        }
    }
}
