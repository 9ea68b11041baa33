//! Watches one replay, with pause, speed, single steps and a seek bar.

use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Ui, cut_left, cut_right, inset};
use bulwark_sim::{Replay, TICKS_PER_SECOND};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::player::ReplayPlayer;
use crate::look::palette::{BRONZE, GOLD, MUTED, NIGHT, PARCHMENT, SLATE};
use crate::look::{self, Pen, Text};
use crate::scene;
use crate::window::{App, Next, Screen};

const SPEEDS: [(f32, &str); 7] = [
    (0.1, "0.1×"),
    (0.25, "0.25×"),
    (0.5, "0.5×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
];
const USUAL_SPEED: usize = 3;
/// Any faster, and the sounds run together.
const FASTEST_HEARD: f32 = 2.0;
/// How far left and right move along the seek bar.
const SKIP_FRAMES: i32 = 5 * TICKS_PER_SECOND as i32;
/// A replay opens with the name of what was played.
const NAMED_FRAMES: u32 = 3 * TICKS_PER_SECOND;
const BUTTON_HEIGHT: f32 = 36.0;

/// The screen that plays a replay.
pub struct Viewer {
    subject: String,
    player: ReplayPlayer,
    paused: bool,
    speed: usize,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self {
            subject: super::subject(&replay),
            player: ReplayPlayer::new(replay),
            paused: false,
            speed: USUAL_SPEED,
        }
    }

    fn toggle_pause(&mut self) {
        self.paused = !self.paused && !self.player.has_ended();
        if self.player.has_ended() {
            self.player.seek(0);
        }
    }

    fn step(&mut self, forward: bool) {
        self.paused = true;
        if forward {
            self.player.step()
        } else {
            self.player.seek(self.player.frame().saturating_sub(1))
        }
    }

    fn take_shortcuts(&mut self, ui: &mut Ui) {
        if ui.devices.pressed(KeyCode::Space) || ui.devices.pad_pressed(PadButton::Start) {
            self.toggle_pause();
            ui.swallow_input();
        }
        for (key, forward) in [(KeyCode::Comma, false), (KeyCode::Period, true)] {
            if ui.devices.pressed(key) {
                self.step(forward);
            }
        }
    }

    fn seek_bar(&mut self, ui: &mut Ui, mut rect: Rect) {
        let frames = self.player.replay().frames();
        let (left, right) = (
            cut_left(&mut rect, ui.px(54.0)),
            cut_right(&mut rect, ui.px(54.0)),
        );
        let track = inset(rect, ui.px(8.0), rect.h / 2.0 - ui.px(4.0));
        let response = ui.adjustable(rect, "Seek");
        // A quick click begins and ends within one frame, and so is never a drag.
        let pointer = response.dragged.or(ui
            .tapped(rect)
            .then_some(ui.devices.mouse)
            .filter(|_| !ui.devices.touch_screen));
        let wanted = match pointer {
            Some(pointer) => {
                (((pointer.x - track.x) / track.w).clamp(0.0, 1.0) * frames as f32) as u32
            }
            None => self
                .player
                .frame()
                .saturating_add_signed(response.nudge * SKIP_FRAMES),
        };
        if wanted != self.player.frame() {
            self.player.seek(wanted);
        }

        let along = |frame: u32| {
            vec2(
                track.x + track.w * frame as f32 / frames.max(1) as f32,
                track.center().y,
            )
        };
        let knob = along(self.player.frame());
        Pen::SCREEN.rounded(track, track.h, NIGHT);
        Pen::SCREEN.rounded(
            Rect {
                w: (knob.x - track.x).max(track.h),
                ..track
            },
            track.h,
            (GOLD, BRONZE),
        );
        // Marks closer than this would hide each other.
        let mut free_from = f32::MIN;
        for &(frame, seat) in &self.player.falls {
            if along(frame).x >= free_from {
                look::crest(Pen::SCREEN, seat, along(frame), ui.px(9.0));
                free_from = along(frame).x + ui.px(8.0);
            }
        }
        if response.focused {
            Pen::SCREEN.ring(knob, ui.px(12.0), ui.px(2.0), GOLD);
        }
        Pen::SCREEN.disc(knob, ui.px(8.0), PARCHMENT);
        Text::bold(ui.px(17.0)).draw_in(&scene::clock(self.player.frame()), left);
        ui.text(
            right,
            &scene::clock(frames),
            Text::body(ui.px(17.0)).colour(MUTED).right(),
        );
    }

    /// Says whether the player wants to leave.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        [play, earlier, later, speed, thinking, leave]: [Rect; 6],
    ) -> bool {
        if ui.primary(
            play,
            if self.paused || self.player.has_ended() {
                "Play"
            } else {
                "Pause"
            },
        ) {
            self.toggle_pause();
        }
        for (rect, label, forward) in [(earlier, "Step back", false), (later, "Step", true)] {
            if ui.button(rect, label) {
                self.step(forward);
            }
        }
        ui.picker(
            speed,
            "Speed",
            &mut self.speed,
            &SPEEDS.map(|(_, name)| name),
        );
        ui.toggle(thinking, "Thinking", &mut self.player.scene.show.thinking);
        ui.button(leave, "Back") || ui.back()
    }

    /// Draws the slow motion or the result, once the replay has come to them. Where they have the
    /// whole window, says whether the player wants to leave.
    fn draw_finish(&mut self, app: &mut App, stage: Rect) -> bool {
        let last = *self.player.view().current;
        let note = format!("{} · tick {}", self.subject, last.tick());
        let ReplayPlayer { scene, finish, .. } = &mut self.player;
        let Some(footer) = finish.show(app, scene, &last, stage, &note) else {
            return false;
        };
        let ui = &mut app.ui;
        let (is_alone, [again, back]) = (stage == ui.area(), ui.split(footer));
        if ui.button(if is_alone { again } else { footer }, "Watch again") {
            self.toggle_pause();
        }
        is_alone && (ui.button(back, "Back") || ui.back())
    }

    fn draw_subject(&self, ui: &mut Ui, stage: Rect) {
        let style = Text::bold(ui.px(19.0)).colour(GOLD).centred();
        let width = style.width(&self.subject) + ui.px(24.0);
        let plate = Rect::new(
            stage.center().x - width / 2.0,
            ui.px(8.0),
            width,
            ui.px(32.0),
        );
        Pen::SCREEN.rounded(plate, ui.px(7.0), look::fade(NIGHT, 0.85));
        ui.text(plate, &self.subject, style);
    }

    /// Draws what lies over the arena when the replay stands still.
    fn draw_standstill(&mut self, ui: &mut Ui, stage: Rect) {
        let view = self.player.view();
        let tick = view.current.tick();
        if self.player.has_ended() && view.current.winner().is_none() {
            let cause = if self.player.replay().is_complete() {
                "The match was left here"
            } else {
                "The recording was cut off here"
            };
            scene::banner(stage, "The end", cause);
            ui.note(cause);
        }
        if self.paused || self.player.has_ended() {
            let strip = Rect {
                y: stage.bottom() - ui.px(56.0),
                h: ui.px(30.0),
                ..stage
            };
            ui.text(
                strip,
                &format!("Tick {tick}"),
                Text::bold(ui.px(17.0)).centred().shadowed(),
            );
        }
    }
}

