//! The arena with what lies over it in any match: hints, touch buttons, the menu and the result.

use bulwark_client::Update;
use bulwark_client::tron::{seats_tron, words};
use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{FINGER, Ui, inset};
use bulwark_sim::geometry::{UNIT, rail_point};
use bulwark_sim::{Mode, Phase, SEATS, State, TronMemory, Vector};
use bulwark_words::text;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};

use super::players::{catch_button, has_mouse};
use super::{Finish, hints};
use crate::look::palette::{GOLD, MUTED, NIGHT};
use crate::look::{self, Pen, Plate, Text};
use crate::scene::{Layout, Scene, View};
use crate::window::App;

pub struct MatchView {
    pub scene: Scene,
    /// Whether a match opens with words on the controls.
    pub hints: bool,
    /// Whether the match stands still under its menu.
    pub can_pause: bool,
    pub finish: Finish,
    /// Whether a hint lies in the arena's lower half, where chat and news go.
    pub has_hint_below: bool,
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
            can_pause: false,
            people: people.to_vec(),
            tron_before: *state.tron_memory(),
            finish: Finish::default(),
            has_hint_below: false,
            restored: false,
        }
    }

    /// Takes in what the runner says of the match's ticks.
    pub fn absorb(&mut self, update: &Update) {
        match update {
            Update::Shown { tick, events } => self.scene.happened(*tick, events),
            Update::Confirmed { events, state } => self.finish.record(state, events),
            Update::Restored => self.restored = true,
            _ => {}
        }
    }

    /// Moves the picture on by `seconds`, and draws and sounds it.
    pub fn show(&mut self, app: &mut App, view: &View, seconds: f32) {
        if std::mem::take(&mut self.restored) {
            self.scene.cut_to(view.confirmed);
        }
        self.scene.keep_clear = self.catch_face(&app.ui, view.confirmed);
        let show = &mut self.scene.show;
        (show.shake, show.flashes) = (app.settings.shake, app.settings.flashes);
        app.overlays.thinking ^= app.ui.devices.pressed(KeyCode::F1);
        app.overlays.network ^= app.ui.devices.pressed(KeyCode::F2);
        (show.thinking, show.network) = (app.overlays.thinking, app.overlays.network);
        self.scene.update(view, seconds);
        self.scene.play(&app.sound);
        for news in self.scene.news() {
            app.ui.announce(news);
        }
        app.accompany(view.confirmed, seconds > 0.0);
        if !self.people.is_empty() {
            app.settings.mode = view.confirmed.setup().options.mode;
        }
        if !(self.finish.is_playing() && self.scene.result_is_due(view)) {
            self.scene.draw(view, app.ui.area());
        }
        for &seat in &self.people {
            note_shield(&mut app.ui, view.current, seat);
        }
    }

    /// Draws what helps during play. Returns whether the player asked for the menu.
    pub fn controls(&mut self, app: &mut App, state: &State) -> bool {
        let opening = matches!(state.phase(), Phase::Countdown { .. }) || state.round_ticks() < 240;
        self.has_hint_below = (self.hints && state.round() == 1 && opening)
            && hints::draw_controls(app, state, &self.people, self.can_pause);
        self.has_hint_below |=
            hints::draw_for_ghosts(&mut app.ui, &self.scene, state, &self.people);
        let count = self.people.len();
        if state.winner().is_none() && (0..count).any(|it| has_mouse(&app.settings, it, count)) {
            app.steer_with_mouse();
        }
        let ui = &mut app.ui;
        if let Some(face) = self.catch_face(ui, state) {
            let options = state.setup().options;
            let held = state.corners()[self.people[0]].input.button;
            look::plate(
                face,
                ui.px(1.5),
                if held { Plate::Primary } else { Plate::Lit },
            );
            let colour = if held { NIGHT } else { GOLD };
            ui.text(
                face,
                &if options.catching {
                    text!("match-catch")
                } else {
                    text!("match-parry")
                },
                Text::bold(ui.px(24.0)).colour(colour).centred(),
            );
        }
        let button = menu_button(ui);
        let lit = button.contains(ui.devices.mouse);
        let pen = Pen::SCREEN.at(button.center(), ui.px(1.0));
        let colour = if lit { GOLD } else { MUTED };
        if self.can_pause {
            for x in [-5.0, 5.0] {
                pen.line(vec2(x, -8.0), vec2(x, 8.0), 4.5, colour);
            }
        } else {
            for y in [-7.0, 0.0, 7.0] {
                pen.line(vec2(-10.0, y), vec2(10.0, y), 2.5, colour);
            }
        }
        let Vec2 { x, y } = button.center();
        ui.note(&format!("menu button at {x:.0} {y:.0}"));
        ui.overlay_button(button)
            || ui.devices.pressed(KeyCode::Escape)
            || ui.devices.pad_pressed(PadButton::Start)
    }

    /// What is seen of the button for catching, if there is one.
    fn catch_face(&self, ui: &Ui, state: &State) -> Option<Rect> {
        let options = state.setup().options;
        let has_use = options.catching || options.mode == Mode::Siege;
        (ui.devices.touch_screen && self.people.len() == 1 && has_use)
            .then(|| inset(catch_button(ui), ui.px(12.0), ui.px(12.0)))
    }

    /// The switches that the menu of any match has.
    pub fn menu_switches(app: &mut App, body: &mut Rect) {
        let row = app.ui.row(body);
        app.ui
            .toggle(row, &text!("match-thinking"), &mut app.overlays.thinking);
        let row = app.ui.row(body);
        app.ui
            .toggle(row, &text!("match-network"), &mut app.overlays.network);
    }

    /// Draws the slow motion, then the result. Returns the place for its buttons, once they may be pressed.
    pub fn result(&mut self, app: &mut App, state: &State, news: &str) -> Option<Rect> {
        self.result_in(app, state, app.ui.area(), news)
    }

    /// The same, for a screen that keeps the rest of the window for itself.
    pub fn result_in(
        &mut self,
        app: &mut App,
        state: &State,
        area: Rect,
        news: &str,
    ) -> Option<Rect> {
        let learned = if seats_tron(state.setup()) {
            words::learned(&self.tron_before, state.tron_memory())
        } else {
            String::new()
        };
        let note = format!("{learned}\n{news}");
        self.finish.show(app, &self.scene, state, area, note.trim())
    }
}

