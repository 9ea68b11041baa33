//! What Tron remembers, and a way to make it forget.

use anyhow::Result;
use bulwark_client::clean_text::sentence;
use bulwark_client::tron::{Memory, MemoryFile, words};
use bulwark_kit::ui::{Question, Ui, cut_left, cut_right, inset};
use bulwark_tron::duel::Rules;
use bulwark_words::{Text as Words, text};
use macroquad::prelude::Rect;

use super::board::{LIGHT_SQUARE, draw_enemy};
use super::shots;
use crate::look::{self, Pen, Text};
use crate::window::{App, Next, Screen};

const DUELS_A_PAGE: usize = 3;

#[derive(Clone, Copy)]
enum Part {
    Arena,
    Duel(Rules),
    Everything,
}

pub struct MemoryScreen {
    file: MemoryFile,
    memory: Result<Memory>,
    shot_page: usize,
    duel_page: usize,
}

impl MemoryScreen {
    pub fn with(file: MemoryFile) -> Self {
        Self {
            memory: file.load(),
            file,
            shot_page: 0,
            duel_page: 0,
        }
    }

    fn forget_button(&mut self, ui: &mut Ui, rect: Rect, label: &Words, part: Part) {
        let what = match part {
            Part::Arena => text!("memory-forget-arena-why"),
            Part::Duel(rules) => words::under(rules, text!("memory-forget-duel-why")),
            Part::Everything => text!("memory-forget-all-why"),
        };
        let question = Question {
            title: &text!("memory-forget-question"),
            text: &what,
            safe: &text!("memory-keep"),
            risky: &text!("memory-yes-forget"),
        };
        if ui.risky_button(rect, label, &question) {
            let forgotten = self.file.update(|memory| match part {
                Part::Arena => memory.arena = Default::default(),
                Part::Duel(rules) => memory.forget(rules),
                Part::Everything => *memory = Memory::default(),
            });
            *self = Self::with(self.file.clone());
            forgotten.unwrap_or_else(|error| ui.toast(sentence(error)));
        }
    }

    fn offer_fresh_start(&mut self, ui: &mut Ui, problem: &str) -> Next {
        let mut body = ui.page(&text!("memory-title"), 620.0);
        ui.paragraph(&mut body, problem);
        let [back, afresh] = ui.split(ui.row(&mut body));
        let done = ui.primary(back, &text!("common-back")) || ui.back();
        if ui.button(afresh, &text!("memory-afresh")) {
            ui.toast(
                self.file
                    .set_aside()
                    .map_or_else(sentence, |place| text!("file-set-aside", place).into()),
            );
            *self = Self::with(self.file.clone());
        }
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }

    fn arena(&mut self, ui: &mut Ui, body: &mut Rect, memory: &Memory) {
        ui.section(body, &text!("memory-arena"));
        ui.paragraph(body, &words::arena_summary(&memory.arena));
        let known: Vec<_> = memory.arena.shots().collect();
        if known.is_empty() {
            return;
        }
        let across = if ui.narrow() { 3 } else { 5 };
        let strip = ui.take(body, ui.part(*body, 0, across).w / ui.px(1.0));
        for (index, shot) in page_of(&known, self.shot_page, across).iter().enumerate() {
            shots::draw(ui, ui.part(strip, index, across), shot);
        }
        ui.hint(body, &text!("memory-shots-hint"));
        let row = ui.row(body);
        let [pages, forget] = ui.split(row);
        pager(
            ui,
            pages,
            &text!("memory-shots"),
            &mut self.shot_page,
            known.len().div_ceil(across),
        );
        self.forget_button(ui, forget, &text!("memory-forget-arena"), Part::Arena);
    }

    fn duels(&mut self, ui: &mut Ui, body: &mut Rect, memory: &Memory) {
        ui.section(body, &text!("memory-duel"));
        if memory.duels.is_empty() {
            ui.paragraph(body, &text!("memory-no-duel"));
        }
        for rivalry in page_of(&memory.duels, self.duel_page, DUELS_A_PAGE) {
            let mut row = ui.row(body);
            let beside = (row.w > ui.px(340.0)).then(|| cut_right(&mut row, ui.px(100.0)));
            let side = row.h;
            let tile = cut_left(&mut row, side);
            Pen::SCREEN.rounded(tile, ui.px(4.0), LIGHT_SQUARE);
            draw_enemy(
                Pen::SCREEN.at(tile.center(), side / 104.0),
                rivalry.rules.enemy,
            );
            let mut lines = inset(row, ui.px(12.0), 0.0);
            let who = words::under(rivalry.rules, text!("memory-rivalry"));
            ui.wrapped(&mut lines, &who, Text::bold(ui.px(17.0)));
            lines.y -= ui.px(8.0);
            ui.wrapped(&mut lines, &words::tally(rivalry), Text::body(ui.px(16.0)));
            body.y = body.y.max(lines.y);
            let (forget, part) = (
                beside.unwrap_or_else(|| ui.row(body)),
                Part::Duel(rivalry.rules),
            );
            self.forget_button(ui, forget, &text!("memory-forget"), part);
        }
        if memory.duels.len() > DUELS_A_PAGE {
            let row = ui.row(body);
            pager(
                ui,
                row,
                &text!("memory-duels"),
                &mut self.duel_page,
                memory.duels.len().div_ceil(DUELS_A_PAGE),
            );
        }
    }
}

fn page_of<T>(items: &[T], page: usize, size: usize) -> &[T] {
    items.chunks(size).nth(page).unwrap_or_default()
}

fn pager(ui: &mut Ui, rect: Rect, label: &Words, page: &mut usize, pages: usize) {
    let names: Vec<_> = (1..=pages)
        .map(|page| text!("memory-page", page, pages))
        .collect();
    ui.picker(rect, label, page, &names);
}

impl Screen for MemoryScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        look::backdrop();
        let ui = &mut app.ui;
        let memory = match &self.memory {
            Ok(memory) => memory.clone(),
            Err(error) => return self.offer_fresh_start(ui, &sentence(error)),
        };
        let mut body = ui.page(&text!("memory-title"), 860.0);
        self.arena(ui, &mut body, &memory);
        self.duels(ui, &mut body, &memory);
        let row = ui.row(&mut body);
        let [back, forget] = ui.split(row);
        let done = ui.primary(back, &text!("common-back")) || ui.back();
        if ui.appearing() {
            ui.focus_last();
        }
        if memory == Memory::default() {
            ui.disabled(forget, &text!("memory-forget-all"));
        } else {
            self.forget_button(ui, forget, &text!("memory-forget-all"), Part::Everything);
        }
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}
