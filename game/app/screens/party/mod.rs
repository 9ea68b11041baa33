//! A party: one screen for everyone, and a phone in each hand.

mod code;
mod corners;
mod online;

use anyhow::Result;
use bulwark_client::LocalPlan;
use bulwark_client::clean_text::sentence;
use bulwark_client::seats::seed_from_clock;
use bulwark_kit::ui::Ui;
use bulwark_sim::{SEATS, Setup};
use bulwark_words::text;
use macroquad::math::Rect;

use self::code::Code;
pub use self::code::{WithCode, open_phones};
use self::corners::Holder;
use super::arena::LocalMatch;
use super::assists::AssistsScreen;
use super::lobby::options::OptionsPanel;
use crate::look::Text;
use crate::look::palette::{BAD, MUTED};
use crate::window::{App, Next, Notice, Screen};

pub struct PartyScreen {
    code: Code,
    holders: [Holder; SEATS],
    setup: Setup,
    options: OptionsPanel,
    shows_rules: bool,
}

impl PartyScreen {
    pub fn new(app: &App) -> Result<Self> {
        let holders = [Holder::Phone; SEATS];
        let mut setup = Setup::new(0, holders.map(Holder::seat));
        setup.set_options(app.settings.match_options());
        Ok(Self {
            code: Code::new(open_phones()?),
            holders,
            setup,
            options: OptionsPanel::default(),
            shows_rules: false,
        })
    }

    fn seats_of(&self, holder: Holder) -> Vec<usize> {
        (0..SEATS)
            .filter(|seat| self.holders[*seat] == holder)
            .collect()
    }

    /// Also opens the phones' corners to them.
    fn plan(&self) -> LocalPlan {
        let mut setup = self.setup;
        setup.seed = seed_from_clock();
        let mut plan = LocalPlan::new(setup, self.seats_of(Holder::Keys));
        plan.add_phones(self.code.phones.clone(), self.seats_of(Holder::Phone));
        plan
    }

    fn invite(&self, ui: &mut Ui, body: &mut Rect) {
        let side = if ui.phone() { 200.0 } else { 330.0 };
        let square = ui.take_pixels(body, ui.px(side).min(body.w));
        self.code.draw(ui, square);
        let (words, style) = (text!("party-how"), Text::body(ui.px(18.0)).centred());
        ui.wrapped(body, &words, style);
        let link = text!("party-link", link = self.code.phones.link());
        ui.wrapped(body, &link, Text::body(ui.px(15.0)).colour(MUTED).centred());
        if !self.code.phones.is_on_a_network() {
            ui.wrapped(body, &text!("party-no-network"), style.colour(BAD));
        }
    }

    fn rules(&mut self, app: &mut App) {
        let ui = &mut app.ui;
        let mut body = ui.page(&text!("party-rules"), 460.0);
        self.options.edit(ui, &mut body, &mut self.setup);
        let row = ui.footer(&mut body);
        let is_done = ui.primary(row, &text!("common-done")) || ui.back();
        ui.end_page(body);
        if is_done {
            self.shows_rules = false;
            ui.reset_view();
        }
    }

    fn start(&self, app: &App) -> Result<Box<dyn Screen>> {
        let screen = Box::new(LocalMatch::new(self.plan(), app)?);
        Ok(WithCode::around(screen, Some(self.code.phones.clone())))
    }
}

impl Screen for PartyScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        self.setup.seats = self.holders.map(Holder::seat);
        let keys = self.seats_of(Holder::Keys);
        let players = self.plan().players;
        self.code.share_colours();
        app.backdrop();
        if let Some(next) = self.options.page(&mut app.ui, &mut self.setup) {
            return next;
        }
        if self.shows_rules {
            self.rules(app);
            return Next::Stay;
        }
        let cards = std::array::from_fn(|seat| {
            corners::card(
                app,
                seat,
                self.holders[seat],
                &players,
                keys.len(),
                &self.code.phones,
            )
        });
        let ui = &mut app.ui;
        let mut body = ui.page(&text!("party-title"), 950.0);
        ui.two_columns(&mut body, 0.42, |ui, column, body| match column {
            0 => self.invite(ui, body),
            _ => corners::show(
                ui,
                body,
                &mut self.holders,
                &cards,
                self.setup.options.teams,
            ),
        });
        let problem = self.setup.validate().err();
        if let Some(problem) = &problem {
            let style = Text::body(ui.px(17.0)).colour(BAD).centred();
            ui.wrapped(&mut body, &sentence(problem), style);
        }
        let [rules, assists, join] = ui.split(ui.row(&mut body));
        self.shows_rules = ui.button(rules, &text!("party-rules"));
        let assists = ui.button(assists, &text!("assists-title"));
        let joins = ui.button(join, &text!("title-join"));
        let [back, start] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let starts = problem.is_none() && ui.primary(start, &text!("party-start"));
        if problem.is_some() {
            ui.disabled(start, &text!("party-start"));
        }
        if ui.appearing() {
            ui.focus_last();
        }
        ui.end_page(body);
        if self.shows_rules {
            ui.reset_view();
        }
        match () {
            () if starts => Next::Push(self.start(app).unwrap_or_else(|it| Notice::boxed(&it))),
            () if assists => Next::Push(Box::new(AssistsScreen::new(0))),
            () if joins => {
                let phones = self.code.phones.clone();
                Next::Push(Box::new(online::join_screen(
                    phones,
                    keys.len(),
                    &app.settings,
                )))
            }
            () if back => Next::Back,
            () => Next::Stay,
        }
    }
}
