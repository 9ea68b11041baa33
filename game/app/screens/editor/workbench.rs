//! The editor's screen: the arena, and beside or below it all that changes it.

use bulwark_client::arenas::OwnArenas;
use bulwark_client::seats::Role;
use bulwark_client::{LocalPlan, clean_text};
use bulwark_kit::input::{Stroke, is_shortcut};
use bulwark_kit::ui::{Field, Question, Ui, cut_left, inset};
use bulwark_sim::{Look, MAX_ARENA_NAME_BYTES, Options, PieceKind, Plan, Seat, Warlord};
use bulwark_words::{text, text_of};
use macroquad::prelude::*;

use super::canvas::{self, Canvas};
use super::draft::{Draft, Handle};
use super::pages::Page;
use super::verdict::Verdict;
use super::{inspector, report};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
};
use crate::screens::arena::LocalMatch;
use crate::window::{App, Next, Notice, Screen};

/// The least width of the widgets beside the arena, and the most, in design units.
const PANEL: [f32; 2] = [400.0, 480.0];
const GAP: f32 = 10.0;

pub struct Workbench {
    draft: Draft,
    canvas: Canvas,
    verdict: Verdict,
    arenas: OwnArenas,
    /// As it was opened or last saved. Leaving that loses nothing.
    safe: Plan,
    /// As it is being typed.
    name: String,
    /// The kind whose button has the focus.
    pointed: Option<PieceKind>,
    page: Option<Page>,
}

impl Workbench {
    pub fn new(mut plan: Plan) -> Self {
        let arenas = OwnArenas::open();
        if !arenas.list().contains(&plan) {
            plan.name = clean_text::arena_name(&look::plan_title(&plan));
        }
        Self {
            canvas: Canvas::new(plan.players),
            verdict: Verdict::new(&plan),
            arenas,
            safe: plan.clone(),
            name: plan.name.clone(),
            draft: Draft::new(plan),
            pointed: None,
            page: None,
        }
    }

    fn save(&mut self, ui: &mut Ui) {
        let stored = self.arenas.save(&self.draft.plan, Some(&self.safe));
        report(ui, &stored);
        if let Ok(plan) = stored {
            (self.safe, self.draft.plan) = (plan.clone(), plan);
        }
    }

    fn try_out(&self, app: &mut App) -> anyhow::Result<LocalMatch> {
        let ([medium, hard], empty) = (
            [Warlord::Medium, Warlord::Hard].map(Role::warlord),
            Role::Built(Seat::Empty),
        );
        let roles = match self.draft.plan.players {
            2 => [Role::Local, empty, hard, empty],
            _ => [medium, hard, medium, Role::Local],
        };
        let mut options = Options::default();
        self.draft.plan.apply(&mut options)?;
        let mut plan = LocalPlan::of(roles, options);
        plan.counts = false;
        LocalMatch::new(plan, app)
    }

    /// Starts the page. Gives the arena's square, and the column for the widgets.
    fn lay_out(ui: &mut Ui) -> (Rect, Rect) {
        let (window, gap) = (ui.area().size(), ui.px(GAP));
        let mut body = ui.column(f32::MAX);
        if window.x < window.y * 1.2 {
            let side = body.w.min(window.y * 0.5).round();
            let strip = ui.take_pixels(&mut body, side);
            return (inset(strip, ((strip.w - side) / 2.0).round(), 0.0), body);
        }
        // The arena stays in sight while the widgets scroll.
        let [least, most] = PANEL.map(|units| ui.px(units).min(body.w * 0.6));
        let side = (window.y - 2.0 * gap)
            .min(body.w - 2.0 * gap - least)
            .round();
        let spare = (body.w - side - 2.0 * gap - most).max(0.0);
        body = inset(body, (spare / 2.0).round(), 0.0);
        let left = cut_left(&mut body, side + 2.0 * gap).x;
        (
            Rect::new(left, ((window.y - side) / 2.0).round(), side, side),
            body,
        )
    }

