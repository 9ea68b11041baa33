//! The arena with what lies over it in any match: hints, touch buttons, the menu and the result.

use bulwark_client::Update;
use bulwark_client::tron::words;
use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Ui, inset};
use bulwark_sim::geometry::{CENTRE, UNIT, rail_point};
use bulwark_sim::{Mode, Phase, SEATS, Seat, State, TronMemory, Vector, Warlord};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};

use super::Finish;
use super::players::{catch_button, controls_in_words};
use crate::controls::Action;
use crate::look::palette::{GOLD, MUTED, NIGHT};
use crate::look::{self, Pen, Plate, Text};
use crate::scene::{Layout, Scene, View};
use crate::window::App;

/// It lies over the field, so it goes once it has been read.
const GHOST_HINT_SECONDS: f32 = 7.0;

pub struct MatchView {
    pub scene: Scene,
    /// Whether a match opens with words on the controls.
    pub hints: bool,
    pub finish: Finish,
    /// The seats played here, player 1 first.
    people: Vec<usize>,
    tron_before: TronMemory,
    /// The next frame goes on from a state that play did not lead to.
    restored: bool,
}

impl MatchView {
    pub fn new(state: &State, names: [String; SEATS], people: &[usize]) -> Self {
        let scene = Scene::new(
            state,
            names,
            std::array::from_fn(|seat| people.contains(&seat)),
        );
        Self {
            scene,
            hints: true,
            people: people.to_vec(),
            tron_before: *state.tron_memory(),
            finish: Finish::default(),
            restored: false,
        }
    }

    /// Takes in what the runner says of the match's ticks.
    pub fn absorb(&mut self, update: &Update) {
        match update {
            Update::Predicted { tick, events } => self.scene.predicted(*tick, events),
            Update::Confirmed {
                tick,
                events,
                state,
            } => {
                self.scene.confirmed(*tick, events);
                self.finish.record(state, events);
            }
            Update::Restored => self.restored = true,
            _ => {}
        }
    }

