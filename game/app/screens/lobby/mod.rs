//! The parts of a lobby, and the lobby of a local match.

mod arenas;
pub mod corners;
pub mod options;
pub mod rules;
mod variants;

use bulwark_client::clean_text::sentence;
use bulwark_client::seats::Role;
use bulwark_client::{LocalPlan, names};
use bulwark_kit::ui::Ui;
use bulwark_sim::{Mode, Options, SEATS, Warlord};
use bulwark_words::text;
use macroquad::math::Rect;

use super::arena::{LocalMatch, controls_in_words};
use super::assists::{self, AssistsScreen};
use crate::look::Text;
use crate::look::palette::BAD;
use crate::settings::Settings;
use crate::window::{App, Next, Notice, Screen};
use corners::{Card, Offer};
use options::OptionsPanel;

pub const PAGE_WIDTH: f32 = 950.0;
pub const CORNERS_SHARE: f32 = 0.59;

pub struct LocalLobby {
    roles: [Role; SEATS],
    options: Options,
    pub panel: OptionsPanel,
}

impl LocalLobby {
    pub fn new(app: &App) -> Self {
        let [easy, medium, hard] =
            [Warlord::Easy, Warlord::Medium, Warlord::Hard].map(Role::warlord);
        let usual = [Role::Local, easy, hard, medium];
        let (roles, options) = app.lobby.unwrap_or((usual, app.settings.match_options()));
        let panel = OptionsPanel::default();
        Self {
            roles,
            options,
            panel,
        }
    }

    /// The match that the choices make, with each person's assists.
    fn plan(&self, settings: &Settings) -> LocalPlan {
        let mut plan = LocalPlan::of(self.roles, self.options);
        for (player, &seat) in plan.players.iter().enumerate() {
            plan.setup.assists[seat] = settings.assists(player);
        }
        plan.setup = plan.setup.settled();
        plan
    }
}

/// Returns the player whose assists are to be changed.
fn offer_assists(
    ui: &mut Ui,
    body: &mut Rect,
    settings: &Settings,
    players: usize,
) -> Option<usize> {
    let mut chosen = None;
    for player in 0..players {
        let [name, button] = ui.split(ui.take(body, 38.0));
        ui.text(
            name,
            &names::player(player + 1),
            Text::bold(ui.px(18.0)).right(),
        );
        chosen = assists::button(ui, button, settings, player)
            .then_some(player)
            .or(chosen);
    }
    chosen
}

impl Screen for LocalLobby {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let plan = self.plan(&app.settings);
        let (mut setup, players) = (plan.setup, plan.players.len());
        if let Some(next) = self.panel.page(&mut app.ui, &mut setup) {
            self.options = setup.options;
            return next;
        }
        let cards = std::array::from_fn(|seat| {
            let mut card = Card::plain(seat, self.roles[seat]);
            if let Some(player) = plan.players.iter().position(|person| *person == seat) {
                card.name = names::player(player + 1).into();
                card.status = controls_in_words(app, player, players).to_string();
            }
            card
        });
        let (ui, mut assisted) = (&mut app.ui, None);
        let mut body = ui.page(&text!("lobby-local"), PAGE_WIDTH);
        ui.two_columns(&mut body, CORNERS_SHARE, |ui, column, body| {
            if column == 1 {
                return self.panel.edit(ui, body, &mut setup);
            }
            corners::show(ui, body, &mut self.roles, &cards, Offer::Local, &setup);
            let row = ui.take(body, 38.0);
            corners::line_up_button(ui, row, &mut self.roles, &mut setup);
            if setup.options.mode == Mode::Siege {
                assisted = offer_assists(ui, body, &app.settings, players);
            }
            ui.hint(body, &names::mode_description(setup.options.mode));
        });
        self.options = setup.options;
        let problem = plan.setup.validate().err();
        if let Some(problem) = &problem {
            let style = Text::body(ui.px(17.0)).colour(BAD).centred();
            let words = match problem {
                bulwark_sim::Error::NoRivals => text!("lobby-no-rivals").into(),
                other => sentence(other),
            };
            ui.wrapped(&mut body, &words, style);
        }
        let [back, start] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let starts = problem.is_none() && ui.primary(start, &text!("lobby-start"));
        if problem.is_some() {
            ui.disabled(start, &text!("lobby-start"));
        }
        if ui.appearing() {
            ui.focus_last();
        }
        ui.end_page(body);
        match assisted {
            Some(player) => Next::Push(Box::new(AssistsScreen::new(player))),
            // The match takes its assists from the settings, where they can be changed.
            None if starts => match LocalMatch::new(LocalPlan::of(self.roles, self.options), app) {
                Ok(screen) => Next::Push(Box::new(screen)),
                Err(error) => Next::Push(Notice::boxed(&error)),
            },
            None if back => Next::Back,
            None => Next::Stay,
        }
    }

    fn close(&mut self, app: &mut App) {
        app.lobby = Some((self.roles, self.options));
    }
}
