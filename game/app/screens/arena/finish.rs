//! The end of any match, live or replayed: the deciding blow in slow motion, and then the result.

use bulwark_kit::input::{Button, Devices, PadButton};
use bulwark_kit::ui::{Ui, cut_left, cut_right, inset};
use bulwark_sim::{Event, State};
use bulwark_words::{Text as Words, text};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::look::{Pen, palette::SLATE};
use crate::scene::finish::{Film, GifExport, RecentTicks};
use crate::scene::{FINGER_PIXELS, ResultPlaces, Scene};
use crate::window::App;

/// The result's buttons wait until nothing has been pressed for this long, so that a hand that is
/// still tapping catch does not press one.
const RESULT_GUARD_SECONDS: f32 = 0.6;
/// A press skips only after the controls have been left alone for this long, since the last
/// seconds of a match are spent holding and tapping them.
const CALM_SECONDS: f32 = 0.5;
const BAR_BUTTON: f32 = 40.0;
const BAR_GAP_PIXELS: f32 = 6.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Showing {
    #[default]
    Due,
    Running,
    Seen,
    Skipped,
}

#[derive(Default)]
pub struct Finish {
    recent: RecentTicks,
    first_showing: Showing,
    film: Option<Film>,
    calm_seconds: f32,
    /// For how long the result has been up, since the last tap that held its buttons back.
    result_seconds: f32,
}

impl Finish {
    /// Takes a tick that no rollback can change.
    pub fn record(&mut self, state: &State, events: &[Event]) {
        self.recent.record(state, events);
    }

    /// Whether the slow motion covers the match.
    pub fn is_playing(&self) -> bool {
        self.film.is_some()
    }

    /// Goes straight to the result, unless the player has asked to see the blow again.
    pub fn cut_short(&mut self) {
        if matches!(self.first_showing, Showing::Due | Showing::Running) {
            (self.first_showing, self.film) = (Showing::Skipped, None);
        }
    }

    /// Makes ready to show the same finish from its start.
    pub fn rewind(&mut self) {
        *self = Self {
            recent: std::mem::take(&mut self.recent),
            ..Self::default()
        };
    }

    /// Draws the slow motion or the result of `state` in `area`. Returns the place for the screen's
    /// own buttons, once they may be pressed. They stay while the blow is seen again.
    pub fn show(
        &mut self,
        app: &mut App,
        scene: &Scene,
        state: &State,
        area: Rect,
        note: &str,
    ) -> Option<Rect> {
        if self.first_showing == Showing::Due {
            self.first_showing = Showing::Running;
            self.play(scene);
        }
        let mut places = scene.result_places(state, area, note);
        if let Some(film) = &mut self.film {
            let is_first_showing = self.first_showing == Showing::Running;
            film.advance(app.seconds, Some(&app.sound));
            let bar = if is_first_showing {
                0.0
            } else {
                bar_height(&app.ui)
            };
            let stage = Rect::new(area.x, area.y + bar, area.w, area.h - bar);
            film.draw(stage, &footnote(&app.ui.devices, is_first_showing));
            app.ui.note(&format!("Slow motion: {}", film.caption()));
            let is_over = film.is_over();
            if is_first_showing {
                if is_over {
                    (self.first_showing, self.film) = (Showing::Seen, None);
                } else if self.is_skipped(&app.ui.devices, app.seconds) {
                    self.cut_short();
                    app.ui.swallow_input();
                }
                return None;
            }
            places = draw_bar(&app.ui, Rect { h: bar, ..area });
            if is_over || app.ui.back() {
                self.film = None;
            }
        } else {
            scene
                .draw_result(state, area, note)
                .iter()
                .for_each(|line| app.ui.read_out(area, line));
            match self.first_showing {
                Showing::Seen => app.ui.note("Slow motion was seen"),
                Showing::Skipped => app.ui.note("Slow motion was skipped"),
                Showing::Due | Showing::Running => {}
            }
            let is_guarded = self.result_seconds <= RESULT_GUARD_SECONDS;
            self.result_seconds += app.seconds;
            if is_guarded && is_tapping(&app.ui.devices) {
                self.result_seconds = 0.0;
            }
        }
        if self.result_seconds <= RESULT_GUARD_SECONDS {
            return None;
        }
        let is_new = app.ui.appearing();
        self.buttons(app, scene, places.extras);
        if is_new {
            app.ui.focus_next();
        }
        Some(places.buttons)
    }