    /// Moves the picture on by `seconds`, and draws and sounds it.
    pub fn show(&mut self, app: &mut App, view: &View, seconds: f32) {
        if std::mem::take(&mut self.restored) {
            self.scene.cut_to(view.confirmed);
        }
        let show = &mut self.scene.show;
        (show.shake, show.flashes) = (app.settings.shake, app.settings.flashes);
        app.overlays.thinking ^= app.ui.devices.pressed(KeyCode::F1);
        app.overlays.network ^= app.ui.devices.pressed(KeyCode::F2);
        (show.thinking, show.network) = (app.overlays.thinking, app.overlays.network);
        self.scene.update(view, seconds);
        self.scene.play(&app.sound);
        app.accompany(view.confirmed, seconds > 0.0);
        if !self.people.is_empty() {
            app.settings.mode = view.confirmed.setup().options.mode;
        }
        if !(self.finish.is_playing() && self.scene.result_is_due(view)) {
            self.scene.draw(view, app.ui.area());
        }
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
        if self.hints && state.round() == 1 && opening {
            self.draw_hints(app, state);
        }
        self.draw_ghost_hint(app, state);
        let ui = &mut app.ui;
        let options = state.setup().options;
        let has_use = options.catching || options.mode == Mode::Siege;
        if ui.devices.touch_screen && self.people.len() == 1 && has_use {
            let (button, held) = (
                catch_button(ui),
                state.corners()[self.people[0]].input.button,
            );
            let face = inset(button, ui.px(12.0), ui.px(12.0));
            look::plate(
                face,
                ui.px(1.5),
                if held { Plate::Primary } else { Plate::Lit },
            );
            let colour = if held { NIGHT } else { GOLD };
            ui.text(
                face,
                if options.catching { "Catch" } else { "Parry" },
                Text::bold(ui.px(24.0)).colour(colour).centred(),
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

    /// Tells each player what moves their shield, between the castles.
    fn draw_hints(&self, app: &mut App, state: &State) {
        let layout = Layout::new(app.ui.area());
        let at = |y: i32| layout.to_window(Vector::new(CENTRE.x, y * UNIT));
        if self.people.len() == 1 {
            let label = |set: usize, action| app.settings.label(app.settings.keys[set].key(action));
            let pair = |set| format!("{}/{}", label(set, Action::Left), label(set, Action::Right));
            let lines = if app.ui.devices.touch_screen {
                [
                    "Move: drag anywhere".to_owned(),
                    "Catch: hold a second finger".to_owned(),
                ]
            } else if app.ui.devices.pads.iter().any(|pad| pad.connected) {
                [
                    "Move: stick or d-pad".to_owned(),
                    "Catch: hold the bottom button".to_owned(),
                ]
            } else {
                [
                    format!("Move: mouse, {} or {}", pair(0), pair(1)),
                    format!("Catch: hold click or {}", label(0, Action::Catch)),
                ]
            };
            let (options, [moving, catching]) = (state.setup().options, lines);
            let parrying = "Parry a blaze: tap catch as it lands".to_owned();
            let lines = [
                Some(moving),
                options.catching.then_some(catching),
                (options.mode == Mode::Siege).then_some(parrying),
            ];
            let top = at(if self.people[0] < 2 { 770 } else { 90 });
            for (row, line) in lines.iter().flatten().enumerate() {
                let centre = top + vec2(0.0, app.ui.px(34.0) * row as f32);
                draw_hint(&mut app.ui, centre, line, self.people[0]);
            }
            return;
        }
        for (player, seat) in self.people.iter().enumerate() {
            let words = controls_in_words(app, player, self.people.len());
            draw_hint(&mut app.ui, at([45, 110, 955, 890][*seat]), &words, *seat);
        }
    }

    /// Tells the fallen in siege what they can still do.
    fn draw_ghost_hint(&self, app: &mut App, state: &State) {
        let layout = Layout::new(app.ui.area());
        let is_new_ghost = |seat: &usize| {
            let seconds = self.scene.ghost_seconds(*seat);
            seconds > 0.0 && seconds < GHOST_HINT_SECONDS && state.phase() == Phase::Playing
        };
        for seat in self.people.iter().copied().filter(is_new_ghost) {
            let words = match (state.can_return(seat), state.setup().options.teams) {
                (true, _) => "Fell a king to rise again",
                (false, true) => "Fight on for your ally",
                (false, false) => "Fight on: choose who wins",
            };
            let at = Vector::new(CENTRE.x, [45, 110, 955, 890][seat] * UNIT);
            draw_hint(&mut app.ui, layout.to_window(at), words, seat);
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

    /// Draws the slow motion, then the result. Returns the place for its buttons, once they may be pressed.
    pub fn result(&mut self, app: &mut App, state: &State, news: &str) -> Option<Rect> {
        let has_tron = state.setup().seats.contains(&Seat::Warlord(Warlord::Tron));
        let learned = if has_tron {
            words::learned(&self.tron_before, state.tron_memory())
        } else {
            String::new()
        };
        let note = format!("{learned}\n{news}");
        let area = app.ui.area();
        self.finish.show(app, &self.scene, state, area, note.trim())
    }
}

fn draw_hint(ui: &mut Ui, centre: Vec2, text: &str, seat: usize) {
    let style = Text::bold(ui.px(18.0))
        .colour(look::shade(look::seat_colour(seat), 0.6))
        .centred();
    let half = vec2(style.width(text) / 2.0 + ui.px(12.0), ui.px(15.0));
    let plate = Rect::new(
        centre.x - half.x,
        centre.y - half.y,
        2.0 * half.x,
        2.0 * half.y,
    );
    Pen::SCREEN.rounded(plate, ui.px(7.0), look::fade(NIGHT, 0.7));
    ui.text(plate, text, style);
}

/// In the margin beside the arena, clear of the banners and the clock.
fn menu_button(ui: &Ui) -> Rect {
    let (window, size) = (ui.area(), ui.px(48.0));
    if window.h > window.w {
        return Rect::new(0.0, 0.0, size, size);
    }
    let beside = |x: i32| Layout::new(window).to_window(Vector::new(x * UNIT, 615 * UNIT));
    let centre = beside(-195).max(beside(-30) * vec2(0.5, 1.0));
    Rect::new(centre.x - size / 2.0, centre.y - size / 2.0, size, size)
}
