//! The duel: the board, Tron's memory beside it, and what is going on in words.

use bulwark_client::clean_text::sentence;
use bulwark_client::tron::{MemoryFile, Rivalry, words};
use bulwark_kit::ui::{Question, Ui, inset};
use bulwark_tron::duel::{Duel, Grid, Outcome, Outlook, Rules, Side, Trapper, train};
use bulwark_words::{Text as Words, text};
use macroquad::prelude::Rect;

use super::board_view::BoardView;
use super::workshop::Workshop;
use super::{MemoryScreen, sheet, table};
use crate::look::palette::{GOLD, MUTED};
use crate::look::{self, Text};
use crate::sound::Cue;
use crate::window::{App, Next, Screen};

const PRACTICE_DUELS: u32 = 10;

pub struct DuelScreen {
    file: MemoryFile,
    rivalry: Rivalry,
    board_view: BoardView,
    trapper: Trapper,
    grids: Vec<Grid>,
    left_to_learn: Words,
    next_seed: u64,
    workshop: Option<Workshop>,
    /// Set while the file may hold something else than `rivalry`.
    stale: bool,
    /// Set until the pieces that were last chosen have been taken from the settings.
    resumes: bool,
}

impl DuelScreen {
    /// With the pieces that were last chosen.
    pub fn new() -> Self {
        let seed = bulwark_client::seats::seed_from_clock().into();
        Self {
            resumes: true,
            ..Self::with(MemoryFile::default(), Rules::default(), seed)
        }
    }

    pub fn with(file: MemoryFile, rules: Rules, seed: u64) -> Self {
        let rivalry = Rivalry::new(rules);
        Self {
            file,
            board_view: BoardView::new(Duel::new(rules, rivalry.lessons, seed)),
            trapper: Trapper::new(rules, seed),
            grids: Vec::new(),
            left_to_learn: Words::default(),
            rivalry,
            next_seed: seed,
            workshop: None,
            stale: true,
            resumes: false,
        }
    }

    fn load(&mut self, ui: &mut Ui) {
        self.stale = false;
        let shown = self.rivalry;
        match self.file.load() {
            Ok(memory) => self.rivalry = memory.rivalry(self.rivalry.rules),
            Err(error) => ui.toast(text!("duel-not-loaded", problem = sentence(error))),
        }
        if self.grids.is_empty() || self.rivalry != shown {
            self.start_duel();
        }
    }

    fn refresh_table(&mut self) {
        self.grids = self.rivalry.grids();
        let outlook = Outlook::new(self.rivalry.rules, &self.rivalry.lessons);
        self.left_to_learn = words::left_to_learn(&outlook);
    }

    fn save(&mut self, ui: &mut Ui) {
        if let Err(error) = self.file.save_rivalry(&mut self.rivalry) {
            ui.toast(sentence(error));
        }
        self.refresh_table();
    }

    fn start_duel(&mut self) {
        let Rivalry { rules, lessons, .. } = self.rivalry;
        self.board_view = BoardView::new(Duel::new(rules, lessons, self.next_seed));
        self.refresh_table();
        self.next_seed = self.next_seed.wrapping_add(1);
    }

    fn practise(&mut self, ui: &mut Ui) {
        let training = train(
            self.rivalry.rules,
            &mut self.rivalry.lessons,
            PRACTICE_DUELS,
            self.next_seed,
        );
        self.rivalry.count(training.games, training.losses);
        self.save(ui);
        self.start_duel();
        let no_hope = words::no_hope(self.rivalry.rules, &self.board_view.outlook);
        let next = no_hope.unwrap_or(text!("duel-now-you"));
        self.board_view.remark = text!("common-sentences", first = words::training(training), next);
    }

    fn hint(&mut self) {
        let view = &mut self.board_view;
        if let Some((square, prospect)) = view.outlook.hint(&view.duel, &mut self.trapper) {
            view.hint = Some(square);
            view.remark = text!(
                "duel-try",
                square = square.to_string(),
                prospect = words::prospect(prospect)
            );
        }
    }

    /// Whether to do what was `pressed`. While that would end a duel, the player is asked first.
    fn may_end_duel(&self, ui: &mut Ui, pressed: bool, risky: &str) -> bool {
        let duel = &self.board_view.duel;
        if duel.outcome().is_some() || duel.moves_left() == Duel::MOVE_LIMIT {
            return pressed;
        }
        let question = Question {
            title: &text!("duel-give-up"),
            text: &text!("duel-give-up-why"),
            safe: &text!("duel-play-on"),
            risky,
        };
        ui.confirmed(pressed, &question)
    }

