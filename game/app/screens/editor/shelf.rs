//! The way into the editor: a new arena, a friend's code, the player's own, or a built-in one.

use bulwark_client::arenas::OwnArenas;
use bulwark_client::clean_text::{self, sentence};
use bulwark_kit::ui::{Field, Named, Question, Ui, inset};
use bulwark_platform::ABILITIES;
use bulwark_sim::{Arena, Plan};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::{edit, read_code};
use crate::look::{self, Plate, Text, palette::BAD};
use crate::scene;
use crate::window::{App, Next, Screen};

const CARD_WIDTH: f32 = 118.0;
const LONGEST_LINK: usize = 1000;
/// More damaged files than this would bury the page.
const MAX_PROBLEMS: usize = 3;

#[derive(Default)]
pub struct Shelf {
    /// It is read again after the editor.
    stock: Option<Stock>,
    code: String,
    problem: Option<Words>,
    seconds: f32,
}

struct Stock {
    arenas: OwnArenas,
    own: Vec<(Plan, Words)>,
    built_in: Vec<(Plan, Words)>,
}

impl Stock {
    fn read() -> Self {
        let titled = |plan: Plan| {
            let title = look::plan_title(&plan);
            (plan, title)
        };
        let arenas = OwnArenas::open();
        Self {
            own: arenas.list().iter().cloned().map(titled).collect(),
            built_in: Arena::ALL
                .iter()
                .map(|&arena| titled(arena.into()))
                .collect(),
            arenas,
        }
    }
}

enum Choice {
    Open(Plan),
    Delete(Plan),
}

impl Shelf {
    fn open_code(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Plan> {
        let pasted = ui.pasted();
        let [field, buttons] = ui.split(ui.row(body));
        let label = Field {
            label: text!("shelf-code"),
            max_chars: LONGEST_LINK,
            is_draft: false,
        };
        let entered = ui.text_field(field, &label, &mut self.code);
        let pastes = ABILITIES.read_clipboard && self.code.is_empty();
        let pressed = ui.button(
            buttons,
            &if pastes {
                text!("shelf-paste")
            } else {
                text!("shelf-open")
            },
        );
        if pressed && pastes {
            ui.devices.clipboard.paste();
        }
        if let Some(text) = &pasted {
            self.code = clean_text::line(text, LONGEST_LINK);
        }
        let read =
            (entered || pasted.is_some() || (pressed && !pastes)).then(|| read_code(&self.code));
        if let Some(read) = &read {
            self.problem = read.as_ref().err().cloned();
        }
        if let Some(problem) = &self.problem {
            ui.wrapped(body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        read?.ok().inspect(|_| self.code.clear())
    }
}

/// Rows of small pictures. The player's own each have a button that deletes them.
fn cards(
    ui: &mut Ui,
    body: &mut Rect,
    plans: &[(Plan, Words)],
    are_own: bool,
    seconds: f32,
) -> Option<Choice> {
    let (columns, mut choice) = (((body.w / ui.px(CARD_WIDTH)) as usize).max(1), None);
    let (width, gap) = (body.w / columns as f32, ui.px(4.0));
    let cell = |row: Rect, column: usize| {
        inset(
            Rect {
                x: row.x + width * column as f32,
                w: width,
                ..row
            },
            gap,
            0.0,
        )
    };
    for some in plans.chunks(columns) {
        let row = ui.take_pixels(body, width + ui.px(20.0));
        for (column, (plan, title)) in some.iter().enumerate() {
            if card(ui, cell(row, column), plan, title, seconds) {
                choice = Some(Choice::Open(plan.clone()));
            }
        }
        let Some(row) = are_own.then(|| ui.take(body, 34.0)) else {
            continue;
        };
        for (column, (plan, name)) in some.iter().enumerate() {
            let question = Question {
                title: &text!("shelf-delete-title"),
                text: &text!("shelf-delete-text", name),
                safe: &text!("common-cancel"),
                risky: &text!("shelf-delete-yes"),
            };
            let label = Named(format!("delete-{name}"), &text!("common-delete"));
            if ui.risky_button(cell(row, column), &label, &question) {
                choice = choice.or(Some(Choice::Delete(plan.clone())));
            }
        }
    }
    choice
}

fn card(ui: &mut Ui, rect: Rect, plan: &Plan, title: &Words, seconds: f32) -> bool {
    let response = ui.hotspot(rect, title);
    if rect.overlaps(&ui.area()) {
        look::plate(rect, ui.px(1.0), Plate::lit_if(response.focused));
        scene::draw_plan(
            inset(Rect { h: rect.w, ..rect }, ui.px(5.0), ui.px(5.0)),
            plan,
            seconds,
        );
        let line = Rect {
            y: rect.y + rect.w - ui.px(3.0),
            h: rect.h - rect.w,
            ..rect
        };
        let style = Text::bold(ui.px(17.0))
            .centred()
            .within(line.w - ui.px(6.0));
        style.shrunk_for(title).draw(title, line.center());
    }
    if response.focused {
        look::focus_ring(rect, ui.px(1.0));
    }
    response.clicked
}

impl Screen for Shelf {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        self.seconds = (self.seconds + app.seconds) % 3600.0;
        let ui = &mut app.ui;
        let mut body = ui.page(&text!("shelf-title"), 900.0);
        let [new, back] = ui.split(ui.row(&mut body));
        let blank = || Plan {
            name: text!("shelf-new-name").into(),
            ..Plan::default()
        };
        let new = ui.primary(new, &text!("shelf-new")).then(blank);
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let opened = self.open_code(ui, &mut body).or(new);

        let stock = self.stock.get_or_insert_with(Stock::read);
        ui.section(&mut body, &text!("shelf-own"));
        for problem in stock.arenas.problems().iter().take(MAX_PROBLEMS) {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        if stock.own.is_empty() {
            ui.hint(&mut body, &text!("shelf-none"));
        }
        let own = cards(ui, &mut body, &stock.own, true, self.seconds);
        ui.section(&mut body, &text!("shelf-built-in"));
        let built_in = cards(ui, &mut body, &stock.built_in, false, self.seconds);
        ui.end_page(body);

        let next = match opened.map(Choice::Open).or(own).or(built_in) {
            Some(Choice::Open(plan)) => Next::Push(edit(plan)),
            Some(Choice::Delete(plan)) => {
                if let Err(error) = stock.arenas.delete(&plan) {
                    ui.toast(text!("shelf-not-deleted", cause = sentence(error)));
                }
                Next::Stay
            }
            None => return if back { Next::Back } else { Next::Stay },
        };
        self.stock = None;
        next
    }
}
