//! One drill, and its result.

use bulwark_client::practice::{self, BALLS_IN_DRILL, Bests, Drill, Medal, Outcome, PUPIL, Skill};
use bulwark_client::seats::seed_from_clock;
use bulwark_client::stored::Stored;
use bulwark_kit::ui::{Question, Ui};
use bulwark_sim::Vector;
use bulwark_sim::geometry::{CENTRE, UNIT};
use bulwark_words::{text, text_of};
use macroquad::math::{Rect, Vec2, vec2};

use super::medal;
use crate::look::palette::{BAD, EMBER, GOLD, GOOD, IRON, MUTED, PARCHMENT};
use crate::look::{self, Pen, Text};
use crate::scene::Layout;
use crate::screens::campaign::problem_words;
use crate::screens::lesson::stage::{self, Card, Stage};
use crate::sound::Cue;
use crate::window::{App, Next, Screen};

/// Time to read how the last ball went, and to take a hand off the button.
const ENDING_SECONDS: f32 = 1.6;

pub struct DrillScreen {
    pub drill: Drill,
    stage: Stage,
    speed: f32,
    bests: Stored<Bests>,
    /// The best result before this one, of those with assists or those without.
    best: Option<u32>,
    seconds_since_end: f32,
}

impl DrillScreen {
    pub fn new(app: &App, skill: Skill) -> Self {
        let (mut assists, speed) = (app.settings.assists(0), app.settings.game_speed.share());
        assists.slowed = speed < 1.0;
        let (drill, bests) = (
            Drill::new(skill, assists, seed_from_clock()),
            Stored::<Bests>::open(),
        );
        Self {
            stage: Stage::new(app, drill.state()),
            best: bests.drill(skill, assists.any()),
            drill,
            speed,
            bests,
            seconds_since_end: 0.0,
        }
    }

    fn play(&mut self, app: &mut App) {
        let ticks = (self.stage).begin_frame(app, self.speed, !self.drill.is_done());
        for _ in 0..ticks {
            let (events, outcome) = self.drill.tick(self.stage.input(self.drill.state()));
            self.stage.happened(self.drill.state(), &events);
            let Some(outcome) = outcome else { continue };
            app.ui.announce(&stage::outcome_words(outcome));
            if outcome.points() > 0 {
                app.sound.play(Cue::Success);
            }
            if self.drill.is_done() {
                let (skill, points) = (self.drill.skill(), self.drill.points());
                let is_assisted = practice::is_assisted(self.drill.state().setup());
                (self.bests).change(|bests| bests.add_drill(skill, points, is_assisted));
            }
        }
    }

    fn draw_ring(&self, ui: &mut Ui) {
        let landing = self.drill.landing();
        let Some(ring) = landing.map(|(_, ring)| ring).or(self.drill.ring_in(0)) else {
            return;
        };
        let (pen, radius) = (stage::pen_at(ui, ring.centre), (ring.radius / UNIT) as f32);
        let colour = if landing.is_some() { MUTED } else { GOLD };
        pen.glow(Vec2::ZERO, 1.8 * radius, look::fade(colour, 0.3));
        stage::draw_target(pen, radius, colour);
        if let Some((at, _)) = landing {
            draw_cross(stage::pen_at(ui, at), 16.0, PARCHMENT);
        }
    }

    fn draw_words(&self, app: &mut App) {
        let (skill, button) = (self.drill.skill(), stage::catch_button(app));
        let how = match (skill, app.settings.players[0].tap_to_catch) {
            (Skill::Parry, _) => text!("practice-how-parry", button),
            (Skill::Throw, false) => text!("practice-how-throw", button),
            (Skill::Throw, true) => text!("practice-how-throw-tap", button),
            (Skill::Bank, _) => text!("practice-how-bank"),
        };
        let (ui, title) = (&mut app.ui, text_of("practice-name", skill.id()));
        let card = Card {
            title: &title,
            how: &how,
            strip_height: 44.0,
            text_size: app.settings.text_size.share(),
        };
        let (window, margin) = (ui.area(), ui.px(8.0));
        let strip = if window.h > window.w {
            card.draw_above(ui)
        } else {
            // Every corner is in use, so it stands beside the arena.
            let side = Layout::new(window).to_window(CENTRE + Vector::new(530 * UNIT, 0));
            let width = (window.w - side.x - margin).clamp(ui.px(170.0), ui.px(280.0));
            let left = side.x.min(window.w - width - margin);
            card.draw(ui, [width, 0.7 * window.h], |height| {
                [left, (0.42 * (window.h - height)).max(margin)]
            })
        };
        let half = Rect {
            h: strip.h / 2.0,
            ..strip
        };
        draw_tally(half, self.drill.outcomes());
        let points = text!("practice-points", points = self.drill.points());
        let style = Text::bold(ui.px(19.0)).colour(GOLD).centred();
        ui.text(half.offset(vec2(0.0, half.h + ui.px(3.0))), &points, style);
        if let Some(outcome) = self.drill.news() {
            let colour = if outcome.points() > 0 {
                GOOD
            } else {
                look::shade(EMBER, 0.4)
            };
            stage::draw_news(ui, card.text_size, &stage::outcome_words(outcome), colour);
        }
    }

    fn again(&self, app: &App) -> Next {
        Next::Replace(Box::new(Self::new(app, self.drill.skill())))
    }

