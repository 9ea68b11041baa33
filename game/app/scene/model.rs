//! An arena that is being made, at full detail and with nobody playing.

use bulwark_sim::{Placed, Plan, SEATS, Seat, Setup, State};
use macroquad::prelude::*;

use super::layout::Layout;
use super::{Scene, View, fire, gpu, ground, pieces};
use crate::look::Pen;

pub struct Model {
    players: u8,
    state: State,
    scene: Scene,
}

impl Model {
    pub fn new(players: u8) -> Self {
        let plays = |seat: usize| players > 2 || seat.is_multiple_of(2);
        let seats = std::array::from_fn(|seat| if plays(seat) { Seat::Idle } else { Seat::Empty });
        let state = State::new(Setup::new(1, seats)).expect("two kings make a match");
        let scene = Scene::new(&state, Default::default(), [false; SEATS]);
        Self {
            players,
            state,
            scene,
        }
    }

    /// The pen that draws in the arena's units, for a model in the square `rect`.
    pub fn pen(rect: Rect) -> Pen {
        Layout::bare(rect).pen()
    }

    /// Draws `plan`, with its pieces as they are `placed`, and moves on by `seconds`.
    pub fn draw(&mut self, rect: Rect, plan: &Plan, placed: &[Placed], seconds: f32) {
        if plan.players != self.players {
            *self = Self::new(plan.players);
        }
        let (layout, view) = (Layout::bare(rect), View::still(&self.state));
        let (pen, scene) = (layout.pen(), &mut self.scene);
        scene.update(&view, seconds);
        ground::draw(plan.look, &layout, &layout, Vec2::ZERO);
        gpu::untextured(|| pieces::draw_tracks(pen, &plan.pieces));
        pieces::draw_zones(pen, placed, scene.clocks());
        scene.draw_board(pen, &view);
        gpu::untextured(|| pieces::draw_solids(pen, plan.look, placed, |_| 0.0));
        fire::draw_braziers(pen, scene.flicker(), 0);
    }
}
