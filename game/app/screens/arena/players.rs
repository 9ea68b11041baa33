//! The people at this machine, and which devices each of them holds.

use bulwark_kit::input::Key;
use bulwark_kit::ui::Ui;
use bulwark_sim::geometry::rail_point;
use bulwark_sim::{Input, Mode, RAIL_END, State};
use bulwark_words::{Text as Words, text};
use macroquad::math::{Rect, vec2};

use crate::controls::{Action, PlayerDevices, Rail, Steering};
use crate::scene::Layout;
use crate::settings::Settings;
use crate::window::App;

/// Keys and sticks move no faster than this, in rail positions a tick, or one tap would overshoot.
const FASTEST_PUSH: u16 = 280;
/// The share of that with which they aim a ball in siege.
const AIMING_SHARE: f32 = 0.5;

#[derive(Default)]
pub struct Players {
    /// Seats with their steering, player 1 first.
    seats: Vec<(usize, Steering)>,
    /// Rails a tick, at a full push and the highest key speed.
    top_speed: f32,
    key_speed: f32,
}

impl Players {
    pub fn new(seats: &[usize], state: &State, settings: &Settings) -> Self {
        let top_speed = state.setup().tuning.shield_speed.min(FASTEST_PUSH);
        let top_speed = f32::from(top_speed) / f32::from(RAIL_END);
        let seats = seats
            .iter()
            .map(|seat| (*seat, Steering::new(top_speed)))
            .collect();
        Self {
            seats,
            top_speed,
            key_speed: settings.key_speed.share(),
        }
    }

    /// Takes in a frame's input. Someone who is alone at the machine has every device.
    pub fn observe(&mut self, app: &App, layout: &Layout) {
        self.key_speed = app.settings.key_speed.share();
        let (count, window) = (self.seats.len(), app.ui.area());
        for (player, (seat, steering)) in self.seats.iter_mut().enumerate() {
            let slots = if count == 1 { 0..4 } else { player..player + 1 };
            let own = PlayerDevices {
                keys: &app.settings.keys[slots.clone()],
                pads: slots,
                mouse: has_mouse(&app.settings, player, count),
                taps: app.settings.players[player].tap_to_catch,
                touch_area: if count == 1 {
                    window
                } else {
                    quarter(window, *seat)
                },
                catch_button: (count == 1).then(|| catch_button(&app.ui)),
                other_buttons: app.ui.overlay_buttons(),
            };
            steering.observe(&app.ui.devices, &own, rail(layout, *seat));
        }
    }

    pub fn release(&mut self) {
        self.seats
            .iter_mut()
            .for_each(|(_, steering)| steering.release());
    }

    /// Like `release`, for a match that stands still: whoever holds a ball keeps it.
    pub fn pause(&mut self) {
        self.seats
            .iter_mut()
            .for_each(|(_, steering)| steering.pause());
    }

    /// For a match that begins in its middle.
    pub fn take_over(&mut self, state: &State) {
        for (seat, steering) in &mut self.seats {
            let shield = f32::from(state.corners()[*seat].shield) / f32::from(RAIL_END);
            steering.take_over(shield, state.held_ball(*seat).is_some());
        }
    }

    /// The next tick's input for a seat, if someone here plays it.
    pub fn input(&mut self, seat: usize, state: &State) -> Option<Input> {
        let (_, steering) = self.seats.iter_mut().find(|(own, _)| *own == seat)?;
        let holds = state.held_ball(seat).is_some();
        if !holds {
            steering.drop_grip();
        }
        let aims = holds && state.setup().options.mode == Mode::Siege;
        steering.set_speed(self.top_speed * self.key_speed * if aims { AIMING_SHARE } else { 1.0 });
        Some(steering.input(state, seat))
    }
}

fn rail(layout: &Layout, seat: usize) -> Rail {
    let [from, to] =
        [0, RAIL_END].map(|end| layout.to_window(rail_point(end).point_from_own(seat)));
    Rail { from, to }
}

/// Where a thumb catches, on a touch screen.
pub fn catch_button(ui: &Ui) -> Rect {
    let size = vec2(ui.px(170.0), ui.px(92.0));
    Rect::new(ui.area().w - size.x, ui.area().h - size.y, size.x, size.y)
}

/// A few words for a lobby card, such as "A D W S, Space".
pub fn controls_in_words(app: &App, player: usize, count: usize) -> String {
    let (settings, devices) = (&app.settings, &app.ui.devices);
    if devices.touch_screen {
        return text!("controls-drag").into();
    }
    if count == 1 {
        return text!("controls-any").into();
    }
    let moves = moving_keys(
        settings,
        player,
        &[Action::Up, Action::Left, Action::Down, Action::Right],
        " ",
    );
    let moves = moves.map_or(text!("controls-arrows"), Words::plain);
    let catch = settings.label(settings.keys[player].key(Action::Catch));
    let words = match () {
        () if devices.pads[player].connected => text!("controls-pad-or-keys", moves, catch),
        () if has_mouse(settings, player, count) => text!("controls-mouse-or-keys", moves, catch),
        () => text!("controls-keys", moves, catch),
    };
    words.into()
}

/// The labels of a player's keys for these moves, unless all are arrows.
pub fn moving_keys(
    settings: &Settings,
    player: usize,
    moves: &[Action],
    gap: &str,
) -> Option<String> {
    let keys: Vec<_> = moves
        .iter()
        .map(|action| settings.keys[player].key(*action))
        .collect();
    let is_arrow =
        |key: &Key| ["Up", "Left", "Down", "Right"].contains(&String::from(*key).as_str());
    let labels = keys.iter().map(|key| settings.label(*key));
    (!keys.iter().all(is_arrow)).then(|| labels.collect::<Vec<_>>().join(gap))
}

pub fn has_mouse(settings: &Settings, player: usize, count: usize) -> bool {
    count == 1 || player + 1 == count.min(settings.mouse_player.get().into())
}

fn quarter(window: Rect, seat: usize) -> Rect {
    let size = window.size() / 2.0;
    let corner = size
        * [
            vec2(0.0, 0.0),
            vec2(1.0, 0.0),
            vec2(1.0, 1.0),
            vec2(0.0, 1.0),
        ][seat];
    Rect::new(corner.x, corner.y, size.x, size.y)
}
