//! Playing on from a moment of a replay, in one of its corners.

use anyhow::Result;
use bulwark_client::{LocalPlan, names};
use bulwark_kit::ui::Named;
use bulwark_sim::{NO_INPUTS, SEATS, Seat, State};
use bulwark_words::text;
use macroquad::math::Rect;

use crate::look::{self, Pen};
use crate::scene;
use crate::screens::arena::LocalMatch;
use crate::window::{App, Next, Notice, Screen};

pub struct TakeoverScreen {
    state: State,
    names: [String; SEATS],
}

impl TakeoverScreen {
    pub fn new(state: State, names: [String; SEATS]) -> Self {
        Self { state, names }
    }

    /// The player has `seat`, and each other person's corner goes to its stand-in.
    fn plan(&self, seat: usize) -> Result<LocalPlan> {
        let mut state = self.state;
        // Such a match must never pass for one that was played from its start.
        if state.tick() == 0 {
            state.step(&NO_INPUTS);
        }
        let mut names = self.names.clone();
        for (other, name) in names.iter_mut().enumerate() {
            if let Seat::Person { stand_in } = state.setup().seats[other] {
                state.reseat(other, Seat::Warlord(stand_in))?;
                name.clear();
            }
        }
        state.reseat(seat, Seat::PERSON)?;
        names[seat] = names::player(1).into();
        let mut plan = LocalPlan::from_state(state, vec![seat]);
        plan.names = names;
        // They were those of whoever had the corner.
        plan.setup.assists[seat] = Default::default();
        Ok(plan)
    }
}

impl Screen for TakeoverScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let (ui, mut chosen) = (&mut app.ui, None);
        let mut body = ui.page(&text!("viewer-take-over"), 520.0);
        ui.paragraph(&mut body, &text!("takeover-about"));
        for seat in (0..SEATS).filter(|&seat| self.state.setup().seats[seat] != Seat::Empty) {
            let (name, corner) = (
                scene::display_name(&self.names, seat),
                self.state.corners()[seat],
            );
            let label = match corner.alive {
                true => text!(
                    "takeover-standing",
                    name,
                    bricks = corner.bricks.count_ones()
                ),
                false => text!("takeover-fallen", name),
            };
            let indent = ui.px(48.0);
            let mut rest = Rect {
                x: body.x + indent,
                w: body.w - indent,
                ..body
            };
            let row = ui.row(&mut rest);
            let crest = Rect {
                x: body.x,
                w: indent - ui.px(8.0),
                ..row
            };
            look::crest(Pen::SCREEN, seat, crest.center(), ui.px(19.0));
            if ui.button(row, &Named(format!("takeover-{seat}"), label)) {
                chosen = Some(seat);
            }
            body.y = rest.y;
        }
        let row = ui.footer(&mut body);
        let back = ui.button(row, &text!("common-back")) || ui.back();
        ui.end_page(body);
        match chosen.map(|seat| LocalMatch::new(self.plan(seat)?, app)) {
            Some(Ok(screen)) => Next::Replace(Box::new(screen)),
            Some(Err(error)) => Next::Replace(Notice::boxed(&error)),
            None if back => Next::Back,
            None => Next::Stay,
        }
    }
}

#[cfg(test)]
mod tests {
    use bulwark_client::practice::{Daily, PUPIL};
    use bulwark_sim::Warlord;

    use super::*;

    #[test]
    fn the_board_stays_as_it_was_and_only_the_seats_change() {
        let mut state = State::new(Daily::today().setup()).unwrap();
        let first = TakeoverScreen::new(state, Default::default());
        let game = bulwark_client::LocalGame::start(first.plan(PUPIL).unwrap()).unwrap();
        assert_eq!(game.state().tick(), 1);

        (0..700).for_each(|_| drop(state.step(&NO_INPUTS)));
        let names = ["", "Odo", "", "Ada"].map(String::from);
        let plan = TakeoverScreen::new(state, names).plan(0).unwrap();
        assert_eq!(plan.names, ["Player 1", "Odo", "", ""]);
        let game = bulwark_client::LocalGame::start(plan).unwrap();
        let (now, seats) = (game.state(), game.state().setup().seats);
        assert_eq!((now.tick(), now.balls()), (700, state.balls()));
        assert_eq!(
            now.corners().map(|it| it.bricks),
            state.corners().map(|it| it.bricks)
        );
        assert_eq!(
            [seats[0], seats[PUPIL]],
            [Seat::PERSON, Seat::Warlord(Warlord::Medium)]
        );
        assert_eq!(game.human_seats(), [0]);
    }
}
