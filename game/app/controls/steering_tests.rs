use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::*;

const TOP_LEFT: Rail = Rail {
    from: vec2(320.0, 20.0),
    to: vec2(20.0, 320.0),
};
const CATCH_BUTTON: Rect = Rect {
    x: 900.0,
    y: 900.0,
    w: 100.0,
    h: 100.0,
};
const PAUSE_BUTTON: Rect = Rect::new(950.0, 0.0, 50.0, 50.0);

struct Player {
    devices: Devices,
    steering: Steering,
    rail: Rail,
    keys: [KeySet; 1],
    taps: bool,
}

impl Player {
    fn new(rail: Rail) -> Self {
        Self {
            devices: Devices::without_window(),
            steering: Steering::new(0.02),
            rail,
            keys: [KeySet::defaults()[0]],
            taps: false,
        }
    }

    fn down(&mut self, code: KeyCode) {
        self.devices.key_down_event(code, KeyMods::default(), false);
    }

    fn up(&mut self, code: KeyCode) {
        self.devices.key_up_event(code, KeyMods::default());
    }

    fn frame(&mut self, ticks: usize) -> Vec<Input> {
        let own = PlayerDevices {
            keys: &self.keys,
            pads: 0..1,
            mouse: true,
            taps: self.taps,
            touch_area: Rect::new(0.0, 0.0, 1000.0, 1000.0),
            catch_button: Some(CATCH_BUTTON),
            other_buttons: &[PAUSE_BUTTON],
        };
        self.steering.observe(&self.devices, &own, self.rail);
        self.devices.forget_edges();
        (0..ticks).map(|_| self.steering.tick()).collect()
    }

    fn target_after(&mut self, ticks: usize) -> u16 {
        self.frame(ticks)[ticks - 1].target
    }

    fn buttons(&mut self, ticks: usize) -> Vec<bool> {
        self.frame(ticks).iter().map(|input| input.button).collect()
    }
}

#[test]
fn a_key_moves_the_shield_its_own_way_on_the_first_tick_in_every_corner() {
    let keys = [
        (KeyCode::A, Vec2::NEG_X),
        (KeyCode::D, Vec2::X),
        (KeyCode::W, Vec2::NEG_Y),
        (KeyCode::S, Vec2::Y),
    ];
    for flip in [
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
        vec2(-1.0, -1.0),
        vec2(1.0, -1.0),
    ] {
        let rail = Rail {
            from: TOP_LEFT.from * flip,
            to: TOP_LEFT.to * flip,
        };
        for (code, way) in keys {
            let mut player = Player::new(rail);
            player.down(code);
            let moved = (rail.to - rail.from) * (f32::from(player.target_after(1)) - 5000.0);
            assert!(moved.dot(way) > 0.0, "{code:?} in the corner {flip}");
        }
    }
}

#[test]
fn the_shield_stops_as_the_key_comes_up() {
    let mut player = Player::new(TOP_LEFT);
    player.down(KeyCode::A);
    let reached = player.target_after(12);
    player.up(KeyCode::A);
    assert_eq!(player.target_after(30), reached);
}

#[test]
fn the_newer_of_two_keys_wins() {
    let mut player = Player::new(TOP_LEFT);
    player.down(KeyCode::A);
    let reached = player.target_after(12);
    player.down(KeyCode::D);
    assert!(player.target_after(1) < reached);
}

#[test]
fn taps_within_one_frame_survive_until_a_tick() {
    let mut player = Player::new(TOP_LEFT);
    for code in [KeyCode::A, KeyCode::Space] {
        player.down(code);
        player.up(code);
    }
    player.frame(0);
    assert_eq!(player.buttons(3), [true, false, false]);
    assert!(player.target_after(1) > 5000);
}

#[test]
fn a_release_and_a_new_press_within_one_frame_still_throw() {
    let mut player = Player::new(TOP_LEFT);
    player.down(KeyCode::Space);
    assert_eq!(player.buttons(1), [true]);
    player.up(KeyCode::Space);
    player.down(KeyCode::Space);
    assert_eq!(player.buttons(3), [false, true, true]);
}

#[test]
fn losing_the_focus_releases_everything() {
    let mut player = Player::new(TOP_LEFT);
    player
        .devices
        .mouse_button_down_event(MouseButton::Left, 170.0, 170.0);
    player.down(KeyCode::A);
    player.down(KeyCode::Space);
    let reached = player.target_after(6);
    player.devices.window_minimized_event();
    assert_eq!(
        player.frame(5)[4],
        Input {
            target: reached,
            button: false
        }
    );
}

