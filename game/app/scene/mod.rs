//! A match as it is seen and heard.
//!
//! Each frame, give the [`Scene`] the events that [happened](Scene::happened), then call
//! [`update`](Scene::update), [`play`](Scene::play) and [`draw`](Scene::draw). It shows what it is
//! given: online, [`bulwark_client::picture`] has hidden the rollbacks already.

mod banner;
mod castle;
mod drill;
mod effects;
pub mod finish;
mod fire;
mod gpu;
mod ground;
mod hud;
mod kept;
mod king;
mod layout;
mod map;
mod model;
mod overlay;
mod picture;
mod pieces;
mod react;
mod result;
mod shield;
mod siege;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use bulwark_client::picture::{self as online, Flaws};
use bulwark_sim::{BALLS, Event, Mode, Phase, Placed, SEATS, State, TICKS_PER_SECOND};
use macroquad::prelude::*;

use crate::look::{self, Pen, palette::GOLD};
use crate::sound::{Cue, Sound};
use banner::Notice;
pub use banner::banner;
pub use drill::{Drill, Skill};
use effects::{Effects, Turn};
pub use hud::clock;
pub use layout::Layout;
pub use map::{draw_arena, draw_plan};
pub use model::Model;
use picture::Picture;
pub use pieces::{draw_sample, extent, outline};
pub use result::{FINGER_PIXELS, ResultPlaces};

/// How long the last king's fall is shown before the result.
const RESULT_DELAY_SECONDS: f32 = 1.8;
/// Bounds the memory of a scene that is fed but not updated.
const MAX_WAITING_EVENTS: usize = 256;

/// The states behind one frame.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The state one tick before `current`.
    pub previous: &'a State,
    /// The state to draw. Online, its balls and corners come from several ticks.
    pub current: &'a State,
    /// How far the frame is from `previous` to `current`, from 0 to 1.
    pub fraction: f32,
    /// A state that no rollback can change, for falls and wins. Offline, this is `current`.
    pub confirmed: &'a State,
}

impl<'a> View<'a> {
    /// A frame that shows one confirmed state exactly.
    pub fn still(state: &'a State) -> Self {
        Self {
            previous: state,
            current: state,
            fraction: 1.0,
            confirmed: state,
        }
    }
}

/// What the player has chosen to see.
#[derive(Clone, Copy)]
pub struct Show {
    pub shake: bool,
    pub flashes: bool,
    /// Names, countdown and announcements. Off for a match behind a menu.
    pub hud: bool,
    /// The overlay of what each warlord has in mind.
    pub thinking: bool,
    /// The overlay of ping, rollback depth and checksum.
    pub network: bool,
}

impl Default for Show {
    fn default() -> Self {
        Self {
            shake: true,
            flashes: true,
            hud: true,
            thinking: false,
            network: false,
        }
    }
}

/// How an online match's links are doing.
#[derive(Clone, Copy, Default)]
pub struct Network {
    /// The round trip to the furthest peer, once it is known.
    pub ping_ms: Option<u32>,
    /// The tick at which peers diverged, until they agree again.
    pub diverged_at: Option<u32>,
    pub input_delay_ticks: u32,
    /// The seats whose people have a poor connection.
    pub poor_seats: [bool; SEATS],
    pub predicted_ticks: u32,
    /// How many rollbacks there have been, and the depth of the last.
    pub rollbacks: (u64, u32),
}

/// What an online picture adds to a [`View`].
struct Timing {
    /// The whole state that each ball is drawn from.
    ball_states: [State; BALLS],
    placed: Vec<Placed>,
    lags: [f64; BALLS],
    flaws: Flaws,
}

/// Draws and sounds one match.
pub struct Scene {
    pub names: [String; SEATS],
    /// The seats that are played at this machine.
    pub own: [bool; SEATS],
    pub show: Show,
    /// `None` offline.
    pub network: Option<Network>,
    /// A button in the lower right corner, which the margins make room for.
    pub keep_clear: Option<Rect>,
    timing: Option<Timing>,
    /// Those that the next update reacts to, with their ticks.
    events: Vec<(u32, Event)>,
    picture: Picture,
    effects: Effects,
    castles: [castle::KeptCastle; SEATS],
    notices: Vec<Notice>,
    /// What the last update put into words.
    news: Vec<bulwark_words::Text>,
    signs: siege::Signs,
    /// Each with its pan, and the danger that raises its pitch.
    cues: Vec<(Cue, f32, u8)>,
    rollbacks: overlay::Rollbacks,
    seconds: f32,
    /// The scale for which letters have been prepared.
    lettered_unit: Cell<f32>,
    /// Since the confirmed end of the round.
    decided_seconds: f32,
}

