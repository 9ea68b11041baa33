//! The first lesson, played in the real arena with the words beside it.

pub mod stage;

use std::cmp::Ordering;

use bulwark_client::campaign::Wins;
use bulwark_client::lesson::{Lesson, Slip, Step};
use bulwark_client::practice::PUPIL;
use bulwark_kit::ui::{Question, Ui};
use bulwark_sim::Vector;
use bulwark_sim::geometry::{KING, UNIT, rail_point};
use bulwark_words::{Text as Words, text};
use macroquad::math::{Rect, Vec2, vec2};

use super::campaign::{CampaignScreen, problem_words};
use crate::controls::Action;
use crate::look::palette::{EMBER, GOLD, GOOD, IRON, MUTED};
use crate::look::{self, Pen, Text};
use crate::scene::Layout;
use crate::sound::Cue;
use crate::window::{App, Next, Screen};
use stage::{Card, Stage};

/// Time to see the last king fall, and to take a hand off the catch key.
const ENDING_SECONDS: f32 = 2.0;

pub struct LessonScreen {
    lesson: Lesson,
    stage: Stage,
    /// Since the pupil last did what was asked.
    seconds_since_success: f32,
}

impl LessonScreen {
    pub fn new(app: &App) -> Self {
        let lesson = Lesson::default();
        Self {
            stage: Stage::new(app, lesson.state()),
            lesson,
            seconds_since_success: 1.0,
        }
    }

    fn play(&mut self, app: &mut App) {
        let speed = app.settings.game_speed.share().min(self.lesson.pace());
        let ticks = (self.stage).begin_frame(app, speed, self.lesson.step() != Step::Done);
        self.seconds_since_success += app.seconds;
        for _ in 0..ticks {
            let (events, succeeded) = self.lesson.tick(self.stage.input(self.lesson.state()));
            self.stage.happened(self.lesson.state(), &events);
            if succeeded {
                self.seconds_since_success = 0.0;
                match self.lesson.step() {
                    Step::Done => app.progress.change(Wins::pass_lesson),
                    _ => app.sound.play(Cue::Success),
                }
            }
        }
    }

    /// Rings the place on the rail to go to, and the king to aim at.
    fn draw_marks(&self, app: &mut App) {
        let pulse = match app.settings.reduces_motion() {
            true => 0.0,
            false => (5.0 * self.seconds_since_success).sin(),
        };
        let (ui, is_there) = (&mut app.ui, self.lesson.is_on_mark());
        let colour = if is_there { GOOD } else { GOLD };
        if let Some(mark) = self.lesson.mark() {
            let pen = stage::pen_at(ui, rail_point(mark).point_from_own(PUPIL));
            pen.glow(Vec2::ZERO, 100.0, look::fade(colour, 0.35));
            pen.ring(Vec2::ZERO, 44.0 + 4.0 * pulse, 6.0, colour);
            if let Some(ticks) = self.lesson.blaze_ticks() {
                // It closes on the mark as the blaze lands.
                pen.ring(Vec2::ZERO, 44.0 + 1.6 * ticks as f32, 4.0, EMBER);
            }
            if !is_there {
                let arrow = [vec2(0.0, 0.0), vec2(30.0, -19.0), vec2(30.0, 19.0)];
                let outward = pen.facing(vec2(1.0, -1.0).normalize());
                outward
                    .at(vec2(68.0 + 8.0 * pulse, 0.0), 1.0)
                    .polygon(&arrow, GOLD);
            }
            let at = pen.point(Vec2::ZERO);
            ui.note(&format!("mark at {:.0} {:.0}", at.x, at.y));
        }
        if let Some(seat) = self.lesson.target() {
            let pen = stage::pen_at(ui, KING.point_from_own(seat));
            stage::draw_target(pen, 56.0 + 4.0 * pulse, colour);
        }
    }

    /// What to do now, and how, on the device in the pupil's hands.
    fn words(&self, app: &App) -> [Words; 2] {
        let (button, taps) = (
            stage::catch_button(app),
            app.settings.players[0].tap_to_catch,
        );
        let (holds, is_there) = (self.lesson.is_holding(), self.lesson.is_on_mark());
        match (self.lesson.step(), taps) {
            (Step::Move, _) => [text!("lesson-move"), how_to_move(app)],
            (Step::Block, _) => [text!("lesson-block"), text!("lesson-block-how")],
            (Step::Parry, _) => [text!("lesson-parry"), text!("lesson-parry-how", button)],
            (_, true) if holds && is_there => {
                [text!("lesson-throw-tap"), text!("lesson-throw-how")]
            }
            (_, false) if holds && is_there => [text!("lesson-throw"), text!("lesson-throw-how")],
            (_, true) if holds => [text!("lesson-aim-tap"), text!("lesson-aim-how")],
            (_, false) if holds => [text!("lesson-aim"), text!("lesson-aim-how")],
            (Step::Catch, true) => [text!("lesson-catch"), text!("lesson-catch-tap-how", button)],
            (Step::Catch, false) => [text!("lesson-catch"), text!("lesson-catch-how", button)],
            (_, true) => [text!("lesson-fell"), text!("lesson-fell-tap-how", button)],
            (_, false) => [text!("lesson-fell"), text!("lesson-fell-how", button)],
        }
    }