#[test]
fn the_shield_goes_under_the_mouse_but_a_still_mouse_leaves_it_to_the_keys() {
    let mut player = Player::new(TOP_LEFT);
    player.devices.mouse_motion_event(345.0, 195.0);
    assert_eq!(player.target_after(1), 2500);
    player.down(KeyCode::A);
    assert_eq!(player.target_after(100), 10_000);
}

#[test]
fn one_finger_drags_and_another_or_the_button_catches() {
    let mut player = Player::new(TOP_LEFT);
    player
        .devices
        .touch_event(TouchPhase::Started, 1, 950.0, 950.0);
    assert_eq!(player.buttons(1), [true]);
    player
        .devices
        .touch_event(TouchPhase::Ended, 1, 950.0, 950.0);
    player
        .devices
        .touch_event(TouchPhase::Started, 2, 600.0, 600.0);
    player
        .devices
        .touch_event(TouchPhase::Moved, 2, 540.0, 660.0);
    assert_eq!(
        player.frame(1),
        [Input {
            target: 7500,
            button: false
        }]
    );
    player
        .devices
        .touch_event(TouchPhase::Started, 3, 100.0, 100.0);
    assert_eq!(
        player.frame(1),
        [Input {
            target: 7500,
            button: true
        }]
    );
}

#[test]
fn a_stick_rests_in_its_dead_zone_and_other_pads_are_ignored() {
    let mut player = Player::new(TOP_LEFT);
    player.devices.pads[0].stick = vec2(0.1, -0.1);
    player.devices.pads[1].stick = Vec2::X;
    assert_eq!(player.target_after(10), 5000);
    player.devices.pads[0].stick = Vec2::NEG_X;
    player.devices.pads[0].buttons[PadButton::Accept as usize].set(true);
    assert_eq!(
        player.frame(10)[9],
        Input {
            target: 7000,
            button: true
        }
    );
}

#[test]
fn a_key_without_a_code_goes_by_its_letter() {
    let mut player = Player::new(TOP_LEFT);
    *player.keys[0].key_mut(Action::Catch) = Key::letter('Ф');
    player.devices.char_event('ф', KeyMods::default(), false);
    player.down(KeyCode::Unknown);
    assert_eq!(player.buttons(2), [true, true]);
    player.up(KeyCode::Unknown);
    assert_eq!(player.buttons(1), [false]);
}

#[test]
fn a_pause_keeps_the_button_down_until_the_next_tap() {
    let mut player = Player::new(TOP_LEFT);
    player.down(KeyCode::Space);
    assert_eq!(player.buttons(1), [true]);
    for _ in 0..2 {
        player.steering.pause();
        player.up(KeyCode::Space);
        player.devices.forget_edges();
        assert_eq!(player.buttons(3), [true; 3]);
    }
    player.down(KeyCode::Space);
    player.up(KeyCode::Space);
    assert_eq!(player.buttons(3), [false; 3]);
}

#[test]
fn a_press_on_the_pause_button_is_no_catch() {
    for (at, catches) in [(PAUSE_BUTTON.center(), false), (vec2(700.0, 25.0), true)] {
        let mut player = Player::new(TOP_LEFT);
        let devices = &mut player.devices;
        devices.touch_event(TouchPhase::Started, 1, 500.0, 500.0);
        devices.touch_event(TouchPhase::Started, 2, at.x, at.y);
        assert_eq!(player.buttons(1), [catches]);

        let mut player = Player::new(TOP_LEFT);
        (player.devices).mouse_button_down_event(MouseButton::Left, at.x, at.y);
        assert_eq!(player.buttons(1), [catches]);
    }
}

#[test]
fn one_finger_both_drags_and_taps_for_a_player_who_taps() {
    for (taps, travel, presses) in [(true, 3.0, true), (true, 40.0, false), (false, 3.0, false)] {
        let mut player = Player::new(TOP_LEFT);
        player.taps = taps;
        (player.devices).touch_event(TouchPhase::Started, 1, 500.0, 500.0);
        (player.devices).touch_event(TouchPhase::Moved, 1, 500.0 + travel, 500.0);
        assert_eq!(player.buttons(1), [false]);
        (player.devices).touch_event(TouchPhase::Ended, 1, 500.0, 500.0);
        assert_eq!(player.buttons(2), [presses, false], "{taps} {travel}");
    }
}