impl Scene {
    /// A scene that starts from `state`. A blank name becomes that of the seat's colour.
    pub fn new(state: &State, names: [String; SEATS], own: [bool; SEATS]) -> Self {
        Self {
            names,
            own,
            show: Show::default(),
            network: None,
            keep_clear: None,
            timing: None,
            events: Vec::new(),
            picture: Picture::new(state),
            effects: Effects::default(),
            castles: Default::default(),
            notices: Vec::new(),
            news: Vec::new(),
            signs: siege::Signs::default(),
            cues: Vec::new(),
            rollbacks: overlay::Rollbacks::default(),
            seconds: 0.0,
            lettered_unit: Cell::new(0.0),
            decided_seconds: 0.0,
        }
    }

    /// Cuts to a state that play did not lead to: after a seek, a rejoin or a repair.
    pub fn cut_to(&mut self, state: &State) {
        self.events.clear();
        self.picture = Picture::new(state);
        self.effects = Effects::default();
        self.notices.clear();
        self.signs = siege::Signs::default();
    }

    /// Takes the events that belong to the picture of `tick`.
    pub fn happened(&mut self, tick: u32, events: &[Event]) {
        self.events
            .extend(events.iter().map(|&event| (tick, event)));
        (self.events).drain(..self.events.len().saturating_sub(MAX_WAITING_EVENTS));
    }