impl Screen for Viewer {
    fn frame(&mut self, app: &mut App) -> Next {
        let ui = &mut app.ui;
        // While the slow motion plays, Space skips it.
        if !self.player.finish.is_playing() {
            self.take_shortcuts(ui);
        }
        let speed = SPEEDS[self.speed].0;
        match (self.player.has_ended(), self.paused) {
            (true, _) => self.player.play(app.seconds),
            (false, false) => self.player.play(app.seconds * speed),
            (false, true) => {}
        }
        if speed <= FASTEST_HEARD {
            self.player.scene.play(&app.sound);
        }

        let window = ui.area();
        let margin = ((window.w - ui.px(940.0)) / 2.0).max(ui.px(12.0));
        let mut body = inset(window, margin, ui.px(8.0));
        let seek = ui.take(&mut body, if ui.phone() { BUTTON_HEIGHT } else { 26.0 });
        let upper = ui.take(&mut body, BUTTON_HEIGHT);
        let places: [Rect; 6] = if ui.narrow() {
            let lower = ui.take(&mut body, BUTTON_HEIGHT);
            std::array::from_fn(|index| ui.part([upper, lower][index / 3], index % 3, 3))
        } else {
            // The switch needs more room than the last button.
            let (mut places, more) = (ui.split::<6>(upper), ui.px(40.0));
            places[4].w += more;
            cut_left(&mut places[5], more);
            places
        };
        let is_finished =
            self.player.has_ended() && self.player.scene.result_is_due(&self.player.view());
        // A phone on its side has no room for both the result and the bar.
        let has_bar = !(is_finished && ui.short());
        let bar_height = if has_bar { body.y.round() } else { 0.0 };
        let stage = Rect {
            h: window.h - bar_height,
            ..window
        };
        let show = &mut self.player.scene.show;
        (show.shake, show.flashes) = (
            app.settings.shake && !self.paused,
            app.settings.flashes && !self.paused,
        );
        if !self.player.finish.is_playing() {
            self.player.scene.draw(&self.player.view(), stage);
        }
        // A close-up reaches past the stage, so it goes under the bar.
        if is_finished {
            if self.draw_finish(app, stage) {
                return Next::Back;
            }
        } else if self.paused || self.player.frame() < NAMED_FRAMES {
            self.draw_subject(&mut app.ui, stage);
        }
        if !has_bar {
            return Next::Stay;
        }
        let ui = &mut app.ui;

        let bar = Rect {
            y: stage.h,
            h: bar_height,
            ..window
        };
        Pen::SCREEN.rect(bar, (SLATE, look::shade(SLATE, -0.4)));
        Pen::SCREEN.rect(
            Rect {
                h: ui.px(1.5),
                ..bar
            },
            BRONZE,
        );
        let leaves = self.buttons(ui, places.map(|place| place.offset(bar.point())));
        self.seek_bar(ui, seek.offset(bar.point()));
        if !is_finished {
            self.draw_standstill(ui, stage);
        }
        if leaves { Next::Back } else { Next::Stay }
    }
}
