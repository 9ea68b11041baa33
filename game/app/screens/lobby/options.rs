//! The options of a match, for whoever sets them and for whoever only reads them.

use bulwark_client::arenas::OwnArenas;
use bulwark_client::names;
use bulwark_kit::ui::Ui;
use bulwark_sim::{ArenaOrder, BallSpeed, Change, Mode, Options, Plan, Setup};
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::math::Rect;

use super::arenas::Arenas;
use super::rules;
use super::variants::VariantsPage;
use crate::look;
use crate::screens::editor;
use crate::window::Next;

const SPEEDS: [BallSpeed; 3] = [BallSpeed::Slow, BallSpeed::Normal, BallSpeed::Fast];
const USUAL_MOST_WINS: u8 = 9;
const ROW: f32 = 38.0;

/// A page of the panel's own, in place of the lobby.
#[derive(Clone, Copy)]
pub enum Page {
    Arenas,
    Variants,
    Tuning,
}

#[derive(Default)]
pub struct OptionsPanel {
    pub page: Option<Page>,
    /// It is read again after a page or the editor.
    arenas: Option<Arenas>,
    variants: VariantsPage,
    /// The set-up in the other mode, whose tuning, arena and variants come back with that mode.
    other_mode: Option<Setup>,
    /// The last set-up, and how it differs from the usual.
    changes: Option<(Setup, Vec<Change>)>,
    /// Whether the page has changed since the last frame.
    has_turned: bool,
}

