//! The arena as the lesson and the drills show it: one pupil, a script's ticks, and words beside it.

use bulwark_client::TickClock;
use bulwark_client::practice::{Outcome, PUPIL};
use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Ui, inset};
use bulwark_sim::geometry::UNIT;
use bulwark_sim::{Event, Input, State, Vector};
use bulwark_words::{Text as Words, text};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::controls::Action;
use crate::look::palette::NIGHT;
use crate::look::{self, Pen, Text};
use crate::scene::{Layout, View};
use crate::screens::arena::{MatchView, Players};
use crate::window::App;

pub struct Stage {
    previous: State,
    clock: TickClock,
    match_view: MatchView,
    players: Players,
    pub paused: bool,
}

impl Stage {
    pub fn new(app: &App, state: &State) -> Self {
        let mut match_view = MatchView::new(state, Default::default(), &[PUPIL]);
        (match_view.hints, match_view.scene.show.hud) = (false, false);
        match_view.can_pause = true;
        Self {
            previous: *state,
            clock: TickClock::default(),
            match_view,
            players: Players::new(&[PUPIL], state, &app.settings),
            paused: false,
        }
    }

    /// Takes in a frame's input. Returns how many ticks are due at this share of the full speed.
    pub fn begin_frame(&mut self, app: &mut App, speed: f32, can_pause: bool) -> u32 {
        if app.ui.devices.interrupted() && !self.paused && can_pause {
            self.pause(app);
        }
        if self.paused {
            return 0;
        }
        self.players.observe(app, &Layout::new(app.ui.area()));
        self.clock.advance(app.seconds * speed)
    }

    /// The pupil's input for the tick after `state`.
    pub fn input(&mut self, state: &State) -> Input {
        self.previous = *state;
        self.players.input(PUPIL, state).unwrap_or_default()
    }

    /// Takes what that tick led to.
    pub fn happened(&mut self, state: &State, events: &[Event]) {
        if state.tick() < self.previous.tick() {
            self.match_view.scene.cut_to(state);
        }
        self.match_view.scene.happened(state.tick(), events);
    }

    pub fn show(&mut self, app: &mut App, current: &State) {
        let view = View {
            previous: &self.previous,
            current,
            fraction: self.clock.fraction(),
            confirmed: current,
        };
        let seconds = if self.paused { 0.0 } else { app.seconds };
        self.match_view.show(app, &view, seconds);
    }

    /// Draws the buttons that lie over the arena.
    pub fn controls(&mut self, app: &mut App, state: &State) {
        if self.match_view.controls(app, state) {
            self.pause(app);
        }
    }

    fn pause(&mut self, app: &mut App) {
        self.paused = true;
        self.players.pause();
        app.ui.reset_view();
    }

    /// Starts the pause menu, with its first button. Finish it with `end_page`.
    pub fn pause_page(&mut self, ui: &mut Ui) -> Rect {
        look::veil(0.55);
        let mut body = ui.page(&text!("lesson-paused"), 420.0);
        let row = ui.row(&mut body);
        let resumes = ui.primary(row, &text!("lesson-resume"));
        self.paused = !(resumes || ui.back() || ui.devices.pad_pressed(PadButton::Start));
        body
    }
}

/// A pen at a point of the arena, whose unit is the arena's.
pub fn pen_at(ui: &Ui, point: Vector) -> Pen {
    let layout = Layout::new(ui.area());
    let at = layout.to_window(point);
    Pen::SCREEN.at(at, layout.to_window(point + Vector::new(UNIT, 0)).x - at.x)
}

/// Draws a ring with cross hairs, of this radius in the pen's units.
pub fn draw_target(pen: Pen, radius: f32, colour: Color) {
    pen.ring(vec2(0.0, 0.0), radius, 5.0, colour);
    for way in [
        vec2(1.0, 0.0),
        vec2(0.0, 1.0),
        vec2(-1.0, 0.0),
        vec2(0.0, -1.0),
    ] {
        pen.line(way * (radius - 12.0), way * (radius + 18.0), 5.0, colour);
    }
}