/// Tells a script that reads the outline what a person's corner does.
pub fn note_shield(ui: &mut Ui, state: &State, seat: usize) {
    let corner = &state.corners()[seat];
    let at = Layout::new(ui.area()).to_window(rail_point(corner.shield).point_from_own(seat));
    let button = if corner.input.button { "down" } else { "up" };
    ui.note(&format!(
        "shield {seat}: {} at {:.0} {:.0} button {button}",
        corner.shield, at.x, at.y
    ));
    if state.held_ball(seat).is_some() {
        ui.note(&format!("{seat} holds a ball"));
    }
    if corner.standing_in {
        ui.note(&format!("a warlord holds {seat}"));
    }
}

/// Clear of the banners and the clock, and of a thumb that steers.
pub fn menu_button(ui: &Ui) -> Rect {
    let (window, size) = (ui.area(), ui.px(48.0).max(FINGER));
    if window.h > window.w || ui.phone() {
        return Rect::new(0.0, 0.0, size, size);
    }
    let beside = |x: i32| Layout::new(window).to_window(Vector::new(x * UNIT, 615 * UNIT));
    let centre = if ui.devices.touch_screen {
        // A tablet's corners hold the banners.
        vec2(window.center().x, size / 2.0)
    } else {
        beside(-195).max(beside(-30) * vec2(0.5, 1.0))
    };
    Rect::new(centre.x - size / 2.0, centre.y - size / 2.0, size, size)
}