    fn board(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Cue> {
        let in_sight = (ui.area().h - ui.plain_px(100.0)) / ui.px(1.0);
        let side = (body.w / ui.px(1.0)).min(410.0).min(in_sight);
        let strip = ui.take(body, side);
        let picked = self
            .board_view
            .draw(ui, inset(strip, (strip.w - strip.h) / 2.0, 0.0));
        picked.map(|square| match self.board_view.play(square) {
            Ok(()) => Cue::Bounce,
            Err(why) => {
                self.board_view.remark = why;
                Cue::Error
            }
        })
    }

    fn status(&self, ui: &mut Ui, body: &mut Rect) {
        let duel = &self.board_view.duel;
        let (headline, detail) = words::ending(duel).unwrap_or_else(|| {
            let thinking = duel.turn() == Some(Side::Tron);
            (
                if thinking {
                    text!("duel-thinking")
                } else {
                    text!("duel-your-move")
                },
                self.board_view.remark.clone(),
            )
        });
        let well = ui.take(body, 132.0);
        look::well(well, ui.px(1.0));
        let mut inner = inset(well, ui.px(12.0), ui.px(9.0));
        let left = text!("duel-moves-left", count = duel.moves_left());
        let aside = if duel.outcome().is_none() {
            left
        } else {
            Words::default()
        };
        heading(ui, &mut inner, &headline, &aside);
        inner.y -= ui.px(6.0);
        ui.wrapped(&mut inner, &detail, Text::body(ui.px(16.0)));
    }

    fn memory_column(&self, ui: &mut Ui, body: &mut Rect) {
        let tally = words::tally(&self.rivalry);
        heading(ui, body, &text!("duel-knows"), &tally);
        table::draw(
            ui,
            body,
            &self.grids,
            self.rivalry.rules.enemy,
            self.board_view.row(),
        );
        ui.hint(body, &self.left_to_learn);
    }

    fn buttons(&mut self, ui: &mut Ui, body: &mut Rect) -> Next {
        let rows: &[usize] = match (ui.narrow(), ui.short()) {
            (true, _) => &[2, 2, 3],
            (_, true) => &[3, 2, 2],
            _ => &[7],
        };
        let mut places = Vec::new();
        for &count in rows {
            let row = ui.row(body);
            places.extend((0..count).map(|index| ui.part(row, index, count)));
        }
        let [again, hint, practise, pieces, print, memory, back] =
            std::array::from_fn(|index| places[index]);
        let over = self.board_view.duel.outcome().is_some();
        let button = if over { Ui::primary } else { Ui::button };
        let pressed = button(ui, again, &text!("duel-new"));
        if self.may_end_duel(ui, pressed, &text!("duel-yes-new")) {
            self.start_duel();
        }
        if ui.button(hint, &text!("duel-hint")) {
            self.hint();
        }
        let pressed = ui.button(practise, &text!("duel-practise"));
        if self.may_end_duel(ui, pressed, &text!("duel-yes-practise")) {
            self.practise(ui);
        }
        let pressed = ui.button(pieces, &text!("duel-pieces"));
        if self.may_end_duel(ui, pressed, &text!("duel-yes-pieces")) {
            self.workshop = Some(Workshop::new(self.rivalry.rules));
        }
        if ui.button(print, &text!("duel-print")) {
            let offered = sheet::offer(self.rivalry.rules, &self.rivalry.lessons);
            ui.toast(offered.unwrap_or_else(sentence));
        }
        if ui.button(memory, &text!("duel-memory")) {
            self.stale = true;
            return Next::Push(Box::new(MemoryScreen::with(self.file.clone())));
        }
        let pressed = ui.button(back, &text!("common-back")) || ui.back();
        if self.may_end_duel(ui, pressed, &text!("duel-yes-leave")) {
            Next::Back
        } else {
            Next::Stay
        }
    }

    fn change_rules(&mut self, rules: Rules) {
        if rules != self.rivalry.rules {
            *self = Self::with(self.file.clone(), rules, self.next_seed);
        }
    }
}

/// A heading, with a figure beside it if there is room, or else below it.
fn heading(ui: &mut Ui, body: &mut Rect, title: &str, aside: &str) {
    let (large, small) = (Text::bold(ui.px(19.0)), Text::body(ui.px(15.5)));
    let fits = large.width(title) + ui.px(12.0) + small.width(aside) <= body.w;
    let line = Rect {
        h: large.line_height(),
        ..*body
    };
    ui.wrapped(body, title, large.colour(GOLD));
    match aside {
        "" => {}
        _ if fits => ui.text(line, aside, small.colour(MUTED).right()),
        _ => ui.wrapped(body, aside, small.colour(MUTED)),
    }
}

impl Screen for DuelScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        look::backdrop();
        if std::mem::take(&mut self.resumes) {
            self.change_rules(app.settings.duel.unwrap_or_default());
        }
        if let Some(workshop) = &mut self.workshop {
            let (done, rules) = (workshop.frame(&mut app.ui), workshop.rules);
            app.settings.duel = Some(rules);
            if done {
                self.workshop = None;
                self.change_rules(rules);
                app.ui.reset_view();
            }
            return Next::Stay;
        }
        let ui = &mut app.ui;
        if self.stale {
            self.load(ui);
        }

        let was_over = self.board_view.duel.outcome().is_some();
        let mut cue = self.board_view.advance(app.seconds);
        let mut body = ui.page(
            &words::under(self.rivalry.rules, text!("duel-title")),
            1100.0,
        );
        // On a phone the table is a long way down, so the buttons come before it.
        let (compact, mut next) = (ui.narrow() || ui.short(), Next::Stay);
        ui.two_columns(&mut body, 0.4, |ui, column, body| {
            if column == 0 {
                cue = self.board(ui, body).or(cue);
            }
            if column == usize::from(compact) {
                self.status(ui, body);
            }
            match column {
                0 => {}
                _ if compact => next = self.buttons(ui, body),
                _ => self.memory_column(ui, body),
            }
        });
        if let Some(outcome) = self.board_view.duel.outcome().filter(|_| !was_over) {
            self.rivalry.record(&self.board_view.duel);
            self.save(ui);
            cue = Some(match outcome {
                Outcome::EnemyWon => Cue::Round,
                Outcome::TronWon => Cue::KingFalls,
                Outcome::Draw => Cue::Notice,
            });
        }
        if compact {
            self.memory_column(ui, &mut body);
        } else {
            next = self.buttons(ui, &mut body);
        }
        ui.end_page(body);
        if self.workshop.is_some() {
            ui.reset_view();
        }
        if let Some(cue) = cue {
            app.sound.play(cue);
        }
        next
    }
}