/// Says how the last ball went, on the open floor where the pupil is looking.
pub fn draw_news(ui: &mut Ui, text_size: f32, words: &str, colour: Color) {
    let pen = pen_at(ui, Vector::new(560 * UNIT, 640 * UNIT));
    let style = Text::bold(ui.px(20.0) * text_size).colour(colour).centred();
    let room = (520.0 * pen.scale()).max(ui.px(260.0)) * text_size.sqrt();
    let width = (style.width(words) + 1.0).min(room);
    let height = style.wrap(words, width).len() as f32 * style.line_height();
    let top = pen.point(vec2(0.0, 0.0));
    let mut place = Rect::new(top.x - width / 2.0, top.y, width, height);
    let plate = inset(place, ui.px(-12.0), ui.px(-5.0));
    Pen::SCREEN.rounded(plate, ui.px(7.0), look::fade(NIGHT, 0.8));
    ui.wrapped(&mut place, words, style);
}

/// A title and a few sentences on a panel, under a strip that the caller draws.
pub struct Card<'a> {
    pub title: &'a str,
    pub how: &'a str,
    /// In design units.
    pub strip_height: f32,
    /// From 1 to 2, as the settings have it.
    pub text_size: f32,
}

impl Card<'_> {
    /// Draws it `width` wide, with its top left corner where `place` puts a card of that height. Its
    /// sentences follow the text size as far as `tallest` allows. Returns the strip.
    pub fn draw(
        &self,
        ui: &mut Ui,
        [width, tallest]: [f32; 2],
        place: impl FnOnce(f32) -> [f32; 2],
    ) -> Rect {
        let size = if width < ui.px(300.0) { 0.84 } else { 1.0 };
        let (padding, gap) = (ui.px(13.0 * size), ui.px(8.0).round());
        let strip_height = ui.px(self.strip_height);
        let height_of = |(words, style): &(&str, Text)| {
            style.wrap(words, width - 2.0 * padding).len() as f32 * style.line_height() + gap
        };
        let mut zoom = self.text_size;
        let (parts, height) = loop {
            let parts = [
                (
                    self.title,
                    Text::display(ui.px(size * (22.0 * zoom).max(32.0))).centred(),
                ),
                (self.how, Text::body(ui.px(20.0 * size * zoom)).centred()),
            ];
            let height = strip_height + parts.iter().map(height_of).sum::<f32>() + 2.0 * padding;
            if height <= tallest || zoom <= 1.0 {
                break (parts, height);
            }
            zoom = (zoom - 0.25).max(1.0);
        };
        let [left, top] = place(height);
        let card = Rect::new(left, top, width, height);
        look::panel(card, ui.px(1.0));
        let mut body = inset(card, padding, padding);
        let strip = ui.take_pixels(&mut body, strip_height);
        for (words, style) in parts {
            ui.wrapped(&mut body, words, style);
        }
        strip
    }

    /// Draws it above the arena, in an upright window.
    pub fn draw_above(&self, ui: &mut Ui) -> Rect {
        let (window, margin, highest) = (ui.area(), ui.px(10.0), ui.px(56.0));
        let bottom = Layout::new(window).to_window(Vector::default()).y - 2.0 * margin;
        let width = ui.px(440.0).min(window.w - 2.0 * margin);
        self.draw(ui, [width, bottom - highest], |height| {
            [(window.w - width) / 2.0, (bottom - height).max(highest)]
        })
    }
}

/// The button that catches, on the device in the pupil's hands.
pub fn catch_button(app: &App) -> Words {
    let devices = &app.ui.devices;
    if devices.touch_screen {
        text!("lesson-button-touch")
    } else if devices.pads.iter().any(|pad| pad.connected) {
        text!("lesson-button-pad")
    } else {
        let key = app.settings.label(app.settings.keys[0].key(Action::Catch));
        text!("lesson-button-desk", key)
    }
}

pub fn outcome_words(outcome: Outcome) -> Words {
    let points = outcome.points();
    match outcome {
        Outcome::Parried { millis } => text!("outcome-parried", millis, points),
        Outcome::Early { millis } => text!("outcome-early", millis),
        Outcome::Late { millis } => text!("outcome-late", millis),
        Outcome::Hasty => text!("outcome-hasty"),
        Outcome::NotPressed => text!("outcome-not-pressed"),
        Outcome::Wide { widths } => text!("outcome-wide", widths),
        Outcome::Hit { .. } => text!("outcome-hit", points),
        Outcome::Straight => text!("outcome-straight"),
        Outcome::NotCaught => text!("outcome-not-caught"),
    }
}
