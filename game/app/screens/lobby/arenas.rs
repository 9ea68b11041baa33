//! Choosing the arena: a built-in one, one of the player's own, or another for each match.

use bulwark_client::arenas::OwnArenas;
use bulwark_client::clean_text::sentence;
use bulwark_kit::ui::{Named, Ui, inset};
use bulwark_sim::{Arena, ArenaOrder, Options, Plan, Variants};
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::math::{Rect, Vec2, vec2};

use super::rules;
use crate::look::palette::{GOLD, IRON, NIGHT, PARCHMENT, SLATE};
use crate::look::{self, Pen, Plate, Text};
use crate::scene;
use crate::screens::editor;
use crate::window::Next;

const TILE_WIDTH: f32 = 104.0;

/// One thing that can be chosen: an arena with the variants and runes that were saved with it, or an
/// order of arenas. Its options have nothing else.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entry(Options);

impl Entry {
    fn of(plan: &Plan) -> Option<Self> {
        let mut entry = Self::default();
        plan.apply(&mut entry.0).ok().map(|()| entry)
    }

    fn in_order(order: ArenaOrder) -> Self {
        let mut entry = Self::default();
        entry.0.arena_order = order;
        entry
    }

    fn is_chosen_in(self, options: &Options) -> bool {
        let mut chosen = *options;
        self.apply(&mut chosen);
        chosen == *options
    }

    fn apply(self, options: &mut Options) {
        options.arena_order = self.0.arena_order;
        if options.arena_order == ArenaOrder::Fixed {
            options.arena = self.0.arena;
        }
        (self.0.variants.iter()).for_each(|it| options.variants.set(it, true));
        options.runes |= self.0.runes;
    }
}

/// All that can be chosen, and what was chosen last.
pub struct Arenas {
    pub own: OwnArenas,
    entries: Vec<Entry>,
    /// Two entries may have the same arena, so the options alone cannot tell which it was.
    last: usize,
    /// The variants and the runes that came with it, and go with it.
    added: (Variants, bool),
}

impl Arenas {
    pub fn new(own: OwnArenas) -> Self {
        let built_in = Arena::ALL
            .iter()
            .map(|arena| Entry::of(&Plan::from(*arena)));
        let grounds = built_in.chain(own.list().iter().map(Entry::of)).flatten();
        let orders = [ArenaOrder::Random, ArenaOrder::InTurn].map(Entry::in_order);
        let entries = grounds.chain(orders).collect();
        Self {
            own,
            entries,
            last: 0,
            added: Default::default(),
        }
    }

    /// The index of the entry that the options have. An arena from elsewhere becomes one.
    fn chosen(&mut self, options: &Options) -> usize {
        if !self.entries[self.last].is_chosen_in(options) {
            let found = self.entries.iter().position(|it| it.is_chosen_in(options));
            self.last = found.unwrap_or_else(|| {
                let mut ground = Options::default();
                ground.arena = options.arena;
                self.entries.push(Entry(ground));
                self.entries.len() - 1
            });
        }
        self.last
    }

    fn choose(&mut self, index: usize, options: &mut Options) {
        (self.added.0.iter()).for_each(|it| options.variants.set(it, false));
        options.runes &= !self.added.1;
        let before = *options;
        self.entries[index].apply(options);
        let variants = options.variants.iter();
        let new = variants.filter(|&it| !before.variants.contains(it));
        self.added = (new.collect(), options.runes && !before.runes);
        self.last = index;
    }

    /// The arena's picture, with a picker and a line of words beside it.
    pub fn picker(&mut self, ui: &mut Ui, body: &mut Rect, options: &mut Options) {
        let side = ui.px(80.0).min(body.w / 4.0);
        draw(
            Rect {
                w: side,
                h: side,
                ..*body
            },
            options,
        );
        rules::beside(ui, body, side, |ui, body| {
            let (row, mut index) = (ui.take(body, 38.0), self.chosen(options));
            let names: Vec<_> = self.entries.iter().map(|it| title(&it.0)).collect();
            if ui.picker(row, &text!("rules-arena"), &mut index, &names) {
                self.choose(index, options);
            }
            // Room for two lines, so that the widgets below stay put.
            let (top, style) = (body.y, Text::body(ui.px(15.0)).colour(look::palette::MUTED));
            body.y -= ui.px(4.0);
            ui.wrapped(body, &description(options), style);
            body.y = body.y.max(top + 2.0 * style.line_height() + ui.px(5.0));
        });
    }

    /// The page of pictures. Returns `Next::Back` once the player is done with it.
    pub fn page(&mut self, ui: &mut Ui, options: &mut Options) -> Next {
        let (mut body, mut next) = (ui.page(&text!("rules-arenas"), 950.0), Next::Stay);
        let (columns, chosen) = (
            ((body.w / ui.px(TILE_WIDTH)) as usize).max(2),
            self.chosen(options),
        );
        let mut pointed = self.entries[chosen];
        for first in (0..self.entries.len()).step_by(columns) {
            let indices = first..self.entries.len().min(first + columns);
            let (side, style) = (
                rules::column(ui, body, 0, columns).w,
                Text::bold(ui.px(15.0)).centred(),
            );
            let lines = |index: usize| {
                style
                    .wrap(&title(&self.entries[index].0), side - ui.px(6.0))
                    .len()
            };
            let lines = indices.clone().map(lines).max().unwrap_or(1) as f32;
            let row = ui.take_pixels(&mut body, side + lines * style.line_height() + ui.px(4.0));
            for index in indices {
                let (rect, entry) = (
                    rules::column(ui, row, index - first, columns),
                    self.entries[index],
                );
                if index == chosen && ui.appearing() {
                    ui.focus_next();
                }
                let (clicked, focused) = tile(ui, rect, index, &entry.0, index == chosen);
                pointed = if focused { entry } else { pointed };
                if clicked {
                    self.choose(index, options);
                    next = Next::Back;
                }
            }
        }
        let mut line = ui.take(&mut body, if ui.narrow() { 50.0 } else { 26.0 });
        ui.wrapped(
            &mut line,
            &description(&pointed.0),
            Text::body(ui.px(18.0)).centred(),
        );
        body.y = body.y.max(line.y);
        let [back, edit, shelf] = ui.split(ui.footer(&mut body));
        if ui.button(back, &text!("common-back")) || ui.back() || self.take_pasted(ui, options) {
            next = Next::Back;
        }
        if ui.button(edit, &text!("rules-edit-arena")) {
            next = Next::Push(editor::edit(Plan::of(options)));
        }
        if ui.button(shelf, &text!("rules-own-arenas")) {
            next = Next::Push(editor::shelf());
        }
        ui.end_page(body);
        next
    }