    fn work_canvas(&mut self, ui: &mut Ui, rect: Rect, seconds: f32) {
        if !ui.is_covered()
            && self
                .canvas
                .work(&ui.devices, rect, &mut self.draft, seconds)
        {
            ui.swallow_input();
        }
        let was_tapped = ui.overlay_button(rect);
        let response = ui.hotspot(rect, &text!("editor-canvas"));
        if response.clicked && !was_tapped {
            self.canvas.carry(&self.draft, Handle::Body);
        }
        self.verdict
            .follow(&self.draft.plan, self.canvas.is_held() || ui.typing());
        self.canvas
            .draw(rect, &self.draft, &self.verdict.blamed(), seconds);
        if response.focused {
            look::focus_ring(rect, ui.px(1.0));
        }
    }

    fn take_shortcuts(&mut self, ui: &Ui) {
        if ui.typing() || ui.is_covered() || self.canvas.is_held() {
            return;
        }
        for stroke in &ui.devices.strokes {
            let Stroke::Key {
                code,
                modifiers,
                repeat,
            } = *stroke
            else {
                continue;
            };
            match (code, is_shortcut(modifiers)) {
                (KeyCode::Z, true) if !modifiers.shift => self.draft.undo(),
                (KeyCode::Z | KeyCode::Y, true) => self.draft.redo(),
                (KeyCode::Delete | KeyCode::Backspace, false) if !repeat => self.draft.remove(),
                _ => {}
            }
        }
    }

    fn name_and_look(&mut self, ui: &mut Ui, body: &mut Rect) {
        let plan = &mut self.draft.plan;
        if !ui.typing() {
            self.name.clone_from(&plan.name);
        }
        let [name, floor] = ui.split(ui.row(body));
        let field = Field {
            label: text!("editor-name"),
            max_chars: MAX_ARENA_NAME_BYTES,
            is_draft: false,
        };
        ui.text_field(name, &field, &mut self.name);
        if self.name != plan.name {
            self.name
                .truncate(self.name.floor_char_boundary(MAX_ARENA_NAME_BYTES));
            plan.name = clean_text::arena_name(&self.name);
        }
        let titles: Vec<_> = Look::ALL
            .iter()
            .map(|it| text_of("editor-floor", it.name()))
            .collect();
        let mut index = Look::ALL
            .iter()
            .position(|it| *it == plan.look)
            .unwrap_or(0);
        ui.picker(floor, &text!("editor-look"), &mut index, &titles);
        plan.look = Look::ALL[index];
    }

    /// What the check has found, after a sign that says as much.
    fn findings(&self, ui: &mut Ui, body: &mut Rect) {
        at_least(ui, body, 50.0, |ui, body| {
            let sign = cut_left(body, ui.px(34.0)).point() + ui.px(13.0);
            let pen = Pen::SCREEN.at(sign, ui.px(11.0));
            let colour = match self.verdict.is_good() {
                Some(true) => {
                    pen.path(
                        &[vec2(-0.9, 0.0), vec2(-0.3, 0.7), vec2(0.9, -0.8)],
                        0.35,
                        GOOD,
                    );
                    GOOD
                }
                Some(false) => {
                    canvas::draw_warning(pen);
                    BAD
                }
                None => {
                    pen.ring(Vec2::ZERO, 0.8, 0.2, MUTED);
                    pen.path(&[vec2(0.0, -0.5), Vec2::ZERO, vec2(0.4, 0.2)], 0.2, MUTED);
                    MUTED
                }
            };
            for sentence in self.verdict.sentences() {
                ui.wrapped(body, &sentence, Text::body(ui.px(17.0)).colour(colour));
            }
        });
    }

    fn advice(&self, ui: &mut Ui, body: &mut Rect) {
        let kind = self.pointed.or(self.draft.piece().map(|piece| piece.kind));
        let (words, colour) = match kind {
            _ if self.canvas.is_carrying() => (text!("editor-carrying"), GOLD),
            Some(kind) => (inspector::piece_description(kind), PARCHMENT),
            None => (text!("editor-empty"), PARCHMENT),
        };
        at_least(ui, body, 54.0, |ui, body| {
            ui.wrapped(body, &words, Text::body(ui.px(17.0)).colour(colour))
        });
    }