    fn play(&mut self, scene: &Scene) {
        let film = |clip| Film::new(clip, scene.names.clone(), scene.show);
        self.film = self.recent.clip().map(film);
    }

    fn buttons(&mut self, app: &mut App, scene: &Scene, [again, save]: [Rect; 2]) {
        if !self.recent.has_clip() {
            return;
        }
        if self.is_playing() {
            self.film
                .take_if(|_| app.ui.button(again, &text!("match-result")));
        } else if app.ui.button(again, &text!("match-see-again")) {
            self.play(scene);
        }
        let is_saving = app.gif.is_some();
        if app.ui.button(
            save,
            &if is_saving {
                text!("match-gif-saving")
            } else {
                text!("match-gif-save")
            },
        ) && let Some(clip) = self.recent.clip().filter(|_| !is_saving)
        {
            match GifExport::new(clip, scene.names.clone()) {
                Ok(export) => app.gif = Some(export),
                Err(error) => app
                    .ui
                    .toast(text!("match-gif-not-saved", cause = format!("{error:#}"))),
            }
        }
    }

    fn is_skipped(&mut self, devices: &Devices, seconds: f32) -> bool {
        let mut buttons = buttons(devices);
        let is_pressed =
            !devices.presses.is_empty() || buttons.clone().any(|button| button.pressed);
        let is_held = !devices.held.is_empty() || buttons.any(|button| button.held);
        let was_calm = self.calm_seconds >= CALM_SECONDS;
        self.calm_seconds = if is_pressed || is_held {
            0.0
        } else {
            self.calm_seconds + seconds
        };
        (was_calm && is_pressed)
            || devices.pressed(KeyCode::Escape)
            || devices.pad_pressed(PadButton::Start)
    }
}

fn buttons(devices: &Devices) -> impl Iterator<Item = Button> + Clone {
    (devices.pads.iter().flat_map(|pad| pad.buttons))
        .chain(devices.fingers.iter().map(|finger| finger.contact))
        .chain([devices.mouse_button])
}

/// A pointer clicks as it is let go, so one that is still down counts too.
fn is_tapping(devices: &Devices) -> bool {
    !devices.presses.is_empty()
        || buttons(devices).any(|button| button.pressed)
        || devices.mouse_button.held
        || !devices.fingers.is_empty()
}

fn bar_height(ui: &Ui) -> f32 {
    let rows = if ui.narrow() { 2.0 } else { 1.0 };
    (rows * (ui.px(BAR_BUTTON).max(FINGER_PIXELS) + BAR_GAP_PIXELS) + BAR_GAP_PIXELS).round()
}

/// Holds the buttons while the blow is seen again. It is at the top, where a click that comes just
/// after the result is back meets neither of the screen's own.
fn draw_bar(ui: &Ui, bar: Rect) -> ResultPlaces {
    Pen::SCREEN.rect(bar, SLATE);
    let mut row = inset(
        bar,
        ((bar.w - ui.px(900.0)) / 2.0).max(BAR_GAP_PIXELS),
        BAR_GAP_PIXELS,
    );
    row.h = ui.px(BAR_BUTTON).max(FINGER_PIXELS);
    if ui.narrow() {
        let buttons = row.offset(vec2(0.0, row.h + BAR_GAP_PIXELS));
        return ResultPlaces {
            buttons,
            extras: ui.split(row),
        };
    }
    let extras = [cut_left, cut_right].map(|cut| cut(&mut row, ui.px(150.0)));
    ResultPlaces {
        buttons: inset(row, ui.px(30.0), 0.0),
        extras,
    }
}

fn footnote(devices: &Devices, can_skip: bool) -> Words {
    match (can_skip, devices.touch_screen) {
        (false, _) => text!("match-blow"),
        (true, false) => text!("match-blow-press"),
        (true, true) => text!("match-blow-tap"),
    }
}
