//! The first lesson, played in the real arena with the words beside it.

use bulwark_client::TickClock;
use bulwark_client::lesson::{Lesson, PUPIL, Slip, Step};
use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Question, Ui, inset};
use bulwark_sim::geometry::{KING, UNIT, rail_point};
use bulwark_sim::{State, Vector};
use macroquad::math::{Rect, Vec2, vec2};

use super::arena::{MatchView, Players};
use super::campaign::CampaignScreen;
use crate::controls::Action;
use crate::look::palette::{EMBER, GOLD, GOOD, IRON, MUTED, NIGHT};
use crate::look::{self, Pen, Text};
use crate::scene::{Layout, View};
use crate::sound::Cue;
use crate::window::{App, Next, Screen};

const STEPS: [(Step, &str); 4] = [
    (Step::Move, "Move"),
    (Step::Block, "Block"),
    (Step::Catch, "Catch"),
    (Step::Aim, "Aim"),
];
/// Time to see the last king fall, and to take a hand off the catch key.
const ENDING_SECONDS: f32 = 2.0;
const LEAVE: Question = Question {
    title: "Leave the lesson?",
    text: "Next time it starts from its first step.",
    safe: "Cancel",
    risky: "Yes, leave",
};
const SKIP: Question = Question {
    title: "Skip the lesson?",
    text: "The title will no longer offer it. It stays under How to play.",
    safe: "Cancel",
    risky: "Yes, skip",
};

pub struct LessonScreen {
    lesson: Lesson,
    previous: State,
    clock: TickClock,
    match_view: MatchView,
    players: Players,
    paused: bool,
    /// Since the pupil last did what was asked.
    seconds_since_success: f32,
}

impl LessonScreen {
    pub fn new(app: &App) -> Self {
        let lesson = Lesson::default();
        let state = *lesson.state();
        let mut match_view = MatchView::new(&state, Default::default(), &[PUPIL]);
        (match_view.hints, match_view.scene.show.hud) = (false, false);
        match_view.can_pause = true;
        Self {
            lesson,
            previous: state,
            clock: TickClock::default(),
            match_view,
            players: Players::new(&[PUPIL], &state, &app.settings),
            paused: false,
            seconds_since_success: 1.0,
        }
    }

    fn play(&mut self, app: &mut App) {
        self.players.observe(app, &Layout::new(app.ui.area()));
        self.seconds_since_success += app.seconds;
        for _ in 0..self.clock.advance(app.seconds) {
            self.previous = *self.lesson.state();
            let input = self
                .players
                .input(PUPIL, &self.previous)
                .unwrap_or_default();
            let (events, succeeded) = self.lesson.tick(input);
            let state = self.lesson.state();
            if state.tick() < self.previous.tick() {
                self.match_view.scene.cut_to(state);
            }
            self.match_view.scene.happened(state.tick(), &events);
            if succeeded {
                self.seconds_since_success = 0.0;
                match self.lesson.step() {
                    Step::Done => app.progress.pass_lesson(),
                    _ => app.sound.play(Cue::Success),
                }
            }
        }
    }