impl OptionsPanel {
    /// Call this first in each frame. It returns something if it has drawn a page in the lobby's place.
    pub fn page(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<Next> {
        if std::mem::take(&mut self.has_turned) {
            ui.reset_view();
        }
        let (page, mut options) = (self.page?, setup.options);
        let arenas = self.arenas.get_or_insert_with(open_arenas);
        let next = match page {
            Page::Arenas => arenas.page(ui, &mut options),
            Page::Variants => self.variants.show(ui, &mut options, &mut arenas.own),
            Page::Tuning => rules::tuning_page(ui, self.changes(setup)),
        };
        change(setup, options);
        if matches!(
            (&next, page),
            (Next::Push(_), _) | (Next::Back, Page::Variants)
        ) {
            self.arenas = None;
        }
        if matches!(next, Next::Back) {
            self.turn_to(None);
            return Some(Next::Stay);
        }
        Some(next)
    }

    pub fn edit(&mut self, ui: &mut Ui, body: &mut Rect, setup: &mut Setup) {
        let [mode, gallery] = ui.split(ui.take(body, ROW));
        self.choose_mode(ui, mode, setup);
        let mut options = setup.options;
        if options.mode == Mode::Siege {
            if ui.button(gallery, &text!("rules-all-arenas")) {
                self.turn_to(Some(Page::Arenas));
            }
            (self.arenas.get_or_insert_with(open_arenas)).picker(ui, body, &mut options);
        } else {
            ui.disabled(gallery, &look::arena_title(&options.arena));
        }
        choose_numbers(ui, body, &mut options, self.changes(setup));
        self.switches(ui, body, &mut options);
        self.tuning(ui, body, setup, 2);
        change(setup, options);
    }

    /// The options as a guest sees them.
    pub fn show(&mut self, ui: &mut Ui, body: &mut Rect, setup: &Setup) {
        let options = &setup.options;
        ui.section(body, &text!("rules-hosts"));
        rules::show(ui, body, options, self.changes(setup));
        self.tuning(ui, body, setup, 5);
        ui.hint(body, &text!("rules-otherwise-usual"));
        let is_plain = options.arena.is_built_in() && options.variants.is_empty();
        if is_plain || options.arena_order != ArenaOrder::Fixed || options.mode != Mode::Siege {
            return;
        }
        let (own, plan) = (
            &mut self.arenas.get_or_insert_with(open_arenas).own,
            Plan::of(options),
        );
        if !own.contains(&plan) {
            let row = ui.take(body, ROW);
            if ui.button(row, &text!("rules-keep-arena")) {
                editor::keep(ui, own, &plan);
            }
        }
    }

    /// More than `most_lines` of them get a page, or they would push Start out of sight.
    fn tuning(&mut self, ui: &mut Ui, body: &mut Rect, setup: &Setup, most_lines: usize) {
        let changes = self.changes(setup);
        let is_tuning = |change: &&Change| matches!(change, Change::Tuning { .. });
        let count = changes.iter().filter(is_tuning).count();
        if count <= most_lines {
            return rules::show_tuning(ui, body, changes);
        }
        let row = ui.take(body, ROW);
        if ui.button(row, &text!("rules-tuning", count)) {
            self.turn_to(Some(Page::Tuning));
        }
    }

    fn turn_to(&mut self, page: Option<Page>) {
        (self.page, self.has_turned) = (page, true);
    }

    fn changes(&mut self, setup: &Setup) -> &[Change] {
        let mut rules = *setup;
        rules.seed = 0;
        self.changes.take_if(|(known, _)| *known != rules);
        &self
            .changes
            .get_or_insert_with(|| (rules, rules.changes()))
            .1
    }

    fn choose_mode(&mut self, ui: &mut Ui, rect: Rect, setup: &mut Setup) {
        let names: Vec<_> = Mode::ALL.iter().copied().map(names::mode).collect();
        let mut index = Mode::ALL
            .iter()
            .position(|it| *it == setup.options.mode)
            .unwrap_or(0);
        if ui.picker(rect, &text!("rules-mode"), &mut index, &names) {
            self.set_mode(Mode::ALL[index], setup);
        }
    }

    fn set_mode(&mut self, mode: Mode, setup: &mut Setup) {
        let mut options = setup.options;
        if let Some(old) = self
            .other_mode
            .replace(*setup)
            .filter(|old| old.options.mode == mode)
        {
            (setup.options, setup.tuning) = (old.options, old.tuning);
            (options.arena, options.arena_order) = (old.options.arena, old.options.arena_order);
            (options.variants, options.runes) = (old.options.variants, old.options.runes);
        }
        options.mode = mode;
        setup.set_options(options);
    }

    fn switches(&mut self, ui: &mut Ui, body: &mut Rect, options: &mut Options) {
        let ([left, right], mut has_two) = (ui.split(ui.take(body, ROW)), options.balls > 1);
        ui.toggle(left, &text!("rules-two-balls"), &mut has_two);
        options.balls = 1 + u8::from(has_two);
        ui.toggle(right, &text!("rules-catching"), &mut options.catching);
        let row = ui.take(body, ROW);
        ui.toggle(row, &text!("rules-teams"), &mut options.teams);
        let row = ui.take(body, ROW);
        if options.mode != Mode::Siege {
            ui.toggle(row, &text!("rules-ghosts"), &mut options.ghosts);
            return;
        }
        let [left, right] = ui.split(row);
        ui.toggle(left, &text!("rules-runes"), &mut options.runes);
        if ui.button(right, &text!("rules-variants")) {
            self.turn_to(Some(Page::Variants));
        }
        if !options.variants.is_empty() {
            let rules = comma_list(options.variants.iter().map(look::variant_title));
            let style = look::Text::bold(ui.px(16.0)).colour(look::palette::GOLD);
            ui.wrapped(body, &text!("rules-with", rules), style);
        }
    }
}

fn open_arenas() -> Arenas {
    Arenas::new(OwnArenas::open())
}

/// Leaves a set-up that nobody has touched exactly as it is, since online any change makes guests unready.
fn change(setup: &mut Setup, options: Options) {
    if options != setup.options {
        setup.set_options(options);
    }
}

fn choose_numbers(ui: &mut Ui, body: &mut Rect, options: &mut Options, changes: &[Change]) {
    let counts: Vec<_> = (1..=USUAL_MOST_WINS.max(options.wins))
        .map(|wins| wins.to_string())
        .collect();
    let (row, mut index) = (ui.take(body, ROW), usize::from(options.wins - 1));
    ui.choice(row, &text!("rules-wins"), &mut index, &counts);
    options.wins = 1 + index as u8;

    let is_tuned = changes
        .iter()
        .any(|it| matches!(it, Change::Tuning { key, .. } if key == "ball_speed"));
    let name = |speed| -> Words {
        let speed = rules::speed_name(speed);
        if is_tuned {
            text!("rules-speed-tuned", speed)
        } else {
            speed
        }
    };
    let (row, mut index) = (ui.take(body, ROW), options.ball_speed as usize);
    ui.choice(row, &text!("rules-speed"), &mut index, &SPEEDS.map(name));
    options.ball_speed = SPEEDS[index];
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{SEATS, Seat, Variant};

    use super::*;

    #[test]
    fn a_look_at_classic_costs_a_siege_neither_its_tuning_nor_its_variants() {
        let (mut panel, mut setup) = (
            OptionsPanel::default(),
            Setup::new(1, [Seat::PERSON; SEATS]),
        );
        let mut options = setup.options;
        (options.mode, options.arena, options.runes) = (Mode::Siege, "mill".parse().unwrap(), true);
        options.variants.set(Variant::Heavy, true);
        setup.set_options(options);
        setup.tuning.ball_speed = 900;
        let before = setup;
        panel.set_mode(Mode::Classic, &mut setup);
        assert_eq!(panel.changes(&setup), []);
        panel.set_mode(Mode::Siege, &mut setup);
        assert_eq!(setup, before);
        let is_speed =
            |it: &Change| matches!(it, Change::Tuning { key, .. } if key == "ball_speed");
        assert!(panel.changes(&setup).iter().any(is_speed));
    }
}
