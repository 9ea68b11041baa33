//! The campaign: its road of battles, and what the chosen one holds.

mod briefing;
mod road;

use std::sync::LazyLock;

use bulwark_client::campaign::{self, Battle, Company, MOST_STARS, Record, STAR_BRICKS};
use bulwark_client::clean_text::sentence;
use bulwark_client::practice::is_assisted;
use bulwark_client::seats::seed_from_clock;
use bulwark_client::stored::{Mergeable, Problem, Stored};
use bulwark_kit::ui::Ui;
use bulwark_sim::State;
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::arena::{LocalMatch, Verdict};
use crate::look::Text;
use crate::look::palette::{BAD, GOLD};
use crate::window::{App, Next, Notice, Screen};
pub use road::star;

pub static BATTLES: LazyLock<Vec<Battle>> = LazyLock::new(|| {
    campaign::parse(include_str!("../../../../assets/campaign/battles.toml"))
        .expect("the campaign's file is valid")
});

#[derive(Default)]
pub struct CampaignScreen {
    chosen: usize,
    company: Company,
    /// How far the road was open in the last frame, so that a win moves the choice on.
    frontier: Option<Option<usize>>,
}

impl CampaignScreen {
    fn choose_company(&mut self, ui: &mut Ui, body: &mut Rect) {
        let (row, mut index) = (ui.take(body, 38.0), self.company as usize);
        let names = [text!("campaign-alone"), text!("campaign-together")];
        ui.picker(row, &text!("campaign-players"), &mut index, &names);
        self.company = Company::ALL[index];
    }

    fn fight(&self, app: &App) -> Box<dyn Screen> {
        let battle = self.chosen;
        match LocalMatch::new(BATTLES[battle].plan(self.company, seed_from_clock()), app) {
            Ok(screen) => Box::new(screen.judged_by(move |app, state| judge(battle, app, state))),
            Err(error) => Notice::boxed(&error),
        }
    }
}

impl Screen for CampaignScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, progress, .. } = app;
        let next_battle = progress.next_battle(&BATTLES);
        if self.frontier.replace(next_battle) != Some(next_battle) {
            self.chosen = next_battle.unwrap_or(BATTLES.len() - 1);
        }
        let mut body = ui.page(&text!("campaign-title"), 980.0);
        show_problem(ui, &mut body, progress);
        if next_battle.is_none() && !ui.short() {
            let words = match BATTLES.iter().all(|it| progress.stars(it) == MOST_STARS) {
                true => text!("campaign-crowned-with-all"),
                false => text!("campaign-crowned"),
            };
            let style = Text::bold(ui.px(19.0)).colour(GOLD).centred();
            ui.wrapped(&mut body, &words, style);
        }
        let (mut confirmed, mut back, mut fight) = (false, false, false);
        ui.two_columns(&mut body, 0.46, |ui, column, body| {
            if column == 0 {
                confirmed = road::show(ui, body, progress, &mut self.chosen);
                self.choose_company(ui, body);
            } else {
                briefing::show(ui, body, &BATTLES[self.chosen], self.company, progress);
            }
            // The buttons go where there is room for them.
            if (column == 0) != ui.narrow() {
                return;
            }
            let [left, right] = ui.split(ui.take(body, 48.0));
            back = ui.button(left, &text!("common-back")) || ui.back();
            fight = ui.primary(right, &text!("campaign-fight"));
            if ui.appearing() {
                ui.focus_last();
            }
        });
        ui.end_page(body);
        match () {
            () if fight || confirmed => Next::Push(self.fight(app)),
            () if back => Next::Back,
            () => Next::Stay,
        }
    }
}

pub fn problem_words(
    Problem {
        cause,
        is_unreadable,
    }: &Problem,
) -> Words {
    match is_unreadable {
        true => text!("campaign-unreadable", cause),
        false => text!("campaign-unwritable", cause),
    }
}

/// Says why a file is not being saved, if so, and offers to put an unreadable one aside.
pub fn show_problem(ui: &mut Ui, body: &mut Rect, file: &mut Stored<impl Mergeable>) {
    let Some(problem) = file.problem() else {
        return;
    };
    ui.wrapped(
        body,
        &problem_words(problem),
        Text::body(ui.px(17.0)).colour(BAD),
    );
    if !problem.is_unreadable {
        return;
    }
    let row = ui.row(body);
    if ui.button(row, &text!("campaign-start-afresh")) {
        match file.start_afresh() {
            Ok(place) => ui.toast(text!("campaign-put-aside", place)),
            Err(error) => ui.toast(sentence(error)),
        }
    }
}

/// Stores a win, and words the result.
fn judge(index: usize, app: &mut App, state: &State) -> Verdict {
    let (battle, stars) = (&BATTLES[index], campaign::stars(state));
    if stars == 0 {
        return Verdict {
            note: battle.advice().into(),
            won: false,
        };
    }
    let record = Record {
        stars,
        ticks: state.round_ticks(),
    };
    (app.progress).change(|wins| wins.add(&battle.id, record, is_assisted(state.setup())));
    if let Some(problem) = app.progress.problem() {
        app.ui.toast(problem_words(problem));
    }
    let headline = match index + 1 {
        last if last == BATTLES.len() => text!("campaign-last-won"),
        number => text!("campaign-battle-won", number),
    };
    let earned = match stars {
        1 => text!("campaign-one-star", bricks = STAR_BRICKS[0]),
        2 => text!("campaign-two-stars", bricks = STAR_BRICKS[1]),
        _ => text!("campaign-three-stars"),
    };
    Verdict {
        note: text!("campaign-verdict", headline, earned).into(),
        won: true,
    }
}