    /// Chooses the arena of a share code, if one was pasted.
    fn take_pasted(&mut self, ui: &mut Ui, options: &mut Options) -> bool {
        let Some(text) = ui.pasted() else {
            return false;
        };
        let entry =
            Plan::from_code(&text).inspect_err(|_| ui.toast(sentence(text!("rules-no-code"))));
        let Some(entry) = entry.ok().as_ref().and_then(Entry::of) else {
            return false;
        };
        self.entries.push(entry);
        self.choose(self.entries.len() - 1, options);
        true
    }
}

/// Returns whether it was clicked, and whether it has the focus.
fn tile(ui: &mut Ui, rect: Rect, index: usize, options: &Options, is_chosen: bool) -> (bool, bool) {
    let name = title(options);
    let response = ui.hotspot(rect, &Named(format!("rules-arena-{index}"), &name));
    let (plate, ink) = match is_chosen {
        true => (Plate::Primary, NIGHT),
        false if response.focused => (Plate::Lit, PARCHMENT),
        false => (Plate::Plain, PARCHMENT),
    };
    look::plate(rect, ui.px(1.0), plate);
    if response.focused {
        look::focus_ring(rect, ui.px(1.0));
    }
    draw(
        inset(Rect { h: rect.w, ..rect }, ui.px(5.0), ui.px(5.0)),
        options,
    );
    let words = inset(rect, ui.px(3.0), 0.0).offset(vec2(0.0, rect.w - ui.px(1.0)));
    Text::bold(ui.px(15.0))
        .colour(ink)
        .centred()
        .draw_wrapped(&name, words);
    (response.clicked, response.focused)
}

/// Draws the arena in a square, or else a die, or arrows that go round.
pub fn draw(rect: Rect, options: &Options) {
    if options.arena_order == ArenaOrder::Fixed {
        return scene::draw_arena(rect, &options.arena, 0.0);
    }
    Pen::SCREEN.rect(rect, (look::mix(SLATE, IRON, 0.6), SLATE));
    let pen = Pen::SCREEN.at(rect.center(), rect.w / 100.0);
    if options.arena_order == ArenaOrder::Random {
        pen.rounded(Rect::new(-28.0, -28.0, 56.0, 56.0), 10.0, PARCHMENT);
        for (x, y) in [
            (0.0, 0.0),
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
        ] {
            pen.disc(vec2(x, y) * 14.0, 5.0, NIGHT);
        }
        return;
    }
    for way in [Vec2::X, Vec2::NEG_X] {
        let pen = pen.facing(way);
        pen.arc(Vec2::ZERO, 26.0, (-2.3, 2.3), 7.0, GOLD);
        pen.polygon(
            &[vec2(14.0, -1.0), vec2(38.0, -1.0), vec2(26.0, 16.0)],
            GOLD,
        );
    }
}

pub fn title(options: &Options) -> Words {
    match options.arena_order {
        ArenaOrder::Fixed => look::arena_title(&options.arena),
        ArenaOrder::Random => text!("rules-random"),
        ArenaOrder::InTurn => text!("rules-in-turn"),
    }
}

pub fn description(options: &Options) -> Words {
    let extras = rules::extra_names(options);
    match options.arena_order {
        ArenaOrder::Random => text!("rules-random-about"),
        ArenaOrder::InTurn => text!(
            "rules-in-turn-about",
            arena = look::arena_title(&options.arena)
        ),
        ArenaOrder::Fixed => {
            look::arena_description(&options.arena).unwrap_or_else(|| match extras.is_empty() {
                true => text!("rules-own-arena"),
                false => text!("rules-with", rules = comma_list(extras)),
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::Variant;

    use super::*;

    #[test]
    fn saved_variants_come_and_go_with_their_arena_and_the_players_own_stay() {
        let mut arenas = Arenas::new(OwnArenas::default());
        let mut plan = Plan::from(Arena::COURTYARD);
        (plan.variants, plan.runes) = ([Variant::Glass].into_iter().collect(), true);
        arenas.entries.insert(1, Entry::of(&plan).unwrap());
        let mut options = Options::default();
        options.variants.set(Variant::Heavy, true);
        let before = options;
        for index in (1..arenas.entries.len()).chain([0]) {
            arenas.choose(index, &mut options);
            assert_eq!(arenas.chosen(&options), index);
            assert_eq!(
                [options.variants.contains(Variant::Glass), options.runes],
                [index == 1; 2]
            );
            assert!(options.variants.contains(Variant::Heavy));
        }
        assert_eq!(options, before);
    }
}