    fn pieces(&mut self, ui: &mut Ui, body: &mut Rect) {
        let has_added;
        (self.pointed, has_added) = inspector::palette(ui, body, &mut self.draft);
        self.advice(ui, body);
        let picked_up = inspector::show(ui, body, &mut self.draft);
        if let Some(handle) = picked_up.or(has_added.then_some(Handle::Body)) {
            self.canvas.carry(&self.draft, handle);
        }
    }

    fn footer(&mut self, app: &mut App, body: &mut Rect) -> Next {
        let (ui, is_allowed) = (&mut app.ui, self.verdict.is_allowed());
        let [undo, redo, rules, share] = ui.split(ui.row(body));
        if ui.button(undo, &text!("editor-undo")) {
            self.draft.undo();
        }
        if ui.button(redo, &text!("editor-redo")) {
            self.draft.redo();
        }

        let rules = ui
            .button(rules, &text!("editor-rules"))
            .then_some(Page::Rules);
        let offer = |ui: &mut Ui, rect, label: bulwark_words::Text, is_primary| match is_allowed {
            true if is_primary => ui.primary(rect, &label),
            true => ui.button(rect, &label),
            false => {
                ui.disabled(rect, &label);
                false
            }
        };
        self.page = offer(ui, share, text!("editor-share"), false)
            .then_some(Page::Share)
            .or(rules);
        let [back, save, play] = ui.split(ui.footer(body));
        let leaves = ui.button(back, &text!("common-back")) || ui.back();
        if offer(ui, save, text!("common-save"), false) {
            self.save(ui);
        }
        let plays = offer(ui, play, text!("editor-try"), true);
        let question = Question {
            title: &text!("editor-leave-title"),
            text: &text!("editor-leave-text"),
            safe: &text!("common-cancel"),
            risky: &text!("editor-leave-yes"),
        };
        let is_safe = self.draft.plan == self.safe;
        if ui.confirmed(leaves && !is_safe, &question) || (leaves && is_safe) {
            self.safe = self.draft.plan.clone();
            return Next::Back;
        }
        match plays.then(|| self.try_out(app)) {
            Some(Ok(screen)) => Next::Push(Box::new(screen)),
            Some(Err(error)) => Next::Push(Notice::boxed(&error)),
            None => Next::Stay,
        }
    }
}

/// Gives changing words a steady `height`, so that the buttons below them stay where they are.
fn at_least(ui: &mut Ui, body: &mut Rect, height: f32, fill: impl FnOnce(&mut Ui, &mut Rect)) {
    let mut inner = *body;
    fill(ui, &mut inner);
    body.y = inner.y.max(body.y + ui.px(height).round());
}

impl Screen for Workbench {
    fn frame(&mut self, app: &mut App) -> Next {
        look::backdrop();
        if let Some(page) = self.page {
            if page.show(app, &mut self.draft.plan) {
                self.page = None;
                app.ui.reset_view();
            }
            return Next::Stay;
        }
        let ui = &mut app.ui;
        self.take_shortcuts(ui);
        let (square, mut body) = Self::lay_out(ui);
        self.work_canvas(ui, square, app.seconds);
        if body.x > square.right() && !ui.phone() {
            let heading = ui.take(&mut body, 44.0);
            ui.text(
                heading,
                &text!("editor-title"),
                Text::display(ui.px(34.0)).centred(),
            );
        }
        self.findings(ui, &mut body);
        self.pieces(ui, &mut body);
        self.name_and_look(ui, &mut body);
        let next = self.footer(app, &mut body);
        let ui = &mut app.ui;
        ui.end_page(body);

        if !self.canvas.is_held() && !ui.typing() {
            self.draft.settle();
        }
        if self.page.is_some() {
            ui.reset_view();
        }
        next
    }

    /// A window that closes cannot ask, so it keeps the work beside what was saved.
    fn close(&mut self, _app: &mut App) {
        if self.draft.plan != self.safe
            && let Some(plan) = self.draft.last_allowed().filter(|plan| **plan != self.safe)
            && let Err(error) = self.arenas.keep(plan)
        {
            tracing::warn!("the arena in the editor was not kept: {error:#}");
        }
    }
}