    /// Takes its time from an online `picture`, and gives the view of it at `fraction` of a tick.
    pub fn follow<'a>(&mut self, picture: &'a online::Picture, fraction: f32) -> View<'a> {
        self.timing = Some(Timing {
            ball_states: picture.ball_states(),
            placed: picture.placed(fraction),
            lags: picture.lags(),
            flaws: picture.flaws(),
        });
        View {
            previous: picture.previous(),
            current: picture.current(),
            fraction,
            confirmed: picture.settled(),
        }
    }

    /// Moves everything on by `seconds`. It needs no window.
    pub fn update(&mut self, view: &View, seconds: f32) {
        let seconds = seconds.clamp(0.0, 0.25);
        // Wrapped, so that animations keep their precision in a window left open for days.
        self.seconds = (self.seconds + seconds) % 3600.0;
        let decided = is_decided(view.confirmed);
        self.decided_seconds = if decided {
            self.decided_seconds + seconds
        } else {
            0.0
        };
        self.notices.retain_mut(|notice| notice.age(seconds));
        if let (Some(network), Some(timing)) = (self.network, &self.timing) {
            (self.rollbacks).note(network.rollbacks, timing.flaws.corrections);
        }
        self.rollbacks.advance(seconds);
        self.effects.advance(seconds);

        let before = self.picture.shown;
        self.picture.update(view, seconds);
        self.cues.clear();
        self.news.clear();
        let mut turns = [None; BALLS];
        for (tick, event) in std::mem::take(&mut self.events) {
            // After a stall, a heap of old news would only be noise.
            if view.current.tick().saturating_sub(tick) < TICKS_PER_SECOND {
                self.react(event, view);
            }
            if let Event::Bounced { ball, at }
            | Event::Deflected { ball, at, .. }
            | Event::Rebounded { ball, at, .. } = event
                && tick > before.tick
            {
                turns[usize::from(ball)] = Some(Turn::Bounce(layout::units(at)));
            } else if let Event::Warped { ball, .. } = event {
                turns[usize::from(ball)] = Some(Turn::Portal);
            }
        }
        self.effects
            .follow(&before, &self.picture.shown, turns, seconds);
        if is_siege(view.current) {
            self.update_signs(view.current, &before, seconds);
            self.wind_up(&before);
        }
    }

    /// Plays the sounds of the last update.
    pub fn play(&mut self, sound: &Sound) {
        for (cue, pan, danger) in self.cues.drain(..) {
            sound.play_heated(cue, pan, danger);
        }
    }

    /// What the last update announced, for someone who cannot see it.
    pub fn news(&self) -> &[bulwark_words::Text] {
        &self.news
    }

    /// Whether the match is over for certain, and its end has had time to be seen.
    pub fn result_is_due(&self, view: &View) -> bool {
        view.confirmed.winner().is_some() && self.decided_seconds >= RESULT_DELAY_SECONDS
    }

    /// Draws the match over the whole of `area`, which is in window pixels.
    pub fn draw(&self, view: &View, area: Rect) {
        let layout = Layout::new(area);
        self.draw_through(view, &layout, &layout);
    }

    /// Draws the part of `whole` that `layout` shows.
    fn draw_through(&self, view: &View, whole: &Layout, layout: &Layout) {
        let shake = if self.show.shake && !look::sight().reduced_motion {
            self.effects.shake()
        } else {
            Vec2::ZERO
        };
        let pen = layout.pen().at(shake, 1.0);

        ground::draw(
            view.current.setup().options.arena.look(),
            whole,
            layout,
            shake,
        );
        self.draw_board(pen, view);
        fire::draw_braziers(pen, self.flicker(), view.current.fury());
        if self.show.hud {
            if self.lettered_unit.replace(layout.unit) != layout.unit {
                self.prepare_letters(layout, view.current);
            }
            self.draw_hud(layout, view);
            self.draw_announcements(layout, view);
        }
        if self.show.thinking {
            overlay::draw_thinking(pen, view.current, &self.picture.shown);
        }
        if self.show.network {
            self.draw_network_overlay(layout, view);
        }
        self.draw_play(pen, view.current);
        if self.may_flash() && self.effects.flash > 0.03 {
            let light = look::fade(look::shade(GOLD, 0.6), self.effects.flash * 0.25);
            gpu::untextured(|| Pen::SCREEN.rect(layout.area, light));
        }
    }

    /// Draws what may be said later, unseen. A letter's first use is slow, and would be felt in play.
    fn prepare_letters(&self, layout: &Layout, state: &State) {
        self.prepare_announcements(layout.pen(), state);
        hud::prepare_clock(layout);
        if is_siege(state) {
            siege::prepare_calls(layout.pen());
        }
    }

    /// Draws the castles and what lies about them.
    fn draw_board(&self, pen: Pen, view: &View) {
        let shown = &self.picture.shown;
        gpu::untextured(|| (0..SEATS).for_each(|seat| self.draw_grounds(pen, view.current, seat)));
        fire::draw_ground_light(pen, shown);
        if is_siege(view.current) {
            self.draw_siege_ground(pen, view);
        }
        gpu::untextured(|| {
            for seat in 0..SEATS {
                self.draw_king(pen, view.confirmed, seat);
                self.draw_wall(pen, view.current, seat);
            }
            self.effects.draw_solids(pen);
        });
    }

    /// Draws the shields and the balls, which nothing may hide.
    fn draw_play(&self, pen: Pen, state: &State) {
        if is_siege(state) {
            self.draw_warnings(pen, state);
        }
        for seat in 0..SEATS {
            self.draw_shield(pen, state, seat);
        }
        fire::draw_flames(pen, &self.picture.shown, &self.effects, self.flicker());
        if is_siege(state) {
            self.draw_signs(pen, state);
        }
    }

    /// The clock that flames flicker by, which stands still when flashes are off.
    fn flicker(&self) -> f32 {
        if self.show.flashes { self.sway() } else { 0.0 }
    }

    fn clocks(&self) -> pieces::Clocks {
        pieces::Clocks {
            sway: self.sway(),
            flicker: self.flicker(),
        }
    }

    fn may_flash(&self) -> bool {
        self.show.flashes && !look::sight().reduced_motion
    }

    /// The clock of whatever moves only for show. It stands still under reduced motion.
    fn sway(&self) -> f32 {
        if look::sight().reduced_motion {
            0.0
        } else {
            self.seconds
        }
    }

    fn name(&self, seat: usize) -> String {
        display_name(&self.names, seat)
    }
}

/// A seat's name, or that of its colour if it has none.
pub fn display_name(names: &[String; SEATS], seat: usize) -> String {
    match names[seat].trim() {
        "" => look::seat_title(seat).into(),
        name => name.into(),
    }
}

fn is_siege(state: &State) -> bool {
    state.setup().options.mode == Mode::Siege
}

/// Whether the round has a winner.
fn is_decided(state: &State) -> bool {
    matches!(
        state.phase(),
        Phase::RoundOver { .. } | Phase::MatchOver { .. }
    )
}
