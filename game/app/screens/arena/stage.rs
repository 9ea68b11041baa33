//! The arena with what lies over it in any match: hints, touch buttons, the menu and the result.

use bulwark_sim::geometry::{CENTRE, rail_point};
use bulwark_sim::{Phase, SEATS, Seat, State, TronMemory, Warlord};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};

use super::players::{catch_button, controls_in_words, rail};
use crate::controls::{Action, PadButton};
use crate::look::palette::{GOLD, MUTED, NIGHT, PARCHMENT};
use crate::look::{self, Pen, Text};
use crate::scene::{Layout, Scene, View};
use crate::ui::{Ui, inset};
use crate::window::App;

/// The result's buttons wait this long, so that a hand still on the catch key does not press one.
const RESULT_GUARD_SECONDS: f32 = 0.6;

pub struct Stage {
    pub scene: Scene,
    /// The seats played here, player 1 first.
    people: Vec<usize>,
    tron_before: TronMemory,
    result_seconds: f32,
}

impl Stage {
    pub fn new(state: &State, names: [String; SEATS], people: &[usize]) -> Self {
        let scene = Scene::new(
            state,
            names,
            std::array::from_fn(|seat| people.contains(&seat)),
        );
        Self {
            scene,
            people: people.to_vec(),
            tron_before: *state.tron_memory(),
            result_seconds: 0.0,
        }
    }

    /// Moves the picture on by `seconds`, and draws and sounds it.
    pub fn show(&mut self, app: &mut App, view: &View, seconds: f32) {
        let show = &mut self.scene.show;
        (show.shake, show.flashes) = (app.settings.shake, app.settings.flashes);
        app.overlays.thinking ^= app.ui.devices.pressed(KeyCode::F1);
        app.overlays.network ^= app.ui.devices.pressed(KeyCode::F2);
        (show.thinking, show.network) = (app.overlays.thinking, app.overlays.network);
        self.scene.update(view, seconds);
        self.scene.play(&app.sound);
        self.scene.draw(view, app.ui.area());
        for &seat in &self.people {
            let corner = &view.current.corners()[seat];
            let at = Layout::new(app.ui.area())
                .to_window(rail_point(corner.shield).point_from_own(seat));
            let button = if corner.input.button { "down" } else { "up" };
            app.ui.note(&format!(
                "shield {seat}: {} at {:.0} {:.0} button {button}",
                corner.shield, at.x, at.y
            ));
        }
    }

    /// Draws what helps during play. Returns whether the player asked for the menu.
    pub fn controls(&self, app: &mut App, state: &State) -> bool {
        let opening = matches!(state.phase(), Phase::Countdown { .. }) || state.round_ticks() < 240;
        if state.round() == 1 && opening {
            self.draw_hints(app, state);
        }
        let ui = &mut app.ui;
        if ui.devices.touch_screen && self.people.len() == 1 && state.setup().options.catching {
            let (button, held) = (
                catch_button(ui),
                state.corners()[self.people[0]].input.button,
            );
            Pen::SCREEN.disc(
                button.center(),
                button.w * 0.42,
                look::fade(if held { GOLD } else { NIGHT }, 0.55),
            );
            Pen::SCREEN.ring(button.center(), button.w * 0.42, ui.px(2.5), GOLD);
            ui.text(
                button,
                "Catch",
                Text::bold(ui.px(22.0)).centred().shadowed(),
            );
        }
        let button = menu_button(ui);
        let lit = button.contains(ui.devices.mouse);
        for bar in [-7.0, 0.0, 7.0] {
            let pen = Pen::SCREEN.at(button.center(), ui.px(1.0));
            pen.line(
                vec2(-10.0, bar),
                vec2(10.0, bar),
                2.5,
                if lit { GOLD } else { MUTED },
            );
        }
        ui.tapped(button)
            || ui.devices.pressed(KeyCode::Escape)
            || ui.devices.pad_pressed(PadButton::Start)
    }

    /// Tells each player, at their own rail, what moves it.
    fn draw_hints(&self, app: &mut App, state: &State) {
        let layout = Layout::new(app.ui.area());
        for (player, seat) in self.people.iter().enumerate() {
            let label = |set: usize, action| app.settings.label(app.settings.keys[set].key(action));
            let mut lines = match self.people.len() {
                1 if app.ui.devices.touch_screen => vec![
                    "Drag anywhere to move".to_owned(),
                    "Hold a second finger to catch".to_owned(),
                ],
                1 => vec![
                    format!(
                        "Move: mouse, {} {} or {} {}",
                        label(0, Action::Left),
                        label(0, Action::Right),
                        label(1, Action::Left),
                        label(1, Action::Right)
                    ),
                    format!("Catch: hold click or {}", label(0, Action::Catch)),
                ],
                count => vec![controls_in_words(app, player, count)],
            };
            lines.truncate(if state.setup().options.catching { 2 } else { 1 });
            let (ui, rail) = (&mut app.ui, rail(&layout, *seat));
            let style = Text::bold(ui.px(16.0)).colour(PARCHMENT).centred();
            let width = lines
                .iter()
                .map(|line| style.width(line))
                .fold(0.0, f32::max)
                + 2.0;
            let size = vec2(width, style.line_height() * lines.len() as f32);
            let middle = rail.from.midpoint(rail.to);
            let inward = (layout.to_window(CENTRE) - middle).signum();
            let corner = middle + inward * (size / 2.0 + Vec2::splat(ui.px(26.0))) - size / 2.0;
            let rect = Rect::new(corner.x, corner.y, size.x, style.line_height());
            let plate = inset(Rect { h: size.y, ..rect }, ui.px(-10.0), ui.px(-6.0));
            Pen::SCREEN.rounded(plate, ui.px(7.0), look::fade(NIGHT, 0.8));
            for (row, line) in lines.iter().enumerate() {
                ui.text(rect.offset(vec2(0.0, rect.h * row as f32)), line, style);
            }
        }
    }

    /// The switches that the menu of any match has.
    pub fn menu_switches(app: &mut App, body: &mut Rect) {
        let row = app.ui.row(body);
        app.ui
            .toggle(row, "Warlords' thinking (F1)", &mut app.overlays.thinking);
        let row = app.ui.row(body);
        app.ui
            .toggle(row, "Network figures (F2)", &mut app.overlays.network);
    }

    /// Draws the result. Returns the place for its buttons, once they may be pressed.
    pub fn result(&mut self, app: &mut App, state: &State, news: &str) -> Option<Rect> {
        let has_tron = state.setup().seats.contains(&Seat::Warlord(Warlord::Tron));
        let learned = if has_tron {
            crate::tron::learned(&self.tron_before, state.tron_memory())
        } else {
            String::new()
        };
        let note = format!("{learned}\n{news}");
        let buttons = self.scene.draw_result(state, app.ui.area(), note.trim());
        app.ui.note(note.trim());
        self.result_seconds += app.seconds;
        (self.result_seconds > RESULT_GUARD_SECONDS).then_some(buttons)
    }
}

/// In the margin beside the arena, clear of the banners and the clock.
fn menu_button(ui: &Ui) -> Rect {
    let (window, size) = (ui.area(), ui.px(52.0));
    let top = if window.h > window.w {
        0.0
    } else {
        window.h * 0.6 - size / 2.0
    };
    let left = if window.h > window.w {
        0.0
    } else {
        (Layout::new(window).to_window(Default::default()).x - size) / 2.0
    };
    Rect::new(left.max(0.0), top, size, size)
}
