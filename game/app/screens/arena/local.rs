//! The screen of a match at one machine.

use anyhow::Result;
use bulwark_sim::{Mulberry32, Phase};
use macroquad::math::Rect;

use super::clock::TickClock;
use super::local_run::{LocalPlan, LocalRun};
use super::{Players, Stage};
use crate::clean_text;
use crate::controls::PadButton;
use crate::look::{self, Text};
use crate::scene::{self, Layout, View};
use crate::screens::notice::sentence;
use crate::screens::preferences::SettingsScreen;
use crate::window::{App, Next, Screen};

/// Time to get a hand back on the controls after a pause.
const RESUME_SECONDS: f32 = 0.7;
const HURRY: f32 = 10.0;

pub struct LocalMatch {
    plan: LocalPlan,
    run: LocalRun,
    stage: Stage,
    players: Players,
    clock: TickClock,
    paused: bool,
    resume_seconds: f32,
    /// Whether someone holds the catch button.
    catching: bool,
}

impl LocalMatch {
    pub fn new(mut plan: LocalPlan, app: &App) -> Result<Self> {
        let (run, stage, players) = begin(&mut plan, app)?;
        Ok(Self {
            plan,
            run,
            stage,
            players,
            clock: TickClock::default(),
            paused: false,
            resume_seconds: 0.0,
            catching: false,
        })
    }

    fn rematch(&mut self, app: &mut App) -> Next {
        self.finish(app);
        self.plan.setup.seed = Mulberry32::new(self.plan.setup.seed).next_u32();
        match begin(&mut self.plan, app) {
            Ok(fresh) => (self.run, self.stage, self.players) = fresh,
            Err(error) => return Next::Fail(error),
        }
        self.paused = false;
        app.ui.reset_view();
        Next::Stay
    }

    fn finish(&mut self, app: &mut App) {
        self.run.end(&mut self.plan);
        self.report_problems(app);
    }

    fn report_problems(&mut self, app: &mut App) {
        for problem in self
            .run
            .problems
            .drain(..)
            .map(sentence)
            .chain(self.plan.pilots.take_news())
        {
            eprintln!("{problem}");
            app.ui.toast(problem);
        }
    }

    /// Whether the people here have nothing left to do in this round but wait.
    fn only_watching(&self) -> bool {
        let state = &self.run.current;
        let out = |seat: &usize| !state.corners()[*seat].alive && !state.setup().options.ghosts;
        let has_bots = (0..bulwark_sim::SEATS).any(|seat| self.plan.pilots.is_bot(seat));
        state.phase() == Phase::Playing
            && !has_bots
            && !self.plan.people.is_empty()
            && self.plan.people.iter().all(out)
    }

    fn play(&mut self, app: &App) {
        self.players.observe(app, &Layout::new(app.ui.area()));
        let hurried = self.catching && self.only_watching();
        for _ in 0..self
            .clock
            .advance(app.seconds * if hurried { HURRY } else { 1.0 })
        {
            let Some(events) = self
                .run
                .step(&mut self.plan, |seat, _| self.players.input(seat))
            else {
                break;
            };
            self.stage.scene.confirmed(self.run.current.tick(), &events);
            self.catching = self
                .plan
                .people
                .iter()
                .any(|seat| self.run.current.corners()[*seat].input.button);
        }
    }

    fn pause_menu(&mut self, app: &mut App) -> Next {
        look::veil(0.55);
        let mut body = app.ui.page("Paused", 420.0);
        let row = app.ui.row(&mut body);
        if app.ui.primary(row, "Resume")
            || app.ui.back()
            || app.ui.devices.pad_pressed(PadButton::Start)
        {
            (self.paused, self.resume_seconds) = (false, RESUME_SECONDS);
        }
        Stage::menu_switches(app, &mut body);
        let ui = &mut app.ui;
        let [restart, settings] = ui.split(ui.row(&mut body));
        let (restart, settings) = (
            ui.button(restart, "Restart"),
            ui.button(settings, "Settings"),
        );
        let row = ui.row(&mut body);
        let leave = ui.button(row, "Leave match");
        ui.end_page(body);
        match () {
            () if restart => self.rematch(app),
            () if settings => Next::Push(Box::new(SettingsScreen)),
            () if leave => Next::Back,
            () => Next::Stay,
        }
    }

    fn result(&mut self, app: &mut App) -> Next {
        let Some(buttons) = self.stage.result(app, &self.run.current, "") else {
            return Next::Stay;
        };
        let [rematch, leave] = app.ui.split(buttons);
        let rematch = app.ui.primary(rematch, "Rematch");
        if app.ui.button(leave, "Leave") || app.ui.back() {
            return Next::Back;
        }
        if rematch {
            self.rematch(app)
        } else {
            Next::Stay
        }
    }
}

fn begin(plan: &mut LocalPlan, app: &App) -> Result<(LocalRun, Stage, Players)> {
    let (mut names, own_name) = (plan.names.clone(), clean_text::name(&app.settings.name));
    if let Some(first) = plan.people.first().filter(|_| !own_name.is_empty()) {
        names[*first] = own_name;
    }
    let run = LocalRun::start(plan, names.clone())?;
    let stage = Stage::new(&run.current, names, &plan.people);
    let players = Players::new(&plan.people, &run.current, &app.settings);
    Ok((run, stage, players))
}

impl Screen for LocalMatch {
    fn frame(&mut self, app: &mut App) -> Next {
        let running = !self.paused && self.resume_seconds <= 0.0;
        self.resume_seconds -= app.seconds;
        if running {
            self.play(app);
        }
        self.report_problems(app);
        if self.run.reached_limit(&self.plan) {
            return Next::Quit;
        }
        let LocalRun {
            previous, current, ..
        } = &self.run;
        let view = View {
            previous,
            current,
            fraction: self.clock.fraction(),
            confirmed: current,
        };
        self.stage
            .show(app, &view, if running { app.seconds } else { 0.0 });
        if self.stage.scene.result_is_due(&view) {
            return self.result(app);
        }
        if self.paused {
            return self.pause_menu(app);
        }
        let area = app.ui.area();
        if !running {
            scene::banner(area, "Ready", "");
        } else if self.only_watching() {
            let line = Rect {
                y: area.h * 0.62,
                h: app.ui.px(30.0),
                ..area
            };
            app.ui.text(
                line,
                "Hold catch to hurry to the end of the round",
                Text::bold(app.ui.px(19.0)).centred().shadowed(),
            );
        }
        let unattended = app.ui.devices.lost_focus
            && !self.plan.people.is_empty()
            && self.plan.stop_at_tick.is_none();
        if (self.stage.controls(app, current) || unattended) && current.winner().is_none() {
            self.paused = true;
            self.players.release();
            app.ui.reset_view();
        }
        Next::Stay
    }

    fn close(&mut self, app: &mut App) {
        self.finish(app);
    }
}