    /// Rings the place on the rail to go to, and the king to aim at.
    fn draw_marks(&self, ui: &mut Ui) {
        let layout = Layout::new(ui.area());
        let unit = layout.to_window(Vector::new(UNIT, 0)).x - layout.to_window(Vector::default()).x;
        let pulse = (5.0 * self.seconds_since_success).sin();
        let is_there = self.lesson.is_on_mark();
        let colour = if is_there { GOOD } else { GOLD };
        if let Some(mark) = self.lesson.mark() {
            let at = layout.to_window(rail_point(mark).point_from_own(PUPIL));
            let pen = Pen::SCREEN.at(at, unit);
            pen.glow(Vec2::ZERO, 100.0, look::fade(colour, 0.35));
            pen.ring(Vec2::ZERO, 44.0 + 4.0 * pulse, 6.0, colour);
            if !is_there {
                let arrow = [vec2(0.0, 0.0), vec2(30.0, -19.0), vec2(30.0, 19.0)];
                let outward = pen.facing(vec2(1.0, -1.0).normalize());
                outward
                    .at(vec2(68.0 + 8.0 * pulse, 0.0), 1.0)
                    .polygon(&arrow, GOLD);
            }
            ui.note(&format!("mark at {:.0} {:.0}", at.x, at.y));
        }
        if let Some(seat) = self.lesson.target() {
            let pen = Pen::SCREEN.at(layout.to_window(KING.point_from_own(seat)), unit);
            pen.ring(Vec2::ZERO, 56.0 + 4.0 * pulse, 5.0, colour);
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                pen.line(way * 44.0, way * 74.0, 5.0, colour);
            }
        }
    }

    /// What to do now, and how, on the device in the pupil's hands.
    fn words(&self, app: &App) -> (&'static str, String) {
        let key = |set: usize, action| app.settings.label(app.settings.keys[set].key(action));
        let devices = &app.ui.devices;
        let (moving, button) = if devices.touch_screen {
            ("Drag anywhere".to_owned(), "the Catch button".to_owned())
        } else if devices.pads.iter().any(|pad| pad.connected) {
            ("Push the stick".to_owned(), "the bottom button".to_owned())
        } else {
            let pair = |set| format!("{}/{}", key(set, Action::Left), key(set, Action::Right));
            (
                format!("Use the mouse, {} or {}", pair(0), pair(1)),
                format!("the mouse button or {}", key(0, Action::Catch)),
            )
        };
        match self.lesson.step() {
            Step::Move => (
                "Slide into the ring",
                format!("You are the green king. {moving} to slide your shield."),
            ),
            Step::Block => (
                "Block the fireball",
                "Get in its way, or it breaks the wall that guards your king.".to_owned(),
            ),
            _ if self.lesson.is_holding() && self.lesson.is_on_mark() => (
                "Let go to throw",
                "A held ball heats up. A blaze hurts even when it is blocked.".to_owned(),
            ),
            _ if self.lesson.is_holding() => (
                "Keep holding, and aim",
                "Slide into the ring. The ball flies straight out from your king.".to_owned(),
            ),
            Step::Catch => (
                "Catch it",
                format!("Hold down {button} before the ball arrives."),
            ),
            _ => (
                "Catch, aim and throw",
                format!("Hold down {button} to catch. Fell both kings to win."),
            ),
        }
    }

    fn draw_words(&self, app: &mut App) {
        let (title, how) = self.words(app);
        let ui = &mut app.ui;
        let card = card_place(ui);
        look::panel(card, ui.px(1.0));
        let mut body = inset(card, ui.px(16.0), ui.px(14.0));
        let row = ui.take(&mut body, 28.0);
        for (index, (step, name)) in STEPS.into_iter().enumerate() {
            let part = ui.part(row, index, STEPS.len());
            let (bar, ink) = match step.cmp(&self.lesson.step()) {
                std::cmp::Ordering::Less => (GOOD, GOOD),
                std::cmp::Ordering::Equal => (GOLD, GOLD),
                std::cmp::Ordering::Greater => (IRON, MUTED),
            };
            Text::bold(ui.px(16.0)).colour(ink).centred().draw_in(
                name,
                Rect {
                    h: ui.px(20.0),
                    ..part
                },
            );
            Pen::SCREEN.rounded(
                Rect {
                    y: part.bottom() - ui.px(5.0),
                    h: ui.px(5.0),
                    ..part
                },
                ui.px(2.5),
                bar,
            );
        }
        let row = ui.take(&mut body, 33.0);
        let swell = 1.0 + 0.15 * (1.0 - 4.0 * self.seconds_since_success).max(0.0);
        ui.text(row, title, Text::display(ui.px(34.0) * swell).centred());
        ui.wrapped(&mut body, &how, Text::body(ui.px(20.0)).centred());
        if let Some(slip) = self.lesson.slip() {
            let words = match slip {
                Slip::Missed => "It got past. Here comes another.",
                Slip::NotHeld => "Blocked. Now hold, and keep holding.",
                Slip::Wide => "Wide. Let go inside the ring.",
            };
            let style = Text::bold(ui.px(19.0))
                .colour(look::shade(EMBER, 0.4))
                .centred();
            let line = Rect {
                y: card.bottom() + ui.px(4.0),
                h: ui.px(30.0),
                ..card
            };
            Pen::SCREEN.rounded(line, ui.px(7.0), look::fade(NIGHT, 0.8));
            ui.text(line, words, style);
        }
    }

    fn pause(&mut self, app: &mut App) {
        self.paused = true;
        self.players.pause();
        app.ui.reset_view();
    }

    fn pause_menu(&mut self, app: &mut App) -> Next {
        look::veil(0.55);
        let ui = &mut app.ui;
        let mut body = ui.page("Paused", 420.0);
        let row = ui.row(&mut body);
        if ui.primary(row, "Resume") || ui.back() || ui.devices.pad_pressed(PadButton::Start) {
            self.paused = false;
        }
        let row = ui.row(&mut body);
        let leave = ui.risky_button(row, "Leave for now", &LEAVE);
        let skip = app.progress.is_newcomer() && {
            let row = ui.row(&mut body);
            ui.risky_button(row, "Skip the lesson", &SKIP)
        };
        ui.end_page(body);
        if skip {
            app.progress.pass_lesson();
        }
        if skip || leave {
            Next::Back
        } else {
            Next::Stay
        }
    }
}

