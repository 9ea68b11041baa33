//! The screen of a match at one machine.

use anyhow::Result;
use bulwark_client::{LocalGame, LocalPlan, Update, clean_text};
use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Question, Ui};
use bulwark_platform::console;
use bulwark_sim::geometry::rail_point;
use bulwark_sim::{BALLS, Phase, State, Warning};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::ease::Ease;
use super::match_view::note_shield;
use super::{MatchView, Players};
use crate::look::{self, Text};
use crate::scene::{self, Layout, View};
use crate::screens::preferences::SettingsScreen;
use crate::window::{App, Next, Screen};

/// Time to get a hand back on the controls after a pause.
const RESUME_SECONDS: f32 = 0.7;
/// The same, before a match that begins with its balls in flight.
const TAKEOVER_SECONDS: f32 = 1.5;
const HURRY: f32 = 10.0;

/// What the end of a match means to whoever started it.
pub struct Verdict {
    pub note: String,
    pub won: bool,
}

type Judge = dyn FnMut(&mut App, &State) -> Verdict;

pub struct LocalMatch {
    game: LocalGame,
    match_view: MatchView,
    players: Players,
    ease: Ease,
    paused: bool,
    resume_seconds: f32,
    judge: Option<Box<Judge>>,
    verdict: Option<Verdict>,
}

impl LocalMatch {
    pub fn new(mut plan: LocalPlan, app: &App) -> Result<Self> {
        let own_name = clean_text::name(&app.settings.name);
        let is_bots = plan.run.bots.iter().any(|(player, _)| *player == 0);
        let is_phones = (plan.run.phones.as_ref()).is_some_and(|phones| phones.has_player(0));
        if let Some(first) = plan
            .players
            .first()
            .filter(|_| !own_name.is_empty() && !is_bots && !is_phones)
        {
            plan.names[*first] = own_name;
        }
        let ease = Ease::of(&plan);
        ease.assist(&mut plan.setup, &app.settings);
        plan.speed = ease.speed(&app.settings);
        let game = LocalGame::start(plan)?;
        let (match_view, players) = set_up(&game, app);
        Ok(Self {
            resume_seconds: opening_seconds(game.state()),
            game,
            match_view,
            players,
            ease,
            paused: false,
            judge: None,
            verdict: None,
        })
    }

    /// Has `judge` called once for each match, as soon as it has a winner.
    pub fn judged_by(mut self, judge: impl FnMut(&mut App, &State) -> Verdict + 'static) -> Self {
        self.judge = Some(Box::new(judge));
        self
    }

    fn rematch(&mut self, app: &mut App) -> Next {
        let assist = |setup: &mut _| self.ease.assist(setup, &app.settings);
        if let Err(error) = (self.game).rematch(self.ease.speed(&app.settings), assist) {
            return Next::Fail(error);
        }
        (self.match_view, self.players) = set_up(&self.game, app);
        (self.paused, self.verdict) = (false, None);
        self.resume_seconds = opening_seconds(self.game.state());
        app.ui.reset_view();
        Next::Stay
    }

    fn take_updates(&mut self, app: &mut App) {
        while let Some(update) = self.game.poll() {
            self.match_view.absorb(&update);
            if let Update::Notice(text) = update {
                console::remark(&text);
                app.ui.toast(text);
            }
        }
    }

    fn follow_phones(&mut self, ui: &mut Ui) {
        if self.game.phones().is_some() {
            self.match_view.scene.names = self.game.names();
            let at_keys = self.game.human_seats().len();
            for &seat in &self.game.people_seats()[at_keys..] {
                note_shield(ui, self.game.state(), seat);
            }
        }
    }

    /// Whether the people here have nothing left to do in this round but wait.
    fn only_watching(&self) -> bool {
        let (state, people) = (self.game.state(), self.game.human_seats());
        let out =
            |seat: &usize| !state.corners()[*seat].alive && !state.setup().options.has_ghosts();
        state.phase() == Phase::Playing
            && !self.game.has_bots()
            && self.game.phones().is_none()
            && !people.is_empty()
            && people.iter().all(out)
    }

    fn play(&mut self, app: &App) {
        self.players.observe(app, &Layout::new(app.ui.area()));
        let catches = |seat: &usize| self.game.state().corners()[*seat].input.button;
        let hurried = self.only_watching() && self.game.human_seats().iter().any(catches);
        let seconds = app.seconds * if hurried { HURRY } else { 1.0 };
        self.game
            .advance(seconds, |seat, state| self.players.input(seat, state));
    }

    fn pause(&mut self, app: &mut App) {
        if !self.paused && self.game.state().winner().is_none() {
            self.paused = true;
            self.players.pause();
            app.ui.reset_view();
        }
    }

