//! The campaign: its road of battles, and what the chosen one holds.

mod briefing;
mod road;

use bulwark_client::campaign::{self, BATTLES, MOST_STARS, Record, STAR_BRICKS};
use bulwark_client::clean_text::sentence;
use bulwark_client::seats::seed_from_clock;
use bulwark_sim::State;

use super::arena::{LocalMatch, Verdict};
use crate::look::Text;
use crate::look::palette::{BAD, GOLD};
use crate::window::{App, Next, Notice, Screen};

#[derive(Default)]
pub struct CampaignScreen {
    chosen: usize,
    /// How far the road was open in the last frame, so that a win moves the choice on.
    frontier: Option<Option<usize>>,
}

impl Screen for CampaignScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, progress, .. } = app;
        let next_battle = progress.next_battle();
        if self.frontier.replace(next_battle) != Some(next_battle) {
            self.chosen = next_battle.unwrap_or(BATTLES.len() - 1);
        }
        let mut body = ui.page("Campaign", 980.0);
        if let Some(problem) = progress.problem() {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        if progress.is_unreadable() {
            let row = ui.row(&mut body);
            if ui.button(row, "Put that file aside, and start a new one") {
                ui.toast(match progress.start_afresh() {
                    Ok(place) => format!("The old file is now {place}"),
                    Err(error) => sentence(error),
                });
            }
        }
        if next_battle.is_none() && !ui.short() {
            let words = "The crown is yours. Every battle stays open, for the stars that are left.";
            let all = progress.stars() == MOST_STARS * BATTLES.len() as u8;
            let words = if all {
                "The crown is yours, with every star."
            } else {
                words
            };
            ui.wrapped(
                &mut body,
                words,
                Text::bold(ui.px(19.0)).colour(GOLD).centred(),
            );
        }
        let (mut confirmed, mut back, mut fight) = (false, false, false);
        ui.two_columns(&mut body, 0.46, |ui, column, body| {
            if column == 0 {
                confirmed = road::show(ui, body, progress, &mut self.chosen);
            } else {
                briefing::show(ui, body, self.chosen, progress);
            }
            // The buttons go where there is room for them.
            if (column == 0) != (ui.short() && !ui.narrow()) {
                return;
            }
            let [left, right] = ui.split(ui.take(body, 48.0));
            back = ui.button(left, "Back") || ui.back();
            fight = ui.primary(right, "Fight");
            if ui.appearing() {
                ui.focus_last();
            }
        });
        ui.end_page(body);
        if fight || confirmed {
            let battle = self.chosen;
            return Next::Push(
                match LocalMatch::new(BATTLES[battle].plan(seed_from_clock()), app) {
                    Ok(screen) => {
                        Box::new(screen.judged_by(move |app, state| judge(battle, app, state)))
                    }
                    Err(error) => Notice::boxed(&error),
                },
            );
        }
        if back { Next::Back } else { Next::Stay }
    }
}

/// Stores a win, and words the result.
fn judge(index: usize, app: &mut App, state: &State) -> Verdict {
    let (battle, stars) = (&BATTLES[index], campaign::stars(state));
    if stars == 0 {
        return Verdict {
            note: battle.advice.to_owned(),
            won: false,
        };
    }
    let ticks = state.round_ticks();
    app.progress.win(battle, Record { stars, ticks });
    if let Some(problem) = app.progress.problem() {
        app.ui.toast(problem);
    }
    let headline = if index + 1 == BATTLES.len() {
        "The crown is yours".to_owned()
    } else {
        format!("Battle {} is won", index + 1)
    };
    let earned = match (stars, STAR_BRICKS.get(usize::from(stars) - 1)) {
        (1, Some(bricks)) => format!("one star. Keep {bricks} bricks for two"),
        (_, Some(bricks)) => format!("two stars. Keep {bricks} bricks for three"),
        (_, None) => "all three stars".to_owned(),
    };
    Verdict {
        note: format!("{headline}, with {earned}."),
        won: true,
    }
}