    fn draw_words(&self, app: &mut App) {
        let ([title, how], taps) = (self.words(app), app.settings.players[0].tap_to_catch);
        let (ui, strip_height) = (&mut app.ui, 28.0);
        let card = Card {
            title: &title,
            how: &how,
            strip_height,
            text_size: app.settings.text_size.share(),
        };
        let window = ui.area();
        let strip = if window.h > window.w {
            card.draw_above(ui)
        } else {
            // Over the arena's empty corner.
            let corner = Layout::new(window).to_window(Vector::new(560 * UNIT, 20 * UNIT));
            let width = ui.px(430.0);
            let left = corner.x.min(window.w - width - ui.px(10.0));
            card.draw(ui, [width, 0.4 * window.h], |_| [left, corner.y])
        };
        draw_steps(ui, strip, self.lesson.step());
        if self.lesson.is_time_to_parry() {
            stage::draw_news(ui, card.text_size, &text!("lesson-now"), GOLD);
        } else if let Some(slip) = self.lesson.slip() {
            stage::draw_news(
                ui,
                card.text_size,
                &slip_words(slip, taps),
                look::shade(EMBER, 0.4),
            );
        }
    }

    fn pause_menu(&mut self, app: &mut App) -> Next {
        let ui = &mut app.ui;
        let mut body = self.stage.pause_page(ui);
        let mut asks = |label: Words, [title, text, risky]: [Words; 3]| {
            let (row, safe) = (ui.row(&mut body), &text!("common-cancel"));
            let question = Question {
                title: &title,
                text: &text,
                safe,
                risky: &risky,
            };
            ui.risky_button(row, &label, &question)
        };
        let leave = asks(
            text!("lesson-leave"),
            [
                text!("lesson-leave-title"),
                text!("lesson-leave-text"),
                text!("lesson-leave-yes"),
            ],
        );
        let skip = app.progress.is_newcomer()
            && asks(
                text!("lesson-skip"),
                [
                    text!("lesson-skip-title"),
                    text!("lesson-skip-text"),
                    text!("lesson-skip-yes"),
                ],
            );
        ui.end_page(body);
        if skip {
            app.progress.change(Wins::pass_lesson);
        }
        if skip || leave {
            Next::Back
        } else {
            Next::Stay
        }
    }
}

fn how_to_move(app: &App) -> Words {
    let (settings, devices) = (&app.settings, &app.ui.devices);
    if devices.touch_screen {
        return text!("lesson-move-touch");
    }
    if devices.pads.iter().any(|pad| pad.connected) {
        return text!("lesson-move-pad");
    }
    let [first, second] = [0, 1].map(|set| {
        let key = |action| settings.label(settings.keys[set].key(action));
        text!(
            "lesson-key-pair",
            left = key(Action::Left),
            right = key(Action::Right)
        )
    });
    text!("lesson-move-desk", first, second)
}

fn slip_words(slip: Slip, taps: bool) -> Words {
    match (slip, taps) {
        (Slip::Missed, _) => text!("lesson-missed"),
        (Slip::Unparried(outcome), _) => stage::outcome_words(outcome),
        (Slip::NotHeld, true) => text!("lesson-not-held-tap"),
        (Slip::NotHeld, false) => text!("lesson-not-held"),
        (Slip::Wide, true) => text!("lesson-wide-tap"),
        (Slip::Wide, false) => text!("lesson-wide"),
    }
}

/// A step that is done has a full bar, the present one half of one, and the rest an empty one.
fn draw_steps(ui: &mut Ui, strip: Rect, present: Step) {
    let steps = [
        (Step::Move, text!("lesson-step-move")),
        (Step::Block, text!("lesson-step-block")),
        (Step::Parry, text!("lesson-step-parry")),
        (Step::Catch, text!("lesson-step-catch")),
        (Step::Aim, text!("lesson-step-aim")),
    ];
    let (pitch, thickness) = (strip.w / steps.len() as f32, ui.px(5.0));
    for (index, (step, name)) in steps.iter().enumerate() {
        let (filled, ink) = match step.cmp(&present) {
            Ordering::Less => (1.0, GOOD),
            Ordering::Equal => (0.5, GOLD),
            Ordering::Greater => (0.0, MUTED),
        };
        let (left, width) = (strip.x + pitch * index as f32 + 2.0, pitch - 4.0);
        let style = Text::bold(ui.px(16.0)).colour(ink).centred();
        ui.text(Rect::new(left, strip.y, width, ui.px(20.0)), name, style);
        let bar = Rect::new(left, strip.bottom() - thickness, width, thickness);
        Pen::SCREEN.rect(bar, IRON);
        Pen::SCREEN.rect(
            Rect {
                w: width * filled,
                ..bar
            },
            ink,
        );
    }
}

pub fn ending(app: &mut App) -> Next {
    look::veil(0.55);
    let ui = &mut app.ui;
    let mut body = ui.page(&text!("lesson-ready"), 500.0);
    let style = Text::body(ui.px(20.0)).centred();
    ui.wrapped(&mut body, &text!("lesson-ready-text"), style);
    if let Some(problem) = app.progress.problem() {
        ui.hint(&mut body, &problem_words(problem));
    }
    let row = ui.footer(&mut body);
    let onward = ui.primary(row, &text!("lesson-onward"));
    let row = ui.row(&mut body);
    let back = ui.button(row, &text!("lesson-back")) || ui.back();
    ui.end_page(body);
    match () {
        () if onward => Next::Replace(Box::<CampaignScreen>::default()),
        () if back => Next::Back,
        () => Next::Stay,
    }
}

impl Screen for LessonScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        self.play(app);
        self.stage.show(app, self.lesson.state());
        if self.stage.paused {
            return self.pause_menu(app);
        }
        if self.lesson.step() == Step::Done {
            let is_due = self.seconds_since_success > ENDING_SECONDS;
            return if is_due { ending(app) } else { Next::Stay };
        }
        self.draw_marks(app);
        self.draw_words(app);
        self.stage.controls(app, self.lesson.state());
        Next::Stay
    }
}
