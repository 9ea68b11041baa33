//! The parts of a lobby, and the lobby of a local match.

pub mod corners;
pub mod map;
pub mod options;

use bulwark_client::LocalPlan;
use bulwark_client::clean_text::sentence;
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Ui, cut_left};
use bulwark_sim::{Options, SEATS, State, Warlord};
use macroquad::math::Rect;

use super::arena::{LocalMatch, controls_in_words};
use crate::look::Text;
use crate::look::palette::{BAD, GOLD};
use crate::window::{App, Next, Notice, Screen};
use corners::{Card, Offer};

pub const PAGE_WIDTH: f32 = 950.0;
pub const CORNERS_SHARE: f32 = 0.59;

pub struct LocalLobby {
    roles: [Role; SEATS],
    options: Options,
}

impl LocalLobby {
    pub fn new(app: &App) -> Self {
        let [easy, medium, hard] =
            [Warlord::Easy, Warlord::Medium, Warlord::Hard].map(Role::warlord);
        let usual = [Role::Local, easy, hard, medium];
        let (roles, options) = app.lobby.unwrap_or((usual, app.settings.match_options()));
        Self { roles, options }
    }
}

/// A name of the rules', as a menu shows it.
pub fn capitalised(name: &str) -> String {
    sentence(name).trim_end_matches('.').to_owned()
}

/// The board that the choices make, and a line on the mode.
fn preview(ui: &mut Ui, body: &mut Rect, state: &State) {
    let mut words = ui.take(body, 96.0);
    let side = words.h;
    map::draw(cut_left(&mut words, side), state, ui.px(1.0));
    cut_left(&mut words, ui.px(14.0));
    let mode = state.setup().options.mode;
    let row = ui.take(&mut words, 32.0);
    ui.text(
        row,
        &capitalised(mode.name()),
        Text::display(ui.px(27.0)).colour(GOLD),
    );
    ui.paragraph(&mut words, mode.description());
}

impl Screen for LocalLobby {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let plan = LocalPlan::of(self.roles, self.options);
        let cards = std::array::from_fn(|seat| {
            let mut card = Card::plain(seat, self.roles[seat]);
            if let Some(player) = plan.players.iter().position(|person| *person == seat) {
                card.name = format!("Player {}", player + 1);
                card.status = controls_in_words(app, player, plan.players.len());
            }
            card
        });
        let ui = &mut app.ui;
        let mut body = ui.page("Local match", PAGE_WIDTH);
        ui.two_columns(&mut body, CORNERS_SHARE, |ui, column, body| {
            if column == 0 {
                corners::show(
                    ui,
                    body,
                    &mut self.roles,
                    &cards,
                    Offer::Local,
                    self.options.teams,
                );
                if let Ok(state) = State::new(plan.setup)
                    && !ui.short()
                {
                    preview(ui, body, &state);
                }
            } else {
                options::edit(ui, body, &mut self.options);
            }
        });
        let problem = plan.setup.validate().err();
        if let Some(problem) = &problem {
            ui.wrapped(
                &mut body,
                &sentence(problem),
                Text::body(ui.px(17.0)).colour(BAD).centred(),
            );
        }
        let [back, start] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, "Back") || ui.back();
        let start = match problem {
            None => ui.primary(start, "Start"),
            Some(_) => {
                ui.disabled(start, "Start");
                false
            }
        };
        if ui.appearing() {
            ui.focus_last();
        }
        ui.end_page(body);
        if start {
            return match LocalMatch::new(plan, app) {
                Ok(screen) => Next::Push(Box::new(screen)),
                Err(error) => Next::Push(Notice::boxed(&error)),
            };
        }
        if back { Next::Back } else { Next::Stay }
    }

    fn close(&mut self, app: &mut App) {
        app.lobby = Some((self.roles, self.options));
    }
}
