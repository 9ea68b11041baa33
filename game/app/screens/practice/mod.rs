//! Practice: the drills with their medals, the daily challenge, and the lesson again.

mod daily;
mod drill;
mod medal;

use bulwark_client::practice::{Bests, Daily, Medal, Skill};
use bulwark_client::stored::Stored;
use bulwark_kit::ui::Ui;
use bulwark_words::{Text as Words, text, text_of};
use macroquad::math::Rect;

use super::campaign::show_problem;
use super::lesson::LessonScreen;
use crate::look::palette::{GOLD, MUTED};
use crate::look::{Pen, Text};
use crate::window::{App, Next, Screen};
pub use daily::DailyScreen;
pub use drill::DrillScreen;

#[derive(Default)]
pub struct PracticeScreen {
    /// It is read again after each other screen.
    bests: Option<Stored<Bests>>,
}

impl Screen for PracticeScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let (ui, bests) = (&mut app.ui, self.bests.get_or_insert_with(Stored::open));
        let mut body = ui.page(&text!("practice-title"), 820.0);
        show_problem(ui, &mut body, bests);
        let mut chosen = None;
        for skill in Skill::ALL {
            chosen = offer_drill(ui, &mut body, skill, bests)
                .then_some(skill)
                .or(chosen);
        }
        let (today, mut daily) = (Daily::today(), false);
        ui.two_columns(&mut body, 0.42, |ui, column, body| {
            if column == 0 {
                let row = ui.take(body, 52.0);
                daily = ui.primary(row, &text!("daily-title"));
                return;
            }
            ui.paragraph(body, &text!("daily-about"));
            daily::show_bests(ui, body, today, bests);
        });
        let [back, lesson] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let lesson = ui.button(lesson, &text!("guide-lesson"));
        ui.end_page(body);
        let screen: Box<dyn Screen> = match chosen {
            Some(skill) => Box::new(DrillScreen::new(app, skill)),
            None if daily => Box::new(DailyScreen::new(today)),
            None if lesson => Box::new(LessonScreen::new(app)),
            None => return if back { Next::Back } else { Next::Stay },
        };
        self.bests = None;
        Next::Push(screen)
    }
}

/// Returns whether the drill was chosen.
fn offer_drill(ui: &mut Ui, body: &mut Rect, skill: Skill, bests: &Bests) -> bool {
    let results = [false, true].map(|is_assisted| (bests.drill(skill, is_assisted), is_assisted));
    let medal = results
        .iter()
        .filter_map(|(points, _)| Medal::of((*points)?))
        .max();
    let mut is_chosen = false;
    ui.two_columns(body, 0.42, |ui, column, body| {
        if column == 0 {
            let room = ui.px(56.0).min(body.w / 4.0);
            let mut rest = Rect {
                x: body.x + room,
                w: body.w - room,
                ..*body
            };
            let row = ui.take(&mut rest, 52.0);
            let place = Rect {
                x: body.x,
                w: room,
                ..row
            };
            medal::draw(Pen::SCREEN.at(place.center(), 0.46 * room), medal);
            is_chosen = ui.button(row, &text_of("practice-name", skill.id()));
            body.y = rest.y;
            return;
        }
        ui.paragraph(body, &text_of("practice-about", skill.id()));
        for (points, is_assisted) in results {
            if let Some(points) = points {
                ui.wrapped(
                    body,
                    &best_words(points, is_assisted),
                    Text::bold(ui.px(16.0)).colour(GOLD),
                );
            }
        }
        if results.iter().all(|(points, _)| points.is_none()) {
            ui.wrapped(
                body,
                &text!("practice-untried"),
                Text::body(ui.px(16.0)).colour(MUTED),
            );
        }
    });
    ui.take(body, 4.0);
    is_chosen
}

fn best_words(points: u32, is_assisted: bool) -> Words {
    let medal = medal::name(Medal::of(points));
    match is_assisted {
        true => text!("practice-best-assisted", points, medal),
        false => text!("practice-best", points, medal),
    }
}
