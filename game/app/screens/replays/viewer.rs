//! Watches one replay, with pause, speed, single steps and a seek bar.

use bulwark_client::practice::Claim;
use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Ui, cut_left, cut_right, inset};
use bulwark_sim::{Replay, TICKS_PER_SECOND};
use bulwark_words::{Text as Words, text};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::TakeoverScreen;
use super::player::ReplayPlayer;
use crate::look::palette::{BAD, BRONZE, GOLD, GOOD, MUTED, NIGHT, PARCHMENT, SLATE};
use crate::look::{self, Pen, Text};
use crate::scene;
use crate::window::{App, Next, Screen};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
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
    subject: Words,
    /// There if it has the seed of a daily challenge.
    claim: Option<Claim>,
    player: ReplayPlayer,
    paused: bool,
    speed: usize,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let claim = Claim::of(&replay);
        Self {
            subject: super::subject(&replay, claim),
            claim,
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
        let response = ui.adjustable(rect, &text!("viewer-seek"));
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

    fn buttons(&mut self, ui: &mut Ui, places: [Rect; 7]) -> Next {
        let [play, earlier, later, speed, thinking, take_over, leave] = places;
        let label = match self.paused || self.player.has_ended() {
            true => text!("viewer-play"),
            false => text!("viewer-pause"),
        };
        if ui.primary(play, &label) {
            self.toggle_pause();
        }
        if ui.button(earlier, &text!("viewer-step-back")) {
            self.step(false);
        }
        if ui.button(later, &text!("viewer-step")) {
            self.step(true);
        }
        let speeds = SPEEDS.map(|times| text!("viewer-times", times));
        ui.picker(speed, &text!("viewer-speed"), &mut self.speed, &speeds);
        let shows_thinking = &mut self.player.scene.show.thinking;
        ui.toggle(thinking, &text!("viewer-thinking"), shows_thinking);
        let (state, label) = (*self.player.view().current, text!("viewer-take-over"));
        let mut next = Next::Stay;
        if state.winner().is_some() {
            ui.disabled(take_over, &label);
        } else if ui.button(take_over, &label) {
            self.paused = true;
            let names = self.player.scene.names.clone();
            next = Next::Push(Box::new(TakeoverScreen::new(state, names)));
        }
        let leaves = ui.button(leave, &text!("common-back")) || ui.back();
        if leaves { Next::Back } else { next }
    }

    /// Draws the slow motion or the result, once the replay has come to them. Where they have the
    /// whole window, says whether the player wants to leave.
    fn draw_finish(&mut self, app: &mut App, stage: Rect) -> bool {
        let last = *self.player.view().current;
        let note = match self.claim {
            Some(claim) => super::claim_words(claim),
            None => text!("viewer-result", subject = self.subject, tick = last.tick()),
        };
        let ReplayPlayer { scene, finish, .. } = &mut self.player;
        let Some(footer) = finish.show(app, scene, &last, stage, &note) else {
            return false;
        };
        let ui = &mut app.ui;
        let (is_alone, [again, back]) = (stage == ui.area(), ui.split(footer));
        if ui.button(
            if is_alone { again } else { footer },
            &text!("viewer-again"),
        ) {
            self.toggle_pause();
        }
        is_alone && (ui.button(back, &text!("common-back")) || ui.back())
    }

    fn draw_subject(&self, ui: &mut Ui, stage: Rect) {
        let (words, colour) = match self.claim {
            Some(claim) if claim.attempt.is_ok() => (super::claim_words(claim), GOOD),
            Some(claim) => (super::claim_words(claim), BAD),
            None => (self.subject.clone(), GOLD),
        };
        let style = Text::bold(ui.px(19.0)).colour(colour).centred();
        let width = (style.width(&words) + 1.0).min(ui.px(560.0).min(stage.w - ui.px(40.0)));
        let height = style.wrap(&words, width).len() as f32 * style.line_height();
        let mut place = Rect::new(stage.center().x - width / 2.0, ui.px(13.0), width, height);
        let plate = inset(place, ui.px(-12.0), ui.px(-5.0));
        Pen::SCREEN.rounded(plate, ui.px(7.0), look::fade(NIGHT, 0.85));
        ui.wrapped(&mut place, &words, style);
    }

    /// Draws what lies over the arena when the replay stands still.
    fn draw_standstill(&mut self, ui: &mut Ui, stage: Rect) {
        let view = self.player.view();
        let tick = view.current.tick();
        if self.player.has_ended() && view.current.winner().is_none() {
            let cause = if self.player.replay().is_complete() {
                text!("viewer-left")
            } else {
                text!("viewer-cut-off")
            };
            scene::banner(stage, &text!("viewer-end"), &cause);
            ui.note(&cause);
        }
        if self.paused || self.player.has_ended() {
            let strip = Rect {
                y: stage.bottom() - ui.px(56.0),
                h: ui.px(30.0),
                ..stage
            };
            ui.text(
                strip,
                &text!("viewer-tick", tick),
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
        let speed = SPEEDS[self.speed];
        match (self.player.has_ended(), self.paused) {
            (true, _) => self.player.play(app.seconds),
            (false, false) => self.player.play(app.seconds * speed),
            (false, true) => {}
        }
        if speed <= FASTEST_HEARD {
            self.player.scene.play(&app.sound);
        }

        let window = ui.area();
        let margin = ((window.w - ui.px(1060.0)) / 2.0).max(ui.px(12.0));
        let mut body = inset(window, margin, ui.px(8.0));
        let seek = ui.take(&mut body, if ui.phone() { BUTTON_HEIGHT } else { 26.0 });
        let places = button_places(ui, &mut body);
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
        let next = self.buttons(ui, places.map(|place| place.offset(bar.point())));
        self.seek_bar(ui, seek.offset(bar.point()));
        if !is_finished {
            self.draw_standstill(ui, stage);
        }
        next
    }
}

/// The bar's seven controls: in one row, or on an upright phone in three.
fn button_places(ui: &Ui, body: &mut Rect) -> [Rect; 7] {
    let rows: &[&[f32]] = match ui.narrow() {
        true => &[&[1.0, 1.0, 1.0], &[1.0, 1.0], &[1.0, 1.0]],
        false => &[&[1.0, 1.1, 0.9, 1.25, 1.55, 1.2, 0.85]],
    };
    let (gap, mut places) = (ui.px(8.0), Vec::new());
    for shares in rows {
        let mut row = ui.take(body, BUTTON_HEIGHT);
        let unit = (row.w + gap) / shares.iter().sum::<f32>();
        for share in *shares {
            places.push(cut_left(&mut row, share * unit - gap));
            cut_left(&mut row, gap);
        }
    }
    places.try_into().expect("each control has a share")
}
