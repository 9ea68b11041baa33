//! The parts of a lobby, and the lobby of a local match.

pub mod corners;
pub mod options;

use bulwark_client::LocalPlan;
use bulwark_client::clean_text::sentence;
use bulwark_client::seats::Role;
use bulwark_sim::{Options, SEATS, Warlord};

use super::arena::{LocalMatch, controls_in_words};
use crate::look::Text;
use crate::look::palette::BAD;
use crate::window::{App, Next, Notice, Screen};
use corners::{Card, Offer};

pub const PAGE_WIDTH: f32 = 950.0;
pub const CORNERS_SHARE: f32 = 0.59;

/// It stays on the stack under its match, so the next match starts from the same choices.
pub struct LocalLobby {
    roles: [Role; SEATS],
    options: Options,
}

impl LocalLobby {
    pub fn new() -> Self {
        let [easy, medium, hard] =
            [Warlord::Easy, Warlord::Medium, Warlord::Hard].map(Role::warlord);
        Self {
            roles: [Role::Local, easy, hard, medium],
            options: Options::default(),
        }
    }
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
}