    fn pause_menu(&mut self, app: &mut App) -> Next {
        let ui = &mut app.ui;
        let mut body = self.stage.pause_page(ui);
        let has_points = self.drill.points() > 0;
        let mut asks = |label, title: &str, risky: &str| {
            let (row, text, safe) = (
                ui.row(&mut body),
                &text!("practice-stop-text"),
                &text!("common-cancel"),
            );
            let pressed = ui.button(row, &label);
            let question = Question {
                title,
                text,
                safe,
                risky,
            };
            ui.confirmed(pressed && has_points, &question) || (pressed && !has_points)
        };
        let restarts = asks(
            text!("practice-restart"),
            &text!("practice-restart-title"),
            &text!("practice-restart-yes"),
        );
        let leaves = asks(
            text!("common-leave"),
            &text!("practice-leave-title"),
            &text!("lesson-leave-yes"),
        );
        ui.end_page(body);
        match () {
            () if restarts => self.again(app),
            () if leaves => Next::Back,
            () => Next::Stay,
        }
    }

    fn result(&self, app: &mut App) -> Next {
        look::veil(0.6);
        let (ui, points) = (&mut app.ui, self.drill.points());
        let mut body = ui.page(&text_of("practice-name", self.drill.skill().id()), 720.0);
        ui.two_columns(&mut body, 0.42, |ui, column, body| match column {
            0 => self.draw_score(ui, body, points),
            _ => draw_outcomes(ui, body, self.drill.outcomes()),
        });
        if let Some(problem) = self.bests.problem() {
            ui.hint(&mut body, &problem_words(problem));
        }
        let [again, back] = ui.split(ui.footer(&mut body));
        let again = ui.primary(again, &text!("practice-again"));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        ui.end_page(body);
        match () {
            () if again => self.again(app),
            () if back => Next::Back,
            () => Next::Stay,
        }
    }

    fn draw_score(&self, ui: &mut Ui, body: &mut Rect, points: u32) {
        let (medal, picture) = (Medal::of(points), ui.take(body, 110.0));
        medal::draw(Pen::SCREEN.at(picture.center(), picture.h / 2.0), medal);
        ui.wrapped(
            body,
            &medal::name(medal),
            Text::display(ui.px(30.0)).centred(),
        );
        let style = Text::bold(ui.px(22.0)).colour(GOLD).centred();
        ui.wrapped(body, &text!("practice-points", points), style);
        let is_assisted = self.drill.state().setup().assists[PUPIL].any();
        let best = match self.best.filter(|best| *best >= points) {
            Some(best) => super::best_words(best, is_assisted),
            None if is_assisted => text!("practice-new-best-assisted"),
            None => text!("practice-new-best"),
        };
        let next = Medal::ALL.into_iter().find(|next| next.points() > points);
        let next = next.map(|next| {
            text!(
                "practice-next-medal",
                medal = medal::name(Some(next)),
                points = next.points()
            )
        });
        for words in [Some(best), next].into_iter().flatten() {
            ui.wrapped(body, &words, Text::body(ui.px(17.0)).centred());
        }
    }
}

fn draw_outcomes(ui: &mut Ui, body: &mut Rect, outcomes: &[Outcome]) {
    for outcome in outcomes {
        let (style, indent) = (Text::body(ui.px(16.0)), ui.px(26.0));
        let at = body.point() + vec2(ui.px(9.0), style.line_height() / 2.0);
        draw_mark(Pen::SCREEN.at(at, ui.px(8.0)), Some(outcome));
        let mut rest = Rect {
            x: body.x + indent,
            w: body.w - indent,
            ..*body
        };
        ui.wrapped(&mut rest, &stage::outcome_words(*outcome), style);
        body.y = rest.y;
    }
}

/// A tick or a cross for each ball so far, and a dot for each to come.
fn draw_tally(rect: Rect, outcomes: &[Outcome]) {
    let pitch = rect.w / BALLS_IN_DRILL as f32;
    for ball in 0..BALLS_IN_DRILL {
        let at = vec2(rect.x + pitch * (ball as f32 + 0.5), rect.center().y);
        draw_mark(
            Pen::SCREEN.at(at, 0.4 * pitch.min(rect.h)),
            outcomes.get(ball),
        );
    }
}

fn draw_mark(pen: Pen, outcome: Option<&Outcome>) {
    match outcome.map(|outcome| outcome.points()) {
        None => pen.disc(Vec2::ZERO, 0.5, IRON),
        Some(0) => draw_cross(pen, 0.7, BAD),
        Some(_) => pen.path(
            &[vec2(-0.9, 0.0), vec2(-0.3, 0.7), vec2(0.9, -0.8)],
            0.35,
            GOOD,
        ),
    }
}

fn draw_cross(pen: Pen, size: f32, colour: macroquad::color::Color) {
    for way in [vec2(size, size), vec2(size, -size)] {
        pen.line(-way, way, 0.45 * size, colour);
    }
}

impl Screen for DrillScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        self.play(app);
        self.stage.show(app, self.drill.state());
        if self.stage.paused {
            return self.pause_menu(app);
        }
        if self.drill.is_done() {
            self.seconds_since_end += app.seconds;
            if self.seconds_since_end > ENDING_SECONDS {
                return self.result(app);
            }
        }
        self.draw_ring(&mut app.ui);
        self.draw_words(app);
        self.stage.controls(app, self.drill.state());
        Next::Stay
    }
}
