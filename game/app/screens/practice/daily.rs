//! The day's challenge, with the results that the stored replays bear out.

use std::cmp::Reverse;

use anyhow::Result;
use bulwark_client::practice::{self, Attempt, Bests, Claim, Daily, PUPIL, Score};
use bulwark_client::stored::Stored;
use bulwark_client::{clean_text, replay_store};
use bulwark_kit::ui::{Named, Ui};
use bulwark_platform::storage::{self, Entry};
use bulwark_sim::{Replay, State};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use crate::look::Text;
use crate::look::palette::GOLD;
use crate::screens::arena::{LocalMatch, Verdict};
use crate::screens::campaign::problem_words;
use crate::screens::lobby::rules;
use crate::screens::replays::{self, OpenScreen, Viewer, date_words, score_words};
use crate::window::{App, Next, Notice, Screen};

const MOST_RESULTS: usize = 8;
/// No replay of one round is larger.
const MAX_BYTES: usize = 4 << 20;
const FILES_A_FRAME: usize = 8;

/// Someone's best result of the day.
struct Standing {
    entry: Entry,
    name: String,
    attempt: Attempt,
    /// Whether it was played here.
    is_own: bool,
}

pub struct DailyScreen {
    daily: Daily,
    bests: Stored<Bests>,
    standings: Vec<Standing>,
    /// The stored replays that are yet to be looked at. They are listed again after each other screen.
    unread: Option<Vec<Entry>>,
}

impl DailyScreen {
    pub fn new(daily: Daily) -> Self {
        Self {
            daily,
            bests: Stored::default(),
            standings: Vec::new(),
            unread: None,
        }
    }

    /// Reads a few replays, so that the menu keeps moving.
    fn read_on(&mut self) {
        let unread = self.unread.get_or_insert_with(|| {
            (self.bests, self.standings) = (Stored::open(), Vec::new());
            replay_store::stored().unwrap_or_default()
        });
        let mut newest = unread.drain(..FILES_A_FRAME.min(unread.len()));
        let found = newest
            .by_ref()
            .filter_map(|entry| standing(self.daily, entry));
        self.standings.extend(found);
        (self.standings).sort_by_key(|standing| Reverse(standing.attempt.score.rank()));
        let mut seen = Vec::new();
        self.standings.retain(|it| {
            let who = (it.is_own, it.name.clone(), it.attempt.is_assisted());
            !seen.contains(&who) && {
                seen.push(who);
                true
            }
        });
    }

    fn show_results(&self, ui: &mut Ui, body: &mut Rect) -> Option<Result<Box<dyn Screen>>> {
        let mut next: Option<Result<Box<dyn Screen>>> = None;
        ui.section(body, &text!("daily-results"));
        show_bests(ui, body, self.daily, &self.bests);
        for (place, standing) in self.standings.iter().take(MOST_RESULTS).enumerate() {
            let (name, score) = (&standing.name, score_words(standing.attempt.score));
            let label = match standing.attempt.is_assisted() {
                true => text!("daily-standing-assisted", name, score),
                false => text!("daily-standing", name, score),
            };
            let row = ui.take(body, 38.0);
            if ui.button(row, &Named(format!("daily-result-{}", place + 1), label)) {
                next =
                    Some(replays::read(&standing.entry).map(|it| Box::new(Viewer::new(it)) as _));
            }
        }
        ui.hint(body, &text!("daily-sharing"));
        let (row, label) = (ui.take(body, 38.0), text!("daily-save"));
        match self.standings.iter().find(|standing| standing.is_own) {
            Some(best) if ui.button(row, &label) => match export(self.daily, best) {
                Ok(place) => ui.toast(text!("daily-saved", place)),
                Err(error) => ui.toast(clean_text::sentence(error)),
            },
            Some(_) => {}
            None => ui.disabled(row, &label),
        }
        let row = ui.take(body, 38.0);
        if ui.button(row, &text!("daily-open")) {
            next = Some(Ok(Box::new(OpenScreen::new())));
        }
        next
    }
}

/// The result in a stored replay, if it is a fair one of this day.
fn standing(daily: Daily, entry: Entry) -> Option<Standing> {
    let text = storage::read(&entry.name, MAX_BYTES).ok()??;
    // Reading a replay plays all of it, and few are of this day.
    text.lines().next()?.find(&daily.seed().to_string())?;
    let replay = Replay::parse(&text).ok()?;
    let claim = Claim::of(&replay).filter(|claim| claim.daily == daily)?;
    Some(Standing {
        name: crate::scene::display_name(&replays::names(&replay), PUPIL).to_string(),
        attempt: claim.attempt.ok()?,
        is_own: replay_store::started_at(&entry).is_some(),
        entry,
    })
}

/// Hands the player a copy of a replay, and says where it is.
fn export(daily: Daily, standing: &Standing) -> Result<String> {
    let text = replays::read_text(&standing.entry)?;
    let ticks = standing.attempt.score.ticks;
    storage::export(
        &format!("daily/bulwark-daily-{}-{ticks}.replay", daily.0),
        text.as_bytes(),
    )
}

/// The player's own best results of the day, and their run of wins.
pub fn show_bests(ui: &mut Ui, body: &mut Rect, daily: Daily, bests: &Bests) {
    let best = |is_assisted| bests.day(daily, is_assisted).map(score_words);
    let days = bests.streak(daily);
    let lines = [
        best(false).map(|score| text!("daily-best", score)),
        best(true).map(|score| text!("daily-best-assisted", score)),
        (days > 1).then(|| text!("daily-streak", days)),
    ];
    for words in lines.iter().flatten() {
        ui.wrapped(body, words, Text::bold(ui.px(16.0)).colour(GOLD));
    }
}

/// Stores a result, and words it.
fn judge(daily: Daily, app: &mut App, state: &State) -> Verdict {
    let (score, is_assisted) = (Score::of(state), practice::is_assisted(state.setup()));
    let mut bests = Stored::<Bests>::open();
    let before = bests.day(daily, is_assisted);
    bests.change(|bests| bests.add_day(daily, score, is_assisted));
    if let Some(problem) = bests.problem() {
        app.ui.toast(problem_words(problem));
    }
    let note: Words = match before.filter(|before| before.rank() >= score.rank()) {
        Some(best) => text!(
            "daily-verdict",
            score = score_words(score),
            best = score_words(best)
        ),
        None => text!("daily-verdict-best", score = score_words(score)),
    };
    Verdict {
        note: note.into(),
        won: score.won,
    }
}

impl Screen for DailyScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        self.read_on();
        let (ui, daily, mut next) = (&mut app.ui, self.daily, None);
        let mut body = ui.page(&text!("daily-title"), 900.0);
        ui.two_columns(&mut body, 0.5, |ui, column, body| {
            if column == 1 {
                next = self.show_results(ui, body);
                return;
            }
            ui.section(body, &date_words(daily));
            rules::show_ground(ui, body, &daily.setup().options);
            ui.paragraph(body, &text!("daily-goal"));
        });
        let [back, play] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let plays = ui.primary(play, &text!("daily-play"));
        if ui.appearing() {
            ui.focus_last();
        }
        ui.end_page(body);
        if plays {
            let judged =
                |screen: LocalMatch| screen.judged_by(move |app, state| judge(daily, app, state));
            next = Some(LocalMatch::new(daily.plan(), app).map(|it| Box::new(judged(it)) as _));
        }
        match next {
            Some(opened) => {
                self.unread = None;
                Next::Push(opened.unwrap_or_else(|error| Notice::boxed(&error)))
            }
            None if back => Next::Back,
            None => Next::Stay,
        }
    }
}