/// Above the arena in an upright window, and otherwise over its empty corner.
fn card_place(ui: &Ui) -> Rect {
    let (window, margin, height) = (ui.area(), ui.px(10.0), ui.px(160.0));
    let at = |x: i32| Layout::new(window).to_window(Vector::new(x * UNIT, 0));
    if window.h > window.w {
        let top = (at(0).y - height - ui.px(22.0)).max(ui.px(48.0));
        let width = ui.px(440.0).min(window.w - 2.0 * margin);
        return Rect::new(window.w - width - margin, top, width, height);
    }
    let width = ui.px(430.0);
    let left = at(560).x.min(window.w - width - margin);
    Rect::new(left, at(0).y + ui.px(24.0), width, height)
}

fn ending(app: &mut App) -> Next {
    look::veil(0.55);
    let ui = &mut app.ui;
    let mut body = ui.page("You are ready", 500.0);
    let words = "Real rivals block, catch and throw too. Do not dawdle with a ball: held too long, it burns your own wall.";
    ui.wrapped(&mut body, words, Text::body(ui.px(20.0)).centred());
    if let Some(problem) = app.progress.problem() {
        ui.hint(&mut body, problem);
    }
    let row = ui.footer(&mut body);
    let onward = ui.primary(row, "On to the campaign");
    let row = ui.row(&mut body);
    let back = ui.button(row, "Back to the menu") || ui.back();
    ui.end_page(body);
    match () {
        () if onward => Next::Replace(Box::<CampaignScreen>::default()),
        () if back => Next::Back,
        () => Next::Stay,
    }
}

impl Screen for LessonScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        if app.ui.devices.interrupted() && !self.paused && self.lesson.step() != Step::Done {
            self.pause(app);
        }
        if !self.paused {
            self.play(app);
        }
        let current = self.lesson.state();
        let view = View {
            previous: &self.previous,
            current,
            fraction: self.clock.fraction(),
            confirmed: current,
        };
        let seconds = if self.paused { 0.0 } else { app.seconds };
        self.match_view.show(app, &view, seconds);
        if self.paused {
            return self.pause_menu(app);
        }
        if self.lesson.step() == Step::Done {
            let is_due = self.seconds_since_success > ENDING_SECONDS;
            return if is_due { ending(app) } else { Next::Stay };
        }
        self.draw_marks(&mut app.ui);
        self.draw_words(app);
        if self.match_view.controls(app, current) {
            self.pause(app);
        }
        Next::Stay
    }
}