    fn pause_menu(&mut self, app: &mut App) -> Next {
        look::veil(0.55);
        let mut body = app.ui.page(&text!("match-paused"), 420.0);
        let row = app.ui.row(&mut body);
        if app.ui.primary(row, &text!("match-resume"))
            || app.ui.back()
            || app.ui.devices.pad_pressed(PadButton::Start)
        {
            (self.paused, self.resume_seconds) = (false, RESUME_SECONDS);
        }
        MatchView::menu_switches(app, &mut body);
        let ui = &mut app.ui;
        let [restart, settings] = ui.split(ui.row(&mut body));
        let (restart, settings) = (
            ending_button(
                ui,
                restart,
                [
                    text!("match-restart"),
                    text!("match-restart-question"),
                    text!("match-restart-yes"),
                ],
            ),
            ui.button(settings, &text!("common-settings")),
        );
        let row = ui.row(&mut body);
        let leave = ending_button(
            ui,
            row,
            [
                text!("match-leave"),
                text!("match-leave-question"),
                text!("match-leave-yes"),
            ],
        );
        ui.end_page(body);
        match () {
            () if restart => self.rematch(app),
            () if settings => Next::Push(Box::new(SettingsScreen)),
            () if leave => Next::Back,
            () => Next::Stay,
        }
    }

    fn result(&mut self, app: &mut App) -> Next {
        let note = self.verdict.as_ref().map_or("", |verdict| &verdict.note);
        let Some(buttons) = self.match_view.result(app, self.game.state(), note) else {
            return Next::Stay;
        };
        let ui = &mut app.ui;
        let [first, second] = ui.split(buttons);
        let (rematch, leave) = match self.verdict.as_ref().map(|verdict| verdict.won) {
            Some(true) => {
                let onward = ui.primary(first, &text!("match-continue"));
                (ui.button(second, &text!("match-fight-again")), onward)
            }
            Some(false) => (
                ui.primary(first, &text!("match-try-again")),
                ui.button(second, &text!("common-leave")),
            ),
            None => (
                ui.primary(first, &text!("match-rematch")),
                ui.button(second, &text!("common-leave")),
            ),
        };
        if leave || ui.back() {
            return Next::Back;
        }
        if rematch {
            self.rematch(app)
        } else {
            Next::Stay
        }
    }
}

/// A button that ends the match, once the player has agreed.
fn ending_button(ui: &mut Ui, rect: Rect, [label, title, risky]: [Words; 3]) -> bool {
    let question = Question {
        title: &title,
        text: &text!("match-ends-here"),
        safe: &text!("common-cancel"),
        risky: &risky,
    };
    ui.risky_button(rect, &label, &question)
}

fn set_up(game: &LocalGame, app: &App) -> (MatchView, Players) {
    let (state, people) = (game.state(), game.human_seats());
    let mut match_view = MatchView::new(state, game.names(), &people);
    match_view.can_pause = true;
    let mut players = Players::new(&people, state, &app.settings);
    players.take_over(state);
    (match_view, players)
}

fn opening_seconds(state: &State) -> f32 {
    if state.phase() == Phase::Playing {
        TAKEOVER_SECONDS
    } else {
        0.0
    }
}

/// Tells a script that reads the outline where each ball will reach a rail, the soonest first.
fn note_arrivals(app: &mut App, state: &State) {
    let mut warnings: Vec<_> = (0..BALLS).filter_map(|ball| state.warning(ball)).collect();
    warnings.sort_by_key(|warning| warning.ticks);
    for Warning { seat, position, .. } in warnings {
        let at = Layout::new(app.ui.area()).to_window(rail_point(position).point_from_own(seat));
        app.ui
            .note(&format!("ball for {seat} at {:.0} {:.0}", at.x, at.y));
    }
}

impl Screen for LocalMatch {
    fn frame(&mut self, app: &mut App) -> Next {
        // Before the frame is played, or the keys that the window has lost would throw a held ball.
        if app.ui.devices.interrupted()
            && !self.game.human_seats().is_empty()
            && !self.game.has_limit()
        {
            self.pause(app);
        }
        let running = !self.paused && self.resume_seconds <= 0.0;
        self.resume_seconds -= app.seconds;
        if running {
            self.play(app);
        }
        self.take_updates(app);
        if let Some(judge) = &mut self.judge
            && self.verdict.is_none()
            && self.game.state().winner().is_some()
        {
            self.verdict = Some(judge(app, self.game.state()));
        }
        if self.game.reached_limit() {
            return Next::Quit;
        }
        self.follow_phones(&mut app.ui);
        let (previous, current, fraction) = self.game.frame();
        let view = View {
            previous,
            current,
            fraction,
            confirmed: current,
        };
        self.match_view
            .show(app, &view, if running { app.seconds } else { 0.0 });
        if self.match_view.scene.result_is_due(&view) {
            return self.result(app);
        }
        if self.paused {
            return self.pause_menu(app);
        }
        let area = app.ui.area();
        note_arrivals(app, current);
        if !running {
            let holds = |seat: &usize| current.held_ball(*seat).is_some();
            let is_held = self.game.human_seats().iter().any(holds);
            let detail = is_held.then(|| text!("match-tap-to-throw"));
            let detail = detail.as_deref().unwrap_or_default();
            scene::banner(area, &text!("match-ready"), detail);
            app.ui.note(detail);
        } else if self.only_watching() {
            let line = Rect {
                y: area.h * 0.62,
                h: app.ui.px(30.0),
                ..area
            };
            app.ui.text(
                line,
                &match app.settings.players[0].tap_to_catch {
                    true => text!("match-hurry-taps"),
                    false => text!("match-hurry"),
                },
                Text::bold(app.ui.px(19.0)).centred().shadowed(),
            );
        }
        if self.match_view.controls(app, current) {
            self.pause(app);
        }
        Next::Stay
    }

    fn close(&mut self, app: &mut App) {
        self.game.leave();
        self.take_updates(app);
    }
}
